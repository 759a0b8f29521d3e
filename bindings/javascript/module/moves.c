/* Listing, naming and choosing moves. */
#include "binding.h"

enum { CACHE_BITS = 12 };

typedef struct {
    uint64_t order; /* the first eight bytes of its coordinates, which compare as the text does */
    fourfold_move move;
} Sortable;

/* The number of moves, and then the moves. */
static fourfold_move listed[1 + FOURFOLD_MAX_MOVES];

const char *js_coordinates(fourfold_move move)
{
    static char text[FOURFOLD_MAX_MOVE_TEXT];
    memset(text, 0, sizeof text);
    fourfold_move_coordinates(move, text, sizeof text);
    return text;
}

static Sortable sortable(fourfold_move move)
{
    static Sortable cache[1 << CACHE_BITS];
    Sortable *kept = &cache[move * 2654435761U >> (32 - CACHE_BITS)];
    if (kept->move != move) {
        memcpy(&kept->order, js_coordinates(move), sizeof kept->order);
        *kept = (Sortable){__builtin_bswap64(kept->order), move};
    }
    return *kept;
}

static bool precedes(Sortable a, Sortable b)
{
    if (a.order != b.order) {
        return a.order < b.order;
    }
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move_coordinates(a.move, text, sizeof text);
    return strcmp(text, js_coordinates(b.move)) < 0;
}

/* Those from one square, or all for FOURFOLD_NO_SQUARE, in the order of their coordinates. */
const fourfold_move *js_legal_moves(const fourfold_game *game, fourfold_square square)
{
    static Sortable sorted[FOURFOLD_MAX_MOVES];
    const fourfold_position *position = fourfold_game_position(game);
    fourfold_move *moves = listed + 1;
    size_t count = square == FOURFOLD_NO_SQUARE
                       ? fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES)
                       : fourfold_position_moves_from(position, square, moves, FOURFOLD_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        Sortable next = sortable(moves[i]);
        size_t place = i;
        for (; place > 0 && precedes(next, sorted[place - 1]); place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = next;
    }
    for (size_t i = 0; i < count; i++) {
        moves[i] = sorted[i].move;
    }
    listed[0] = count;
    return listed;
}

/* The move in notation and as coordinates. */
fourfold_status js_spell_move(const fourfold_game *game, const char *text)
{
    const fourfold_position *position = fourfold_game_position(game);
    fourfold_move move;
    fourfold_status status = fourfold_position_parse_move(position, text, &move, &failure);
    if (!status) {
        char notation[FOURFOLD_MAX_MOVE_TEXT];
        fourfold_position_notation(position, move, notation, sizeof notation);
        put_open('[');
        put_text(notation);
        put_coordinates(move);
        put_close(']');
    }
    return status;
}

fourfold_status js_choose_move(const fourfold_game *game, const char *bot, uint64_t seed,
                               fourfold_move *move)
{
    return fourfold_position_choose_move(fourfold_game_position(game), bot, &seed, move, &failure);
}

/* Whether the player can still mate, and the mate if there is one. */
fourfold_status js_winnable(const fourfold_game *game, fourfold_player player, uint32_t nodes)
{
    fourfold_proof proof = FOURFOLD_INIT(fourfold_proof);
    fourfold_status status =
        fourfold_position_winnable(fourfold_game_position(game), player, nodes, &proof, &failure);
    put_open('[');
    if (proof.answer == FOURFOLD_UNDECIDED) {
        put_text(NULL);
    } else {
        put_boolean(proof.answer == FOURFOLD_CAN_MATE);
    }
    for (size_t i = 0; i < proof.length; i++) {
        put_coordinates(proof.moves[i]);
    }
    put_close(']');
    return status;
}
