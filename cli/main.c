/* Chooses the command. */
#include "commands/commands.h"
#include "support/diagnostics.h"
#include "support/output.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static void append_overview(fourfold_buffer *out)
{
    append_format(out, "Usage: fourfold COMMAND [OPTION...] [ARGUMENT...]\n\n"
                       "Referees chess for two players (FEN, PGN) and for four (FEN4, PGN4).\n\n"
                       "Commands:\n");
    for (const Command *command = COMMANDS; command->name; command++) {
        append_format(out, "  %-10s%s\n", command->name, command->summary);
    }
    append_format(out, "\n'fourfold COMMAND --help' lists a command's options, and 'fourfold "
                       "--version'\nnames the version and the CPU path.\n\n"
                       "Exit status: 0 all accepted; 1 something was rejected or cut off; 2 wrong "
                       "usage,\nor a file could not be read or written.\n\n"
                       "Example:\n  fourfold check games.pgn\n");
}

static int answer(const char *word)
{
    fourfold_buffer text = {0};
    int status = EXIT_TROUBLE;
    if (!word) {
        append_overview(&text);
        report_text(text.data, text.length);
    } else if (strcmp(word, "--version") == 0) {
        append_format(&text, "fourfold %s (%s)\n", fourfold_version(), fourfold_cpu_path());
        status = output_whole(NULL, NULL, &text);
    } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 ||
               strcmp(word, "help") == 0) {
        append_overview(&text);
        status = output_whole(NULL, NULL, &text);
    } else {
        usage_error("there is no command '%s'", word);
    }
    fourfold_buffer_free(&text);
    return status;
}

/* A closed standard stream would lend its number to the next file opened, and diagnostics could
 * end up in that file. It is held by a descriptor that fails as it did. */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

int main(int argc, char **argv)
{
    hold_closed_streams();
    /* A closed pipe and a size limit are then failed writes, which clean up after themselves. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    bool asks_help = argc > 2 && strcmp(argv[1], "help") == 0;
    const char *word = argc > 1 ? argv[1 + asks_help] : NULL;
    for (const Command *command = COMMANDS; word && command->name; command++) {
        if (strcmp(word, command->name) == 0) {
            return asks_help ? command->run(2, (char *[]){argv[2], "--help", NULL})
                             : command->run(argc - 1, argv + 1);
        }
    }
    return answer(word);
}
