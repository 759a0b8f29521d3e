/* The quick path of a replay on the small board. It is compiled as replay_words8.h is. */
#pragma once

#include "board8/replay_words8.h"
#include "board8/san_memo.h"
#include "replay/quick_words.h"

/* Words are read ahead and then played, so that neither loop waits for the other's loads. */
enum { BATCH_WORDS = 64 };

typedef struct {
    SanMeaning meanings[BATCH_WORDS];
    const char *ends[BATCH_WORDS + 1]; /* of the word before each */
    uint64_t commented;                /* a bit for each word that a comment comes before */
    size_t count;
} Batch;

/* A tree has to keep the glyphs, which are then left to the lexer. */
static NEVER_INLINE void read_batch(Replay *replay, Colour first, Batch *batch)
{
    QuickReader reader;
    bool has_text = start_quick_reader(&reader, replay);
    SanMemo memo = replay->memo;
    SanForm last_form = replay->tree ? SAN_PLAIN : SAN_WITH_GLYPH;
    size_t count = 0;
    uint64_t commented = 0;
    batch->ends[0] = reader.at;
    for (Slice word;
         has_text && count < BATCH_WORDS && next_quick_word(&reader, &word) && word.length < 8;
         count++) {
        const SanMeaning *meaning = look_up_san(memo, word, (first + count) % 2, &replay->letters);
        if (UNLIKELY(meaning->form > last_form)) {
            break;
        }
        commented |= (uint64_t)(reader.at != batch->ends[count]) << count;
        batch->meanings[count] = *meaning;
        batch->ends[count + 1] = reader.at = slice_end(word);
    }
    batch->count = count;
    batch->commented = commented;
}

/* Moves `*position` and `*word` on. False if the word is left to the lexer, or was played and the
 * main line has come to a draw. */
ALWAYS_INLINE bool play_quick_ply(Replay *replay, Line *line, const Batch *batch,
                                  Position **position, const SanMeaning **word, Colour us,
                                  bool is_watched)
{
    const Position *before = *position;
    Position *after = before == &line->ring[RING - 1] ? line->ring : *position + 1;
    Move move = PLAY_QUICK_WORD(after, before, us, *word);
    if (UNLIKELY(!move)) {
        return false;
    }
    *position = after;
    size_t index = (size_t)((*word)++ - batch->meanings);
    line->ply++;
    if (is_watched && replay->tree) {
        if (batch->commented >> index & 1) {
            ff_replay_keep_comments(replay,
                                    slice_between(batch->ends[index], batch->ends[index + 1]));
        }
        add_to_tree(replay, before, move, after);
    }
    if (is_watched) {
        show_ply(replay, after, move);
    }
    return LIKELY(!MAY_BE_DRAWN(replay, after)) || !watch_for_draws(replay, line);
}

/* Returns whether the whole batch was played, and more may be. */
ALWAYS_INLINE bool play_batch(Replay *replay, Line *line, const Batch *batch, bool is_watched)
{
    Position *position = position_at(line, line->ply);
    const SanMeaning *word = batch->meanings;
    const SanMeaning *end = word + batch->count;
    bool goes_on = turn8(BOARD_OF(position)) == WHITE ||
                   play_quick_ply(replay, line, batch, &position, &word, BLACK, is_watched);
    while (goes_on && word < end &&
           (goes_on = play_quick_ply(replay, line, batch, &position, &word, WHITE, is_watched)) &&
           word < end) {
        goes_on = play_quick_ply(replay, line, batch, &position, &word, BLACK, is_watched);
    }
    replay->lexer.at = batch->ends[word - batch->meanings];
    return goes_on && batch->count == BATCH_WORDS;
}

static NEVER_INLINE void play_quickly(Replay *replay, Line *line)
{
    if (!ff_prepare_san_memo(&replay->memo, (size_t)(replay->readable_end - replay->lexer.begin))) {
        (void)FAIL_NO_MEMORY(&replay->findings.error);
        return;
    }
    Batch batch;
    do {
        read_batch(replay, turn8(BOARD_OF(position_at(line, line->ply))), &batch);
    } while (batch.count && (replay->is_watched ? play_batch(replay, line, &batch, true)
                                                : play_batch(replay, line, &batch, false)));
}
