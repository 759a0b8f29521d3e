#include "save/given_tags.h"

#include "tree/live_tags.h"
#include "tree/tree.h"

/* In `game->tags`, this is followed by the name and the value, each closed by a NUL. */
typedef struct {
    size_t size;       /* with those two */
    uint32_t revision; /* of the game, when the tag was given */
    bool removes;
} GivenTag;

static const char *read_given_tag(const fourfold_game *game, size_t offset, GivenTag *tag)
{
    memcpy(tag, game->tags.data + offset, sizeof *tag);
    return game->tags.data + offset + sizeof *tag;
}

void ff_apply_given_tags(Tree *tree, const fourfold_game *game, bool only_current)
{
    GivenTag tag;
    for (size_t offset = 0; offset < game->tags.length; offset += tag.size) {
        const char *name = read_given_tag(game, offset, &tag);
        if (!only_current || tag.revision == game->revision) {
            ff_tree_give_tag(tree, name, tag.removes ? NULL : name + strlen(name) + 1);
        }
    }
}

/* The game's tags, with this one in place of its namesake, or else last. */
static Buffer tags_with(const fourfold_game *game, const char *name, const char *value)
{
    const char *text = value ? value : "";
    size_t before = 0;
    size_t after = 0;
    while (after < game->tags.length) {
        GivenTag old;
        bool is_namesake =
            ff_equal_ignoring_case(slice_of(name), read_given_tag(game, after, &old));
        after += old.size;
        if (is_namesake) {
            break;
        }
        before = after;
    }
    GivenTag tag = {sizeof tag + strlen(name) + strlen(text) + 2, game->revision, !value};
    Buffer tags = {0};
    buffer_add(&tags, game->tags.data, before);
    buffer_add(&tags, &tag, sizeof tag);
    buffer_add(&tags, name, strlen(name) + 1);
    buffer_add(&tags, text, strlen(text) + 1);
    if (after < game->tags.length) {
        buffer_add(&tags, game->tags.data + after, game->tags.length - after);
    }
    return tags;
}

static fourfold_status set_time_control(fourfold_game *game, const char *text,
                                        fourfold_error *error)
{
    if (game->clocks && ff_clocks_have_run(game->clocks)) {
        return FAIL(error, FOURFOLD_BAD_ARGUMENT,
                    "the clocks have run, so the tag " TIME_CONTROL_TAG " cannot be changed");
    }
    if (!text || strcmp(text, "-") == 0 || strcmp(text, "?") == 0) {
        ff_clocks_free(game->clocks);
        game->clocks = NULL;
        return FOURFOLD_OK;
    }
    TimeControl control;
    if (!ff_read_time_control(text, board_of(&game->current), &control)) {
        return FAIL(error, FOURFOLD_BAD_TAG, "\"%s\" is no time control; this board has %s",
                    ff_quote(slice_of(text)).text,
                    is_small(&game->current)
                        ? "seconds+seconds, such as 180+2, 300+5D or 40/5400+30:1800+30"
                        : "minutes+seconds, such as 1+7 or 1+15D");
    }
    return ff_game_start_clocks(game, &control, NULL, 0) ? FOURFOLD_OK : FAIL_NO_MEMORY(error);
}

fourfold_status fourfold_game_set_tag(fourfold_game *game, const char *name, const char *value,
                                      fourfold_error *error)
{
    static const char *const OWN[] = {"SetUp", "Actions", DRAW_OFFERS_TAG, TURN_CLOCK_TAG};
    fourfold_status status = ff_check_settable_tag(board_of(&game->current), name, value, error);
    if (status) {
        return status;
    }
    for (size_t i = 0; i < COUNT_OF(OWN); i++) {
        if (ff_equal_ignoring_case(slice_of(name), OWN[i])) {
            return FAIL(error, FOURFOLD_BAD_ARGUMENT, "the game writes the tag %s itself", OWN[i]);
        }
    }
    Buffer tags = tags_with(game, name, value);
    if (tags.failed) {
        status = FAIL_NO_MEMORY(error);
    } else if (ff_equal_ignoring_case(slice_of(name), TIME_CONTROL_TAG)) {
        status = set_time_control(game, value, error);
    }
    fourfold_buffer_free(status ? &tags : &game->tags);
    if (!status) {
        game->tags = tags;
    }
    return status;
}
