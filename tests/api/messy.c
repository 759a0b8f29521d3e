#include "messy.h"

#include <string.h>

char *messy_file(Random *random, size_t games)
{
    static const char *const kinds[] = {
        PGN_GAME,
        PGN4_GAME,
        BYTE_ORDER_MARK PGN_GAME,
        PGN_TAGS,
        PGN_GAME "1. e4 (\n1. d4)\n1... e5\n1. c4",
        PGN_TAGS
        "\n1. e4 {\u00e9\u4e2d\n[Event \"quoted\"]\n\n[Site \"quoted\"]\n1-0} e5 \u00bd-\u00bd",
        PGN_TAGS "\n1. e4 {never closed",
        PGN_TAGS "\n1. e4 (1. d4 ; a {\n",
        PGN_TAGS "\n1.\u00a0e4 -- 2. Ke3 *",
        PGN_TAGS "\n[Round \"blank lines\"]\n\n[Variant \"Standard\"]\n\n1. d4 *",
        "[Event \"a \\\"b\\\" {c\"] [Site \"\xe9\"] 1. c4 1-0 {after}",
        "[Event \"never closed\n\n1. c4 *",
        PGN4_TAGS "\n1. h2-h3 { clock=1 } .. b7-c7+",
    };
    static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r"};
    fourfold_buffer file = {0};
    for (size_t i = 0; i < games; i++) {
        const char *game = replaced(printed("%s\n\n", kinds[random_below(random, COUNT(kinds))]),
                                    "\n", line_ends[random_below(random, COUNT(line_ends))]);
        fourfold_buffer_append(&file, game, strlen(game));
    }
    return take_text(&file);
}
