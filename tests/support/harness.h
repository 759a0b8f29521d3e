/* Declaring tests, and memory that lasts as long as one. */
#ifndef HARNESS_H
#define HARNESS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <fourfold.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Defines a test and registers it with the `main` of this folder. A program's argument, if it has
 * one, is a pattern that picks tests by name. */
#define TEST(name)                                                                                 \
    static void name(void **);                                                                     \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        register_test(#name, name);                                                                \
    }                                                                                              \
    static void name(__attribute__((unused)) void **cmocka_state)

void register_test(const char *name, CMUnitTestFunction function);
int run_registered_tests(const char *pattern);

#ifdef __MINGW32__
#include <stdio.h>
#define PRINTF_LIKE __attribute__((format(__MINGW_PRINTF_FORMAT, 1, 2)))
#else
#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))
#endif

/* Like cmocka's fail_msg, but known to compilers and analysers not to return. */
PRINTF_LIKE _Noreturn void fail_with(const char *format, ...);

/* Whatever a helper of this folder returns is kept: it is released when the test ends, and must
 * not be freed by the test. A long loop may call `release_kept` itself. */
void *keep(void *object, void (*release)(void *));
void release_kept(void);

/* Kept memory, zeroed. */
void *kept_bytes(size_t count);
/* Kept strings. */
PRINTF_LIKE char *printed(const char *format, ...);
char *repeated(const char *text, size_t times);
char *replaced(const char *text, const char *old, const char *with);
/* Frees the buffer, and returns what it held. */
char *take_text(fourfold_buffer *buffer);

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);
/* Fails with the error's message unless `status` is FOURFOLD_OK. `what` names the call's input. */
void assert_accepted(fourfold_status status, const fourfold_error *error, const char *what);
/* `part` must be in the message; "" for any message that is not empty. */
void assert_error(const fourfold_error *error, fourfold_status code, const char *part);

#endif
