/* The conditions on what is on the board: "KRP*vKRP*", and "Nd5 pd6" or "rNh7". */
#include "filter/conditions.h"

#include <ctype.h>
#include <stdlib.h>

enum { SEATS = 4, MOST_KINDS = 32 };

/* Moves past a piece's letter, which takes one byte or two. 0 if there is none. */
static uint32_t take_letter(const char **text)
{
    const unsigned char *at = (const unsigned char *)*text;
    bool is_wide = at[0] >> 5 == 6;
    uint32_t letter = is_wide ? (at[0] & 0x1FU) << 6 | (at[1] & 0x3FU) : at[0];
    if (!letter || !fourfold_piece_name(letter)) {
        return 0;
    }
    *text += 1 + is_wide;
    return letter;
}

/* ---- Material -------------------------------------------------------------------------------- */

typedef struct Share {
    uint32_t letter;
    size_t least;
    bool or_more;
} Share;

/* One player's pieces. */
typedef struct Army {
    Share total;
    size_t kinds;
    Share shares[MOST_KINDS];
    bool implies_king; /* no side names one, as in "RPvR" */
} Army;

static void add_share(Share *share, bool needed, bool or_more)
{
    share->least += needed;
    share->or_more |= or_more;
}

static bool read_army(const char **at, Army *army)
{
    for (uint32_t letter = 0; army->kinds < MOST_KINDS && (letter = take_letter(at)) != 0;) {
        Share *share = army->shares;
        while (share->letter && share->letter != letter) {
            share++;
        }
        army->kinds += !share->letter;
        share->letter = letter;
        bool needed = **at != '*';
        bool or_more = **at == '*' || **at == '+';
        *at += or_more;
        add_share(share, needed, or_more);
        add_share(&army->total, needed, or_more);
    }
    return army->kinds > 0;
}

/* The terms are an army for each seat; those that the text does not give are empty. */
fourfold_status fa_read_material(const Request *request, Condition *condition)
{
    static const char example[] = "KRP*vKRP*";
    Army armies[SEATS] = {0};
    const char *at = condition->text;
    for (condition->code = 1;; condition->code++, at++) {
        at += strspn(at, " ");
        if (!read_army(&at, &armies[condition->code - 1])) {
            return fa_refuse_at(request, condition, at, "a piece's capital letter", example);
        }
        at += strspn(at, " ");
        if (*at != 'v' || condition->code == SEATS) {
            break;
        }
    }
    if (*at || condition->code == 1) {
        return fa_refuse_at(request, condition, at,
                            "capital letters for two to four sides, with v between them", example);
    }
    for (int side = 0; side < condition->code; side++) {
        armies[side].implies_king = !strchr(condition->text, 'K');
    }
    fourfold_buffer_append(&condition->terms, armies, sizeof armies);
    return condition->terms.failed ? ft_fail_memory(request->error) : FOURFOLD_OK;
}

static bool allows(const Share *share, size_t count)
{
    return share->or_more ? count >= share->least : count == share->least;
}

static bool is_army_of(const Army *army, const fourfold_position *position, fourfold_player player,
                       size_t total)
{
    if (!allows(&army->total, total)) {
        return false;
    }
    /* From the end, since armies are written from the king down and everyone has a king. */
    for (size_t i = army->kinds; i-- > 0;) {
        size_t count = fourfold_position_count(position, player, army->shares[i].letter);
        if (!allows(&army->shares[i], count)) {
            return false;
        }
        total -= count;
    }
    return total == 0;
}

static bool all_kings_are_royal(const fourfold_position *position, int seats)
{
    fourfold_state state = FOURFOLD_INIT(fourfold_state);
    fourfold_position_state(position, &state);
    for (fourfold_player player = 0; player < seats; player++) {
        size_t royal = fourfold_position_piece(position, state.royal[player]).letter == 'K';
        if (fourfold_position_count(position, player, 'K') > royal) {
            return false;
        }
    }
    return true;
}

/* Whether each player from this one on can be given one of the armies in the set `left`. */
static bool deals_out(const Army *armies, unsigned left, const fourfold_position *position,
                      fourfold_player player)
{
    size_t total = fourfold_position_count(position, player, 0);
    if (armies->implies_king) {
        total -= fourfold_position_count(position, player, 'K');
    }
    for (unsigned i = 0; left >> i; i++) {
        if (left >> i & 1 && is_army_of(&armies[i], position, player, total) &&
            deals_out(armies, left ^ 1U << i, position, player + 1)) {
            return true;
        }
    }
    return left == 0;
}

bool fa_has_material(const Condition *condition, const fourfold_position *position,
                     fourfold_board board)
{
    int seats = board == FOURFOLD_BOARD_8 ? 2 : SEATS;
    const Army *armies = (const Army *)(const void *)condition->terms.data;
    return condition->code <= seats && deals_out(armies, (1U << seats) - 1, position, 0) &&
           (!armies->implies_king || all_kings_are_royal(position, seats));
}

/* ---- Pieces on squares ----------------------------------------------------------------------- */

typedef struct Placed {
    uint32_t letter;
    fourfold_player owner;
    fourfold_square square;
} Placed;

static const char seat_letters[] = "rbyg";

static fourfold_board board_of_word(const char *word)
{
    bool names_seat = *word && strchr(seat_letters, *word) && word[1] &&
                      (word[1] & 0x80 || isupper((unsigned char)word[1]));
    return names_seat ? FOURFOLD_BOARD_14 : FOURFOLD_BOARD_8;
}

static bool read_piece(const char **at, fourfold_board board, Placed *placed)
{
    static const char fen_letters[] = "KQRBNPkqrbnp";
    const char *letters = board == FOURFOLD_BOARD_8 ? fen_letters : seat_letters;
    const char *found = **at ? strchr(letters, **at) : NULL;
    if (!found || board_of_word(*at) != board) {
        return false;
    }
    ++*at;
    int index = (int)(found - letters);
    placed->owner = board == FOURFOLD_BOARD_8 ? index / 6 : index;
    placed->letter = board == FOURFOLD_BOARD_8 ? (uint32_t)letters[index % 6] : take_letter(at);
    return placed->letter != 0;
}

static bool read_square(const char **at, fourfold_board board, Placed *placed)
{
    int file = **at - 'a';
    if (file < 0 || file >= board || !ft_is_digit((*at)[1])) {
        return false;
    }
    char *end = NULL;
    long rank = strtol(*at + 1, &end, 10) - 1;
    if (rank < 0 || rank >= board) {
        return false;
    }
    placed->square = FOURFOLD_SQUARE(file, rank);
    *at = end;
    return true;
}

fourfold_status fa_read_pieces(const Request *request, Condition *condition)
{
    const char *at = condition->text + strspn(condition->text, " ,");
    fourfold_board board = condition->code = board_of_word(at);
    bool is_small = board == FOURFOLD_BOARD_8;
    const char *example = is_small ? "Nd5 pd6" : "rNh7 gQm8";
    bool taken[FOURFOLD_NO_SQUARE] = {0};
    do {
        Placed placed = {0};
        if (!read_piece(&at, board, &placed)) {
            return fa_refuse_at(request, condition, at,
                                is_small ? "a piece as in FEN" : "a piece as in FEN4", example);
        }
        const char *square = at;
        if (!read_square(&at, board, &placed)) {
            return fa_refuse_at(request, condition, at, "a square of the board", example);
        }
        if (taken[placed.square]) {
            return fa_refuse_at(request, condition, square, "each square once", example);
        }
        taken[placed.square] = true;
        fourfold_buffer_append(&condition->terms, &placed, sizeof placed);
        at += strspn(at, " ,");
    } while (*at);
    return condition->terms.failed ? ft_fail_memory(request->error) : FOURFOLD_OK;
}

bool fa_has_pieces(const Condition *condition, const fourfold_position *position,
                   fourfold_board board)
{
    const Placed *placed = (const Placed *)(const void *)condition->terms.data;
    const Placed *end = placed + condition->terms.length / sizeof *placed;
    for (; board == condition->code && placed < end; placed++) {
        fourfold_piece piece = fourfold_position_piece(position, placed->square);
        if (piece.letter != placed->letter || piece.owner != placed->owner || piece.dead) {
            return false;
        }
    }
    return placed == end;
}
