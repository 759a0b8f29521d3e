/* The run that check, export, format, merge and filter share: choose games, have the command work
 * on each on a worker, then write results, diagnostics and rejected games in order. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "arguments.h"
#include "conditions.h"

#include <fourfold_rewriter.h>

enum {
    JOB_OPTIONS = TAKES_OUTPUT | TAKES_REJECTS | TAKES_ENCODING | TAKES_RULES | TAKES_LETTERS |
                  TAKES_STRICT | TAKES_THREADS
};

typedef struct Tally {
    uint64_t games;
    uint64_t rejected;
    uint64_t warnings;
} Tally;

/* A command's result for one game, apart from the text that it writes. */
typedef struct Outcome {
    fourfold_error error; /* the command's own reason to reject an accepted game; or code 0 */
    bool copies_text;     /* the game is written as it stood */
} Outcome;

typedef struct Job Job;
struct Job {
    Arguments arguments;
    Conditions conditions;
    uint32_t needs;     /* FOURFOLD_NEEDS_ flags; games are judged only if they say so */
    uint32_t growth;    /* about how many bytes are written for each that is read */
    bool sees_refused;  /* `work` is also given the games that the conditions found rejected */
    bool reports_tally; /* the tally follows the diagnostics if any game was rejected */
    bool writes_games;  /* the output is PGN or PGN4 */
    const fourfold_columns *columns; /* that are written, or NULL */
    fourfold_rewriter *rewriter;     /* takes what `work` wrote, and gives the output; or NULL */
    bool merges;
    const char *report; /* the file for a merge's report, or NULL */
    void *context;

    /* On any thread. */
    void (*work)(const Job *job, const fourfold_entry *entry, fourfold_buffer *out,
                 Outcome *outcome);
    /* Optional, on the main thread: text for before and after the games, and a function that
     * takes what `work` wrote in place of the output. */
    void (*begin)(const Job *job, fourfold_buffer *out);
    void (*end)(const Job *job, const Tally *tally, fourfold_buffer *out);
    void (*take)(const Job *job, const char *data, size_t length);
};

/* Parses the arguments, with the conditions beside the syntax's own options. */
bool job_parse(Job *job, const Syntax *syntax, int argc, char **argv);
/* Returns the exit status. */
int job_run(Job *job);
void job_free(Job *job);

/* "N games, N accepted, N rejected, N warnings" */
void append_tally(fourfold_buffer *out, const Tally *tally);

#endif
