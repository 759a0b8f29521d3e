#include "statistics.h"

#include <math.h>

void add_sample(Samples *samples, double score, uint64_t games)
{
    if (samples->count == 0) {
        /* A few rotations may agree by luck. So the spread begins with that of two rotations of
         * tossed coins, which soon stops mattering. */
        samples->squares = 0.5 / (double)games;
    }
    double distance = score - samples->mean;
    samples->mean += distance / (double)++samples->count;
    samples->squares += distance * (score - samples->mean);
}

static double elo_of_score(double score)
{
    if (score <= 0 || score >= 1) {
        return score <= 0 ? -INFINITY : INFINITY;
    }
    return 400 * log10(score / (1 - score));
}

static double score_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

Elo elo_of(const Samples *samples)
{
    if (samples->count == 0) {
        return (Elo){NAN, NAN};
    }
    Elo elo = {elo_of_score(samples->mean), INFINITY};
    double count = (double)samples->count;
    if (count > 1 && isfinite(elo.value)) {
        double reach = 1.959964 * sqrt(samples->squares / (count - 1) / count);
        elo.margin =
            (elo_of_score(samples->mean + reach) - elo_of_score(samples->mean - reach)) / 2;
    }
    return elo;
}

static double squares_about(const Samples *samples, double score)
{
    return samples->squares + (double)samples->count * pow(samples->mean - score, 2);
}

/* The generalised test: each hypothesis fixes the mean, and has the variance that fits it best. */
SprtState sprt_state(const Sprt *test, const Samples *samples)
{
    SprtState state = {.lower = log(test->beta / (1 - test->alpha)),
                       .upper = log((1 - test->beta) / test->alpha)};
    if (samples->count > 0) {
        state.ratio = (double)samples->count / 2 *
                      log(squares_about(samples, score_of_elo(test->elo0)) /
                          squares_about(samples, score_of_elo(test->elo1)));
    }
    if (state.ratio <= state.lower || state.ratio >= state.upper) {
        state.verdict = state.ratio > 0 ? ACCEPTS_ELO1 : ACCEPTS_ELO0;
    }
    return state;
}
