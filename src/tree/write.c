/* Writing a tree, with what takes the rules to know: other notations, FENs, and the tags that a
 * reader cannot do without. */
#include "base/sized.h"
#include "pgn/tags.h"
#include "pgn/writer.h"
#include "tree/tree.h"

typedef struct {
    fourfold_tree *tree;
    fourfold_style style;
    Buffer fen;
} Writing;

const char *ff_set_fen(Buffer *text, const fourfold_position *position, uint32_t flags)
{
    text->length = 0;
    for (size_t room = 1024; buffer_ensure(text, room);) {
        size_t size = fourfold_position_fen(position, flags, text->data, room) + 1;
        if (size <= room) {
            return text->data;
        }
        room = size;
    }
    text->failed = true;
    return NULL;
}

static bool is_needed_to_replay(const fourfold_tree *tree, const char *name)
{
    TagId id = ff_tag_id(slice_of(name));
    if (id == TAG_VARIANT) {
        return variant_of(&tree->start) != FOURFOLD_STANDARD;
    }
    return fixes_game(id) || (ff_equal_ignoring_case(slice_of(name), "SetUp") &&
                              ff_tree_find_tag(&tree->data, "FEN"));
}

static bool keeps_tag(void *context, fourfold_tag tag)
{
    const Writing *writing = context;
    return writing->style.keeps_tag(writing->style.context, tag.name) ||
           is_needed_to_replay(writing->tree, tag.name);
}

/* Coordinates cannot say that a move comes with a resignation, a timeout or a stalemate. */
static size_t notate_coordinates(void *context, NodeId id, char text[FOURFOLD_MAX_TURN_TEXT])
{
    const Writing *writing = context;
    Turn turn = ff_tree_turn(&writing->tree->data, id);
    for (unsigned i = 0; i < count_steps(&turn); i++) {
        if (move_action(turn.steps[i]) != ACTION_NONE || turn.steps[i] & MOVE_WITH_STALEMATE) {
            return 0;
        }
    }
    return fourfold_tree_coordinates(writing->tree, id, text, FOURFOLD_MAX_TURN_TEXT);
}

/* SAN with the whole square that the piece leaves. Castling, a drop and a null move stay. */
static size_t notate_long(void *context, NodeId id, char text[FOURFOLD_MAX_TURN_TEXT])
{
    const Writing *writing = context;
    const Node *node = node_at(&writing->tree->data, id);
    const char *san = string_at(&writing->tree->data, node->notation);
    if (fourfold_move_from(node->move) == FOURFOLD_NO_SQUARE || san[0] == 'O') {
        return 0;
    }
    char squares[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move_coordinates(node->move, squares, sizeof squares);
    Writer writer = writer_into(text, FOURFOLD_MAX_TURN_TEXT);
    put_slice(&writer, (Slice){san, is_upper((unsigned char)san[0])});
    put_slice(&writer, (Slice){squares, 2});
    put_char(&writer, strchr(san, 'x') ? 'x' : '-');
    put_slice(&writer, (Slice){squares + 2, 2});
    put_text(&writer, san + strcspn(san, "=+#"));
    return writer.length;
}

static const char *fen_after(void *context, NodeId id)
{
    Writing *writing = context;
    const fourfold_position *position = ff_tree_seek(writing->tree, id);
    writing->fen.failed |= !position;
    return position ? ff_set_fen(&writing->fen, position, writing->style.fen_flags) : NULL;
}

/* Where the date that is written would no longer give the start, makes a copy that names it. The
 * copy is otherwise NULL. False without memory. */
static bool name_start(const fourfold_tree *tree, bool keeps_date, fourfold_tree **copy)
{
    *copy = NULL;
    if (!tree->dated_setup) {
        return true;
    }
    const char *date = keeps_date ? ff_tree_find_tag(&tree->data, "Date") : NULL;
    if (strcmp(tree->dated_setup, ff_setup_of_date(slice_of(date ? date : ""), false)) == 0) {
        return true;
    }
    *copy = ff_tree_clone(tree);
    if (*copy) {
        ff_tag_dated_start(*copy);
    }
    return *copy && !tree_failed(&(*copy)->data);
}

fourfold_status fourfold_tree_write(const fourfold_tree *tree, uint32_t flags, fourfold_buffer *out)
{
    size_t length = out->length;
    fourfold_tree *named;
    if (name_start(tree, true, &named)) {
        ff_write_tree(out, named ? &named->data : &tree->data, flags, 0, &(WriterHooks){0});
    } else {
        out->failed = true;
    }
    fourfold_tree_free(named);
    return buffer_finish(out, length);
}

fourfold_status fourfold_tree_write_styled(fourfold_tree *tree, const fourfold_style *style,
                                           fourfold_buffer *out)
{
    Writing writing = {.tree = tree};
    if (READ_OPTIONS(&writing.style, style, NULL)) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    style = &writing.style;
    WriterHooks hooks = {.context = &writing,
                         .keeps_tag = style->keeps_tag ? keeps_tag : NULL,
                         .remark = style->fen_comments ? fen_after : NULL};
    if (style->notation == FOURFOLD_NOTATION_UCI) {
        hooks.notate = notate_coordinates;
    } else if (style->notation == FOURFOLD_NOTATION_LAN) {
        hooks.notate = is_small(&tree->start) ? notate_long : NULL;
    } else if (style->notation != FOURFOLD_NOTATION_SAN) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    size_t length = out->length;
    fourfold_tree *named;
    if (name_start(tree, !style->keeps_tag || style->keeps_tag(style->context, "Date"), &named)) {
        ff_write_tree(out, named ? &named->data : &tree->data, style->flags, style->width, &hooks);
    } else {
        out->failed = true;
    }
    fourfold_tree_free(named);
    out->failed |= writing.fen.failed;
    fourfold_buffer_free(&writing.fen);
    return buffer_finish(out, length);
}
