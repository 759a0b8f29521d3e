/* Judging a record: its start, its moves, its actions and its result. */
#include "board14/plies14.h"
#include "pgn/words.h"
#include "record/record.h"
#include "record/result.h"

#include <stdlib.h>

/* Plays the forced plies that a record may leave out at its very end, and declares any draw. */
static void conclude(fourfold_position *position, uint32_t count, uint32_t max_count)
{
    for (Move ply; !is_small(position) &&
                   (ply = ff_refereed_ply14(&position->large, count)) != FOURFOLD_NO_MOVE;) {
        if (ff_apply_ply(position, ply)) {
            count = max_count = 1;
        }
    }
    ff_declare_ending(position, count, max_count);
}

/* One run over the moves. False if the start is unusable. */
static bool replay_moves(fourfold_record *record, bool other_setup)
{
    Replay *replay = &record->replay;
    const Header *header = &record->header;
    forget_findings(&replay->findings);
    const fourfold_position *start = ff_record_start(record, other_setup);
    if (!start) {
        return false;
    }
    fourfold_tree *tree = record->has_tree ? &record->tree : NULL;
    if (tree) {
        ff_tree_begin(tree, start);
        tree->starts_as_set_up = true;
        ff_record_fill_tree(record, other_setup);
        if (tree_failed(&tree->data)) {
            (void)FAIL_NO_MEMORY(&replay->findings.error);
            return false;
        }
    }
    if (other_setup) {
        WARN(&replay->findings, FOURFOLD_ASSUMED_SETUP, record->game.text.data,
             "there is no StartFen4, and the moves fit only %s, which the date does not suggest",
             ff_assumed_setup(record, true));
    }

    if (record->follower) {
        ff_follow_from(record->follower, start, replay);
    }
    Slice text = record->game.text;
    const HeaderTag *result = header_find(header, TAG_RESULT);
    ff_replay_begin(
        replay, (Lexer){text.data, header->moves, slice_end(text), header->end, !is_small(start)},
        tree ? &tree->data : NULL);
    replay->readable_end = record->game.readable_end;
    replay->zeros_are_result = result && slice_is(result->value, "0-0");
    fourfold_position *position = &record->position;
    borrow_position(position, start);
    if (is_small(start)) {
        record->kernel->replay8(replay, &position->small);
    } else {
        record->kernel->replay14(replay, &position->large);
    }
    conclude(position, replay->repetitions, replay->max_repetitions);
    if (tree && !tree_failed(&tree->data)) {
        tree->data.result = replay->result;
        tree->ending_node = ff_last_of_main_line(&tree->data);
        borrow_position(&tree->ending, position);
        /* Written after the game, this text would be taken for another game, or a part of one. */
        ff_tree_move_notes(&tree->data, &tree->data.epilogue,
                           &node_at(&tree->data, tree->ending_node)->notes);
    }
    return true;
}

/* With no StartFen4, the other of the two usual setups is tried if the first does not fit. */
static bool replay_from_fitting_start(fourfold_record *record)
{
    bool has_start = replay_moves(record, false);
    const Findings *findings = &record->replay.findings;
    bool fails_main_line = findings->error.code == FOURFOLD_ILLEGAL_MOVE;
    bool fails = fails_main_line || findings->variation_error.code == FOURFOLD_ILLEGAL_MOVE;
    if (!has_start || !fails || !ff_assumed_setup(record, true)) {
        return has_start;
    }
    has_start = replay_moves(record, true);
    bool fits_better =
        !findings->error.code && (fails_main_line || !findings->variation_error.code);
    return fits_better || findings->error.code == FOURFOLD_NO_MEMORY ? has_start
                                                                     : replay_moves(record, false);
}

/* A long game gets its tree only once it is known to keep within the limits. Past one, nothing of
 * it is kept, as its tree, and what callers make of that, would take many times its size. */
static bool replay_game(fourfold_record *record, bool builds_tree)
{
    enum { LONG_GAME_BYTES = 1 << 20 };
    if (record->game.text.length > LONG_GAME_BYTES) {
        bool has_start = replay_from_fitting_start(record);
        if (record->replay.findings.error.code == FOURFOLD_LIMIT) {
            return false;
        }
        if (!builds_tree) {
            return has_start;
        }
    }
    record->has_tree = builds_tree;
    return replay_from_fitting_start(record);
}

static void apply_actions(fourfold_record *record, const HeaderTag *tag)
{
    Findings *findings = &record->replay.findings;
    const fourfold_game *game = NULL;
    if (fourfold_tree_borrow_game(&record->tree, record->tree.ending_node, &game,
                                  &findings->error)) {
        findings->error.offset = offset_of(findings, tag->start);
    } else {
        borrow_position(&record->position, fourfold_game_position(game));
    }
}

/* Rejects a text whose moves are not to be looked at. */
static bool is_refused_whole(fourfold_record *record)
{
    Findings *findings = &record->replay.findings;
    Slice text = record->game.text;
    if (record->game.type == TEXT_OVERSIZED) {
        REJECT(findings, FOURFOLD_LIMIT, text.data, "the game is longer than %d MiB",
               FOURFOLD_MAX_GAME_BYTES >> 20);
    } else if (record->game.type == TEXT_NOT_GAME) {
        Slice line = slice_between(text.data, ff_find_line_end(text.data, slice_end(text)));
        REJECT(findings, FOURFOLD_BAD_MOVE, text.data,
               "\"%s\" is not a tag or a move, and no game follows it", ff_quote(line).text);
    } else if (ff_record_header(record)->broken_shape == GARBLED_TAG) {
        REJECT(findings, FOURFOLD_BAD_TAG, record->header.broken,
               "this tag is garbled: it should be a name and then a value in quotes");
    } else if (record->header.broken) {
        REJECT(findings, FOURFOLD_TRUNCATED, record->header.broken, "this tag is never closed");
    }
    return findings->error.code;
}

/* Whether the input ends in the moves of a PGN that has not come to its Result. */
static bool stops_short(const fourfold_record *record)
{
    const fourfold_position *position = &record->position;
    if (!record->game.is_open_ended || !record->has_start || !is_small(position) ||
        record->replay.result) {
        return false;
    }
    const HeaderTag *tag = header_find(&record->header, TAG_RESULT);
    Result tagged = tag ? ff_result_of_tag(tag->value) : NO_RESULT;
    return tagged != NO_RESULT && tagged != UNFINISHED &&
           !(known_ending(position) && tagged == ff_result_of(position));
}

/* A fault in the last word of a game that was cut off is the cut's. */
static void blame_cut(fourfold_record *record)
{
    Findings *findings = &record->replay.findings;
    Slice text = record->game.text;
    if (findings->variation_error.offset + FOURFOLD_MAX_MOVE_TEXT >= text.length) {
        findings->variation_error.code = FOURFOLD_OK;
    }
    if (!findings->error.code || (findings->error.code != FOURFOLD_NO_MEMORY &&
                                  findings->error.offset + FOURFOLD_MAX_MOVE_TEXT >= text.length)) {
        REJECT(findings, FOURFOLD_TRUNCATED, slice_end(text),
               "the input is cut off within this game");
    }
}

static int compare_offsets(const void *a, const void *b)
{
    const fourfold_error *first = a;
    const fourfold_error *second = b;
    if (first->offset != second->offset) {
        return first->offset < second->offset ? -1 : 1;
    }
    return first->code - second->code;
}

static void publish(fourfold_record *record)
{
    Findings *findings = &record->replay.findings;
    fourfold_error *warnings = (fourfold_error *)(void *)findings->warnings.data;
    size_t count = findings->warnings.length / sizeof *warnings;
    if (count > 1) {
        qsort(warnings, count, sizeof *warnings, compare_offsets);
    }
    bool in_variation = findings->variation_error.code &&
                        findings->error.code != FOURFOLD_NO_MEMORY &&
                        findings->error.code != FOURFOLD_LIMIT;
    if (in_variation) {
        findings->error = findings->variation_error;
    }
    if (count && record->options.strict && findings->error.code != FOURFOLD_NO_MEMORY) {
        findings->error = warnings[0];
        in_variation = false;
        count = 0;
    }
    if (findings->error.code) {
        ff_locate(&findings->error, record->game.text, record->game.place);
    }
    /* Each is located from the one before, so that the text is walked once. */
    fourfold_place place = record->game.place;
    for (size_t i = 0; i < count; i++) {
        size_t passed = (size_t)(place.offset - record->game.place.offset);
        warnings[i].offset -= passed;
        ff_locate(&warnings[i],
                  (Slice){record->game.text.data + passed, record->game.text.length - passed},
                  place);
        place = (fourfold_place){0, warnings[i].offset, warnings[i].line, warnings[i].column};
    }
    record->verdict = (fourfold_verdict){findings->error.code ? &findings->error : NULL,
                                         warnings,
                                         count,
                                         record->has_start ? record->replay.plies : 0,
                                         record->has_start ? &record->position : NULL,
                                         in_variation};
    record->has_verdict = true;
}

static void play_through(fourfold_record *record, bool builds_tree, bool by_former_rules)
{
    const HeaderTag *actions = header_given(&record->header, TAG_ACTIONS);
    record->by_former_rules = by_former_rules;
    record->has_tree = false;
    record->has_start = replay_game(record, builds_tree || actions);
    if (record->game.type == TEXT_CUT_OFF) {
        blame_cut(record);
    }
    if (actions && !record->replay.findings.error.code && !record_failed(record)) {
        apply_actions(record, actions);
    }
}

/* Some four-player rules have been corrected since games were first saved. A game that is legal
 * only by the rules of that time is judged by those. */
static void play_by_fitting_rules(fourfold_record *record, bool builds_tree)
{
    Findings *findings = &record->replay.findings;
    play_through(record, builds_tree, false);
    const fourfold_error *fault =
        findings->error.code ? &findings->error : &findings->variation_error;
    if (fault->code != FOURFOLD_ILLEGAL_MOVE || record->board != FOURFOLD_BOARD_14) {
        return;
    }
    fourfold_error today = *fault;
    play_through(record, builds_tree, true);
    if (findings->error.code || findings->variation_error.code) {
        play_through(record, builds_tree, false);
    } else {
        WARN(findings, FOURFOLD_RESULT_MISMATCH, record->game.text.data + today.offset,
             "the game fits only the rules before their correction; by today's, %s", today.message);
    }
}

static void judge(fourfold_record *record, bool builds_tree)
{
    Findings *findings = &record->replay.findings;
    findings->text = record->game.text.data;
    forget_findings(findings);
    record->has_start = false;
    record->has_tree = false;
    if (!is_refused_whole(record)) {
        play_by_fitting_rules(record, builds_tree);
        if (stops_short(record)) {
            blame_cut(record);
        }
        if (record->has_start && !findings->error.code) {
            ff_check_result(&record->replay, &record->header, &record->position);
        }
        ff_record_check_surroundings(record);
    }
    if (record_failed(record)) {
        (void)FAIL_NO_MEMORY(&findings->error);
        record->has_start = false;
    }
    publish(record);
}

const fourfold_verdict *fourfold_record_judge(fourfold_record *record)
{
    if (!record->has_verdict) {
        judge(record, false);
    }
    return &record->verdict;
}

fourfold_tree *fourfold_record_tree(fourfold_record *record)
{
    if (!record->has_verdict || (record->has_start && !record->has_tree)) {
        judge(record, true);
    }
    return record->has_start ? &record->tree : NULL;
}

const fourfold_verdict *
fourfold_record_follow(fourfold_record *record,
                       bool (*visit)(void *context, const fourfold_ply *ply), void *context)
{
    Follower follower;
    follower.visit = visit;
    follower.context = context;
    record->follower = &follower;
    judge(record, record->has_tree);
    record->follower = record->replay.follower = NULL;
    record->replay.show = NULL;
    return &record->verdict;
}

const char *fourfold_record_result(fourfold_record *record)
{
    const HeaderTag *tag = header_find(ff_record_header(record), TAG_RESULT);
    Result result = tag ? ff_result_of_tag(tag->value) : NO_RESULT;
    if (!is_decided(result) && fourfold_record_judge(record)->position) {
        result = record->replay.result;
    }
    return is_decided(result) ? ff_result_text(result) : NULL;
}
