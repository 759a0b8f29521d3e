#include "model/names.h"

#include "base/compiler.h"

static const char *name_at(const char *const *names, size_t count, int32_t index)
{
    return index >= 0 && (size_t)index < count ? names[index] : NULL;
}

#define NAME_AT(names, index) name_at(names, COUNT_OF(names), index)

const char *fourfold_version(void)
{
    return FOURFOLD_VERSION;
}

const char *fourfold_status_name(fourfold_status status)
{
    static const char *const ERRORS[] = {
        "ok",        "bad_move",         "illegal_move", "ambiguous_move", "bad_position",
        "truncated", "unsupported_rule", "limit",        "bad_tag",        "bad_argument",
        "no_memory", "read_failed",      "wrong_format"};
    static const char *const WARNINGS[] = {"result_mismatch", "mark_mismatch", "played_on",
                                           "null_move",       "assumed_setup", "stray_text"};
    const char *name = status < FOURFOLD_RESULT_MISMATCH
                           ? NAME_AT(ERRORS, status)
                           : NAME_AT(WARNINGS, status - FOURFOLD_RESULT_MISMATCH);
    return name ? name : "unknown";
}

typedef struct {
    const char *name, *title;
} PlayerNames;

static PlayerNames names_of_player(fourfold_board board, fourfold_player player)
{
    static const PlayerNames SMALL[] = {{"white", "White"}, {"black", "Black"}};
    static const PlayerNames LARGE[] = {
        {"red", "Red"}, {"blue", "Blue"}, {"yellow", "Yellow"}, {"green", "Green"}};
    bool is_small = board == FOURFOLD_BOARD_8;
    if (player < 0 || (size_t)player >= (is_small ? COUNT_OF(SMALL) : COUNT_OF(LARGE))) {
        return (PlayerNames){NULL, NULL};
    }
    return (is_small ? SMALL : LARGE)[player];
}

const char *fourfold_player_name(fourfold_board board, fourfold_player player)
{
    return names_of_player(board, player).name;
}

const char *fourfold_player_title(fourfold_board board, fourfold_player player)
{
    return names_of_player(board, player).title;
}

const char *ff_player_title(fourfold_board board, unsigned player)
{
    return fourfold_player_title(board,
                                 (fourfold_player)(player % (board == FOURFOLD_BOARD_8 ? 2 : 4)));
}

const char *fourfold_fate_name(fourfold_fate fate)
{
    static const char *const NAMES[] = {"active",     "resigned", "flagged", "checkmated",
                                        "stalemated", "captured", "dead"};
    return NAME_AT(NAMES, fate);
}

static const struct {
    const char *name, *phrase;
} ENDINGS[] = {
    {"continue", "no ending"},
    {"checkmate", "checkmate"},
    {"resignation", "resignation"},
    {"timeout", "timeout"},
    {"agreement", "agreement"},
    {"stalemate", "stalemate"},
    {"insufficient_material", "insufficient material"},
    {"threefold_repetition", "threefold repetition"},
    {"fivefold_repetition", "fivefold repetition"},
    {"fifty_move_rule", "the fifty-move rule"},
    {"seventy_five_move_rule", "the seventy-five-move rule"},
    {"last_player", "one player left"},
    {"king_captured", "the capture of a king"},
    {"king_of_the_hill", "a king on the hill"},
    {"no_moves", "a player with no move"},
    {"game_over", "the position's gameOver"},
    {"unwinnable", "the lack of any way to mate"},
    {"king_exploded", "the explosion of a king"},
    {"horde_captured", "the capture of the horde"},
    {"race", "a king on the eighth rank"},
    {"three_checks", "the third check"},
};

const char *fourfold_ending_name(fourfold_ending ending)
{
    return ending >= 0 && (size_t)ending < COUNT_OF(ENDINGS) ? ENDINGS[ending].name : NULL;
}

const char *ff_ending_phrase(fourfold_ending ending)
{
    return ENDINGS[ending].phrase;
}
