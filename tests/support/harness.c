#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TESTS = 256, MAX_FAILURE_TEXT = 8192 };

typedef struct Kept {
    void *object;
    void (*release)(void *);
    struct Kept *older;
} Kept;

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;
static Kept *newest;

static int after_test(void **state)
{
    (void)state;
    release_kept();
    return 0;
}

void register_test(const char *name, CMUnitTestFunction function)
{
    if (test_count == MAX_TESTS) {
        abort();
    }
    tests[test_count++] =
        (struct CMUnitTest){.name = name, .test_func = function, .teardown_func = after_test};
}

int run_registered_tests(const char *pattern)
{
    if (pattern) {
        cmocka_set_test_filter(pattern);
    }
    return test_count == 0 || _cmocka_run_group_tests("tests", tests, test_count, NULL, NULL) != 0;
}

void fail_with(const char *format, ...)
{
    char text[MAX_FAILURE_TEXT];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "%s\n", text);
    fail();
    abort();
}

void *keep(void *object, void (*release)(void *))
{
    Kept *kept = malloc(sizeof *kept);
    if (!kept || !object) {
        abort();
    }
    *kept = (Kept){object, release, newest};
    newest = kept;
    return object;
}

void release_kept(void)
{
    while (newest) {
        Kept *kept = newest;
        newest = kept->older;
        kept->release(kept->object);
        free(kept);
    }
}

void *kept_bytes(size_t count)
{
    return keep(calloc(count ? count : 1, 1), free);
}

char *printed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = kept_bytes(size);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *repeated(const char *text, size_t times)
{
    size_t length = strlen(text);
    char *result = kept_bytes(length * times + 1);
    for (size_t i = 0; i < times; i++) {
        memcpy(result + i * length, text, length + 1);
    }
    return result;
}

char *replaced(const char *text, const char *old, const char *with)
{
    fourfold_buffer result = {0};
    for (const char *at = strstr(text, old); at; at = strstr(text, old)) {
        fourfold_buffer_append(&result, text, (size_t)(at - text));
        fourfold_buffer_append(&result, with, strlen(with));
        text = at + strlen(old);
    }
    fourfold_buffer_append(&result, text, strlen(text));
    return take_text(&result);
}

char *take_text(fourfold_buffer *buffer)
{
    assert_false(buffer->failed);
    char *text = kept_bytes(buffer->length + 1);
    if (buffer->length) {
        memcpy(text, buffer->data, buffer->length);
    }
    fourfold_buffer_free(buffer);
    return text;
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part)) {
        fail_with("expected \"%s\" in:\n%s", part, text ? text : "(null)");
    }
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part)) {
        fail_with("expected no \"%s\" in:\n%s", part, text);
    }
}

void assert_accepted(fourfold_status status, const fourfold_error *error, const char *what)
{
    if (status != FOURFOLD_OK) {
        fail_with("refused: %s [%s]\n%s", error->message, fourfold_status_name(status), what);
    }
}

void assert_error(const fourfold_error *error, fourfold_status code, const char *part)
{
    if (error->code != code || !error->message[0] || !strstr(error->message, part)) {
        fail_with("expected [%s] with \"%s\", got [%s] %s", fourfold_status_name(code), part,
                  fourfold_status_name(error->code), error->message);
    }
}
