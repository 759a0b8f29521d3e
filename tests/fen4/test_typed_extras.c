/* Getting and setting the twelve extras, and the block on its own. */
#include "scene.h"

#define ALL_TWELVE                                                                                 \
    "'royal':('d1','','k14',''),'lives':(1,2,3,4),'resigned':(true,false,false,false),"            \
    "'flagged':(false,true,false,false),'stalemated':(false,false,true,false),"                    \
    "'gameOver':'Over, 1-0','zombieImmune':(false,false,false,true),"                              \
    "'zombieType':('','checker','',''),'enPassant':('','c10:d11','',''),'pawnsBaseRank':3,"        \
    "'uniquify':9,'std2pc':true"

static fourfold_extras extras_of(const fourfold_setup *setup)
{
    fourfold_extras extras = FOURFOLD_INIT(fourfold_extras);
    fourfold_setup_extras(setup, &extras);
    return extras;
}

static fourfold_extras defaults(void)
{
    fourfold_extras extras = FOURFOLD_INIT(fourfold_extras);
    fourfold_extras_reset(&extras);
    return extras;
}

static char *block_of(const fourfold_setup *setup)
{
    size_t size = fourfold_setup_extras_text(setup, NULL, 0) + 1;
    char *text = kept_bytes(size);
    fourfold_setup_extras_text(setup, text, size);
    return text;
}

/* The first `count` of the values in ALL_TWELVE. */
static fourfold_extras first_extras(int count)
{
    fourfold_extras e = defaults();
    if (count >= 1) {
        e.royal[0] = square_named("d1");
        e.royal[2] = square_named("k14");
    }
    e.has_lives = count >= 2;
    for (int seat = 0; seat < 4 && e.has_lives; seat++) {
        e.lives[seat] = seat + 1U;
    }
    e.resigned[0] = count >= 3;
    e.flagged[1] = count >= 4;
    e.stalemated[2] = count >= 5;
    e.game_over = count >= 6 ? "Over, 1-0" : "";
    e.zombie_immune[3] = count >= 7;
    e.zombie_type[1] = count >= 8 ? "checker" : "";
    if (count >= 9) {
        e.en_passant_target[1] = square_named("c10");
        e.en_passant_pawn[1] = square_named("d11");
    }
    e.pawns_base_rank = count >= 10 ? 3 : 2;
    e.uniquify = count >= 11 ? 9 : 0;
    e.std2pc = count >= 12;
    return e;
}

TEST(the_defaults)
{
    fourfold_extras read = extras_of(new_setup("4PC"));
    fourfold_extras reset = defaults();
    assert_true(fourfold_extras_equal(&read, &reset));
    assert_int_equal(reset.pawns_base_rank, 2);
    assert_int_equal(reset.royal[3], FOURFOLD_NO_SQUARE);
    assert_string_equal(reset.game_over, "");
    assert_string_equal(block_of(new_setup("4PC")), "");
}

TEST(all_twelve_are_read)
{
    fourfold_extras read = extras_of(new_setup(SCENE_FEN("", .extras = ALL_TWELVE)));
    fourfold_extras built = first_extras(12);
    assert_true(fourfold_extras_equal(&read, &built));
    assert_int_equal(fourfold_extras_hash(&read), fourfold_extras_hash(&built));
}

TEST(all_twelve_are_written_in_order)
{
    fourfold_setup *setup = new_setup(SCENE_FEN("", .extras = "'pawnsBaseRank':7"));
    fourfold_extras built = first_extras(12);
    assert_int_equal(fourfold_setup_set_extras(setup, &built, NULL), FOURFOLD_OK);
    assert_string_equal(block_of(setup), "{" ALL_TWELVE "}");
}

TEST(each_counts_for_equality_and_the_hash)
{
    for (int count = 0; count < 12; count++) {
        fourfold_extras without = first_extras(count);
        fourfold_extras with = first_extras(count + 1);
        assert_false(fourfold_extras_equal(&without, &with));
        assert_int_not_equal(fourfold_extras_hash(&without), fourfold_extras_hash(&with));
    }
}

TEST(setting_copies_strings_and_keeps_other_labels)
{
    fourfold_setup *setup =
        new_setup(SCENE_FEN("", .extras = "'zombieType':('pusher','','',''),'wb':true,'bank':(1)"));
    fourfold_extras extras = extras_of(setup);
    char message[] = "Done";
    extras.game_over = message;
    assert_int_equal(fourfold_setup_set_extras(setup, &extras, NULL), FOURFOLD_OK);
    message[0] = 'G';
    assert_string_equal(
        block_of(setup),
        "{'gameOver':'Done','zombieType':('pusher','','',''),'wb':true,'bank':(1)}");
}

TEST(a_copy_of_a_setup_is_its_own)
{
    fourfold_setup *setup = new_setup(SCENE_FEN("", .extras = ALL_TWELVE));
    fourfold_setup *copy = NULL;
    assert_int_equal(fourfold_setup_copy(setup, &copy), FOURFOLD_OK);
    assert_int_equal(fourfold_setup_set_extras_text(setup, "", NULL), FOURFOLD_OK);
    const char *block = block_of(copy);
    fourfold_setup_free(copy);
    assert_string_equal(block, "{" ALL_TWELVE "}");
    assert_string_equal(block_of(setup), "");
}

TEST(values_that_fen4_cannot_hold_are_refused)
{
    fourfold_extras wrong[] = {defaults(), defaults(), defaults(), defaults()};
    wrong[0].game_over = "two\nlines";
    wrong[1].royal[0] = FOURFOLD_SQUARE(14, 0);
    wrong[2].en_passant_target[0] = square_named("d3");
    wrong[3].zombie_type[2] = "\x1b[0m";
    fourfold_setup *setup = new_setup(SCENE_FEN("", .extras = "'uniquify':1"));
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_int_not_equal(fourfold_setup_set_extras(setup, &wrong[i], NULL), FOURFOLD_OK);
        assert_string_equal(block_of(setup), "{'uniquify':1}");
    }
}

TEST(quotes_and_backslashes_are_escaped)
{
    fourfold_setup *setup = new_setup("4PC");
    fourfold_extras extras = defaults();
    extras.game_over = "it's \\";
    assert_int_equal(fourfold_setup_set_extras(setup, &extras, NULL), FOURFOLD_OK);
    assert_string_equal(extras_of(new_setup(setup_fen(setup))).game_over, extras.game_over);
}

TEST(the_block_is_read_on_its_own)
{
    fourfold_setup *setup = new_setup("2PC");
    fourfold_error error;
    assert_int_equal(fourfold_setup_set_extras_text(setup, "{'x':1,'uniquify':5}", &error),
                     FOURFOLD_OK);
    assert_int_equal(extras_of(setup).uniquify, 5);
    fourfold_setup_set_extras_text(setup, "{'lives':true}", &error);
    assert_error(&error, FOURFOLD_BAD_POSITION, "lives");
    assert_place(&error, 1, 10);
    assert_string_equal(block_of(setup), "{'x':1,'uniquify':5}");
}

TEST(the_small_board_has_only_the_defaults)
{
    fourfold_extras extras = defaults();
    assert_int_equal(fourfold_setup_set_extras(new_setup("start"), &extras, NULL), FOURFOLD_OK);
    extras.uniquify = 1;
    assert_int_not_equal(fourfold_setup_set_extras(new_setup("start"), &extras, NULL), FOURFOLD_OK);
}
