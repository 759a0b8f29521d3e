/* The members of a zip or tar file, read front to back, so that pipes and cut-off files work too.
 */
#include "io/libarchive.h"
#include "io/source.h"

#include <string.h>

/* libarchive drops what it decoded from a piece that turns out damaged, so pieces are small. */
enum { PIECE_BYTES = 1024 };

typedef struct Bundle {
    Source source;
    Libarchive library;
    struct archive *archive;
    const char *format;
    bool broken;  /* and that is reported */
    bool starved; /* libarchive asked for more than the file holds */
    const char *block;
    size_t block_length;
    size_t piece_length;
    char piece[PIECE_BYTES];
} Bundle;

static bool is_zip(Source *source)
{
    return fa_source_begins_with(source, "PK\3\4", 4) || fa_source_begins_with(source, "PK\5\6", 4);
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

bool fa_is_bundle(Source *source)
{
    return is_zip(source) || is_tar(source);
}

static la_ssize_t feed(struct archive *archive, void *context, const void **piece)
{
    (void)archive;
    Bundle *bundle = context;
    Source *below = bundle->source.below;
    size_t length = fa_min(fa_source_peek(below, PIECE_BYTES), PIECE_BYTES);
    if (length > 0) {
        memcpy(bundle->piece, below->ahead, length);
        fa_source_skip(below, length);
        bundle->piece_length = length;
    }
    bundle->starved = length == 0;
    *piece = bundle->piece;
    return (la_ssize_t)length;
}

static void fail(Bundle *bundle, int result)
{
    const char *reason = bundle->library.error_string(bundle->archive);
    bundle->broken = result == ARCHIVE_FATAL || bundle->starved;
    if (bundle->starved) {
        fa_source_fail_short(&bundle->source, bundle->format);
    } else if (result == ARCHIVE_FAILED && reason) {
        fa_fail(&bundle->source.failure, FOURFOLD_READ_FAILED, "cannot be read: %s", reason);
    } else {
        fa_source_fail_damaged(&bundle->source, bundle->format,
                               reason ? reason : "it does not decode");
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
            }
            return 0;
        }
        bundle->block = block;
        bundle->block_length = length;
    }
    size_t count = fa_min(bundle->block_length, capacity);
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
}

fourfold_status fa_bundle_open(Source **top, fourfold_error *error)
{
    Source model = {.produce = produce, .release = release, .below = *top};
    Bundle *bundle = fa_source_new(sizeof *bundle, &model);
    if (!bundle) {
        return fa_fail_memory(error);
    }
    *top = &bundle->source;
    fourfold_status status = fa_libarchive_load(&bundle->library, error);
    if (status != FOURFOLD_OK) {
        return status;
    }
    bundle->archive = bundle->library.read_new();
    if (!bundle->archive) {
        return fa_fail_memory(error);
    }
    if (is_zip(bundle->source.below)) {
        bundle->format = "zip";
        bundle->library.read_support_format_zip_streamable(bundle->archive);
    } else {
        bundle->format = "tar";
        bundle->library.read_support_format_tar(bundle->archive);
    }
    int result = bundle->library.read_open(bundle->archive, bundle, NULL, feed, NULL);
    if (result != ARCHIVE_OK) {
        fail(bundle, result);
        return fa_fail_as(error, &bundle->source.failure);
    }
    return FOURFOLD_OK;
}

/* libarchive stops after the last member. A whole zip file has a closing record further on, and
 * the checksum of a compressed tar file comes at its very end. */
static bool ends_whole(Bundle *bundle)
{
    enum { SIGNATURE = 0x504B0506, BYTES_AFTER_SIGNATURE = 18 };
    uint32_t window = 0;
    int64_t after = -1;
    bool cut = bundle->starved;
    const void *piece = NULL;
    do {
        for (size_t i = 0; i < bundle->piece_length; i++) {
            window = window << 8 | (unsigned char)bundle->piece[i];
            after += after >= 0 || window == SIGNATURE;
        }
    } while (feed(bundle->archive, bundle, &piece) > 0);
    bool closed = after >= BYTES_AFTER_SIGNATURE || (strcmp(bundle->format, "tar") == 0 && !cut);
    return closed && bundle->source.below->failure.code == FOURFOLD_OK;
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
    while (!bundle->broken && !*name) {
        struct archive_entry *entry = NULL;
        locale_t before = fa_enter_utf8();
        int result = bundle->library.read_next_header(bundle->archive, &entry);
        bool found = result == ARCHIVE_OK || result == ARCHIVE_WARN;
        const char *path = found ? bundle->library.entry_pathname(entry) : NULL;
        fa_leave_utf8(before);
        if (result == ARCHIVE_EOF && ends_whole(bundle)) {
            break;
        }
        if (!found) {
            fail(bundle, ARCHIVE_FATAL);
            return fa_fail_as(error, &source->failure);
        }
        if (bundle->library.entry_filetype(entry) == AE_IFREG && !(path && is_hidden(path))) {
            *name = path ? path : "?";
        }
    }
    return FOURFOLD_OK;
}
