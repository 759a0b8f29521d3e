#include "output.h"

#include "diagnostics.h"
#include "exit_status.h"
#include "progress.h"
#include "temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FLUSH_BYTES = 128 << 10 };

struct Output {
    const char *name; /* for messages */
    int descriptor;
    bool borrowed;   /* the descriptor was open already, and stays so */
    char *temporary; /* NULL for an open descriptor, a pipe or a device */
    char *target;    /* absolute, with links followed */
    bool terminal;
    bool trusted;
    bool failed;
    fourfold_compressor *compressor;
    fourfold_buffer waiting;
    fourfold_buffer packed;
};

/* A reader that has seen enough, such as `head`, is nothing to talk about. */
static bool fail(Output *output, int cause)
{
    if (!output->failed && !(cause == EPIPE && output->descriptor == STDOUT_FILENO)) {
        report_trouble("cannot write %s: %s", output->name, strerror(cause));
    }
    output->failed = true;
    return false;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_an_input(const struct stat *file, const fourfold_paths *inputs)
{
    for (size_t i = 0; inputs && i < inputs->count; i++) {
        struct stat input;
        const char *name = inputs->names[i];
        int result = strcmp(name, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(name, &input);
        if (result == 0 && is_same_file(file, &input)) {
            return true;
        }
    }
    return false;
}

static bool is_open_on(int descriptor, const struct stat *file)
{
    struct stat info;
    return fstat(descriptor, &info) == 0 && is_same_file(&info, file);
}

/* Follows links as far as they go, but stops at the name of an open descriptor, such as /dev/fd/3,
 * and then returns true. `last` has room for PATH_MAX bytes. */
static bool follow_links(const char *path, char *last)
{
    enum { MAX_LINKS = 40 };
    struct stat descriptors;
    struct stat info;
    bool has_descriptors = stat("/dev/fd", &descriptors) == 0;
    snprintf(last, PATH_MAX, "%s", path);
    for (int i = 0; i < MAX_LINKS && lstat(last, &info) == 0; i++) {
        if (has_descriptors && info.st_dev == descriptors.st_dev) {
            return true;
        }
        char link[PATH_MAX];
        ssize_t length = readlink(last, link, sizeof link);
        const char *slash = strrchr(last, '/');
        size_t kept = length > 0 && slash && *link != '/' ? (size_t)(slash + 1 - last) : 0;
        if (length <= 0 || kept + (size_t)length >= PATH_MAX) {
            break;
        }
        snprintf(last + kept, PATH_MAX - kept, "%.*s", (int)length, link);
    }
    return false;
}

/* The descriptor of ours that is open on the file, or -1. To replace that file would cut off what
 * the descriptor has written, and will write. `number` is the name's own, or NULL. */
static int find_descriptor(const char *number, const struct stat *file)
{
    uint64_t named = 0;
    if (number && parse_number(number, &named) && named <= INT_MAX &&
        is_open_on((int)named, file)) {
        return (int)named;
    }
    for (int stream = STDOUT_FILENO; S_ISREG(file->st_mode) && stream <= STDERR_FILENO; stream++) {
        if (is_open_on(stream, file)) {
            return stream;
        }
    }
    return -1;
}

static char *resolve(const char *path)
{
    char *resolved = realpath(path, NULL);
    if (resolved || errno != ENOENT || !*path) {
        return resolved;
    }
    const char *slash = strrchr(path, '/');
    char *folder = slash ? strndup(path, (size_t)(slash + 1 - path)) : strdup(".");
    char *resolved_folder = folder ? realpath(folder, NULL) : NULL;
    if (resolved_folder &&
        asprintf(&resolved, "%s/%s", resolved_folder, slash ? slash + 1 : path) < 0) {
        resolved = NULL;
    }
    free(resolved_folder);
    free(folder);
    return resolved;
}

static mode_t usual_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* `old` describes the file that is there already, or is NULL. */
static bool open_file(Output *output, const char *path, const struct stat *old)
{
    fourfold_error error;
    if (fourfold_compressor_new(path, &output->compressor, &error) != FOURFOLD_OK) {
        report_trouble("cannot write %s: %s", path, error.message);
        return false;
    }
    char last[PATH_MAX];
    bool is_descriptor = follow_links(path, last);
    const char *slash = is_descriptor ? strrchr(last, '/') : NULL;
    output->descriptor = old ? find_descriptor(slash ? slash + 1 : NULL, old) : -1;
    output->borrowed = output->descriptor >= 0;
    if (output->borrowed) {
        return true;
    }
    if (old && (is_descriptor || !S_ISREG(old->st_mode))) {
        output->descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        return output->descriptor >= 0 || fail(output, errno);
    }
    output->target = resolve(last);
    if (!output->target || (old && access(path, W_OK) != 0)) {
        return fail(output, errno);
    }
    output->descriptor = temporary_create(output->target, &output->temporary);
    if (output->descriptor < 0) {
        return fail(output, errno);
    }
    fchmod(output->descriptor, old ? old->st_mode & 0777 : usual_mode());
    return true;
}

Output *output_open(const char *path, const fourfold_paths *inputs)
{
    bool standard = !path || strcmp(path, "-") == 0;
    const char *name = standard ? "standard output" : path;
    struct stat old;
    bool exists = (standard ? fstat(STDOUT_FILENO, &old) : stat(path, &old)) == 0;
    if (exists && S_ISREG(old.st_mode) && is_an_input(&old, inputs)) {
        report_trouble("%s is also an input, and will not be overwritten", name);
        return NULL;
    }
    Output *output = calloc(1, sizeof *output);
    if (!output) {
        report_trouble("out of memory");
        return NULL;
    }
    output->name = name;
    output->borrowed = standard;
    output->descriptor = standard ? STDOUT_FILENO : -1;
    if (!standard && !open_file(output, path, exists ? &old : NULL)) {
        output_discard(output);
        return NULL;
    }
    output->terminal = isatty(output->descriptor);
    return output;
}

bool output_possible(const char *path, const fourfold_paths *inputs)
{
    /* To open and close a named pipe would send its reader away. */
    struct stat info;
    if (stat(path, &info) == 0 && S_ISFIFO(info.st_mode)) {
        return true;
    }
    Output *trial = output_open(path, inputs);
    bool opened = trial != NULL;
    output_discard(trial);
    return opened;
}

static bool send_bytes(Output *output, const char *bytes, size_t length)
{
    while (length > 0) {
        if (output->terminal) {
            progress_clear();
        }
        ssize_t count = write(output->descriptor, bytes, length);
        if (count >= 0) {
            bytes += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return fail(output, errno);
        }
    }
    return true;
}

static bool pass_on(Output *output, bool last)
{
    fourfold_buffer *ready = &output->waiting;
    if (output->compressor && !output->failed) {
        output->packed.failed |= !fourfold_compressor_add(output->compressor, ready->data,
                                                          ready->length, last, &output->packed);
        ready->length = 0;
        ready = &output->packed;
    }
    if (output->failed || output->waiting.failed || ready->failed) {
        return fail(output, ENOMEM);
    }
    size_t length = ready->length;
    ready->length = 0;
    return send_bytes(output, ready->data, length);
}

bool output_write(Output *output, const char *bytes, size_t length)
{
    if (output->terminal && !output->trusted) {
        fourfold_buffer_append_visible(&output->waiting, bytes, length, true);
        return output_flush(output);
    }
    /* Pieces of one size make compressed output the same, however the text arrived. */
    while (length > 0 && !output->failed) {
        size_t room = FLUSH_BYTES - output->waiting.length;
        size_t count = length < room ? length : room;
        fourfold_buffer_append(&output->waiting, bytes, count);
        bytes += count;
        length -= count;
        if (count == room) {
            pass_on(output, false);
        }
    }
    return !output->failed;
}

bool output_flush(Output *output)
{
    return output->temporary || output->compressor ? !output->failed : pass_on(output, false);
}

bool output_is_terminal(const Output *output)
{
    return output->terminal;
}

void output_trust(Output *output)
{
    output->trusted = true;
}

bool output_same(const Output *a, const Output *b)
{
    return a->target && b->target ? strcmp(a->target, b->target) == 0
                                  : a->descriptor == b->descriptor;
}

bool output_finish(Output *output)
{
    if (output && output->descriptor >= 0 && pass_on(output, true)) {
        int descriptor = output->descriptor;
        output->descriptor = -1;
        if (!output->borrowed && close(descriptor) != 0) {
            fail(output, errno);
        }
    }
    return !output || !output->failed;
}

bool output_commit(Output *output)
{
    bool whole = output_finish(output);
    if (whole && output && output->temporary) {
        whole = rename(output->temporary, output->target) == 0 || fail(output, errno);
        if (whole) {
            temporary_forget(output->temporary);
            output->temporary = NULL;
        }
    }
    output_discard(output);
    return whole;
}

void output_discard(Output *output)
{
    if (!output) {
        return;
    }
    if (output->descriptor >= 0 && !output->borrowed) {
        close(output->descriptor);
    }
    if (output->temporary) {
        unlink(output->temporary);
        temporary_forget(output->temporary);
    }
    fourfold_compressor_free(output->compressor);
    fourfold_buffer_free(&output->waiting);
    fourfold_buffer_free(&output->packed);
    free(output->target);
    free(output);
}

int output_whole(const char *path, const fourfold_paths *inputs, const fourfold_buffer *text)
{
    if (text->failed) {
        return report_trouble("out of memory");
    }
    Output *output = output_open(path, inputs);
    if (!output) {
        return EXIT_TROUBLE;
    }
    output_write(output, text->data, text->length);
    return output_commit(output) ? EXIT_ACCEPTED : EXIT_TROUBLE;
}
