/* What SAN words mean on an empty board. A file uses a few thousand different words over and
 * over, so each is parsed once and then looked up by its bytes. */
#pragma once

#include "board8/position8.h"
#include "replay/replay.h"

/* In rising order of what the quick loop must be able to pass over. */
typedef enum { SAN_PLAIN, SAN_WITH_GLYPH, SAN_FOR_LEXER } SanForm;

typedef struct SanMeaning {
    uint64_t word; /* its bytes, with a bit above them */
    /* By colour, where its piece may stand; nothing for castling or a drop. */
    Bitboard origins[2];
    /* The piece's squares are those of the first set and of the second, inverted by -1. */
    uint8_t first_set, second_set;
    int8_t inverts_second;
    int8_t captures, is_reversible; /* -1 if so, by what the word says */
    uint8_t to, kind;
    uint8_t form : 2;     /* SanForm */
    uint8_t castling : 2; /* Wing */
    uint8_t is_drop : 1;
    uint8_t is_clean : 1; /* it is what we write for such a move, with no rival and no check */
} SanMeaning;

/* Makes room for a text of this size, and for this many new words; they are at most 256. Meanings
 * hold until the next call. False without memory. */
bool ff_prepare_san_memo(SanMemo *memo, size_t text_bytes, size_t words);
/* For a word that is not in its own slot. */
const SanMeaning *ff_learn_san(SanMemo *memo, size_t slot, uint64_t word,
                               const PieceLetters *letters);

ALWAYS_INLINE size_t san_length(const SanMeaning *meaning)
{
    return highest_bit(meaning->word) / 8;
}

/* Eight bytes can be read from `at`. NULL unless a space or a line break ends the word in them. */
ALWAYS_INLINE const SanMeaning *look_up_san(SanMemo *memo, const char *at,
                                            const PieceLetters *letters)
{
    const uint64_t spaces = (uint64_t)1 << ' ' | 1 << '\n' | 1 << '\r';
    uint64_t bytes = load_word(at);
    uint64_t ends = has_byte_below(bytes, ' ' + 1) & ~bytes;
    if (UNLIKELY(!ends)) {
        return NULL;
    }
    unsigned bits = lowest_bit(ends) - 7;
    if (UNLIKELY(!(spaces >> (bytes >> bits) % 64 & 1))) {
        return NULL;
    }
    uint64_t mark = (uint64_t)1 << bits;
    uint64_t word = (bytes & (mark - 1)) | mark;
    size_t slot = word * 0x9E3779B97F4A7C15U >> 50 & memo->mask;
    const SanMeaning *meaning = &memo->meanings[memo->slots[slot]];
    return LIKELY(meaning->word == word) ? meaning : ff_learn_san(memo, slot, word, letters);
}
