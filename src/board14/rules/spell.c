/* Spell=L+C: before moving, a player may freeze a block of squares or make a piece transparent. The
 * field lasts L of the caster's turns, and that spell is locked for C. */
#include "board14/castling14.h"
#include "board14/make14.h"
#include "board14/steps14.h"

extern const Rule ff_rule_spell;

enum { LIFE, LOCK, ROYAL_MAY_FLEE }; /* the parts of the value */
enum { USUAL_FREEZES = 5, USUAL_JUMPS = 2 };

static bool parse(Slice text, RuleValue *value)
{
    bool may_flee = text.length && slice_end(text)[-1] == '!';
    const char *plus = memchr(text.data, '+', text.length);
    uint64_t life;
    uint64_t lock;
    if (!plus || !ff_parse_number(slice_between(text.data, plus), &life) ||
        !ff_parse_number(slice_between(plus + 1, slice_end(text) - may_flee), &lock)) {
        return false;
    }
    value->by_seat[LIFE] = (int32_t)life;
    value->by_seat[LOCK] = (int32_t)lock;
    value->by_seat[ROYAL_MAY_FLEE] = may_flee;
    return life >= 1 && life <= LONGEST_FIELD && lock <= MOST_CASTS;
}

static void compile(Rules14 *rules, const RuleValue *value)
{
    rules->field_life = (uint8_t)value->by_seat[LIFE];
    rules->spell_lock = (uint8_t)value->by_seat[LOCK];
}

static void stock(Position14 *position, Rules14 *rules, unsigned given, Faults *faults)
{
    Reserves14 *reserves = &position->reserves;
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (!(given >> LABEL_SPELLS & 1)) {
            reserves->spells[seat][FREEZE].left = USUAL_FREEZES;
            reserves->spells[seat][JUMP].left = USUAL_JUMPS;
        }
        /* The fields of a player whose turn has come have aged. */
        bool has_aged = seat == position->turn && !is_mid_turn(position);
        for (unsigned life = rules->field_life + !has_aged; life <= LONGEST_FIELD; life++) {
            if (reserves->fields[seat][life - 1] != NO_SQUARE) {
                ADD_FAULT(
                    faults, FOURFOLD_BAD_POSITION,
                    "the field on %s has a life of %u, which is more than Spell=%d+%d leaves it",
                    square_name(reserves->fields[seat][life - 1]).text, life, rules->field_life,
                    rules->spell_lock);
            }
        }
    }
}

/* The squares that the spell may go on. */
ALWAYS_INLINE Bits targets_of(const Position14 *position, Spell spell)
{
    const Reserves14 *reserves = &position->reserves;
    Bits targets = live_pieces(position) | position->dead;
    if (spell == FREEZE) {
        targets |= ~position->blocked;
    }
    for (Seat seat = 0; seat < SEATS; seat++) {
        for (unsigned life = 1; life <= LONGEST_FIELD; life++) {
            if (field_spell(reserves, seat, life) == spell) {
                targets &= ~only(reserves->fields[seat][life - 1]);
            }
        }
    }
    return targets;
}

static bool leaves_a_move(const Position14 *position, Move spell)
{
    Position14 after;
    ff_move_pieces14(&after, position, spell);
    return ff_has_step14(&after, after.turn);
}

static size_t add_steps(const Position14 *position, Move *moves, size_t count)
{
    for (Spell spell = FREEZE; spell < SPELL_COUNT; spell++) {
        Casts casts = position->reserves.spells[position->turn][spell];
        if (!casts.left || casts.lock || is_mid_turn(position) || placing_seats(position)) {
            continue;
        }
        for (Walk walk = walk_over(targets_of(position, spell)); step_on(&walk);) {
            Move cast = new_move14(NO_SQUARE, walk.square, spell, MOVE_SPELL);
            if (leaves_a_move(position, cast)) {
                moves[count++] = cast;
            }
        }
    }
    return count;
}

static const char *explain_step(const Position14 *position, Move step)
{
    if (move_type(step) != MOVE_SPELL) {
        return NULL;
    }
    Spell spell = (Spell)move_kind(step);
    Casts casts = position->reserves.spells[position->turn][spell];
    if (is_mid_turn(position)) {
        return "a turn has at most one spell";
    }
    if (!casts.left || casts.lock) {
        return casts.left ? "that spell is still locked" : "no such spell is left";
    }
    if (intersect(targets_of(position, spell), only(move_to(step)))) {
        return "a spell must leave its caster a move";
    }
    return spell == JUMP ? "a jump goes on a piece, and only on one that has no jump yet"
                         : "a freeze goes on neither a wall nor another freeze's centre";
}

/* Between two sides, where taking a royal wins: whether the taker's own may stand as it then does,
 * with the victim's army still about it. */
static bool may_take_royal(const Position14 *before, Move move, unsigned victims)
{
    Seat seat = mover_of(before, move);
    Position14 spared = *before;
    for (; victims; victims &= victims - 1) {
        spared.royal[lowest_bit(victims)] = NO_SQUARE;
    }
    Position14 after;
    ff_move_pieces14(&after, &spared, move);
    unsigned attackers = count_squares(checkers14(&after, seat));
    return attackers <= 1 || attackers <= count_squares(checkers14(before, seat));
}

static const char *refuse_move(const Position14 *after, const Position14 *before, Move move,
                               Taken taken)
{
    (void)after;
    if (!is_board_move(move)) {
        return NULL;
    }
    Seat seat = mover_of(before, move);
    Bits movers = only(move_from(move));
    if (is_castling(move)) {
        movers |= only(before->castling_rook[seat][castling_direction(move)]);
    }
    bool flees = move_from(move) == before->royal[seat] && !is_castling(move) &&
                 rule_value(before->rules, &ff_rule_spell)->by_seat[ROYAL_MAY_FLEE] &&
                 any(checkers14(before, seat));
    if (intersect(movers, frozen14(before)) && !flees) {
        return "a frozen piece cannot move";
    }
    bool is_judged = taken.royals && has_two_sides(before) && !has_rule(before, RULE_NO_CHECK);
    return is_judged && !may_take_royal(before, move, taken.royals)
               ? "taking a king may not bring a second attacker onto one's own"
               : NULL;
}

const Rule ff_rule_spell = {
    .token = "Spell",
    .traits = RULE_SPELLS | RULE_RESERVES | RULE_TESTED_MOVES,
    .takes = "a life from 1 to 4 and a lock up to 15, as in 1+3",
    .parse = parse,
    .compile = compile,
    .stock = stock,
    .add_steps = add_steps,
    .explain_step = explain_step,
    .refuse_move = refuse_move,
};
