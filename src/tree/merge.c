/* Adding to a tree all that another copy of its game has. */
#include "tree/merge_tags.h"
#include "tree/tree.h"

#include <stdlib.h>

typedef struct {
    Turn turn;
    uint32_t rank; /* among its alternatives */
    NodeId id;
} Child;

typedef struct {
    Tree *into;
    const Tree *from;
    NodeId *twins;       /* in `into`, of each node of `from` */
    Buffer ours, theirs; /* scratch */
} Merge;

/* FNV-1a of the words, since writing a game wraps its comments anew. */
static uint64_t hash_note(const Tree *tree, const Note *note)
{
    static const uint64_t PRIME = 0x100000001B3;
    if (note->type == NOTE_NAG) {
        return note->value;
    }
    uint64_t hash = 0xCBF29CE484222325 + note->type * PRIME;
    Slice rest = slice_of(string_at(tree, note->value));
    for (Slice word = ff_next_word(&rest); word.length; word = ff_next_word(&rest)) {
        for (size_t i = 0; i <= word.length; i++) {
            hash = (hash ^ (i < word.length ? (unsigned char)word.data[i] : ' ')) * PRIME;
        }
    }
    return hash;
}

static int compare_hashes(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void merge_notes(Merge *merge, NoteList *list, NoteList added)
{
    Buffer *known = &merge->ours;
    known->length = 0;
    for (const Note *note = added.first ? note_at(merge->into, list->first) : NULL; note;
         note = note_at(merge->into, note->next)) {
        buffer_add(known, &(uint64_t){hash_note(merge->into, note)}, sizeof(uint64_t));
    }
    size_t count = known->length / sizeof(uint64_t);
    if (count > 1) {
        qsort(known->data, count, sizeof(uint64_t), compare_hashes);
    }
    for (const Note *note = note_at(merge->from, added.first); note;
         note = note_at(merge->from, note->next)) {
        uint64_t hash = hash_note(merge->from, note);
        if (count && bsearch(&hash, known->data, count, sizeof hash, compare_hashes)) {
            continue;
        }
        if (note->type == NOTE_NAG) {
            ff_tree_add_nag(merge->into, list, note->value);
        } else {
            ff_tree_add_comment(merge->into, list, note->type,
                                slice_of(string_at(merge->from, note->value)));
        }
    }
}

static int compare_turns(const Child *a, const Child *b)
{
    return memcmp(&a->turn, &b->turn, sizeof a->turn);
}

static int compare_children(const void *a, const void *b)
{
    const Child *first = a;
    const Child *second = b;
    int order = compare_turns(first, second);
    return order ? order : (first->rank > second->rank) - (first->rank < second->rank);
}

static size_t list_children(const Tree *tree, NodeId parent, Buffer *list)
{
    list->length = 0;
    uint32_t rank = 0;
    for (NodeId id = node_at(tree, parent)->next; id; id = node_at(tree, id)->alternative) {
        buffer_add(list, &(Child){ff_tree_turn(tree, id), rank++, id}, sizeof(Child));
    }
    size_t count = list->length / sizeof(Child);
    if (count > 1) {
        qsort(list->data, count, sizeof(Child), compare_children);
    }
    return count;
}

/* A variation may repeat the move that it replaces, so the second such child is matched with the
 * second, and does not lengthen the main line. */
static void merge_children(Merge *merge, NodeId parent)
{
    size_t our_count = list_children(merge->into, merge->twins[parent], &merge->ours);
    size_t their_count = list_children(merge->from, parent, &merge->theirs);
    const Child *ours = (const Child *)(const void *)merge->ours.data;
    const Child *theirs = (const Child *)(const void *)merge->theirs.data;
    for (size_t i = 0, k = 0; i < our_count && k < their_count;) {
        int order = compare_turns(&ours[i], &theirs[k]);
        if (order == 0) {
            merge->twins[theirs[k++].id] = ours[i++].id;
        } else if (order < 0) {
            i++;
        } else {
            k++;
        }
    }
    const Tree *from = merge->from;
    for (NodeId id = node_at(from, parent)->next; id; id = node_at(from, id)->alternative) {
        if (!merge->twins[id]) {
            merge->twins[id] = ff_tree_copy_ply(merge->into, merge->twins[parent], from, id);
        }
    }
}

static bool merge_trees(Tree *into, const Tree *from)
{
    Merge merge = {into, from, calloc(from->nodes.length / sizeof(Node), sizeof(NodeId)), {0}, {0}};
    if (!merge.twins || tree_failed(into)) {
        free(merge.twins);
        return false;
    }
    ff_merge_tags(into, from);
    merge_notes(&merge, &into->preamble, from->preamble);
    merge.twins[FOURFOLD_ROOT] = FOURFOLD_ROOT;
    for (NodeId id = FOURFOLD_ROOT; id && !tree_failed(into);
         id = ff_tree_following(from, id, FOURFOLD_ROOT)) {
        merge_notes(&merge, &node_at(into, merge.twins[id])->notes, node_at(from, id)->notes);
        merge_children(&merge, id);
    }
    bool whole = !tree_failed(into) && !merge.ours.failed && !merge.theirs.failed;
    free(merge.twins);
    fourfold_buffer_free(&merge.ours);
    fourfold_buffer_free(&merge.theirs);
    return whole;
}

static fourfold_status check_starts(const fourfold_position *a, const fourfold_position *b,
                                    fourfold_error *error)
{
    Buffer texts[2] = {{0}, {0}};
    const char *first = ff_set_fen(&texts[0], a, FOURFOLD_FEN_LEGAL_EN_PASSANT);
    const char *second = ff_set_fen(&texts[1], b, FOURFOLD_FEN_LEGAL_EN_PASSANT);
    fourfold_status status = first && second ? FOURFOLD_OK : FAIL_NO_MEMORY(error);
    if (first && second &&
        (strcmp(first, second) != 0 || variant_of(a) != variant_of(b) ||
         (a->origin && b->origin && strcmp(a->origin->tokens, b->origin->tokens) != 0))) {
        status = FAIL(error, FOURFOLD_BAD_ARGUMENT, "the games differ in their start or rules");
    }
    fourfold_buffer_free(&texts[0]);
    fourfold_buffer_free(&texts[1]);
    return status;
}

fourfold_status fourfold_tree_merge(fourfold_tree *tree, const fourfold_tree *other,
                                    fourfold_error *error)
{
    fourfold_status status = check_starts(&tree->start, &other->start, error);
    if (status) {
        return status;
    }
    Tree merged;
    ff_tree_copy(&merged, &tree->data);
    if (!merge_trees(&merged, &other->data)) {
        ff_tree_release(&merged);
        return FAIL_NO_MEMORY(error);
    }
    ff_release_game_cursor(&tree->game_cursor);
    ff_tree_release(&tree->data);
    tree->data = merged;
    return FOURFOLD_OK;
}
