#include "rewritten.h"

#include "diagnostics.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* What lay there already could be an input, a link to elsewhere, or be taken for a part. */
bool rewritten_use_folder(Rewritten *rewritten, const char *folder)
{
    rewritten->folder = folder;
    DIR *listing = mkdir(folder, 0777) == 0 || errno == EEXIST ? opendir(folder) : NULL;
    if (!listing) {
        report_trouble("cannot make the folder %s: %s", folder, strerror(errno));
        return false;
    }
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(listing));) {
        is_empty = entry->d_name[0] == '.';
    }
    closedir(listing);
    if (!is_empty) {
        report_trouble("the folder %s is not empty; a split needs a new or empty one", folder);
    }
    return is_empty;
}

static bool commit(Output **output)
{
    bool whole = output_commit(*output);
    *output = NULL;
    return whole;
}

static bool begin_part(Rewritten *rewritten, const char *name)
{
    if (!commit(&rewritten->part)) {
        return false;
    }
    rewritten->part_path.length = 0;
    append_format(&rewritten->part_path, "%s/%s", rewritten->folder, name);
    const char *path = as_string(&rewritten->part_path);
    struct stat info;
    if (rewritten->part_path.failed) {
        report_trouble("out of memory");
    } else if (lstat(path, &info) == 0) {
        report_trouble("%s is there already; does the file system ignore case?", path);
    } else {
        rewritten->part = output_open(path, NULL);
    }
    return rewritten->part != NULL;
}

bool rewritten_write(Rewritten *rewritten, Output *output)
{
    bool whole = true;
    for (fourfold_rewritten next; whole && fourfold_rewriter_next(rewritten->rewriter, &next);) {
        if (next.kind == FOURFOLD_REWRITTEN_GAME) {
            whole =
                (!next.file || begin_part(rewritten, next.file)) &&
                output_write(rewritten->folder ? rewritten->part : output, next.text, next.length);
        } else if (next.kind == FOURFOLD_REWRITTEN_REPORT && rewritten->report) {
            whole = output_write(rewritten->report, next.text, next.length);
        }
    }
    const fourfold_error *failure = fourfold_rewriter_failure(rewritten->rewriter);
    if (failure) {
        report_trouble("%s", failure->message);
    }
    return whole && !failure;
}

bool rewritten_commit(Rewritten *rewritten)
{
    return commit(&rewritten->part) && commit(&rewritten->report);
}

void rewritten_free(Rewritten *rewritten)
{
    output_discard(rewritten->part);
    output_discard(rewritten->report);
    fourfold_buffer_free(&rewritten->part_path);
}
