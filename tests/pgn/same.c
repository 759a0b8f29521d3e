#include "same.h"

#include <string.h>

static const char *all_written(const char *text)
{
    const char *all = "";
    Reading reading = read_games(text);
    assert_true(reading.count > 0);
    for (const Judged *game = reading.games; game < reading.games + reading.count; game++) {
        assert_accepted(game->error.code, &game->error, text);
        assert_accepted(game->warnings[0].code, &game->warnings[0], text);
        all = printed("%s%s", all, game->written);
    }
    return all;
}

void assert_same_games(const char *messy, const char *clean)
{
    if (strcmp(all_written(messy), all_written(clean)) != 0) {
        fail_with("this:\n%s\nwas read as:\n%s\nand not as:\n%s", messy, all_written(messy),
                  all_written(clean));
    }
}

const char *movetext(const char *text, uint32_t flags)
{
    const char *game = written(new_tree(text), flags);
    const char *tags_end = strstr(game, "]\n\n");
    return replaced(replaced(tags_end ? tags_end + 3 : game, "\n\n", ""), "\n", " ");
}
