/* What goes to standard error. Control characters in names and messages are made visible. */
#ifndef CLI_DIAGNOSTICS_H
#define CLI_DIAGNOSTICS_H

#include "text.h"

/* Whether the descriptor is a terminal, and NO_COLOR and TERM allow colour. */
bool wants_colour(int descriptor);
/* Whether the locale's variables name UTF-8. */
bool wants_unicode(void);

/* Prints "fourfold: error: ..." and returns EXIT_TROUBLE. */
int report_trouble(const char *format, ...) __attribute__((format(printf, 1, 2)));

void report_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same as report_trouble, with a pointer to the running command's --help. */
int usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
void set_running_command(const char *name);

/* The text that an error is about. */
typedef struct Origin {
    const char *name; /* of the file or the argument */
    const char *text; /* for the source line and the caret; or NULL */
    size_t length;
    uint64_t offset; /* what an error's offset is at the first byte of `text` */
    bool unnumbered; /* lines are not known: give the byte offset */
    uint64_t frame;  /* as in fourfold_entry */
} Origin;

Origin record_origin(const char *file, const fourfold_record *record);

/* Appends "NAME:LINE:COLUMN: error: MESSAGE [CODE]", and on a terminal the source line and a
 * caret. Any thread may call these. */
void append_diagnostic(fourfold_buffer *out, const Origin *origin, const fourfold_error *error,
                       bool is_warning);
/* The same for a verdict's warnings and its error. */
void append_verdict(fourfold_buffer *out, const Origin *origin, const fourfold_verdict *verdict);

/* Prints an error, and returns the exit status that its code calls for. */
int report_error(const Origin *origin, const fourfold_error *error);
/* The same for a position given as an argument. */
int report_bad_position(const char *name, const char *text, const fourfold_error *error);
/* Warns of a file in a folder or an archive that holds something else. */
void report_left_out(const char *name, const fourfold_error *error);
/* Prints diagnostics that were appended earlier. */
void report_text(const char *text, size_t length);

#endif
