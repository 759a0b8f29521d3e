/* What a record's tree holds besides the moves. */
#include "model/names.h"
#include "record/record.h"
#include "variants/registry.h"

/* Takes the next comment, or line of prose, from the text around a game. */
static bool next_remark(Slice *rest, Slice *remark, bool *is_prose)
{
    const char *end = slice_end(*rest);
    const char *at = rest->data;
    while (at < end && is_line_break((unsigned char)*at)) {
        at++;
    }
    if (at == end || (at = ff_skip_spaces(at, end)) == end) {
        return false;
    }
    Token token = {.text = slice_between(at, ff_find_line_end(at, end))};
    *is_prose = !opens_comment(rest->data, at);
    at = *is_prose ? slice_end(token.text) : ff_scan_comment(at, end, &token);
    *remark = token.text;
    *rest = slice_between(at, end);
    return true;
}

static void keep_remarks(Tree *tree, NoteList *list, Slice text)
{
    Slice remark;
    bool is_prose;
    while (next_remark(&text, &remark, &is_prose)) {
        ff_tree_add_comment(tree, list, NOTE_COMMENT, remark);
    }
}

static void warn_of_prose(fourfold_record *record, Slice text, const char *place, const char *where)
{
    Slice remark;
    for (bool is_prose; next_remark(&text, &remark, &is_prose);) {
        if (is_prose && memchr(remark.data, '\0', remark.length)) {
            WARN(&record->replay.findings, FOURFOLD_STRAY_TEXT, place,
                 "the text %s this game is not read: it holds zero bytes, as when a UTF-16 file is "
                 "joined to another kind",
                 where);
            return;
        }
        if (is_prose) {
            WARN(&record->replay.findings, FOURFOLD_STRAY_TEXT, place,
                 "the text \"%s\" %s this game is no part of any game", ff_quote(remark).text,
                 where);
            return;
        }
    }
}

/* A title above a file's first game is too common to warn of. */
void ff_record_check_surroundings(fourfold_record *record)
{
    const GameText *game = &record->game;
    if (game->place.offset > game->preamble.length) {
        warn_of_prose(record, game->preamble, game->text.data, "before");
    }
    if (game->adjoins_tagged) {
        WARN(&record->replay.findings, FOURFOLD_STRAY_TEXT, game->text.data,
             "these moves have no tags, and may be left over from the game on the line above");
    }
    if (game->doubt) {
        WARN(&record->replay.findings, FOURFOLD_STRAY_TEXT, game->text.data + game->doubt,
             "this looks like a move, but is inside a comment that may have lost its }");
    }
    const Header *header = &record->header;
    for (size_t i = header_count(header); i < header_count_with_repeats(header); i++) {
        const HeaderTag *tag = header_at(header, i);
        WARN(&record->replay.findings, FOURFOLD_STRAY_TEXT, tag->start,
             "the tag %s stands twice; the first value counts, and \"%s\" is kept as a comment",
             ff_quote(tag->name).text, ff_quote(tag->value).text);
    }
    warn_of_prose(record, game->epilogue, slice_end(game->text), "after");
}

static void copy_tags(fourfold_record *record, Tree *tree)
{
    const Header *header = &record->header;
    const HeaderTag *fen = header_given(header, TAG_FEN);
    for (size_t i = 0; i < header_count(header); i++) {
        const HeaderTag *tag = header_at(header, i);
        if (fen && i + 1 == header->known[TAG_FEN]) {
            ff_tree_set_tag(tree, "SetUp", "1");
        }
        bool is_set_up = fen && ff_equal_ignoring_case(tag->name, "SetUp");
        if (!is_set_up) {
            ff_tree_add_tag(tree, tag->name, tag->value, true);
        }
    }
    for (size_t i = header_count(header); i < header_count_with_repeats(header); i++) {
        const HeaderTag *tag = header_at(header, i);
        ff_tree_add_comment(tree, &node_at(tree, FOURFOLD_ROOT)->notes, NOTE_COMMENT,
                            slice_between(tag->start, tag->end));
    }
}

/* The tags that a later reader needs to judge the game the same way, without this one's options. */
static void complete_tags(fourfold_record *record, Tree *tree, bool other_setup)
{
    const Header *header = &record->header;
    const fourfold_position *start = &record->tree.start;
    if (is_small(start)) {
        char fen[LONGEST_FEN];
        if (header_given(header, TAG_FEN)) {
            ff_write_start_fen(start, fen);
            ff_tree_set_tag(tree, "FEN", fen);
        }
        fourfold_variant variant = variant_of(start);
        if (variant != ff_default_variant(FOURFOLD_BOARD_8)->number &&
            (record->variant != variant || !header_given(header, TAG_VARIANT))) {
            ff_tree_set_tag(tree, "Variant", fourfold_variant_title(variant));
        }
        return;
    }
    if (!header_given(header, TAG_VARIANT)) {
        ff_tree_set_tag(tree, "Variant", fourfold_variant_title(record->variant));
    }
    const char *rules = record->options.rules;
    if (!header_find(header, TAG_RULE_VARIANTS) && rules && rules[0]) {
        ff_tree_set_tag(tree, "RuleVariants", rules);
    }
    if (other_setup) {
        ff_tree_set_tag(tree, "StartFen4", ff_assumed_setup(record, true));
    } else {
        record->tree.dated_setup = ff_assumed_setup(record, false);
    }
}

void ff_record_fill_tree(fourfold_record *record, bool other_setup)
{
    Tree *tree = &record->tree.data;
    copy_tags(record, tree);
    complete_tags(record, tree, other_setup);
    keep_remarks(tree, &tree->preamble, record->game.preamble);
    keep_remarks(tree, &tree->epilogue, record->game.epilogue);
}
