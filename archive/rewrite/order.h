/* Where a game goes: into which file of a split, and to which place in a sort. */
#ifndef ARCHIVE_ORDER_H
#define ARCHIVE_ORDER_H

#include "io/spool.h"
#include "rewrite/settings.h"

static inline bool fa_reorders(const Settings *settings)
{
    return settings->sort_tags.length > 0 || settings->split_tag.length > 0;
}

/* Appends bytes that compare as the games are to stand. In a split by tag they begin with the stem
 * of the file's name and a NUL. The tags are the tree's, or else the record's, or else none. */
void fa_append_order(fourfold_buffer *out, const Settings *settings, const fourfold_tree *tree,
                     fourfold_record *record);
/* Adds a game whose key is those bytes. */
void fa_add_in_order(Spool *spool, const Packed *game);

#endif
