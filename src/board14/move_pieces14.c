/* What a move does to the board and to the rights that hang on squares. */
#include "board14/castling14.h"
#include "board14/elimination14.h"
#include "board14/make14.h"
#include "board14/variants/variants.h"

void ff_place14(Position14 *position, unsigned square, Cell cell)
{
    position->cells[square] = cell;
    position->blocked |= only(square);
    if (cell & CELL_DEAD) {
        position->dead |= only(square);
        position->ownerless &= ~only(square);
        return;
    }
    position->army[cell_seat(cell)] |= only(square);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (has_trait(cell_kind(cell), trait)) {
            position->traits[trait] |= only(square);
        }
    }
}

ALWAYS_INLINE void copy_sets_without(Position14 *after, const Position14 *before, Bits cleared)
{
#pragma GCC unroll 4
    for (Seat seat = 0; seat < SEATS; seat++) {
        after->army[seat] = before->army[seat] & ~cleared;
    }
#pragma GCC unroll 6
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        after->traits[trait] = before->traits[trait] & ~cleared;
    }
    after->blocked = before->blocked & ~cleared;
    after->dead = before->dead & ~cleared;
}

void ff_lift14(Position14 *position, unsigned square)
{
    position->cells[square] = 0;
    copy_sets_without(position, position, only(square));
}

/* Copies the position with `cell` moved from one square to the other. */
ALWAYS_INLINE void copy_with_move(Position14 *restrict after, const Position14 *restrict before,
                                  unsigned from, unsigned to, Cell cell)
{
    Bits cleared = only(from) | only(to);
    copy_sets_without(after, before, cleared);
    after->blocked |= only(to);
    after->army[cell_seat(cell)] = before->army[cell_seat(cell)] ^ cleared;
    /* Two traits are set without a branch, be they the same one. */
    unsigned traits = ff_kinds[cell_kind(cell)].traits;
    after->traits[lowest_bit(traits)] = (before->traits[lowest_bit(traits)] & ~cleared) | only(to);
    after->traits[highest_bit(traits)] =
        (before->traits[highest_bit(traits)] & ~cleared) | only(to);
    if (UNLIKELY(count_bits(traits) > 2)) {
        after->traits[lowest_bit(traits & (traits - 1))] |= only(to);
    }
    after->ownerless = before->ownerless;
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof after->cells; i += sizeof(Bits)) {
        *(Bits *)(after->cells + i) = *(const Bits *)(before->cells + i);
    }
    size_t rest = offsetof(Position14, rules);
    memcpy((char *)after + rest, (const char *)before + rest, sizeof *after - rest);
    after->cells[from] = 0;
    after->cells[to] = cell;
}

/* Books the capture of what stood on the square. */
static void take(Position14 *after, const Position14 *before, Seat taker, unsigned square,
                 Taken *taken)
{
    Cell victim = before->cells[square];
    Seat owner = cell_seat(victim);
    after->reversible_plies = 0;
    if (victim & CELL_DEAD) {
        return;
    }
    after->halfmove_clock = 0;
    taken->seats |= seat_bit(owner);
    if (before->pushed[owner] == square) {
        after->pushed[owner] = after->skipped[owner] = NO_SQUARE;
    }
    if (before->royal[owner] == square) {
        taken->royal_of = owner;
        ff_kill_army(after, owner);
    } else {
        taken->points += ff_kinds[cell_kind(victim)].points * opposite_factor(before, taker, owner);
    }
}

static void take_en_passant(Position14 *after, const Position14 *before, Seat taker,
                            unsigned skipped, Taken *taken)
{
    for (Seat pusher = 0; pusher < SEATS; pusher++) {
        if (before->skipped[pusher] == skipped && can_be_taken_by(before, pusher, taker)) {
            ff_lift14(after, before->pushed[pusher]);
            take(after, before, taker, before->pushed[pusher], taken);
        }
    }
}

static void castle(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    unsigned king = move_from(move);
    Seat seat = cell_seat(before->cells[king]);
    unsigned rook = before->castling_rook[seat][castling_direction(move)];
    int step = castling_step(seat, castling_direction(move));
    *after = *before;
    ff_lift14(after, king);
    ff_lift14(after, rook);
    ff_place14(after, step_from(king, 2 * step), before->cells[king]);
    ff_place14(after, step_from(king, step), before->cells[rook]);
    ff_forfeit_castling(after, king);
    after->royal[seat] = (uint8_t)step_from(king, 2 * step);
    after->pushed[seat] = after->skipped[seat] = NO_SQUARE;
    after->halfmove_clock += is_active(before, seat);
}

ALWAYS_INLINE bool is_watched(const Position14 *position, unsigned from, unsigned to)
{
    typedef uint8_t Squares __attribute__((vector_size(sizeof position->watched)));
    Squares watched;
    memcpy(&watched, position->watched, sizeof watched);
    Squares hits = (Squares)((watched == (uint8_t)from) | (watched == (uint8_t)to));
    return load_word(&hits) | load_word((const char *)&hits + 8);
}

Taken ff_move_pieces14(Position14 *restrict after, const Position14 *restrict before, Move move)
{
    Taken taken = {0, NO_SEAT, 0};
    if (UNLIKELY(is_castling(move))) {
        castle(after, before, move);
        return taken;
    }
    unsigned from = move_from(move);
    unsigned to = move_to(move);
    Cell mover = before->cells[from];
    Seat seat = cell_seat(mover);
    Kind promotion = move_kind(move);
    copy_with_move(after, before, from, to, promotion ? new_cell(promotion, seat) : mover);

    uint32_t kept = (uint32_t)is_pawn_kind(cell_kind(mover)) - 1;
    after->halfmove_clock = (before->halfmove_clock + is_active(before, seat)) & kept;
    after->reversible_plies = (before->reversible_plies + 1) & kept;
    bool gives_right = move_type(move) == MOVE_DOUBLE_STEP && !promotion &&
                       before->rules->settings.movement.en_passant;
    after->skipped[seat] = (uint8_t)(gives_right ? (from + to) / 2 : NO_SQUARE);
    after->pushed[seat] = (uint8_t)(gives_right ? to : NO_SQUARE);

    if (UNLIKELY(is_watched(before, from, to))) {
        if (load_word(before->castling_rook) != UINT64_MAX) {
            ff_forfeit_castling(after, from);
            ff_forfeit_castling(after, to);
        }
        if (before->royal[seat] == from) {
            after->royal[seat] = (uint8_t)to;
        }
    }
    if (UNLIKELY(move_type(move) == MOVE_EN_PASSANT)) {
        take_en_passant(after, before, seat, to, &taken);
    }
    if (before->cells[to]) {
        take(after, before, seat, to, &taken);
    }
    return taken;
}
