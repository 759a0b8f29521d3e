/* The C side of the JavaScript package: what cannot be done by calling fourfold.h directly. The
 * functions named js_ are called from ../src, which has checked their arguments. Most give their
 * answer as JSON in `output`. */
#pragma once

#include <fourfold_table.h>
#include <string.h>

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("host"), import_name(name)))
#else
#define IMPORTED(name) /* for the linter */
#endif

/* JavaScript reads these after a call, and then empties them. */
extern fourfold_buffer output;
extern fourfold_error failure;

/* Add to the JSON in `output`. A NULL text is null. */
void put_open(char bracket);
void put_close(char bracket);
void put_text(const char *text);
void put_boolean(bool value);
void put_integer(int64_t value);
void put_integer_if(bool is_known, int64_t value);
void put_coordinates(fourfold_move move);
void put_piece(fourfold_piece piece);
void put_error(const fourfold_error *error);

/* `variant` and `rules` may be NULL. */
fourfold_status read_options(const char *variant, const char *rules, fourfold_options *options);
fourfold_state state_of(const fourfold_position *position);
/* One key of the state as an object, or all of them for NULL. */
fourfold_status js_state(const fourfold_game *game, const char *key);
