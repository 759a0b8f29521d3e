/* Compression of output, chosen by the file's name. */
#include "io/codec.h"
#include "io/libarchive.h"

#include <stdlib.h>
#include <string.h>

struct fourfold_compressor {
    Coder *coder; /* NULL for zip */
    Libarchive library;
    struct archive *archive;
    fourfold_buffer zipped;
};

static la_ssize_t collect(struct archive *archive, void *context, const void *bytes, size_t length)
{
    (void)archive;
    fourfold_buffer *zipped = context;
    fourfold_buffer_append(zipped, bytes, length);
    return zipped->failed ? -1 : (la_ssize_t)length;
}

/* The one member of "games.pgn.zip" is "games.pgn". */
static bool begin_member(fourfold_compressor *compressor, const char *path)
{
    const Libarchive *library = &compressor->library;
    const char *slash = strrchr(path, '/');
    const char *base = slash ? slash + 1 : path;
    char *name = strndup(base, strlen(base) - strlen(".zip"));
    struct archive_entry *entry = library->entry_new();
    bool begun = name && entry;
    if (begun) {
        locale_t before = fa_enter_utf8();
        library->entry_set_pathname(entry, *name && *name != '.' ? name : "games");
        library->entry_set_mode(entry, AE_IFREG | 0644);
        begun = library->write_header(compressor->archive, entry) >= ARCHIVE_WARN;
        fa_leave_utf8(before);
    }
    library->entry_free(entry);
    free(name);
    return begun;
}

static fourfold_status start_zip(fourfold_compressor *compressor, const char *path,
                                 fourfold_error *error)
{
    const Libarchive *library = &compressor->library;
    fourfold_status status = fa_libarchive_load(&compressor->library, error);
    if (status != FOURFOLD_OK) {
        return status;
    }
    struct archive *archive = compressor->archive = library->write_new();
    bool started =
        archive && library->write_set_format_zip(archive) == ARCHIVE_OK &&
        library->write_set_bytes_per_block(archive, 0) == ARCHIVE_OK &&
        library->write_open(archive, &compressor->zipped, NULL, collect, NULL) == ARCHIVE_OK &&
        begin_member(compressor, path);
    return started ? FOURFOLD_OK : ft_fail_memory(error);
}

fourfold_status fourfold_compressor_new(const char *path, fourfold_compressor **compressor,
                                        fourfold_error *error)
{
    *compressor = NULL;
    const Codec *codec = fa_codec_of_path(path);
    if (!codec && !fa_has_extension(path, ".zip")) {
        return FOURFOLD_OK;
    }
    fourfold_compressor *made = calloc(1, sizeof *made);
    if (!made) {
        return ft_fail_memory(error);
    }
    fourfold_status status = FOURFOLD_OK;
    if (codec) {
        made->coder = fa_coder_new(codec, true);
        status = made->coder ? FOURFOLD_OK : ft_fail_memory(error);
    } else {
        status = start_zip(made, path, error);
    }
    if (status == FOURFOLD_OK) {
        *compressor = made;
    } else {
        fourfold_compressor_free(made);
    }
    return status;
}

static bool add_to_zip(fourfold_compressor *compressor, const char *bytes, size_t length, bool last,
                       fourfold_buffer *out)
{
    const Libarchive *library = &compressor->library;
    bool added = (length == 0 || library->write_data(compressor->archive, bytes, length) > 0) &&
                 (!last || library->write_close(compressor->archive) == ARCHIVE_OK);
    fourfold_buffer_append(out, compressor->zipped.data, compressor->zipped.length);
    compressor->zipped.length = 0;
    return added && !out->failed;
}

bool fourfold_compressor_add(fourfold_compressor *compressor, const char *bytes, size_t length,
                             bool last, fourfold_buffer *out)
{
    enum { ROOM = 64 << 10 };
    if (!compressor->coder) {
        return add_to_zip(compressor, bytes, length, last, out);
    }
    Flow flow = {.in = bytes ? bytes : ""};
    Step step = STEP_MORE;
    while (step == STEP_MORE && (length > 0 || last)) {
        size_t offered = flow.in_left = ft_min(length, CODEC_MAX_STEP_BYTES);
        flow.last = last && length == 0;
        flow.out = fourfold_buffer_reserve(out, ROOM);
        flow.out_left = ROOM;
        step = flow.out ? fa_coder_step(compressor->coder, &flow) : STEP_FAILED;
        length -= offered - flow.in_left;
        out->length += ROOM - flow.out_left;
    }
    return step != STEP_FAILED;
}

void fourfold_compressor_free(fourfold_compressor *compressor)
{
    if (!compressor) {
        return;
    }
    if (compressor->archive) {
        compressor->library.write_free(compressor->archive);
    }
    fa_coder_free(compressor->coder);
    fourfold_buffer_free(&compressor->zipped);
    free(compressor);
}
