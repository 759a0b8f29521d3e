#include "checks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES_TRIED = 6 };

void give_up(const char *what, const char *file, int line)
{
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, what);
    abort();
}

void require_same(fourfold_buffer *a, fourfold_buffer *b)
{
    if (a->length != b->length || (a->length && memcmp(a->data, b->data, a->length) != 0)) {
        fprintf(stderr, "<<<\n%.*s\n===\n%.*s\n>>>\n", (int)a->length, a->data, (int)b->length,
                b->data);
        give_up("the two texts are the same", __FILE__, __LINE__);
    }
    fourfold_buffer_free(a);
    fourfold_buffer_free(b);
}

void require_plain_text(const char *text, size_t length, const char *allowed)
{
    fourfold_buffer valid = {0};
    fourfold_buffer_append_utf8(&valid, text, length);
    REQUIRE(valid.length == length);
    fourfold_buffer_free(&valid);
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = (uint8_t)text[i];
        REQUIRE((byte >= ' ' && byte != 0x7f) || (byte && strchr(allowed, byte)));
        REQUIRE(byte != 0xc2 || (uint8_t)text[i + 1] >= 0xa0);
    }
}

void require_clear_error(const fourfold_error *error)
{
    REQUIRE(error->code != FOURFOLD_OK && error->code != FOURFOLD_NO_MEMORY && error->message[0]);
    require_plain_text(error->message, strlen(error->message), "");
}

void append_text(fourfold_buffer *out, const char *text, size_t length)
{
    fourfold_buffer_append(out, text, length);
    fourfold_buffer_append(out, "", 1);
    out->length--;
}

void append_fen(fourfold_buffer *out, const fourfold_position *position)
{
    size_t size = fourfold_position_fen(position, 0, NULL, 0) + 1;
    out->length += fourfold_position_fen(position, 0, fourfold_buffer_reserve(out, size), size);
}

static void check_move(fourfold_position *position, fourfold_move move)
{
    char text[FOURFOLD_MAX_MOVE_TEXT];
    fourfold_move read = FOURFOLD_NO_MOVE;
    REQUIRE(fourfold_position_notation(position, move, text, sizeof text) < sizeof text);
    REQUIRE(fourfold_position_parse_move(position, text, &read, NULL) == FOURFOLD_OK);
    REQUIRE(read == move);
    fourfold_move_coordinates(move, text, sizeof text);
    REQUIRE(fourfold_position_parse_move(position, text, &read, NULL) == FOURFOLD_OK);
    REQUIRE(read == move);

    fourfold_undo undo;
    fourfold_position_make(position, move, &undo);
    REQUIRE(fourfold_position_legal_moves(position, NULL, 0) <= FOURFOLD_MAX_MOVES);
    fourfold_position_undo(position, &undo);
}

void check_position(const fourfold_position *position)
{
    static fourfold_move moves[FOURFOLD_MAX_MOVES];
    size_t count = fourfold_position_legal_moves(position, moves, FOURFOLD_MAX_MOVES);
    REQUIRE(count <= FOURFOLD_MAX_MOVES);
    fourfold_position *copy = NULL;
    REQUIRE(fourfold_position_copy(position, &copy) == FOURFOLD_OK);
    for (size_t i = 0; i < count; i += 1 + count / MOVES_TRIED) {
        check_move(copy, moves[i]);
    }
    REQUIRE(fourfold_position_equal(copy, position));
    REQUIRE(fourfold_position_hash(copy) == fourfold_position_hash(position));

    fourfold_buffer before = {0};
    fourfold_buffer after = {0};
    append_fen(&before, position);
    append_fen(&after, copy);
    require_same(&before, &after);
    fourfold_position_free(copy);
}
