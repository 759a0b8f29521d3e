/* The proofs, against a search that visits every position and knows no short cut. */
#include "support.h"

#include <string.h>

enum { MOST_POSITIONS = 3000, SLOTS = 4 * MOST_POSITIONS };

typedef struct {
    fourfold_position *positions[MOST_POSITIONS];
    size_t count;
    const fourfold_position *slots[SLOTS];
    bool is_whole;
    uint32_t winners;
} Search;

static void visit(Search *search, const fourfold_position *position)
{
    size_t slot = fourfold_position_hash(position) % SLOTS;
    for (; search->slots[slot]; slot = (slot + 1) % SLOTS) {
        if (fourfold_position_equal(search->slots[slot], position)) {
            return;
        }
    }
    if (search->count == MOST_POSITIONS) {
        search->is_whole = false;
        return;
    }
    assert_int_equal(fourfold_position_copy(position, &search->positions[search->count]), 0);
    search->slots[slot] = search->positions[search->count++];
}

static const Search *search_all(const fourfold_position *start)
{
    static Search search;
    memset(&search, 0, sizeof search);
    search.is_whole = true;
    visit(&search, start);
    for (size_t i = 0; i < search.count; i++) {
        fourfold_move moves[256];
        size_t count = fourfold_position_legal_moves(search.positions[i], moves, COUNT(moves));
        if (count == 0) {
            search.winners |= position_state(search.positions[i]).winners;
        }
        for (size_t m = 0; m < count && search.is_whole; m++) {
            fourfold_position_memory memory;
            visit(&search, fourfold_position_after(search.positions[i], moves[m], &memory));
        }
    }
    for (size_t i = 0; i < search.count; i++) {
        fourfold_position_free(search.positions[i]);
    }
    return &search;
}

static void put_somewhere(Random *random, char board[8][8], size_t first_rank, size_t ranks,
                          char letter)
{
    char *cell;
    do {
        cell = &board[first_rank + random_below(random, ranks)][random_below(random, 8)];
    } while (*cell != '1');
    *cell = letter;
}

/* A wall near White's home, which may have a flaw, and a few more men. NULL if it is not legal. */
static fourfold_position *cramped_position(Random *random, char fen[80])
{
    char board[8][8];
    memset(board, '1', sizeof board);
    bool zigzags = random_below(random, 2);
    for (size_t file = random_below(random, 2); file < 8; file += zigzags ? 1 : 2) {
        size_t rank = 1 + (zigzags ? file % 2 : random_below(random, 4) > 0);
        board[rank][file] = 'P';
        board[rank + 1][file] = 'p';
    }
    put_somewhere(random, board, 0, 1, 'K');
    put_somewhere(random, board, 0, random_below(random, 2) ? 1 : 8, 'k');
    for (size_t left = random_below(random, 4); left; left--) {
        put_somewhere(random, board, 0, 2, "BBbbPpNnRr"[random_below(random, 10)]);
    }
    char *end = fen;
    for (size_t rank = 8; rank-- > 0;) {
        for (size_t file = 0; file < 8; file++) {
            if (board[rank][file] == '1' && file && end[-1] <= '8') {
                end[-1]++;
            } else {
                *end++ = board[rank][file];
            }
        }
        *end++ = rank ? '/' : ' ';
    }
    *end++ = "wb"[random_below(random, 2)];
    *end = '\0';
    fourfold_position *position = NULL;
    fourfold_position_new(fen, NULL, &position, NULL);
    return position;
}

TEST(cramped_positions_get_the_answer_of_a_whole_search)
{
    Random random = {1};
    size_t mates = 0;
    size_t proofs_without_search = 0;
    for (size_t i = 0; i < 400; i++) {
        char fen[80];
        fourfold_position *position = cramped_position(&random, fen);
        if (!position) {
            continue;
        }
        const Search *search = search_all(position);
        for (fourfold_player player = FOURFOLD_WHITE; player <= FOURFOLD_BLACK; player++) {
            bool can_mate = search->winners & ONLY(player);
            if (!can_mate && !search->is_whole) {
                continue;
            }
            fourfold_proof proof = FOURFOLD_INIT(fourfold_proof);
            assert_int_equal(fourfold_position_winnable(position, player, 0, &proof, NULL), 0);
            if (proof.answer != (can_mate ? FOURFOLD_CAN_MATE : FOURFOLD_CANNOT_MATE)) {
                fail_with("%s: the answer for player %d is %d", fen, player, proof.answer);
            }
            mates += can_mate;
            proofs_without_search += !can_mate && proof.nodes == 0;
        }
        fourfold_position_free(position);
    }
    assert_true(mates >= 20 && proofs_without_search >= 20);
}
