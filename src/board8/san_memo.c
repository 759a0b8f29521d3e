#include "board8/san_memo.h"

#include "board8/resolve8.h"
#include "tables/tables.h"

#include <stdlib.h>

#define SET_NUMBER(name) (offsetof(Position8, name) / sizeof(Bitboard))

bool ff_prepare_san_memo(SanMemo *memo, size_t text_bytes)
{
    enum { LONG_TEXT_BYTES = 16 << 10 };
    size_t count = text_bytes < LONG_TEXT_BYTES ? SHORT_SAN_MEMO_ENTRIES : SAN_MEMO_ENTRIES;
    if (memo->mask + 2 >= count) {
        return true;
    }
    SanMeaning *entries = calloc(count, sizeof *entries);
    if (!entries) {
        return false;
    }
    free(memo->entries);
    *memo = (SanMemo){entries, count - 2};
    return true;
}

void ff_learn_san(SanMeaning *meaning, Slice word, Colour us, const PieceLetters *letters)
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
    bool pushes = kind == PAWN && !takes;
    *meaning = (SanMeaning){
        .origins =
            ff_tables8.origins[us][takes ? PAWN_CAPTURE : kind][text.to] & named_origins(&text),

        .first_set = SETS[kind][0],
        .second_set = SETS[kind][1],
        .inverts_second = (int8_t) - (kind == BISHOP || kind == ROOK),
        .bars_enemy = (int8_t)-pushes,
        .bars_empty = (int8_t)-takes,
        .to = (uint8_t)text.to,
        .kind = (uint8_t)kind,
        .double_step_from =
            (uint8_t)(pushes ? (text.to + (us == WHITE ? 48 : 16)) % 64 : NO_EN_PASSANT),
        .castling = NO_WING,
    };
    /* Bare coordinates may be any piece's. */
    meaning->form = (uint8_t)(meaning->origins ? form : SAN_FOR_LEXER);
}
