#include "commands.h"
#include "support/json.h"
#include "support/position_files.h"

typedef struct Run {
    PositionRun positions;
    uint64_t node_limit;
    fourfold_buffer line;
} Run;

static void put_answer(fourfold_sink *sink, const char *key, const fourfold_proof *proof)
{
    put_key(sink, key);
    if (proof->answer == FOURFOLD_UNDECIDED) {
        sink->null(sink);
    } else {
        sink->boolean(sink, proof->answer == FOURFOLD_CAN_MATE);
    }
}

static void put_helpmate(fourfold_sink *sink, const char *key, const fourfold_proof *proof)
{
    put_key(sink, key);
    if (proof->answer != FOURFOLD_CAN_MATE) {
        sink->null(sink);
        return;
    }
    sink->open(sink, '[');
    for (size_t i = 0; i < proof->length; i++) {
        char move[FOURFOLD_MAX_MOVE_TEXT];
        fourfold_move_coordinates(proof->moves[i], move, sizeof move);
        put_text(sink, move);
    }
    sink->close(sink, ']');
}

static void write_proofs(Run *run, const fourfold_position *position, const fourfold_proof *white,
                         const fourfold_proof *black)
{
    char fen[256];
    fourfold_position_fen(position, run->positions.arguments.fen_flags, fen, sizeof fen);
    run->line.length = 0;
    fourfold_json json = fourfold_json_sink(&run->line);
    json.lines = true;
    fourfold_sink *sink = &json.sink;
    sink->open(sink, '{');
    put_text_field(sink, "fen", fen);
    put_answer(sink, "white", white);
    put_answer(sink, "black", black);
    put_helpmate(sink, "white_line", white);
    put_helpmate(sink, "black_line", black);
    sink->close(sink, '}');
    write_position_line(&run->positions, run->line.failed ? NULL : run->line.data,
                        run->line.length);
}

static void answer_position(PositionRun *positions, const fourfold_setup *setup)
{
    if (!validate_position(positions, setup)) {
        return;
    }
    Run *run = (Run *)positions;
    fourfold_position *position = NULL;
    fourfold_proof white = FOURFOLD_INIT(fourfold_proof);
    fourfold_proof black = FOURFOLD_INIT(fourfold_proof);
    fourfold_error error;
    if (fourfold_position_from_setup(setup, &positions->arguments.options, &position, &error) ||
        fourfold_position_winnable(position, FOURFOLD_WHITE, run->node_limit, &white, &error) ||
        fourfold_position_winnable(position, FOURFOLD_BLACK, run->node_limit, &black, &error)) {
        reject_position(positions, &error);
    } else {
        write_proofs(run, position, &white, &black);
    }
    fourfold_position_free(position);
}

int command_winnable(int argc, char **argv)
{
    Run run = {.positions.visit = answer_position};
    const Option options[] = {
        {"nodes", "N", "look at no more positions than this for a side", .number = &run.node_limit,
         .least = 1, .most = FOURFOLD_MAX_PROOF_NODES},
        {0},
    };
    const Syntax syntax = {
        .synopsis = "[FILE...]",
        .about = "Reads a FEN on each line, and says as JSON whether each side can still mate\n"
                 "with the other's help: true, with the moves; false, by proof; or null, if the\n"
                 "limit was reached first.\n",
        .example = "echo start | fourfold winnable",
        .writes = ".jsonl .ndjson .json",
        .options = options,
        .shared = TAKES_OUTPUT | TAKES_ENCODING | TAKES_RULES | TAKES_FEN_STYLE,
    };
    if (!parse_arguments(&syntax, argc, argv, &run.positions.arguments)) {
        return run.positions.arguments.exit_status;
    }
    int status = run_on_positions(&run.positions);
    fourfold_buffer_free(&run.line);
    return status;
}
