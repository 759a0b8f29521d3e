#include "rewrite/parts.h"

#include <inttypes.h>

const char *fa_part_begun_by(Parts *parts, const Settings *settings, const Packed *game)
{
    bool by_tag = settings->split_tag.length > 0;
    if (by_tag && strcmp(parts->stem, game->key.data) != 0) {
        snprintf(parts->stem, sizeof parts->stem, "%s", game->key.data);
        parts->games = 0;
    }
    uint64_t index = parts->games++;
    char number[24] = "";
    if (settings->split_games && index % settings->split_games == 0) {
        snprintf(number, sizeof number, "%s%06" PRIu64, by_tag ? "-" : "",
                 index / settings->split_games + 1);
    } else if (!by_tag || index > 0) {
        return NULL;
    }
    snprintf(parts->name, sizeof parts->name, "%.210s%s%s%s", parts->stem, number,
             game->head.board == FOURFOLD_BOARD_14 ? ".pgn4" : ".pgn", settings->compression);
    return parts->name;
}
