/* The standings as text. */
#ifndef CLI_MATCH_REPORT_H
#define CLI_MATCH_REPORT_H

#include "match.h"
#include "standings.h"

void append_standings(fourfold_buffer *out, const Match *match, const Standings *standings);

#endif
