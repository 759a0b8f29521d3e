/* Making moves in a search: in place with an undo record, or into the caller's memory. */
#include "api/position.h"
#include "board14/engine14.h"
#include "board8/engine8.h"

/* A move changes a position from here on. */
enum { FIRST_CHANGING_BYTE = offsetof(fourfold_position, repetitions) };
_Static_assert(sizeof(fourfold_position) - FIRST_CHANGING_BYTE <= sizeof(fourfold_undo),
               "an undo record holds all that a move changes");
_Static_assert(FIRST_CHANGING_BYTE % _Alignof(Position14) == 0,
               "the board in an undo record is aligned");

enum { CACHE_LINE = 64 };
_Static_assert(sizeof(fourfold_position) + CACHE_LINE <= sizeof(fourfold_position_memory),
               "the memory holds a position at any alignment");

static NEVER_INLINE void play_large(const Kernel *kernel, Position14 *restrict after,
                                    const Position14 *restrict before, Move move)
{
    if (UNLIKELY(move_type(move) == MOVE_NULL)) {
        make_null14(after, before);
    } else {
        kernel->make14(after, before, move);
    }
    kernel->settle14(after);
}

/* A move or the null move, without any of the actions that a tree's plies may hold. */
ALWAYS_INLINE bool is_bare(Move ply)
{
    return move_type(ply) != MOVE_ACTION_ONLY && !move_action(ply) && !(ply & MOVE_WITH_STALEMATE);
}

/* A bare move of the small board, and not the null move: its highest bits are all zeros. */
ALWAYS_INLINE bool is_usual8(Move ply)
{
    return ply && ply < new_move(0, 0, NO_KIND, MOVE_NULL);
}

static NEVER_INLINE void play_recorded(fourfold_position *position, Move ply)
{
    ff_apply_ply(position, ply);
    if (!is_small(position)) {
        position->kernel->settle14(&position->large);
    }
}

/* The small board's undo record. A processor reads back what it has just written much sooner if
 * it does so in the same pieces, so the board is copied apart from the verdict, and is played on by
 * the portable code, whose vectors are as wide as the copy's. */
typedef struct __attribute__((may_alias)) {
    VariantPosition8 board;
    char verdict[offsetof(fourfold_position, outcome) + sizeof(Outcome8) - FIRST_CHANGING_BYTE];
} SmallUndo;

ALWAYS_INLINE void make_small(fourfold_position *position, Move move, SmallUndo *undo)
{
    memcpy(&undo->board, &position->small, sizeof undo->board);
    memcpy(undo->verdict, (const char *)position + FIRST_CHANGING_BYTE, sizeof undo->verdict);
    forget_verdict(position);
    if (LIKELY(is_usual8(move))) {
        ff_play8(&position->small, &undo->board, move);
    } else {
        play_recorded(position, move);
    }
}

static NEVER_INLINE void make_otherwise(fourfold_position *position, Move move, fourfold_undo *undo)
{
    fourfold_undo spare;
    char *record = (char *)(undo ? undo : &spare);
    if (is_small(position)) {
        make_small(position, move, (void *)record);
        return;
    }
    memcpy(record, (const char *)position + FIRST_CHANGING_BYTE,
           used_bytes(position) - FIRST_CHANGING_BYTE);
    /* The record serves as the position before the move. */
    const void *before = record + (offsetof(fourfold_position, large) - FIRST_CHANGING_BYTE);
    forget_verdict(position);
    if (LIKELY(is_bare(move))) {
        play_large(position->kernel, &position->large, before, move);
    } else {
        play_recorded(position, move);
    }
}

void fourfold_position_make(fourfold_position *position, fourfold_move move, fourfold_undo *undo)
{
    /* On its own, the small board's case needs no stack frame. */
    if (undo && is_small(position)) {
        make_small(position, move, (void *)undo);
    } else {
        make_otherwise(position, move, undo);
    }
}

void fourfold_position_undo(fourfold_position *position, const fourfold_undo *undo)
{
    char *changing = (char *)position + FIRST_CHANGING_BYTE;
    if (is_small(position)) {
        const SmallUndo *small = (const void *)undo;
        memcpy(&position->small, &small->board, sizeof small->board);
        memcpy(changing, small->verdict, sizeof small->verdict);
    } else {
        memcpy(changing, undo, used_bytes(position) - FIRST_CHANGING_BYTE);
    }
}

/* The place in the memory at which the board begins a cache line. */
ALWAYS_INLINE fourfold_position *position_in(fourfold_position_memory *memory)
{
    char *latest = (char *)memory + CACHE_LINE;
    return (void *)(latest - ((uintptr_t)latest + offsetof(fourfold_position, small)) % CACHE_LINE);
}

static void copy_and_play(fourfold_position *after, const fourfold_position *before, Move ply)
{
    borrow_position(after, before);
    if (ply) {
        play_recorded(after, ply);
    }
}

static NEVER_INLINE const fourfold_position *
play_otherwise(fourfold_position *after, const fourfold_position *before, Move move)
{
    if (UNLIKELY(!move || !is_bare(move))) {
        copy_and_play(after, before, move);
    } else if (is_small(before)) {
        before->kernel->play8(&after->small, &before->small, move);
    } else {
        play_large(before->kernel, &after->large, &before->large, move);
    }
    return after;
}

const fourfold_position *fourfold_position_after(const fourfold_position *position,
                                                 fourfold_move move,
                                                 fourfold_position_memory *memory)
{
    fourfold_position *after = position_in(memory);
    memcpy(after, position, FIRST_CHANGING_BYTE);
    forget_verdict(after);
    if (!is_usual8(move)) {
        return play_otherwise(after, position, move);
    }
    position->kernel->play8(&after->small, &position->small, move);
    return after;
}

fourfold_move fourfold_position_null_move(const fourfold_position *position)
{
    if (fourfold_position_in_check(position, fourfold_position_turn(position)) ||
        fourfold_position_ending(position) || stands_in_mid_turn(position)) {
        return FOURFOLD_NO_MOVE;
    }
    return (is_small(position) ? 0 : MOVE_LARGE) | new_move(0, 0, NO_KIND, MOVE_NULL);
}
