/* Between written moves and legal ones, under a variant's rules: both work from the list of legal
 * moves. The Laws of Chess have the short cuts of resolve8.c. */
#include "board8/variant_san8.h"

#include "board8/match8.h"

static bool fits(const Position8 *board, const MoveText8 *text, Move move)
{
    if (text->castling != NO_WING) {
        return is_castling(move) && is_kingside(move) == (text->castling == KINGSIDE);
    }
    if (move_to(move) != text->to && !is_castling(move)) {
        return false;
    }
    if (text->is_drop || move_type(move) == MOVE_DROP) {
        return text->is_drop && move == ff_intended_move8(board, text);
    }
    if (is_castling(move)) {
        return named_kind(board, text) == KING && named_origins(text) == bit(move_from(move)) &&
               names_castling(board, text, move);
    }
    return promotion_of(move) == text->promotion &&
           named_pieces(board, text) & bit(move_from(move));
}

static size_t find_matches(const VariantPosition8 *position, const MoveText8 *text, Move matches[2])
{
    if (text->is_null) {
        matches[0] = new_move(0, 0, NO_KIND, MOVE_NULL);
        return !variant_checkers8(position) && !own_outcome_by(position->rules, position).ending;
    }
    Move moves[MAX_MOVES8];
    size_t count = ff_variant_moves8(position, moves);
    size_t found = 0;
    for (size_t i = 0; i < count && found < 2; i++) {
        if (fits(&position->board, text, moves[i])) {
            matches[found++] = moves[i];
        }
    }
    return found;
}

static Phrase explain(const VariantPosition8 *position, const MoveText8 *text)
{
    fourfold_ending ending = ff_variant_outcome8(position).ending;
    const Rules8 *rules = position->rules;
    Move move = ff_intended_move8(&position->board, text);
    if (!ending && move && (rules->has_pockets || !text->is_drop)) {
        VariantPosition8 after;
        variant_play8(&after, position, move);
        Phrase own = rules->explain ? rules->explain(position, move, &after) : (Phrase){""};
        if (own.text[0]) {
            return own;
        }
        if (is_allowed_by(rules, position, move, &after)) {
            return ff_explain_promotion8(move);
        }
    }
    return ff_explain8(&position->board, ending, text);
}

fourfold_status ff_variant_read_move8(const VariantPosition8 *position, Slice word,
                                      const PieceLetters *letters, Move *move,
                                      fourfold_error *error)
{
    if (!position->rules) {
        return ff_read_move8(&position->board, word, letters, move, error);
    }
    MoveText8 text;
    fourfold_status status = ff_parse_san(word, letters, &text, error);
    if (status) {
        return status;
    }
    Move matches[2];
    size_t found = find_matches(position, &text, matches);
    if (found == 0) {
        return refuse_illegal(word, explain(position, &text), error);
    }
    if (found > 1) {
        return refuse_ambiguous(&position->board, word, &text, matches, error);
    }
    *move = matches[0];
    return FOURFOLD_OK;
}

bool ff_variant_is_legal8(const VariantPosition8 *position, Move move)
{
    if (!position->rules) {
        return ff_is_legal8(&position->board, move);
    }
    Move moves[MAX_MOVES8];
    for (size_t i = ff_variant_moves8(position, moves); i-- > 0;) {
        if (moves[i] == move) {
            return true;
        }
    }
    return false;
}

/* The other pieces of the same kind that could legally go to the same square. */
static Bitboard find_rivals(const VariantPosition8 *position, Move move)
{
    const Position8 *board = &position->board;
    Bitboard aiming = ff_tables8.origins[turn8(board)][move_kind(move)][move_to(move)] &
                      pieces_of_kind(board, move_kind(move)) & board->colour[turn8(board)];
    if (!has_several(aiming)) {
        return 0;
    }
    Move moves[MAX_MOVES8];
    Bitboard rivals = 0;
    for (size_t i = ff_variant_moves8(position, moves); i-- > 0;) {
        if (move_to(moves[i]) == move_to(move) && move_kind(moves[i]) == move_kind(move) &&
            move_type(moves[i]) == MOVE_NORMAL) {
            rivals |= bit(move_from(moves[i]));
        }
    }
    return rivals & ~bit(move_from(move));
}

size_t ff_variant_notate8(const VariantPosition8 *before, Move move, const VariantPosition8 *after,
                          char out[FOURFOLD_MAX_MOVE_TEXT])
{
    if (!before->rules) {
        return ff_notate8(&before->board, move, &after->board, out);
    }
    MoveText8 text = describe_move(&before->board, move, &after->board);
    text.mates = ff_variant_outcome8(after).winners != 0;
    text.checks = text.mates || variant_checkers8(after);
    text.is_drop = move_type(move) == MOVE_DROP;
    if (!is_castling(move) && !text.is_null && !text.is_drop) {
        name_origin(move, text.piece == PAWN ? 0 : find_rivals(before, move), &text);
    }
    return write_san(out, &text);
}
