#include "commands.h"
#include "support/job.h"

static void work(const Job *job, const fourfold_entry *entry, fourfold_buffer *out,
                 Outcome *outcome)
{
    (void)out;
    outcome->copies_text =
        !(job->needs & FOURFOLD_NEEDS_VERDICT) || !fourfold_record_judge(entry->record)->error;
}

int command_filter(int argc, char **argv)
{
    const Syntax syntax = {
        .synopsis = "[FILE...]",
        .about = "Writes the games that match, each as it stood but in UTF-8. Conditions on tags\n"
                 "read no moves. Under any other, a rejected game is reported and not written.\n",
        .example = "fourfold filter games.pgn.zst --min-elo 2400 --tag 'Date>=2024' -o best.pgn",
        .shared = JOB_OPTIONS,
    };
    Job job = {.growth = 1, .writes_games = true, .work = work};
    int status = job_parse(&job, &syntax, argc, argv) ? job_run(&job) : job.arguments.exit_status;
    job_free(&job);
    return status;
}
