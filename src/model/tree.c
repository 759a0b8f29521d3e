#include "model/tree.h"

void ff_tree_reset(Tree *tree, fourfold_board board, uint32_t first_number)
{
    *tree = (Tree){.board = board,
                   .nodes = tree->nodes,
                   .notes = tree->notes,
                   .tags = tree->tags,
                   .strings = tree->strings};
    buffer_clear(&tree->nodes);
    buffer_clear(&tree->notes);
    buffer_clear(&tree->tags);
    buffer_clear(&tree->strings);
    Node first[] = {
        [FOURFOLD_NO_NODE] = {.deleted = true}, [FOURFOLD_ROOT] = {.number = first_number}};
    buffer_add(&tree->nodes, first, sizeof first);
    buffer_add_char(&tree->strings, '\0');
}

static Buffer copy_of(const Buffer *buffer)
{
    Buffer copy = {0};
    fourfold_buffer_reserve(&copy, buffer->length + sizeof(Notation));
    buffer_add(&copy, buffer->data, buffer->length);
    return copy;
}

void ff_tree_copy(Tree *copy, const Tree *tree)
{
    *copy = *tree;
    copy->nodes = copy_of(&tree->nodes);
    copy->notes = copy_of(&tree->notes);
    copy->tags = copy_of(&tree->tags);
    copy->strings = copy_of(&tree->strings);
}

void ff_tree_release(Tree *tree)
{
    fourfold_buffer_free(&tree->nodes);
    fourfold_buffer_free(&tree->notes);
    fourfold_buffer_free(&tree->tags);
    fourfold_buffer_free(&tree->strings);
}

bool ff_tree_reserve(Tree *tree, size_t text_bytes, size_t notes)
{
    enum { MOST = INT32_MAX / 4 }; /* keeps every offset within 32 bits */
    return text_bytes < MOST && notes < MOST && tree->strings.length < INT32_MAX &&
           tree->notes.length < INT32_MAX && buffer_ensure(&tree->nodes, sizeof(Node)) &&
           buffer_ensure(&tree->tags, sizeof(TreeTag)) &&
           buffer_ensure(&tree->notes, notes * sizeof(Note)) &&
           buffer_ensure(&tree->strings, 3 * text_bytes + 2);
}

NodeId ff_tree_add_ply(Tree *tree, NodeId parent, Move move, unsigned player,
                       const Notation *notation)
{
    NodeId id = (NodeId)(tree->nodes.length / sizeof(Node));
    StringId text = (StringId)tree->strings.length;
    /* The strings keep room for a whole Notation after the last, for readers to copy. */
    char *room = buffer_extend(&tree->strings, sizeof notation->text);
    Node *node = room ? buffer_extend(&tree->nodes, sizeof *node) : NULL;
    if (!node || tree_failed(tree)) {
        return FOURFOLD_NO_NODE;
    }
    memcpy(room, notation->text, sizeof notation->text);
    tree->strings.length = text + notation->length + 1;

    Node *above = node_at(tree, parent);
    bool opens_round = parent != FOURFOLD_ROOT && player <= above->player;
    *node = (Node){.parent = parent,
                   .move = move,
                   .depth = above->depth + 1,
                   .notation = text,
                   .notation_length = (uint8_t)notation->length,
                   .number = above->number + opens_round,
                   .player = (uint8_t)player};
    if (above->last_child) {
        node_at(tree, above->last_child)->alternative = id;
    } else {
        above->next = id;
    }
    above->last_child = id;
    return id;
}

void ff_tree_set_steps(Tree *tree, NodeId id, const Turn *turn, const char *text)
{
    size_t length = strlen(text);
    if (tree_failed(tree) ||
        !buffer_ensure(&tree->strings, length + 1 + sizeof *turn + sizeof(Notation))) {
        tree->strings.failed = true;
        return;
    }
    Node *node = node_at(tree, id);
    node->notation = (StringId)tree->strings.length;
    node->notation_length = (uint8_t)length;
    node->has_steps = true;
    buffer_add(&tree->strings, text, length + 1);
    buffer_add(&tree->strings, turn, sizeof *turn);
}

Turn ff_tree_turn(const Tree *tree, NodeId id)
{
    const Node *node = node_at(tree, id);
    Turn turn = {{node->move}};
    if (node->has_steps) {
        memcpy(&turn, string_at(tree, node->notation) + node->notation_length + 1, sizeof turn);
    }
    return turn;
}

NodeId ff_tree_copy_ply(Tree *tree, NodeId parent, const Tree *from, NodeId id)
{
    Node ply = *node_at(from, id);
    Turn turn = ff_tree_turn(from, id);
    char text[FOURFOLD_MAX_TURN_TEXT] = "";
    memcpy(text, string_at(from, ply.notation), ply.notation_length);
    Notation notation = {.length = ply.has_steps ? 0 : ply.notation_length};
    memcpy(notation.text, text, notation.length);
    NodeId copy = ff_tree_add_ply(tree, parent, ply.move, ply.player, &notation);
    if (copy && ply.has_steps) {
        ff_tree_set_steps(tree, copy, &turn, text);
    }
    return copy;
}

NodeId ff_tree_find_child(const Tree *tree, NodeId parent, const Turn *turn, Move ignored)
{
    NodeId child = node_at(tree, parent)->next;
    for (; child; child = node_at(tree, child)->alternative) {
        Turn own = ff_tree_turn(tree, child);
        Move differences = 0;
        for (unsigned i = 0; i < MOST_STEPS; i++) {
            differences |= own.steps[i] ^ turn->steps[i];
        }
        if (!(differences & ~ignored)) {
            break;
        }
    }
    return child;
}

void ff_tree_unlink(Tree *tree, NodeId id)
{
    Node *node = node_at(tree, id);
    Node *parent = node_at(tree, node->parent);
    NodeId previous = FOURFOLD_NO_NODE;
    NodeId *link = &parent->next;
    for (; *link != id; link = &node_at(tree, previous)->alternative) {
        previous = *link;
    }
    *link = node->alternative;
    node->alternative = FOURFOLD_NO_NODE;
    if (parent->last_child == id) {
        parent->last_child = previous;
    }
}

void ff_tree_link_first(Tree *tree, NodeId id)
{
    Node *parent = node_at(tree, node_at(tree, id)->parent);
    node_at(tree, id)->alternative = parent->next;
    parent->next = id;
    if (!parent->last_child) {
        parent->last_child = id;
    }
}

void ff_tree_end_line_at(Tree *tree, NodeId id)
{
    Node ply = *node_at(tree, id);
    NodeId twin = ff_tree_copy_ply(tree, ply.parent, tree, id);
    if (!twin) {
        return;
    }
    node_at(tree, twin)->next = ply.next;
    node_at(tree, twin)->last_child = ply.last_child;
    node_at(tree, id)->next = node_at(tree, id)->last_child = FOURFOLD_NO_NODE;
    for (NodeId child = ply.next; child; child = node_at(tree, child)->alternative) {
        node_at(tree, child)->parent = twin;
    }
}

static Note *mutable_note(Tree *tree, uint32_t link)
{
    return (Note *)(void *)tree->notes.data + (link - 1);
}

static void append_note(Tree *tree, NoteList *list, uint32_t link)
{
    mutable_note(tree, link)->next = 0;
    *(list->last ? &mutable_note(tree, list->last)->next : &list->first) = link;
    list->last = link;
}

ALWAYS_INLINE void add_note(Tree *tree, NoteList *list, Note note)
{
    buffer_add(&tree->notes, &note, sizeof note);
    if (!tree_failed(tree)) {
        append_note(tree, list, (uint32_t)(tree->notes.length / sizeof note));
    }
}

void ff_tree_add_comment(Tree *tree, NoteList *list, NoteType type, Slice text)
{
    StringId string = (StringId)ff_buffer_add_string(&tree->strings, ff_trim(text), false);
    add_note(tree, list, (Note){type, string, 0});
}

void ff_tree_add_nag(Tree *tree, NoteList *list, unsigned nag)
{
    add_note(tree, list, (Note){NOTE_NAG, nag, 0});
}

void ff_tree_move_notes(Tree *tree, NoteList *from, NoteList *to)
{
    for (uint32_t link = from->first; link;) {
        Note *note = mutable_note(tree, link);
        uint32_t next = note->next;
        note->type = note->type == NOTE_NAG ? NOTE_NAG : NOTE_COMMENT;
        append_note(tree, to, link);
        link = next;
    }
    *from = (NoteList){0, 0};
}

void ff_tree_remove_notes(Tree *tree, NoteList *list, NoteType type)
{
    uint32_t link = list->first;
    *list = (NoteList){0, 0};
    while (link) {
        Note note = *note_at(tree, link);
        if (note.type != type) {
            append_note(tree, list, link);
        }
        link = note.next;
    }
}

void ff_tree_add_tag(Tree *tree, Slice name, Slice value, bool escaped)
{
    TreeTag tag;
    tag.name = (StringId)ff_buffer_add_string(&tree->strings, name, false);
    tag.value = (StringId)ff_buffer_add_string(&tree->strings, value, escaped);
    if (!tree_failed(tree)) {
        buffer_add(&tree->tags, &tag, sizeof tag);
    }
}

static size_t index_of_tag(const Tree *tree, const char *name)
{
    Slice wanted = slice_of(name);
    size_t index = 0;
    while (index < tree_tag_count(tree) &&
           !ff_equal_ignoring_case(wanted, tree_tag_at(tree, index).name)) {
        index++;
    }
    return index;
}

const char *ff_tree_find_tag(const Tree *tree, const char *name)
{
    size_t index = index_of_tag(tree, name);
    return index < tree_tag_count(tree) ? tree_tag_at(tree, index).value : NULL;
}

void ff_tree_set_tag(Tree *tree, const char *name, const char *value)
{
    size_t index = index_of_tag(tree, name);
    size_t count = tree_tag_count(tree);
    if (value) {
        ff_tree_add_tag(tree, slice_of(name), slice_of(value), false);
    }
    if (index == count || tree_failed(tree)) {
        return;
    }
    TreeTag *tags = (TreeTag *)(void *)tree->tags.data;
    if (value) {
        tags[index] = tags[count];
    } else {
        memmove(tags + index, tags + index + 1, (count - index - 1) * sizeof *tags);
    }
    tree->tags.length -= sizeof *tags;
}

NodeId ff_tree_following(const Tree *tree, NodeId id, NodeId top)
{
    if (node_at(tree, id)->next) {
        return node_at(tree, id)->next;
    }
    while (id != top && !node_at(tree, id)->alternative) {
        id = node_at(tree, id)->parent;
    }
    return id == top ? FOURFOLD_NO_NODE : node_at(tree, id)->alternative;
}
