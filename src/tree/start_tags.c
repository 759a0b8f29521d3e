/* The tags that say where a game starts, and under which rules. */
#include "api/setup.h"
#include "model/names.h"
#include "notation/fen4.h"
#include "tree/tree.h"
#include "variants/registry.h"

#include <stdlib.h>

void ff_write_start_fen(const fourfold_position *start, char fen[LONGEST_FEN])
{
    /* Under other rules no tag says that the castling is Chess960's, so the rights do. */
    bool names_rooks = start->small.rules && start->small.board.castles_onto_rook;
    fourfold_position_fen(start, names_rooks ? FOURFOLD_FEN_SHREDDER : 0, fen, LONGEST_FEN);
}

static void tag_small_start(Tree *tree, const fourfold_position *start)
{
    const Variant *variant = variant_numbered(variant_of(start));
    char fen[LONGEST_FEN];
    ff_write_start_fen(start, fen);
    if (variant != ff_default_variant(FOURFOLD_BOARD_8)) {
        ff_tree_set_tag(tree, "Variant", variant->title);
    }
    if (start->small.board.castles_onto_rook || strcmp(fen, variant->start) != 0) {
        ff_tree_set_tag(tree, "SetUp", "1");
        ff_tree_set_tag(tree, "FEN", fen);
    }
}

/* The setup's name, unless a rule would take that for another start. */
static const char *name_under(const RuleList *rules, const Setup14 *setup)
{
    Setup14 arranged = *setup;
    ff_arrange_start(rules, &arranged, START_BY_NAME);
    const char *name = ff_name_of_setup14(setup);
    return name && name == ff_name_of_setup14(&arranged) ? name : NULL;
}

static void tag_fen4(Tree *tree, const RuleList *rules, const Setup14 *setup)
{
    const char *name = name_under(rules, setup);
    if (name) {
        ff_tree_set_tag(tree, "StartFen4", name);
        return;
    }
    Writer writer = writer_into(NULL, 0);
    ff_write_fen4(&writer, setup);
    char *text = malloc(writer.length + 1);
    tree->strings.failed |= !text;
    if (!text) {
        return;
    }
    writer = writer_into(text, writer.length + 1);
    ff_write_fen4(&writer, setup);
    finish_writing(&writer);
    ff_tree_set_tag(tree, "StartFen4", text);
    free(text);
}

void ff_tag_dated_start(fourfold_tree *tree)
{
    tag_fen4(&tree->data, &tree->start.large.rules->list, &tree->start.origin->start);
}

void ff_tag_start(fourfold_tree *tree, const Setup14 *setup)
{
    const fourfold_position *start = &tree->start;
    if (is_small(start)) {
        tag_small_start(&tree->data, start);
        return;
    }
    ff_tree_set_tag(&tree->data, "Variant", fourfold_variant_title(start->large.rules->variant));
    ff_tree_set_tag(&tree->data, "RuleVariants", start->origin->tokens);
    fourfold_setup snapshot;
    SetupText room;
    if (!setup) {
        ff_snapshot(start, &snapshot, &room);
    }
    tag_fen4(&tree->data, &start->large.rules->list, setup ? setup : &snapshot.large);
}

enum { FIRST_YEAR_OF_4PC = 2022 };

/* The first number of exactly four digits, or 0. */
static uint64_t year_in(Slice date)
{
    for (const char *at = date.data, *end = slice_end(date); at < end; at++) {
        const char *digits = at;
        while (is_digit(peek(at, end))) {
            at++;
        }
        uint64_t year;
        if (at - digits == 4 && ff_parse_number(slice_between(digits, at), &year)) {
            return year;
        }
        if (at == end) {
            break;
        }
    }
    return 0;
}

const char *ff_setup_of_date(Slice date, bool other_setup)
{
    uint64_t year = year_in(date);
    bool is_old = year && year < FIRST_YEAR_OF_4PC;
    return is_old != other_setup ? "4PCo" : "4PC";
}
