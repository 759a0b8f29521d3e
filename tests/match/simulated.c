/* The schedule, Elo and the SPRT together, on simulated games between players of known strength.
 * Seats and openings are made very unfair, as only the rotations can cancel that. */
#include "match/standings.h"
#include "support.h"

#include <math.h>
#include <stdio.h>

static double uniform(Random *random)
{
    return ((double)(random_next(random) >> 11) + 0.5) / 9007199254740992.0;
}

/* With Gumbel noise on each side's form, each pair is won just as Elo's formula says. */
static GameResult simulate(const Schedule *schedule, uint64_t number, const double *strengths,
                           const double *luck, Random *random)
{
    Seating seating = seating_of(schedule, number);
    double form[MAX_SIDES];
    for (size_t side = 0; side < schedule->sides; side++) {
        form[side] = (strengths[seating.players[side]] + luck[side]) * log(10) / 400 -
                     log(-log(uniform(random)));
    }
    GameResult result = {.number = number};
    for (size_t side = 0; side < schedule->sides; side++) {
        for (size_t other = 0; other < schedule->sides; other++) {
            result.places[side] += form[other] >= form[side];
        }
    }
    return result;
}

typedef struct {
    size_t players, sides;
    double gain;       /* of the first player */
    double unfairness; /* the most Elo that an opening gives to a side */
    uint64_t games;
    const Sprt *test;
} Trial;

static const Standings *play_match(const Trial *trial, Random *random)
{
    static Standings standings;
    standings = (Standings){.schedule = schedule_of(trial->players, trial->sides, false),
                            .test = trial->test};
    double strengths[MAX_PLAYERS] = {trial->gain};
    double luck[MAX_SIDES] = {0};
    for (uint64_t number = 0; number < trial->games && !standings.sprt.verdict; number++) {
        for (size_t side = 0; number % standings.schedule.rotation_length == 0 && side < MAX_SIDES;
             side++) {
            luck[side] = trial->unfairness * uniform(random) / (double)(side + 1);
        }
        GameResult result = simulate(&standings.schedule, number, strengths, luck, random);
        assert_true(standings_add(&standings, &result));
    }
    standings_free(&standings);
    return &standings;
}

enum { MATCHES = 1000 };

static void assert_margin_holds(Trial trial)
{
    Random random = {trial.games + trial.sides};
    int within = 0;
    double sum = 0;
    for (int i = 0; i < MATCHES; i++) {
        Elo elo = elo_of(&play_match(&trial, &random)->players[0].rotations);
        within += fabs(elo.value - trial.gain) <= elo.margin;
        sum += elo.value;
    }
    printf("%zu sides, %g Elo: %d of %d within the margin, mean %.1f\n", trial.sides, trial.gain,
           within, MATCHES, sum / MATCHES);
    assert_in_range(within, 930, 975);
    assert_true(fabs(sum / MATCHES - trial.gain) < 6);
}

TEST(an_engine_against_itself_is_within_its_margin_95_times_in_100)
{
    assert_margin_holds((Trial){.players = 2, .sides = 2, .unfairness = 600, .games = 400});
    assert_margin_holds((Trial){.players = 2, .sides = 2, .unfairness = 100, .games = 60});
    assert_margin_holds((Trial){.players = 2, .sides = 3, .unfairness = 600, .games = 480});
    assert_margin_holds((Trial){.players = 2, .sides = 4, .unfairness = 600, .games = 400});
    assert_margin_holds((Trial){.players = 4, .sides = 4, .unfairness = 600, .games = 400});
}

TEST(a_known_gain_is_found)
{
    assert_margin_holds((Trial){.players = 2, .sides = 2, .gain = 100, .games = 400});
    assert_margin_holds((Trial){.players = 2, .sides = 4, .gain = -60, .games = 400});
    assert_margin_holds((Trial){.players = 3, .sides = 2, .gain = 50, .games = 600});
}

static int count_verdicts(size_t sides, double gain, Verdict verdict)
{
    static const Sprt test = {0, 40, 0.05, 0.05};
    Trial trial = {.players = 2, .sides = sides, .gain = gain, .games = 100000, .test = &test};
    Random random = {sides};
    int count = 0;
    for (int i = 0; i < MATCHES; i++) {
        const Standings *standings = play_match(&trial, &random);
        assert_int_not_equal(standings->sprt.verdict, UNDECIDED);
        count += standings->sprt.verdict == verdict;
    }
    printf("%zu sides, %g Elo: %d of %d wrong\n", sides, gain, count, MATCHES);
    return count;
}

TEST(the_sequential_test_errs_no_more_often_than_it_may)
{
    for (size_t sides = 2; sides <= 4; sides += 2) {
        assert_in_range(count_verdicts(sides, 0, ACCEPTS_ELO1), 15, 65);
        assert_in_range(count_verdicts(sides, 40, ACCEPTS_ELO0), 15, 65);
    }
    assert_int_equal(count_verdicts(2, 200, ACCEPTS_ELO0), 0);
}

TEST(in_a_round_every_player_has_every_side_equally_often)
{
    for (size_t sides = 2; sides <= MAX_SIDES; sides++) {
        for (size_t players = 2; players <= 7; players++) {
            Schedule schedule = schedule_of(players, sides, false);
            uint64_t length = games_in_round(&schedule);
            uint64_t seats[MAX_PLAYERS][MAX_SIDES] = {{0}};
            for (uint64_t game = 5 * length; game < 6 * length; game++) {
                Seating seating = seating_of(&schedule, game);
                for (size_t side = 0; side < sides; side++) {
                    seats[seating.players[side]][side]++;
                }
            }
            for (size_t i = 0; i < players * sides; i++) {
                assert_int_equal(seats[i / sides][i % sides] * players, length);
            }
        }
    }
}

TEST(elo_is_as_the_formula_gives_it)
{
    Samples samples = {0};
    assert_true(isnan(elo_of(&samples).value));
    add_sample(&samples, 1, 2);
    assert_true(isinf(elo_of(&samples).value));
    add_sample(&samples, 0.5, 2);
    assert_true(fabs(elo_of(&samples).value - 190.85) < 0.01);
}
