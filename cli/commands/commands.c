#include "commands.h"

#define LIST_COMMAND(name, summary) {#name, summary, command_##name},

const Command COMMANDS[] = {EACH_COMMAND(LIST_COMMAND){0}};
