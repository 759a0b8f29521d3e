/* Folders, walked in an order that is the same on every machine. */
#include "common.h"

#include <dirent.h>
#include <errno.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool add_name(fourfold_paths *paths, const char *path, bool in_folder)
{
    if (paths->count == paths->capacity) {
        size_t capacity = 2 * paths->capacity + 8;
        char **names = realloc(paths->names, capacity * sizeof *names);
        paths->names = names ? names : paths->names;
        bool *flags = names ? realloc(paths->in_folder, capacity * sizeof *flags) : NULL;
        if (!flags) {
            return false;
        }
        paths->in_folder = flags;
        paths->capacity = capacity;
    }
    char *name = strdup(path);
    if (name) {
        paths->in_folder[paths->count] = in_folder;
        paths->names[paths->count++] = name;
    }
    return name != NULL;
}

/* A file or a folder that has been met, under whatever name. */
typedef struct Met {
    dev_t device;
    ino_t inode;
    bool named;
} Met;

static int compare_met(const void *left, const void *right)
{
    const Met *a = left;
    const Met *b = right;
    return a->device != b->device ? (a->device > b->device) - (a->device < b->device)
                                  : (a->inode > b->inode) - (a->inode < b->inode);
}

/* Sets `*wanted` unless it has been met before. A file that is named twice is wanted twice. */
static bool meet(fourfold_paths *paths, const struct stat *info, bool named, bool *wanted)
{
    Met *met = malloc(sizeof *met);
    if (!met) {
        return false;
    }
    *met = (Met){info->st_dev, info->st_ino, named && !S_ISDIR(info->st_mode)};
    Met *const *first = (Met *const *)tsearch(met, &paths->met, compare_met);
    *wanted = first && (*first == met || ((*first)->named && named));
    if (!first || *first != met) {
        free(met);
    }
    return first != NULL;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool is_link(const struct dirent *entry, const char *path)
{
    struct stat info;
    return entry->d_type == DT_UNKNOWN ? lstat(path, &info) == 0 && S_ISLNK(info.st_mode)
                                       : entry->d_type == DT_LNK;
}

/* Links within a folder are put off to `links`, so that a file goes by its own name if it can.
 * Pipes and devices in a folder are no files of games. This is not left to fts, which crashes or
 * stops in silence when memory runs out. */
static bool add_path(fourfold_paths *paths, const char *path, bool in_folder, fourfold_paths *links)
{
    struct stat info;
    if (strcmp(path, "-") == 0 || stat(path, &info) != 0) {
        return add_name(paths, path, in_folder);
    }
    bool wanted = false;
    if (!meet(paths, &info, !in_folder, &wanted)) {
        return false;
    }
    if (!wanted || !S_ISDIR(info.st_mode)) {
        return !wanted || (in_folder && !S_ISREG(info.st_mode)) || add_name(paths, path, in_folder);
    }
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, compare_entries);
    if (count < 0) {
        return errno != ENOMEM && add_name(paths, path, in_folder);
    }
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    bool added = true;
    for (int i = 0; i < count; i++) {
        char *inner = NULL;
        added = added && asprintf(&inner, "%s%s%s", path, slash, entries[i]->d_name) >= 0;
        if (added) {
            added = is_link(entries[i], inner) ? add_name(links, inner, true)
                                               : add_path(paths, inner, true, links);
            free(inner);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return added;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

fourfold_status fourfold_paths_add(fourfold_paths *paths, const char *path)
{
    size_t first = paths->count;
    fourfold_paths links = {0};
    bool added = add_path(paths, path, false, &links);
    for (size_t i = 0; added && i < links.count; i++) {
        added = add_path(paths, links.names[i], true, &links);
    }
    fourfold_paths_free(&links);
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
    while (paths->met) {
        Met *root = *(Met **)paths->met;
        tdelete(root, &paths->met, compare_met);
        free(root);
    }
    free(paths->names);
    free(paths->in_folder);
    *paths = (fourfold_paths){0};
}
