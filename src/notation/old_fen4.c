/* FEN4 as the site wrote it up to 2021, which is all that the Rust crate `fen4` reads. */
#include "notation/fen4.h"

typedef struct {
    char text[256];
} PlainText;

/* That crate cuts at dashes, commas and brackets even inside a string, and knows no escapes. */
static const char *plain_text(const char *text, PlainText *plain)
{
    enum { EN_DASH = 0x2013, APOSTROPHE = 0x2019 };
    Writer writer = writer_into(plain->text, sizeof plain->text);
    for (const char *end = text + strlen(text);
         text < end && writer.length + MAX_UTF8_BYTES < writer.capacity;) {
        uint32_t character;
        text = ff_decode(text, end, &character);
        if (character == '-' || character == '\'') {
            put_character(&writer, character == '-' ? EN_DASH : APOSTROPHE);
        } else if (character != ',' && character != '}' && character != '\\') {
            put_character(&writer, character);
        }
    }
    finish_writing(&writer);
    return plain->text;
}

/* The corners were empty cells, and every other square that is out of play was an `X`. */
static void respell_walls(Setup14 *old, const Setup14 *setup)
{
    for (unsigned rank = 0; rank < LARGE_WIDTH; rank++) {
        for (unsigned file = 0; file < LARGE_WIDTH; file++) {
            unsigned square = square_at(file, rank);
            uint32_t letter = setup->cells[square].letter;
            if (!ff_is_playable(setup, square) && !is_piece(setup->cells[square]) &&
                (!letter || letter == 'x')) {
                old->cells[square] = no_piece();
                old->cells[square].letter = is_corner(square) && !old->extras.no_corners ? 0 : 'X';
            }
        }
    }
}

static bool has_playable_corner(const Setup14 *setup)
{
    bool found = false;
    for (unsigned rank = 0; rank < LARGE_WIDTH; rank++) {
        for (unsigned file = 0; file < LARGE_WIDTH; file++) {
            unsigned square = square_at(file, rank);
            found |= is_corner(square) && ff_is_playable(setup, square);
        }
    }
    return found;
}

void ff_write_old_fen4(Writer *writer, const Setup14 *setup)
{
    Setup14 old = *setup;
    Extras *extras = &old.extras;
    extras->no_corners = has_playable_corner(setup);
    respell_walls(&old, setup);
    extras->width = extras->height = LARGE_WIDTH;

    extras->values.pawns_base_rank = base_rank_of(&setup->extras);
    extras->values.std2pc = is_two_player(setup);
    extras->white_and_black = false;
    extras->states_usual_base_rank = extras->old_base_rank_label = true;
    extras->updated = 0;
    memset(extras->nulls, 0, sizeof extras->nulls);
    for (size_t i = 0; i < COUNT_OF(extras->unknown); i++) {
        extras->unknown[i] = "";
    }

    PlainText texts[SEATS + 1];
    for (unsigned seat = 0; seat < SEATS; seat++) {
        extras->values.zombie_type[seat] =
            plain_text(extras->values.zombie_type[seat], &texts[seat]);
    }
    extras->values.game_over = plain_text(extras->values.game_over, &texts[SEATS]);
    ff_write_fen4(writer, &old);
}
