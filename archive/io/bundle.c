/* What libarchive reads: the members of an archive, and the rarer compressed streams. Zip and tar
 * are read front to back, so that pipes and cut-off files work too. */
#include "io/libarchive.h"
#include "io/source.h"

#include <stdio.h>
#include <string.h>

/* libarchive drops what it decoded from a piece that turns out damaged, so pieces are small. */
enum { PIECE_BYTES = 1024 };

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

typedef struct Bundle {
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
    size_t piece_length; /* it is taken from there only when the next is asked for */
    char piece[PIECE_BYTES];
} Bundle;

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

bool fa_is_bundle(Source *source)
{
    return has_layout(source, LAYOUT_SERIAL) || has_layout(source, LAYOUT_INDEXED);
}

bool fa_is_rare_stream(Source *source)
{
    return has_layout(source, LAYOUT_STREAM);
}

static void take_piece(Bundle *bundle, uint64_t most)
{
    fa_source_skip(bundle->source.below, ft_min(most, bundle->piece_length));
    bundle->piece_length = 0;
}

static la_ssize_t feed(struct archive *archive, void *context, const void **piece)
{
    (void)archive;
    Bundle *bundle = context;
    Source *below = bundle->source.below;
    take_piece(bundle, PIECE_BYTES);
    bundle->piece_length = ft_min(fa_source_peek(below, PIECE_BYTES), PIECE_BYTES);
    memcpy(bundle->piece, below->ahead, bundle->piece_length);
    bundle->starved = bundle->piece_length == 0;
    *piece = bundle->piece;
    return (la_ssize_t)bundle->piece_length;
}

static void fail(Bundle *bundle, int result)
{
    const char *reason = bundle->library.error_string(bundle->archive);
    bundle->is_over = result == ARCHIVE_FATAL || bundle->starved;
    if (bundle->is_over) {
        take_piece(bundle, PIECE_BYTES);
    }
    if (bundle->starved) {
        fa_source_fail_short(&bundle->source, bundle->format->name);
    } else if (result == ARCHIVE_FAILED && reason) {
        ft_fail(&bundle->source.failure, FOURFOLD_READ_FAILED, "cannot be read: %s", reason);
    } else if (bundle->format->layout == LAYOUT_INDEXED) {
        ft_fail(&bundle->source.failure, FOURFOLD_TRUNCATED, "the %s data cannot be unpacked: %s",
                bundle->format->name, reason ? reason : "it is cut off or damaged");
    } else {
        fa_source_fail_damaged(&bundle->source, bundle->format->name,
                               reason ? reason : "it does not decode");
    }
}

/* Moves the source below to where libarchive has stopped. False if that has been passed. */
static bool catch_up(Bundle *bundle)
{
    uint64_t taken = bundle->source.below->taken;
    uint64_t stop = bundle->start + (uint64_t)bundle->library.filter_bytes(bundle->archive, -1);
    take_piece(bundle, stop > taken ? stop - taken : 0);
    return stop >= taken;
}

/* libarchive passes over whatever follows a compressed stream. */
static void end_stream(Bundle *bundle)
{
    Source *below = bundle->source.below;
    if (!catch_up(bundle) || fa_source_peek(below, 1) > 0) {
        fa_source_fail_damaged(&bundle->source, bundle->format->name,
                               "what follows is not compressed");
    } else {
        bundle->source.failure = below->failure;
    }
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    Bundle *bundle = (Bundle *)source;
    while (bundle->block_length == 0) {
        const void *block = NULL;
        size_t length = 0;
        la_int64_t offset = 0;
        int result = bundle->library.read_data_block(bundle->archive, &block, &length, &offset);
        if (result != ARCHIVE_OK) {
            if (result != ARCHIVE_EOF) {
                fail(bundle, result);
            } else if (bundle->format->layout == LAYOUT_STREAM) {
                end_stream(bundle);
            }
            return 0;
        }
        bundle->block = block;
        bundle->block_length = length;
    }
    size_t count = ft_min(bundle->block_length, capacity);
    memcpy(into, bundle->block, count);
    bundle->block += count;
    bundle->block_length -= count;
    return count;
}

static void release(Source *source)
{
    Bundle *bundle = (Bundle *)source;
    if (bundle->archive) {
        bundle->library.read_free(bundle->archive);
    }
    if (bundle->copy) {
        fclose(bundle->copy);
    }
}

/* The file's own descriptor if that can seek, or else that of a copy; -1 on failure. */
static int seekable_descriptor(Bundle *bundle)
{
    Source *below = bundle->source.below;
    int descriptor = below->lend ? below->lend(below) : -1;
    if (descriptor >= 0) {
        return descriptor;
    }
    bundle->copy = tmpfile();
    bool copied = bundle->copy != NULL;
    for (size_t length = 0; copied && (length = fa_source_peek(below, 1)) > 0;) {
        copied = fwrite(below->ahead, 1, length, bundle->copy) == length;
        fa_source_skip(below, length);
    }
    if (!copied || fflush(bundle->copy) != 0 || fseek(bundle->copy, 0, SEEK_SET) != 0) {
        fa_fail_system(&bundle->source.failure);
        return -1;
    }
    bundle->source.failure = below->failure;
    return below->failure.code == FOURFOLD_OK ? fileno(bundle->copy) : -1;
}

/* A libarchive that was built without a compression would run another program for it. */
static bool support_format(Bundle *bundle)
{
    const Libarchive *library = &bundle->library;
    int (*support)(struct archive *) = NULL;
    memcpy((void *)&support, (const char *)library + bundle->format->support, sizeof support);
    int result = bundle->archive ? support(bundle->archive) : ARCHIVE_FATAL;
    if (result == ARCHIVE_OK && bundle->format->layout == LAYOUT_STREAM) {
        result = library->read_support_format_raw(bundle->archive) |
                 library->read_support_format_empty(bundle->archive);
    }
    if (result == ARCHIVE_WARN) {
        ft_fail(&bundle->source.failure, FOURFOLD_READ_FAILED,
                "cannot be read: this system's libarchive does not know %s", bundle->format->name);
    } else if (result != ARCHIVE_OK) {
        ft_fail_memory(&bundle->source.failure);
    }
    return result == ARCHIVE_OK;
}

/* Begins the archive that the source below has come to. If not, the source's failure says why. */
static bool open_archive(Bundle *bundle)
{
    const Libarchive *library = &bundle->library;
    release(&bundle->source);
    bundle->archive = library->read_new();
    bundle->start = bundle->source.below->taken;
    bundle->format = format_of(bundle->source.below);
    bool indexed = bundle->format->layout == LAYOUT_INDEXED;
    int descriptor = indexed ? seekable_descriptor(bundle) : -1;
    if ((indexed && descriptor < 0) || !support_format(bundle)) {
        return false;
    }
    int result = indexed ? library->read_open_fd(bundle->archive, descriptor, SOURCE_AHEAD_BYTES)
                         : library->read_open(bundle->archive, bundle, NULL, feed, NULL);
    if (result != ARCHIVE_OK) {
        fail(bundle, result);
    }
    return result == ARCHIVE_OK;
}

/* NULL if memory ran out. Any other failure is the new source's. */
static Bundle *add_bundle(Source **top)
{
    Source model = {.produce = produce, .release = release, .below = *top};
    Bundle *bundle = fa_source_new(sizeof *bundle, &model);
    if (bundle) {
        *top = &bundle->source;
        bundle->source.ended =
            fa_libarchive_load(&bundle->library, &bundle->source.failure) != FOURFOLD_OK ||
            !open_archive(bundle);
    }
    return bundle;
}

fourfold_status fa_bundle_open(Source **top, fourfold_error *error)
{
    const Bundle *bundle = add_bundle(top);
    if (!bundle) {
        return ft_fail_memory(error);
    }
    return bundle->source.ended ? ft_fail_as(error, &bundle->source.failure) : FOURFOLD_OK;
}

bool fa_add_rare_stream(Source **top)
{
    Bundle *bundle = add_bundle(top);
    if (bundle && !bundle->source.ended) {
        struct archive_entry *entry = NULL;
        int result = bundle->library.read_next_header(bundle->archive, &entry);
        /* Bytes that libarchive does not know, it would hand on as they are. */
        bool known = bundle->library.filter_count(bundle->archive) > 1;
        bundle->source.ended = !known || result != ARCHIVE_OK;
        if (known && result == ARCHIVE_EOF) {
            end_stream(bundle);
        } else if (bundle->source.ended) {
            fail(bundle, result);
        }
    }
    return bundle != NULL;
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
static bool open_joined_archive(Bundle *bundle)
{
    Source *below = bundle->source.below;
    catch_up(bundle);
    bool zip = bundle->format != &tar;
    bool closed = false;
    /* A zip file's list of members may hold the closing record's signature by chance. */
    while (zip ? pass_closing_record(below) : !closed && !bundle->starved) {
        closed = true;
        skip_padding(below);
        if (has_layout(below, LAYOUT_SERIAL)) {
            return open_archive(bundle);
        }
        if (below->ahead_length == 0 && below->failure.code == FOURFOLD_OK) {
            return false;
        }
    }
    if ((closed || begins_zip_member(below)) && below->failure.code == FOURFOLD_OK) {
        fa_source_fail_damaged(&bundle->source, bundle->format->name,
                               closed ? "what follows is no archive" : "its end is missing");
    } else {
        fa_source_fail_short(&bundle->source, bundle->format->name);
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

fourfold_status fa_bundle_next(Source *source, const char **name, fourfold_error *error)
{
    Bundle *bundle = (Bundle *)source;
    fa_source_skip(source, source->ahead_length);
    source->taken = 0;
    source->ended = false;
    source->failure.code = FOURFOLD_OK;
    bundle->block_length = 0;
    *name = NULL;
    while (!bundle->is_over && !*name) {
        struct archive_entry *entry = NULL;
        locale_t before = fa_enter_utf8();
        int result = bundle->library.read_next_header(bundle->archive, &entry);
        bool found = result == ARCHIVE_OK || result == ARCHIVE_WARN;
        const char *path = found ? bundle->library.entry_pathname(entry) : NULL;
        fa_leave_utf8(before);
        if (result == ARCHIVE_EOF) {
            bundle->is_over =
                bundle->format->layout != LAYOUT_SERIAL || !open_joined_archive(bundle);
            if (source->failure.code != FOURFOLD_OK) {
                return ft_fail_as(error, &source->failure);
            }
            continue;
        }
        if (!found) {
            fail(bundle, ARCHIVE_FATAL);
            return ft_fail_as(error, &source->failure);
        }
        if (bundle->library.entry_filetype(entry) == AE_IFREG && !(path && is_hidden(path))) {
            *name = path ? path : "?";
        }
    }
    return FOURFOLD_OK;
}
