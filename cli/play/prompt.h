/* Lines from standard input: on a terminal with editing, history and completion. */
#ifndef CLI_PLAY_PROMPT_H
#define CLI_PLAY_PROMPT_H

#include "hints.h"

/* Adds the words that may stand first on a line. */
typedef void WordSource(void *context, Words *words);

/* There is one prompt, as there is one terminal. */
void prompt_open(WordSource *add_words, void *context);
void prompt_close(void);
bool prompt_is_interactive(void);

/* The line without the space around it, which holds until the next call; or NULL at the end of
 * the input, or after a signal. */
char *prompt_read(const char *label);
/* Asks on a terminal. Anywhere else, and for any answer but yes or no, gives `usual`. */
bool prompt_confirm(const char *question, bool usual);

/* From this call on, Ctrl-C, a hang-up and a request to stop are noted instead of fatal. */
void catch_signals(void);
/* The signal that came, or 0. */
int caught_signal(void);

#endif
