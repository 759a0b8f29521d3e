#include "standings.h"

typedef struct OpenRotation {
    uint64_t number, games, repeats;
    uint8_t half_points[MAX_PLAYERS], pairs[MAX_PLAYERS];
} OpenRotation;

static OpenRotation *find_rotation(fourfold_buffer *list, uint64_t number)
{
    OpenRotation *rotations = (OpenRotation *)(void *)list->data;
    size_t count = list->length / sizeof *rotations;
    for (size_t i = 0; i < count; i++) {
        if (rotations[i].number == number) {
            return &rotations[i];
        }
    }
    fourfold_buffer_append(list, &(OpenRotation){.number = number}, sizeof *rotations);
    return list->failed ? NULL : (OpenRotation *)(void *)list->data + count;
}

static void close_rotation(Standings *standings, OpenRotation *rotation)
{
    bool is_repeat = rotation->repeats == rotation->games;
    standings->repeats += is_repeat;
    for (size_t i = 0; i < standings->schedule.players && !is_repeat; i++) {
        if (rotation->pairs[i]) {
            add_sample(&standings->players[i].rotations,
                       rotation->half_points[i] / (2.0 * rotation->pairs[i]), rotation->games);
        }
    }
    standings->rotations++;
    if (standings->test && standings->sprt.verdict == UNDECIDED) {
        standings->sprt = sprt_state(standings->test, &standings->players[0].rotations);
    }
    fourfold_buffer *list = &standings->open_rotations;
    list->length -= sizeof *rotation;
    *rotation = *(OpenRotation *)(void *)(list->data + list->length);
}

/* A player that forfeits one of its seats has lost the game, with all of them. */
static void score_pairs(Standings *standings, const GameResult *result, const Seating *seating,
                        OpenRotation *rotation)
{
    size_t sides = standings->schedule.sides;
    bool plays[MAX_PLAYERS] = {false};
    bool forfeits[MAX_PLAYERS] = {false};
    for (size_t side = 0; side < sides; side++) {
        plays[seating->players[side]] = true;
        forfeits[seating->players[side]] |= result->forfeits >> side & 1;
    }
    for (size_t side = 0; side < sides; side++) {
        size_t player = seating->players[side];
        Standing *standing = &standings->players[player];
        for (size_t other = 0; other < sides; other++) {
            size_t rival = seating->players[other];
            int lead = sides > 2 && forfeits[player] != forfeits[rival]
                           ? forfeits[rival] - forfeits[player]
                           : (int)result->places[other] - (int)result->places[side];
            if (rival != player) {
                standing->wins += lead > 0;
                standing->draws += lead == 0;
                standing->losses += lead < 0;
                rotation->half_points[player] += (lead > 0) + (lead >= 0);
                rotation->pairs[player]++;
            }
        }
    }
    for (size_t i = 0; i < standings->schedule.players; i++) {
        standings->players[i].games += plays[i];
        standings->players[i].forfeits += forfeits[i];
    }
}

static bool repeats_earlier_game(Standings *standings, const GameResult *result)
{
    if (!standings->period || result->forfeits) {
        return false;
    }
    fourfold_buffer *list = &standings->digests;
    uint64_t slot = result->number % standings->period;
    while (list->length / sizeof(uint64_t) <= slot && !list->failed) {
        fourfold_buffer_append(list, &(uint64_t){0}, sizeof(uint64_t));
    }
    if (list->failed) {
        return false;
    }
    uint64_t *last = (uint64_t *)(void *)list->data + slot;
    bool repeats = *last == result->digest;
    *last = result->digest;
    return repeats;
}

bool standings_add(Standings *standings, const GameResult *result)
{
    Seating seating = seating_of(&standings->schedule, result->number);
    OpenRotation *rotation = find_rotation(&standings->open_rotations, seating.rotation);
    if (!rotation) {
        return false;
    }
    standings->games++;
    rotation->repeats += repeats_earlier_game(standings, result);
    score_pairs(standings, result, &seating, rotation);
    if (++rotation->games == standings->schedule.rotation_length) {
        close_rotation(standings, rotation);
    }
    return !standings->digests.failed;
}

bool ends_test(const Standings *standings)
{
    enum { FEW = 8 };
    bool only_repeats = standings->repeats >= FEW + standings->rotations / 2;
    return standings->test && (standings->sprt.verdict != UNDECIDED || only_repeats);
}

void standings_free(Standings *standings)
{
    fourfold_buffer_free(&standings->digests);
    fourfold_buffer_free(&standings->open_rotations);
}
