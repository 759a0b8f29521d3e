#include "words.h"

#include "pen.h"

static const char *const ENDINGS[] = {
    [FOURFOLD_CHECKMATE] = "Checkmate",
    [FOURFOLD_RESIGNATION] = "Resignation",
    [FOURFOLD_TIMEOUT] = "Out of time",
    [FOURFOLD_AGREEMENT] = "Agreement",
    [FOURFOLD_STALEMATE] = "Stalemate",
    [FOURFOLD_INSUFFICIENT_MATERIAL] = "Insufficient material",
    [FOURFOLD_THREEFOLD_REPETITION] = "Threefold repetition",
    [FOURFOLD_FIVEFOLD_REPETITION] = "Fivefold repetition",
    [FOURFOLD_FIFTY_MOVE_RULE] = "Fifty-move rule",
    [FOURFOLD_SEVENTY_FIVE_MOVE_RULE] = "Seventy-five-move rule",
    [FOURFOLD_LAST_PLAYER] = "One player left",
    [FOURFOLD_KING_CAPTURED] = "King captured",
    [FOURFOLD_KING_OF_THE_HILL] = "King of the hill",
    [FOURFOLD_NO_MOVES] = "No moves left",
    [FOURFOLD_GAME_OVER] = "Game over",
};

const char *ff_words_army(Army army)
{
    static const char *const names[] = {"Red",   "Blue",  "Yellow", "Green",
                                        "White", "Black", "Dead",   "Neutral"};
    return names[army];
}

static bool is_in_check(const Scene *scene, fourfold_player player)
{
    return scene->state.in_check >> player & 1;
}

static void append_winners(const Scene *scene, fourfold_buffer *out)
{
    uint32_t left = scene->state.winners;
    int named = 0;
    for (fourfold_player player = 0; left != 0; player++, left >>= 1) {
        if (left & 1) {
            if (named++ > 0) {
                ff_pen_put(out, left == 1 ? " and " : ", ");
            }
            ff_pen_put(out, ff_words_army(ff_scene_army(scene, player)));
        }
    }
    ff_pen_put(out, named == 1 ? " wins" : " win");
    if (ff_scene_has_points(scene) && scene->state.ending != FOURFOLD_NO_MOVES) {
        ff_pen_put(out, " on points");
    }
}

static void append_ending(const Scene *scene, fourfold_buffer *out)
{
    ff_pen_put(out, ENDINGS[scene->state.ending]);
    if (scene->state.winners != 0) {
        ff_pen_put(out, ": ");
        append_winners(scene, out);
    } else if (scene->state.ending != FOURFOLD_GAME_OVER) {
        ff_pen_put(out, ": draw");
    }
}

void ff_words_status(const Scene *scene, fourfold_buffer *out)
{
    const fourfold_state *state = &scene->state;
    if (ff_scene_is_over(scene)) {
        append_ending(scene, out);
        return;
    }
    ff_pen_put(out, ff_words_army(ff_scene_army(scene, state->turn)));
    ff_pen_put(out, is_in_check(scene, state->turn) ? " to move, in check" : " to move");
    if (state->claimable & FOURFOLD_CLAIM_THREEFOLD) {
        ff_pen_put(out, "; may claim a draw by repetition");
    } else if (state->claimable & FOURFOLD_CLAIM_FIFTY_MOVES) {
        ff_pen_put(out, "; may claim a draw by fifty moves");
    }
}

fourfold_status fourfold_draw_status(const fourfold_position *position, fourfold_buffer *out)
{
    Scene scene;
    if (out == NULL || ff_scene_build(&scene, position, NULL) != FOURFOLD_OK) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    size_t start = out->length;
    ff_words_status(&scene, out);
    return ff_pen_finish(out, start);
}

const char *ff_words_standing(const Scene *scene, fourfold_player player)
{
    fourfold_fate fate = scene->state.players[player];
    if (scene->state.board == FOURFOLD_BOARD_14 && fate != FOURFOLD_PLAYER_ACTIVE) {
        return fourfold_fate_name(fate);
    }
    if (scene->state.leaving >> player & 1) {
        return "leaving";
    }
    return is_in_check(scene, player) ? "in check" : "";
}

void ff_words_lives(const Scene *scene, fourfold_player player, const char *separator,
                    fourfold_buffer *out)
{
    int lives = scene->state.lives[player];
    if (scene->state.has_lives && scene->state.players[player] == FOURFOLD_PLAYER_ACTIVE) {
        ff_pen_print(out, "%s%d %s", separator, lives, lives == 1 ? "life" : "lives");
    }
}
