/* A malformed FEN4 gets the field, rank or label at fault, and its column. */
#include "scene.h"

#include <string.h>

/* A `^` in the text marks the column of the fault. */
static void assert_fault(const char *marked, fourfold_status code, const char *part)
{
    const char *text = replaced(marked, "^", "");
    fourfold_setup *setup = NULL;
    fourfold_error error;
    if (fourfold_setup_parse(text, strlen(text), &setup, &error) == FOURFOLD_OK) {
        fail_with("accepted: %s", text);
    }
    assert_error(&error, code, part);
    uint64_t line = 1;
    uint64_t column = 1;
    for (const char *at = marked; *at != '^'; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xC0) != 0x80);
    }
    if (error.line != line || error.column != column) {
        fail_with("\"%s\" is at %d:%d in %s", error.message, (int)error.line, (int)error.column,
                  marked);
    }
}

static void assert_bad_fields(const char *fields, const char *part)
{
    assert_fault(printed("%s-%s14", fields, repeated("14/", 13)), FOURFOLD_BAD_POSITION, part);
}

#define FIELDS "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0"

static void assert_bad_extras(const char *extras, const char *part)
{
    assert_bad_fields(printed(FIELDS "-%s", extras), part);
}

static void assert_bad_rank_12(const char *rank)
{
    assert_fault(printed(FIELDS "-\n14/\n14/\n%s/\n%s14", rank, repeated("14/\n", 10)),
                 FOURFOLD_BAD_POSITION, "rank 12");
}

TEST(fields)
{
    assert_bad_fields("^W-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0", "turn");
    assert_bad_fields("R-0,^2,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0", "dead");
    assert_bad_fields("R-0,0,0,0-0,0,0^-0,0,0,0-0,0,0,0-0", "kingside");
    assert_bad_fields("R-0,0,0,0-0,0,0,0-0,0,0,0^,0-0,0,0,0-0", "queenside");
    assert_bad_fields("R-0,0,0,0-0,0,0,0-0,0,0,0-0,^x,0,0-0", "points");
    assert_bad_fields("R-0,0,0,0-0,0,0,0-0,0,0,0-0,^18446744073709551616,0,0-0", "points");
    assert_bad_fields("R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-^x", "plies");
}

TEST(ranks)
{
    assert_bad_rank_12("^rα,12");
    assert_bad_rank_12("rα,13,^rK");
    assert_bad_rank_12("rα,^14");
    assert_bad_rank_12("rα,^0,13");
    assert_bad_rank_12("rα,^,13");
    assert_bad_rank_12("rα,^wK,12");
    assert_bad_rank_12("^r,13");
}

TEST(too_few_or_too_many_ranks)
{
    assert_fault(printed(FIELDS "-%s14^", repeated("14/", 12)), FOURFOLD_BAD_POSITION, "rank");
    assert_fault(printed(FIELDS "-%s14^/14", repeated("14/", 13)), FOURFOLD_BAD_POSITION, "rank");
}

TEST(values_of_the_wrong_kind)
{
    assert_bad_extras("{'royal':('',^'o4','','')}", "royal");
    assert_bad_extras("{'royal':('',^'a15','','')}", "royal");
    assert_bad_extras("{'lives':(1,1,1^)}", "lives");
    assert_bad_extras("{'lives':(1,1,^true,1)}", "lives");
    assert_bad_extras("{'flagged':(^1,0,0,0)}", "flagged");
    assert_bad_extras("{'gameOver':^7}", "gameOver");
    assert_bad_extras("{'zombieType':^'rando'}", "zombieType");
    assert_bad_extras("{'enPassant':(^'j3','','','')}", "enPassant");
    assert_bad_extras("{'std2pc':^'yes'}", "std2pc");
    assert_bad_extras("{'uniquify':^18446744073709551616}", "uniquify");
    assert_bad_extras("{'later':(^18446744073709551616)}", "later");
}

TEST(repeated_labels)
{
    assert_bad_extras("{'wb':true,^'wb':true}", "wb");
    assert_bad_extras("{'é':1,^'é':1}", "é");
    assert_bad_extras("{'pawnsBaseRank':3,^'pawnBaseRank':3}", "BaseRank");
    assert_bad_extras("{'royal':('','','',''),^'kingSquares':('','','','')}", "");
}

TEST(broken_syntax)
{
    assert_bad_extras("{^wb:true}", "label");
    assert_bad_extras("{'wb'^true}", "wb");
    assert_bad_extras("{'wb':true^", "");
    assert_bad_extras("{'later':(1,2^}", "later");
}

TEST(limits)
{
    const char *deep = printed("'x':%s%s", repeated("(", 31), repeated(")", 31));
    assert_contains(setup_fen(new_setup(SCENE_FEN("", .extras = deep))), deep);
    assert_unplayable((Scene){"", .extras = printed("'x':%s", repeated("(", 5000))}, FOURFOLD_LIMIT,
                      "32");
    assert_unplayable((Scene){"", .extras = printed("'x':'%s'", repeated("a", 65536))},
                      FOURFOLD_LIMIT, "");
}

TEST(no_beginning_of_a_position_is_a_position)
{
    const char *fen = SCENE_FEN("rαe5", .extras = "'lives':(1,2,3,4),'x':{'a':('b')}");
    for (size_t length = 0; length < strlen(fen); length++) {
        fourfold_setup *setup = NULL;
        char *exact = memcpy(kept_bytes(length), fen, length);
        assert_int_equal(fourfold_setup_parse(exact, length, &setup, NULL), FOURFOLD_BAD_POSITION);
    }
}
