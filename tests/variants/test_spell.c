/* Spell=L+C: a freeze or a jump may come before the move. */
#include "reserves.h"

#define SPELL "Spell=1+3"

TEST(there_are_1814_first_turns)
{
    assert_int_equal(count_paths(usual_duel(SPELL), 1), 20 + 1124 + 670);
}

TEST(a_field_covers_the_reply_and_the_spell_returns_on_the_fourth_move)
{
    fourfold_game *game = after(usual_duel(SPELL), "freeze@j10&d5-d6");
    assert_contains(game_fen(game), "'spells':('jump_0x2,freeze_3x4','','jump_0x2,freeze_0x5',''),"
                                    "'spellFields':('1_0_freeze@j10')");
    assert_why(game, "j11i9", "under Spell, a frozen piece cannot move");
    assert_contains(game_fen(after(game, "d10d9")), "'spellFields':()");
    assert_why(game, "freeze@j10", "still locked");
    assert_illegal(after(game, "e5e6 j11i9"), "freeze@j10");
    assert_legal(after(game, "f5f6 e10e9"), "freeze@j10");
}

TEST(a_spell_is_a_step_that_a_move_must_follow)
{
    fourfold_game *game = after(usual_duel(SPELL " AllowPassing"), "jump@g5");
    assert_int_equal(fourfold_game_plies(game), 0);
    assert_why(game, "freeze@g8", "at most one spell");
    assert_why(game, "P", "cannot follow a spell");
    assert_fen(loaded(saved(game)), game_fen(game));
    assert_contains(saved(after(game, "g4g10")), "1. jump@g5&Qg4xg10+");
    assert_why(usual_duel(SPELL), "jump@g7", "on a piece");
    assert_why(duel(SPELL, "rKd4 yKk11", ""), "freeze@d4", "leave its caster a move");
    assert_why(new_game("4PC"), "freeze@g8&h2-h3", "no rule of this game allows a spell");
}

TEST(a_jumped_piece_lets_sliders_and_double_steps_through_and_can_be_taken)
{
    fourfold_game *game = after(duel(SPELL, "rKd4 rPg5 rRe6 yNg6 yKk11", ""), "jump@g6");
    assert_legal(game, "g5g7 e6g6 e6k6");
    assert_illegal(game, "g5g6");
}

TEST(freezing_the_checker_lifts_the_check_and_so_puts_off_mate)
{
    const char *pieces = "rKd4 rRe5 yKk11 yPj10 yPk10";
    fourfold_game *game = after(duel(SPELL, pieces, ""), "e5e11");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
    assert_illegal(game, "k10k9");
    assert_legal(after(game, "freeze@e11"), "k10k9");
    game = after(duel(SPELL, pieces, "'spells':('','','freeze_2x1',''),"), "e5e11");
    assert_ending(game, FOURFOLD_CHECKMATE, RED);
    game = after(duel(SPELL, pieces, "'spells':('','','freeze_1x1',''),"), "e5e11");
    assert_ending(game, FOURFOLD_CONTINUE, 0);
}

TEST(taking_the_king_wins_unless_it_brings_a_second_attacker)
{
    const char *pieces = "rKh4 rRh5 yPi5 yKk5 yRh11 ";
    fourfold_game *game = after(duel(SPELL, replaced(pieces, "yPi5", "yBj5"), ""), "jump@j5&h5k5");
    assert_ending(game, FOURFOLD_KING_CAPTURED, RED);
    assert_why(duel(SPELL, pieces, ""), "jump@i5&h5k5", "second attacker");
}

TEST(castling_needs_the_king_and_the_rook_unfrozen)
{
    fourfold_game *game = SCENE("rRd1 rPk2", .queenside = RED, .rules = "Spell=2+5");
    assert_legal(after(game, "freeze@f1"), "h1f1");
    assert_why(after(game, "undo freeze@d2"), "O-O-O", "frozen");
}

TEST(with_the_mark_a_frozen_royal_may_leave_a_check)
{
    const char *extras = "'spells':('','','',''),'spellFields':('1_2_freeze@d4'),";
    assert_legal(duel("Spell=1+3!", "rKd4 yRd9 yKk11", extras), "d4e4");
    assert_ending(duel(SPELL, "rKd4 yRd9 yKk11", extras), FOURFOLD_CHECKMATE, YELLOW);
}

TEST(with_four_a_field_ages_by_its_casters_turns_and_leaves_with_them)
{
    fourfold_game *game = after(SCENE("", .rules = "Spell=2+5"), "freeze@e5&h1h2 a7a6 g14g13 n8n9");
    fourfold_spell_field field = reserves_of(game).fields[0];
    assert_int_equal(field.life, 1);
    assert_int_equal(field.centre, square_named("e5"));
    assert_int_equal(reserves_of(game).locks[FOURFOLD_RED][FOURFOLD_FREEZE], 4);
    assert_int_equal(reserves_of(after(game, "resign")).field_count, 0);
}

TEST(material_suffices_while_spells_remain)
{
    assert_ending(duel(SPELL, "rKd4 yKk11", ""), FOURFOLD_CONTINUE, 0);
    assert_ending(duel(SPELL, "rKd4 yKk11", "'spells':('','','',''),"),
                  FOURFOLD_INSUFFICIENT_MATERIAL, 0);
}

TEST(the_longest_turns_are_written_whole)
{
    fourfold_game *game = SCENE("rΔj10 bΔk11 Θg10 yRn11", .rules = "Spell=2+5 DuckChess");
    const char *turn = "freeze@d10&Δj10xΔk11Θg10-g11+";
    assert_contains(saved(loaded(saved(after(game, turn)))), turn);
    assert_forbidden("Spell=5+3", "from 1 to 4");
}

TEST(a_king_is_not_taken_if_its_owners_freeze_holds_a_checker)
{
    fourfold_game *game =
        SCENE("rRd7 gRh5", .rules = "Spell=2+5", .extras = "'spellFields':('1_1_freeze@h5')");
    assert_why(game, "d7a7", "rook on h5");
}
