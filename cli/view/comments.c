#include "comments.h"

#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"

static bool is_field(const char *word, const char *name)
{
    size_t length = strlen(name);
    return strncmp(word, name, length) == 0 && word[length] >= '0' && word[length] <= '9';
}

/* The length of the command that begins here, or 0. */
static size_t command_length(const char *text)
{
    if (strncmp(text, "[%", 2) == 0) {
        size_t end = 1 + strcspn(text + 1, "[]");
        return text[end] == ']' ? end + 1 : 0;
    }
    return is_field(text, "date=") || is_field(text, "clock=") ? strcspn(text, SPACE) : 0;
}

static void append_words(fourfold_buffer *out, const char *text)
{
    for (bool apart = true; *text != '\0';) {
        size_t skipped = strspn(text, SPACE) + command_length(text);
        if (skipped > 0) {
            text += skipped;
            apart = true;
            continue;
        }
        size_t length = 1 + strcspn(text + 1, SPACE "[");
        if (apart) {
            fourfold_buffer_append(out, " ", 1);
        }
        fourfold_buffer_append(out, text, length);
        text += length;
        apart = false;
    }
}

void append_comments(fourfold_buffer *out, const fourfold_tree *tree, fourfold_node node,
                     bool before)
{
    size_t count = fourfold_tree_comments(tree, node, before, NULL, 0);
    if (count == 0) {
        return;
    }
    const char **comments = (const char **)calloc(count, sizeof *comments);
    out->failed |= comments == NULL;
    if (comments != NULL) {
        fourfold_tree_comments(tree, node, before, comments, count);
        for (size_t i = 0; i < count; i++) {
            append_words(out, comments[i]);
        }
    }
    free((void *)comments);
}
