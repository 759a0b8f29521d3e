/* One handle for both boards. */
#pragma once

#include "board14/reserves14.h"
#include "board14/setup14.h"
#include "board14/turns14.h"
#include "cpu/kernel.h"

/* What a game on the large board began with. It never changes, so positions share it. */
typedef struct {
    atomic_size_t users;
    Rules14 rules;
    Setup14 start;
    char tokens[]; /* the rules as `RuleVariants` gives them */
} Origin;

struct fourfold_position {
    const Kernel *kernel;
    Origin *origin; /* NULL on the small board */
    PieceLetters letters;
    /* A move changes only what follows. A game or a record sets these two, and a move clears them.
     */
    _Alignas(uint64_t) uint32_t repetitions;
    uint32_t max_repetitions;
    Outcome8 outcome; /* the small board's; the large one holds its own */
    union {
        VariantPosition8 small;
        Position14 large;
    };
};

static inline bool is_small(const fourfold_position *position)
{
    return position->origin == NULL;
}

static inline fourfold_board board_of(const fourfold_position *position)
{
    return is_small(position) ? FOURFOLD_BOARD_8 : FOURFOLD_BOARD_14;
}

static inline fourfold_variant variant_of(const fourfold_position *position)
{
    return is_small(position) ? position->small.variant : position->large.rules->variant;
}

static inline unsigned turn_of(const fourfold_position *position)
{
    return is_small(position) ? turn8(&position->small.board) : position->large.turn;
}

static inline bool stands_in_mid_turn(const fourfold_position *position)
{
    return !is_small(position) && is_mid_turn(&position->large);
}

/* Without a search for moves, so a mate on the small board shows only once it has been judged. */
static inline fourfold_ending known_ending(const fourfold_position *position)
{
    return is_small(position) ? position->outcome.ending : position->large.ending;
}

/* How many bytes of the union its board uses. */
static inline size_t board_bytes(const fourfold_position *position)
{
    return is_small(position) ? sizeof(VariantPosition8) : position14_bytes(&position->large);
}

static inline size_t used_bytes(const fourfold_position *position)
{
    return offsetof(fourfold_position, small) + board_bytes(position);
}

static inline void forget_verdict(fourfold_position *position)
{
    position->repetitions = position->max_repetitions = 0;
    position->outcome = (Outcome8){FOURFOLD_CONTINUE, 0};
}

/* A copy that holds only as long as some other position keeps its origin. */
static inline void borrow_position(fourfold_position *to, const fourfold_position *from)
{
    if (is_small(from)) {
        memcpy(to, from, offsetof(fourfold_position, small) + sizeof(VariantPosition8));
    } else {
        memcpy(to, from, used_bytes(from));
    }
}

/* With one user, and rules that are yet to be filled in. NULL without memory. */
Origin *ff_new_origin(const Setup14 *setup, const char *tokens);
/* The gate, with the options applied. Forced plies are not yet played. */
bool ff_open_position(fourfold_position *position, const fourfold_setup *setup,
                      const fourfold_options *options, Faults *faults);
/* The same from text. An error is located in that text. */
fourfold_status ff_open_text(fourfold_position *position, const char *text,
                             const fourfold_options *options, fourfold_error *error);
/* Starts `to` as a copy that is the caller's to release. */
void ff_share_position(fourfold_position *to, const fourfold_position *from);
void ff_release_position(fourfold_position *position);

/* Plays one legal ply, and no forced one after it. Returns whether it was irreversible. */
bool ff_apply_ply(fourfold_position *position, Move ply);
bool ff_is_legal_move(const fourfold_position *position, Move move);
/* Writes a legal ply, unchecked, and returns the length. */
size_t ff_notate_ply(const fourfold_position *position, Move ply, char out[FOURFOLD_MAX_MOVE_TEXT]);
/* Shows the ending, if any, that a referee would declare with this history. */
void ff_declare_ending(fourfold_position *position, uint32_t repetitions, uint32_t max_repetitions);
Key ff_key_of(const fourfold_position *position);
void ff_apply_turn(fourfold_position *position, const Turn *turn);
/* A recorded turn must be whole; another may stop at any step. */
fourfold_status ff_read_turn(const fourfold_position *position, const char *text, bool as_recorded,
                             Turn *turn, fourfold_error *error);
/* With `as_recorded`, also the null move and PGN4's actions. An error is located in `text`. */
fourfold_status ff_read_ply(const fourfold_position *position, const char *text, bool as_recorded,
                            Move *ply, fourfold_error *error);
/* `setup` borrows from the position and from `room`. */
void ff_snapshot(const fourfold_position *position, fourfold_setup *setup, SetupText *room);
