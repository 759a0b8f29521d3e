#include "proof/nodes.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 2048 };

/* The last plane holds Black's pieces, and the first three give the kind:
 *
 *   100 pawn    010 bishop   001 rook   011 queen   110 knight   101 king
 *   111 a rook that may castle, or, off the back ranks, a pawn that may be taken en passant
 *
 * On Black's turn the empty squares count as black. Only the root can have none. */
static Packed pack(const Position8 *position)
{
    Bitboard special = position->castling;
    if (position->en_passant != NO_EN_PASSANT && ff_legal_en_passant8(position) != NO_EN_PASSANT) {
        special |= bit(position->en_passant ^ 8);
    }
    Bitboard turn = turn8(position) == BLACK ? ~occupied8(position) : 0;
    return (Packed){{position->pawns | position->knights | position->kings | special,
                     position->diagonal | position->knights | special,
                     position->straight | position->kings | special,
                     position->colour[BLACK] | turn}};
}

void ff_unpack(const Node *node, Position8 *position)
{
    const Bitboard *planes = node->packed.planes;
    Bitboard occupied = planes[0] | planes[1] | planes[2];
    Bitboard special = planes[0] & planes[1] & planes[2];
    Bitboard passed = special & ~(RANK_1 | RANK_8);
    position->colour[WHITE] = occupied & ~planes[3];
    position->colour[BLACK] = occupied & planes[3];
    position->castling = special & ~passed;
    position->pawns = (planes[0] & ~planes[1] & ~planes[2]) | passed;
    position->knights = planes[0] & planes[1] & ~special;
    position->kings = planes[0] & planes[2] & ~special;
    position->diagonal = planes[1] & ~planes[0];
    position->straight = (planes[2] & ~planes[0]) | position->castling;
    position->ply = (planes[3] & ~occupied) != 0;
    position->halfmove_clock = node->halfmove_clock;
    position->en_passant = passed ? lowest_bit(passed) ^ 8 : NO_EN_PASSANT;
}

static size_t next_slot(const Nodes *nodes, size_t slot)
{
    return (slot + 1) & (2 * (size_t)nodes->capacity - 1);
}

static size_t first_slot(const Nodes *nodes, const Packed *packed)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(packed->planes); i++) {
        hash = scrambled(hash + packed->planes[i]);
    }
    return next_slot(nodes, (size_t)hash);
}

bool ff_nodes_reserve(Nodes *nodes, size_t more)
{
    _Static_assert((int)FIRST_CAPACITY > (int)MAX_MOVES8, "one doubling makes room for any moves");
    if (nodes->count + more < nodes->capacity) {
        return true;
    }
    uint32_t capacity = nodes->capacity ? 2 * nodes->capacity : FIRST_CAPACITY;
    size_t bytes;
    if (__builtin_mul_overflow(capacity, sizeof(Node), &bytes)) {
        return false;
    }
    Node *grown = realloc(nodes->nodes, bytes);
    if (!grown) {
        return false;
    }
    nodes->nodes = grown;
    nodes->capacity = capacity;
    free(nodes->slots);
    nodes->slots = calloc(capacity, 2 * sizeof *nodes->slots);
    if (!nodes->slots) {
        return false;
    }
    for (uint32_t number = 1; number <= nodes->count; number++) {
        size_t slot = first_slot(nodes, &grown[number].packed);
        while (nodes->slots[slot]) {
            slot = next_slot(nodes, slot);
        }
        nodes->slots[slot] = number;
    }
    return true;
}

Node *ff_nodes_add(Nodes *nodes, const Position8 *position)
{
    Packed packed = pack(position);
    size_t slot = first_slot(nodes, &packed);
    for (; nodes->slots[slot]; slot = next_slot(nodes, slot)) {
        if (memcmp(&nodes->nodes[nodes->slots[slot]].packed, &packed, sizeof packed) == 0) {
            return NULL;
        }
    }
    nodes->slots[slot] = ++nodes->count;
    nodes->nodes[nodes->count] = (Node){.packed = packed};
    return &nodes->nodes[nodes->count];
}

void ff_nodes_release(Nodes *nodes)
{
    free(nodes->nodes);
    free(nodes->slots);
}
