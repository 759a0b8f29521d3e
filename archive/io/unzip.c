/* The members of a zip file, read front to back, so that pipes and cut-off files work too. */
#include "io/libarchive.h"
#include "io/source.h"

#include <string.h>

/* libarchive drops what it decoded from a piece that turns out damaged, so pieces are small. */
enum { PIECE_BYTES = 1024 };

typedef struct Zip {
    Source source;
    Libarchive library;
    struct archive *archive;
    bool broken;  /* and that is reported */
    bool starved; /* libarchive asked for more than the file holds */
    const char *block;
    size_t block_length;
    size_t piece_length;
    char piece[PIECE_BYTES];
} Zip;

bool fa_is_zip(Source *source)
{
    return fa_source_begins_with(source, "PK\3\4", 4) || fa_source_begins_with(source, "PK\5\6", 4);
}

static la_ssize_t feed(struct archive *archive, void *context, const void **piece)
{
    (void)archive;
    Zip *zip = context;
    Source *below = zip->source.below;
    size_t length = fa_min(fa_source_peek(below, PIECE_BYTES), PIECE_BYTES);
    if (length > 0) {
        memcpy(zip->piece, below->ahead, length);
        fa_source_skip(below, length);
        zip->piece_length = length;
    }
    zip->starved = length == 0;
    *piece = zip->piece;
    return (la_ssize_t)length;
}

static void fail(Zip *zip, int result)
{
    const char *reason = zip->library.error_string(zip->archive);
    zip->broken = result == ARCHIVE_FATAL || zip->starved;
    if (zip->starved) {
        fa_source_fail_short(&zip->source, "zip");
    } else if (result == ARCHIVE_FAILED && reason) {
        fa_fail(&zip->source.failure, FOURFOLD_READ_FAILED, "cannot be read: %s", reason);
    } else {
        fa_source_fail_damaged(&zip->source, "zip", reason ? reason : "it does not decode");
    }
}

static size_t produce(Source *source, char *into, size_t capacity)
{
    Zip *zip = (Zip *)source;
    while (zip->block_length == 0) {
        const void *block = NULL;
        size_t length = 0;
        la_int64_t offset = 0;
        int result = zip->library.read_data_block(zip->archive, &block, &length, &offset);
        if (result != ARCHIVE_OK) {
            if (result != ARCHIVE_EOF) {
                fail(zip, result);
            }
            return 0;
        }
        zip->block = block;
        zip->block_length = length;
    }
    size_t count = fa_min(zip->block_length, capacity);
    memcpy(into, zip->block, count);
    zip->block += count;
    zip->block_length -= count;
    return count;
}

static void release(Source *source)
{
    Zip *zip = (Zip *)source;
    if (zip->archive) {
        zip->library.read_free(zip->archive);
    }
}

fourfold_status fa_zip_open(Source **top, fourfold_error *error)
{
    Source model = {.produce = produce, .release = release, .below = *top};
    Zip *zip = fa_source_new(sizeof *zip, &model);
    if (!zip) {
        return fa_fail_memory(error);
    }
    *top = &zip->source;
    fourfold_status status = fa_libarchive_load(&zip->library, error);
    if (status != FOURFOLD_OK) {
        return status;
    }
    zip->archive = zip->library.read_new();
    if (!zip->archive) {
        return fa_fail_memory(error);
    }
    zip->library.read_support_format_zip_streamable(zip->archive);
    int result = zip->library.read_open(zip->archive, zip, NULL, feed, NULL);
    if (result != ARCHIVE_OK) {
        fail(zip, result);
        return fa_fail_as(error, &zip->source.failure);
    }
    return FOURFOLD_OK;
}

/* libarchive stops where the list of members begins. A whole file has a closing record after it. */
static bool has_closing_record(Zip *zip)
{
    enum { SIGNATURE = 0x504B0506, BYTES_AFTER_SIGNATURE = 18 };
    uint32_t window = 0;
    int64_t after = -1;
    const void *piece = NULL;
    do {
        for (size_t i = 0; i < zip->piece_length; i++) {
            window = window << 8 | (unsigned char)zip->piece[i];
            after += after >= 0 || window == SIGNATURE;
        }
    } while (feed(zip->archive, zip, &piece) > 0);
    return after >= BYTES_AFTER_SIGNATURE && zip->source.below->failure.code == FOURFOLD_OK;
}

static bool is_hidden(const char *name)
{
    const char *slash = strrchr(name, '/');
    return *(slash ? slash + 1 : name) == '.';
}

fourfold_status fa_zip_next(Source *source, const char **name, fourfold_error *error)
{
    Zip *zip = (Zip *)source;
    fa_source_skip(source, source->ahead_length);
    source->taken = 0;
    source->ended = false;
    source->failure.code = FOURFOLD_OK;
    zip->block_length = 0;
    *name = NULL;
    while (!zip->broken && !*name) {
        struct archive_entry *entry = NULL;
        locale_t before = fa_enter_utf8();
        int result = zip->library.read_next_header(zip->archive, &entry);
        bool found = result == ARCHIVE_OK || result == ARCHIVE_WARN;
        const char *path = found ? zip->library.entry_pathname(entry) : NULL;
        fa_leave_utf8(before);
        if (result == ARCHIVE_EOF && has_closing_record(zip)) {
            break;
        }
        if (!found) {
            fail(zip, ARCHIVE_FATAL);
            return fa_fail_as(error, &source->failure);
        }
        if (zip->library.entry_filetype(entry) == AE_IFREG && !(path && is_hidden(path))) {
            *name = path ? path : "?";
        }
    }
    return FOURFOLD_OK;
}
