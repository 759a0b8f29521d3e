/* Why a two-player move is illegal. */
#include "board8/generate8.h"
#include "board8/resolve8.h"
#include "model/names.h"

static const char *title(Colour colour)
{
    return ff_player_title(FOURFOLD_BOARD_8, colour);
}

static SquareName name_of(unsigned square)
{
    return square_name(to_grid(square));
}

Phrase ff_piece_on8(const Position8 *position, unsigned square)
{
    return ff_phrase("the %s on %s", ff_kinds[kind_on(position, square)].name,
                     name_of(square).text);
}

static Phrase explain_castling(const Position8 *position, bool kingside)
{
    Colour us = turn8(position);
    Bitboard rook = castling_rook(position, us, kingside);
    if (!rook) {
        return ff_phrase("%s has no right to castle %s", title(us),
                         kingside ? "kingside" : "queenside");
    }
    unsigned king = king_square(position, us);
    unsigned goal = castled_king(us, kingside);
    Bitboard others = occupied8(position) & ~bit(king) & ~rook;
    Bitboard path = castling_path(us, king, kingside);
    Bitboard blockers = others & (path | ff_tables8.between[king][lowest_bit(rook)] |
                                  bit(castled_rook(us, kingside)));
    if (blockers) {
        return ff_phrase("%s is in the way", ff_piece_on8(position, lowest_bit(blockers)).text);
    }
    if (checkers8(position, us)) {
        return ff_phrase("the king cannot castle out of check");
    }
    for (Bitboard crossed = path & ~bit(goal); crossed; crossed &= crossed - 1) {
        if (attackers8(position, lowest_bit(crossed), !us, others | rook)) {
            return ff_phrase("the king would pass through check on %s",
                             name_of(lowest_bit(crossed)).text);
        }
    }
    return ff_phrase("the king would be in check on %s", name_of(goal).text);
}

/* Where the piece could go if no king mattered. */
static Bitboard goals_of(const Position8 *position, unsigned from)
{
    Colour colour = position->colour[BLACK] >> from & 1;
    Bitboard occupied = occupied8(position);
    if (kind_on(position, from) != PAWN) {
        return piece_attacks8(kind_on(position, from), from, occupied) & ~position->colour[colour];
    }
    Bitboard single = shift8(bit(from), forward8(colour)) & ~occupied;
    Bitboard twice =
        shift8(single & shift8(home_rank(colour), 2 * forward8(colour)), forward8(colour)) &
        ~occupied;
    Bitboard prey = position->colour[!colour];
    if (position->en_passant != NO_EN_PASSANT && colour == turn8(position)) {
        prey |= bit(position->en_passant);
    }
    return single | twice | (ff_tables8.pawn_attacks[colour][from] & prey);
}

static Bitboard those_reaching(const Position8 *position, Bitboard pieces, unsigned to)
{
    Bitboard reaching = 0;
    for (; pieces; pieces &= pieces - 1) {
        if (goals_of(position, lowest_bit(pieces)) & bit(to)) {
            reaching |= bit(lowest_bit(pieces));
        }
    }
    return reaching;
}

static Phrase explain_unreachable(const Position8 *position, const MoveText8 *text, Bitboard pieces)
{
    Colour us = turn8(position);
    Kind kind = named_kind(position, text);
    Bitboard named = named_origins(text);
    if (!has_several(named) && !(named & occupied8(position))) {
        return ff_phrase("there is no piece on %s", name_of(lowest_bit(named)).text);
    }
    if (!has_several(named) && named & position->colour[!us]) {
        return ff_phrase("it is %s's turn, and %s is %s's", title(us),
                         ff_piece_on8(position, lowest_bit(named)).text, title(!us));
    }
    Bitboard own = pieces & position->colour[us];
    if (own && position->colour[us] & bit(text->to)) {
        return ff_phrase("%s is %s's own", ff_piece_on8(position, text->to).text, title(us));
    }

    Bitboard takers = kind == PAWN ? own & ff_tables8.pawn_attacks[!us][text->to] : 0;
    if (takers && !(occupied8(position) & bit(text->to))) {
        return ff_phrase("there is nothing to take on %s", name_of(text->to).text);
    }

    Phrase turn = those_reaching(position, pieces & ~own, text->to)
                      ? ff_phrase("it is %s's turn, and ", title(us))
                      : (Phrase){""};
    if (!own && !(pieces_of_kind(position, kind) & position->colour[us])) {
        return ff_phrase("%s%s has no %s", turn.text, title(us), ff_kinds[kind].name);
    }
    if (!own || has_several(own)) {
        return ff_phrase("%sno %s%s can go to %s", turn.text, ~named ? "such " : "",
                         ff_kinds[kind].name, name_of(text->to).text);
    }
    Bitboard blockers = ff_tables8.between[lowest_bit(own)][text->to] & occupied8(position);
    if (blockers && kind != PAWN && ff_tables8.origins[us][kind][text->to] & own) {
        return ff_phrase("%s%s is blocked by %s", turn.text,
                         ff_piece_on8(position, lowest_bit(own)).text,
                         ff_piece_on8(position, lowest_bit(blockers)).text);
    }
    return ff_phrase("%s%s cannot go to %s", turn.text,
                     ff_piece_on8(position, lowest_bit(own)).text, name_of(text->to).text);
}

Move ff_intended_move8(const Position8 *position, const MoveText8 *text)
{
    if (text->is_null || text->castling != NO_WING) {
        return FOURFOLD_NO_MOVE;
    }
    if (text->is_drop) {
        return new_move(text->to, text->to, text->piece, MOVE_DROP);
    }
    Bitboard own = named_pieces(position, text) & position->colour[turn8(position)];
    Bitboard reaching = those_reaching(position, own, text->to);
    Kind kind = named_kind(position, text);
    bool is_en_passant = kind == PAWN && text->to == position->en_passant;
    return reaching ? new_move(lowest_bit(reaching), text->to, kind,
                               is_en_passant ? MOVE_EN_PASSANT : MOVE_NORMAL)
                    : FOURFOLD_NO_MOVE;
}

Phrase ff_explain_promotion8(Move move)
{
    if (move_kind(move) != PAWN || !((RANK_1 | RANK_8) & bit(move_to(move)))) {
        return ff_phrase("only a pawn that reaches the last rank promotes");
    }
    return ff_phrase("the pawn must promote to a queen, rook, bishop or knight, as in %s=Q",
                     name_of(move_to(move)).text);
}

static Phrase explain_reachable(const Position8 *position, Move move)
{
    Colour us = turn8(position);
    Position8 after;
    make8(&after, position, move, us);
    Bitboard checkers = checkers8(&after, us);
    Bitboard uncovered = checkers & ~checkers8(position, us);
    if (checkers && move_kind(move) == KING) {
        return ff_phrase("the king would be in check from %s",
                         ff_piece_on8(position, lowest_bit(checkers)).text);
    }
    if (uncovered) {
        return ff_phrase("%s is pinned by %s", ff_piece_on8(position, move_from(move)).text,
                         ff_piece_on8(position, lowest_bit(uncovered)).text);
    }
    if (checkers) {
        return ff_phrase("the king is in check from %s",
                         ff_piece_on8(position, lowest_bit(checkers)).text);
    }
    return ff_explain_promotion8(move);
}

/* Whether coordinates send the king along its home rank to where it would castle. */
static bool means_castling(const Position8 *position, const MoveText8 *text)
{
    Colour us = turn8(position);
    Bitboard king = position->kings & position->colour[us] & home_rank(us);
    if (named_kind(position, text) != KING || named_origins(text) != king ||
        !(bit(text->to) & home_rank(us) & ~king)) {
        return false;
    }
    return text->to == castled_king(us, bit(text->to) > king) || position->castling & bit(text->to);
}

Phrase ff_explain8(const Position8 *position, fourfold_ending ending, const MoveText8 *text)
{
    if (ending) {
        return ff_phrase("the game has ended by %s", ff_ending_phrase(ending));
    }
    if (text->is_null) {
        return ff_phrase("a player in check cannot pass");
    }
    if (text->castling != NO_WING) {
        return explain_castling(position, text->castling == KINGSIDE);
    }
    if (text->is_drop) {
        return ff_phrase("this variant has no drops");
    }
    Move move = ff_intended_move8(position, text);
    if (move) {
        return explain_reachable(position, move);
    }
    return means_castling(position, text)
               ? explain_castling(position, bit(text->to) > named_origins(text))
               : explain_unreachable(position, text, named_pieces(position, text));
}
