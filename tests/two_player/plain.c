#include "plain.h"

#include "harness.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int rank, file;
} Cell;

typedef struct {
    const Plain *before;
    PlainMove *moves;
    size_t count;
} Search;

static int owner_of(char piece)
{
    return piece >= 'a';
}

static int role_of(char piece)
{
    return piece & ~0x20;
}

static char piece_of(int role, int player)
{
    return (char)(role | (player ? 0x20 : 0));
}

static int home_rank(int player)
{
    return player ? 7 : 0;
}

static int forward(int player)
{
    return player ? -1 : 1;
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static Cell cell_at(int index)
{
    return (Cell){index / 8, index % 8};
}

static char piece_on(const Plain *plain, Cell cell)
{
    return plain->cells[cell.rank][cell.file];
}

static Cell king_of(const Plain *plain, int player)
{
    int index = 0;
    while (index < 63 && piece_on(plain, cell_at(index)) != piece_of('K', player)) {
        index++;
    }
    return cell_at(index);
}

static bool is_clear_between(const Plain *plain, Cell from, Cell to)
{
    Cell step = {sign(to.rank - from.rank), sign(to.file - from.file)};
    for (int rank = from.rank + step.rank, file = from.file + step.file;
         rank != to.rank || file != to.file; rank += step.rank, file += step.file) {
        if (plain->cells[rank][file]) {
            return false;
        }
    }
    return true;
}

static bool attacks(const Plain *plain, Cell from, Cell to)
{
    int ranks = abs(to.rank - from.rank);
    int files = abs(to.file - from.file);
    bool straight = (ranks == 0) != (files == 0);
    bool diagonal = ranks == files && ranks > 0;
    char piece = piece_on(plain, from);
    switch (role_of(piece)) {
    case 'P':
        return files == 1 && to.rank - from.rank == forward(owner_of(piece));
    case 'N':
        return ranks * files == 2;
    case 'B':
        return diagonal && is_clear_between(plain, from, to);
    case 'R':
        return straight && is_clear_between(plain, from, to);
    case 'Q':
        return (straight || diagonal) && is_clear_between(plain, from, to);
    default:
        return (straight || diagonal) && ranks <= 1 && files <= 1;
    }
}

int plain_attackers(const Plain *plain, int rank, int file, int player)
{
    int count = 0;
    for (int index = 0; index < 64; index++) {
        char piece = piece_on(plain, cell_at(index));
        count += piece && owner_of(piece) == player &&
                 attacks(plain, cell_at(index), (Cell){rank, file});
    }
    return count;
}

bool plain_in_check(const Plain *plain, int player)
{
    Cell king = king_of(plain, player);
    return plain_attackers(plain, king.rank, king.file, !player) > 0;
}

static void lose_rights_at(Plain *after, const Plain *before, Cell cell)
{
    for (int player = 0; player < 2; player++) {
        for (int side = 0; side < 2; side++) {
            if (piece_on(before, cell) == piece_of('K', player) ||
                (cell.rank == home_rank(player) &&
                 cell.file == after->castling_rook[player][side])) {
                after->castling_rook[player][side] = PLAIN_NONE;
            }
        }
    }
}

/* The next player's turn, with the piece lifted from its square. */
static Plain after_leaving(const Plain *before, Cell from)
{
    Plain after = *before;
    lose_rights_at(&after, before, from);
    after.cells[from.rank][from.file] = 0;
    after.en_passant_file = PLAIN_NONE;
    after.halfmove_clock++;
    after.fullmove_number += after.turn;
    after.turn = !after.turn;
    return after;
}

static void add_if_safe(Search *search, const Plain *after, Cell from, Cell to, int promotion)
{
    if (!plain_in_check(after, search->before->turn)) {
        search->moves[search->count++] =
            (PlainMove){{'a' + from.file, '1' + from.rank, 'a' + to.file, '1' + to.rank,
                         promotion ? piece_of(promotion, 1) : 0},
                        *after};
    }
}

static void add_move(Search *search, Cell from, Cell to, int promotion)
{
    const Plain *before = search->before;
    char piece = piece_on(before, from);
    bool is_pawn = role_of(piece) == 'P';
    Plain after = after_leaving(before, from);
    lose_rights_at(&after, before, to);
    if (is_pawn || piece_on(before, to)) {
        after.halfmove_clock = 0;
    }
    if (is_pawn && to.file != from.file && !piece_on(before, to)) {
        after.cells[from.rank][to.file] = 0;
    }
    if (is_pawn && abs(to.rank - from.rank) == 2) {
        after.en_passant_file = from.file;
    }
    after.cells[to.rank][to.file] = promotion ? piece_of(promotion, before->turn) : piece;
    add_if_safe(search, &after, from, to, promotion);
}

static bool pawn_reaches(const Plain *plain, Cell from, Cell to)
{
    int ahead = forward(plain->turn);
    if (attacks(plain, from, to)) {
        return piece_on(plain, to) ||
               (to.file == plain->en_passant_file && to.rank == home_rank(plain->turn) + 5 * ahead);
    }
    int steps = (to.rank - from.rank) * ahead;
    bool is_unmoved = from.rank == home_rank(plain->turn) + ahead;
    return to.file == from.file && (steps == 1 || (steps == 2 && is_unmoved)) &&
           !piece_on(plain, to) && is_clear_between(plain, from, to);
}

static void add_moves_between(Search *search, Cell from, Cell to)
{
    const Plain *plain = search->before;
    if (piece_on(plain, to) && owner_of(piece_on(plain, to)) == plain->turn) {
        return;
    }
    bool is_pawn = role_of(piece_on(plain, from)) == 'P';
    if (!(is_pawn ? pawn_reaches(plain, from, to) : attacks(plain, from, to))) {
        return;
    }
    if (is_pawn && to.rank == home_rank(!plain->turn)) {
        for (const char *role = "QRBN"; *role; role++) {
            add_move(search, from, to, *role);
        }
    } else {
        add_move(search, from, to, 0);
    }
}

static bool is_within(int file, int one_end, int other_end)
{
    return (file - one_end) * (file - other_end) <= 0;
}

static void add_castling(Search *search, int side)
{
    const Plain *before = search->before;
    int rook = before->castling_rook[before->turn][side];
    if (rook == PLAIN_NONE) {
        return;
    }
    Cell king = king_of(before, before->turn);
    int king_goal = side ? 2 : 6;
    int rook_goal = side ? 3 : 5;
    Plain after = after_leaving(before, king);
    after.cells[king.rank][rook] = 0;
    for (int file = 0; file < 8; file++) {
        bool king_passes = is_within(file, king.file, king_goal);
        if ((king_passes || is_within(file, rook, rook_goal)) && after.cells[king.rank][file]) {
            return;
        }
        if (king_passes && plain_attackers(before, king.rank, file, !before->turn)) {
            return;
        }
    }
    after.cells[king.rank][king_goal] = piece_of('K', before->turn);
    after.cells[king.rank][rook_goal] = piece_of('R', before->turn);
    add_if_safe(search, &after, king, (Cell){king.rank, before->chess960 ? rook : king_goal}, 0);
}

size_t plain_moves(const Plain *plain, PlainMove moves[PLAIN_MAX_MOVES])
{
    Search search = {plain, moves, 0};
    for (int from = 0; from < 64; from++) {
        char piece = piece_on(plain, cell_at(from));
        for (int to = 0; piece && owner_of(piece) == plain->turn && to < 64; to++) {
            add_moves_between(&search, cell_at(from), cell_at(to));
        }
    }
    add_castling(&search, 0);
    add_castling(&search, 1);
    return search.count;
}

Plain plain_from_fen(const char *fen, bool chess960)
{
    Plain plain = {.castling_rook = {{PLAIN_NONE, PLAIN_NONE}, {PLAIN_NONE, PLAIN_NONE}},
                   .chess960 = chess960};
    for (int index = 0; *fen != ' '; fen++) {
        if (*fen >= 'A') {
            plain.cells[7 - index / 8][index % 8] = *fen;
        }
        if (*fen != '/') {
            index += *fen >= 'A' ? 1 : *fen - '0';
        }
    }
    plain.turn = fen[1] == 'b';
    for (fen += 3; *fen != ' '; fen++) {
        int file = role_of(*fen) - 'A';
        if (*fen != '-') {
            plain.castling_rook[owner_of(*fen)][file < king_of(&plain, owner_of(*fen)).file] = file;
        }
    }
    plain.en_passant_file = fen[1] == '-' ? PLAIN_NONE : fen[1] - 'a';
    char *rest = NULL;
    plain.halfmove_clock = (int)strtol(fen + strcspn(fen + 1, " ") + 1, &rest, 10);
    plain.fullmove_number = (int)strtol(rest, NULL, 10);
    return plain;
}

char *plain_fen(const Plain *plain)
{
    char board[80] = {0};
    size_t length = 0;
    for (int index = 0; index < 64; index++) {
        char piece = plain->cells[7 - index / 8][index % 8];
        if (index > 0 && index % 8 == 0) {
            board[length++] = '/';
        }
        if (!piece && length > 0 && strchr("1234567", board[length - 1])) {
            board[length - 1]++;
        } else {
            board[length++] = piece ? piece : '1';
        }
    }
    char rights[5] = "-";
    length = 0;
    for (int i = 0; i < 4; i++) {
        if (plain->castling_rook[i / 2][i % 2] != PLAIN_NONE) {
            rights[length++] = piece_of('A' + plain->castling_rook[i / 2][i % 2], i / 2);
        }
    }
    const char *passed = plain->en_passant_file == PLAIN_NONE
                             ? "-"
                             : printed("%c%d", 'a' + plain->en_passant_file, plain->turn ? 3 : 6);
    return printed("%s %c %s %s %d %d", board, "wb"[plain->turn], rights, passed,
                   plain -> halfmove_clock, plain -> fullmove_number);
}
