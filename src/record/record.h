/* A record is the scratch space for reading one game. Its worker reuses it, memory and all. */
#pragma once

#include "record/follower.h"
#include "record/game_text.h"
#include "tree/tree.h"

enum { CACHED_STARTS = 8 };

/* A start that has been opened, since a file's games mostly share a few. */
typedef struct {
    Buffer key;
    fourfold_position position;
} StartCache;

struct fourfold_record {
    const Kernel *kernel;
    fourfold_options options;
    GameText game;

    bool by_former_rules; /* the moves did not fit today's */
    bool has_header, has_verdict, has_tree, has_start;
    Header header;
    Buffer strings;       /* decoded tags; reserved whole, so that pointers into it hold */
    fourfold_board board; /* 0 until it is asked for */
    fourfold_variant variant;

    StartCache starts[CACHED_STARTS];
    size_t starts_opened;
    Buffer scratch;
    Replay replay;
    Follower *follower; /* during fourfold_record_follow; otherwise NULL */
    fourfold_position position;
    fourfold_verdict verdict;
    fourfold_tree tree;
};

/* The options' strings must outlive the record. */
fourfold_status ff_record_init(fourfold_record *record, const fourfold_options *options,
                               fourfold_error *error);
void ff_record_release(fourfold_record *record);
void ff_record_load(fourfold_record *record, const GameText *game);
const Header *ff_record_header(fourfold_record *record);
/* The tag's value; NULL if it is missing or empty, or without memory. */
const char *ff_record_value(fourfold_record *record, TagId id);

/* The variant, but FOURFOLD_DEFAULT_VARIANT where a FEN is left to say. The board is chosen. */
fourfold_variant ff_stated_variant(const fourfold_record *record);
/* The start that the tags give, or with `other_setup` the one that the date does not suggest.
 * NULL after an error. It holds until the next call. */
const fourfold_position *ff_record_start(fourfold_record *record, bool other_setup);
/* The named setup that a PGN4 with no `StartFen4` begins from; NULL if there is no doubt. */
const char *ff_assumed_setup(fourfold_record *record, bool other_setup);
/* Copies the tags, in clean form, and the text around the game into the record's tree. */
void ff_record_fill_tree(fourfold_record *record, bool other_setup);
/* Warns of prose between games or after the last. */
void ff_record_check_surroundings(fourfold_record *record);

/* Whether any buffer of the record has run out of memory. */
static inline bool record_failed(const fourfold_record *record)
{
    return record->header.tags.failed || record->strings.failed ||
           record->replay.findings.warnings.failed ||
           (record->has_tree && record->has_start && tree_failed(&record->tree.data));
}
