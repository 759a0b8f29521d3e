/* The commands that are sent to an engine, in its dialect. Each appends whole lines. */
#ifndef CLI_MATCH_UCI_WRITE_H
#define CLI_MATCH_UCI_WRITE_H

#include "history.h"
#include "settings.h"

/* `options` are lines of NAME=VALUE, or of a button's NAME. */
void append_setoptions(fourfold_buffer *out, const fourfold_buffer *options);
void append_position_command(fourfold_buffer *out, const Dialect *dialect, const History *history);
void append_go_command(fourfold_buffer *out, const Player *player, const History *history);

#endif
