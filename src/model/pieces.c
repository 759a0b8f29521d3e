#include "model/pieces.h"

#include "base/text.h"
#include "fourfold.h"

enum {
    AS_PAWN = 1 << TRAIT_PAWN,
    AS_KNIGHT = 1 << TRAIT_KNIGHT,
    AS_BISHOP = 1 << TRAIT_DIAGONAL,
    AS_ROOK = 1 << TRAIT_STRAIGHT,
    AS_QUEEN = AS_BISHOP | AS_ROOK,
    AS_KING = 1 << TRAIT_KING,
    FAIRY = 1 << TRAIT_FAIRY
};

const KindData ff_kinds[PROMOTION_KIND_COUNT] = {
    [PAWN] = {'P', "pawn", 1, AS_PAWN, .pawn_steps = AHEAD, .pawn_takes = ASLANT},
    [KNIGHT] = {'N', "knight", 3, .traits = AS_KNIGHT},
    [BISHOP] = {'B', "bishop", 5, .traits = AS_BISHOP},
    [ROOK] = {'R', "rook", 5, .traits = AS_ROOK},
    [QUEEN] = {'Q', "queen", 9, .traits = AS_QUEEN},
    [KING] = {'K', "king", 3, .traits = AS_KING},
    [PROMOTED_QUEEN] = {'D', "promoted queen", 1, .traits = AS_QUEEN},
    {'A', "amazon", 12, .traits = AS_QUEEN | AS_KNIGHT},
    {'E', "chancellor", 7, .traits = AS_ROOK | AS_KNIGHT},
    {'H', "archbishop", 7, .traits = AS_BISHOP | AS_KNIGHT},
    {'M', "general", 5, .traits = AS_KING | AS_KNIGHT},
    {'U', "xiangqi horse", 2, FAIRY, .strides = {{BLOCKED_LEAP, 2, 1}}},
    {u'Δ', "dragon bishop", 6, FAIRY | AS_BISHOP, .strides = {{BLOCKED_LEAP, 2, 1}}},
    {'O', "knightrider", 7, FAIRY, .strides = {{RIDE, 2, 1}}},
    {'C', "camel", 3, FAIRY, .strides = {{LEAP, 3, 1}}},
    {'L', "camel-rider", 7, FAIRY, .strides = {{RIDE, 3, 1}}},
    {'V', "wildebeest", 5, FAIRY | AS_KNIGHT, .strides = {{LEAP, 3, 1}}},
    {'F', "ferz", 1, FAIRY, .strides = {{LEAP, 1, 1}}},
    {'W', "wazir", 1, FAIRY, .strides = {{LEAP, 1, 0}}},
    {'I', "alfil", 1, FAIRY, .strides = {{LEAP, 2, 2}}},
    {'J', "alfil-rider", 3, FAIRY, .strides = {{RIDE, 2, 2}}},
    {'S', "dabbaba", 1, FAIRY, .strides = {{LEAP, 2, 0}}},
    {'T', "dabbaba-rider", 4, FAIRY, .strides = {{RIDE, 2, 0}}},
    {'Y', "alibaba", 3, FAIRY, .strides = {{LEAP, 2, 2}, {LEAP, 2, 0}}},
    {'Z', "alibaba-rider", 6, FAIRY, .strides = {{RIDE, 2, 2}, {RIDE, 2, 0}}},
    {'G', "grasshopper", 3, FAIRY, .strides = {{HOP, 1, 1}, {HOP, 1, 0}}},
    {u'α', "berolina", 1, FAIRY, .pawn_steps = ASLANT, .pawn_takes = AHEAD},
    {u'β', "soldier", 1, FAIRY, .pawn_steps = AHEAD, .pawn_takes = AHEAD},
    {u'γ', "stone general", 1, FAIRY, .pawn_steps = ASLANT, .pawn_takes = ASLANT},
    {u'δ', "sergeant", 1, FAIRY, .pawn_steps = AHEAD | ASLANT, .pawn_takes = AHEAD | ASLANT},
    [DUCK_KIND] = {.letter = DUCK, .name = "duck"},
    [WALL_KIND] = {.letter = 'X', .name = "wall"},
    [UNDRAWN_WALL_KIND] = {.letter = 'x', .name = "wall"},
};

Kind ff_kind_of_letter(uint32_t letter)
{
    for (Kind kind = PAWN; kind < KIND_COUNT && !is_lower(letter); kind++) {
        if (ff_kinds[kind].letter == letter) {
            return kind;
        }
    }
    return NO_KIND;
}

Kind ff_promotion_of_letter(uint32_t letter)
{
    for (Kind kind = DUCK_KIND; kind < PROMOTION_KIND_COUNT; kind++) {
        if (ff_kinds[kind].letter == letter) {
            return kind;
        }
    }
    return ff_kind_of_letter(is_lower(letter) ? letter - ('a' - 'A') : letter);
}

const char *fourfold_piece_name(uint32_t letter)
{
    return ff_kinds[ff_kind_of_letter(letter)].name;
}
