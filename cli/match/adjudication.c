#include "adjudication.h"

#include <stdlib.h>

static void extend(uint64_t *streak, bool holds)
{
    *streak = holds ? *streak + 1 : 0;
}

static bool applies(const ScoreRule *rule, uint64_t one, uint64_t other, size_t plies)
{
    return rule->moves && one >= rule->moves && other >= rule->moves && plies >= rule->from_ply;
}

Ruling adjudicate(Streaks *streaks, const Settings *settings, size_t side, Score score,
                  size_t plies)
{
    uint64_t size = (uint64_t)abs(score.value);
    bool is_clear = score.kind == MATE_IN_MOVES ||
                    (score.kind == IN_CENTIPAWNS && size >= settings->resign.centipawns);
    extend(&streaks->winning[side], is_clear && score.value > 0);
    extend(&streaks->losing[side], is_clear && score.value < 0);
    extend(&streaks->level[side], score.kind == IN_CENTIPAWNS && size <= settings->draw.centipawns);

    if (applies(&settings->resign, streaks->losing[0], streaks->winning[1], plies)) {
        return FIRST_SIDE_LOSES;
    }
    if (applies(&settings->resign, streaks->losing[1], streaks->winning[0], plies)) {
        return SECOND_SIDE_LOSES;
    }
    return applies(&settings->draw, streaks->level[0], streaks->level[1], plies) ? DRAWN_BY_SCORE
                                                                                 : PLAY_ON;
}
