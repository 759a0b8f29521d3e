#include "report.h"

#include "support/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

typedef struct Figure {
    char text[32];
} Figure;

/* A dash stands for what cannot be told yet. */
static Figure figure(double value, bool has_sign)
{
    Figure result = {"-"};
    if (!isnan(value)) {
        snprintf(result.text, sizeof result.text, has_sign ? "%+.1f" : "%.1f",
                 fabs(value) < 0.05 ? 0 : value);
    }
    return result;
}

static double score_of(const Standing *standing)
{
    double pairs = (double)(standing->wins + standing->draws + standing->losses);
    return pairs > 0 ? ((double)standing->wins + (double)standing->draws / 2) / pairs : NAN;
}

static int width_of(const char *text)
{
    int width = 0;
    for (; *text; text++) {
        width += !fourfold_utf8_continues(*text);
    }
    return width;
}

/* The best come first, and those who have not played last. */
static void rank_players(const Standings *standings, size_t order[MAX_PLAYERS])
{
    for (size_t player = 0; player < standings->schedule.players; player++) {
        double score = fmax(score_of(&standings->players[player]), -1);
        size_t at = player;
        for (; at > 0 && fmax(score_of(&standings->players[order[at - 1]]), -1) < score; at--) {
            order[at] = order[at - 1];
        }
        order[at] = player;
    }
}

static void append_rows(fourfold_buffer *out, const Settings *settings, const Standings *standings)
{
    int width = width_of("Player");
    for (size_t i = 0; i < settings->player_count; i++) {
        int own = width_of(settings->players[i].name);
        width = own > width ? own : width;
    }
    append_format(out, "%-*s %7s %6s %6s %6s %6s %6s %6s %8s\n", width, "Player", "Elo", "+/-",
                  "Games", "Score", "Won", "Drawn", "Lost", "Forfeits");
    size_t order[MAX_PLAYERS] = {0};
    rank_players(standings, order);
    for (size_t i = 0; i < settings->player_count; i++) {
        const char *name = settings->players[order[i]].name;
        const Standing *row = &standings->players[order[i]];
        Elo elo = elo_of(&row->rotations);
        append_format(out,
                      "%s%*s %7s %6s %6" PRIu64 " %5s%c %6" PRIu64 " %6" PRIu64 " %6" PRIu64
                      " %8" PRIu64 "\n",
                      name, width - width_of(name), "", figure(elo.value, true).text,
                      figure(elo.margin, false).text, row->games,
                      figure(100 * score_of(row), false).text, row->games ? '%' : ' ', row->wins,
                      row->draws, row->losses, row->forfeits);
    }
}

static void append_sprt(fourfold_buffer *out, const Standings *standings)
{
    const Sprt *test = standings->test;
    SprtState state = standings->sprt.verdict != UNDECIDED
                          ? standings->sprt
                          : sprt_state(test, &standings->players[0].rotations);
    append_format(out, "SPRT: LLR %.2f (%.2f, %.2f), ", state.ratio, state.lower, state.upper);
    if (state.verdict == UNDECIDED) {
        append_format(out, "undecided between %g and %g Elo\n", test->elo0, test->elo1);
    } else {
        bool gains = state.verdict == ACCEPTS_ELO1;
        append_format(out, "H%d accepted: %g Elo rather than %g\n", gains,
                      gains ? test->elo1 : test->elo0, gains ? test->elo0 : test->elo1);
    }
}

void append_standings(fourfold_buffer *out, const Match *match, const Standings *standings)
{
    const Settings *settings = &match->settings;
    append_format(out, "%s: %" PRIu64, fourfold_variant_title(match->openings.variant),
                  standings->games);
    if (match->games < MAX_GAMES && standings->games <= match->games) {
        append_format(out, " of %" PRIu64, match->games);
    }
    append_format(out, " games, %" PRIu64 " whole rotation%s%s\n", standings->rotations,
                  standings->rotations == 1 ? "" : "s",
                  match->schedule.sides > 2 ? "; places are scored by pairs" : "");
    append_rows(out, settings, standings);
    if (settings->player_count == 2 && standings->rotations > 0) {
        Elo elo = elo_of(&standings->players[0].rotations);
        append_format(out, "Elo of %s over %s: %s +/- %s (95%%)\n", settings->players[0].name,
                      settings->players[1].name, figure(elo.value, true).text,
                      figure(elo.margin, false).text);
    }
    if (standings->test) {
        append_sprt(out, standings);
    }
    if (standings->repeats > 0) {
        append_format(
            out,
            "Rotations that only repeated earlier games, and are left out of Elo: %" PRIu64
            ".\nGive more --openings, or --random-plies.\n",
            standings->repeats);
    }
}
