#include "draw/status.h"

#include "draw/escape.h"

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
    [FOURFOLD_UNWINNABLE] = "No way to mate",
    [FOURFOLD_KING_EXPLODED] = "King exploded",
    [FOURFOLD_HORDE_CAPTURED] = "Horde captured",
    [FOURFOLD_RACE] = "Race finished",
    [FOURFOLD_THREE_CHECKS] = "Three checks",
};

static bool is_in_check(const Diagram *diagram, fourfold_player player)
{
    return diagram->state.in_check >> player & 1;
}

static void append_winners(const Diagram *diagram, Buffer *out)
{
    uint32_t left = diagram->state.winners;
    int named = 0;
    for (fourfold_player player = 0; left != 0; player++, left >>= 1) {
        if (left & 1) {
            if (named++ > 0) {
                buffer_add_text(out, left == 1 ? " and " : ", ");
            }
            buffer_add_text(out, ff_army_title(ff_army_of(diagram, player)));
        }
    }
    buffer_add_text(out, named == 1 ? " wins" : " win");
    if (ff_shows_points(diagram) && diagram->state.ending != FOURFOLD_NO_MOVES) {
        buffer_add_text(out, " on points");
    }
}

static void append_ending(const Diagram *diagram, Buffer *out)
{
    buffer_add_text(out, ENDINGS[diagram->state.ending]);
    if (diagram->state.winners != 0) {
        buffer_add_text(out, ": ");
        append_winners(diagram, out);
    } else if (diagram->state.ending != FOURFOLD_GAME_OVER) {
        buffer_add_text(out, ": draw");
    }
}

static const char *next_step(const Diagram *diagram)
{
    const fourfold_reserves *reserves = &diagram->reserves;
    if (reserves->placing) {
        return reserves->placing >> diagram->state.turn & 1 ? " to place a piece" : " to pass";
    }
    if (reserves->stage == FOURFOLD_DUCK_IS_DUE) {
        return " to move the duck";
    }
    return reserves->stage == FOURFOLD_SPELL_IS_CAST ? " to move after the spell" : " to move";
}

void ff_add_status(const Diagram *diagram, Buffer *out)
{
    const fourfold_state *state = &diagram->state;
    if (ff_shows_ending(diagram)) {
        append_ending(diagram, out);
        return;
    }
    buffer_add_text(out, ff_army_title(ff_army_of(diagram, state->turn)));
    buffer_add_text(out, next_step(diagram));
    buffer_add_text(out, is_in_check(diagram, state->turn) ? ", in check" : "");
    if (state->claimable & FOURFOLD_CLAIM_THREEFOLD) {
        buffer_add_text(out, "; may claim a draw by repetition");
    } else if (state->claimable & FOURFOLD_CLAIM_FIFTY_MOVES) {
        buffer_add_text(out, "; may claim a draw by fifty moves");
    }
}

fourfold_status fourfold_draw_status(const fourfold_position *position, Buffer *out)
{
    Diagram diagram;
    if (out == NULL || ff_build_diagram(&diagram, position, NULL) != FOURFOLD_OK) {
        return FOURFOLD_BAD_ARGUMENT;
    }
    size_t start = out->length;
    ff_add_status(&diagram, out);
    return buffer_finish(out, start);
}

const char *ff_player_status(const Diagram *diagram, fourfold_player player)
{
    fourfold_fate fate = diagram->state.players[player];
    if (diagram->state.board == FOURFOLD_BOARD_14 && fate != FOURFOLD_PLAYER_ACTIVE) {
        return fourfold_fate_name(fate);
    }
    if (diagram->state.leaving >> player & 1) {
        return "leaving";
    }
    return is_in_check(diagram, player) ? "in check" : "";
}

void ff_add_lives(const Diagram *diagram, fourfold_player player, const char *separator,
                  Buffer *out)
{
    int lives = diagram->state.lives[player];
    if (diagram->state.has_lives && diagram->state.board == FOURFOLD_BOARD_8) {
        int left = diagram->state.lives[!player];
        ff_buffer_add_format(out, "%s%d %s to give", separator, left,
                             left == 1 ? "check" : "checks");
    } else if (diagram->state.has_lives &&
               diagram->state.players[player] == FOURFOLD_PLAYER_ACTIVE) {
        ff_buffer_add_format(out, "%s%d %s", separator, lives, lives == 1 ? "life" : "lives");
    }
}

void ff_add_reserves(const Diagram *diagram, fourfold_player player, const char *separator,
                     Buffer *out)
{
    const fourfold_reserves *reserves = &diagram->reserves;
    if (reserves->placing >> player & 1) {
        ff_buffer_add_format(out, "%s%u to spend", separator, reserves->setup_points[player]);
        separator = ", ";
    }
    for (fourfold_spell spell = 0; fourfold_spell_name(spell); spell++) {
        uint32_t left = reserves->casts_left[player][spell];
        if (left > 0) {
            ff_buffer_add_format(out, "%s%u %s%s", separator, left, fourfold_spell_name(spell),
                                 left > 1 ? "s" : "");
            separator = ", ";
        }
        if (reserves->locks[player][spell] > 0) {
            ff_buffer_add_format(out, " (wait %u)", reserves->locks[player][spell]);
        }
    }
}
