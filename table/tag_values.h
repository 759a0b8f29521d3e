/* The numbers, dates and times that tags hold. */
#ifndef TABLE_TAG_VALUES_H
#define TABLE_TAG_VALUES_H

#include "table/support.h"

/* What a value may stand for: one number, or for "2023.??.??" every day of that year. */
typedef struct Span {
    double first;
    double last;
} Span;

/* "2400", "-3", "1.5". */
bool ft_read_number(const char *text, Span *span);
/* "2023.04.26", "2023-04", "2023", "2023.??.??", or the site's "Wed Apr 26 2023 04:27:04 ...". */
bool ft_read_date(const char *text, Span *span);
/* The seconds that a player starts with. A number without a unit is seconds in PGN ("180+2",
 * "40/7200:3600") and minutes in PGN4 ("1+15D", "2 | 10"). */
bool ft_read_time_base(const char *text, fourfold_board board, Span *span);

/* Of the first period, in milliseconds. */
typedef struct TimeControl {
    int64_t base;
    int64_t increment;
    int64_t delay;
    bool changes_increment; /* a later period has another */
} TimeControl;

/* From the game's `TimeControl`. */
bool ft_read_time_control(fourfold_record *record, TimeControl *control);
/* A day that exists, as the number 20240317. `text` may be NULL. */
bool ft_read_day(const char *text, uint32_t *day);

/* Whether the name ends in "Elo" or "RatingDiff". */
bool ft_is_rating_tag(const char *name);
/* To the nearest whole number. `text` may be NULL. */
bool ft_read_rating(const char *text, int64_t *rating);

#endif
