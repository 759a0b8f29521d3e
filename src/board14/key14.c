#include "board14/key14.h"

#include "board14/attacks14.h"
#include "board14/generate14.h"

/* A right counts only if a pawn that moves before its pusher can use it. */
static bool is_en_passant_open(const Position14 *position, Seat pusher)
{
    unsigned skipped = position->skipped[pusher];
    for (Walk walk = walk_over(ff_tables14.king[skipped] & live_pieces(position));
         step_on(&walk);) {
        Cell cell = position->cells[walk.square];
        /* How many turns from now this piece can move. */
        Seat wait = (cell_seat(cell) - position->turn) % SEATS;
        if (!is_pawn_kind(cell_kind(cell)) || wait >= (pusher - position->turn) % SEATS) {
            continue;
        }
        Bits attacks;
        ff_attacks14(position, walk.square, &attacks);
        if (!contains(&attacks, skipped) || !can_be_taken_by(position, pusher, cell_seat(cell))) {
            continue;
        }
        /* Only for the seat to move is it known whether the capture will be legal. */
        Move capture = ff_pattern_move14(position, walk.square, skipped);
        if (wait > 0 || (capture && ff_is_allowed14(position, capture))) {
            return true;
        }
    }
    return false;
}

Rights14 ff_rights14(const Position14 *position)
{
    Rights14 rights = {{0}};
    memcpy(&rights.words[0], position->watched, sizeof position->watched);
    memcpy(&rights.words[2], position->lives, sizeof position->lives);
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (position->skipped[seat] != NO_SQUARE && is_en_passant_open(position, seat)) {
            rights.words[4] |= (uint64_t)(position->skipped[seat] << 8 | position->pushed[seat])
                               << 16 * seat;
        }
    }
    rights.words[5] = (uint64_t)(position->turn | position->active << 8 | position->moving << 16);
    return rights;
}

void ff_holdings14(const Position14 *position, Holdings14 *holdings)
{
    memset(holdings, 0, sizeof *holdings);
    if (!has_rule(position, RULE_RESERVES)) {
        return;
    }
    Reserves14 rest = position->reserves;
    const BankKinds *kinds = &position->rules->bank_kinds;
    for (Seat seat = 0; seat < SEATS; seat++) {
        for (unsigned place = 0; place < kinds->count; place++) {
            holdings->bank[seat][kinds->kinds[place]] = rest.bank[seat][place];
        }
    }
    memset(rest.bank, 0, sizeof rest.bank);
    rest.timed = 0;
    rest.placed = (uint8_t)placing_seats(position);
    Reserves14 nothing;
    ff_reserves_init(&nothing);
    for (size_t i = 0; i < sizeof rest; i++) {
        holdings->rest[i] = ((const uint8_t *)&rest)[i] ^ ((const uint8_t *)&nothing)[i];
    }
}

/* Words that are 0 add nothing, so that equal positions have one key under any rules. */
static NEVER_INLINE Key with_holdings(Key key, const Position14 *position, size_t first_index)
{
    Holdings14 holdings;
    ff_holdings14(position, &holdings);
    for (size_t i = 0; i < COUNT_OF(holdings.words); i += 2) {
        if (holdings.words[i] | holdings.words[i + 1]) {
            key_add(&key, first_index + i, holdings.words[i], holdings.words[i + 1]);
        }
    }
    return key;
}

Key ff_key14(const Position14 *position)
{
    Key key = {0, 0};
#pragma GCC unroll 14
    for (size_t rank = 0; rank < LARGE_WIDTH; rank++) {
        const Cell *row = position->cells + GRID_WIDTH * rank;
        key_add(&key, rank, load_word(row), load_word(row + 8));
    }
    Rights14 rights = ff_rights14(position);
#pragma GCC unroll 3
    for (size_t pair = 0; pair < COUNT_OF(rights.words) / 2; pair++) {
        key_add(&key, LARGE_WIDTH + pair, rights.words[2 * pair], rights.words[2 * pair + 1]);
    }
    return UNLIKELY(has_rule(position, RULE_RESERVES))
               ? with_holdings(key, position, LARGE_WIDTH + COUNT_OF(rights.words))
               : key;
}
