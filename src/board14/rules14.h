/* What the tokens of `RuleVariants` come to on one board: traits, masks and hooks. Each token is a
 * descriptor in rules/, and the rest of the board knows it only by those three. */
#pragma once

#include "base/error.h"
#include "board14/bits.h"
#include "board14/seats14.h"
#include "model/move_text.h"
#include "model/reserves14.h"
#include "model/setup.h"
#include "model/variant.h"

typedef struct Position14 Position14;
typedef struct Rules14 Rules14;

/* What may be true of a game. Code that depends on a rule tests one of these, never a token. */
typedef enum {
    RULE_EN_PASSANT = 1 << 0,
    RULE_WALKING_KINGS = 1 << 1, /* the king of a player who has left goes on moving */
    RULE_NO_CHECK = 1 << 2,      /* a royal may be left under attack, and is never mated */
    RULE_NO_ROYALS = 1 << 3,
    RULE_FORCED_CAPTURES = 1 << 4,
    RULE_AIM_TO_LOSE = 1 << 5, /* to have no move or no piece is good */
    RULE_LIVES = 1 << 6,       /* a seat with no life left counts as mated */
    RULE_BARE_KING_CAN_WIN = 1 << 7,
    RULE_NO_POINTS_FOR_PLAY = 1 << 8, /* captures and checks score nothing */
    RULE_NO_SCORE = 1 << 9,           /* there are no points, so the ending names the winners */
    RULE_PARTNERS = 1 << 10,
    RULE_RESERVES = 1 << 11, /* positions use their Reserves14; needs RULE_TESTED_MOVES */
    RULE_FORMER = 1 << 12,   /* the rules that were corrected since the first release are as then */
    RULE_PEACEFUL_ROYALS = 1 << 13, /* a royal neither captures nor attacks */
    RULE_FRIENDLY_FIRE = 1 << 14,   /* one's own and a partner's pieces may be taken */
    RULE_SIDEWAYS_PAWNS = 1 << 15,
    RULE_HIDDEN_PIECES = 1 << 16,   /* a player sees only part of the board */
    RULE_NO_CHECKING = 1 << 17,     /* no move may give check */
    RULE_BLASTS = 1 << 18,          /* a capture removes more than its victim */
    RULE_LINKED_CASTLING = 1 << 19, /* one seat's castling costs another a right */
    RULE_FORCED_EXITS = 1 << 20,    /* some rule has the hook must_leave */
    RULE_LEGALITY_HOOKS = 1 << 21,  /* some rule has a hook that decides which moves are legal */

    /* These need RULE_RESERVES. */
    RULE_DROPS = 1 << 23,   /* what is captured is banked, and may be dropped */
    RULE_GATES = 1 << 24,   /* a banked piece may enter behind a move */
    RULE_PLACING = 1 << 25, /* the armies are set up from the banks before anything moves */
    RULE_PASSES = 1 << 26,
    RULE_DUCK = 1 << 27,   /* a turn ends with the duck's move */
    RULE_SPELLS = 1 << 28, /* a turn may begin with a spell */
    RULE_BANKS = RULE_DROPS | RULE_GATES | RULE_PLACING,
    RULE_STAGES = RULE_DUCK | RULE_SPELLS,

    /* The fast generator does not suffice: moves come from the table of pieces, and may be played
     * on a copy and tested. The pieces of a setup can ask for this too. */
    RULE_TESTED_MOVES = 1 << 30,
    /* Set for a game with a hook that common moves meet, so that other games skip those. */
    RULE_MOVE_HOOKS = 1 << 29,
} RuleTrait;

/* What a move took from the board. */
typedef struct {
    int32_t points;  /* for the pieces other than a royal */
    unsigned royals; /* the seats who lost theirs */
    unsigned seats;  /* those who lost a live piece */
} Taken;

/* What follows a token's `=`. */
typedef union {
    int32_t number;
    int32_t by_seat[SEATS];
    Bits squares;
    struct {
        uint8_t kinds[PROMOTION_KIND_COUNT];
        uint8_t count;
    } pieces;
} RuleValue;

/* How a start was given, from the most to the least explicit. A tag gives none as usual. */
typedef enum { START_BY_SQUARES, START_BY_NAME, START_USUAL_FOR_FOUR } StartForm;

/* One token. All but `token` is optional. */
typedef struct {
    /* Its spellings, with spaces between. One that begins with a dash has its value in front. */
    const char *token;
    uint32_t traits;
    uint32_t conflicts; /* it cannot be combined with another rule that has one of these traits */

    /* Its value, which is a number from `least` to `most` unless `parse` reads it. */
    const char *takes;       /* what the value may be, for a message; NULL if there is none */
    const char *usual_value; /* stands in when the token comes bare */
    int32_t least, most;
    bool (*parse)(Slice text, RuleValue *value);

    /* Before the game. */
    bool (*is_implied)(const Setup14 *setup); /* by a start, so that the token may be missing */
    void (*arrange)(Setup14 *start, const RuleValue *value, StartForm form);
    /* Changes the board's usual masks and numbers. Rules compile in the order of rules/list.h. */
    void (*compile)(Rules14 *rules, const RuleValue *value);
    /* Completes and checks the reserves, once the pieces stand. `given` is the set of ReserveLabels
     * that the start has. */
    void (*stock)(Position14 *position, Rules14 *rules, unsigned given, Faults *faults);

    /* The hooks of play, in the order that a move meets them; hooks14.h says when each is called.
     */
    bool (*must_leave)(const Position14 *position, Seat seat);
    size_t (*add_steps)(const Position14 *position, Move *moves, size_t count);
    const char *(*explain_step)(const Position14 *position, Move step);
    void (*limit_attackers)(const Position14 *position, unsigned square, Seat seat,
                            Bits *attackers);
    int32_t (*value_capture)(const Position14 *before, Seat taker, Seat owner, int32_t points);
    void (*after_capture)(Position14 *after, const Position14 *before, Move move, Taken *taken);
    void (*after_step)(Position14 *after, const Position14 *before, Move step);
    const char *(*refuse_move)(const Position14 *after, const Position14 *before, Move move,
                               Taken taken);
    int32_t (*value_royal)(const Position14 *position, int32_t points);
    void (*before_checks)(Position14 *position, Marks *marks);
    void (*after_check)(Position14 *position, Seat checked, unsigned new_attackers);
    void (*before_army_dies)(Position14 *position, Seat loser, fourfold_fate fate, Seat by);
    void (*after_mates)(Position14 *after, const Position14 *before, Move move, Marks *marks);
    void (*after_move)(Position14 *position, Seat mover);
    void (*after_running_out)(Position14 *position, Seat seat);
} Rule;

typedef struct {
    const Rule *rule;
    RuleValue value;
} GivenRule;

/* The token with RULE_FORMER, which a record adds if its moves fit no other way. */
#define FORMER_RULES_TOKEN "FormerRules"

enum { MAX_RULES = 48 };

/* The rules of a game in the order of rules/list.h, up to one whose `rule` is NULL. */
typedef struct {
    GivenRule given[MAX_RULES + 1];
} RuleList;

typedef enum { STALEMATE_USUAL, STALEMATE_WINS, STALEMATE_LOSES, STALEMATE_DRAWS } StalemateOutcome;

/* It does not change during a game. */
struct Rules14 {
    uint32_t traits;
    fourfold_variant variant;
    uint8_t partner[SEATS];        /* oneself, for a seat that has none */
    uint8_t immune;                /* the seats that cannot be harmed once they are zombies */
    uint8_t absent;                /* the seats that start dead */
    uint8_t castling_piece[SEATS]; /* its kind */
    bool two_player;
    bool minor_piece_can_win; /* so only bare kings are insufficient material */
    bool custom_castling;     /* some right's rook is not on a standard setup's square */
    Bits walls;               /* all that is not playable, the grid's margin too */
    Bits dead_prey;           /* the squares on which a dead piece may be taken */
    Bits bounties;            /* where an absent seat's pieces were set up in their live colour */
    Bits base_rank[SEATS], promotion_rank[SEATS]; /* where pawns double-step from, and promote */
    uint64_t base_rank_number;                    /* as the start gives it */
    uint8_t promotions[PROMOTION_KIND_COUNT];
    uint8_t promotion_count;
    BankKinds bank_kinds;
    uint8_t field_life, spell_lock; /* in the caster's turns */
    int32_t mate_points;
    int32_t lives[SEATS]; /* unless the start says otherwise */
    StalemateOutcome stalemate;
    /* Only in one team's view of a game: the other seats, and the hidden squares among `walls`. */
    uint8_t veiled;
    Bits fog;
    RuleList list;
};

/* Reads the tokens, and adds the rules that `setup` implies unless that is NULL. Fails with
 * FOURFOLD_UNSUPPORTED_RULE, naming the token, or the two that cannot be combined. */
fourfold_status ff_parse_rules(Slice tokens, const Setup14 *setup, RuleList *list,
                               fourfold_error *error);
/* Lets the rules change the start. */
void ff_arrange_start(const RuleList *list, Setup14 *start, StartForm form);
/* Works out what `rules->list` means on this setup's board, and fills in the rest of `rules`. */
void ff_compile_rules14(Rules14 *rules, const Variant *variant, const Setup14 *setup);
/* Whether pieces move and games end as in ordinary chess, on the middle 8x8 squares. */
bool ff_is_ordinary_chess(const Rules14 *rules);

/* For a message: the name of the rule, and of the game's first rule with one of these traits. */
Phrase ff_rule_name(const Rule *rule);
Phrase ff_name_of_rule_with(const Rules14 *rules, uint32_t traits);

/* The value of a rule that the game has. */
static inline const RuleValue *rule_value(const Rules14 *rules, const Rule *rule)
{
    const GivenRule *given = rules->list.given;
    while (given->rule != rule) {
        given++;
    }
    return &given->value;
}

/* The Nth rank of the grid from the seat's edge; empty if there is none. */
ALWAYS_INLINE Bits nth_rank(Seat seat, uint64_t number)
{
    if (number < 1 || number > LARGE_WIDTH) {
        return NO_BITS;
    }
    size_t index = (size_t)(seat < FOURFOLD_YELLOW ? number - 1 : LARGE_WIDTH - number);
    return seat % 2 ? ff_tables14.file[index] : ff_tables14.rank[index];
}
