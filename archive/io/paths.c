/* Folders, walked in an order that is the same on every machine. */
#include "common.h"

#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool add_name(fourfold_paths *paths, const char *path)
{
    if (paths->count == paths->capacity) {
        size_t capacity = 2 * paths->capacity + 8;
        char **names = realloc(paths->names, capacity * sizeof *names);
        if (!names) {
            return false;
        }
        paths->names = names;
        paths->capacity = capacity;
    }
    char *name = strdup(path);
    if (name) {
        paths->names[paths->count++] = name;
    }
    return name != NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Links are followed, but not round a loop. Pipes and devices in a folder are no files of games. */
static bool add_folder(fourfold_paths *paths, const char *path)
{
    char *roots[] = {(char *)path, NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    if (!walk) {
        return false;
    }
    size_t first = paths->count;
    bool added = true;
    for (FTSENT *entry = fts_read(walk); entry && added; entry = fts_read(walk)) {
        int kind = entry->fts_info;
        if (entry->fts_level > 0 && entry->fts_name[0] == '.') {
            fts_set(walk, entry, FTS_SKIP);
        } else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC && kind != FTS_DEFAULT) {
            added = add_name(paths, entry->fts_path);
        }
    }
    fts_close(walk);
    if (paths->count > first) {
        qsort(paths->names + first, paths->count - first, sizeof *paths->names, compare_names);
    }
    return added;
}

fourfold_status fourfold_paths_add(fourfold_paths *paths, const char *path)
{
    struct stat info;
    bool folder = strcmp(path, "-") != 0 && stat(path, &info) == 0 && S_ISDIR(info.st_mode);
    return (folder ? add_folder : add_name)(paths, path) ? FOURFOLD_OK : FOURFOLD_NO_MEMORY;
}

void fourfold_paths_free(fourfold_paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->names[i]);
    }
    free(paths->names);
    *paths = (fourfold_paths){0};
}
