/* Fourfold referees chess for two players and for four.
 *
 * There are four kinds of object, each built on the one before:
 *
 *   setup      any pieces on a board, as FEN or FEN4 describes them; editable, never judged
 *   position   a checked setup with rules; legal moves, make and undo, which never allocate
 *   game       a position with its history: endings, claims, actions, undo, saving
 *   tree       a game as PGN or PGN4 records it: tags, comments and variations
 *
 * A reader cuts a stream into records, one for each game, and judges them on all cores.
 *
 * Ownership: what a call hands out through a `**` argument that is not const is the caller's, to be
 * released with the matching `_free`, which accepts NULL. Every other pointer is borrowed from the
 * object that it came from, and holds until that object is changed or freed.
 *
 * Errors: a call that can fail returns a status, fills `error` if that is not NULL, and leaves
 * its objects as they were. The library never prints, exits or aborts.
 *
 * Text is UTF-8. Calls that take `out` and `capacity` work like snprintf: they return the length
 * of the whole text, and write as much as fits with a closing NUL.
 *
 * Threads: there is no mutable global state. Any number of threads may use an object through
 * const pointers; a thread that passes a non-const pointer must be its only user.
 *
 * Compatibility: numbers are never reused. Records that the caller allocates begin with `size`,
 * so that they can grow; declare them with FOURFOLD_INIT. Options, and a drawing, whose `size` is 0
 * are refused with FOURFOLD_BAD_ARGUMENT. In any other record 0 stands for the fields of 0.1.0. */
#ifndef FOURFOLD_H
#define FOURFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

#define FOURFOLD_VERSION "0.1.0"

/* The initial value of a sized record, with every field at its default:
 *     fourfold_options options = FOURFOLD_INIT(fourfold_options); */
#ifdef __cplusplus
#define FOURFOLD_INIT(type)                                                                        \
    [] {                                                                                           \
        type record{};                                                                             \
        record.size = sizeof(type);                                                                \
        return record;                                                                             \
    }()
#else
#define FOURFOLD_INIT(type)                                                                        \
    {                                                                                              \
        .size = sizeof(type)                                                                       \
    }
#endif

/* The version of the library that is running. */
const char *fourfold_version(void);

/* "avx2" or "portable". The environment variable FOURFOLD_CPU=portable forces the second. */
const char *fourfold_cpu_path(void);

/* ---- Errors ---------------------------------------------------------------------------------- */

typedef int32_t fourfold_status;
enum {
    FOURFOLD_OK = 0,
    FOURFOLD_BAD_MOVE = 1,     /* not notation */
    FOURFOLD_ILLEGAL_MOVE = 2, /* a move or an action that the rules forbid here */
    FOURFOLD_AMBIGUOUS_MOVE = 3,
    FOURFOLD_BAD_POSITION = 4,
    FOURFOLD_TRUNCATED = 5,
    FOURFOLD_UNSUPPORTED_RULE = 6,
    FOURFOLD_LIMIT = 7,
    FOURFOLD_BAD_TAG = 8,
    FOURFOLD_BAD_ARGUMENT = 9,
    FOURFOLD_NO_MEMORY = 10,
    FOURFOLD_READ_FAILED = 11,
    FOURFOLD_WRONG_FORMAT = 12, /* a file holds something else, such as a picture or JSON */

    /* Warnings. No call returns one; they are found in a judged record. */
    FOURFOLD_RESULT_MISMATCH = 100,
    FOURFOLD_MARK_MISMATCH = 101,
    FOURFOLD_PLAYED_ON = 102,
    FOURFOLD_NULL_MOVE = 103,
    FOURFOLD_ASSUMED_SETUP = 104,
    FOURFOLD_STRAY_TEXT = 105
};

/* What went wrong, and where. This record never grows, and needs no initial value. */
typedef struct fourfold_error {
    fourfold_status code;
    uint64_t offset;   /* in bytes from 0, in the text or stream that was read */
    uint64_t line;     /* from 1; 0 when no text is at fault */
    uint64_t column;   /* in characters from 1 */
    char message[256]; /* valid UTF-8 with no control characters */
} fourfold_error;

/* "illegal_move", "result_mismatch" and so on. */
const char *fourfold_status_name(fourfold_status status);

enum {
    FOURFOLD_MAX_GAME_BYTES = 16 << 20,
    FOURFOLD_MAX_VARIATION_DEPTH = 10000,
    FOURFOLD_MAX_POSITION_BYTES = 64 << 10,
    FOURFOLD_MAX_EXTRAS_DEPTH = 32,
    FOURFOLD_MAX_PERFT_DEPTH = 32,
    FOURFOLD_MAX_MOVES = 8192,   /* no position has more legal moves */
    FOURFOLD_MAX_MOVE_TEXT = 32, /* holds any move's text with its NUL */
    FOURFOLD_MAX_TURN_TEXT = 64, /* the same for a move with its spell and its duck's move */
    FOURFOLD_MAX_STEPS = 3,      /* in one turn */
    FOURFOLD_MAX_SQUARES = 196
};

/* ---- Buffers --------------------------------------------------------------------------------- */

/* Growing text. Start from all zeros; set `length` to 0 to use it again. It is not closed by a
 * NUL. Once memory has run out `failed` stays true and nothing more is added, so that a run of
 * appends needs one test. */
typedef struct fourfold_buffer {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} fourfold_buffer;

/* Makes room for `count` more bytes and returns where they go, or NULL. `length` is unchanged. */
char *fourfold_buffer_reserve(fourfold_buffer *buffer, size_t count);
/* Here and below, what is appended may lie in the buffer itself. */
void fourfold_buffer_append(fourfold_buffer *buffer, const void *bytes, size_t count);
/* Appends text as valid UTF-8: a byte that is no part of a character is read as Windows-1252. */
void fourfold_buffer_append_utf8(fourfold_buffer *buffer, const char *text, size_t length);
/* The same, for a terminal: controls and invisible characters are spelled out, as \x1b and \u202e.
 * Tabs and line ends are kept only with `keep_layout`. */
void fourfold_buffer_append_visible(fourfold_buffer *buffer, const char *text, size_t length,
                                    bool keep_layout);
/* Releases the memory and leaves all zeros. */
void fourfold_buffer_free(fourfold_buffer *buffer);

/* Stores a character, such as a piece's letter, as UTF-8 with no NUL, and returns the number of
 * bytes. A number that is no character becomes U+FFFD. */
size_t fourfold_utf8_encode(uint32_t character, char out[4]);
/* Whether the byte is a later one of a UTF-8 character, so that text must not be cut before it. */
bool fourfold_utf8_continues(char byte);

/* ---- Vocabulary ------------------------------------------------------------------------------ */

/* A board, by its width. The small one uses FEN, SAN and PGN; the large one FEN4 and PGN4. */
typedef int32_t fourfold_board;
enum { FOURFOLD_BOARD_8 = 8, FOURFOLD_BOARD_14 = 14 };

/* Players are numbered in the order of play. A set of players has bit `1 << player` for each. */
typedef int32_t fourfold_player;
enum {
    FOURFOLD_NOBODY = -1,
    FOURFOLD_WHITE = 0,
    FOURFOLD_BLACK = 1,
    FOURFOLD_RED = 0,
    FOURFOLD_BLUE = 1,
    FOURFOLD_YELLOW = 2,
    FOURFOLD_GREEN = 3
};

/* "white", "red" and so on; NULL if the board has no such player. */
const char *fourfold_player_name(fourfold_board board, fourfold_player player);
/* The same for prose: "White", "Red" and so on. */
const char *fourfold_player_title(fourfold_board board, fourfold_player player);

/* A square of either board. Files and ranks count from 0, so a1 is FOURFOLD_SQUARE(0, 0). */
typedef uint8_t fourfold_square;
enum { FOURFOLD_NO_SQUARE = 255 };
#define FOURFOLD_SQUARE(file, rank) ((fourfold_square)(16 * (rank) + (file)))
#define FOURFOLD_FILE(square) ((square) % 16)
#define FOURFOLD_RANK(square) ((square) / 16)

/* What a square holds. `letter` is a Unicode code point: 'P', 'N', 'B', 'R', 'Q', 'K' for either
 * side, or a fairy piece's letter; 0 for an empty square. With no owner and not dead it is a
 * wall: 'X' if drawn, 'x' if not, or the duck. A dead piece may have no owner. */
typedef struct fourfold_piece {
    uint32_t letter;
    int8_t owner;
    bool dead;
} fourfold_piece;

/* "knight", "amazon" and so on; NULL for a letter that the library cannot play. */
const char *fourfold_piece_name(uint32_t letter);

/* A move, valid in the position that it came from. Equal moves are equal numbers; the bits are
 * private, and not for storing. A tree or a game's history also holds plies that move no piece,
 * such as a resignation or a null move; their squares are FOURFOLD_NO_SQUARE.
 *
 * A spell and a duck's move are moves of their own here, after which or before which the same
 * player moves. A ply is a whole turn, and so may have up to three such steps. */
typedef uint32_t fourfold_move;
enum { FOURFOLD_NO_MOVE = 0 };

/* FOURFOLD_NO_SQUARE for a drop, a spell, a pass and the duck's first placing. */
fourfold_square fourfold_move_from(fourfold_move move);
/* As in coordinates: for castling the king's goal, and in Chess960 its rook's square. */
fourfold_square fourfold_move_to(fourfold_move move);
/* The letter of the new piece, or 0. */
uint32_t fourfold_move_promotion(fourfold_move move);
/* The letter of the piece that the move brings in from the mover's pocket, or 0. */
uint32_t fourfold_move_drop(fourfold_move move);
/* "g1f3", "e7e8q", "k7k8d", "N@f3", "j4i6&E@j4", "freeze@g8", "duck@g9", or "P" for a pass; empty
 * for an action or a null move. */
size_t fourfold_move_coordinates(fourfold_move move, char *out, size_t capacity);

typedef int32_t fourfold_variant;
enum {
    FOURFOLD_DEFAULT_VARIANT = 0, /* standard on the small board, FFA on the large */
    FOURFOLD_STANDARD = 1,
    FOURFOLD_CHESS960 = 2,
    FOURFOLD_FFA = 3,
    FOURFOLD_SOLO = 4,
    FOURFOLD_TEAMS = 5,
    FOURFOLD_CRAZYHOUSE = 6,
    FOURFOLD_ATOMIC = 7,
    FOURFOLD_ANTICHESS = 8,
    FOURFOLD_HORDE = 9,
    FOURFOLD_RACING_KINGS = 10,
    FOURFOLD_HILL = 11, /* King of the Hill */
    FOURFOLD_THREE_CHECK = 12
};

/* "standard", "chess960" and so on. Variants are numbered from 1 with no gaps, and for any other
 * number these six calls return NULL or 0, so this lists them all:
 *     for (fourfold_variant variant = 1; fourfold_variant_name(variant); variant++) */
const char *fourfold_variant_name(fourfold_variant variant);
/* "Chess960", "FFA" and so on, for prose and for the `Variant` tag. */
const char *fourfold_variant_title(fourfold_variant variant);
fourfold_board fourfold_variant_board(fourfold_variant variant);
/* Its usual start, as fourfold_position_new reads it. */
const char *fourfold_variant_start(fourfold_variant variant);
/* Its usual tokens of `RuleVariants`; NULL on the small board. */
const char *fourfold_variant_rules(fourfold_variant variant);
/* Whether the names of ordinary chess's openings make sense in it. */
bool fourfold_variant_has_usual_openings(fourfold_variant variant);
/* Reads a name, a title, or any other spelling that the `Variant` tag has for them. */
fourfold_status fourfold_variant_parse(const char *name, fourfold_variant *variant,
                                       fourfold_error *error);

/* How a game is judged. NULL stands for all defaults. For a record, `variant` and `rules` stand
 * in for a missing tag, and never override one. */
typedef struct fourfold_options {
    uint32_t size;
    fourfold_variant variant;
    const char *rules;         /* tokens as in `RuleVariants`; NULL for the variant's usual ones */
    const char *piece_letters; /* SAN's king, queen, rook, bishop and knight; NULL for "KQRBN" */
    bool strict;               /* a record's first warning is its error */
    uint64_t flags;            /* FOURFOLD_READ_ flags */
} fourfold_options;

/* Flags for reading a record. */
enum { FOURFOLD_READ_NO_VARIATIONS = 1 /* they are passed over: neither judged nor kept */ };

/* Flags for writing FEN. */
enum {
    FOURFOLD_FEN_LEGAL_EN_PASSANT = 1, /* name the square only when the capture is legal */
    FOURFOLD_FEN_SHREDDER = 2,         /* castling rights as file letters, not X-FEN */
    FOURFOLD_FEN_OLD_FEN4 = 4          /* FEN4 as the site wrote it up to 2021 */
};

/* ---- Setups ---------------------------------------------------------------------------------- */

typedef struct fourfold_setup fourfold_setup;

/* The fields of a FEN or FEN4 beside the board and the extras. Arrays are indexed by player. */
typedef struct fourfold_fields {
    uint32_t size;
    fourfold_player turn;
    bool kingside[4];
    bool queenside[4];
    uint64_t halfmove_clock;
    /* The small board only. */
    uint64_t fullmove_number;
    int32_t en_passant_file;       /* 0-7, or -1 */
    int32_t kingside_rook_file[2]; /* Chess960's castling rook, or -1 for the outermost */
    int32_t queenside_rook_file[2];
    /* The large board only. */
    bool dead[4];
    uint64_t points[4];
} fourfold_fields;

/* The twelve extras of FEN4. A plain value: copy it by assignment. Strings are never NULL. */
typedef struct fourfold_extras {
    uint32_t size;
    fourfold_square royal[4]; /* FOURFOLD_NO_SQUARE for the player's king */
    bool has_lives;
    uint64_t lives[4];
    bool resigned[4];
    bool flagged[4];
    bool stalemated[4];
    const char *game_over;
    bool zombie_immune[4];
    const char *zombie_type[4];
    fourfold_square en_passant_target[4]; /* by pusher: the square to capture on, and */
    fourfold_square en_passant_pawn[4];   /* the pawn to remove; or FOURFOLD_NO_SQUARE */
    uint64_t pawns_base_rank;
    uint64_t uniquify;
    bool std2pc;
} fourfold_extras;

/* Sets every extra to its default. `size` must be set. */
void fourfold_extras_reset(fourfold_extras *extras);
bool fourfold_extras_equal(const fourfold_extras *a, const fourfold_extras *b);
uint64_t fourfold_extras_hash(const fourfold_extras *extras);

/* An empty board; the large one has 'x' in its corners. */
fourfold_status fourfold_setup_new(fourfold_board board, fourfold_setup **setup);
/* The names of setups, from index 0: "start", "4PC" and so on; NULL past the last. */
const char *fourfold_setup_name(size_t index);
/* Reads a FEN, an EPD line, a FEN4, one of those names, or "960:N" for a start of Chess960. The
 * position need not be legal. */
fourfold_status fourfold_setup_parse(const char *text, size_t length, fourfold_setup **setup,
                                     fourfold_error *error);
fourfold_status fourfold_setup_copy(const fourfold_setup *setup, fourfold_setup **copy);
void fourfold_setup_free(fourfold_setup *setup);

fourfold_board fourfold_setup_board(const fourfold_setup *setup);
/* The FEN, or the FEN4 on one line in the spelling that it was read in. */
size_t fourfold_setup_fen(const fourfold_setup *setup, uint32_t flags, char *out, size_t capacity);

fourfold_piece fourfold_setup_piece(const fourfold_setup *setup, fourfold_square square);
fourfold_status fourfold_setup_set_piece(fourfold_setup *setup, fourfold_square square,
                                         fourfold_piece piece, fourfold_error *error);
void fourfold_setup_fields(const fourfold_setup *setup, fourfold_fields *fields);
fourfold_status fourfold_setup_set_fields(fourfold_setup *setup, const fourfold_fields *fields,
                                          fourfold_error *error);
/* The small board has the defaults, and refuses any others. */
void fourfold_setup_extras(const fourfold_setup *setup, fourfold_extras *extras);
/* Copies the strings. Labels beyond the twelve are kept. */
fourfold_status fourfold_setup_set_extras(fourfold_setup *setup, const fourfold_extras *extras,
                                          fourfold_error *error);
/* The `{...}` block on its own, with every label; empty if all are at their defaults. */
size_t fourfold_setup_extras_text(const fourfold_setup *setup, char *out, size_t capacity);
/* Replaces the whole block. */
fourfold_status fourfold_setup_set_extras_text(fourfold_setup *setup, const char *text,
                                               fourfold_error *error);

/* Returns the number of reasons why the setup cannot be played, and stores the first `capacity`. */
size_t fourfold_setup_validate(const fourfold_setup *setup, const fourfold_options *options,
                               fourfold_error *reasons, size_t capacity);
/* Puts an ordinary two-player position on the other board, or copies it if it is there. */
fourfold_status fourfold_setup_convert(const fourfold_setup *setup, fourfold_board board,
                                       fourfold_setup **converted, fourfold_error *error);

/* ---- Positions ------------------------------------------------------------------------------- */

typedef struct fourfold_position fourfold_position;

typedef int32_t fourfold_ending;
enum {
    FOURFOLD_CONTINUE = 0,
    FOURFOLD_CHECKMATE = 1,
    FOURFOLD_RESIGNATION = 2,
    FOURFOLD_TIMEOUT = 3,
    FOURFOLD_AGREEMENT = 4,
    FOURFOLD_STALEMATE = 5,
    FOURFOLD_INSUFFICIENT_MATERIAL = 6,
    FOURFOLD_THREEFOLD_REPETITION = 7,
    FOURFOLD_FIVEFOLD_REPETITION = 8,
    FOURFOLD_FIFTY_MOVE_RULE = 9,
    FOURFOLD_SEVENTY_FIVE_MOVE_RULE = 10,
    FOURFOLD_LAST_PLAYER = 11,
    FOURFOLD_KING_CAPTURED = 12,
    FOURFOLD_KING_OF_THE_HILL = 13,
    FOURFOLD_NO_MOVES = 14,
    FOURFOLD_GAME_OVER = 15,  /* read from FEN4's `gameOver` */
    FOURFOLD_UNWINNABLE = 16, /* a draw, as the side that would have won is proved unable to mate */
    FOURFOLD_KING_EXPLODED = 17,
    FOURFOLD_HORDE_CAPTURED = 18,
    FOURFOLD_RACE = 19,
    FOURFOLD_THREE_CHECKS = 20
};

/* "continue", "checkmate" and so on; NULL past the last. */
const char *fourfold_ending_name(fourfold_ending ending);

/* Whether a player on the large board is still in, or how they went out. */
typedef int32_t fourfold_fate;
enum {
    FOURFOLD_PLAYER_ACTIVE = 0,
    FOURFOLD_PLAYER_RESIGNED = 1,
    FOURFOLD_PLAYER_FLAGGED = 2,
    FOURFOLD_PLAYER_CHECKMATED = 3,
    FOURFOLD_PLAYER_STALEMATED = 4,
    FOURFOLD_PLAYER_CAPTURED = 5,
    FOURFOLD_PLAYER_DEAD = 6 /* out, for a cause that the setup does not give */
};

/* "active", "resigned" and so on. */
const char *fourfold_fate_name(fourfold_fate fate);

/* The draws that may be claimed, as a set. */
enum { FOURFOLD_CLAIM_THREEFOLD = 1, FOURFOLD_CLAIM_FIFTY_MOVES = 2 };

typedef struct fourfold_state {
    uint32_t size;
    fourfold_board board;
    fourfold_variant variant;
    fourfold_player turn;
    fourfold_ending ending;
    uint32_t winners;   /* a set of players */
    uint32_t in_check;  /* a set of players; on the large board, not only the one to move */
    uint32_t claimable; /* FOURFOLD_CLAIM_ flags */
    uint32_t kingside;  /* the set of players with that castling right */
    uint32_t queenside;
    uint32_t halfmove_clock;
    uint32_t repetitions;
    uint32_t max_repetitions;
    fourfold_square royal[4]; /* the piece that can be checked, or FOURFOLD_NO_SQUARE */
    /* The small board only. */
    int32_t en_passant_file; /* 0-7 after every double push, otherwise -1 */
    uint32_t fullmove_number;
    /* The large board only. */
    int32_t points[4];
    fourfold_fate players[4]; /* one who is to move and not active is a zombie */
    /* Both boards. */
    int32_t lives[4]; /* the checks that would put each player out, in Three-check and N-check */
    bool has_lives;
    bool two_player;  /* Red and Yellow stand for White and Black; true on the small board */
    uint32_t leaving; /* the set of players whose resignation or timeout waits for their turn */
    bool keeps_score; /* `points` decide the game: there are more than two sides */
    bool has_pockets; /* the rules give players pieces in hand: see fourfold_position_pocket */
    bool has_fog;     /* the players see only part of the board: see fourfold_position_view */
} fourfold_state;

/* Room for what `make` changes. It belongs to the position that filled it. */
typedef struct fourfold_undo {
    uint64_t opaque[128];
} fourfold_undo;

/* Reads what fourfold_setup_parse reads, and checks it. */
fourfold_status fourfold_position_new(const char *text, const fourfold_options *options,
                                      fourfold_position **position, fourfold_error *error);
fourfold_status fourfold_position_from_setup(const fourfold_setup *setup,
                                             const fourfold_options *options,
                                             fourfold_position **position, fourfold_error *error);
fourfold_status fourfold_position_copy(const fourfold_position *position, fourfold_position **copy);
/* Makes `to` the same as `from`, on whichever board, without allocating. */
void fourfold_position_assign(fourfold_position *to, const fourfold_position *from);
void fourfold_position_free(fourfold_position *position);

/* Returns the number of legal moves, none once the game is over, and stores the first `capacity`.
 */
size_t fourfold_position_legal_moves(const fourfold_position *position, fourfold_move *moves,
                                     size_t capacity);
/* The same, for the piece on one square. */
size_t fourfold_position_moves_from(const fourfold_position *position, fourfold_square square,
                                    fourfold_move *moves, size_t capacity);
/* Plays one of the legal moves, unchecked, with the scores, mates and stalemates that follow from
 * it. Draws that a referee would declare are left to games. `undo` may be NULL. */
void fourfold_position_make(fourfold_position *position, fourfold_move move, fourfold_undo *undo);
void fourfold_position_undo(fourfold_position *position, const fourfold_undo *undo);

/* Finds the legal move that notation or coordinates name, or says why there is none. A turn of
 * several steps is no one move: give its steps one by one. */
fourfold_status fourfold_position_parse_move(const fourfold_position *position, const char *text,
                                             fourfold_move *move, fourfold_error *error);
/* A legal move as SAN or in PGN4's notation, with its check marks. For any other move, such as the
 * one that led to this position, the text is empty and 0 is returned. */
size_t fourfold_position_notation(const fourfold_position *position, fourfold_move move, char *out,
                                  size_t capacity);

/* A position that came from a game or a record also shows their draws, actions and repetitions,
 * until a move is made on it. */
void fourfold_position_state(const fourfold_position *position, fourfold_state *state);
size_t fourfold_position_fen(const fourfold_position *position, uint32_t flags, char *out,
                             size_t capacity);
/* The tokens of `RuleVariants` that it is judged by; NULL on the small board. */
const char *fourfold_position_rules(const fourfold_position *position);
fourfold_status fourfold_position_setup(const fourfold_position *position, fourfold_setup **setup);
/* A square that is not playable holds a wall. */
fourfold_piece fourfold_position_piece(const fourfold_position *position, fourfold_square square);
/* The pieces that the player has in hand, a capital letter for each: "QNPP". */
size_t fourfold_position_pocket(const fourfold_position *position, fourfold_player player,
                                char *out, size_t capacity);
/* How many live pieces with this letter the player has on the board; for 0, of any letter. */
size_t fourfold_position_count(const fourfold_position *position, fourfold_player player,
                               uint32_t letter);
/* The letter of the piece that a legal move captures, or 0. */
uint32_t fourfold_position_captured(const fourfold_position *position, fourfold_move move);
/* Returns how many of the player's pieces attack the square, and stores the first `capacity`. */
size_t fourfold_position_attackers(const fourfold_position *position, fourfold_square square,
                                   fourfold_player player, fourfold_square *squares,
                                   size_t capacity);

typedef int32_t fourfold_spell;
enum { FOURFOLD_FREEZE = 0, FOURFOLD_JUMP = 1 };
enum { FOURFOLD_MAX_FIELDS = 16 };

/* "freeze" or "jump"; NULL past the last. */
const char *fourfold_spell_name(fourfold_spell spell);

typedef struct fourfold_spell_field {
    fourfold_spell spell;
    fourfold_player caster;
    uint32_t life; /* it lapses when the caster's turn has come this many times */
    fourfold_square centre;
} fourfold_spell_field;

/* How far the player to move has got with the turn. */
typedef int32_t fourfold_stage;
enum { FOURFOLD_TURN_BEGINS = 0, FOURFOLD_SPELL_IS_CAST = 1, FOURFOLD_DUCK_IS_DUE = 2 };

/* What the large board's Crazyhouse, SeirawanSetup, Setup, DuckChess and Spell add to the state,
 * beside the pockets. All zeros in other games. */
typedef struct fourfold_reserves {
    uint32_t size;
    bool has_drops, has_gates, has_setup, has_duck, has_spells;
    fourfold_stage stage;
    uint32_t placing;          /* the set of players who are still setting up their armies */
    uint32_t setup_points[4];  /* what each has left to spend */
    uint32_t casts_left[4][2]; /* by player and spell */
    uint32_t locks[4][2];      /* how often the player's turn must come before the next cast */
    uint32_t field_count;
    fourfold_spell_field fields[FOURFOLD_MAX_FIELDS];
} fourfold_reserves;

void fourfold_position_reserves(const fourfold_position *position, fourfold_reserves *reserves);
/* Whose open gate the square is, or FOURFOLD_NOBODY. */
fourfold_player fourfold_position_gate(const fourfold_position *position, fourfold_square square);
/* Whether a field of this spell acts on the square. */
bool fourfold_position_is_under_spell(const fourfold_position *position, fourfold_square square,
                                      fourfold_spell spell);
/* In Crazyhouse, the letter of the pawn that the piece there once was; otherwise 0. */
uint32_t fourfold_position_promoted_from(const fourfold_position *position, fourfold_square square);

/* The position as the player may see it, for a server to send. Under FogOfWar it holds nothing
 * else: hidden squares are empty, the other players' rights and reserves are gone, the counts of
 * plies and repetitions begin again, and only the player's team has legal moves. Play those on the
 * game itself. In any other game, and once the game is over, the view is a copy. */
fourfold_status fourfold_position_view(const fourfold_position *position, fourfold_player player,
                                       fourfold_position **view);
/* Whether the square lies in the fog of a view. */
bool fourfold_position_is_hidden(const fourfold_position *position, fourfold_square square);

/* Whether two positions are the same for the rule of repetition; clocks and points do not count. */
bool fourfold_position_equal(const fourfold_position *a, const fourfold_position *b);
/* Equal positions have equal hashes. The value may change between releases. */
uint64_t fourfold_position_hash(const fourfold_position *position);
/* A slower hash that may be stored: it is the same in every release and on every machine. */
uint64_t fourfold_position_key(const fourfold_position *position);

/* The types of zombie, from index 0: "rando", "muncher" and so on; NULL past the last. */
const char *fourfold_zombie_name(size_t index);
/* Chooses a legal move as a zombie of this type would. NULL stands for the `zombieType` of the
 * player to move. The same `*seed` gives the same move, and is advanced. */
fourfold_status fourfold_position_choose_move(const fourfold_position *position, const char *type,
                                              uint64_t *seed, fourfold_move *move,
                                              fourfold_error *error);

typedef struct fourfold_perft_options {
    uint32_t size;
    uint32_t threads;  /* 0 for one */
    uint32_t hash_mib; /* 0 for no hash table */
    bool no_bulk;      /* make the moves of the last ply too */
    /* If not NULL, called with each first move and its count, on the calling thread. */
    void (*divide)(void *context, fourfold_move move, uint64_t count);
    void *context;
} fourfold_perft_options;

/* Counts the legal move paths of this length. Draws are ignored. `options` may be NULL. A count
 * that does not fit in 64 bits is FOURFOLD_LIMIT, and `divide` is then not called. */
fourfold_status fourfold_position_perft(const fourfold_position *position, uint32_t depth,
                                        const fourfold_perft_options *options, uint64_t *count,
                                        fourfold_error *error);

/* ---- Positions, for engines ------------------------------------------------------------------ */

/* These calls never allocate. A move given to one is a legal move of that position, unchecked. A
 * player that the board does not have has no pieces, points or team, and is not in check. */

fourfold_player fourfold_position_turn(const fourfold_position *position);
/* The `ending` of the state. Draws that a referee would declare are left to games. */
fourfold_ending fourfold_position_ending(const fourfold_position *position);
bool fourfold_position_in_check(const fourfold_position *position, fourfold_player player);
uint32_t fourfold_position_halfmove_clock(const fourfold_position *position);
int32_t fourfold_position_points(const fourfold_position *position, fourfold_player player);
/* The set of the player and the partner, if there is one. */
uint32_t fourfold_position_team(const fourfold_position *position, fourfold_player player);

typedef struct fourfold_placed_piece {
    uint32_t letter;
    fourfold_square square;
} fourfold_placed_piece;

/* Returns the number of the player's live pieces, and stores the first `capacity`, by rising
 * square. FOURFOLD_NOBODY has the dead pieces, and the ducks. */
size_t fourfold_position_pieces(const fourfold_position *position, fourfold_player player,
                                fourfold_placed_piece *pieces, size_t capacity);

/* A set of squares: `square` is bit `square % 64` of `words[square / 64]`. */
typedef struct fourfold_squares {
    uint64_t words[4];
} fourfold_squares;

/* Where the player's live pieces with this letter stand; for the letter 0, all of them. */
fourfold_squares fourfold_position_squares(const fourfold_position *position,
                                           fourfold_player player, uint32_t letter);
/* The same on the small board, with a1 as bit 0, h1 as 7 and h8 as 63. 0 on the large board. */
uint64_t fourfold_position_bitboard(const fourfold_position *position, fourfold_player player,
                                    uint32_t letter);

/* As fourfold_position_legal_moves, for those that capture, and for all the others. */
size_t fourfold_position_captures(const fourfold_position *position, fourfold_move *moves,
                                  size_t capacity);
size_t fourfold_position_quiet_moves(const fourfold_position *position, fourfold_move *moves,
                                     size_t capacity);
/* A ply that only passes the turn, for fourfold_position_make and fourfold_position_after.
 * FOURFOLD_NO_MOVE if the player is in check or in mid-turn, or the game is over. */
fourfold_move fourfold_position_null_move(const fourfold_position *position);

/* The letter of the piece that moves or is dropped: a pawn's for a promotion. */
uint32_t fourfold_position_moved_piece(const fourfold_position *position, fourfold_move move);
/* The piece on the move's goal, or else the pawn taken en passant; its letter is 0 for none. */
fourfold_piece fourfold_position_captured_piece(const fourfold_position *position,
                                                fourfold_move move);
/* Whether the move puts a royal in check, or attacks it with one more piece. */
bool fourfold_position_gives_check(const fourfold_position *position, fourfold_move move);
/* The material that the mover's team gains, if it and its opponents then take turns to capture on
 * the move's goal, each with its least valuable piece that legally can, and either may stop. */
int32_t fourfold_position_exchange_value(const fourfold_position *position, fourfold_move move);
/* What exchanges count for a piece, in pawns; 0 for a letter that the library cannot play. */
int32_t fourfold_piece_value(fourfold_board board, uint32_t letter);

/* Room for one position, on the stack or anywhere else. It needs no initial value and no freeing,
 * and cannot be copied or moved while in use. */
typedef struct fourfold_position_memory {
    uint64_t opaque[256];
} fourfold_position_memory;

/* Returns the position after the move, as fourfold_position_make would leave it; for
 * FOURFOLD_NO_MOVE, a copy. It lies in `memory`, which must not hold `position`. It borrows its
 * rules, so the position, game or record that its line began from must outlive it. */
const fourfold_position *fourfold_position_after(const fourfold_position *position,
                                                 fourfold_move move,
                                                 fourfold_position_memory *memory);

/* ---- Who can still mate ---------------------------------------------------------------------- */

enum {
    FOURFOLD_MAX_HELPMATE = 1024,       /* in plies */
    FOURFOLD_GAME_PROOF_NODES = 500000, /* the limit for a timeout, a resignation or a claim */
    FOURFOLD_DEFAULT_PROOF_NODES = 4000000,
    FOURFOLD_MAX_PROOF_NODES = 1000000000
};

typedef int32_t fourfold_answer;
enum { FOURFOLD_UNDECIDED = 0, FOURFOLD_CAN_MATE = 1, FOURFOLD_CANNOT_MATE = 2 };

typedef struct fourfold_proof {
    uint32_t size;
    fourfold_answer answer;
    uint32_t nodes;  /* how many positions were searched */
    uint32_t length; /* of the helpmate; 0 if there is none, or the position is already mate */
    fourfold_move moves[FOURFOLD_MAX_HELPMATE];
} fourfold_proof;

/* Decides whether some series of legal moves ends in this player's giving mate; for
 * FOURFOLD_NOBODY, in either player's. It searches at most `node_limit` positions for a player,
 * or the default number for 0, and takes up to 112 bytes for each until it returns. Any game but
 * ordinary chess and Chess960 on the small board is FOURFOLD_UNSUPPORTED_RULE. */
fourfold_status fourfold_position_winnable(const fourfold_position *position,
                                           fourfold_player player, uint64_t node_limit,
                                           fourfold_proof *proof, fourfold_error *error);

/* ---- Games ----------------------------------------------------------------------------------- */

typedef struct fourfold_game fourfold_game;

/* `position` is what fourfold_setup_parse reads. */
fourfold_status fourfold_game_new(const char *position, const fourfold_options *options,
                                  fourfold_game **game, fourfold_error *error);
fourfold_status fourfold_game_from_position(const fourfold_position *start, fourfold_game **game);
/* A game that begins at the player's fourfold_position_view, and so has no history to give away.
 * If nothing is hidden, it is a copy. */
fourfold_status fourfold_game_view(const fourfold_game *game, fourfold_player player,
                                   fourfold_game **view);
fourfold_status fourfold_game_copy(const fourfold_game *game, fourfold_game **copy);
void fourfold_game_free(fourfold_game *game);

/* Where the game stands, with its ending: ask this for the state, the FEN and the legal moves. */
const fourfold_position *fourfold_game_position(const fourfold_game *game);

/* Plays a move given in the game's notation ("Nf3", "Qg1xQn8+") or as coordinates ("g1f3"). That
 * may be a whole turn ("freeze@g8&g5-g7", "g5-g7Θg9-h10"), or its next steps.
 * On failure the game is unchanged, and `error`, if not NULL, says why. */
fourfold_status fourfold_game_play(fourfold_game *game, const char *move, fourfold_error *error);
/* Plays a move from the list of legal moves, and refuses any other. */
fourfold_status fourfold_game_play_move(fourfold_game *game, fourfold_move move,
                                        fourfold_error *error);
/* FOURFOLD_NOBODY stands for the player to move. In FFA with three or more active, another
 * player goes out when their turn comes. With two, it is a draw if the other cannot mate. */
fourfold_status fourfold_game_resign(fourfold_game *game, fourfold_player player,
                                     fourfold_error *error);
/* The player's time ran out. */
fourfold_status fourfold_game_flag(fourfold_game *game, fourfold_player player,
                                   fourfold_error *error);
fourfold_status fourfold_game_agree(fourfold_game *game, fourfold_error *error);
/* Claims a draw as the position stands, or, if `move` is not NULL, by naming the move. A dead
 * position may be claimed too, though `claimable` does not list it. */
fourfold_status fourfold_game_claim(fourfold_game *game, const char *move, fourfold_error *error);
/* Takes back the last move or action, with all that followed from it. */
fourfold_status fourfold_game_undo(fourfold_game *game, fourfold_error *error);
/* Any of the above as text: a move, "resign", "resign:black", "flag", "flag:red", "agree",
 * "claim", "claim:MOVE", "undo"; or "zombie", for which the zombie to move chooses by `seed`.
 * Without that step `seed` may be NULL. */
fourfold_status fourfold_game_step(fourfold_game *game, const char *step, uint64_t *seed,
                                   fourfold_error *error);

/* Offers a draw. It is agreed once all who are still in have offered or accepted it. Offers lapse
 * when another of them moves, when anyone goes out, and on undo. */
fourfold_status fourfold_game_offer_draw(fourfold_game *game, fourfold_player player,
                                         fourfold_error *error);
/* Accepts or declines. It is refused if no offer is open to this player. */
fourfold_status fourfold_game_answer_draw(fourfold_game *game, fourfold_player player, bool accepts,
                                          fourfold_error *error);
/* The set of players who have offered or accepted the draw that is on offer. */
uint32_t fourfold_game_draw_offers(const fourfold_game *game);

/* Sets a tag for saving, as fourfold_tree_set_tag does. `Result` and `Termination` hold only until
 * the next step or undo. `TimeControl` gives the game clocks, and is fixed once they have run:
 * "180+2" is seconds+seconds on the small board, "1+7" minutes+seconds on the large, a closing D
 * makes the seconds a delay, and "40/5400+30:1800+30" has periods. */
fourfold_status fourfold_game_set_tag(fourfold_game *game, const char *name, const char *value,
                                      fourfold_error *error);

/* Times are in milliseconds. The flag falls after `left[turn] + delay` more. */
typedef struct fourfold_clocks {
    uint32_t size;
    int64_t left[4]; /* by player */
    /* For the player to move. */
    int64_t increment;
    int64_t delay;        /* what is left of it in this turn */
    uint32_t moves_to_go; /* in this period; 0 if it lasts to the end */
} fourfold_clocks;

/* False, and zeros, if the game has no time control. */
bool fourfold_game_clocks(const fourfold_game *game, fourfold_clocks *clocks);
/* The player to move has used this much more time. If their clock runs out, their flag falls and
 * `*in_time`, which may be NULL, is false. A zombie's time is free. A turn for which no time is
 * given is off the clock: it earns no increment, and is saved with no time. */
fourfold_status fourfold_game_spend(fourfold_game *game, int64_t milliseconds, bool *in_time,
                                    fourfold_error *error);
/* Spends the time, and plays the move if it is in time. A move that is refused costs nothing. */
fourfold_status fourfold_game_play_timed(fourfold_game *game, const char *move,
                                         int64_t milliseconds, bool *in_time,
                                         fourfold_error *error);

bool fourfold_game_is_over(const fourfold_game *game);
/* The FOURFOLD_CLAIM_ flags of the position as it stands. */
uint32_t fourfold_game_claimable(const fourfold_game *game);
/* Those that this legal move would bring about; for FOURFOLD_NO_MOVE, that any move would. */
uint32_t fourfold_game_claimable_by(const fourfold_game *game, fourfold_move move);

/* The number of plies, counted as PGN or PGN4 would. */
size_t fourfold_game_plies(const fourfold_game *game);
/* The last ply that moved a piece, or FOURFOLD_NO_MOVE. */
fourfold_move fourfold_game_last_move(const fourfold_game *game);
/* The repetition history: calls `visit` for each distinct position since the last irreversible
 * move, with the number of times that it has stood. */
void fourfold_game_repetitions(const fourfold_game *game,
                               void (*visit)(void *context, const fourfold_position *position,
                                             uint32_t count),
                               void *context);

/* Appends the game as PGN or PGN4: the tree that fourfold_tree_from_game gives. */
fourfold_status fourfold_game_save(const fourfold_game *game, fourfold_buffer *out);
/* Plays the main line of a text that holds one game, and keeps the rest of it for saving. */
fourfold_status fourfold_game_load(const char *text, size_t length, const fourfold_options *options,
                                   fourfold_game **game, fourfold_error *error);

/* ---- Trees ----------------------------------------------------------------------------------- */

typedef struct fourfold_tree fourfold_tree;

/* A ply in a tree. The root stands for the start. A number holds until its node is deleted. */
typedef uint32_t fourfold_node;
enum { FOURFOLD_NO_NODE = 0, FOURFOLD_ROOT = 1 };

typedef struct fourfold_tag {
    const char *name;
    const char *value; /* unescaped */
} fourfold_tag;

/* What the comments of a ply say in `[%clk]`, `[%eval]`, PGN4's `clock=` or an engine's score. */
typedef struct fourfold_annotation {
    uint32_t size;
    bool has_clock;
    bool has_eval;
    bool has_mate;
    int64_t clock; /* milliseconds left */
    int32_t eval;  /* centipawns for White */
    int32_t mate;  /* moves; negative when Black mates */
    bool has_elapsed;
    int64_t elapsed; /* milliseconds spent on the ply, from `[%emt]` or after an engine's score */
} fourfold_annotation;

/* An arrow of `[%cal]`; or, from a square to itself, a marked square of `[%csl]`. */
typedef struct fourfold_arrow {
    fourfold_square from;
    fourfold_square to;
    char colour; /* 'R', 'G', 'B' or 'Y' */
} fourfold_arrow;

/* Flags for writing a tree. */
enum {
    FOURFOLD_WRITE_NO_COMMENTS = 1,
    FOURFOLD_WRITE_NO_NAGS = 2,
    FOURFOLD_WRITE_NO_VARIATIONS = 4,
    FOURFOLD_WRITE_NO_NUMBERS = 8,
    FOURFOLD_WRITE_NO_RESULT = 16 /* the token after the moves */
};

/* "Nf3", "Ng1-f3" and "g1f3". PGN4's own notation stands for the first two. */
typedef int32_t fourfold_notation;
enum { FOURFOLD_NOTATION_SAN = 0, FOURFOLD_NOTATION_LAN = 1, FOURFOLD_NOTATION_UCI = 2 };

typedef struct fourfold_style {
    uint32_t size;
    uint32_t flags; /* FOURFOLD_WRITE_ flags */
    fourfold_notation notation;
    uint32_t width;     /* of a line of moves, in bytes; 0 for 79 in PGN and a round in PGN4 */
    bool fen_comments;  /* the FEN or FEN4 after each ply */
    uint32_t fen_flags; /* FOURFOLD_FEN_ flags */
    /* If not NULL, chooses the tags. Those without which the moves cannot be read always stay. */
    bool (*keeps_tag)(const void *context, const char *name);
    const void *context;
} fourfold_style;

/* Reads and judges a text that holds one game. */
fourfold_status fourfold_tree_parse(const char *text, size_t length,
                                    const fourfold_options *options, fourfold_tree **tree,
                                    fourfold_error *error);
/* The game's plies as a main line, with the tags that restore it; actions that its moves cannot
 * show go in the tag `Actions`. A game with a source keeps all of that: plies that were taken back
 * become a variation, and the tags on how it ended are brought up to date. */
fourfold_status fourfold_tree_from_game(const fourfold_game *game, fourfold_tree **tree);
/* The tree that the game was loaded or taken from, unchanged by play; NULL for a new game. */
const fourfold_tree *fourfold_game_source(const fourfold_game *game);
/* Puts an ordinary two-player game on the other board, or copies it if it is there. */
fourfold_status fourfold_tree_convert(const fourfold_tree *tree, fourfold_board board,
                                      fourfold_tree **converted, fourfold_error *error);
void fourfold_tree_free(fourfold_tree *tree);

/* Appends the game in PGN's export form or in the site's form of PGN4, and a blank line. */
fourfold_status fourfold_tree_write(const fourfold_tree *tree, uint32_t flags,
                                    fourfold_buffer *out);
/* The same in another style. It moves the position that fourfold_tree_position lends. */
fourfold_status fourfold_tree_write_styled(fourfold_tree *tree, const fourfold_style *style,
                                           fourfold_buffer *out);

size_t fourfold_tree_tag_count(const fourfold_tree *tree);
fourfold_tag fourfold_tree_tag_at(const fourfold_tree *tree, size_t index);
/* The value, or NULL. */
const char *fourfold_tree_tag(const fourfold_tree *tree, const char *name);
/* A NULL value removes the tag. Those that fix the start and the rules cannot be changed. */
fourfold_status fourfold_tree_set_tag(fourfold_tree *tree, const char *name, const char *value,
                                      fourfold_error *error);

/* The ply that continues this line, the next alternative to this ply, and the ply before. */
fourfold_node fourfold_tree_next(const fourfold_tree *tree, fourfold_node node);
fourfold_node fourfold_tree_alternative(const fourfold_tree *tree, fourfold_node node);
fourfold_node fourfold_tree_parent(const fourfold_tree *tree, fourfold_node node);

/* The ply's move, without any spell before it or duck's move after it. */
fourfold_move fourfold_tree_move(const fourfold_tree *tree, fourfold_node node);
/* Returns the number of the ply's steps, and stores the first `capacity`. */
size_t fourfold_tree_steps(const fourfold_tree *tree, fourfold_node node, fourfold_move *steps,
                           size_t capacity);
/* The coordinates of those steps, with `&` between them. */
size_t fourfold_tree_coordinates(const fourfold_tree *tree, fourfold_node node, char *out,
                                 size_t capacity);
fourfold_player fourfold_tree_player(const fourfold_tree *tree, fourfold_node node);
/* The ply in clean notation; empty for the root. */
const char *fourfold_tree_notation(const fourfold_tree *tree, fourfold_node node);
/* The number of the move or round that the ply is written under. */
uint32_t fourfold_tree_move_number(const fourfold_tree *tree, fourfold_node node);
/* The position after the ply; NULL for no node or no memory. Only at the end of the main line does
 * it show draws and repetitions. It holds until the next call. It costs about as many moves as lie
 * between this node and the last one asked for. */
const fourfold_position *fourfold_tree_position(fourfold_tree *tree, fourfold_node node);
/* A game that has been played up to this ply; at the end of the main line, with `Actions`. It has
 * a copy of the tree as its source. */
fourfold_status fourfold_tree_game(const fourfold_tree *tree, fourfold_node node,
                                   fourfold_game **game, fourfold_error *error);
/* The same game, but the tree's own: it holds until the next call, or until the tree is changed.
 * It costs about as many moves as lie between this node and the last one asked for. */
fourfold_status fourfold_tree_borrow_game(fourfold_tree *tree, fourfold_node node,
                                          const fourfold_game **game, fourfold_error *error);

/* The comments after a ply, or for the root those before the first move, from index 0 until
 * NULL. With `before`, those ahead of a ply that opens a variation. */
const char *fourfold_tree_comment(const fourfold_tree *tree, fourfold_node node, bool before,
                                  size_t index);
/* Returns the number of those comments, and stores the first `capacity`. */
size_t fourfold_tree_comments(const fourfold_tree *tree, fourfold_node node, bool before,
                              const char **comments, size_t capacity);
/* Appends those comments as one text, without commands such as `[%clk]` and PGN4's `clock=`. */
fourfold_status fourfold_tree_comment_text(const fourfold_tree *tree, fourfold_node node,
                                           bool before, fourfold_buffer *out);
/* Returns the number of the ply's NAGs, and stores the first `capacity`. */
size_t fourfold_tree_nags(const fourfold_tree *tree, fourfold_node node, uint8_t *nags,
                          size_t capacity);
void fourfold_tree_annotation(const fourfold_tree *tree, fourfold_node node,
                              fourfold_annotation *annotation);
/* Returns the number of the ply's arrows and marked squares, and stores the first `capacity`. */
size_t fourfold_tree_arrows(const fourfold_tree *tree, fourfold_node node, fourfold_arrow *arrows,
                            size_t capacity);

/* Adds a move after `node`: as its continuation if it has none, else as the last alternative. If
 * the move is there already, `*added` is that node. */
fourfold_status fourfold_tree_add_move(fourfold_tree *tree, fourfold_node node, const char *move,
                                       fourfold_node *added, fourfold_error *error);
/* Replaces the text of the comments after the ply. Their commands stay, but for those that
 * `comment` has too. NULL removes text and commands. */
fourfold_status fourfold_tree_set_comment(fourfold_tree *tree, fourfold_node node,
                                          const char *comment);
/* The same, for the comments ahead of a ply that opens a variation. */
fourfold_status fourfold_tree_set_comment_before(fourfold_tree *tree, fourfold_node node,
                                                 const char *comment);
/* Writes or removes the commands for the clock and the score, where they differ from the ply's. */
fourfold_status fourfold_tree_set_annotation(fourfold_tree *tree, fourfold_node node,
                                             const fourfold_annotation *annotation);
/* Replaces the ply's arrows and marked squares. */
fourfold_status fourfold_tree_set_arrows(fourfold_tree *tree, fourfold_node node,
                                         const fourfold_arrow *arrows, size_t count);
/* Replaces the ply's NAGs. */
fourfold_status fourfold_tree_set_nags(fourfold_tree *tree, fourfold_node node, const uint8_t *nags,
                                       size_t count);
/* Makes the ply the first among its alternatives. */
fourfold_status fourfold_tree_promote(fourfold_tree *tree, fourfold_node node);
/* Removes the ply and all that follows it. */
fourfold_status fourfold_tree_delete(fourfold_tree *tree, fourfold_node node);
/* Adds the plies, comments, NAGs and tags that only `other` has; the two need the same start and
 * rules. A tag takes the fuller of two values, and one that disagrees is kept as NAME_2. */
fourfold_status fourfold_tree_merge(fourfold_tree *tree, const fourfold_tree *other,
                                    fourfold_error *error);
/* Makes `Result` and the token after the moves agree: with the board if the game is over there,
 * else with the tag, else with the token. A win by a side that is proved unable to mate becomes a
 * draw, unless it is by forfeit. Four players' scores are only filled in. */
fourfold_status fourfold_tree_mend_result(fourfold_tree *tree);

/* ---- Reading PGN and PGN4 -------------------------------------------------------------------- */

/* One game of a stream, lent to a visitor. Its tags are read, and its moves judged, only when
 * they are asked for. */
typedef struct fourfold_record fourfold_record;

typedef struct fourfold_place {
    uint64_t index;  /* of the game, from 1 */
    uint64_t offset; /* in bytes from 0 */
    uint64_t line;   /* from 1 */
    uint64_t column; /* in characters from 1 */
} fourfold_place;

typedef struct fourfold_verdict {
    const fourfold_error *error; /* NULL if the game is accepted; otherwise the first */
    const fourfold_error *warnings;
    size_t warning_count;
    size_t plies; /* of the main line */
    /* At the end of the main line, or just before an error in it: one inside a variation ends only
     * that variation. NULL if the start is unusable, and for a game of more than 1 MiB that is past
     * a limit. */
    const fourfold_position *position;
    bool error_in_variation; /* `error` ended only a variation */
} fourfold_verdict;

fourfold_place fourfold_record_place(const fourfold_record *record);
/* The bytes as they stood, from the game's first character to its last. Not closed by a NUL. */
const char *fourfold_record_text(const fourfold_record *record, size_t *length);
/* The same with the comments and other text above and below it that belong to no other game. */
const char *fourfold_record_full_text(const fourfold_record *record, size_t *length);
/* FOURFOLD_BOARD_8 for PGN, FOURFOLD_BOARD_14 for PGN4. */
fourfold_board fourfold_record_board(fourfold_record *record);
/* From the tags and options alone; FOURFOLD_DEFAULT_VARIANT for one that is not judged. */
fourfold_variant fourfold_record_variant(fourfold_record *record);

size_t fourfold_record_tag_count(fourfold_record *record);
/* Tags hold as long as the record does. */
fourfold_tag fourfold_record_tag_at(fourfold_record *record, size_t index);
/* The value, or NULL. */
const char *fourfold_record_tag(fourfold_record *record, const char *name);

/* Replays the game, variations too. The verdict is kept, so asking again costs nothing. */
const fourfold_verdict *fourfold_record_judge(fourfold_record *record);
/* The game as far as it is accepted; NULL if the verdict has no position. It belongs to the record.
 * Ask for it before the verdict, and one replay gives both. */
fourfold_tree *fourfold_record_tree(fourfold_record *record);
/* "1-0", "0-1" or "1/2-1/2", or NULL. The game is judged only if its `Result` is none of them, to
 * find the token that ends its moves. */
const char *fourfold_record_result(fourfold_record *record);

/* A position of a main line, lent for one call. It shows no draws or repetitions. */
typedef struct fourfold_ply {
    size_t number;      /* 0 for the start */
    fourfold_move move; /* that led here */
    const fourfold_position *position;
    bool same_material; /* no player's pieces differ in kind or number from the ply before */
} fourfold_ply;

/* Judges the game anew, and shows `visit` each position of the main line until it returns false.
 * That needs no tree, and so is several times as fast as walking one. If a PGN4 is tried from
 * another setup, the calls begin again at number 0. `visit` must not use the record. */
const fourfold_verdict *
fourfold_record_follow(fourfold_record *record,
                       bool (*visit)(void *context, const fourfold_ply *ply), void *context);

typedef struct fourfold_reader fourfold_reader;

typedef struct fourfold_reader_options {
    uint32_t size;
    uint32_t threads;   /* 0 for all cores; 1 starts no thread */
    size_t chunk_bytes; /* about how much input one batch covers; 0 for the default */
    const fourfold_options *options;
    fourfold_place start; /* of the stream's first byte, if it begins inside a file; else zeros */
    void *context;
    /* Stores up to `capacity` bytes and returns their number; 0 at the end, -1 on failure. Called
     * only from within fourfold_reader_next. */
    ptrdiff_t (*read)(void *context, char *into, size_t capacity);
    /* Called once for each game, on any thread, several at a time. What it appends to `output`
     * comes back from fourfold_reader_next, in the order of the games. */
    void (*visit)(void *context, fourfold_record *record, fourfold_buffer *output);
    /* Optional. The record of a game beyond FOURFOLD_MAX_GAME_BYTES holds only its beginning;
     * this is called, as `visit` is, with each further piece. */
    void (*overflow)(void *context, const char *text, size_t length, fourfold_buffer *output);
} fourfold_reader_options;

/* The stream is UTF-8 or Windows-1252. The options, and their strings, are copied. */
fourfold_status fourfold_reader_new(const fourfold_reader_options *options,
                                    fourfold_reader **reader, fourfold_error *error);
/* Sets `*batch` to the visitor's output for the next games, which holds until the next call, or
 * to NULL at the end. If `read` fails, the whole games before the failure come first, a game
 * that it cut is rejected as truncated, and then FOURFOLD_READ_FAILED is returned. */
fourfold_status fourfold_reader_next(fourfold_reader *reader, const fourfold_buffer **batch,
                                     fourfold_error *error);
/* May be called before the end; waits for the visitors that are running. */
void fourfold_reader_free(fourfold_reader *reader);

/* For starting inside a file: the offset of the last place in `text` where a game is certain to
 * begin, whatever came before `text`; or `length` if there is none. */
size_t fourfold_find_game_start(const char *text, size_t length);
/* For writing games one after another, each with a blank line after it: the text to put before this
 * one. That is "" unless the game before has only tags, and would take in this one's. `memory` is
 * empty for the first game of an output, and the caller checks its `failed` and frees it. */
const char *fourfold_separator(fourfold_buffer *memory, const char *game, size_t length);

/* ---- Drawing --------------------------------------------------------------------------------- */

typedef struct fourfold_drawing {
    uint32_t size;
    fourfold_player seat;    /* whose side is at the bottom */
    fourfold_move last_move; /* to be marked, or FOURFOLD_NO_MOVE */
    bool colour;             /* text only: use a terminal's colours */
    bool unicode;            /* text only: use more than ASCII */
    const char *names[4];    /* the players' names; any may be NULL */
    const char *caption;     /* a line to go under the board, or NULL */
} fourfold_drawing;

/* Append the board with its coordinates, checks, scores and status. `drawing` may be NULL.
 * The text's last line is the status. */
fourfold_status fourfold_draw_text(const fourfold_position *position,
                                   const fourfold_drawing *drawing, fourfold_buffer *out);
fourfold_status fourfold_draw_svg(const fourfold_position *position,
                                  const fourfold_drawing *drawing, fourfold_buffer *out);
/* Appends the status alone, with no line feed: "Blue to move, in check", "Stalemate: draw". */
fourfold_status fourfold_draw_status(const fourfold_position *position, fourfold_buffer *out);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
