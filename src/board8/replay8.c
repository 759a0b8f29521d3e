#include "board8/replay8.h"

#include "board8/endings8.h"
#include "board8/quick_san.h"
#include "board8/resolve8.h"
#include "replay/quick_words.h"

typedef Position8 Position;
enum { PLIES_TO_FIVEFOLD = 16, RING = 2 * PLIES_TO_FIVEFOLD };
#include "replay/line.h"

static uint32_t remember(Replay *replay, Line *line)
{
    size_t reversible = position_at(line, line->ply)->halfmove_clock;
    size_t ply =
        line->ply - line->remembered + 1 > reversible ? line->ply - reversible : line->remembered;
    for (; ply <= line->ply; ply++) {
        const Position8 *position = position_at(line, ply);
        bool irreversible = ply == 0 || is_irreversible8(position, position_at(line, ply - 1));
        if (!ff_replay_remember(replay, ff_key8(position), irreversible)) {
            return 0;
        }
    }
    line->remembered = ply;
    return replay->repetitions;
}

ALWAYS_INLINE bool may_be_drawn(const Position8 *position)
{
    return position->halfmove_clock >= PLIES_TO_FIVEFOLD || !(position->pawns | position->straight);
}

/* Returns whether the next move needs a warning, or judging has stopped. */
static NEVER_INLINE bool watch_for_draws(Replay *replay, Line *line)
{
    if (replay->depth) {
        return false;
    }
    uint32_t repetitions = remember(replay, line);
    if (!replay->played_on) {
        replay->draw = ff_automatic_draw8(position_at(line, line->ply), repetitions);
    }
    return replay->draw || replay->findings.error.code;
}

static NEVER_INLINE void add_to_tree(Replay *replay, const Position8 *before, Move move,
                                     const Position8 *after)
{
    Notation notation = {{0}, 0};
    notation.length = ff_notate8(before, move, after, notation.text);
    ff_replay_add_ply(replay, move, turn8(before), &notation);
}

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

static NEVER_INLINE Move play_castling(Position8 *after, const Position8 *before, Wing wing)
{
    Move move = wing == NO_WING ? FOURFOLD_NO_MOVE : ff_legal_castling8(before, wing == KINGSIDE);
    if (move) {
        make8(after, before, move, turn8(before));
    }
    return move;
}

/* Moves `*position` and `*word` on. False if the word is left to the lexer, or was played and the
 * main line has come to a draw. */
ALWAYS_INLINE bool play_quick_ply(Replay *replay, Line *line, const Batch *batch,
                                  Position8 **position, const SanMeaning **word, Colour us,
                                  bool builds_tree)
{
    const Position8 *before = *position;
    Position8 *after = before == &line->ring[RING - 1] ? line->ring : *position + 1;
    Move move = play_quick_san(after, before, us, *word);
    if (UNLIKELY(!move) && !(move = play_castling(after, before, (Wing)(*word)->castling))) {
        return false;
    }
    *position = after;
    size_t index = (size_t)((*word)++ - batch->meanings);
    line->ply++;
    if (builds_tree && batch->commented >> index & 1) {
        ff_replay_keep_comments(replay, slice_between(batch->ends[index], batch->ends[index + 1]));
    }
    if (builds_tree) {
        add_to_tree(replay, before, move, after);
    }
    return LIKELY(!may_be_drawn(after)) || !watch_for_draws(replay, line);
}

/* Returns whether the whole batch was played, and more may be. */
ALWAYS_INLINE bool play_batch(Replay *replay, Line *line, const Batch *batch, bool builds_tree)
{
    Position8 *position = position_at(line, line->ply);
    const SanMeaning *word = batch->meanings;
    const SanMeaning *end = word + batch->count;
    bool goes_on = turn8(position) == WHITE ||
                   play_quick_ply(replay, line, batch, &position, &word, BLACK, builds_tree);
    while (goes_on && word < end &&
           (goes_on = play_quick_ply(replay, line, batch, &position, &word, WHITE, builds_tree)) &&
           word < end) {
        goes_on = play_quick_ply(replay, line, batch, &position, &word, BLACK, builds_tree);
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
        read_batch(replay, turn8(position_at(line, line->ply)), &batch);
    } while (batch.count && (replay->tree ? play_batch(replay, line, &batch, true)
                                          : play_batch(replay, line, &batch, false)));
}

/* Whether the word would also be a move with the letter before it, which was read as Scid's sign.
 */
static COLD bool fits_with_sign(const Replay *replay, const Position8 *position, Slice word)
{
    const char *sign = replay->last_nag;
    char joined[FOURFOLD_MAX_MOVE_TEXT] = {*sign};
    if (!is_upper((unsigned char)*sign) || word.length >= sizeof joined ||
        ff_skip_spaces(sign + 1, word.data) != word.data) {
        return false;
    }
    memcpy(joined + 1, word.data, word.length);
    Move move;
    fourfold_error error;
    fourfold_status status =
        ff_read_move8(position, (Slice){joined, word.length + 1}, &replay->letters, &move, &error);
    return status == FOURFOLD_OK || status == FOURFOLD_AMBIGUOUS_MOVE;
}

static void play_word(Replay *replay, Line *line, Slice word)
{
    Findings *findings = &replay->findings;
    const Position8 *before = position_at(line, line->ply);
    Position8 *after = position_at(line, line->ply + 1);
    if (replay->last_nag && fits_with_sign(replay, before, word)) {
        REJECT(findings, FOURFOLD_AMBIGUOUS_MOVE, replay->last_nag,
               "this %c may be a piece's letter or Scid's sign: join it to %s, or write a NAG",
               *replay->last_nag, ff_quote(word).text);
        return;
    }
    Move move;
    if (ff_read_move8(before, word, &replay->letters, &move, &findings->error)) {
        findings->error.offset = offset_of(findings, word.data);
        return;
    }
    if (replay->draw && !replay->depth) {
        ff_replay_play_on(replay, word);
    }
    if (move_type(move) == MOVE_NULL && !replay->depth) {
        WARN(findings, FOURFOLD_NULL_MOVE, word.data, "the main line has a null move, %s",
             ff_quote(word).text);
    }
    make8(after, before, move, turn8(before));
    line->ply++;
    if (replay->tree) {
        add_to_tree(replay, before, move, after);
    }
    if (may_be_drawn(after)) {
        watch_for_draws(replay, line);
    }
}

void ff_replay8(Replay *replay, Position8 *position)
{
    Line line;
    line.ring[0] = *position;
    line.ply = line.first = line.remembered = 0;
    if (may_be_drawn(position)) {
        watch_for_draws(replay, &line);
    }
    replay_line(replay, &line);
    *position = *position_at(&line, line.ply);
}
