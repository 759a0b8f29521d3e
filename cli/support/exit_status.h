/* The exit statuses of every command. */
#ifndef CLI_EXIT_STATUS_H
#define CLI_EXIT_STATUS_H

enum {
    EXIT_ACCEPTED = 0,
    EXIT_REJECTED = 1, /* a game, position, rule or move; or the input is cut off */
    EXIT_TROUBLE = 2   /* wrong usage, or a file that could not be read or written */
};

static inline int worse_status(int a, int b)
{
    return a > b ? a : b;
}

#endif
