/* Where results go. A file is written under a temporary name and renamed when it is whole; the
 * temporary file is removed on failure, and by any fatal signal that the caller does not handle.
 * A pipe, a device or a descriptor that is open already is written where it stands.
 * Failures are reported here, once. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <fourfold_archive.h>

typedef struct Output Output;

/* A NULL path or "-" is standard output. Compresses by the path's extension. Refuses to
 * overwrite one of `inputs`, which may be NULL. Returns NULL on failure. */
Output *output_open(const char *path, const fourfold_paths *inputs);
/* Whether that would succeed; if not, it has said why. Nothing is written. */
bool output_possible(const char *path, const fourfold_paths *inputs);

/* False once any write has failed. A terminal is shown control characters, not sent them. */
bool output_write(Output *output, const char *bytes, size_t length);
/* Passes on what is waiting, for a reader at the other end of a pipe or a terminal. */
bool output_flush(Output *output);

bool output_is_terminal(const Output *output);
/* For text that is all our own, such as a drawing: lets its colours through. */
void output_trust(Output *output);
/* Whether both would end up as the same file. */
bool output_same(const Output *a, const Output *b);

/* Writes all that is left, so that several files can be whole before any is given its name. */
bool output_finish(Output *output);
/* Both free the output and accept NULL. The first gives the file its name, or returns false. */
bool output_commit(Output *output);
void output_discard(Output *output);

/* All of the above for text that is ready; returns EXIT_ACCEPTED or EXIT_TROUBLE. */
int output_whole(const char *path, const fourfold_paths *inputs, const fourfold_buffer *text);

#endif
