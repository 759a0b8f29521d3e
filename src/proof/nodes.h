/* The positions that a search has met. They are compared exactly, so none is mistaken for another.
 */
#pragma once

#include "board8/position8.h"

/* A position without its counters: four bits for each square, one in each plane. */
typedef struct {
    Bitboard planes[4];
} Packed;

typedef struct {
    Packed packed;
    uint32_t parent;
    uint32_t next; /* in the search's queue */
    Move move;     /* from the parent */
    uint32_t depth : 11;
    uint32_t moves_tried : 10;
    uint32_t halfmove_clock : 8;
    uint32_t is_fitted : 1;  /* a mate fitted here, or in a position with the same reach */
    uint32_t is_overdue : 1; /* its line is too long to be played in a game, or to be handed out */
} Node;

/* Nodes are numbered from 1. Zeroed memory is an empty set. */
typedef struct {
    Node *nodes;
    uint32_t *slots; /* a hash table of numbers, with twice the nodes' capacity */
    uint32_t count, capacity;
} Nodes;

_Static_assert(FOURFOLD_MAX_HELPMATE < 1 << 11 && MAX_MOVES8 < 1 << 10,
               "a node's fields hold them");

/* Every bit of the word has a say in the result's highest and lowest bits. */
ALWAYS_INLINE uint64_t scrambled(uint64_t word)
{
    word = (word ^ word >> 32) * 0x9E3779B97F4A7C15U;
    return word ^ word >> 32;
}

/* `position` keeps its style of castling. */
void ff_unpack(const Node *node, Position8 *position);

/* Makes room for up to MAX_MOVES8 more. Without memory it is false, and the set can only be
 * released. */
bool ff_nodes_reserve(Nodes *nodes, size_t more);
/* A new node, zeroed but for its position, or NULL if that is there already. There must be room. */
Node *ff_nodes_add(Nodes *nodes, const Position8 *position);
void ff_nodes_release(Nodes *nodes);
