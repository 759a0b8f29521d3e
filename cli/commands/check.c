#include "commands.h"
#include "statistics.h"
#include "support/job.h"

typedef struct Check {
    bool wants_statistics;
    Statistics statistics;
} Check;

static void work(const Job *job, const fourfold_entry *entry, fourfold_buffer *out,
                 Outcome *outcome)
{
    (void)outcome;
    const Check *check = job->context;
    if (check->wants_statistics) {
        statistics_note(entry->record, out);
    }
}

static void take(const Job *job, const char *data, size_t length)
{
    Check *check = job->context;
    statistics_add(&check->statistics, data, length);
}

static void end(const Job *job, const Tally *tally, fourfold_buffer *out)
{
    Check *check = job->context;
    statistics_write(&check->statistics, tally->games, out);
    append_tally(out, tally);
}

int command_check(int argc, char **argv)
{
    Check check = {0};
    const Option options[] = {
        {"stats", NULL, "count games by variant, result, ending and error",
         .flag = &check.wants_statistics},
        {0},
    };
    const Syntax syntax = {
        .synopsis = "[FILE...]",
        .about = "Replays every game of PGN or PGN4 files, variations too, and says what is wrong\n"
                 "and where. A FILE may be compressed, a folder, or - for standard input.\n",
        .example = "fourfold check games.pgn.zst exports/ --stats",
        .options = options,
        .shared = JOB_OPTIONS,
    };
    Job job = {.needs = FOURFOLD_NEEDS_VERDICT,
               .growth = 1,
               .sees_refused = true,
               .context = &check,
               .work = work,
               .take = take,
               .end = end};
    int status = job_parse(&job, &syntax, argc, argv) ? job_run(&job) : job.arguments.exit_status;
    job_free(&job);
    return status;
}
