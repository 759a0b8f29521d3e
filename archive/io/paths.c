/* Folders, walked in an order that is the same on every machine. */
#include "common.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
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

/* A folder on the way down. */
typedef struct Ancestor {
    const struct stat *info;
    const struct Ancestor *parent;
} Ancestor;

static bool is_among(const struct stat *info, const Ancestor *ancestor)
{
    while (ancestor &&
           (ancestor->info->st_dev != info->st_dev || ancestor->info->st_ino != info->st_ino)) {
        ancestor = ancestor->parent;
    }
    return ancestor != NULL;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Links are followed, but not round a loop. Pipes and devices in a folder are no files of games.
 * This is not left to fts, which crashes or stops in silence when memory runs out. */
static bool add_path(fourfold_paths *paths, const char *path, const Ancestor *parent)
{
    struct stat info;
    if (stat(path, &info) != 0 || S_ISREG(info.st_mode) || (!parent && !S_ISDIR(info.st_mode))) {
        return add_name(paths, path);
    }
    if (!S_ISDIR(info.st_mode) || is_among(&info, parent)) {
        return true;
    }
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, NULL);
    if (count < 0) {
        return errno != ENOMEM && add_name(paths, path);
    }
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    bool added = true;
    for (int i = 0; i < count; i++) {
        char *inner = NULL;
        added = added && asprintf(&inner, "%s%s%s", path, slash, entries[i]->d_name) >= 0;
        if (added) {
            added = add_path(paths, inner, &(Ancestor){&info, parent});
            free(inner);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return added;
}

fourfold_status fourfold_paths_add(fourfold_paths *paths, const char *path)
{
    size_t first = paths->count;
    bool added = strcmp(path, "-") == 0 ? add_name(paths, path) : add_path(paths, path, NULL);
    if (paths->count > first) {
        qsort(paths->names + first, paths->count - first, sizeof *paths->names, compare_names);
    }
    return added ? FOURFOLD_OK : FOURFOLD_NO_MEMORY;
}

void fourfold_paths_free(fourfold_paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->names[i]);
    }
    free(paths->names);
    *paths = (fourfold_paths){0};
}
