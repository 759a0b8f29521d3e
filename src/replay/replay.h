/* Replaying one game's moves: all that the two boards' loops share. */
#pragma once

#include "base/error.h"
#include "model/repetitions.h"
#include "notation/san.h"
#include "pgn/lexer.h"

/* The SAN words met so far, for board8/san_memo.h. Starts from all zeros. */
typedef struct {
    struct SanMeaning *meanings; /* in the order met, which keeps the common ones close together */
    uint16_t *slots;             /* by a word's hash, its index; in the memory of `meanings` */
    size_t mask, count;
} SanMemo;

/* What judging has found. Offsets count from `text` until they are located. */
typedef struct {
    const char *text;
    fourfold_error error; /* it stops the replay; its code is FOURFOLD_OK while there is none */
    fourfold_error variation_error; /* the first of those that ended only a variation */
    Buffer warnings;                /* of fourfold_error */
} Findings;

/* Starts from all zeros, and keeps its memory from game to game. */
typedef struct {
    Lexer lexer;
    const char *readable_end; /* at or beyond the lexer's end */
    Findings findings;
    PieceLetters letters;
    SanMemo memo;
    uint8_t large_kinds[256]; /* by the byte that names them */
    Repetitions history;
    uint32_t repetitions, max_repetitions; /* as of the position remembered last */
    Buffer saved_lines; /* the state of each line that a variation has interrupted */
    size_t depth;
    bool skips_variations;
    const char *outermost_variation;
    const char *last_nag; /* where it is written, or NULL */
    size_t plies;
    Result result;
    const char *result_token;
    bool zeros_are_result; /* the Result tag is `0-0`, which is also castling */

    /* An automatic draw in the main line, which the next move would be playing past. */
    fourfold_ending draw;
    bool played_on;

    /* If not NULL, it is shown the board's own position after each ply of the main line, until it
     * returns false. */
    bool (*show)(void *follower, const void *position, Move ply);
    void *follower;
    bool is_watched; /* there is a tree or a follower, so that the loops need one test for both */

    /* Only if the game is also being built as a tree. */
    Tree *tree;
    NodeId node;
    NoteList early_notes; /* of a variation that has no ply yet */
    bool awaits_first_ply;
    bool omits_letters; /* a PGN4 piece has moved with no letter, as engines write */
} Replay;

void ff_replay_init(Replay *replay, const PieceLetters *letters);
void ff_replay_release(Replay *replay);
/* Readies the replay for one run over the moves. The findings are left as they are. */
void ff_replay_begin(Replay *replay, Lexer lexer, Tree *tree);

/* The next TOKEN_WORD, TOKEN_OPEN or TOKEN_CLOSE; TOKEN_END at the end or after an error.
 * After an error inside a variation it is the TOKEN_CLOSE of that variation. */
Token ff_replay_next(Replay *replay);
/* Adds to the tree the comments in braces that a quick loop has passed over. */
void ff_replay_keep_comments(Replay *replay, Slice passed);
/* Returns room for the board's own state, or NULL after an error or a skipped variation. */
void *ff_replay_open(Replay *replay, Token token, bool has_previous_ply, size_t saved_size);
/* Returns what the matching open stored. */
const void *ff_replay_close(Replay *replay, size_t saved_size);
/* The state of the main line, while a variation is open. */
const void *ff_replay_saved_main_line(const Replay *replay);
void ff_replay_add_ply(Replay *replay, Move ply, unsigned player, const Notation *notation);
/* To be called before a main-line move while `draw` is set. */
void ff_replay_play_on(Replay *replay, Slice word);
/* Counts a position of the main line, and returns how often it has stood; 0 after an error. */
uint32_t ff_replay_remember(Replay *replay, Key key, bool irreversible);

/* NULL once a game has more warnings than anyone would read. */
fourfold_error *ff_new_warning(Findings *findings);

static inline void show_ply(Replay *replay, const void *position, Move ply)
{
    if (replay->show && !replay->depth && !replay->show(replay->follower, position, ply)) {
        replay->show = NULL;
        replay->is_watched = replay->tree != NULL;
    }
}

static inline void forget_findings(Findings *findings)
{
    findings->error.code = findings->variation_error.code = FOURFOLD_OK;
    findings->warnings.length = 0;
}

static inline uint64_t offset_of(const Findings *findings, const char *at)
{
    return (uint64_t)(at - findings->text);
}

#define WARN(findings, code, at, ...)                                                              \
    ff_report(ff_new_warning(findings), code, offset_of(findings, at), __VA_ARGS__)
#define REJECT(findings, code, at, ...)                                                            \
    ff_report(&(findings)->error, code, offset_of(findings, at), __VA_ARGS__)
