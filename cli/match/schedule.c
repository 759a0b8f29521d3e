#include "schedule.h"

static uint64_t combinations(size_t count, size_t chosen)
{
    uint64_t result = count >= chosen;
    for (size_t i = 0; i < chosen && result; i++) {
        result = result * (count - i) / (i + 1);
    }
    return result;
}

Schedule schedule_of(size_t players, size_t sides, bool gauntlet)
{
    size_t group_size = gauntlet || players < sides ? 2 : sides;
    return (Schedule){
        .players = players,
        .sides = sides,
        .group_size = group_size,
        /* The groups with the first player come first, so a gauntlet stops after those. */
        .groups = gauntlet ? players - 1 : combinations(players, group_size),
        /* Two players share three sides unevenly, so they go round again the other way about. */
        .rotation_length = sides % group_size ? 2 * sides : sides};
}

uint64_t games_in_round(const Schedule *schedule)
{
    return schedule->groups * schedule->rotation_length;
}

/* The groups are in the order of a dictionary: 0 1, 0 2, 1 2. */
static void find_group(const Schedule *schedule, uint64_t index, size_t group[MAX_SIDES])
{
    for (size_t player = 0, found = 0; found < schedule->group_size; player++) {
        uint64_t with_player =
            combinations(schedule->players - player - 1, schedule->group_size - found - 1);
        if (index < with_player) {
            group[found++] = player;
        } else {
            index -= with_player;
        }
    }
}

/* Turning the table never changes who follows whom, so that changes from round to round. */
static void change_neighbours(size_t *group, size_t size, uint64_t round)
{
    for (size_t i = 1; i + 1 < size; round /= size - i, i++) {
        size_t other = i + (size_t)(round % (size - i));
        size_t player = group[i];
        group[i] = group[other];
        group[other] = player;
    }
}

Seating seating_of(const Schedule *schedule, uint64_t game)
{
    Seating seating = {.rotation = game / schedule->rotation_length,
                       .round = game / games_in_round(schedule)};
    size_t group[MAX_SIDES] = {0};
    find_group(schedule, seating.rotation % schedule->groups, group);
    change_neighbours(group, schedule->group_size, seating.round);

    size_t sides = schedule->sides;
    size_t turn = (size_t)(game % schedule->rotation_length);
    for (size_t place = 0; place < sides; place++) {
        size_t member =
            (place * schedule->group_size / sides + turn / sides) % schedule->group_size;
        seating.players[(place + turn) % sides] = group[member];
    }
    return seating;
}
