#include "board14/turns14.h"

#include "board14/plies14.h"
#include "board14/reserves14.h"
#include "board14/resolve14.h"

fourfold_status ff_play_turn14(Position14 *restrict after, const Position14 *restrict before,
                               const TurnText14 *text, Slice word, bool is_whole, Turn *turn,
                               Marks *marks, fourfold_error *error)
{
    *turn = (Turn){{FOURFOLD_NO_MOVE}};
    fourfold_status status =
        ff_play_text14(after, before, &text->steps[0], word, &turn->steps[0], marks, error);
    for (unsigned i = 1; i < text->count && !status; i++) {
        if (!is_mid_turn(after) && !is_over14(after)) {
            bool lacks_duck = text->steps[i].type == MOVE_DUCK && !has_rule(after, RULE_DUCK);
            return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s is illegal: %s", ff_quote(word).text,
                        lacks_duck ? "no rule of this game moves a duck"
                                   : "the turn is over before its last part");
        }
        Position14 so_far = *after;
        unsigned outs = marks->outs;
        status =
            ff_play_text14(after, &so_far, &text->steps[i], word, &turn->steps[i], marks, error);
        marks->outs += status ? 0 : outs;
    }
    if (!status && is_whole && is_mid_turn(after)) {
        return FAIL(error, FOURFOLD_ILLEGAL_MOVE, "%s is illegal: %s", ff_quote(word).text,
                    stage_of(after) == DUCK_IS_DUE
                        ? "the duck must move too, as in h2-h3Θg9-h10"
                        : "a move must follow the spell, as in freeze@g8&h2-h3");
    }
    return status;
}

size_t ff_notate_turn14(const Position14 *before, const Turn *turn,
                        char out[FOURFOLD_MAX_TURN_TEXT])
{
    TurnText14 text = {.count = count_steps(turn)};
    Position14 line[MOST_STEPS];
    unsigned outs = 0;
    for (unsigned i = 0; i < text.count; before = &line[i++]) {
        Move step = ff_with_stalemate_mark(before, turn->steps[i]);
        Marks marks = ff_play_ply14(&line[i], before, step);
        outs += marks.outs;
        text.steps[i] = ff_describe14(before, step, (Marks){marks.checks, outs});
    }
    Writer writer = writer_into(out, FOURFOLD_MAX_TURN_TEXT);
    ff_write_turn14(&writer, &text);
    return finish_writing(&writer);
}
