#include "player_options.h"

#include "command_words.h"
#include "settings.h"
#include "support/choices.h"
#include "support/diagnostics.h"

#include <string.h>
#include <strings.h>

static Player *add_player(Settings *settings)
{
    if (settings->player_count == MAX_PLAYERS) {
        usage_error("a match has at most %d players", MAX_PLAYERS);
        return NULL;
    }
    return &settings->players[settings->player_count++];
}

static Player *last_engine(Settings *settings, const char *option)
{
    if (settings->player_count == 0 || settings->players[settings->player_count - 1].bot) {
        usage_error("--%s must follow the --engine that it is for", option);
        return NULL;
    }
    return &settings->players[settings->player_count - 1];
}

static bool refuse_choice(const char *option, const char *kind, const char *value)
{
    fourfold_buffer names = {0};
    append_choices_as_list(&names, kind, " or ");
    usage_error("--%s takes %s, not '%s'", option, as_string(&names), value);
    fourfold_buffer_free(&names);
    return false;
}

bool take_engine(void *context, const char *name, const char *value)
{
    Player *player = add_player(context);
    if (!player) {
        return false;
    }
    const char *problem = NULL;
    player->command = value;
    player->words = split_command(value, &problem);
    if (!player->words) {
        usage_error("--%s '%s': %s", name, value, problem);
    }
    return player->words != NULL;
}

bool take_bot(void *context, const char *name, const char *value)
{
    for (size_t i = 0; fourfold_zombie_name(i); i++) {
        if (strcasecmp(value, fourfold_zombie_name(i)) == 0) {
            Player *player = add_player(context);
            if (player) {
                player->bot = fourfold_zombie_name(i);
            }
            return player != NULL;
        }
    }
    return refuse_choice(name, "BOT", value);
}

bool take_player_name(void *context, const char *name, const char *value)
{
    Settings *settings = context;
    if (settings->player_count == 0) {
        usage_error("--%s must follow the --engine or --bot that it is for", name);
        return false;
    }
    settings->players[settings->player_count - 1].given_name = value;
    return true;
}

bool take_engine_option(void *context, const char *name, const char *value)
{
    Settings *settings = context;
    if (strcspn(value + strspn(value, " "), "=") == 0 || strpbrk(value, "\r\n")) {
        usage_error("--%s '%s': write it on one line as NAME=VALUE, such as Hash=64", name, value);
        return false;
    }
    if (settings->player_count == 0) {
        append_format(&settings->options, "%s\n", value);
        return true;
    }
    Player *player = last_engine(settings, name);
    if (player) {
        append_format(&player->options, "%s\n", value);
    }
    return player != NULL;
}

bool take_dialect(void *context, const char *name, const char *value)
{
    Player *player = last_engine(context, name);
    if (!player) {
        return false;
    }
    player->dialect = dialect_named(value);
    return player->dialect || refuse_choice(name, "DIALECT", value);
}

static bool read_limit(const char *text, const char *prefix, uint64_t *limit)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 &&
           parse_number(text + strlen(prefix), limit) && *limit > 0 && *limit <= INT32_MAX;
}

bool take_limit(void *context, const char *name, const char *value)
{
    Player *player = last_engine(context, name);
    if (!player) {
        return false;
    }
    if (read_limit(value, "nodes=", &player->limits.nodes) ||
        read_limit(value, "depth=", &player->limits.depth) ||
        read_limit(value, "movetime=", &player->limits.movetime)) {
        return true;
    }
    usage_error("--%s takes nodes=N, depth=N or movetime=MS, not '%s'", name, value);
    return false;
}
