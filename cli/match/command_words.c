#include "command_words.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Copies one word and its NUL, and moves both cursors past it. False if a quote is left open. */
static bool copy_word(const char **from, char **to)
{
    char quote = '\0';
    const char *at = *from;
    for (; *at && (quote || !isspace((unsigned char)*at)); at++) {
        if (quote ? *at == quote : *at == '\'' || *at == '"') {
            quote = (char)(quote ? '\0' : *at);
            continue;
        }
        at += *at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\", at[1])));
        *(*to)++ = *at;
    }
    *(*to)++ = '\0';
    *from = at;
    return !quote;
}

char **split_command(const char *command, const char **problem)
{
    size_t size = strlen(command) + 1;
    size_t most_words = size / 2 + 2;
    char **words = calloc(1, most_words * sizeof *words + size);
    if (!words) {
        *problem = "out of memory";
        return NULL;
    }
    char *text = (char *)(words + most_words);
    if (strchr(command, '/') && access(command, F_OK) == 0) {
        words[0] = memcpy(text, command, size);
        return words;
    }
    bool is_closed = true;
    for (size_t count = 0; is_closed && *(command += strspn(command, " \t\r\n\v\f")); count++) {
        words[count] = text;
        is_closed = copy_word(&command, &text);
    }
    if (is_closed && words[0]) {
        return words;
    }
    *problem = is_closed ? "the command is empty" : "a quote is not closed";
    free((void *)words);
    return NULL;
}
