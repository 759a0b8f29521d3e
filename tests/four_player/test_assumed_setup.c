/* With no StartFen4 the date chooses between 4PCo and 4PC, unless the moves say otherwise. */
#include "scene.h"

#define IN_2021 "Fri Dec 31 2021 23:00:00 GMT+0000 (Coordinated Universal Time)"
#define IN_2022 "Sat Jan 01 2022 01:00:00 GMT+0000 (Coordinated Universal Time)"
#define EITHER "1. h2-h3 .. b7-c7 .. g13-g12 .. m8-l8\n"
#define OLD_ONLY EITHER "2. e2-e3 .. Qa7-b7"
#define NEW_ONLY EITHER "2. e2-e3 .. Qa8-b7"

static const Judged *dated(const char *date, const char *moves)
{
    return read_game(printed("[Variant \"Teams\"]\n[Date \"%s\"]\n\n%s\n", date, moves));
}

TEST(the_date_chooses)
{
    assert_contains(dated(IN_2021, EITHER)->fen, "/bQ,1,bP,");
    assert_contains(dated(IN_2022, EITHER)->fen, "/bK,1,bP,");
    assert_contains(read_clean_game("[Variant \"Teams\"]\n\n" EITHER)->fen, "/bK,1,bP,");
    assert_int_equal(dated(IN_2021, OLD_ONLY)->warning_count, 0);
    assert_int_equal(dated(IN_2022, NEW_ONLY)->warning_count, 0);
}

TEST(moves_that_fit_only_the_other_are_accepted_with_a_warning)
{
    assert_warned(dated(IN_2021, NEW_ONLY), FOURFOLD_ASSUMED_SETUP, "4PC");
    assert_warned(dated(IN_2022, OLD_ONLY), FOURFOLD_ASSUMED_SETUP, "4PCo");
}

TEST(moves_that_fit_neither_get_the_first_ones_error)
{
    const Judged *game = dated(IN_2022, OLD_ONLY " .. d13-d9");
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "Qa7-b7");
    assert_int_equal(game->plies, 5);
    assert_int_equal(game->warning_count, 0);
}

TEST(a_start_that_is_given_is_never_replaced)
{
    const Judged *game = read_game("[Variant \"Teams\"]\n[StartFen4 \"4PC\"]\n\n" OLD_ONLY);
    assert_error(&game->error, FOURFOLD_ILLEGAL_MOVE, "Qa7-b7");
}
