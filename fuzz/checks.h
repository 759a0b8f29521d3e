/* What every fuzz target demands. A check that fails says why and aborts. */
#ifndef CHECKS_H
#define CHECKS_H

#include <fourfold.h>

#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

__attribute__((noreturn)) void give_up(const char *what, const char *file, int line);

static inline void require(bool holds, const char *what, const char *file, int line)
{
    if (!holds) {
        give_up(what, file, line);
    }
}

/* Frees both. */
void require_same(fourfold_buffer *a, fourfold_buffer *b);
/* Valid UTF-8 with no control characters but those in `allowed`. */
void require_plain_text(const char *text, size_t length, const char *allowed);
void require_clear_error(const fourfold_error *error);

/* These append text, and a NUL that `length` does not count. */
void append_text(fourfold_buffer *out, const char *text, size_t length);
void append_fen(fourfold_buffer *out, const fourfold_position *position);

/* Some of the legal moves are written, read, made and undone. */
void check_position(const fourfold_position *position);

#endif
