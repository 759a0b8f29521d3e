#include "file_names.h"

#include "diagnostics.h"

#include <string.h>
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

bool name_ends_in(const char *path, const char *suffixes)
{
    return path && find_suffix(path, length_unpacked(path), suffixes) > 0;
}

bool check_output_name(const char *option, const char *path, const char *written)
{
    if (!name_ends_in(path, FORMATS) || name_ends_in(path, written)) {
        return true;
    }
    size_t end = length_unpacked(path);
    size_t size = find_suffix(path, end, FORMATS);
    usage_error("%s %s: this writes %s, and no %.*s file", option, path,
                written ? written : "plain text", (int)size, path + end - size);
    return false;
}
