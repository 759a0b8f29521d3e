#include "board8/perft8.h"

#include "board8/shelter8.h"

ALWAYS_INLINE size_t count_after(const Position8 *position, Move move, Colour us)
{
    alignas(64) Position8 after;
    make8(&after, position, move, us);
    return ff_count_moves8(&after);
}

/* The last two plies, where nearly all the time goes. The replier's own side is the same after
 * every plain move that takes nothing, and its king's part of that after most captures too. */
ALWAYS_INLINE uint64_t count_replies(const Position8 *position, const Move *moves, size_t count,
                                     Colour us)
{
    OwnSide8 own_side;
    survey_own_side(&own_side, position, !us);
    Shelter8 shelter = survey_shelter(position, &own_side, !us);
    OwnSide8 after_capture = own_side;
    /* A capture here may change the king's moves. */
    Bitboard court = ff_tables8.king[own_side.king] | position->castling;
    /* Where a double step might be taken en passant. */
    Bitboard passed = shift8(pawn_attacks8(own_side.movers.pawns, !us), forward8(us));
    uint64_t total = 0;
    for (const Move *next = moves; next < moves + count; next++) {
        Move move = *next;
        Bitboard target = bit(move_to(move));
        if (UNLIKELY(move_type(move) != MOVE_NORMAL) &&
            (move_type(move) != MOVE_DOUBLE_STEP || target & passed)) {
            total += count_after(position, move, us);
            continue;
        }
        const OwnSide8 *side = &own_side;
        bool is_sheltered = is_sheltered_after(&shelter, move);
        if (UNLIKELY(target & own_side.own)) {
            if (target & court) {
                total += count_after(position, move, us);
                continue;
            }
            survey_army(&after_capture, position, own_side.own ^ target);
            side = &after_capture;
            is_sheltered &= !(target & shelter.walls);
        }
        if (LIKELY(is_sheltered)) {
            Bitboard enemy = position->colour[us] ^ bit(move_from(move)) ^ target;
            total += count_sheltered8(position, side, &shelter, enemy, !us);
        } else {
            alignas(64) Position8 after;
            make8(&after, position, move, us);
            total += generate_from8(&after, side, !us, true, NULL);
        }
    }
    return total;
}

static NEVER_INLINE uint64_t count_replies_to_white(const Position8 *position, const Move *moves,
                                                    size_t count)
{
    return count_replies(position, moves, count, WHITE);
}

static NEVER_INLINE uint64_t count_replies_to_black(const Position8 *position, const Move *moves,
                                                    size_t count)
{
    return count_replies(position, moves, count, BLACK);
}

static uint64_t make_each(const Position8 *position, const Move *moves, size_t count)
{
    Colour us = turn8(position);
    for (size_t i = 0; i < count; i++) {
        Position8 after;
        make8(&after, position, moves[i], us);
        keep_in_memory(&after);
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is at most FOURFOLD_MAX_PERFT_DEPTH
static uint64_t perft(const Position8 *position, unsigned depth, const PerftJob *job)
{
    if (depth == 1 && !job->no_bulk) {
        return ff_count_moves8(position);
    }
    uint64_t total = 0;
    PerftSlot slot = {0};
    if (job->table && depth > 1) {
        slot = perft_slot(job, ff_key8(position), depth);
        if (perft_recall(slot, &total)) {
            return total;
        }
        total = 0;
    }

    Move moves[MAX_MOVES8];
    size_t count = ff_legal_moves8(position, moves);
    if (depth == 1) {
        return make_each(position, moves, count);
    }
    if (depth == 2 && !job->no_bulk) {
        total = (turn8(position) == WHITE ? count_replies_to_white
                                          : count_replies_to_black)(position, moves, count);
    } else {
        for (size_t i = 0; i < count; i++) {
            Position8 after;
            make8(&after, position, moves[i], turn8(position));
            total = add_paths(total, perft(&after, depth - 1, job));
        }
    }
    if (slot.entry) {
        perft_store(slot, total);
    }
    return total;
}

uint64_t ff_perft8(const VariantPosition8 *position, unsigned depth, const PerftJob *job)
{
    return position->rules ? position->rules->perft(position, depth, job)
                           : perft(&position->board, depth, job);
}
