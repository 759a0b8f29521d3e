/* A tree as PGN's export form, or as the site writes PGN4. */
#include "pgn/writer.h"

#include "base/writer.h"
#include "pgn/layout.h"
#include "pgn/tags.h"
#include "pgn/words.h"

enum { PGN_LINE_BYTES = 79 };
#define ANY_WIDTH (SIZE_MAX / 2)

typedef struct {
    const Tree *tree;
    Layout layout;
    uint32_t flags;
    WriterHooks hooks;
    const char *remark; /* of the ply in hand, or NULL */
    bool is_pgn4;
    bool needs_number; /* in PGN: something has come between White's move and Black's */
} TreeWriter;

static bool is_roster_tag(TagId id)
{
    return id == TAG_EVENT || (id >= TAG_SITE && id <= TAG_RESULT);
}

static void write_tag(const TreeWriter *writer, const char *name, const char *value, TagId id)
{
    const WriterHooks *hooks = &writer->hooks;
    if (!hooks->keeps_tag || hooks->keeps_tag(hooks->context, (fourfold_tag){name, value})) {
        ff_add_tag(writer->layout.out, name, value, id == TAG_START_FEN4);
    }
}

/* The Seven Tag Roster comes first and whole; other tags keep their order. Returns the result. */
static Result write_roster(const TreeWriter *writer)
{
    const Tree *tree = writer->tree;
    static const struct {
        TagId id;
        const char *name, *unknown;
    } ROSTER[] = {{TAG_EVENT, "Event", "?"},        {TAG_SITE, "Site", "?"},
                  {TAG_DATE, "Date", "????.??.??"}, {TAG_ROUND, "Round", "?"},
                  {TAG_WHITE, "White", "?"},        {TAG_BLACK, "Black", "?"}};
    const char *values[OTHER_TAG + 1] = {0};
    for (size_t i = 0; i < tree_tag_count(tree); i++) {
        values[ff_tag_id(slice_of(tree_tag_at(tree, i).name))] = tree_tag_at(tree, i).value;
    }
    for (size_t i = 0; i < COUNT_OF(ROSTER); i++) {
        TagId id = ROSTER[i].id;
        write_tag(writer, ROSTER[i].name, values[id] ? values[id] : ROSTER[i].unknown, id);
    }

    Result tagged =
        values[TAG_RESULT] ? ff_result_of_tag(slice_of(values[TAG_RESULT])) : tree->result;
    write_tag(writer, "Result",
              tagged || !values[TAG_RESULT] ? ff_result_text(tagged) : values[TAG_RESULT],
              TAG_RESULT);
    return tree->result ? tree->result : tagged;
}

static Result write_tags(const TreeWriter *writer)
{
    const Tree *tree = writer->tree;
    Result result = writer->is_pgn4 ? tree->result : write_roster(writer);
    for (size_t i = 0; i < tree_tag_count(tree); i++) {
        fourfold_tag tag = tree_tag_at(tree, i);
        TagId id = ff_tag_id(slice_of(tag.name));
        if (writer->is_pgn4 || !is_roster_tag(id)) {
            write_tag(writer, tag.name, tag.value, id);
        }
    }
    return result;
}

static bool is_remark(const TreeWriter *writer, const Note *note)
{
    return writer->remark && strcmp(string_at(writer->tree, note->value), writer->remark) == 0;
}

static NEVER_INLINE void write_nag(Layout *layout, unsigned number)
{
    char text[8] = "$";
    Writer nag = {text, sizeof text, 1};
    put_number(&nag, number);
    add_token(layout, (Slice){text, nag.length});
}

ALWAYS_INLINE void write_notes(TreeWriter *writer, NoteList list, NoteType type)
{
    uint32_t dropping = type == NOTE_NAG ? FOURFOLD_WRITE_NO_NAGS : FOURFOLD_WRITE_NO_COMMENTS;
    for (const Note *note = note_at(writer->tree, list.first); note && !(writer->flags & dropping);
         note = note_at(writer->tree, note->next)) {
        if (note->type != type || (type == NOTE_COMMENT && is_remark(writer, note))) {
            continue;
        }
        if (type == NOTE_NAG) {
            write_nag(&writer->layout, note->value);
        } else {
            ff_add_comment(&writer->layout, string_at(writer->tree, note->value), writer->is_pgn4);
            writer->needs_number = true;
        }
    }
}

/* What stands before a ply: its number and dots, or PGN4's separator. */
typedef struct {
    bool has_number;
    size_t dots; /* 0 if there is nothing */
} Lead;

/* In PGN4 it ends the line before a new round. */
ALWAYS_INLINE Lead choose_lead(TreeWriter *writer, const Node *node, bool opens_variation)
{
    if (UNLIKELY(writer->flags & FOURFOLD_WRITE_NO_NUMBERS)) {
        return (Lead){false, 0};
    }
    if (!writer->is_pgn4) {
        return node->player == FOURFOLD_WHITE
                   ? (Lead){true, 1}
                   : (Lead){writer->needs_number, writer->needs_number ? 3 : 0};
    }
    bool opens_round = node->parent == FOURFOLD_ROOT ||
                       node->number != node_at(writer->tree, node->parent)->number;
    if (opens_round && !opens_variation && node->parent != FOURFOLD_ROOT) {
        end_line(&writer->layout);
    }
    return (Lead){opens_round, opens_round && !opens_variation ? 1 : 2};
}

ALWAYS_INLINE void write_move(Layout *layout, Lead lead, uint32_t number, Slice move)
{
    enum { MAX_LEAD_BYTES = 16 };
    size_t digits = lead.has_number ? 1 + (number >= 10) : 0;
    for (uint32_t rest = number; UNLIKELY(rest >= 100) && digits; rest /= 10) {
        digits++;
    }
    size_t lead_length = digits + lead.dots + (lead.dots != 0);
    make_room(layout, lead_length + move.length);
    char *room = buffer_extend(layout->out, MAX_LEAD_BYTES + FOURFOLD_MAX_TURN_TEXT);
    if (!room) {
        return;
    }
    layout->out->length = (size_t)(room - layout->out->data) + lead_length + move.length;
    if (lead.dots) {
        write_decimal(room, number);
        memset(room + digits, '.', 4);
        room[lead_length - 1] = ' ';
    }
    memcpy(room + lead_length, move.data, FOURFOLD_MAX_MOVE_TEXT);
    if (UNLIKELY(move.length > FOURFOLD_MAX_MOVE_TEXT)) {
        memcpy(room + lead_length, move.data, move.length);
    }
}

static void write_ply(TreeWriter *writer, NodeId id, bool opens_variation)
{
    const Node *node = node_at(writer->tree, id);
    if (UNLIKELY(node->notes.first)) {
        write_notes(writer, node->notes, NOTE_COMMENT_BEFORE);
    }
    Slice move = {string_at(writer->tree, node->notation), node->notation_length};
    char other[FOURFOLD_MAX_TURN_TEXT];
    if (UNLIKELY(writer->hooks.notate)) {
        memset(other, 0, sizeof other);
        size_t length = writer->hooks.notate(writer->hooks.context, id, other);
        move = length ? (Slice){other, length} : move;
    }
    write_move(&writer->layout, choose_lead(writer, node, opens_variation), node->number, move);
    writer->needs_number = false;
    if (UNLIKELY(writer->hooks.remark)) {
        writer->remark = writer->hooks.remark(writer->hooks.context, id);
    }
    if (node->notes.first) {
        write_notes(writer, node->notes, NOTE_NAG);
        write_notes(writer, node->notes, NOTE_COMMENT);
    }
    if (UNLIKELY(writer->remark)) {
        ff_add_unwrapped_comment(&writer->layout, writer->remark, writer->is_pgn4);
        writer->needs_number = true;
    }
}

static void write_bracket(TreeWriter *writer, bool opening)
{
    Layout *layout = &writer->layout;
    layout->glued = !opening && !writer->is_pgn4;
    add_token(layout, slice_of(opening ? "(" : ")"));
    layout->glued = opening && !writer->is_pgn4;
    writer->needs_number = true;
}

static bool opens_variation(const Tree *tree, NodeId id)
{
    return node_at(tree, node_at(tree, id)->parent)->next != id;
}

/* The ply to write after this one and its alternatives; variations that end here are closed. */
static NodeId continuation_of(TreeWriter *writer, NodeId id)
{
    const Tree *tree = writer->tree;
    while (!node_at(tree, id)->next) {
        while (id != FOURFOLD_ROOT && !opens_variation(tree, id)) {
            id = node_at(tree, id)->parent;
        }
        if (id == FOURFOLD_ROOT) {
            return FOURFOLD_NO_NODE;
        }
        write_bracket(writer, false);
        if (node_at(tree, id)->alternative) {
            return node_at(tree, id)->alternative;
        }
        id = node_at(tree, node_at(tree, id)->parent)->next;
    }
    return node_at(tree, id)->next;
}

static void write_opening_notes(TreeWriter *writer)
{
    const Tree *tree = writer->tree;
    write_notes(writer, node_at(tree, FOURFOLD_ROOT)->notes, NOTE_NAG);
    /* Ahead of the tags it would be taken for a game, or for part of the one before. */
    write_notes(writer, tree->preamble, NOTE_COMMENT);
    write_notes(writer, node_at(tree, FOURFOLD_ROOT)->notes, NOTE_COMMENT);
}

static void write_moves(TreeWriter *writer)
{
    const Tree *tree = writer->tree;
    for (NodeId id = node_at(tree, FOURFOLD_ROOT)->next; id;) {
        bool is_variation = opens_variation(tree, id);
        if (is_variation) {
            write_bracket(writer, true);
        }
        write_ply(writer, id, is_variation);
        NodeId alternative = node_at(tree, id)->alternative;
        bool branches =
            alternative && !is_variation && !(writer->flags & FOURFOLD_WRITE_NO_VARIATIONS);
        id = branches ? alternative : continuation_of(writer, id);
    }
}

static void end_paragraph(Layout *layout)
{
    end_line(layout);
    buffer_add_char(layout->out, '\n');
    layout->line_start = layout->out->length;
}

void ff_write_moves(Buffer *out, const Tree *tree)
{
    TreeWriter writer = {.tree = tree,
                         .layout = {out, out->length, ANY_WIDTH, false},
                         .is_pgn4 = tree->board == FOURFOLD_BOARD_14,
                         .needs_number = true};
    write_moves(&writer);
}

void ff_write_tree(Buffer *out, const Tree *tree, uint32_t flags, size_t width,
                   const WriterHooks *hooks)
{
    bool is_pgn4 = tree->board == FOURFOLD_BOARD_14;
    size_t usual_width = is_pgn4 ? ANY_WIDTH : PGN_LINE_BYTES;
    TreeWriter writer = {.tree = tree,
                         .layout = {out, out->length, width ? width : usual_width, false},
                         .flags = flags,
                         .hooks = *hooks,
                         .is_pgn4 = is_pgn4,
                         .needs_number = true};
    size_t tags_start = out->length;
    Result result = write_tags(&writer);
    writer.layout.line_start = out->length;
    if (out->length > tags_start) {
        end_paragraph(&writer.layout);
    }

    size_t moves_start = out->length;
    write_opening_notes(&writer);
    write_moves(&writer);
    if ((!is_pgn4 || result) && !(flags & FOURFOLD_WRITE_NO_RESULT)) {
        add_token(&writer.layout, slice_of(ff_result_text(result)));
    }
    if (out->length > moves_start) {
        end_paragraph(&writer.layout);
    }
}
