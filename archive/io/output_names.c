/* What the name of an output file promises. */
#include "common.h"

#include <strings.h>

static const char COMPRESSIONS[] = ".zst .gz .bz2 .xz .zip";
static const char FORMATS[] =
    ".pgn .pgn4 .fen .fen4 .epd .cbh .cbv .si4 .si5 "
    ".json .jsonl .ndjson .csv .tsv .xml .yaml .yml .parquet .pq .arrow .feather .orc .avro "
    ".xls .xlsx .ods .db .sqlite .sqlite3 .duckdb .pkl .pickle .npy .npz .h5 "
    ".htm .html .svg .png .jpg .jpeg .gif .webp .pdf .doc .docx .rtf "
    ".7z .rar .tar .tgz .lz4 .lz .lzma .br .zstd";

/* The length of the one of `suffixes` that the first `length` bytes of the path end in, or 0. */
static size_t find_suffix(const char *path, size_t length, const char *suffixes)
{
    while (suffixes && *suffixes) {
        size_t size = strcspn(suffixes, " ");
        if (size <= length && strncasecmp(path + length - size, suffixes, size) == 0) {
            return size;
        }
        suffixes += size + (suffixes[size] == ' ');
    }
    return 0;
}

static size_t length_unpacked(const char *path)
{
    return strlen(path) - find_suffix(path, strlen(path), COMPRESSIONS);
}

bool fourfold_name_ends_in(const char *path, const char *suffixes)
{
    return path && find_suffix(path, length_unpacked(path), suffixes) > 0;
}

fourfold_status fourfold_check_output_name(const char *path, const char *written,
                                           fourfold_error *error)
{
    if (!fourfold_name_ends_in(path, FORMATS) || fourfold_name_ends_in(path, written)) {
        return FOURFOLD_OK;
    }
    size_t end = length_unpacked(path);
    size_t size = find_suffix(path, end, FORMATS);
    return ft_fail(error, FOURFOLD_BAD_ARGUMENT, "this writes %s, and no %.*s file",
                   written ? written : "plain text", (int)size, path + end - size);
}
