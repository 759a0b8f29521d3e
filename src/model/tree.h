/* A recorded game as plain data: tags, plies, comments and variations. It knows no rules.
 * When memory runs out a change is dropped, and tree_failed() stays true. */
#pragma once

#include "base/buffer.h"
#include "model/move.h"

typedef fourfold_node NodeId;
typedef uint32_t StringId; /* an offset into the tree's strings */

typedef enum { NO_RESULT, FIRST_WINS, SECOND_WINS, DRAWN, UNFINISHED } Result;

typedef enum { NOTE_COMMENT, NOTE_COMMENT_BEFORE, NOTE_NAG } NoteType;

typedef struct {
    NoteType type;
    uint32_t value; /* a StringId, or the NAG */
    uint32_t next;  /* the node's next note, plus one */
} Note;

/* Notes in the order that they were added; each end is an index plus one, or 0. */
typedef struct {
    uint32_t first, last;
} NoteList;

/* A ply's text, closed by a NUL. It is copied whole, which is quicker than by its length. */
typedef struct {
    char text[FOURFOLD_MAX_MOVE_TEXT];
    size_t length;
} Notation;

typedef struct {
    NodeId parent, next, alternative;
    NodeId last_child;
    Move move;
    StringId notation;
    NoteList notes;
    uint32_t depth;  /* in plies from the root */
    uint32_t number; /* of the move, or of PGN4's round */
    uint8_t notation_length;
    uint8_t player;
    bool deleted;
    bool has_steps; /* it is a turn of several, and those follow its notation in the strings */
} Node;

typedef struct {
    StringId name, value;
} TreeTag;

typedef struct {
    fourfold_board board;
    Buffer nodes, notes, tags, strings;
    NoteList preamble, epilogue; /* text before the tags, and after the last game of a file */
    Result result;               /* the token that closed the moves */
} Tree;

static inline Node *node_at(const Tree *tree, NodeId id)
{
    return (Node *)(void *)tree->nodes.data + id;
}

static inline const char *string_at(const Tree *tree, StringId id)
{
    return tree->strings.data + id;
}

/* `link` is NoteList.first or Note.next; NULL at the end. */
static inline const Note *note_at(const Tree *tree, uint32_t link)
{
    return link ? (const Note *)(const void *)tree->notes.data + (link - 1) : NULL;
}

static inline size_t tree_tag_count(const Tree *tree)
{
    return tree->tags.length / sizeof(TreeTag);
}

static inline fourfold_tag tree_tag_at(const Tree *tree, size_t index)
{
    const TreeTag *tag = (const TreeTag *)(const void *)tree->tags.data + index;
    return (fourfold_tag){string_at(tree, tag->name), string_at(tree, tag->value)};
}

static inline bool tree_failed(const Tree *tree)
{
    return tree->nodes.failed || tree->notes.failed || tree->tags.failed || tree->strings.failed;
}

/* Leaves only the root, and keeps the memory. A tree starts from all zeros. */
void ff_tree_reset(Tree *tree, fourfold_board board, uint32_t first_number);
void ff_tree_copy(Tree *copy, const Tree *tree);
void ff_tree_release(Tree *tree);
/* Makes sure that one change with this much text and this many notes cannot fail. */
bool ff_tree_reserve(Tree *tree, size_t text_bytes, size_t notes);

/* Adds a ply as the parent's last child, and numbers it. FOURFOLD_NO_NODE without memory. */
NodeId ff_tree_add_ply(Tree *tree, NodeId parent, Move move, unsigned player,
                       const Notation *notation);
/* Makes a ply that has just been added, with no notation, a turn of several steps. Its text may be
 * longer than a Notation. */
void ff_tree_set_steps(Tree *tree, NodeId id, const Turn *turn, const char *text);
Turn ff_tree_turn(const Tree *tree, NodeId id);
/* Adds a ply of any tree, without its notes, as the parent's last child. */
NodeId ff_tree_copy_ply(Tree *tree, NodeId parent, const Tree *from, NodeId id);
/* The child whose steps are these but for the `ignored` bits, or FOURFOLD_NO_NODE. */
NodeId ff_tree_find_child(const Tree *tree, NodeId parent, const Turn *turn, Move ignored);
/* Takes a node out of its parent's children; or puts one that is out first among them. */
void ff_tree_unlink(Tree *tree, NodeId id);
void ff_tree_link_first(Tree *tree, NodeId id);
/* Moves all that follows a ply into a variation, which begins by repeating that ply. */
void ff_tree_end_line_at(Tree *tree, NodeId id);
/* The next node of a walk, depth first, over all that hangs from `top`; or FOURFOLD_NO_NODE. */
NodeId ff_tree_following(const Tree *tree, NodeId id, NodeId top);

/* Text is taken as from a file: in either encoding, and trimmed. */
void ff_tree_add_comment(Tree *tree, NoteList *list, NoteType type, Slice text);
void ff_tree_add_nag(Tree *tree, NoteList *list, unsigned nag);
/* Moves a list's notes to the end of another, its comments as ones after the ply. */
void ff_tree_move_notes(Tree *tree, NoteList *from, NoteList *to);
void ff_tree_remove_notes(Tree *tree, NoteList *list, NoteType type);

/* `escaped`: the value has PGN's backslashes. */
void ff_tree_add_tag(Tree *tree, Slice name, Slice value, bool escaped);
const char *ff_tree_find_tag(const Tree *tree, const char *name);
/* Changes the tag in its place, adds it, or for NULL removes it. The case of `name` is ignored. */
void ff_tree_set_tag(Tree *tree, const char *name, const char *value);
