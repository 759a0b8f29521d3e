/* Finding the copies of each game among all that a spool holds. */
#ifndef ARCHIVE_COPIES_H
#define ARCHIVE_COPIES_H

#include "filter/players.h"
#include "io/spool.h"
#include "merge/surnames.h"

/* The facts of a packed game that may have copies. Its file's name follows, and its key is its
 * main line. */
typedef struct CopyFacts {
    uint64_t opening; /* a hash of what all copies share, apart from the names */
    uint64_t line;    /* in its file; 0 if not known */
    uint64_t plies;
    Surname surnames[PLAYER_COUNT];
} CopyFacts;

/* Appends the key and the facts of an accepted game, and sets their lengths. */
void fa_describe_copy(const fourfold_entry *entry, fourfold_tree *tree, const PlayerTags *players,
                      locale_t letters, fourfold_buffer *out, PackedHead *head);
/* All zeros for a game with no facts. */
CopyFacts fa_copy_facts(const Packed *game);

/* A game with no facts is nobody's copy. */
void fa_add_copy(Spool *spool, const Packed *game);
/* Puts the copies of each game side by side with the same `rank[0]`, the longest first. The games
 * keep the order of their first copies. */
void fa_group_copies(Spool *spool);
/* How many entries from this one on have its `rank[0]`. */
size_t fa_group_size(const Spool *spool, size_t first);

#endif
