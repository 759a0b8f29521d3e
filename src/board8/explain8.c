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

static Phrase piece_on(const Position8 *position, unsigned square)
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
        return ff_phrase("%s is in the way", piece_on(position, lowest_bit(blockers)).text);
    }
    if (checkers8(position, us)) {
        return ff_phrase("the king cannot castle out of check");
    }
    Bitboard crossed = path & ~bit(goal);
    crossed &= danger8(position, sides_of(position, us), us, zone_of(crossed));
    if (crossed) {
        return ff_phrase("the king would pass through check on %s",
                         name_of(lowest_bit(crossed)).text);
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
                         piece_on(position, lowest_bit(named)).text, title(!us));
    }
    Bitboard own = pieces & position->colour[us];
    if (own && position->colour[us] & bit(text->to)) {
        return ff_phrase("%s is %s's own", piece_on(position, text->to).text, title(us));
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
                         piece_on(position, lowest_bit(own)).text,
                         piece_on(position, lowest_bit(blockers)).text);
    }
    return ff_phrase("%s%s cannot go to %s", turn.text, piece_on(position, lowest_bit(own)).text,
                     name_of(text->to).text);
}

static Phrase explain_reachable(const Position8 *position, const MoveText8 *text, unsigned from)
{
    Colour us = turn8(position);
    Kind kind = kind_on(position, from);
    bool is_en_passant = kind == PAWN && text->to == position->en_passant;
    Position8 after;
    make8(&after, position,
          new_move(from, text->to, kind, is_en_passant ? MOVE_EN_PASSANT : MOVE_NORMAL), us);
    Bitboard checkers = checkers8(&after, us);
    Bitboard uncovered = checkers & ~checkers8(position, us);
    if (checkers && kind == KING) {
        return ff_phrase("the king would be in check from %s",
                         piece_on(position, lowest_bit(checkers)).text);
    }
    if (uncovered) {
        return ff_phrase("%s is pinned by %s", piece_on(position, from).text,
                         piece_on(position, lowest_bit(uncovered)).text);
    }
    if (checkers) {
        return ff_phrase("the king is in check from %s",
                         piece_on(position, lowest_bit(checkers)).text);
    }
    if (kind != PAWN || !(home_rank(!us) & bit(text->to))) {
        return ff_phrase("only a pawn that reaches the last rank promotes");
    }
    return ff_phrase("the pawn must promote to a queen, rook, bishop or knight, as in %s=Q",
                     name_of(text->to).text);
}

Phrase ff_explain8(const Position8 *position, fourfold_ending ending, const MoveText8 *text)
{
    Colour us = turn8(position);
    if (ending) {
        return ff_phrase("the game has ended by %s", ff_ending_phrase(ending));
    }
    if (text->is_null) {
        return ff_phrase("a player in check cannot pass");
    }
    if (text->castling != NO_WING) {
        return explain_castling(position, text->castling == KINGSIDE);
    }

    Kind kind = named_kind(position, text);
    Bitboard pieces = named_pieces(position, text);
    unsigned king = king_square(position, us);
    bool is_sideways = named_origins(text) == bit(king) && bit(king) & home_rank(us) &&
                       bit(text->to) & home_rank(us);
    if (kind == KING && is_sideways &&
        (text->to == castled_king(us, text->to > king) || position->castling & bit(text->to)) &&
        !(goals_of(position, king) & bit(text->to)) && text->to != king) {
        return explain_castling(position, text->to > king);
    }
    Bitboard reaching = those_reaching(position, pieces & position->colour[us], text->to);
    return reaching ? explain_reachable(position, text, lowest_bit(reaching))
                    : explain_unreachable(position, text, pieces);
}
