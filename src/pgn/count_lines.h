#pragma once

#include "base/text.h"

/* The number of line breaks: LF, CRLF or CR. */
uint64_t ff_count_lines(Slice text);
