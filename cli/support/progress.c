#include "progress.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, MAX_WIDTH = 80 };

static struct {
    bool wanted;
    int shown_width;
    uint64_t skipped; /* bytes that were sought past */
    uint64_t total;   /* 0 if a pipe makes it unknown */
    double begun;
    double due;
} bar;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static uint64_t total_bytes(const fourfold_paths *paths)
{
    uint64_t total = 0;
    for (size_t i = 0; i < paths->count; i++) {
        struct stat info;
        const char *name = paths->names[i];
        if ((strcmp(name, "-") == 0 ? fstat(STDIN_FILENO, &info) : stat(name, &info)) == 0) {
            if (!S_ISREG(info.st_mode)) {
                return 0;
            }
            total += (uint64_t)info.st_size;
        }
    }
    return total;
}

void progress_begin(const fourfold_paths *paths, const fourfold_range *range)
{
    bar.wanted = isatty(STDERR_FILENO);
    if (!bar.wanted) {
        return;
    }
    bar.total = total_bytes(paths);
    if (range && paths->count == 1 && bar.total > range->start) {
        bar.skipped = range->numbering == FOURFOLD_NUMBER_BY_READING ? 0 : range->start;
        bar.total = (range->end < bar.total ? range->end : bar.total) - bar.skipped;
    }
    bar.begun = now();
    bar.due = bar.begun + 1;
}

static void describe(char *line, size_t size, double done, double seconds)
{
    double rate = done / seconds;
    if (bar.total == 0 || done <= 0) {
        snprintf(line, size, "%.1f MB read  %.1f MB/s", done / 1e6, rate / 1e6);
        return;
    }
    double total = (double)bar.total;
    double share = done < total ? done / total : 1;
    unsigned long left = (unsigned long)(total * (1 - share) / rate + 0.5);
    char filled[BAR_WIDTH + 1] = {0};
    memset(filled, '#', (size_t)(share * BAR_WIDTH));
    snprintf(line, size, "[%-*s] %3d%%  %.1f MB/s  %lu:%02lu:%02lu left", BAR_WIDTH, filled,
             (int)(100 * share), rate / 1e6, left / 3600, left / 60 % 60, left % 60);
}

void progress_update(uint64_t consumed)
{
    double moment = bar.wanted ? now() : 0;
    if (!bar.wanted || moment < bar.due) {
        return;
    }
    bar.due = moment + 0.2;
    char line[2 * MAX_WIDTH];
    describe(line, sizeof line, (double)consumed - (double)bar.skipped, moment - bar.begun);
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    int room = (window.ws_col > 0 && window.ws_col < MAX_WIDTH ? window.ws_col : MAX_WIDTH) - 1;
    bar.shown_width = fprintf(stderr, "\r%-*.*s", bar.shown_width, room, line) - 1;
}

void progress_clear(void)
{
    if (bar.shown_width > 0) {
        fprintf(stderr, "\r%*s\r", bar.shown_width, "");
    }
    bar.shown_width = 0;
}
