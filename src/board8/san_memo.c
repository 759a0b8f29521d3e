#include "board8/san_memo.h"

#include "board8/resolve8.h"
#include "tables/tables.h"

#include <stdlib.h>

#define SET_NUMBER(name) (offsetof(Position8, name) / sizeof(Bitboard))

bool ff_prepare_san_memo(SanMemo *memo, size_t text_bytes, size_t words)
{
    enum { LONG_TEXT_BYTES = 16 << 10, SLOTS = 16384, FEW_SLOTS = 1024, SLOTS_PER_MEANING = 2 };
    size_t slots = text_bytes < LONG_TEXT_BYTES ? FEW_SLOTS : SLOTS;
    if (memo->mask + 1 < slots) {
        SanMeaning *meanings =
            malloc(slots / SLOTS_PER_MEANING * sizeof *meanings + slots * sizeof *memo->slots);
        if (!meanings) {
            return false;
        }
        free(memo->meanings);
        *memo =
            (SanMemo){meanings, (uint16_t *)(meanings + slots / SLOTS_PER_MEANING), slots - 1, 0};
    }
    if (!memo->count || memo->count + words > (memo->mask + 1) / SLOTS_PER_MEANING) {
        /* Unused slots name the first meaning, which is that of no word. */
        memset(memo->slots, 0, (memo->mask + 1) * sizeof *memo->slots);
        memo->meanings[0] = (SanMeaning){0};
        memo->count = 1;
    }
    return true;
}

static bool is_clean(Slice word, const MoveText8 *text, Kind kind, bool captures)
{
    bool needs_file = kind == PAWN && captures;
    MoveText8 clean = {.piece = kind,
                       .from_file = needs_file ? text->from_file : NOT_GIVEN,
                       .from_rank = NOT_GIVEN,
                       .to = text->to,
                       .castling = NO_WING,
                       .captures = captures};
    char written[FOURFOLD_MAX_MOVE_TEXT];
    return needs_file == (clean.from_file != NOT_GIVEN) &&
           slice_equal(word, (Slice){written, write_san(written, &clean)});
}

static void find_meaning(SanMeaning *meaning, Slice word, const PieceLetters *letters)
{
    static const uint8_t SETS[][2] = {
        [PAWN] = {SET_NUMBER(pawns), SET_NUMBER(pawns)},
        [KNIGHT] = {SET_NUMBER(knights), SET_NUMBER(knights)},
        [BISHOP] = {SET_NUMBER(diagonal), SET_NUMBER(straight)},
        [ROOK] = {SET_NUMBER(straight), SET_NUMBER(diagonal)},
        [QUEEN] = {SET_NUMBER(diagonal), SET_NUMBER(straight)},
        [KING] = {SET_NUMBER(kings), SET_NUMBER(kings)},
    };
    SanForm form = SAN_PLAIN;
    for (; word.length > 2 && (slice_end(word)[-1] == '!' || slice_end(word)[-1] == '?');
         word.length--) {
        form = SAN_WITH_GLYPH;
    }
    *meaning = (SanMeaning){.form = SAN_FOR_LEXER};
    MoveText8 text;
    if (ff_parse_san(word, letters, &text, NULL) || text.is_null || text.promotion) {
        return;
    }
    if (text.castling != NO_WING || text.is_drop) {
        *meaning = (SanMeaning){.to = (uint8_t)text.to,
                                .kind = (uint8_t)text.piece,
                                .castling = (uint8_t)text.castling,
                                .form = (uint8_t)form,
                                .is_drop = text.is_drop};
        return;
    }
    Kind kind = text.piece ? text.piece : PAWN;
    bool names_file = text.from_file != NOT_GIVEN;
    bool takes =
        kind == PAWN && (names_file ? text.from_file != (int)(text.to % 8) : text.captures);
    bool captures = kind == PAWN ? takes : text.captures;
    Kind mover = takes ? PAWN_CAPTURE : kind;
    *meaning = (SanMeaning){
        .origins = {ff_tables8.origins[WHITE][mover][text.to] & named_origins(&text),
                    ff_tables8.origins[BLACK][mover][text.to] & named_origins(&text)},
        .first_set = SETS[kind][0],
        .second_set = SETS[kind][1],
        .inverts_second = (int8_t) - (kind == BISHOP || kind == ROOK),
        .captures = (int8_t)-captures,
        .is_reversible = (int8_t) - (kind != PAWN && !captures),
        .to = (uint8_t)text.to,
        .kind = (uint8_t)kind,
        .castling = NO_WING,
        .is_clean = is_clean(word, &text, kind, captures),
    };
    /* Bare coordinates may be any piece's. */
    meaning->form =
        (uint8_t)(meaning->origins[WHITE] | meaning->origins[BLACK] ? form : SAN_FOR_LEXER);
}

const SanMeaning *ff_learn_san(SanMemo *memo, size_t slot, uint64_t word,
                               const PieceLetters *letters)
{
    /* The search is cut short, so that no choice of words can make it slow. */
    enum { MOST_PROBES = 8 };
    for (int probes = 0; probes < MOST_PROBES && memo->slots[slot] &&
                         memo->meanings[memo->slots[slot]].word != word;
         probes++) {
        slot = (slot + 1) & memo->mask;
    }
    SanMeaning *meaning = &memo->meanings[memo->slots[slot]];
    if (meaning->word != word) {
        char text[sizeof word];
        store_word(text, word);
        memo->slots[slot] = (uint16_t)memo->count;
        meaning = &memo->meanings[memo->count++];
        find_meaning(meaning, (Slice){text, highest_bit(word) / 8}, letters);
        meaning->word = word;
    }
    return meaning;
}
