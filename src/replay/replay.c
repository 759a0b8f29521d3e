#include "replay/replay.h"

#include "base/scan.h"
#include "model/names.h"
#include "pgn/words.h"

#include <stdlib.h>

enum { MAX_WARNINGS = 100 };

/* A saved line is this, and then the board's state. */
typedef union {
    NodeId node;
    max_align_t alignment;
} SavedHead;

void ff_replay_init(Replay *replay, const PieceLetters *letters)
{
    *replay = (Replay){.letters = *letters};

    for (Kind kind = PAWN; kind < KIND_COUNT; kind++) {
        if (ff_kinds[kind].letter < 0x80) {
            replay->large_kinds[ff_kinds[kind].letter] = (uint8_t)kind;
        }
    }
}

void ff_replay_release(Replay *replay)
{
    fourfold_buffer_free(&replay->findings.warnings);
    fourfold_buffer_free(&replay->saved_lines);
    free(replay->memo.meanings);
    ff_repetitions_release(&replay->history);
}

void ff_replay_begin(Replay *replay, Lexer lexer, Tree *tree)
{
    replay->lexer = lexer;
    ff_repetitions_truncate(&replay->history, 0);
    buffer_clear(&replay->saved_lines);
    replay->depth = replay->plies = 0;
    replay->repetitions = replay->max_repetitions = 1;
    replay->result = NO_RESULT;
    replay->result_token = replay->last_nag = NULL;
    replay->draw = FOURFOLD_CONTINUE;
    replay->played_on = replay->awaits_first_ply = false;
    replay->tree = tree;
    replay->is_watched = tree || replay->show;
    replay->node = FOURFOLD_ROOT;
    replay->early_notes = (NoteList){0, 0};
}

fourfold_error *ff_new_warning(Findings *findings)
{
    if (findings->warnings.length >= MAX_WARNINGS * sizeof(fourfold_error)) {
        return NULL;
    }
    return buffer_extend(&findings->warnings, sizeof(fourfold_error));
}

static void run_out_of_memory(Replay *replay)
{
    (void)FAIL_NO_MEMORY(&replay->findings.error);
}

static void keep_note(Replay *replay, Token token)
{
    Tree *tree = replay->tree;
    NoteList *list =
        replay->awaits_first_ply ? &replay->early_notes : &node_at(tree, replay->node)->notes;
    if (token.type == TOKEN_NAG) {
        ff_tree_add_nag(tree, list, token.value);
    } else {
        ff_tree_add_comment(
            tree, list, replay->awaits_first_ply ? NOTE_COMMENT_BEFORE : NOTE_COMMENT, token.text);
    }
}

void ff_replay_keep_comments(Replay *replay, Slice passed)
{
    /* Looking a little too far spares the search a short last block. */
    const char *stop = slice_end(passed);
    const char *end = replay->lexer.end - stop > BLOCK_BYTES ? stop + BLOCK_BYTES : stop;
    for (const char *at = passed.data; (at = find_char(at, end, '{')) < stop;) {
        const char *close = find_char(at, end, '}');
        keep_note(replay, (Token){TOKEN_COMMENT, slice_between(at + 1, close), 0});
        at = close;
    }
}

/* A result inside a variation says how that line ends, and is kept as a comment. */
static void take_result(Replay *replay, Token token)
{
    if (replay->depth) {
        token.type = TOKEN_COMMENT;
        if (replay->tree) {
            keep_note(replay, token);
        }
    } else if (replay->result && replay->result != token.value) {
        REJECT(&replay->findings, FOURFOLD_BAD_MOVE, token.text.data,
               "the result %s follows another, %s", ff_quote(token.text).text,
               ff_result_text(replay->result));
    } else {
        replay->result = (Result)token.value;
        replay->result_token = token.text.data;
    }
}

/* Whether the token may stand here. */
static bool admits(Replay *replay, Token token)
{
    Findings *findings = &replay->findings;
    if (token.type == TOKEN_UNCLOSED_COMMENT) {
        REJECT(findings, FOURFOLD_TRUNCATED, token.text.data, "this comment is never closed");
    } else if (token.type == TOKEN_END && replay->depth) {
        REJECT(findings, FOURFOLD_TRUNCATED, replay->outermost_variation,
               "this variation is never closed");
    } else if (token.type == TOKEN_CLOSE && !replay->depth) {
        REJECT(findings, FOURFOLD_BAD_MOVE, token.text.data, "this ) closes no variation");
    } else if (token.type == TOKEN_WORD && token.text.data[0] == '$') {
        REJECT(findings, FOURFOLD_BAD_MOVE, token.text.data,
               "%s is not a NAG: those run from $0 to $255", ff_quote(token.text).text);
    } else if (token.type == TOKEN_WORD && replay->result) {
        REJECT(findings, FOURFOLD_BAD_MOVE, token.text.data, "%s follows the result, %s",
               ff_quote(token.text).text, ff_result_text(replay->result));
    }
    return !findings->error.code;
}

/* Passes over the rest of an open variation, and returns its `)`; or TOKEN_END after an error. */
static Token skip_variation(Replay *replay)
{
    for (size_t open = 1;;) {
        Token token = ff_next_token(&replay->lexer);
        if (token.type == TOKEN_END || token.type == TOKEN_UNCLOSED_COMMENT) {
            admits(replay, token);
            return (Token){TOKEN_END, {replay->lexer.at, 0}, 0};
        }
        open += token.type == TOKEN_OPEN;
        if (token.type == TOKEN_CLOSE && --open == 0) {
            return token;
        }
    }
}

/* A wrong word inside a variation says nothing against the line that the variation interrupts. */
static COLD Token recover(Replay *replay)
{
    Findings *findings = &replay->findings;
    fourfold_error *error = &findings->error;
    if (!replay->depth || error->code == FOURFOLD_TRUNCATED || error->code == FOURFOLD_LIMIT ||
        error->code == FOURFOLD_NO_MEMORY) {
        return (Token){TOKEN_END, {replay->lexer.at, 0}, 0};
    }
    if (!findings->variation_error.code) {
        ff_report(&findings->variation_error, error->code, error->offset, "in a variation, %s",
                  error->message);
    }
    error->code = FOURFOLD_OK;
    replay->lexer.at = findings->text + error->offset; /* the token at fault may be a ( */
    return skip_variation(replay);
}

Token ff_replay_next(Replay *replay)
{
    while (!replay->findings.error.code) {
        Token token = ff_next_token(&replay->lexer);
        if (token.type == TOKEN_COMMENT || token.type == TOKEN_NAG) {
            replay->last_nag = token.type == TOKEN_NAG ? token.text.data : NULL;
            if (replay->tree) {
                keep_note(replay, token);
            }
        } else if (token.type == TOKEN_RESULT) {
            take_result(replay, token);
        } else if (replay->zeros_are_result && replay->lexer.at == replay->lexer.end &&
                   slice_is(token.text, "0-0")) {
            continue;
        } else if (admits(replay, token)) {
            return token;
        }
    }
    return recover(replay);
}

static size_t padded(size_t saved_size)
{
    return sizeof(SavedHead) * (2 + saved_size / sizeof(SavedHead));
}

void *ff_replay_open(Replay *replay, Token token, bool has_previous_ply, size_t saved_size)
{
    Findings *findings = &replay->findings;
    if (replay->depth == FOURFOLD_MAX_VARIATION_DEPTH) {
        REJECT(findings, FOURFOLD_LIMIT, token.text.data, "variations nest beyond %d levels",
               FOURFOLD_MAX_VARIATION_DEPTH);
        return NULL;
    }
    if (!has_previous_ply || replay->result) {
        REJECT(findings, FOURFOLD_BAD_MOVE, token.text.data,
               "this variation follows no move that it could replace");
        return NULL;
    }
    if (!replay->depth) {
        replay->outermost_variation = token.text.data;
    }
    if (replay->skips_variations) {
        replay->depth++;
        skip_variation(replay);
        replay->depth--;
        return NULL;
    }
    SavedHead *head = buffer_extend(&replay->saved_lines, padded(saved_size));
    if (!head) {
        run_out_of_memory(replay);
        return NULL;
    }
    replay->depth++;
    head->node = replay->node;
    if (replay->tree) {
        replay->node = node_at(replay->tree, replay->node)->parent;
        replay->awaits_first_ply = true;
    }
    return head + 1;
}

/* The notes of a variation with no ply go to the ply that it follows. */
static void adopt_early_notes(Replay *replay)
{
    ff_tree_move_notes(replay->tree, &replay->early_notes,
                       &node_at(replay->tree, replay->node)->notes);
    replay->awaits_first_ply = false;
}

const void *ff_replay_close(Replay *replay, size_t saved_size)
{
    replay->depth--;
    replay->saved_lines.length -= padded(saved_size);
    const SavedHead *head =
        (const SavedHead *)(const void *)(replay->saved_lines.data + replay->saved_lines.length);
    replay->node = head->node;
    if (replay->awaits_first_ply) {
        adopt_early_notes(replay);
    }
    return head + 1;
}

const void *ff_replay_saved_main_line(const Replay *replay)
{
    return (const SavedHead *)(const void *)replay->saved_lines.data + 1;
}

void ff_replay_add_ply(Replay *replay, Move ply, unsigned player, const Notation *notation)
{
    NodeId id = ff_tree_add_ply(replay->tree, replay->node, ply, player, notation);
    if (!id) {
        run_out_of_memory(replay);
        return;
    }
    replay->node = id;
    node_at(replay->tree, id)->notes = replay->early_notes;
    replay->early_notes = (NoteList){0, 0};
    replay->awaits_first_ply = false;
}

void ff_replay_play_on(Replay *replay, Slice word)
{
    WARN(&replay->findings, FOURFOLD_PLAYED_ON, word.data,
         "play goes on with %s, though the game was drawn by %s", ff_quote(word).text,
         ff_ending_phrase(replay->draw));
    replay->draw = FOURFOLD_CONTINUE;
    replay->played_on = true;
}

uint32_t ff_replay_remember(Replay *replay, Key key, bool irreversible)
{
    if (irreversible) {
        ff_repetitions_truncate(&replay->history, 0);
        replay->max_repetitions = 1;
    }
    uint32_t count = ff_repetitions_tally(&replay->history, key);
    if (count == 0) {
        run_out_of_memory(replay);
        return 0;
    }
    replay->repetitions = count;
    replay->max_repetitions = count > replay->max_repetitions ? count : replay->max_repetitions;
    return count;
}
