/* What SAN words mean on an empty board. A file uses a few thousand different words over and
 * over, so each is parsed once and then looked up by its bytes. */
#pragma once

#include "board8/position8.h"
#include "replay/replay.h"

/* In rising order of what the quick loop must be able to pass over. */
typedef enum { SAN_PLAIN, SAN_WITH_GLYPH, SAN_FOR_LEXER } SanForm;

typedef struct SanMeaning {
    uint64_t word;    /* its bytes; 0 in an unused entry */
    Bitboard origins; /* where its piece may stand; nothing for castling or a drop */
    /* The piece's squares are those of the first set and of the second, inverted by -1. */
    uint8_t first_set, second_set;
    int8_t inverts_second;
    int8_t bars_enemy, bars_empty; /* -1 if the target may not be so */
    uint8_t to, kind;
    uint8_t double_step_from; /* or NO_EN_PASSANT */
    uint8_t castling;         /* Wing */
    uint8_t form;             /* SanForm */
    bool is_drop;
} SanMeaning;

enum { SAN_MEMO_ENTRIES = 8192, SHORT_SAN_MEMO_ENTRIES = 64 };

/* Makes room for a text of this size, if it has too little. False without memory. */
bool ff_prepare_san_memo(SanMemo *memo, size_t text_bytes);
void ff_learn_san(SanMeaning *meaning, Slice word, Colour us, const PieceLetters *letters);

/* The word has fewer than eight bytes, and eight can be read from its start. */
ALWAYS_INLINE const SanMeaning *look_up_san(SanMemo memo, Slice word, Colour us,
                                            const PieceLetters *letters)
{
    /* A bit above the word marks its length. */
    uint64_t mark = (uint64_t)1 << 8 * word.length;
    uint64_t bytes = (load_word(word.data) & (mark - 1)) | mark;
    SanMeaning *meaning = &memo.entries[(bytes * 0x9E3779B97F4A7C15U >> 51 & memo.mask) + us];
    if (LIKELY(meaning->word == bytes)) {
        return meaning;
    }
    /* A word that has been pushed out waits in the colour's neighbouring entry. */
    SanMeaning *spare = &memo.entries[(size_t)(meaning - memo.entries) ^ 2];
    if (spare->word == bytes) {
        return spare;
    }
    if (meaning->word) {
        *spare = *meaning;
    }
    ff_learn_san(meaning, word, us, letters);
    meaning->word = bytes;
    return meaning;
}
