/* The list of a rewriter's options. The command's help and Python's keywords are made from it. */
#include "rewrite/settings.h"

#include <fourfold_rewriter.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

typedef struct Request {
    Settings *settings;
    const fourfold_condition_info *info;
    const char *value;
    fourfold_error *error;
} Request;

typedef struct OptionKind {
    fourfold_condition_info info;
    fourfold_status (*read)(const Request *request); /* or NULL */
    uint32_t write_flags;
    uint32_t switches;
    bool leaves_text; /* it changes no game once that is on its board */
} OptionKind;

static fourfold_status refuse(const Request *request, const char *wanted)
{
    return ft_fail(request->error, FOURFOLD_BAD_ARGUMENT, "%s takes %s, not '%s'",
                   request->info->name, wanted, request->value);
}

/* The value's place among the words of "a|b|c". */
static fourfold_status read_choice(const Request *request, int32_t *choice)
{
    *choice = 0;
    for (const char *word = request->info->value; *word; ++*choice) {
        size_t length = strcspn(word, "|");
        if (strlen(request->value) == length && strncmp(word, request->value, length) == 0) {
            return FOURFOLD_OK;
        }
        word += length + (word[length] == '|');
    }
    return refuse(request, request->info->value);
}

static fourfold_status read_count(const Request *request, uint64_t *count)
{
    enum { MAX_DIGITS = 18 };
    size_t digits = strspn(request->value, "0123456789");
    *count = strtoull(request->value, NULL, 10);
    bool is_count = digits > 0 && digits <= MAX_DIGITS && !request->value[digits];
    return is_count ? FOURFOLD_OK : refuse(request, "a whole number");
}

static fourfold_status read_board(const Request *request)
{
    int32_t choice = 0;
    fourfold_status status = read_choice(request, &choice);
    request->settings->board = choice ? FOURFOLD_BOARD_14 : FOURFOLD_BOARD_8;
    return status;
}

static fourfold_status read_notation(const Request *request)
{
    return read_choice(request, &request->settings->style.notation);
}

static fourfold_status read_width(const Request *request)
{
    uint64_t width = 0;
    fourfold_status status = read_count(request, &width);
    request->settings->style.width = (uint32_t)ft_min(width ? width : INT32_MAX, INT32_MAX);
    return status;
}

static size_t name_length(const char *text)
{
    return strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
}

static const char *add_text(TextList *list, const char *text, size_t length)
{
    size_t start = list->length;
    fourfold_buffer_append(list, text, length);
    fourfold_buffer_append(list, "", 1);
    return list->failed ? NULL : list->data + start;
}

/* Reads "A,B,C". */
static fourfold_status read_names(const Request *request, TextList *list, bool may_descend)
{
    for (const char *at = request->value;; at++) {
        at += strspn(at, " ");
        size_t sign = may_descend && *at == '-';
        size_t length = sign + name_length(at + sign);
        if (!add_text(list, at, length)) {
            return ft_fail_memory(request->error);
        }
        at += length + strspn(at + length, " ");
        if (length == sign || (*at && *at != ',')) {
            return refuse(request, "names of tags, such as Date or White,Black");
        }
        if (!*at) {
            return FOURFOLD_OK;
        }
    }
}

/* Asks the core, which knows the tags that cannot be changed. */
static fourfold_status check_changeable(const Request *request, const char *name)
{
    static const char GAME[] = "1. e4 *";
    fourfold_tree *tree = NULL;
    fourfold_error cause;
    fourfold_status status = fourfold_tree_parse(GAME, strlen(GAME), NULL, &tree, &cause);
    status = status == FOURFOLD_OK ? fourfold_tree_set_tag(tree, name, NULL, &cause) : status;
    fourfold_tree_free(tree);
    return status == FOURFOLD_OK
               ? status
               : ft_fail(request->error, status, "%s: %s", request->info->name, cause.message);
}

static fourfold_status read_kept(const Request *request)
{
    return read_names(request, &request->settings->kept_tags, false);
}

/* `Variant` can go wherever it says only that the game is ordinary. */
static fourfold_status read_dropped(const Request *request)
{
    TextList *list = &request->settings->dropped_tags;
    fourfold_status status = read_names(request, list, false);
    for (const char *name = NULL; status == FOURFOLD_OK && (name = fa_next_text(list, name));) {
        status = strcasecmp(name, "Variant") == 0 ? status : check_changeable(request, name);
    }
    return status;
}

static fourfold_status read_set(const Request *request)
{
    TextList *list = &request->settings->set_tags;
    size_t length = name_length(request->value);
    const char *value = request->value + length + strspn(request->value + length, " ");
    if (length == 0 || *value != '=') {
        return refuse(request, "NAME=VALUE, such as Site=Oslo");
    }
    value += 1 + strspn(value + 1, " ");
    const char *name = add_text(list, request->value, length);
    fourfold_status status = name ? check_changeable(request, name) : FOURFOLD_OK;
    return add_text(list, value, strlen(value)) ? status : ft_fail_memory(request->error);
}

static fourfold_status read_openings_path(const Request *request)
{
    TextList *list = &request->settings->openings_path;
    list->length = 0;
    return add_text(list, request->value, strlen(request->value)) ? FOURFOLD_OK
                                                                  : ft_fail_memory(request->error);
}

static fourfold_status read_sort(const Request *request)
{
    return read_names(request, &request->settings->sort_tags, true);
}

static fourfold_status read_split_tag(const Request *request)
{
    TextList *list = &request->settings->split_tag;
    list->length = 0;
    fourfold_status status = read_names(request, list, false);
    return status == FOURFOLD_OK && fa_next_text(list, list->data) ? refuse(request, "one tag")
                                                                   : status;
}

static fourfold_status read_split_games(const Request *request)
{
    uint64_t *count = &request->settings->split_games;
    return read_count(request, count) == FOURFOLD_OK && *count > 0
               ? FOURFOLD_OK
               : refuse(request, "a whole number from 1");
}

static fourfold_status read_compression(const Request *request)
{
    Settings *settings = request->settings;
    snprintf(settings->compression, sizeof settings->compression, ".%s", request->value);
    return read_choice(request, &(int32_t){0});
}

#define SWITCH(name, help)                                                                         \
    {                                                                                              \
        name, FOURFOLD_TAKES_NOTHING, NULL, help                                                   \
    }

static const OptionKind KINDS[] = {
    {{"to", FOURFOLD_TAKES_NAME, "pgn|pgn4", "convert two-player games"},
     .read = read_board,
     .leaves_text = true},
    {{"notation", FOURFOLD_TAKES_NAME, "san|lan|uci", "write moves as Nf3, Ng1-f3 or g1f3"},
     .read = read_notation},
    {{"line-width", FOURFOLD_TAKES_COUNT, "N", "wrap the moves at N bytes; 0 for never"},
     .read = read_width},
    {SWITCH("fen-comments", "add the position after each move as a comment"),
     .switches = FEN_COMMENTS},
    {SWITCH("no-comments", "leave out comments, clocks too"),
     .write_flags = FOURFOLD_WRITE_NO_COMMENTS},
    {SWITCH("no-nags", "leave out glyphs such as !? and $14"),
     .write_flags = FOURFOLD_WRITE_NO_NAGS},
    {SWITCH("no-variations", "leave out variations"), .write_flags = FOURFOLD_WRITE_NO_VARIATIONS},
    {SWITCH("no-numbers", "leave out move numbers"), .write_flags = FOURFOLD_WRITE_NO_NUMBERS},
    {SWITCH("no-results", "leave out the result after the moves"),
     .write_flags = FOURFOLD_WRITE_NO_RESULT},
    {SWITCH("no-tags", "leave out all tags but those needed to read the game"),
     .switches = NO_TAGS},
    {{"keep-tag", FOURFOLD_TAKES_TEXT, "TAGS", "the same, but keep these too: White,Black"},
     .read = read_kept,
     .switches = NO_TAGS},
    {{"drop-tag", FOURFOLD_TAKES_TEXT, "TAGS", "leave out these tags"}, .read = read_dropped},
    {{"set-tag", FOURFOLD_TAKES_TAG, "NAME=VALUE", "give every game this tag"}, .read = read_set},
    {SWITCH("mend-result", "make Result agree with the board and the moves"),
     .switches = MENDS_RESULT},
    {SWITCH("opening-tags", "set ECO, Opening and Variation from pgn-extract's table"),
     .switches = NAMES_OPENINGS},
    {{"openings", FOURFOLD_TAKES_NAME, "PATH", "the same, from this table"},
     .read = read_openings_path,
     .switches = NAMES_OPENINGS},
    {{"sort", FOURFOLD_TAKES_TEXT, "TAGS", "sort by these tags: Date,Round,-WhiteElo"},
     .read = read_sort,
     .leaves_text = true},
    {{"split-games", FOURFOLD_TAKES_COUNT, "N", "write a folder of files with N games each"},
     .read = read_split_games,
     .leaves_text = true},
    {{"split-by", FOURFOLD_TAKES_NAME, "TAG", "write a folder with a file for each value"},
     .read = read_split_tag,
     .leaves_text = true},
    {{"split-as", FOURFOLD_TAKES_NAME, "zst|gz|bz2|xz", "compress those files"},
     .read = read_compression,
     .leaves_text = true},
};
_Static_assert(COUNT_OF(KINDS) <= FOURFOLD_MAX_REWRITER_OPTIONS, "the command has room for them");

const fourfold_condition_info *fourfold_rewriter_option_at(size_t index)
{
    return index < COUNT_OF(KINDS) ? &KINDS[index].info : NULL;
}

fourfold_status fa_settings_set(Settings *settings, const char *name, const char *value,
                                fourfold_error *error)
{
    for (const OptionKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        if (strcmp(kind->info.name, name) == 0) {
            settings->style.flags |= kind->write_flags;
            settings->switches |= kind->switches;
            settings->changes_text |= !kind->leaves_text;
            Request request = {settings, &kind->info, value ? value : "", error};
            return kind->read ? kind->read(&request) : FOURFOLD_OK;
        }
    }
    return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "there is no option named '%s'", name);
}

/* `step` is 2 in a list of names and values. */
static bool lists_tag(const TextList *list, const char *name, size_t step)
{
    size_t index = 0;
    for (const char *text = NULL; (text = fa_next_text(list, text)); index++) {
        if (index % step == 0 && strcasecmp(text, name) == 0) {
            return true;
        }
    }
    return false;
}

/* `Actions` holds moves of a kind, so it goes only when it is named. */
static bool keeps_tag(const void *context, const char *name)
{
    const Settings *settings = context;
    bool is_kept = !(settings->switches & NO_TAGS) || lists_tag(&settings->kept_tags, name, 1) ||
                   strcasecmp(name, "Actions") == 0;
    return (is_kept && !lists_tag(&settings->dropped_tags, name, 1)) ||
           lists_tag(&settings->set_tags, name, 2);
}

fourfold_status fa_settings_finish(Settings *settings, fourfold_error *error)
{
    if (*settings->compression && !settings->split_games && !settings->split_tag.length) {
        return ft_fail(error, FOURFOLD_BAD_ARGUMENT,
                       "split-as is for a split; one file is compressed if its name says so");
    }
    fourfold_error cause;
    const char *table = fa_next_text(&settings->openings_path, NULL);
    if (settings->switches & NAMES_OPENINGS &&
        fourfold_openings_read(table, &settings->openings, &cause) != FOURFOLD_OK) {
        return ft_fail(error, cause.code, "openings: %s", cause.message);
    }
    bool chooses_tags = settings->switches & NO_TAGS || settings->dropped_tags.length > 0;
    settings->style.size = sizeof settings->style;
    settings->style.fen_comments = settings->switches & FEN_COMMENTS;
    settings->style.keeps_tag = chooses_tags ? keeps_tag : NULL;
    settings->style.context = settings;
    return FOURFOLD_OK;
}

void fa_settings_free(Settings *settings)
{
    fourfold_openings_free(settings->openings);
    fourfold_buffer_free(&settings->openings_path);
    fourfold_buffer_free(&settings->kept_tags);
    fourfold_buffer_free(&settings->dropped_tags);
    fourfold_buffer_free(&settings->set_tags);
    fourfold_buffer_free(&settings->sort_tags);
    fourfold_buffer_free(&settings->split_tag);
}
