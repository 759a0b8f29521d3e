#include "random_scene.h"

#include <stdlib.h>
#include <string.h>

static const char *const ORDINARY[] = {"N", "B", "R", "Q", "D", "N", "B", "R"};
static const char *const FAIRY[] = {"A", "E", "H", "M", "U", "Δ", "O", "C", "L", "V", "F", "W",
                                    "I", "J", "S", "T", "Y", "Z", "G", "G", "U", "R", "B"};
static const char *const PAWNS[] = {"P", "α", "β", "γ", "δ"};

#define PICK(random, array) ((array)[random_below(random, COUNT(array))])

static bool one_in(Random *random, size_t times)
{
    return random_below(random, times) == 0;
}

static int between(Random *random, int low, int high)
{
    return low + (int)random_below(random, (size_t)high - (size_t)low + 1);
}

uint64_t scaled(uint64_t usual)
{
    const char *scale = getenv("FOURFOLD_TEST_SCALE");
    return usual * (scale ? strtoull(scale, NULL, 10) : 1);
}

PlainRules usual_rules(bool teams)
{
    return (PlainRules){.teams = teams,
                        .teammate = FOURFOLD_YELLOW,
                        .en_passant = true,
                        .dead_king_walking = !teams,
                        .mate_points = 20,
                        .opposite_times = 1,
                        .promotion_rank = teams ? 11 : 8,
                        .promote_to = teams ? "QRBN" : "D"};
}

/* The tokens that change how pieces move and capture. */
static void add_move_rules(Random *random, PlainRules *rules)
{
    rules->sideways = one_in(random, 4);
    rules->torpedo = one_in(random, 5);
    rules->atomic = one_in(random, 5);
    rules->fatal_capture = one_in(random, 6);
    rules->bare_piece_loses = one_in(random, 4);
    rules->forced_capture = one_in(random, 6);
    rules->any_capture = one_in(random, 6);
    rules->opposite_side_castling = one_in(random, 3);
    rules->fog_of_war = one_in(random, 6);
    rules->taboo = !rules->giveaway && !rules->fog_of_war && one_in(random, 8);
    rules->self_check = one_in(random, rules->checks > 0 ? 2 : 10);
    rules->capture_the_king |= rules->self_check && rules->checks > 0 && !one_in(random, 4);
    rules->paradigm = one_in(random, 8) ? between(random, 1, 60) : 0;
}

PlainRules random_rules(Random *random)
{
    static const char *const PROMOTIONS[] = {"D", "QRBN", "R", "GUO", "AK"};
    PlainRules rules = usual_rules(one_in(random, 3));
    rules.teammate = rules.teams ? between(random, 1, 3) : rules.teammate;
    rules.en_passant = !one_in(random, 5);
    rules.dead_king_walking = one_in(random, 2);
    rules.dead_wall = one_in(random, 5);
    rules.giveaway = one_in(random, 12);
    rules.capture_the_king = !rules.giveaway && one_in(random, 6);
    rules.hill = !rules.giveaway && one_in(random, 6);
    rules.checks = !rules.giveaway && one_in(random, 5) ? between(random, 1, 6) : 0;
    rules.play_for_mate = one_in(random, 8);
    rules.takeover = !rules.teams && one_in(random, 5);
    rules.mate_points = one_in(random, 3) ? between(random, 1, 40) : 20;
    rules.opposite_times = one_in(random, 5) ? between(random, 2, 4) : 1;
    rules.promotion_rank = one_in(random, 10) ? 99 : between(random, 6, 11);
    rules.promote_to = PICK(random, PROMOTIONS);
    rules.stalemate = rules.teams && !rules.giveaway ? (StalemateRule)between(random, 0, 3) : 0;
    add_move_rules(random, &rules);
    return rules;
}

PlainRules random_rules_with_reserves(Random *random)
{
    static const uint32_t BLOCKERS[] = {'X', 'x', DUCK};
    PlainRules rules = random_rules(random);
    rules.crazyhouse = !rules.atomic && one_in(random, 3);
    rules.setup = one_in(random, 5) ? between(random, 1, 24) : 0;
    rules.seirawan = !rules.crazyhouse && !rules.setup && one_in(random, 2);
    rules.duck = !rules.taboo && one_in(random, 4);
    rules.passing = !rules.giveaway && one_in(random, 4);
    rules.spell_life = one_in(random, 3) ? between(random, 1, 4) : 0;
    rules.spell_lock = between(random, 0, 5);
    rules.frozen_royal_flees = one_in(random, 3);
    rules.blocker = !rules.paradigm && one_in(random, 4) ? PICK(random, BLOCKERS) : 0;
    return rules;
}

PlainRules random_rules_for_two(Random *random)
{
    PlainRules rules =
        one_in(random, 2) ? random_rules(random) : random_rules_with_reserves(random);
    rules.teams = false;
    rules.two_players = true;
    rules.teammate = FOURFOLD_YELLOW;
    rules.play_for_mate = one_in(random, 2);
    return rules;
}

fourfold_game *game_under(const PlainRules *rules, const char *start)
{
    static const char *const STALEMATES[] = {"", "Stalemate=win", "Stalemate=loss",
                                             "Stalemate=draw"};
    char blocker[5] = "";
    fourfold_utf8_encode(rules->blocker, blocker);
    const struct {
        bool holds;
        const char *token;
    } tokens[] = {
        {rules->teammate != FOURFOLD_YELLOW, printed("Teammate=%d", rules->teammate)},
        {rules->en_passant, "EnPassant"},
        {rules->dead_king_walking, "DeadKingWalking"},
        {rules->dead_wall, "DeadWall"},
        {rules->capture_the_king, "CaptureTheKing"},
        {rules->giveaway, "Giveaway"},
        {rules->hill, "KotH"},
        {rules->play_for_mate, "Play4Mate"},
        {rules->takeover, "Takeover"},
        {rules->sideways, "Sideways"},
        {rules->torpedo, "Torpedo"},
        {rules->atomic, "Atomic"},
        {rules->fatal_capture, "FatalCapture"},
        {rules->bare_piece_loses, "BarePieceLoses"},
        {rules->forced_capture, "ForcedCapture"},
        {rules->any_capture, "AnyCapture"},
        {rules->taboo, "Taboo"},
        {rules->self_check, "SelfCheck"},
        {rules->opposite_side_castling, "OppositeSideCastling"},
        {rules->fog_of_war, "FogOfWar"},
        {rules->paradigm > 0, printed("ParadigmChess30=%d", rules->paradigm)},
        {rules->paradigm == 0, printed("PromoteTo=%s%s", rules->promote_to, blocker)},
        {rules->crazyhouse, "Crazyhouse"},
        {rules->seirawan, "SeirawanSetup"},
        {rules->duck, "DuckChess"},
        {rules->passing, "AllowPassing"},
        {rules->setup > 0, printed("Setup=%d", rules->setup)},
        {rules->spell_life > 0, printed("Spell=%d+%d%s", rules->spell_life, rules->spell_lock,
                                        rules->frozen_royal_flees ? "!" : "")},
        {rules->mate_points != 20, printed("PointsForMate=%d", rules->mate_points)},
        {rules->opposite_times != 1, printed("OppX=%d", rules->opposite_times)},
        {rules->checks > 0, printed("%d-check", rules->checks)},
        {rules->stalemate != STALEMATE_USUAL, STALEMATES[rules->stalemate]},
    };
    char *text = printed("Prom=%d", rules->promotion_rank);
    for (size_t i = 0; i < COUNT(tokens); i++) {
        text = tokens[i].holds ? printed("%s %s", text, tokens[i].token) : text;
    }
    return new_game_with(start, rules->teams ? FOURFOLD_TEAMS : FOURFOLD_FFA, text);
}

typedef struct {
    Random *random;
    bool fairy;
    size_t first_fairy, fairy_kinds; /* the part of FAIRY in use */
    int base_rank;
    bool taken[256];
    Scene scene;
} Builder;

/* Puts a cell on a square as the seat sees it, both numbers from 1, unless that is taken or in a
 * corner. Returns the square's name, or "". */
static const char *put(Builder *builder, const char *cell, int seat, int along, int rank)
{
    int depth = seat < FOURFOLD_YELLOW ? rank - 1 : GRID - rank;
    int x = seat % 2 == 0 ? along - 1 : depth;
    int y = seat % 2 == 0 ? depth : along - 1;
    if (builder->taken[FOURFOLD_SQUARE(x, y)] || ((x < 3 || x > 10) && (y < 3 || y > 10))) {
        return "";
    }
    builder->taken[FOURFOLD_SQUARE(x, y)] = true;
    const char *name = printed("%c%d", 'a' + x, y + 1);
    builder->scene.pieces = printed("%s %s%s", builder->scene.pieces, cell, name);
    return name;
}

static const char *cell_of(int seat, const char *letter)
{
    return printed("%c%s", "rbyg"[seat], letter);
}

static const char *random_officer(Builder *builder)
{
    return builder->fairy
               ? FAIRY[builder->first_fairy + random_below(builder->random, builder->fairy_kinds)]
               : PICK(builder->random, ORDINARY);
}

static const char *random_pawn(Builder *builder)
{
    return builder->fairy ? PICK(builder->random, PAWNS) : "P";
}

/* Returns the square of the royal. */
static const char *put_home_rank(Builder *builder, int seat, bool odd_royal)
{
    Random *random = builder->random;
    const char *royal = odd_royal ? random_officer(builder) : "K";
    const char *square = put(builder, cell_of(seat, royal), seat, between(random, 7, 8), 1);
    if (odd_royal) {
        put(builder, cell_of(seat, "K"), seat, between(random, 4, 11), 2);
    } else if (!one_in(random, 3)) {
        put(builder, cell_of(seat, "R"), seat, one_in(random, 4) ? between(random, 4, 6) : 4, 1);
        put(builder, cell_of(seat, "R"), seat, one_in(random, 4) ? between(random, 9, 11) : 11, 1);
        builder->scene.kingside |= one_in(random, 5) ? 0 : ONLY(seat);
        builder->scene.queenside |= one_in(random, 5) ? 0 : ONLY(seat);
    }
    return square;
}

static void put_army(Builder *builder, int seat, bool two_players)
{
    Random *random = builder->random;
    for (int pawns = between(random, 1, 10); pawns > 0; pawns--) {
        int rank = one_in(random, 2) ? builder->base_rank : between(random, 3, 5);
        int along = between(random, 2, 13);
        put(builder, cell_of(seat, random_pawn(builder)), seat, along, rank);
    }
    /* Other players' pawns, where they may come to take en passant. */
    for (int guests = between(random, 0, 3); guests > 0; guests--) {
        int along = between(random, 4, 11);
        const char *pawn = random_pawn(builder);
        int owner = (seat + (two_players ? 2 : between(random, 1, 3))) % SEATS;
        put(builder, cell_of(owner, pawn), seat, along, builder->base_rank + 2);
    }
    for (int officers = between(random, 1, 6); officers > 0; officers--) {
        int rank = between(random, 2, 8);
        int along = between(random, 1, GRID);
        put(builder, cell_of(seat, random_officer(builder)), seat, along, rank);
    }
}

static void put_obstacles(Builder *builder)
{
    static const char *const OBSTACLES[] = {"X", "X", "x", "dP", "dQ"};
    Random *random = builder->random;
    for (int count = one_in(random, 2) ? between(random, 1, 60) : 0; count > 0; count--) {
        int rank = between(random, 1, GRID);
        int along = between(random, 1, GRID);
        put(builder, PICK(random, OBSTACLES), 0, along, rank);
    }
}

static const char *flag_for(const char *label, int chosen)
{
    const char *flags[SEATS] = {"false", "false", "false", "false"};
    flags[chosen] = "true";
    return printed(",'%s':(%s,%s,%s,%s)", label, flags[0], flags[1], flags[2], flags[3]);
}

char *random_start(Random *random, const PlainRules *rules, bool fairy)
{
    Builder builder = {.random = random, .fairy = fairy, .scene = {.pieces = "", .no_kings = true}};
    builder.base_rank = between(random, 2, 3);
    /* Banks hold only so many kinds. */
    builder.fairy_kinds = rules->crazyhouse ? 5 : COUNT(FAIRY);
    builder.first_fairy = rules->crazyhouse ? random_below(random, COUNT(FAIRY) - 4) : 0;
    const char *royals[SEATS] = {"", "", "", ""};
    int stride = rules->two_players ? 2 : 1;
    for (int seat = 0; seat < SEATS; seat += stride) {
        bool places_king = rules->setup && one_in(random, 2);
        royals[seat] = places_king ? ""
                                   : put_home_rank(&builder, seat,
                                                   fairy && !rules->giveaway && one_in(random, 6));
    }
    for (int seat = 0; seat < SEATS; seat += stride) {
        put_army(&builder, seat, rules->two_players);
    }
    put_obstacles(&builder);
    const char *extras = printed("'pawnsBaseRank':%d", builder.base_rank);
    if (!rules->giveaway) {
        extras = printed("%s,'royal':('%s','%s','%s','%s')", extras, royals[0], royals[1],
                         royals[2], royals[3]);
    }
    if (rules->two_players) {
        builder.scene.dead = BLUE | GREEN;
        extras = printed("%s,'wb':true", extras);
    } else if (!rules->teams && one_in(random, 3)) {
        int zombie = between(random, 1, 3);
        extras = printed("%s%s%s", extras, flag_for("resigned", zombie),
                         one_in(random, 2) ? flag_for("zombieImmune", zombie) : "");
    }
    builder.scene.extras = extras;
    return scene_fen(builder.scene);
}

static uint64_t appeal(const fourfold_position *position, fourfold_move move)
{
    fourfold_square from = fourfold_move_from(move);
    fourfold_square to = fourfold_move_to(move);
    uint32_t mover = fourfold_position_piece(position, from).letter;
    bool lands_on_a_piece = fourfold_position_piece(position, to).letter != 0;
    char notation[FOURFOLD_MAX_MOVE_TEXT] = "";
    if (mover == 'K' || plain_is_pawn(mover)) {
        fourfold_position_notation(position, move, notation, sizeof notation);
    }
    if (notation[0] == 'O' || (strchr(notation, 'x') && !lands_on_a_piece)) {
        return 30;
    }
    return lands_on_a_piece || plain_is_pawn(mover) ? 3 : 1;
}

fourfold_move lively_move(Random *random, const fourfold_position *position)
{
    fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, COUNT(moves));
    assert_true(count > 0);
    for (;;) {
        fourfold_move move = moves[random_below(random, count)];
        if (random_below(random, 30) < appeal(position, move)) {
            return move;
        }
    }
}
