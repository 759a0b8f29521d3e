/* The key that users store, and that therefore never changes.
 *
 * It is the sum of a hash of each fact that the rule of repetition compares. A fact is spelled in
 * public terms, such as letters and fourfold_squares, and what a position lacks adds nothing. So
 * new state gets a new Fact at the end of the list, and the keys of all other positions stay. */
#include "api/position.h"
#include "board14/key14.h"
#include "board14/reserves14.h"

typedef enum {
    FACT_PIECE = 1,
    FACT_DEAD_PIECE,
    FACT_WALL,
    FACT_TURN,
    FACT_CASTLING, /* a piece that keeps a right */
    FACT_EN_PASSANT,
    FACT_POCKET,
    FACT_PROMOTED,
    FACT_CHECKS_GIVEN,
    FACT_ROYAL,
    FACT_LIVES,
    FACT_SEATS,
    FACT_GATE,
    FACT_DUCK,
    FACT_PLACING, /* with the points left */
    FACT_CASTS,
    FACT_FIELD,
    FACT_STAGE
} Fact;

static uint64_t fact(Fact what, unsigned player, unsigned place, uint32_t value)
{
    return mix((uint64_t)what << 56 | (uint64_t)player << 48 | (uint64_t)place << 32 | value);
}

static uint64_t fact_if(bool holds, Fact what, unsigned player, unsigned place, uint32_t value)
{
    return holds ? fact(what, player, place, value) : 0;
}

/* `counts` is indexed by kind, below `end`. */
static uint64_t pocket_facts(unsigned player, const uint8_t *counts, Kind end)
{
    uint64_t key = 0;
    for (Kind kind = PAWN; kind < end; kind++) {
        key += fact_if(counts[kind], FACT_POCKET, player, counts[kind], ff_kinds[kind].letter);
    }
    return key;
}

static uint64_t small_facts(Bitboard squares, Fact what, unsigned player, uint32_t value)
{
    uint64_t key = 0;
    for (; squares; squares &= squares - 1) {
        key += fact(what, player, to_grid(lowest_bit(squares)), value);
    }
    return key;
}

static uint64_t small_key(const VariantPosition8 *position)
{
    const Position8 *board = &position->board;
    const Reserves8 *reserves = &position->reserves;
    unsigned en_passant = ff_variant_en_passant8(position);
    uint64_t key =
        fact(FACT_TURN, turn8(board), 0, FOURFOLD_BOARD_8) +
        fact_if(en_passant != NO_EN_PASSANT, FACT_EN_PASSANT, 0, to_grid(en_passant), 0) +
        small_facts(reserves->promoted, FACT_PROMOTED, 0, 0);
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        Bitboard own = board->colour[colour];
        for (Kind kind = PAWN; kind <= KING; kind++) {
            key += small_facts(own & pieces_of_kind(board, kind), FACT_PIECE, colour,
                               ff_kinds[kind].letter);
        }
        unsigned checks = reserves->checks_given[colour];
        key += small_facts(own & board->castling, FACT_CASTLING, colour, 0) +
               pocket_facts(colour, reserves->pockets[colour], KING) +
               fact_if(checks, FACT_CHECKS_GIVEN, colour, 0, checks);
    }
    return key;
}

static uint64_t square_facts(const Position14 *board, unsigned square)
{
    Cell cell = board->cells[square];
    Fact blocker = any_cell_kind(cell) == DUCK_KIND ? FACT_DUCK : FACT_WALL;
    uint64_t key = cell_kind(cell)
                       ? fact(cell & CELL_DEAD ? FACT_DEAD_PIECE : FACT_PIECE, cell_seat(cell),
                              square, ff_kinds[cell_kind(cell)].letter)
                       : fact_if(contains(&board->blocked, square), blocker, 0, square, 0);
    if (has_rule(board, RULE_GATES)) {
        int owner = ff_gate_owner(&board->reserves, square);
        key += fact_if(owner != FOURFOLD_NOBODY, FACT_GATE, (unsigned)owner, square, 0);
    } else if (has_rule(board, RULE_DROPS)) {
        Kind pawn = ff_promoted_from(&board->reserves, square);
        key += fact_if(pawn, FACT_PROMOTED, 0, square, ff_kinds[pawn].letter);
    }
    return key;
}

static uint64_t reserve_facts(const Position14 *board, Seat seat)
{
    const Reserves14 *reserves = &board->reserves;
    Holdings14 holdings;
    ff_holdings14(board, &holdings);
    uint64_t key =
        pocket_facts(seat, holdings.bank[seat], KIND_COUNT) +
        fact_if(has_seat(placing_seats(board), seat), FACT_PLACING, seat, 0,
                reserves->budget[seat]) +
        fact_if(seat == board->turn && reserves->stage, FACT_STAGE, seat, 0, reserves->stage);
    for (Spell spell = FREEZE; spell < SPELL_COUNT; spell++) {
        Casts casts = reserves->spells[seat][spell];
        key += fact_if(casts.left, FACT_CASTS, seat, spell << 8 | casts.lock, casts.left);
    }
    for (unsigned life = 1; life <= LONGEST_FIELD; life++) {
        unsigned centre = reserves->fields[seat][life - 1];
        key += fact_if(centre != NO_SQUARE, FACT_FIELD, seat,
                       field_spell(reserves, seat, life) << 8 | centre, life);
    }
    return key;
}

static uint64_t seat_facts(const Position14 *board, Seat seat)
{
    Rights14 rights = ff_rights14(board);
    const uint8_t castlers[] = {board->castling_king[seat], board->castling_rook[seat][DOWNWARD],
                                board->castling_rook[seat][UPWARD]};
    uint64_t key =
        fact_if(board->royal[seat] != NO_SQUARE, FACT_ROYAL, seat, board->royal[seat], 0) +
        fact_if(has_rule(board, RULE_LIVES), FACT_LIVES, seat, 0, (uint32_t)board->lives[seat]) +
        fact_if(has_en_passant(&rights, seat), FACT_EN_PASSANT, seat, board->skipped[seat],
                board->pushed[seat]);
    for (size_t i = 0; i < COUNT_OF(castlers); i++) {
        key += fact_if(castlers[i] != NO_SQUARE, FACT_CASTLING, seat, castlers[i], 0);
    }
    if (has_rule(board, RULE_RESERVES)) {
        key += reserve_facts(board, seat);
    }
    return key;
}

static uint64_t large_key(const Position14 *board)
{
    uint64_t key = fact(FACT_TURN, board->turn, 0, FOURFOLD_BOARD_14) +
                   fact(FACT_SEATS, 0, board->active, board->moving);
    for (unsigned square = 0; square < GRID_CELLS; square++) {
        key += is_on_board(square, LARGE_WIDTH) ? square_facts(board, square) : 0;
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        key += seat_facts(board, seat);
    }
    return key;
}

uint64_t fourfold_position_key(const fourfold_position *position)
{
    return is_small(position) ? small_key(&position->small) : large_key(&position->large);
}
