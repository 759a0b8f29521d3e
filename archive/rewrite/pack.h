/* The workers' half of a rewriter: a game's text, with what is needed to join and place it. */
#ifndef ARCHIVE_PACK_H
#define ARCHIVE_PACK_H

#include "filter/players.h"
#include "io/spool.h"
#include "rewrite/settings.h"

#include <locale.h>

/* The `kind` of a packed game. */
enum {
    PACKED_FINISHED, /* its key is its order */
    PACKED_COPY,     /* in the plain style, to be joined; see merge/copies.h */
    PACKED_PASSED,   /* a rejected game's own bytes, with its order */
    PACKED_SET_ASIDE /* the same, for the file of rejects */
};

/* What the workers read. */
typedef struct Packer {
    Settings settings;
    bool merges;
    bool sets_aside;
    PlayerTags players[PLAYER_COUNT];
    locale_t letters; /* for the case of names; or 0 */
} Packer;

fourfold_status fa_pack_game(const Packer *packer, const fourfold_entry *entry,
                             fourfold_buffer *out, fourfold_error *error);
/* Appends a finished game: the tree, if there is one, and then `text`. It changes the tree. */
void fa_pack_finished(const Settings *settings, fourfold_tree *tree, fourfold_board board,
                      Bytes text, fourfold_buffer *out);
/* Appends a rejected game again, now in UTF-8 and with a blank line after it. `bytes` is all of it.
 */
void fa_pack_closed(const Packed *game, Bytes bytes, fourfold_buffer *out);

#endif
