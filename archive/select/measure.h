/* Tag values that can be put in order. */
#ifndef ARCHIVE_MEASURE_H
#define ARCHIVE_MEASURE_H

#include "common.h"

/* What a value may stand for: one number, or for "2023.??.??" every day of that year. */
typedef struct Span {
    double first;
    double last;
} Span;

/* "2400", "-3", "1.5". */
bool fa_read_number(const char *text, Span *span);
/* "2023.04.26", "2023-04", "2023", "2023.??.??", or the site's "Wed Apr 26 2023 04:27:04 ...". */
bool fa_read_date(const char *text, Span *span);

#endif
