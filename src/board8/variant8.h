/* The small board as everything above it sees it: a position with its variant's rules. Where a
 * variant gives no function of its own, these calls fall through to the Laws of Chess. */
#pragma once

#include "board8/attacks8.h"
#include "board8/endings8.h"
#include "board8/make8.h"
#include "model/move_text.h"
#include "model/perft_table.h"
#include "model/variant.h"

typedef struct {
    Position8 board;
    Reserves8 reserves;
    const Rules8 *rules; /* NULL for the Laws of Chess */
    fourfold_variant variant;
} VariantPosition8;

struct SanMeaning;

/* What a variant does differently. Every field but the loops is optional. The usual functions need
 * one king of each colour, so a variant without gives `validate`, `legal_moves` and `checkers`. */
struct Rules8 {
    /* Stands in for ff_check_pieces8. It may drop castling rights, and tidy the reserves. */
    void (*validate)(VariantPosition8 *position, Faults *faults);

    /* Both or neither; `moves` has room for MAX_MOVES8. Neither is called once `outcome` has ended
     * the game. */
    size_t (*legal_moves)(const VariantPosition8 *position, Move *moves);
    size_t (*count_moves)(const VariantPosition8 *position);
    /* Whether a drop, or a move that its piece could make if no king mattered, is legal. It agrees
     * with `legal_moves`, and is not asked about castling. `after` is what `play` made of it. */
    bool (*allows)(const VariantPosition8 *before, Move move, const VariantPosition8 *after);
    /* Why such a move is refused. An empty phrase leaves it to the Laws of Chess. */
    Phrase (*explain)(const VariantPosition8 *before, Move move, const VariantPosition8 *after);
    /* Plays such a move, castling or a null move. `after` has all of `before` but its board. */
    void (*play)(VariantPosition8 *after, const VariantPosition8 *before, Move move);
    /* The pieces that give check to the side to move. */
    Bitboard (*checkers)(const VariantPosition8 *position);
    /* Whether nothing before `after` can stand again; so it is once a castling right is lost. */
    bool (*is_irreversible)(const VariantPosition8 *after, const VariantPosition8 *before);

    /* The variant's own ending, which outranks mate, or FOURFOLD_CONTINUE. */
    Outcome8 (*outcome)(const VariantPosition8 *position);
    /* What having no move means, in place of mate and stalemate. */
    Outcome8 (*outcome_without_moves)(const VariantPosition8 *position);
    /* Whether the colour has the material to win. While a pawn stands, one side at least has. */
    bool (*can_win)(const VariantPosition8 *position, Colour colour);

    /* There are drops. No piece leaves the game, so no count of moves draws it. */
    bool has_pockets;
    bool counts_checks;
    bool has_no_royals;
    bool aims_to_lose;
    Bitboard goal; /* where a king wins by standing */

    /* OWN_LOOPS of variant_loops8.h. */
    uint64_t (*perft)(const VariantPosition8 *position, unsigned depth, const PerftJob *job);
    Move (*play_word)(VariantPosition8 *after, const VariantPosition8 *before,
                      const struct SanMeaning *word);
};

/* The one gate from a setup. Rights that no king and rook bear out are dropped. */
bool ff_position8_from_setup(VariantPosition8 *position, const Setup8 *setup, const Rules8 *rules,
                             Castling8 castling, Faults *faults);
void ff_position8_to_setup(const VariantPosition8 *whole, Setup8 *setup);
/* Whether KQkq would lose a variant's rights, as they fit no one start. `setup` is its own. */
bool ff_needs_file_letters8(const VariantPosition8 *position, const Setup8 *setup);
/* One king each, no check on the side that has moved, and no pawn on a back rank. */
void ff_check_pieces8(const Position8 *position, Faults *faults);
/* Its parts. The first returns whether the colour has just one king. */
bool ff_check_one_king8(const Position8 *position, Colour colour, Faults *faults);
void ff_refuse_check8(Colour colour, Faults *faults);
void ff_check_back_ranks8(Bitboard pawns, Faults *faults);

#define HAS_OWN(rules, field) ((rules) && (rules)->field)

/* `rules` are the position's. A caller that has them as a constant gets the functions inlined. */
ALWAYS_INLINE void play_by(const Rules8 *rules, VariantPosition8 *restrict after,
                           const VariantPosition8 *restrict before, Move move)
{
    after->reserves = before->reserves;
    after->rules = before->rules;
    after->variant = before->variant;
    if (HAS_OWN(rules, play)) {
        rules->play(after, before, move);
    } else {
        make8(&after->board, &before->board, move, turn8(&before->board));
    }
}

ALWAYS_INLINE bool is_allowed_by(const Rules8 *rules, const VariantPosition8 *before, Move move,
                                 const VariantPosition8 *after)
{
    return rules->allows ? rules->allows(before, move, after)
                         : !is_in_check8(&after->board, turn8(&before->board));
}

ALWAYS_INLINE Outcome8 own_outcome_by(const Rules8 *rules, const VariantPosition8 *position)
{
    return HAS_OWN(rules, outcome) ? rules->outcome(position) : (Outcome8){FOURFOLD_CONTINUE, 0};
}

ALWAYS_INLINE size_t legal_moves_by(const Rules8 *rules, const VariantPosition8 *position,
                                    Move *moves)
{
    if (own_outcome_by(rules, position).ending) {
        return 0;
    }
    return HAS_OWN(rules, legal_moves) ? rules->legal_moves(position, moves)
                                       : ff_legal_moves8(&position->board, moves);
}

static inline bool variant_can_win8(const VariantPosition8 *position, Colour colour)
{
    return HAS_OWN(position->rules, can_win) ? position->rules->can_win(position, colour)
                                             : ff_could_mate8(&position->board, colour);
}

/* `after` is not `before`. */
ALWAYS_INLINE void variant_play8(VariantPosition8 *restrict after,
                                 const VariantPosition8 *restrict before, Move move)
{
    play_by(before->rules, after, before, move);
}

static inline Bitboard variant_checkers8(const VariantPosition8 *position)
{
    return HAS_OWN(position->rules, checkers)
               ? position->rules->checkers(position)
               : checkers8(&position->board, turn8(&position->board));
}

static inline bool variant_is_irreversible8(const VariantPosition8 *after,
                                            const VariantPosition8 *before)
{
    return HAS_OWN(after->rules, is_irreversible) ? after->rules->is_irreversible(after, before)
                                                  : is_irreversible8(&after->board, &before->board);
}

/* `moves` has room for MAX_MOVES8. */
size_t ff_variant_moves8(const VariantPosition8 *position, Move *moves);
/* The variant's own ending, mate or stalemate. It outranks every draw. */
Outcome8 ff_variant_outcome8(const VariantPosition8 *position);
/* The en passant square if the capture is legal, or NO_EN_PASSANT. */
unsigned ff_variant_en_passant8(const VariantPosition8 *position);
/* Covers what the rule of repetition compares. */
Key ff_variant_key8(const VariantPosition8 *position);

/* The draw that needs no claim, if any. */
fourfold_ending ff_variant_draw8(const VariantPosition8 *position, uint32_t repetitions);
uint32_t ff_claimable8(const VariantPosition8 *position, uint32_t repetitions);
/* What an agreement, a claim, a resignation or a timeout comes to. */
Outcome8 ff_outcome_of_action8(const VariantPosition8 *position, Move action);
