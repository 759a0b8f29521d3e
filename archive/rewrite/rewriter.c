/* The calling thread's half of a rewriter. A game passes through up to three stations: `copies`
 * under a merge, `sorted` if the order changes, and `ready`. */
#include "merge/join.h"
#include "rewrite/order.h"
#include "rewrite/pack.h"
#include "rewrite/parts.h"

#include <fourfold_rewriter.h>
#include <stdlib.h>

typedef enum Stage { READING, GROUPING, JOINING, LISTING } Stage;

struct fourfold_rewriter {
    Packer packer;
    Stage stage;
    fourfold_buffer open_game; /* a rejected one, packed, of which more text may come */
    Spool copies;
    Spool sorted;
    size_t next_entry;     /* of the spool that is being read */
    fourfold_buffer ready; /* packed games */
    size_t ready_at;
    Joined joined;
    Parts parts;
    fourfold_buffer scratch;
    fourfold_buffer last_game; /* for fourfold_separator */
    fourfold_rewriter_counts counts;
    bool lacks_memory;
};

fourfold_status fourfold_rewriter_new(bool merges, fourfold_rewriter **rewriter)
{
    *rewriter = calloc(1, sizeof **rewriter);
    if (!*rewriter) {
        return FOURFOLD_NO_MEMORY;
    }
    (*rewriter)->packer.merges = merges;
    (*rewriter)->packer.letters = merges ? newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0) : 0;
    fa_list_player_tags((*rewriter)->packer.players);
    return FOURFOLD_OK;
}

fourfold_status fourfold_rewriter_set(fourfold_rewriter *rewriter, const char *name,
                                      const char *value, fourfold_error *error)
{
    return fa_settings_set(&rewriter->packer.settings, name, value, error);
}

bool fourfold_rewriter_splits(const fourfold_rewriter *rewriter)
{
    const Settings *settings = &rewriter->packer.settings;
    return settings->split_games > 0 || settings->split_tag.length > 0;
}

fourfold_status fourfold_rewriter_begin(fourfold_rewriter *rewriter, fourfold_options *judging,
                                        uint32_t fen_flags, bool sets_aside, fourfold_error *error)
{
    Settings *settings = &rewriter->packer.settings;
    rewriter->packer.sets_aside = sets_aside;
    settings->style.fen_flags = fen_flags;
    if (settings->style.flags & FOURFOLD_WRITE_NO_VARIATIONS) {
        judging->flags |= FOURFOLD_READ_NO_VARIATIONS;
    }
    return fa_settings_finish(settings, error);
}

fourfold_status fourfold_rewriter_pack(const fourfold_rewriter *rewriter,
                                       const fourfold_entry *entry, fourfold_buffer *out,
                                       fourfold_error *error)
{
    return fa_pack_game(&rewriter->packer, entry, out, error);
}

/* Sends a game to its next station. */
static void pass_on(fourfold_rewriter *rewriter, const Packed *game)
{
    bool is_output = game->head.kind != PACKED_SET_ASIDE;
    if (is_output && rewriter->packer.merges && rewriter->stage == READING) {
        fa_add_copy(&rewriter->copies, game);
    } else if (is_output && fa_reorders(&rewriter->packer.settings)) {
        fa_add_in_order(&rewriter->sorted, game);
    } else {
        fourfold_buffer_append(&rewriter->ready, game->whole.data, game->whole.length);
    }
}

static void pass_on_scratch(fourfold_rewriter *rewriter)
{
    if (!rewriter->scratch.failed) {
        Packed game = fa_unpack(rewriter->scratch.data);
        pass_on(rewriter, &game);
    }
}

static void close_game(fourfold_rewriter *rewriter)
{
    fourfold_buffer *open = &rewriter->open_game;
    if (open->length > 0) {
        Packed game = fa_unpack(open->data);
        Bytes bytes = {game.text.data, (size_t)(open->data + open->length - game.text.data)};
        rewriter->scratch.length = open->length = 0;
        fa_pack_closed(&game, bytes, &rewriter->scratch);
        pass_on_scratch(rewriter);
    }
}

void fourfold_rewriter_add(fourfold_rewriter *rewriter, const char *data, size_t length)
{
    close_game(rewriter);
    if (length == 0) {
        return;
    }
    Packed game = fa_unpack(data);
    if (game.head.kind == PACKED_PASSED || game.head.kind == PACKED_SET_ASIDE) {
        fourfold_buffer_append(&rewriter->open_game, data, length);
    } else {
        pass_on(rewriter, &game);
    }
}

void fourfold_rewriter_add_rest(fourfold_rewriter *rewriter, const char *text, size_t length)
{
    if (rewriter->open_game.length > 0) {
        fourfold_buffer_append(&rewriter->open_game, text, length);
    }
}

void fourfold_rewriter_end(fourfold_rewriter *rewriter)
{
    close_game(rewriter);
    rewriter->stage = GROUPING;
}

/* A game with no copy is read again only if its text or its tags are needed. */
static void join_next_group(fourfold_rewriter *rewriter)
{
    const Packer *packer = &rewriter->packer;
    const SpoolEntry *copies = fa_spool_entries(&rewriter->copies) + rewriter->next_entry;
    size_t count = fa_group_size(&rewriter->copies, rewriter->next_entry);
    rewriter->next_entry += count;
    Packed first = fa_spool_read(&rewriter->copies, copies, 1);
    bool is_plain = !packer->settings.changes_text && !fa_reorders(&packer->settings);
    if (first.head.kind != PACKED_COPY || (count == 1 && is_plain)) {
        pass_on(rewriter, &first);
        return;
    }
    Joined *joined = &rewriter->joined;
    if (fa_join_copies(&rewriter->copies, copies, count, packer->players, joined)) {
        Bytes unread = {joined->unread.data, joined->unread.length};
        rewriter->scratch.length = 0;
        fa_pack_finished(&packer->settings, joined->tree, first.head.board, unread,
                         &rewriter->scratch);
        pass_on_scratch(rewriter);
        rewriter->counts.joined += joined->count - (joined->count > 0);
    } else {
        rewriter->lacks_memory = true;
    }
    fourfold_tree_free(joined->tree);
}

/* Takes one step after the end of the input. False if there is none left. */
static bool advance(fourfold_rewriter *rewriter)
{
    Spool *sorted = &rewriter->sorted;
    if (rewriter->stage == GROUPING) {
        fa_group_copies(&rewriter->copies);
        rewriter->stage = JOINING;
    } else if (rewriter->stage == JOINING &&
               rewriter->next_entry < fa_spool_count(&rewriter->copies)) {
        join_next_group(rewriter);
    } else if (rewriter->stage == JOINING) {
        fa_spool_free(&rewriter->copies);
        fa_spool_sort(sorted, fa_spool_entries(sorted), fa_spool_count(sorted));
        rewriter->next_entry = 0;
        rewriter->stage = LISTING;
    } else if (rewriter->stage == LISTING && rewriter->next_entry < fa_spool_count(sorted)) {
        Packed game = fa_spool_read(sorted, fa_spool_entries(sorted) + rewriter->next_entry++, 0);
        fourfold_buffer_append(&rewriter->ready, game.whole.data, game.whole.length);
    } else {
        return false;
    }
    return true;
}

static fourfold_rewritten hand_out(fourfold_rewriter *rewriter, const Packed *game)
{
    Bytes text = game->text;
    if (game->head.kind == PACKED_SET_ASIDE) {
        return (fourfold_rewritten){FOURFOLD_REWRITTEN_REJECT, text.data, text.length, NULL};
    }
    const char *file = fa_part_begun_by(&rewriter->parts, &rewriter->packer.settings, game);
    rewriter->last_game.length = file ? 0 : rewriter->last_game.length;
    const char *separator = fourfold_separator(&rewriter->last_game, text.data, text.length);
    if (*separator) {
        fourfold_buffer *both = &rewriter->scratch;
        both->length = 0;
        fourfold_buffer_append(both, separator, strlen(separator));
        fourfold_buffer_append(both, text.data, text.length);
        text = (Bytes){both->data, both->length};
    }
    rewriter->counts.written++;
    return (fourfold_rewritten){FOURFOLD_REWRITTEN_GAME, text.data, text.length, file};
}

bool fourfold_rewriter_next(fourfold_rewriter *rewriter, fourfold_rewritten *next)
{
    fourfold_buffer *report = &rewriter->joined.report;
    *next = (fourfold_rewritten){FOURFOLD_REWRITTEN_PAUSE, "", 0, NULL};
    if (fourfold_rewriter_failure(rewriter)) {
        return false;
    }
    if (report->length > 0) {
        *next = (fourfold_rewritten){FOURFOLD_REWRITTEN_REPORT, report->data, report->length, NULL};
        report->length = 0;
    } else if (rewriter->ready_at < rewriter->ready.length) {
        Packed game = fa_unpack(rewriter->ready.data + rewriter->ready_at);
        rewriter->ready_at += game.whole.length;
        *next = hand_out(rewriter, &game);
    } else {
        rewriter->ready_at = rewriter->ready.length = 0;
        return advance(rewriter);
    }
    return !fourfold_rewriter_failure(rewriter);
}

const fourfold_error *fourfold_rewriter_failure(const fourfold_rewriter *rewriter)
{
    static const fourfold_error NO_MEMORY = {.code = FOURFOLD_NO_MEMORY,
                                             .message = "out of memory"};
    if (rewriter->lacks_memory || rewriter->open_game.failed || rewriter->ready.failed ||
        rewriter->scratch.failed || rewriter->last_game.failed) {
        return &NO_MEMORY;
    }
    if (rewriter->copies.failure.code != FOURFOLD_OK) {
        return &rewriter->copies.failure;
    }
    return rewriter->sorted.failure.code != FOURFOLD_OK ? &rewriter->sorted.failure : NULL;
}

fourfold_rewriter_counts fourfold_rewriter_count(const fourfold_rewriter *rewriter)
{
    return rewriter->counts;
}

void fourfold_rewriter_free(fourfold_rewriter *rewriter)
{
    if (rewriter) {
        if (rewriter->packer.letters) {
            freelocale(rewriter->packer.letters);
        }
        fa_settings_free(&rewriter->packer.settings);
        fa_spool_free(&rewriter->copies);
        fa_spool_free(&rewriter->sorted);
        fourfold_buffer_free(&rewriter->open_game);
        fourfold_buffer_free(&rewriter->ready);
        fourfold_buffer_free(&rewriter->joined.report);
        fourfold_buffer_free(&rewriter->joined.unread);
        fourfold_buffer_free(&rewriter->scratch);
        fourfold_buffer_free(&rewriter->last_game);
        free(rewriter);
    }
}
