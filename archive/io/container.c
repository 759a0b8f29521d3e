/* What libarchive reads: the members of an archive, and the rarer compressed streams. Zip and tar
 * are read front to back, so that pipes and cut-off files work too. */
#include "io/libarchive.h"
#include "io/source.h"

#include <stdio.h>
#include <string.h>

/* libarchive drops what it decoded from a chunk that turns out damaged, so chunks are small. */
enum { CHUNK_BYTES = 1024 };

typedef enum Layout {
    LAYOUT_SERIAL,  /* members one after another */
    LAYOUT_INDEXED, /* members that are reached by seeking */
    LAYOUT_STREAM   /* one compressed text */
} Layout;

typedef struct Format {
    const char *name;
    const char *signature;
    size_t signature_length;
    Layout layout;
    size_t support; /* the offset in Libarchive of the function that turns it on */
} Format;

#define FORMAT(name, signature, layout, support)                                                   \
    {                                                                                              \
        name, signature, sizeof(signature) - 1, layout,                                            \
            offsetof(Libarchive, read_support_##support)                                           \
    }

static const Format tar = FORMAT("tar", "", LAYOUT_SERIAL, format_tar);
static const Format formats[] = {
    FORMAT("zip", "PK\3\4", LAYOUT_SERIAL, format_zip_streamable),
    FORMAT("zip", "PK\5\6", LAYOUT_SERIAL, format_zip_streamable),
    FORMAT("7z", "7z\xBC\xAF\x27\x1C", LAYOUT_INDEXED, format_7zip),
    FORMAT("RAR", "Rar!\x1A\7\0", LAYOUT_INDEXED, format_rar),
    FORMAT("RAR", "Rar!\x1A\7\1", LAYOUT_INDEXED, format_rar5),
    FORMAT("lz4", "\4\x22\x4D\x18", LAYOUT_STREAM, filter_lz4),
    FORMAT("lz4", "\2\x21\x4C\x18", LAYOUT_STREAM, filter_lz4),
    FORMAT("lzip", "LZIP\1", LAYOUT_STREAM, filter_lzip),
    FORMAT("lzma", "\x5D\0\0", LAYOUT_STREAM, filter_lzma),
    FORMAT("compress", "\x1F\x9D", LAYOUT_STREAM, filter_compress),
};

typedef struct Container {
    Source source;
    Libarchive library;
    struct archive *archive;
    const Format *format;
    FILE *copy;   /* of an indexed archive that came through a pipe; or NULL */
    bool is_over; /* at its end, or at damage that has been reported */
    bool starved; /* libarchive asked for more than the file holds */
    const char *block;
    size_t block_length;
    uint64_t start;      /* of this archive, in the source below */
    size_t chunk_length; /* it is taken from there only when the next is asked for */
    char chunk[CHUNK_BYTES];
} Container;

static bool begins_zip_member(Source *source)
{
    return fa_source_begins_with(source, "PK\3\4", 4);
}

/* A tar file begins with a name that is padded with zeros. Text has a line end first, and then
 * no more is waited for, since someone may be typing it. */
static bool is_tar(Source *source)
{
    enum { MAGIC_AT = 257, MAGIC_END = MAGIC_AT + 5 };
    size_t length = source->ahead_length;
    while (length < MAGIC_END && !source->ended && !memchr(source->ahead, '\n', length)) {
        length = fa_source_peek(source, length + 1);
    }
    return length >= MAGIC_END && memcmp(source->ahead + MAGIC_AT, "ustar", 5) == 0 &&
           !memchr(source->ahead, '\n', MAGIC_AT) && memchr(source->ahead, '\0', MAGIC_AT);
}

static const Format *format_of(Source *source)
{
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (fa_source_begins_with(source, format->signature, 1) &&
            fa_source_begins_with(source, format->signature, format->signature_length)) {
            return format;
        }
    }
    return is_tar(source) ? &tar : NULL;
}

static bool has_layout(Source *source, Layout layout)
{
    const Format *format = format_of(source);
    return format && format->layout == layout;
}

bool fa_is_container(Source *source)
{
    return has_layout(source, LAYOUT_SERIAL) || has_layout(source, LAYOUT_INDEXED);
}

bool fa_is_rare_stream(Source *source)
{
    return has_layout(source, LAYOUT_STREAM);
}

static void take_chunk(Container *container, uint64_t most)
{
    fa_source_skip(container->source.below, ft_min(most, container->chunk_length));
    container->chunk_length = 0;
}

static la_ssize_t feed(struct archive *archive, void *context, const void **chunk)
{
    (void)archive;
    Container *container = context;
    Source *below = container->source.below;
    take_chunk(container, CHUNK_BYTES);
    container->chunk_length = ft_min(fa_source_peek(below, CHUNK_BYTES), CHUNK_BYTES);
    memcpy(container->chunk, below->ahead, container->chunk_length);
    container->starved = container->chunk_length == 0;
    *chunk = container->chunk;
    return (la_ssize_t)container->chunk_length;
}

static void fail(Container *container, int result)
{
    const char *reason = container->library.error_string(container->archive);
    container->is_over = result == ARCHIVE_FATAL || container->starved;
    if (container->is_over) {
        take_chunk(container, CHUNK_BYTES);
    }
    if (container->starved) {
        fa_source_fail_short(&container->source, container->format->name);
    } else if (result == ARCHIVE_FAILED && reason) {
        ft_fail(&container->source.failure, FOURFOLD_READ_FAILED, "cannot be read: %s", reason);
    } else if (container->format->layout == LAYOUT_INDEXED) {
        ft_fail(&container->source.failure, FOURFOLD_TRUNCATED,
                "the %s data cannot be unpacked: %s", container->format->name,
                reason ? reason : "it is cut off or damaged");
    } else {
        fa_source_fail_damaged(&container->source, container->format->name,
                               reason ? reason : "it does not decode");
    }
}

/* Moves the source below to where libarchive has stopped. False if that has been passed. */
static bool catch_up(Container *container)
{
    uint64_t taken = container->source.below->taken;
    uint64_t stop =
        container->start + (uint64_t)container->library.filter_bytes(container->archive, -1);
    take_chunk(container, stop > taken ? stop - taken : 0);
    return stop >= taken;
}

/* libarchive passes over whatever follows a compressed stream. */
static void end_stream(Container *container)
{
    Source *below = container->source.below;
    if (!catch_up(container) || fa_source_peek(below, 1) > 0) {
        fa_source_fail_damaged(&container->source, container->format->name,
                               "what follows is not compressed");
    } else {
        container->source.failure = below->failure;
    }
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    Container *container = (Container *)source;
    while (container->block_length == 0) {
        const void *block = NULL;
        size_t length = 0;
        la_int64_t offset = 0;
        int result =
            container->library.read_data_block(container->archive, &block, &length, &offset);
        if (result != ARCHIVE_OK) {
            if (result != ARCHIVE_EOF) {
                fail(container, result);
            } else if (container->format->layout == LAYOUT_STREAM) {
                end_stream(container);
            }
            return 0;
        }
        container->block = block;
        container->block_length = length;
    }
    size_t count = ft_min(container->block_length, capacity);
    memcpy(into, container->block, count);
    container->block += count;
    container->block_length -= count;
    return count;
}

static void release(Source *source)
{
    Container *container = (Container *)source;
    if (container->archive) {
        container->library.read_free(container->archive);
    }
    if (container->copy) {
        fclose(container->copy);
    }
}

/* The file's own descriptor if that can seek, or else that of a copy; -1 on failure. */
static int seekable_descriptor(Container *container)
{
    Source *below = container->source.below;
    int descriptor = below->take_descriptor ? below->take_descriptor(below) : -1;
    if (descriptor >= 0) {
        return descriptor;
    }
    container->copy = tmpfile();
    bool copied = container->copy != NULL;
    for (size_t length = 0; copied && (length = fa_source_peek(below, 1)) > 0;) {
        copied = fwrite(below->ahead, 1, length, container->copy) == length;
        fa_source_skip(below, length);
    }
    if (!copied || fflush(container->copy) != 0 || fseek(container->copy, 0, SEEK_SET) != 0) {
        fa_fail_system(&container->source.failure);
        return -1;
    }
    container->source.failure = below->failure;
    return below->failure.code == FOURFOLD_OK ? fileno(container->copy) : -1;
}

/* A libarchive that was built without a compression would run another program for it. */
static bool support_format(Container *container)
{
    const Libarchive *library = &container->library;
    int (*support)(struct archive *) = NULL;
    memcpy((void *)&support, (const char *)library + container->format->support, sizeof support);
    int result = container->archive ? support(container->archive) : ARCHIVE_FATAL;
    if (result == ARCHIVE_OK && container->format->layout == LAYOUT_STREAM) {
        result = library->read_support_format_raw(container->archive) |
                 library->read_support_format_empty(container->archive);
    }
    if (result == ARCHIVE_WARN) {
        ft_fail(&container->source.failure, FOURFOLD_READ_FAILED,
                "cannot be read: this system's libarchive does not know %s",
                container->format->name);
    } else if (result != ARCHIVE_OK) {
        ft_fail_memory(&container->source.failure);
    }
    return result == ARCHIVE_OK;
}

/* Begins the archive that the source below has come to. If not, the source's failure says why. */
static bool open_archive(Container *container)
{
    const Libarchive *library = &container->library;
    release(&container->source);
    container->archive = library->read_new();
    container->start = container->source.below->taken;
    container->format = format_of(container->source.below);
    bool indexed = container->format->layout == LAYOUT_INDEXED;
    int descriptor = indexed ? seekable_descriptor(container) : -1;
    if ((indexed && descriptor < 0) || !support_format(container)) {
        return false;
    }
    int result = indexed ? library->read_open_fd(container->archive, descriptor, SOURCE_AHEAD_BYTES)
                         : library->read_open(container->archive, container, NULL, feed, NULL);
    if (result != ARCHIVE_OK) {
        fail(container, result);
    }
    return result == ARCHIVE_OK;
}

/* NULL if memory ran out. Any other failure is the new source's. */
static Container *add_container(Source **top)
{
    Source model = {.produce = produce, .release = release, .below = *top};
    Container *container = fa_source_new(sizeof *container, &model);
    if (container) {
        *top = &container->source;
        container->source.ended =
            fa_libarchive_load(&container->library, &container->source.failure) != FOURFOLD_OK ||
            !open_archive(container);
    }
    return container;
}

fourfold_status fa_container_open(Source **top, fourfold_error *error)
{
    const Container *container = add_container(top);
    if (!container) {
        return ft_fail_memory(error);
    }
    return container->source.ended ? ft_fail_as(error, &container->source.failure) : FOURFOLD_OK;
}

bool fa_add_rare_stream(Source **top)
{
    Container *container = add_container(top);
    if (container && !container->source.ended) {
        struct archive_entry *entry = NULL;
        int result = container->library.read_next_header(container->archive, &entry);
        /* Bytes that libarchive does not know, it would hand on as they are. */
        bool known = container->library.filter_count(container->archive) > 1;
        container->source.ended = !known || result != ARCHIVE_OK;
        if (known && result == ARCHIVE_EOF) {
            end_stream(container);
        } else if (container->source.ended) {
            fail(container, result);
        }
    }
    return container != NULL;
}

/* Passes the next record that closes a zip file, with its comment. False if there is none before
 * the end, or before another zip file. */
static bool pass_closing_record(Source *source)
{
    enum { RECORD_BYTES = 22 };
    while (!fa_source_begins_with(source, "PK\5\6", 4)) {
        if (source->ahead_length == 0 || begins_zip_member(source)) {
            return false;
        }
        fa_source_skip(source, 1);
    }
    if (fa_source_peek(source, RECORD_BYTES) < RECORD_BYTES) {
        return false;
    }
    const unsigned char *length = (const unsigned char *)source->ahead + RECORD_BYTES - 2;
    for (size_t left = RECORD_BYTES + length[0] + 256U * length[1]; left > 0; left--) {
        if (fa_source_peek(source, 1) == 0) {
            return false;
        }
        fa_source_skip(source, 1);
    }
    return true;
}

static void skip_padding(Source *source)
{
    while (fa_source_peek(source, 1) > 0 &&
           (*source->ahead == '\0' || *source->ahead == '\x1A' || ft_is_space(*source->ahead))) {
        fa_source_skip(source, 1);
    }
}

/* libarchive stops after the last member. A whole zip file has a closing record further on, the
 * checksum of a compressed tar file comes at its very end, and another archive may be joined on.
 * True if one is, and has been opened; otherwise the source's failure says if the end is whole. */
static bool open_joined_archive(Container *container)
{
    Source *below = container->source.below;
    catch_up(container);
    bool zip = container->format != &tar;
    bool closed = false;
    /* A zip file's list of members may hold the closing record's signature by chance. */
    while (zip ? pass_closing_record(below) : !closed && !container->starved) {
        closed = true;
        skip_padding(below);
        if (has_layout(below, LAYOUT_SERIAL)) {
            return open_archive(container);
        }
        if (below->ahead_length == 0 && below->failure.code == FOURFOLD_OK) {
            return false;
        }
    }
    if ((closed || begins_zip_member(below)) && below->failure.code == FOURFOLD_OK) {
        fa_source_fail_damaged(&container->source, container->format->name,
                               closed ? "what follows is no archive" : "its end is missing");
    } else {
        fa_source_fail_short(&container->source, container->format->name);
    }
    return false;
}

/* Whether any part of the path begins with a dot, other than "." and "..". */
static bool is_hidden(const char *path)
{
    for (; *path; path += strspn(path, "/")) {
        size_t length = strcspn(path, "/");
        if (*path == '.' && strspn(path, ".") < length) {
            return true;
        }
        path += length;
    }
    return false;
}

fourfold_status fa_container_next(Source *source, const char **name, fourfold_error *error)
{
    Container *container = (Container *)source;
    fa_source_skip(source, source->ahead_length);
    source->taken = 0;
    source->ended = false;
    source->failure.code = FOURFOLD_OK;
    container->block_length = 0;
    *name = NULL;
    while (!container->is_over && !*name) {
        struct archive_entry *entry = NULL;
        locale_t before = fa_enter_utf8();
        int result = container->library.read_next_header(container->archive, &entry);
        bool found = result == ARCHIVE_OK || result == ARCHIVE_WARN;
        const char *path = found ? container->library.entry_pathname(entry) : NULL;
        fa_leave_utf8(before);
        if (result == ARCHIVE_EOF) {
            container->is_over =
                container->format->layout != LAYOUT_SERIAL || !open_joined_archive(container);
            if (source->failure.code != FOURFOLD_OK) {
                return ft_fail_as(error, &source->failure);
            }
            continue;
        }
        if (!found) {
            fail(container, ARCHIVE_FATAL);
            return ft_fail_as(error, &source->failure);
        }
        if (container->library.entry_filetype(entry) == AE_IFREG && !(path && is_hidden(path))) {
            *name = path ? path : "?";
        }
    }
    return FOURFOLD_OK;
}
