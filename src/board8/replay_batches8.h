/* The quick path of a replay on the small board. It is compiled as replay_words8.h is. */
#pragma once

#include "board8/replay_words8.h"
#include "board8/san_memo.h"
#include "replay/word_starts.h"

/* Words are found, then looked up, and then played, so that no loop waits for another's loads. */
enum { BATCH_WORDS = 128, BATCH_ROOM = BATCH_WORDS + SPARE_STARTS };

typedef struct {
    const SanMeaning *meanings[BATCH_ROOM];
    uint32_t starts[BATCH_ROOM]; /* from `text` */
    const char *text;
    size_t count;
} Batch;

/* Where the text goes on after this many of the words. */
ALWAYS_INLINE const char *after_words(const Batch *batch, size_t count)
{
    return count ? batch->text + batch->starts[count - 1] + san_length(batch->meanings[count - 1])
                 : batch->text;
}

/* Returns whether more quick words may follow. A tree has to keep the glyphs, which are then left
 * to the lexer. */
static NEVER_INLINE bool read_batch(Replay *replay, size_t wanted, Batch *batch)
{
    const char *text = batch->text = replay->lexer.at;
    size_t found = find_word_starts(replay, wanted, batch->starts);
    SanForm last_form = replay->tree ? SAN_PLAIN : SAN_WITH_GLYPH;
    size_t count = 0;
    for (; count < found; count++) {
        const SanMeaning *meaning =
            look_up_san(&replay->memo, text + batch->starts[count], &replay->letters);
        if (UNLIKELY(!meaning || meaning->form > last_form)) {
            break;
        }
        batch->meanings[count] = meaning;
    }
    /* The last word may run on into the next game. */
    batch->count = count && after_words(batch, count) > replay->lexer.end ? count - 1 : count;
    return batch->count == found && found >= wanted;
}

ALWAYS_INLINE void add_word_to_tree(Replay *replay, const SanMeaning *word, Move move, Colour us)
{
    Notation notation = {{0}, san_length(word)};
    store_word(notation.text, word->word ^ (uint64_t)1 << 8 * notation.length);
    ff_replay_add_ply(replay, move, us, &notation);
}

/* Moves `*position` and `*word` on. False if the word is left to the lexer, or was played and the
 * main line has come to a draw. */
ALWAYS_INLINE bool play_quick_ply(Replay *replay, Line *line, const Batch *batch,
                                  Position **position, const SanMeaning *const **word, Colour us,
                                  bool is_watched)
{
    const Position *before = *position;
    Position *after = before == &line->ring[RING - 1] ? line->ring : *position + 1;
    Move move = PLAY_QUICK_WORD(after, before, us, **word);
    if (UNLIKELY(!move)) {
        return false;
    }
    *position = after;
    size_t index = (size_t)((*word)++ - batch->meanings);
    line->ply++;
    if (is_watched && replay->tree) {
        ff_replay_keep_comments(
            replay, slice_between(after_words(batch, index), batch->text + batch->starts[index]));
        if (STANDS_AS_WRITTEN(batch->meanings[index], after, us)) {
            add_word_to_tree(replay, batch->meanings[index], move, us);
        } else {
            add_to_tree(replay, before, move, after);
        }
    }
    if (is_watched) {
        show_ply(replay, after, move);
    }
    return LIKELY(!MAY_BE_DRAWN(replay, after)) || !watch_for_draws(replay, line);
}

/* Returns whether the whole batch was played. */
ALWAYS_INLINE bool play_batch(Replay *replay, Line *line, const Batch *batch, bool is_watched)
{
    Position *position = position_at(line, line->ply);
    const SanMeaning *const *word = batch->meanings;
    const SanMeaning *const *end = word + batch->count;
    bool goes_on = turn8(BOARD_OF(position)) == WHITE ||
                   play_quick_ply(replay, line, batch, &position, &word, BLACK, is_watched);
    while (goes_on && word < end &&
           (goes_on = play_quick_ply(replay, line, batch, &position, &word, WHITE, is_watched)) &&
           word < end) {
        goes_on = play_quick_ply(replay, line, batch, &position, &word, BLACK, is_watched);
    }
    replay->lexer.at = after_words(batch, (size_t)(word - batch->meanings));
    return goes_on;
}

static NEVER_INLINE bool play_watched_batch(Replay *replay, Line *line, const Batch *batch)
{
    return play_batch(replay, line, batch, true);
}

static NEVER_INLINE bool play_unwatched_batch(Replay *replay, Line *line, const Batch *batch)
{
    return play_batch(replay, line, batch, false);
}

static NEVER_INLINE void play_quickly(Replay *replay, Line *line)
{
    size_t text_bytes = (size_t)(replay->readable_end - replay->lexer.begin);
    Batch batch;
    /* After the lexer a batch is short, as it may be needed for the next word too. */
    for (size_t wanted = line->ply ? 1 : BATCH_WORDS;; wanted = BATCH_WORDS) {
        if (!ff_prepare_san_memo(&replay->memo, text_bytes, BATCH_ROOM)) {
            (void)FAIL_NO_MEMORY(&replay->findings.error);
            return;
        }
        bool has_more = read_batch(replay, wanted, &batch);
        bool is_played =
            batch.count &&
            (replay->is_watched ? play_watched_batch : play_unwatched_batch)(replay, line, &batch);
        if (!is_played || !has_more) {
            return;
        }
    }
}
