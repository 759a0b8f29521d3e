/* From a setup to a position that the rest may trust, and back. */
#include "board8/variant8.h"
#include "model/names.h"
#include "variants/registry.h"

enum { USUAL_KING_FILE = 4 };

/* The files of a colour's king and castling rooks, by what its rights say; -1 where none is. */
typedef struct {
    int king, kingside, queenside;
    bool borne_out; /* every right has its king and rook */
} Castlers;

static int find_rook(const Setup8 *setup, Colour colour, int king, int named, bool kingside)
{
    int rook = named >= 0
                   ? ff_find_at_home(setup, ROOK, colour, named, 8)
                   : ff_find_at_home(setup, ROOK, colour, kingside ? 7 : 0, kingside ? -1 : 1);
    return king >= 0 && rook >= 0 && (rook > king) == kingside ? rook : -1;
}

static Castlers find_castlers(const Setup8 *setup, Colour colour)
{
    const fourfold_fields *fields = &setup->fields;
    Castlers found = {ff_find_at_home(setup, KING, colour, 0, 1), -1, -1, true};
    if (fields->kingside[colour]) {
        found.kingside =
            find_rook(setup, colour, found.king, fields->kingside_rook_file[colour], true);
        found.borne_out &= found.kingside >= 0;
    }
    if (fields->queenside[colour]) {
        found.queenside =
            find_rook(setup, colour, found.king, fields->queenside_rook_file[colour], false);
        found.borne_out &= found.queenside >= 0;
    }
    return found;
}

static int count_rights(Castlers castlers)
{
    return (castlers.kingside >= 0) + (castlers.queenside >= 0);
}

/* Keeps the rights that ordinary chess has. */
static Castlers usual_rights(Castlers castlers)
{
    if (castlers.king != USUAL_KING_FILE || castlers.kingside != 7) {
        castlers.kingside = -1;
    }
    if (castlers.king != USUAL_KING_FILE || castlers.queenside != 0) {
        castlers.queenside = -1;
    }
    return castlers;
}

static bool files_agree(int a, int b)
{
    return a < 0 || b < 0 || a == b;
}

/* KQkq on unusual squares is X-FEN or a stale field. It is taken for X-FEN when all rights are
 * borne out, they fit one shuffled start, and there are two. One will do under other rules, whose
 * shuffled form has no name to ask for. */
static bool looks_like_x_fen(Castlers white, Castlers black, int fewest_rights)
{
    bool one_sided = !count_rights(white) || !count_rights(black);
    bool mirrored = white.king == black.king && files_agree(white.kingside, black.kingside) &&
                    files_agree(white.queenside, black.queenside);
    return white.borne_out && black.borne_out &&
           count_rights(white) + count_rights(black) >= fewest_rights && (one_sided || mirrored);
}

static bool is_castling_onto_rook(const Setup8 *setup, Castling8 castling, const Castlers sides[2],
                                  int fewest_rights)
{
    bool unusual = false;
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        unusual |= count_rights(usual_rights(sides[colour])) != count_rights(sides[colour]);
    }
    if (castling == CASTLES_AS_USUAL) {
        return setup->castles_onto_rook && unusual;
    }
    return castling == CASTLES_ONTO_ROOK || setup->castles_onto_rook ||
           (unusual && looks_like_x_fen(sides[WHITE], sides[BLACK], fewest_rights));
}

bool ff_needs_file_letters8(const VariantPosition8 *position, const Setup8 *setup)
{
    if (!position->rules || !position->board.castles_onto_rook) {
        return false;
    }
    Castlers white = find_castlers(setup, WHITE);
    Castlers black = find_castlers(setup, BLACK);
    return !looks_like_x_fen(white, black, 0);
}

static void set_castling(VariantPosition8 *whole, const Setup8 *setup, Castling8 castling)
{
    Position8 *position = &whole->board;
    Castlers sides[2] = {find_castlers(setup, WHITE), find_castlers(setup, BLACK)};
    position->castles_onto_rook =
        is_castling_onto_rook(setup, castling, sides, whole->rules ? 1 : 2);
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        Castlers kept = position->castles_onto_rook ? sides[colour] : usual_rights(sides[colour]);
        if (kept.kingside >= 0) {
            position->castling |= bit(56 * colour + (unsigned)kept.kingside);
        }
        if (kept.queenside >= 0) {
            position->castling |= bit(56 * colour + (unsigned)kept.queenside);
        }
    }
}

static void set_en_passant(Position8 *position, int file, Faults *faults)
{
    position->en_passant = NO_EN_PASSANT;
    if (file < 0) {
        return;
    }
    Colour pusher = !turn8(position);
    unsigned target = (pusher == WHITE ? 16 : 40) + (unsigned)file;
    unsigned origin = pusher == WHITE ? target - 8 : target + 8;
    if (!(position->pawns & position->colour[pusher] & bit(target ^ 8))) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION,
                  "the en passant square is %s, but no %s pawn is on %s",
                  square_name(to_grid(target)).text,
                  fourfold_player_name(FOURFOLD_BOARD_8, (fourfold_player)pusher),
                  square_name(to_grid(target ^ 8)).text);
    } else if (occupied8(position) & (bit(target) | bit(origin))) {
        ADD_FAULT(faults, FOURFOLD_BAD_POSITION,
                  "the en passant square is %s, but it and %s are not both empty",
                  square_name(to_grid(target)).text, square_name(to_grid(origin)).text);
    } else {
        position->en_passant = target;
    }
}

static bool has_pockets(const Variant *variant)
{
    return HAS_OWN(variant->rules8, has_pockets);
}

static bool counts_checks(const Variant *variant)
{
    return HAS_OWN(variant->rules8, counts_checks);
}

/* Judging by other rules would lose part of the position, so the variant that has it is named. */
static void refuse_field(const char *field, bool (*has_field)(const Variant *), Faults *faults)
{
    const Variant *const *variant = ff_variants;
    while (!has_field(*variant)) {
        variant++;
    }
    ADD_FAULT(faults, FOURFOLD_BAD_POSITION, "the position has %s, so it needs the variant %s",
              field, (*variant)->name);
}

bool ff_position8_from_setup(VariantPosition8 *position, const Setup8 *setup, const Rules8 *rules,
                             Castling8 castling, Faults *faults)
{
    const fourfold_fields *fields = &setup->fields;
    uint64_t fullmove_number = fields->fullmove_number ? fields->fullmove_number : 1;
    *position = (VariantPosition8){.reserves = setup->reserves, .rules = rules};
    Position8 *board = &position->board;
    board->ply = (uint32_t)(2 * (fullmove_number - 1)) + (uint32_t)fields->turn;
    board->halfmove_clock = (uint32_t)fields->halfmove_clock;
    for (unsigned square = 0; square < 64; square++) {
        if (setup->kinds[square]) {
            replace_pieces(board, board, 0, bit(square), setup->black >> square & 1,
                           setup->kinds[square]);
        }
    }
    if (setup->has_pockets && !HAS_OWN(rules, has_pockets)) {
        refuse_field("pockets or a ninth rank", has_pockets, faults);
    }
    if (setup->counts_checks && !HAS_OWN(rules, counts_checks)) {
        refuse_field("a count of checks", counts_checks, faults);
    }
    set_castling(position, setup, castling);
    if (HAS_OWN(rules, validate)) {
        rules->validate(position, faults);
    } else {
        ff_check_pieces8(board, faults);
    }
    set_en_passant(board, fields->en_passant_file, faults);
    if (fields->halfmove_clock > MAX_COUNTER || fullmove_number > MAX_COUNTER) {
        ADD_FAULT(faults, FOURFOLD_LIMIT, "a move counter is beyond %d", MAX_COUNTER);
    }
    return faults->count == 0;
}

static int32_t file_of_rook(Bitboard rook)
{
    return rook ? (int32_t)(lowest_bit(rook) % 8) : -1;
}

void ff_position8_to_setup(const VariantPosition8 *whole, Setup8 *setup)
{
    const Position8 *position = &whole->board;
    ff_setup8_init(setup);
    setup->reserves = whole->reserves;
    if (whole->rules) {
        setup->has_pockets = whole->rules->has_pockets;
        setup->counts_checks = whole->rules->counts_checks;
    }
    /* The three bits of every square's kind, a rank at a time. */
    Bitboard rooks_up = position->straight | position->kings;
    Bitboard odd = position->pawns | position->diagonal;
    Bitboard twos = position->knights | pieces_of_kind(position, BISHOP) | position->kings;
#pragma GCC unroll 8
    for (size_t west = 0; west < 64; west += 8) {
        store_word(setup->kinds + west, ff_rank_patterns[odd >> west & 0xFF].spread +
                                            2 * ff_rank_patterns[twos >> west & 0xFF].spread +
                                            4 * ff_rank_patterns[rooks_up >> west & 0xFF].spread);
    }
    setup->black = position->colour[BLACK];
    setup->castles_onto_rook = position->castles_onto_rook;

    fourfold_fields *fields = &setup->fields;
    fields->turn = (fourfold_player)turn8(position);
    fields->halfmove_clock = position->halfmove_clock;
    fields->fullmove_number = position->ply / 2 + 1;
    if (position->en_passant != NO_EN_PASSANT) {
        fields->en_passant_file = (int32_t)(position->en_passant % 8);
    }
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        Bitboard kingside = castling_rook(position, colour, true);
        Bitboard queenside = castling_rook(position, colour, false);
        fields->kingside[colour] = kingside;
        fields->queenside[colour] = queenside;
        if (position->castles_onto_rook) {
            fields->kingside_rook_file[colour] = file_of_rook(kingside);
            fields->queenside_rook_file[colour] = file_of_rook(queenside);
        }
    }
}
