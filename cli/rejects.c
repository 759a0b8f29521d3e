#include "rejects.h"

#include "diagnostics.h"

#include <string.h>

static bool send(Rejects *rejects, fourfold_buffer *bytes)
{
    if (bytes->failed) {
        report_trouble("out of memory");
        return false;
    }
    size_t length = bytes->length;
    bytes->length = 0;
    return length == 0 || output_write(rejects->output, bytes->data, length);
}

bool rejects_end_game(Rejects *rejects)
{
    return send(rejects, &rejects->gap);
}

/* A run of games in one encoding begins with the byte-order mark of its first file. */
static void enter_encoding(Rejects *rejects, const fourfold_scan *scan)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    fourfold_encoding encoding = fourfold_scan_encoding(scan);
    const char *name = encoding.name ? encoding.name : "UTF-8";
    if (rejects->encoding && strcmp(rejects->encoding, name) == 0) {
        return;
    }
    if (rejects->encoding && !rejects->mixed) {
        report_warning("the rejects are kept byte for byte, so their file mixes %s and %s",
                       rejects->encoding, name);
        rejects->mixed = true;
    }
    rejects->encoding = name;
    if (encoding.marked) {
        fourfold_scan_restore(scan, MARK, strlen(MARK), &rejects->bytes);
    }
}

bool rejects_add_game(Rejects *rejects, const fourfold_scan *scan, const Parcel *parcel)
{
    if (!rejects_end_game(rejects)) {
        return false;
    }
    if (!parcel->gap) {
        return true;
    }
    enter_encoding(rejects, scan);
    fourfold_scan_restore(scan, parcel->gap, strlen(parcel->gap), &rejects->gap);
    fourfold_scan_restore(scan, parcel->reject.data, parcel->reject.length, &rejects->bytes);
    return send(rejects, &rejects->bytes);
}

bool rejects_add_rest(Rejects *rejects, const fourfold_scan *scan, Piece rest)
{
    if (rejects->gap.length > 0) {
        fourfold_scan_restore(scan, rest.data, rest.length, &rejects->bytes);
    }
    return send(rejects, &rejects->bytes);
}

void rejects_free(Rejects *rejects)
{
    output_discard(rejects->output);
    fourfold_buffer_free(&rejects->bytes);
    fourfold_buffer_free(&rejects->gap);
}
