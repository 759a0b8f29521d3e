#include "tree/comments.h"

#include "pgn/annotation.h"

void ff_join_comments(Buffer *out, const Tree *tree, NodeId node, NoteType type)
{
    size_t start = out->length;
    for (const Note *note = note_at(tree, node_at(tree, node)->notes.first); note;
         note = note_at(tree, note->next)) {
        if (note->type == type) {
            ff_add_spaced(out, start, slice_of(string_at(tree, note->value)));
        }
    }
    buffer_add_char(out, '\0');
}

/* Makes the text, which is freed, the ply's only comment of its type. */
static fourfold_status store_comment(Tree *tree, NodeId node, NoteType type, Buffer *text)
{
    bool has_room = !text->failed && ff_tree_reserve(tree, text->length, 1);
    NoteList *notes = &node_at(tree, node)->notes;
    if (has_room) {
        ff_tree_remove_notes(tree, notes, type);
    }
    if (has_room && text->length) {
        ff_tree_add_comment(tree, notes, type, (Slice){text->data, text->length});
    }
    fourfold_buffer_free(text);
    return has_room ? FOURFOLD_OK : FOURFOLD_NO_MEMORY;
}

static bool is_among(Slice name, Slice names)
{
    for (Slice word = ff_next_word(&names); word.length; word = ff_next_word(&names)) {
        if (ff_is_same_command(name, word)) {
            return true;
        }
    }
    return false;
}

/* Adds the comment without its commands of these names; for NULL, without any. */
static void add_without(Buffer *out, const Buffer *comment, const char *names)
{
    size_t start = out->length;
    out->failed |= comment->failed;
    if (out->failed) {
        return;
    }
    const char *kept = comment->data;
    Command command;
    for (const char *at = kept; ff_next_command(comment->data, at, &command);) {
        at = slice_end(command.whole);
        if (!names || is_among(command.name, slice_of(names))) {
            ff_add_spaced(out, start, slice_between(kept, command.whole.data));
            kept = at;
        }
    }
    ff_add_spaced(out, start, slice_of(kept));
}

fourfold_status fourfold_tree_comment_text(const fourfold_tree *tree, fourfold_node node,
                                           bool before, fourfold_buffer *out)
{
    if (!is_node(tree, node)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    size_t start = out->length;
    Buffer joined = {0};
    ff_join_comments(&joined, &tree->data, node, before ? NOTE_COMMENT_BEFORE : NOTE_COMMENT);
    add_without(out, &joined, NULL);
    fourfold_buffer_free(&joined);
    return buffer_finish(out, start);
}

fourfold_status ff_replace_commands(Tree *tree, NodeId node, const char *names, Slice added)
{
    Buffer old = {0};
    Buffer text = {0};
    ff_join_comments(&old, tree, node, NOTE_COMMENT);
    add_without(&text, &old, names);
    ff_add_spaced(&text, 0, added);
    fourfold_buffer_free(&old);
    return store_comment(tree, node, NOTE_COMMENT, &text);
}

fourfold_status ff_set_clock(Tree *tree, NodeId node, int64_t milliseconds)
{
    Phrase command = milliseconds < 0 ? (Phrase){""} : ff_clock_command(tree->board, milliseconds);
    return ff_replace_commands(tree, node, "clk", slice_of(command.text));
}

static bool has_command(const char *comment, Slice name)
{
    Command command;
    for (const char *at = comment; ff_next_command(comment, at, &command);
         at = slice_end(command.whole)) {
        if (ff_is_same_command(command.name, name)) {
            return true;
        }
    }
    return false;
}

static fourfold_status set_comment(fourfold_tree *tree, NodeId node, NoteType type,
                                   const char *comment)
{
    if (!is_node(tree, node)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    Buffer text = {0};
    if (!comment) {
        return store_comment(&tree->data, node, type, &text);
    }
    Buffer old = {0};
    ff_join_comments(&old, &tree->data, node, type);
    ff_add_spaced(&text, 0, slice_of(comment));
    text.failed |= old.failed;
    Command command;
    for (const char *at = old.data; !text.failed && ff_next_command(old.data, at, &command);
         at = slice_end(command.whole)) {
        if (!has_command(comment, command.name)) {
            ff_add_spaced(&text, 0, command.whole);
        }
    }
    fourfold_buffer_free(&old);
    return store_comment(&tree->data, node, type, &text);
}

fourfold_status fourfold_tree_set_comment(fourfold_tree *tree, fourfold_node node,
                                          const char *comment)
{
    return set_comment(tree, node, NOTE_COMMENT, comment);
}

fourfold_status fourfold_tree_set_comment_before(fourfold_tree *tree, fourfold_node node,
                                                 const char *comment)
{
    return node == FOURFOLD_ROOT ? FOURFOLD_BAD_ARGUMENT
                                 : set_comment(tree, node, NOTE_COMMENT_BEFORE, comment);
}
