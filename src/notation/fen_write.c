/* Writing FEN. */
#include "notation/fen.h"
#include "tables/tables.h"

/* By kind, plus 8 for Black. */
static const char LETTERS[16] = " PNBRQK  pnbrqk";

#ifdef FOURFOLD_AVX2
#include <immintrin.h>

/* Each rank's letters are shuffled into the gaps between its counts of empty squares. */
static char *write_board(char *text, const Setup8 *setup)
{
    const __m128i letters = _mm_loadu_si128((const void *)LETTERS);
#pragma GCC unroll 8
    for (int west = 56; west >= 0; west -= 8) {
        __m128i kinds = _mm_loadu_si64(setup->kinds + west);
        __m128i black = _mm_loadu_si64(&ff_rank_patterns[setup->black >> west & 0xFF].spread);
        __m128i rank = _mm_shuffle_epi8(letters, kinds | black << 3);
        const RankPattern *pattern =
            &ff_rank_patterns[_mm_movemask_epi8(_mm_cmpgt_epi8(kinds, _mm_setzero_si128()))];
        _mm_storeu_si64(text, _mm_shuffle_epi8(rank, _mm_loadu_si64(pattern->files)) |
                                  _mm_loadu_si64(pattern->text));
        text += pattern->length;
        *text++ = west ? '/' : ' ';
    }
    return text;
}
#else
/* The ranks' counts of empty squares are laid out first, and the pieces put in their gaps. */
static char *write_board(char *text, const Setup8 *setup)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t offsets[8];
    uint64_t occupied = 0;
    size_t length = 0;
#pragma GCC unroll 8
    for (int rank = 7; rank >= 0; rank--) {
        uint64_t kinds = load_word(&setup->kinds[(size_t)8 * (size_t)rank]);
        /* Adding 0x7F sets the top bit of each byte that is not 0; the product gathers them. */
        uint64_t files = ((kinds + 0x7F * ones) >> 7 & ones) * 0x0102040810204080U >> 56;
        const RankPattern *pattern = &ff_rank_patterns[files];
        occupied = occupied << 8 | files;
        memcpy(&offsets[rank], pattern->offsets, sizeof *offsets);
        offsets[rank] += length * ones;
        memcpy(text + length, pattern->text, sizeof pattern->text);
        length += (size_t)pattern->length;
        text[length++] = rank ? '/' : ' ';
    }
    for (; occupied; occupied &= occupied - 1) {
        size_t square = lowest_bit(occupied);
        text[((const uint8_t *)offsets)[square]] =
            LETTERS[(setup->black >> square & 1) * 8 + setup->kinds[square]];
    }
    return text + length;
}
#endif

/* Writes the board that is at `at` again, with `~` after each promoted piece, and the pockets. */
static NEVER_INLINE char *add_pockets(char *at, const char *end, const Setup8 *setup)
{
    char plain[8 * 9];
    memcpy(plain, at, (size_t)(end - at));
    unsigned place = 0; /* squares in the order of the text, from a8 */
    for (const char *from = plain; *from != ' '; from++) {
        *at++ = *from;
        if (is_digit((unsigned char)*from)) {
            place += (unsigned)(*from - '0');
        } else if (*from != '/' && setup->reserves.promoted >> (place++ ^ 56) & 1) {
            *at++ = '~';
        }
    }
    *at++ = '[';
    for (unsigned colour = 0; colour < 2; colour++) {
        for (Kind kind = QUEEN; kind >= PAWN; kind--) {
            memset(at, LETTERS[8 * colour + kind], setup->reserves.pockets[colour][kind]);
            at += setup->reserves.pockets[colour][kind];
        }
    }
    *at++ = ']';
    *at++ = ' ';
    return at;
}

/* X-FEN names the file only where K or Q would mean another rook. */
static char right_letter(const Setup8 *setup, unsigned colour, bool kingside, bool shredder)
{
    const fourfold_fields *fields = &setup->fields;
    int file = (kingside ? fields->kingside_rook_file : fields->queenside_rook_file)[colour];
    int letter = kingside ? 'K' : 'Q';
    if (file >= 0 || shredder) {
        int outermost = ff_find_at_home(setup, ROOK, colour, kingside ? 7 : 0, kingside ? -1 : 1);
        file = file < 0 ? outermost : file;
        /* A file is read by its side of the king, so one on the wrong side would change wings. */
        int king = ff_find_at_home(setup, KING, colour, 0, 1);
        if (file >= 0 && (shredder || file != outermost) && (file > king) == kingside) {
            letter = 'A' + file;
        }
    }
    return (char)(letter + (colour ? 'a' - 'A' : 0));
}

static char *write_fen(char *at, const Setup8 *setup, bool shredder)
{
    const fourfold_fields *fields = &setup->fields;
    char *board = at;
    at = write_board(board, setup);
    if (UNLIKELY(setup->has_pockets)) {
        at = add_pockets(board, at, setup);
    }
    *at++ = fields->turn == FOURFOLD_WHITE ? 'w' : 'b';
    *at++ = ' ';
    for (unsigned colour = 0; colour < 2; colour++) {
        if (fields->kingside[colour]) {
            *at++ = right_letter(setup, colour, true, shredder);
        }
        if (fields->queenside[colour]) {
            *at++ = right_letter(setup, colour, false, shredder);
        }
    }
    if (at[-1] == ' ') {
        *at++ = '-';
    }
    *at++ = ' ';
    *at++ = (char)(fields->en_passant_file < 0 ? '-' : 'a' + fields->en_passant_file);
    *at = fields->turn == FOURFOLD_WHITE ? '6' : '3';
    at += fields->en_passant_file >= 0;
    *at++ = ' ';
    for (unsigned colour = 0; UNLIKELY(setup->counts_checks) && colour < 2; colour++) {
        *at++ = (char)('0' + CHECKS_TO_WIN - setup->reserves.checks_given[colour]);
        *at++ = colour ? ' ' : '+';
    }
    at = write_decimal(at, fields->halfmove_clock);
    *at++ = ' ';
    return write_decimal(at, fields->fullmove_number);
}

void ff_write_fen(Writer *writer, const Setup8 *setup, bool shredder)
{
    /* In place where it fits: copying bytes that were just stored one by one stalls. */
    if (writer->length + LONGEST_FEN <= writer->capacity) {
        char *end = write_fen(writer->out + writer->length, setup, shredder);
        writer->length = (size_t)(end - writer->out);
        return;
    }
    char text[LONGEST_FEN];
    put_slice(writer, slice_between(text, write_fen(text, setup, shredder)));
}
