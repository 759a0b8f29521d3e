#include "players.h"

#include "engine.h"
#include "signals.h"
#include "support/diagnostics.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* What follows `first second` on the next line that begins so, up to and with its line feed; or
 * NULL. The cursor moves past that line. */
static const char *next_line_of(const char **cursor, const char *first, const char *second)
{
    int length = 0;
    for (const char *line = NULL; (line = next_word(cursor, "\n", &length)) != NULL;) {
        const char *rest = after_word(line, first);
        if (rest && (rest = after_word(rest, second)) != NULL) {
            return rest;
        }
    }
    return NULL;
}

/* What the greeting says after an option's name, or NULL if it has no such option. */
static const char *find_option(const char *greeting, const char *name, size_t length)
{
    for (const char *rest = NULL; (rest = next_line_of(&greeting, "option", "name")) != NULL;) {
        if (strncasecmp(rest, name, length) == 0 && after_word(rest + length, "type")) {
            return rest + length;
        }
    }
    return NULL;
}

static const char *option_named(const char *greeting, const char *name)
{
    return name ? find_option(greeting, name, strlen(name)) : NULL;
}

/* Looks no further than the end of the line. */
static bool has_word(const char *line, const char *word)
{
    const char *end = line + strcspn(line, "\n");
    int length = 0;
    for (const char *at = NULL; (at = next_word(&line, " \t\n", &length)) != NULL && at < end;) {
        if (strlen(word) == (size_t)length && strncasecmp(at, word, (size_t)length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_name_taken(const Settings *settings, const Player *player)
{
    for (const Player *other = settings->players; other < player; other++) {
        if (strcmp(other->name, player->name) == 0) {
            return true;
        }
    }
    return false;
}

/* A colon would confuse the scores in a four-player Result. */
static void set_name(Settings *settings, Player *player, const char *text, size_t length)
{
    enum { ROOM_FOR_NUMBER = 16 };
    fourfold_buffer visible = {0};
    fourfold_buffer_append_visible(&visible, text, length, false);
    const char *name = as_string(&visible);
    int kept = (int)strnlen(name, NAME_BYTES - ROOM_FOR_NUMBER);
    while (kept > 0 && (fourfold_utf8_continues(name[kept]) || name[kept - 1] == ' ')) {
        kept--;
    }
    snprintf(player->name, NAME_BYTES, "%.*s", kept, name);
    for (char *colon = player->name; (colon = strchr(colon, ':')) != NULL;) {
        *colon = ';';
    }
    fourfold_buffer_free(&visible);
    for (int copy = 2; is_name_taken(settings, player); copy++) {
        snprintf(player->name + kept, ROOM_FOR_NUMBER, " #%d", copy);
    }
}

/* Settles how the engine is told the variant. An engine that was given a dialect is trusted. */
static bool choose_variant(Player *player, const char *greeting, fourfold_variant variant,
                           bool is_trusted)
{
    const Dialect *dialect = player->dialect;
    const char *name = fourfold_variant_name(variant);
    const char *option = dialect->variant_option;
    const char *choices = option_named(greeting, option);
    bool is_offered = false;
    if (variant == FOURFOLD_CHESS960) {
        option = "UCI_Chess960";
        name = "true";
        is_offered = option_named(greeting, option) != NULL;
    } else if (dialect->plays) {
        is_offered = has_word(dialect->plays, name);
    } else {
        is_offered = choices && has_word(choices, name);
    }
    if (option && (is_offered || (is_trusted && choices && variant != FOURFOLD_STANDARD))) {
        append_format(&player->variant_setup, "%s=%s\n", option, name);
    }
    player->takes_rules = option_named(greeting, "Rules") != NULL;
    /* A four-player engine with no such option has no way to say what it plays. */
    bool goes_without_saying =
        !dialect->plays && (variant == FOURFOLD_STANDARD ||
                            (!choices && fourfold_variant_board(variant) == FOURFOLD_BOARD_14));
    if (is_offered || goes_without_saying || is_trusted) {
        return true;
    }
    if (dialect->plays) {
        report_trouble(
            "%s, by its name, does not play %s: give --variant %.*s, or if it is another "
            "engine, --dialect uci",
            player->name, fourfold_variant_title(variant), (int)strcspn(dialect->plays, " "),
            dialect->plays);
    } else {
        report_trouble("%s does not offer %s; if it plays it all the same, add --dialect uci",
                       player->name, fourfold_variant_title(variant));
    }
    return false;
}

static bool obeys_limits(const Settings *settings, const Player *player)
{
    unsigned obeys = player->dialect->obeys;
    const Limits *limits = &player->limits;
    const char *ignored = NULL;
    if (limits->nodes && !(obeys & BY_NODES)) {
        ignored = "nodes";
    } else if (limits->movetime && !(obeys & BY_MOVETIME)) {
        ignored = "time";
    } else if (settings->time_control && !limits->depth && !(obeys & (BY_CLOCK | BY_MOVETIME))) {
        ignored = "clocks";
    }
    if (ignored) {
        report_trouble("%s cannot limit its search by %s; follow its --engine with --limit "
                       "depth=N%s",
                       player->name, ignored, obeys & BY_MOVETIME ? " or movetime=MS" : "");
    }
    return !ignored;
}

static void warn_of_unknown_options(const Player *player, fourfold_buffer *options,
                                    const char *greeting)
{
    const char *rest = as_string(options);
    int length = 0;
    for (const char *line = NULL; (line = next_word(&rest, "\n", &length)) != NULL;) {
        line += strspn(line, " ");
        size_t size = strcspn(line, "=\n");
        while (size > 0 && line[size - 1] == ' ') {
            size--;
        }
        if (!find_option(greeting, line, size)) {
            report_warning("%s lists no option '%.*s'; it is sent all the same", player->name,
                           (int)size, line);
        }
    }
}

static bool settle_player(Settings *settings, Player *player, const char *greeting,
                          fourfold_variant variant)
{
    const char *cursor = greeting;
    const char *id = next_line_of(&cursor, "id", "name");
    const char *name = player->given_name ? player->given_name : id;
    name = name && *name && *name != '\n' ? name : player->command;
    set_name(settings, player, name, strcspn(name, "\n"));

    bool is_trusted = player->dialect != NULL;
    player->dialect = is_trusted ? player->dialect : dialect_of_engine(id ? id : "");
    warn_of_unknown_options(player, &settings->options, greeting);
    warn_of_unknown_options(player, &player->options, greeting);
    return choose_variant(player, greeting, variant, is_trusted) && obeys_limits(settings, player);
}

static void report_start(const Engine *engine, Reply reply)
{
    const char *program = engine->player->words[0];
    bool is_here = reply == CANNOT_RUN && !strchr(program, '/') && access(program, X_OK) == 0;
    report_trouble("the engine '%s' cannot start: %s%s%s%s%s", engine->player->command,
                   reply == CANNOT_RUN ? "" : "it ", engine->failure,
                   is_here ? "; for a file in this folder, begin with ./" : "",
                   engine->last_error[0] ? "; its last words were: " : "", engine->last_error);
}

static bool introduce_engine(Settings *settings, Player *player, fourfold_variant variant, int log)
{
    Engine engine = {.settings = settings, .player = player, .log = log};
    fourfold_buffer greeting = {0};
    Reply reply = engine_start(&engine, &greeting);
    bool is_fit =
        reply == REPLIED && settle_player(settings, player, as_string(&greeting), variant);
    reply = is_fit ? engine_configure(&engine) : reply;
    if (reply != REPLIED && reply != INTERRUPTED) {
        report_start(&engine, reply);
    }
    if (greeting.failed) {
        is_fit = false;
        report_trouble("out of memory");
    }
    fourfold_buffer_free(&greeting);
    engines_quit(&engine, 1);
    return is_fit && reply == REPLIED;
}

bool introduce_players(Settings *settings, fourfold_variant variant, int log)
{
    bool all_are_fit = true;
    for (size_t i = 0; i < settings->player_count && !stop_requested(); i++) {
        Player *player = &settings->players[i];
        if (player->bot) {
            const char *name = player->given_name ? player->given_name : player->bot;
            set_name(settings, player, name, strlen(name));
        } else {
            all_are_fit &= introduce_engine(settings, player, variant, log);
        }
    }
    return all_are_fit && !stop_requested();
}
