/* A file, and the stack of sources that leads to each text in it. */
#include "io/frames.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct File {
    Source source;
    int descriptor;
    const fourfold_stream *stream; /* that is read in place of a descriptor; or NULL */
    bool borrowed;
    bool lent;
    uint64_t consumed;
    bool (*keep_waiting)(void *context); /* or NULL */
    void *context;
} File;

struct fourfold_input {
    File *file;
    Source *container; /* or NULL */
    Source *top;
    Source *frames; /* the decoder, if the file is made of frames */
    Framing framing;
    uint64_t first_frame; /* the byte of the file at which that decoder began */
    fourfold_input_options options;
    bool left_out;
    bool begun;
    char *path;
    char *member_path;
};

static bool wait_for_bytes(const File *file)
{
    enum { PATIENCE_MS = 100 };
    struct pollfd watched = {.fd = file->descriptor, .events = POLLIN};
    for (;;) {
        int ready = poll(&watched, 1, PATIENCE_MS);
        if (ready > 0 || (ready < 0 && errno != EINTR)) {
            return ready > 0;
        }
        if (!file->keep_waiting(file->context)) {
            errno = EINTR;
            return false;
        }
    }
}

static ptrdiff_t read_file(const File *file, char *into, size_t capacity)
{
    if (file->stream) {
        ptrdiff_t count =
            file->stream->read(file->stream->context, file->stream->handle, into, capacity);
        errno = EIO;
        return count;
    }
    bool ready = !file->keep_waiting || wait_for_bytes(file);
    return ready ? read(file->descriptor, into, capacity) : -1;
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    File *file = (File *)source;
    ptrdiff_t count = read_file(file, into, capacity);
    if (count < 0) {
        fa_fail_system(&source->failure);
        return 0;
    }
    file->consumed += (uint64_t)count;
    return (size_t)count;
}

static int take_descriptor(Source *source)
{
    File *file = (File *)source;
    file->lent = lseek(file->descriptor, 0, SEEK_CUR) == (off_t)file->consumed &&
                 lseek(file->descriptor, 0, SEEK_SET) == 0;
    return file->lent ? file->descriptor : -1;
}

static void release(Source *source)
{
    File *file = (File *)source;
    if (!file->borrowed && file->descriptor >= 0) {
        close(file->descriptor);
    }
}

static fourfold_status open_file(fourfold_input *input, const char *path, fourfold_error *error)
{
    Source model = {.produce = produce, .release = release, .take_descriptor = take_descriptor};
    File *file = input->file = fa_source_new(sizeof *file, &model);
    if (!file) {
        return ft_fail_memory(error);
    }
    input->top = &file->source;
    file->borrowed = strcmp(path, "-") == 0;
    file->descriptor = file->borrowed ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file->descriptor < 0) {
        return fa_fail_system(error);
    }
    input->path = strdup(path);
    return input->path ? FOURFOLD_OK : ft_fail_memory(error);
}

fourfold_status fourfold_input_open(const char *path, const fourfold_input_options *options,
                                    fourfold_input **input, fourfold_error *error)
{
    fourfold_input *made = calloc(1, sizeof *made);
    if (made) {
        made->options = options ? *options : made->options;
        fa_input_plan(made, 1, (Bounds){0, UINT64_MAX});
    }
    fourfold_status status = made ? open_file(made, path, error) : ft_fail_memory(error);
    if (status == FOURFOLD_OK) {
        *input = made;
    } else {
        fourfold_input_free(made);
    }
    return status;
}

fourfold_status fa_input_open_stream(const fourfold_stream *stream,
                                     const fourfold_input_options *options, fourfold_input **input,
                                     fourfold_error *error)
{
    char *name = strdup(stream->name);
    fourfold_status status =
        name ? fourfold_input_open("-", options, input, error) : ft_fail_memory(error);
    if (status != FOURFOLD_OK) {
        free(name);
        return status;
    }
    free((*input)->path);
    (*input)->path = name;
    (*input)->file->descriptor = -1;
    (*input)->file->stream = stream;
    return FOURFOLD_OK;
}

/* Decodes the text on top, and makes it fail at once if it is of the wrong format. */
static bool begin_text(fourfold_input *input)
{
    const fourfold_input_options *options = &input->options;
    const Source *bytes = input->top;
    /* The bytes of a picture may be no characters of the encoding, or pass for wide ones. */
    const char *kind = options->encoding ? fa_known_binary(input->top) : NULL;
    if (!kind && !fa_add_decoding(&input->top, options->encoding)) {
        return false;
    }
    Source *top = input->top;
    kind = kind ? kind : fa_describe_other_content(top, options);
    bool found = options->in_folder || input->container;
    if (!kind && found && !options->takes_positions && fa_is_prose(top)) {
        kind = "is text with no tag and no move";
    }
    /* What damage has garbled is reported as damage. */
    if (kind && bytes->failure.code == FOURFOLD_OK) {
        input->left_out = found;
        fa_source_drop(top);
        ft_fail(&top->failure, FOURFOLD_WRONG_FORMAT, "%s: it %s",
                input->left_out ? "left out" : "cannot be used", kind);
    }
    return true;
}

static fourfold_status next_member(fourfold_input *input, const char **name, fourfold_error *error)
{
    fa_source_free(input->top, input->container);
    input->top = input->container;
    const char *member = NULL;
    fourfold_status status = fa_container_next(input->container, &member, error);
    if (status != FOURFOLD_OK || !member) {
        return status;
    }
    free(input->member_path);
    if (asprintf(&input->member_path, "%s/%s", input->path, member) < 0) {
        input->member_path = NULL;
        return ft_fail_memory(error);
    }
    if (!fa_add_decompression(&input->top)) {
        return ft_fail_memory(error);
    }
    if (fa_is_container(input->top)) {
        fa_source_drop(input->top);
        ft_fail(&input->top->failure, FOURFOLD_READ_FAILED,
                "cannot be read: it is an archive inside another; unpack the outer one first");
    } else if (!begin_text(input)) {
        return ft_fail_memory(error);
    }
    *name = input->member_path;
    return FOURFOLD_OK;
}

static bool add_frames(fourfold_input *input)
{
    bool added = fa_add_framed_decompression(&input->top, &input->framing);
    input->frames = input->top;
    return added;
}

fourfold_status fourfold_input_next(fourfold_input *input, const char **name, fourfold_error *error)
{
    *name = NULL;
    input->left_out = false;
    if (input->begun) {
        return input->container ? next_member(input, name, error) : FOURFOLD_OK;
    }
    input->begun = true;
    if ((fa_is_at_frame(input->top) && !add_frames(input)) || !fa_add_decompression(&input->top)) {
        return ft_fail_memory(error);
    }
    if (fa_is_container(input->top)) {
        fourfold_status status = fa_container_open(&input->top, error);
        if (status != FOURFOLD_OK) {
            return status;
        }
        input->container = input->top;
        return next_member(input, name, error);
    }
    if (!begin_text(input)) {
        return ft_fail_memory(error);
    }
    *name = input->path;
    return FOURFOLD_OK;
}

const fourfold_error *fourfold_input_left_out(const fourfold_input *input)
{
    return input->left_out ? &input->top->failure : NULL;
}

ptrdiff_t fourfold_input_read(fourfold_input *input, char *into, size_t capacity,
                              fourfold_error *error)
{
    size_t count = fa_source_read(input->top, into, capacity);
    if (count == 0 && input->top->failure.code != FOURFOLD_OK) {
        ft_fail_as(error, &input->top->failure);
        return -1;
    }
    return (ptrdiff_t)count;
}

const char *fourfold_input_peek(fourfold_input *input, size_t *length)
{
    *length = fa_source_peek(input->top, 256);
    return input->top->ahead;
}

uint64_t fourfold_input_consumed(const fourfold_input *input)
{
    const File *file = input->file;
    return file->lent ? (uint64_t)lseek(file->descriptor, 0, SEEK_CUR) : file->consumed;
}

void fa_input_watch(fourfold_input *input, bool (*keep_waiting)(void *context), void *context)
{
    if (keep_waiting && fa_input_size(input) == UINT64_MAX) {
        input->file->keep_waiting = keep_waiting;
        input->file->context = context;
    }
}

void fa_input_plan(fourfold_input *input, uint32_t threads, Bounds range)
{
    input->framing = (Framing){threads, range, {UINT64_MAX, UINT64_MAX}};
}

const Bounds *fa_input_bounds(const fourfold_input *input)
{
    return fa_input_is_framed(input) ? &input->framing.text : &input->framing.range;
}

bool fa_input_is_framed(const fourfold_input *input)
{
    return input->top == input->frames;
}

const fourfold_error *fa_input_failure(const fourfold_input *input)
{
    return input->top->failure.code != FOURFOLD_OK ? &input->top->failure : NULL;
}

bool fa_input_is_plain(const fourfold_input *input)
{
    return input->top == &input->file->source;
}

uint64_t fa_input_size(const fourfold_input *input)
{
    const fourfold_stream *stream = input->file->stream;
    if (stream) {
        return stream->seek ? stream->size : UINT64_MAX;
    }
    struct stat info;
    bool regular = fstat(input->file->descriptor, &info) == 0 && S_ISREG(info.st_mode);
    return regular ? (uint64_t)info.st_size : UINT64_MAX;
}

bool fa_input_can_seek(const fourfold_input *input)
{
    return (input->file->stream || !input->file->borrowed) && fa_input_size(input) != UINT64_MAX;
}

/* A failure shows when the file is next read. */
static void seek_file(File *file, uint64_t offset)
{
    Source *source = &file->source;
    const fourfold_stream *stream = file->stream;
    if (offset == source->taken) {
        return;
    }
    errno = EIO;
    if (stream ? !stream->seek(stream->context, stream->handle, offset)
               : lseek(file->descriptor, (off_t)offset, SEEK_SET) < 0) {
        fa_fail_system(&source->failure);
    }
    fa_source_skip(source, source->ahead_length);
    source->ended = source->failure.code != FOURFOLD_OK;
    source->taken = file->consumed = offset;
}

static void restart_frames(fourfold_input *input)
{
    fa_source_free(input->top, &input->file->source);
    input->top = &input->file->source;
    seek_file(input->file, input->first_frame);
    if (!add_frames(input)) {
        fa_source_drop(input->top);
        ft_fail_memory(&input->top->failure);
    }
}

bool fa_input_seek(fourfold_input *input, uint64_t offset)
{
    if (!fa_input_is_framed(input)) {
        seek_file(input->file, offset);
        return true;
    }
    if (offset < input->top->taken) {
        restart_frames(input);
    }
    Source *top = input->top;
    while (top->taken < offset && fa_source_peek(top, 1) > 0) {
        fa_source_skip(top, ft_min(top->ahead_length, offset - top->taken));
    }
    return top->taken == offset;
}

/* Searches backwards, a long stretch at a time, as a seek may be a request to a server. */
static uint64_t find_frame(File *file, uint64_t before)
{
    enum { STRETCH_BYTES = 4 << 20 };
    Source *source = &file->source;
    uint64_t found = 0;
    while (before > 0 && found == 0) {
        uint64_t from = before - ft_min(before, STRETCH_BYTES);
        seek_file(file, from);
        while (source->taken < before && fa_source_peek(source, 1) > 0) {
            found = fa_is_at_frame(source) ? source->taken : found;
            const char *next =
                memchr(source->ahead + 1, FRAME_FIRST_BYTE, source->ahead_length - 1);
            fa_source_skip(source, next ? (size_t)(next - source->ahead) : source->ahead_length);
        }
        before = from;
    }
    return found;
}

uint64_t fa_input_begin_at_frame(fourfold_input *input, uint64_t before)
{
    input->first_frame = find_frame(input->file, before);
    fa_input_plan(input, input->framing.threads, input->framing.range);
    restart_frames(input);
    return input->first_frame;
}

void fourfold_input_free(fourfold_input *input)
{
    if (input) {
        fa_source_free(input->top, NULL);
        free(input->path);
        free(input->member_path);
        free(input);
    }
}
