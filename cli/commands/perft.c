#include "commands.h"
#include "support/arguments.h"
#include "support/diagnostics.h"
#include "support/output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct Branch {
    char move[FOURFOLD_MAX_MOVE_TEXT];
    uint64_t count;
} Branch;

static void add_branch(void *context, fourfold_move move, uint64_t count)
{
    Branch branch = {.count = count};
    fourfold_move_coordinates(move, branch.move, sizeof branch.move);
    fourfold_buffer_append(context, &branch, sizeof branch);
}

static int compare_branches(const void *a, const void *b)
{
    return strcmp(((const Branch *)a)->move, ((const Branch *)b)->move);
}

static void append_branches(fourfold_buffer *out, fourfold_buffer *found)
{
    Branch *branches = (void *)found->data;
    size_t count = found->length / sizeof *branches;
    if (count > 0) {
        qsort(branches, count, sizeof *branches, compare_branches);
    }
    for (size_t i = 0; i < count; i++) {
        append_format(out, "%s: %" PRIu64 "\n", branches[i].move, branches[i].count);
    }
    out->failed |= found->failed;
}

static int count_paths(const Arguments *arguments, uint32_t depth, fourfold_perft_options options)
{
    fourfold_position *position = NULL;
    fourfold_error error;
    const char *start = arguments->positional[0];
    if (fourfold_position_new(start, &arguments->options, &position, &error) != FOURFOLD_OK) {
        return report_bad_position("position", start, &error);
    }
    int status = EXIT_ACCEPTED;
    fourfold_buffer branches = {0};
    fourfold_buffer text = {0};
    uint64_t count = 0;
    options.context = &branches;
    if (fourfold_position_perft(position, depth, &options, &count, &error) == FOURFOLD_OK) {
        append_branches(&text, &branches);
        append_format(&text, "%" PRIu64 "\n", count);
        status = output_whole(arguments->output, NULL, &text);
    } else {
        status = report_error(&(Origin){.name = "perft"}, &error);
    }
    fourfold_buffer_free(&text);
    fourfold_buffer_free(&branches);
    fourfold_position_free(position);
    return status;
}

int command_perft(int argc, char **argv)
{
    enum { MAX_HASH_MIB = 1 << 20 };
    fourfold_perft_options perft = FOURFOLD_INIT(fourfold_perft_options);
    bool divide = false;
    uint64_t hash_mib = 0;
    const Option options[] = {
        {"divide", NULL, "also give the count after each first move", .flag = &divide},
        {"hash", "MIB", "use a hash table of this size", .number = &hash_mib, .most = MAX_HASH_MIB},
        {"no-bulk", NULL, "make the moves of the last ply too", .flag = &perft.no_bulk},
        {0},
    };
    const Syntax syntax = {
        .synopsis = "POSITION DEPTH",
        .about = "Prints the number of legal move paths of this length, on one thread unless\n"
                 "asked for more. Draws are ignored.\n",
        .example = "fourfold perft 4PC 5 --variant teams",
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_RULES | TAKES_THREADS,
    };
    Arguments arguments;
    if (!parse_arguments(&syntax, argc, argv, &arguments)) {
        return arguments.exit_status;
    }
    uint64_t depth = 0;
    if (arguments.positional_count != 2) {
        return usage_error("perft needs a position, in quotes if it has spaces, and a depth");
    }
    if (!parse_number(arguments.positional[1], &depth) || depth > FOURFOLD_MAX_PERFT_DEPTH) {
        return usage_error("the depth is a whole number from 0 to %d, not '%s'",
                           FOURFOLD_MAX_PERFT_DEPTH, arguments.positional[1]);
    }
    perft.threads = (uint32_t)arguments.threads;
    perft.hash_mib = (uint32_t)hash_mib;
    perft.divide = divide ? add_branch : NULL;
    return count_paths(&arguments, (uint32_t)depth, perft);
}
