#include "proof/search.h"

#include "board8/endings8.h"
#include "proof/estimate.h"
#include "proof/mate_fit.h"
#include "proof/nodes.h"
#include "proof/steps.h"

#include <stdlib.h>

enum {
    OVERDUE = 512, /* added to the priority of a node that can give no helpmate to hand out */
    PRIORITIES = 2 * OVERDUE,
    TALLY_BITS = 13,
    /* Most searches end within so many nodes, and would gain nothing from fitting mates. */
    UNFITTED_NODES = 1000
};

typedef struct {
    const Position8 *root;
    Colour winner;
    Nodes nodes;
    uint32_t node_limit;
    uint32_t mate; /* the node, once one is found */
    bool is_cut_short;
    /* A stack of the nodes that wait, for each priority. The lowest goes first. */
    uint32_t waiting[PRIORITIES];
    unsigned lowest;
    uint16_t tallies[1 << TALLY_BITS];
} Search;

/* Counts one more position with these features, and returns the logarithm of their number. */
static unsigned tally(Search *search, uint64_t features)
{
    uint16_t *count = &search->tallies[scrambled(features) >> (64 - TALLY_BITS)];
    *count += *count < UINT16_MAX;
    return highest_bit(*count);
}

/* The estimate alone would keep a search in one dead end for good, so a position loses its place
 * the more others like it have been met: by their pawns and number of men, and by where a piece has
 * just arrived and the loser's king stands. */
static unsigned priority_of(Search *search, const Position8 *position, Move move)
{
    uint64_t structure = scrambled(scrambled(position->pawns) + count_bits(occupied8(position)));
    uint64_t arrival =
        (uint64_t)(move >> 8) << 8 | turn8(position) << 6 | king_square(position, !search->winner);
    unsigned priority = ff_estimate(position, search->winner) + tally(search, structure) +
                        tally(search, structure + arrival) + tally(search, arrival);
    return priority < OVERDUE ? priority : OVERDUE - 1;
}

static void enqueue(Search *search, uint32_t number, unsigned priority)
{
    search->nodes.nodes[number].next = search->waiting[priority];
    search->waiting[priority] = number;
    search->lowest = priority < search->lowest ? priority : search->lowest;
}

/* 0 when none is left. */
static uint32_t dequeue(Search *search)
{
    for (; search->lowest < PRIORITIES; search->lowest++) {
        uint32_t number = search->waiting[search->lowest];
        if (number) {
            search->waiting[search->lowest] = search->nodes.nodes[number].next;
            return number;
        }
    }
    return 0;
}

static bool is_mated(const Position8 *position, Colour colour)
{
    return turn8(position) == colour && is_in_check8(position, colour) && !ff_can_move8(position);
}

/* A capture or a pawn's move may narrow what the pieces reach. So may a king's way out of a pawn's
 * check, as he may never come back. */
static bool may_narrow_reach(const Position8 *after, Move move)
{
    Colour waiting = turn8(after);
    return after->halfmove_clock == 0 ||
           (move_kind(move) == KING &&
            pawn_attacks8(after->pawns & after->colour[waiting], waiting) & bit(move_from(move)));
}

/* NULL if the position has been met before, or is one too many. */
static Node *add_node(Search *search, const Position8 *position)
{
    Node *node = ff_nodes_add(&search->nodes, position);
    if (search->nodes.count > search->node_limit) {
        search->is_cut_short = true;
        return NULL;
    }
    if (node) {
        node->is_overdue = position->halfmove_clock >= SEVENTY_FIVE_MOVES;
        node->halfmove_clock = node->is_overdue ? SEVENTY_FIVE_MOVES : position->halfmove_clock;
    }
    return node;
}

static void add_child(Search *search, uint32_t parent, const Position8 *after, Move move)
{
    Node *node = add_node(search, after);
    if (!node) {
        return;
    }
    const Node *above = &search->nodes.nodes[parent];
    node->parent = parent;
    node->move = move;
    node->depth = above->depth + !above->is_overdue;
    node->is_fitted = above->is_fitted && !may_narrow_reach(after, move);
    if (is_mated(after, !search->winner)) {
        node->is_overdue = above->is_overdue; /* a mate outranks the count of moves */
        search->mate = search->nodes.count;
    } else if (ff_could_mate8(after, search->winner)) {
        node->is_overdue |= above->is_overdue || node->depth == FOURFOLD_MAX_HELPMATE;
        enqueue(search, search->nodes.count,
                priority_of(search, after, move) + (node->is_overdue ? OVERDUE : 0));
    }
}

/* A quick look at the moves that give a direct check. */
static void try_checks(Search *search, uint32_t number, const Position8 *position,
                       const Move *moves, size_t count)
{
    Colour loser = !search->winner;
    unsigned king = king_square(position, loser);
    Bitboard diagonal = diagonal_attacks(king, occupied8(position));
    Bitboard straight = straight_attacks(king, occupied8(position));
    Bitboard checks[] = {[PAWN] = ff_tables8.pawn_attacks[loser][king],
                         [KNIGHT] = ff_tables8.knight[king],
                         [BISHOP] = diagonal,
                         [ROOK] = straight,
                         [QUEEN] = diagonal | straight,
                         [KING] = 0};
    for (size_t i = 0; i < count && !search->mate; i++) {
        if (checks[move_kind(moves[i])] & bit(move_to(moves[i]))) {
            Position8 after;
            make8(&after, position, moves[i], search->winner);
            if (is_mated(&after, loser)) {
                add_child(search, number, &after, moves[i]);
            }
        }
    }
}

static bool is_done(const Search *search)
{
    return search->mate || search->is_cut_short;
}

/* Adds the node's children. At the first that looks better, the node goes back to wait. */
static void expand(Search *search, uint32_t number)
{
    Position8 position = *search->root;
    Node *node = &search->nodes.nodes[number];
    if (node->parent) {
        ff_unpack(node, &position);
    }
    if (!node->is_fitted && search->nodes.count > UNFITTED_NODES) {
        if (ff_no_mate_fits(&position, search->winner)) {
            return;
        }
        node->is_fitted = true;
    }
    Move moves[MAX_MOVES8];
    size_t count = ff_legal_moves8(&position, moves);
    if (!node->moves_tried && turn8(&position) == search->winner) {
        try_checks(search, number, &position, moves, count);
    }
    unsigned priority = search->lowest;
    for (size_t i = node->moves_tried; i < count && !is_done(search); i++) {
        if (search->lowest < priority) {
            node->moves_tried = (uint32_t)i;
            enqueue(search, number, priority);
            return;
        }
        Position8 after;
        make8(&after, &position, moves[i], turn8(&position));
        add_child(search, number, &after, moves[i]);
    }
}

static bool run(Search *search)
{
    if (!ff_nodes_reserve(&search->nodes, 1)) {
        return false;
    }
    add_node(search, search->root);
    for (uint32_t number = 1; number && !is_done(search); number = dequeue(search)) {
        if (!ff_nodes_reserve(&search->nodes, MAX_MOVES8)) {
            return false;
        }
        expand(search, number);
    }
    return true;
}

static void conclude(const Search *search, fourfold_proof *proof)
{
    const Node *nodes = search->nodes.nodes;
    proof->nodes = search->is_cut_short ? search->node_limit : search->nodes.count;
    if (!search->mate) {
        proof->answer = search->is_cut_short ? FOURFOLD_UNDECIDED : FOURFOLD_CANNOT_MATE;
    } else if (!nodes[search->mate].is_overdue) {
        proof->answer = FOURFOLD_CAN_MATE;
        proof->length = nodes[search->mate].depth;
        for (const Node *node = &nodes[search->mate]; node->parent; node = &nodes[node->parent]) {
            proof->moves[node->depth - 1] = node->move;
        }
    }
}

bool ff_search_helpmate(const Position8 *position, Colour winner, uint32_t node_limit,
                        fourfold_proof *proof)
{
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        return false;
    }
    search->root = position;
    search->winner = winner;
    search->node_limit = node_limit;
    bool had_memory = run(search);
    if (had_memory) {
        conclude(search, proof);
    }
    ff_nodes_release(&search->nodes);
    free(search);
    return had_memory;
}
