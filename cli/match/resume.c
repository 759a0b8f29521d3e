#include "resume.h"

#include "digest.h"
#include "game_text.h"
#include "support/diagnostics.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static uint64_t mix_buffer(uint64_t digest, const fourfold_buffer *buffer)
{
    return mix_bytes(digest, buffer->data, buffer->length);
}

/* An engine that was built again is another engine. */
static uint64_t mix_program(uint64_t digest, const char *path)
{
    FILE *file = strchr(path, '/') ? fopen(path, "rb") : NULL;
    char block[1 << 14];
    for (size_t count = sizeof block; file && count == sizeof block;) {
        count = fread(block, 1, sizeof block, file);
        digest = mix_bytes(digest, block, count);
    }
    if (file) {
        fclose(file);
    }
    return digest;
}

static uint64_t mix_player(uint64_t digest, const Player *player)
{
    digest = mix_text(mix_text(digest, player->name), player->bot);
    if (player->bot) {
        return digest;
    }
    digest = mix_program(mix_text(digest, player->command), player->words[0]);
    digest = mix_buffer(mix_text(digest, player->dialect->name), &player->options);
    return mix(mix(mix(digest, player->limits.nodes), player->limits.depth),
               player->limits.movetime);
}

void identify_match(Match *match)
{
    const Settings *s = &match->settings;
    const uint64_t numbers[] = {(uint64_t)match->openings.variant,
                                match->schedule.groups,
                                match->schedule.group_size,
                                s->seed,
                                s->shuffle,
                                s->random_plies,
                                s->max_plies,
                                s->resign.centipawns,
                                s->resign.moves,
                                s->resign.from_ply,
                                s->draw.centipawns,
                                s->draw.moves,
                                s->draw.from_ply};
    uint64_t digest = mix_buffer(mix_text(0, s->time_control), &s->options);
    digest = mix_buffer(digest, &match->openings.text);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        digest = mix(digest, numbers[i]);
    }
    for (size_t i = 0; i < s->player_count; i++) {
        digest = mix_player(digest, &s->players[i]);
    }
    snprintf(match->id, sizeof match->id, "%016" PRIx64, digest);
}

bool is_finished(const fourfold_buffer *finished, uint64_t number)
{
    return number / 8 < finished->length &&
           (unsigned char)finished->data[number / 8] >> number % 8 & 1;
}

static bool mark_finished(fourfold_buffer *finished, uint64_t number)
{
    while (finished->length <= number / 8 && !finished->failed) {
        fourfold_buffer_append(finished, "", 1);
    }
    if (!finished->failed) {
        ((unsigned char *)finished->data)[number / 8] |= 1U << number % 8;
    }
    return !finished->failed;
}

typedef struct Reading {
    const Match *match;
    const GameFile *file;
    Standings *standings;
    fourfold_buffer *finished;
    off_t size;
    char ending[2]; /* the file's last bytes */
    /* The first game that cannot be counted. */
    const char *problem;
    fourfold_place place;
    bool has_moves;
    bool is_cut_off; /* it is the last, and ours, and a crash stopped it from being written whole */
} Reading;

static ptrdiff_t read_bytes(void *context, char *into, size_t capacity)
{
    Reading *reading = context;
    ssize_t count = pread(reading->file->descriptor, into, capacity, reading->size);
    for (ssize_t i = count > 2 ? count - 2 : 0; i < count; i++) {
        reading->ending[0] = reading->ending[1];
        reading->ending[1] = into[i];
    }
    reading->size += count > 0 ? count : 0;
    return count;
}

static void count_game(void *context, fourfold_record *record, fourfold_buffer *output)
{
    (void)output;
    Reading *reading = context;
    if (reading->problem) {
        reading->is_cut_off = false;
        return;
    }
    reading->place = fourfold_record_place(record);
    reading->has_moves = fourfold_record_judge(record)->plies > 0;
    GameResult result;
    if (!is_game_of(reading->match, record)) {
        reading->problem = "is not of this match: the players, their files or the settings differ";
        reading->is_cut_off = reading->place.index > 1 && !fourfold_record_tag(record, "Match") &&
                              !reading->has_moves;
    } else if (!read_result(reading->match, record, &result)) {
        reading->problem = "is damaged";
        reading->is_cut_off = true;
    } else if (is_finished(reading->finished, result.number)) {
        reading->problem = "is there twice";
    } else if (!mark_finished(reading->finished, result.number) ||
               !standings_add(reading->standings, &result)) {
        reading->problem = "cannot be counted: out of memory";
    }
}

static bool read_games(Reading *reading)
{
    fourfold_reader_options options = FOURFOLD_INIT(fourfold_reader_options);
    options.threads = 1;
    options.context = reading;
    options.read = read_bytes;
    options.visit = count_game;
    fourfold_reader *reader = NULL;
    fourfold_error error;
    fourfold_status status = fourfold_reader_new(&options, &reader, &error);
    for (const fourfold_buffer *batch = reading->finished; !status && batch;) {
        status = fourfold_reader_next(reader, &batch, &error);
    }
    fourfold_reader_free(reader);
    if (status) {
        report_trouble("cannot read %s: %s", reading->file->name, error.message);
    }
    return !status;
}

bool resume_match(const Match *match, const GameFile *file, Standings *standings,
                  fourfold_buffer *finished)
{
    Reading reading = {.match = match, .file = file, .standings = standings, .finished = finished};
    if (!file->can_resume) {
        return true;
    }
    if (!read_games(&reading)) {
        return false;
    }
    bool ends_well = reading.size == 0 || memcmp(reading.ending, "\n\n", 2) == 0;
    /* A damaged game that runs to its end was edited, and is not ours to remove. */
    if (reading.is_cut_off && (!ends_well || !reading.has_moves)) {
        report_warning("the last game of %s was cut off, and is played again", file->name);
        if (ftruncate(file->descriptor, (off_t)reading.place.offset) != 0) {
            report_trouble("cannot write %s: %s", file->name, strerror(errno));
            return false;
        }
        return true;
    }
    if (reading.problem) {
        report_trouble("%s:%" PRIu64 ": this game %s; remove the file, or give another to -o",
                       file->name, reading.place.line, reading.problem);
        return false;
    }
    if (reading.size > 1 && standings->games == 0) {
        report_trouble("%s holds something else; remove it, or give another to -o", file->name);
        return false;
    }
    return ends_well || game_file_add(file, "\n\n", reading.ending[1] == '\n' ? 1 : 2);
}
