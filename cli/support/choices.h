/* The words that a value may be, found by what the option tables and synopses call that value.
 * An option whose value is VARIANT thereby has the variants in its help and its completions. */
#ifndef CLI_CHOICES_H
#define CLI_CHOICES_H

#include <fourfold.h>

typedef struct Choices {
    const char *value;   /* "VARIANT"; NULL ends the table */
    const char *meaning; /* introduces the words in --help; NULL if it does not list them */
    void (*append)(fourfold_buffer *out);
} Choices;

extern const Choices CHOICES[];

/* Appends the words, each followed by a space; none if the value is free text. A value such as
 * "pgn|pgn4" names its words itself. */
void append_choices(fourfold_buffer *out, const char *value);
/* The same words for a reader: "a, b or c", if the last separator is " or ". */
void append_choices_as_list(fourfold_buffer *out, const char *value, const char *last_separator);

#endif
