/* A plain referee for the large board: it walks an array, tries every move and looks. It shares
 * nothing with the library, which the property tests hold against it. */
#ifndef PLAIN_H
#define PLAIN_H

#include "fourfold.h"

enum { SEATS = 4, GRID = 14, PLAIN_MAX_MOVES = FOURFOLD_MAX_MOVES };
enum { NONE = FOURFOLD_NO_SQUARE, LAST_SQUARE = FOURFOLD_SQUARE(GRID - 1, GRID - 1) };
enum { BEROLINA = 0x3B1, SOLDIER = 0x3B2, STONE_GENERAL = 0x3B3, SERGEANT = 0x3B4 };
enum { DRAGON_BISHOP = 0x394, DUCK = 0x398 };
enum { SLOTS = 128, SPELLS = 2 };

typedef enum { STALEMATE_USUAL, STALEMATE_WIN, STALEMATE_LOSS, STALEMATE_DRAW } StalemateRule;

typedef struct {
    bool teams;
    bool two_players; /* FFA between Red and Yellow, with the extra `wb` */
    int teammate;     /* Red's */
    bool en_passant;
    bool dead_king_walking;
    bool dead_wall;
    bool capture_the_king;
    bool giveaway;
    bool hill;
    bool play_for_mate;
    bool takeover;
    bool sideways;
    bool torpedo;
    bool atomic;
    bool fatal_capture;
    bool bare_piece_loses;
    bool forced_capture;
    bool any_capture;
    bool taboo;
    bool self_check;
    bool opposite_side_castling;
    bool fog_of_war;
    bool crazyhouse;
    bool seirawan;
    bool duck;
    bool passing;
    int setup;      /* its points, or 0 */
    int spell_life; /* or 0 */
    int spell_lock;
    bool frozen_royal_flees;
    uint32_t blocker; /* the letter of a wall or duck that a pawn may also become, or 0 */
    int paradigm;     /* the N of ParadigmChess30, which then names the promotions; or 0 */
    int mate_points;
    int opposite_times;
    int checks; /* the N of N-check, or 0 */
    int promotion_rank;
    const char *promote_to;
    StalemateRule stalemate;
} PlainRules;

/* A letter is kept as its slot. Whatever is absent is 0. */
typedef struct {
    uint8_t bank[SEATS][SLOTS];
    uint8_t promoted_from[256];
    uint8_t gate[256]; /* its owner plus one */
    int budget[SEATS];
    bool placing[SEATS];
    int casts[SEATS][SPELLS];
    int locks[SEATS][SPELLS];
    uint8_t life[SPELLS][256]; /* of a field, by its centre */
    uint8_t caster[SPELLS][256];
    fourfold_stage stage;
} PlainReserves;

typedef struct {
    const PlainRules *rules;
    fourfold_piece cell[256]; /* by fourfold_square */
    int turn;
    bool over;
    uint32_t winners;
    fourfold_fate fate[SEATS];
    int royal[SEATS];
    bool moving[SEATS]; /* takes turns, as a player or as a zombie */
    bool immune[SEATS];
    bool kingside[SEATS];
    bool queenside[SEATS];
    int skipped[SEATS]; /* en passant, by pusher */
    int pushed[SEATS];
    int base_rank;
    int points[SEATS];
    int lives[SEATS];
    int clock;
    PlainReserves reserves;
    int aged;                /* the seat whose spells have aged for this turn */
    uint8_t old_checks[256]; /* the seats that each piece was checking when the turn began */
} Plain;

typedef enum { PIECE_MOVE, DROP, PASS, DUCK_MOVE, FREEZE, JUMP } PlainMoveKind;

typedef struct {
    int from;
    int to;
    uint32_t promotion;
    int rook; /* where the castling rook stands, or FOURFOLD_NO_SQUARE */
    PlainMoveKind kind;
    uint32_t banked; /* the letter that comes from the bank, or 0 */
    int entry;       /* where it does */
} PlainMove;

typedef struct {
    int file;
    int rank;
} Step;

typedef struct {
    int count;
    int square[FOURFOLD_MAX_SQUARES];
} Squares;

/* plain_pieces.c */
int plain_shift(int square, Step step); /* FOURFOLD_NO_SQUARE off the grid */
Step plain_forward(int seat);
int plain_rank_for(int seat, int square); /* from 1, at the seat's own edge */
bool plain_is_pawn(uint32_t letter);
int plain_value(uint32_t letter);
bool plain_slides_straight(uint32_t letter);
bool plain_are_neighbours(int square, int other);
/* The squares on which the piece could capture, whatever stands there. */
Squares plain_reach(const Plain *plain, int from);
/* The directions in which a pawn moves without capturing; returns their number. */
int plain_pawn_steps(fourfold_piece pawn, Step steps[3]);

/* plain_board.c */
bool plain_has_two_sides(const Plain *plain);
bool plain_are_enemies(const Plain *plain, int seat, int other);
bool plain_owns(const Plain *plain, int seat, int square);
int plain_count_active(const Plain *plain);
/* With those in the bank. */
int plain_count_pieces(const Plain *plain, int seat);
/* Whether royals may be left under attack, and must be taken. */
bool plain_has_no_check(const Plain *plain);
/* Whether the piece on the square may capture at all. */
bool plain_may_capture(const Plain *plain, int square);
/* Whether the seat has a live piece besides its royal. */
bool plain_has_army(const Plain *plain, int seat);
/* Whether a seat with these pieces and this fate takes turns. */
bool plain_should_move(const Plain *plain, int seat);
/* The enemy pieces that attack the seat's royal. */
Squares plain_checkers(const Plain *plain, int seat);
bool plain_can_take(const Plain *plain, int seat, int square);
/* The squares that a move clears of other players' pieces. */
Squares plain_victims(const Plain *plain, PlainMove move);
bool plain_takes_live_piece(const Plain *plain, PlainMove move);
/* Under Takeover, the victim's officers change hands. */
void plain_take_over(Plain *plain, int winner, int victim);
/* Moves the pieces, with any blast, and kills the army of each royal lost; scores nothing. */
void plain_move_pieces(Plain *plain, PlainMove move);
/* Ends a player's part in the game, and leaves the pieces alone. */
void plain_retire(Plain *plain, int seat, fourfold_fate fate);
void plain_kill(Plain *plain, int seat, fourfold_fate fate);
/* The rook for castling on that side, or FOURFOLD_NO_SQUARE. */
int plain_castling_rook(const Plain *plain, int seat, bool kingside);

/* plain_reserves.c */
int plain_slot(uint32_t letter);
uint32_t plain_letter_in(int slot);
int plain_count_banked(const Plain *plain, int seat);
bool plain_is_frozen(const Plain *plain, int square);
/* Whether a jump lets sliders and double steps through the piece on the square. */
bool plain_is_jumped(const Plain *plain, int square);
bool plain_anyone_places(const Plain *plain);
int plain_price(const Plain *plain, uint32_t letter);
void plain_forfeit_reserves(Plain *plain, int seat);
/* The seat's turn comes, or is supposed to. */
void plain_age_spells(Plain *plain, int seat);
/* All that a step of any kind does to the board and the reserves; scores nothing. */
void plain_take_step(Plain *plain, PlainMove move);

/* plain_steps.c */
bool plain_can_move(const Plain *plain, int seat);
/* Whether a seat that is setting up can pay for a piece, and has a square for it. */
bool plain_can_place(const Plain *plain, int seat);
int plain_legal_moves(const Plain *plain, int seat, PlainMove moves[PLAIN_MAX_MOVES]);

/* plain_score.c: a legal move with its points, mates, stalemates and change of turn. Returns
 * the number of royals that it newly checks. */
int plain_play(Plain *plain, PlainMove move);

/* plain_read.c: the library's position, through the public header. */
Plain plain_read(const fourfold_position *position, const PlainRules *rules);
/* What differs, or NULL. */
const char *plain_difference(const Plain *a, const Plain *b);

#endif
