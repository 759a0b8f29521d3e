#include "choices.h"

#include "match/dialects.h"
#include "text.h"

#include <fourfold_table.h>
#include <string.h>

static void append_variants(fourfold_buffer *out)
{
    for (fourfold_variant variant = 1; fourfold_variant_name(variant); variant++) {
        append_format(out, "%s ", fourfold_variant_name(variant));
    }
}

static void append_setups(fourfold_buffer *out)
{
    for (size_t i = 0; fourfold_setup_name(i); i++) {
        append_format(out, "%s ", fourfold_setup_name(i));
    }
}

static void append_actions(fourfold_buffer *out)
{
    append_format(out, "resign resign:PLAYER flag flag:PLAYER agree claim claim:MOVE undo zombie ");
}

static void append_endings(fourfold_buffer *out)
{
    for (fourfold_ending ending = 0; fourfold_ending_name(ending); ending++) {
        append_format(out, "%s ", fourfold_ending_name(ending));
    }
}

static void append_colours(fourfold_buffer *out)
{
    static const fourfold_board boards[] = {FOURFOLD_BOARD_8, FOURFOLD_BOARD_14};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        for (fourfold_player player = 0; fourfold_player_name(boards[i], player); player++) {
            append_format(out, "%s ", fourfold_player_name(boards[i], player));
        }
    }
}

static void append_types(fourfold_buffer *out)
{
    for (size_t i = 0; fourfold_zombie_name(i); i++) {
        append_format(out, "%s ", fourfold_zombie_name(i));
    }
}

static void append_dialects(fourfold_buffer *out)
{
    for (const Dialect *dialect = DIALECTS; dialect->name; dialect++) {
        append_format(out, "%s ", dialect->name);
    }
}

static void append_seatings(fourfold_buffer *out)
{
    fourfold_buffer seats = {0};
    append_format(&seats, "all ");
    append_colours(&seats);
    const char *rest = as_string(&seats);
    int length = 0;
    for (const char *seat = NULL; (seat = next_word(&rest, " ", &length)) != NULL;) {
        append_format(out, "%.*s=human ", length, seat);
        for (size_t i = 0; fourfold_zombie_name(i); i++) {
            append_format(out, "%.*s=%s ", length, seat, fourfold_zombie_name(i));
        }
    }
    out->failed |= seats.failed;
    fourfold_buffer_free(&seats);
}

static void append_keys(fourfold_buffer *out)
{
    for (fourfold_per per = FOURFOLD_PER_GAME; per <= FOURFOLD_PER_POSITION; per++) {
        for (size_t i = 0; fourfold_key_at(per, i); i++) {
            append_format(out, "%s ", fourfold_key_at(per, i)->name);
        }
    }
}

const Choices CHOICES[] = {
    {"POSITION", "a FEN, a FEN4, 960:N or a name", append_setups},
    {"STEP", "a move (Nf3, Qg1xQn8+, e7e8q) or an action", append_actions},
    {"VARIANT", "one of", append_variants},
    {"TYPE", "human, or a type of zombie", append_types},
    {"BOT", "a type of zombie", append_types},
    {"DIALECT", "one of", append_dialects},
    {"STATUS", NULL, append_endings},
    {"COLOUR", NULL, append_colours},
    {"COLOUR=TYPE", NULL, append_seatings},
    {"A,B,C", NULL, append_keys},
    {0},
};

void append_choices(fourfold_buffer *out, const char *value)
{
    for (const Choices *choices = CHOICES; choices->value; choices++) {
        if (strcmp(choices->value, value) == 0) {
            choices->append(out);
        }
    }
    if (strchr(value, '|')) {
        int length = 0;
        for (const char *word = NULL; (word = next_word(&value, "|", &length)) != NULL;) {
            append_format(out, "%.*s ", length, word);
        }
    }
}

void append_choices_as_list(fourfold_buffer *out, const char *value, const char *last_separator)
{
    fourfold_buffer words = {0};
    append_choices(&words, value);
    append_list(out, as_string(&words), last_separator);
    out->failed |= words.failed;
    fourfold_buffer_free(&words);
}
