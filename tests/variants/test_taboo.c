/* Taboo forbids checks, and with a hill on the last rank is Racing Kings. */
#include "scene.h"

#define RULES .rules = "Taboo"
#define RACE .rules = "Taboo Play4Mate KotH=d11,e11,f11,g11,h11,i11,j11,k11", TWO_PLAYERS

TEST(no_check_direct_discovered_or_by_castling)
{
    assert_refused(SCENE("rRe5", RULES), "e5e7", FOURFOLD_ILLEGAL_MOVE, "under Taboo");
    assert_moves_from(SCENE("rRj7 rNe7", RULES), "e7", "");
    assert_refused(SCENE("rRk1 yKi9", RULES, .kingside = RED), "O-O", FOURFOLD_ILLEGAL_MOVE,
                   "under Taboo");
}

TEST(no_player_may_be_put_out)
{
    assert_refused(SCENE("rRe7", RULES), "e7a7", FOURFOLD_ILLEGAL_MOVE, "put a player out");
    assert_illegal(SCENE("rKh1 rRe5 bNe9 yKg14", RULES, .no_kings = true), "e5e9");
}

TEST(having_only_checks_is_stalemate)
{
    fourfold_game *game =
        SCENE("rKd4 Xd5 Xe5 Xe4 rPh8 yKi10", .rules = "Taboo Play4Mate", TWO_PLAYERS);
    assert_ending(game, FOURFOLD_STALEMATE, 0);
}

TEST(black_draws_a_race_by_arriving_straight_after_white)
{
    fourfold_game *game = after(SCENE("rKe10 yKj10", RACE), "e10e11");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_ending(after(game, "j10j11"), FOURFOLD_KING_OF_THE_HILL, 0);
    assert_ending(loaded(saved(game)), FOURFOLD_KING_OF_THE_HILL, 0);
    assert_ending(after(game, "undo j10j9"), FOURFOLD_KING_OF_THE_HILL, RED);
}

TEST(otherwise_the_first_to_arrive_wins)
{
    assert_ending(after(SCENE("rKe10 yKj9", RACE), "e10e11"), FOURFOLD_KING_OF_THE_HILL, RED);
    assert_ending(after(SCENE("rKe10 yKj10", RACE, .turn = 'Y'), "j10j11"),
                  FOURFOLD_KING_OF_THE_HILL, YELLOW);
    assert_ending(after(SCENE("rKf6 yKi9", .rules = "Taboo KotH Play4Mate", TWO_PLAYERS), "f6g7"),
                  FOURFOLD_KING_OF_THE_HILL, RED);
}

TEST(forbidden_combinations_are_named)
{
    assert_unplayable((Scene){"", .rules = "FogOfWar Taboo"}, FOURFOLD_UNSUPPORTED_RULE,
                      "Taboo and FogOfWar cannot be combined");
    assert_unplayable((Scene){"", .rules = "Taboo Antichess"}, FOURFOLD_UNSUPPORTED_RULE,
                      "Taboo and Giveaway");
}

TEST(a_pawn_promotes_only_to_pieces_that_give_no_check)
{
    fourfold_game *game = SCENE("rPg7", .rules = "Taboo Prom=8 PromoteTo=QRBN");
    assert_legal(game, "g7g8b g7g8n");
    assert_illegal(game, "g7g8q g7g8r");
}
