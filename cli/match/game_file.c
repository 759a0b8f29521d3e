#include "game_file.h"

#include "support/diagnostics.h"

#include <errno.h>
#include <fcntl.h>
#include <fourfold_archive.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_compressed(const char *path)
{
    fourfold_compressor *compressor = NULL;
    bool compresses = fourfold_compressor_new(path, &compressor, NULL) || compressor;
    fourfold_compressor_free(compressor);
    return compresses;
}

bool game_file_open(GameFile *file, const char *path)
{
    if (!path || strcmp(path, "-") == 0) {
        *file = (GameFile){"standard output", STDOUT_FILENO, .is_standard_output = true};
        return true;
    }
    if (is_compressed(path)) {
        usage_error("-o %s: a match adds to its file game by game, so that cannot be compressed",
                    path);
        return false;
    }
    struct stat info;
    bool is_ordinary = stat(path, &info) != 0 || S_ISREG(info.st_mode);
    int access = is_ordinary ? O_RDWR | O_CREAT : O_WRONLY;
    int descriptor = open(path, access | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        report_trouble("cannot write %s: %s", path, strerror(errno));
        return false;
    }
    *file = (GameFile){path, descriptor, .can_resume = is_ordinary};
    if (is_ordinary && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        report_trouble("another match is writing %s", path);
        return false;
    }
    return true;
}

bool game_file_add(const GameFile *file, const char *text, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file->descriptor, text + done, length - done);
        if (count < 0 && errno != EINTR) {
            report_trouble("cannot write %s: %s", file->name, strerror(errno));
            off_t end = file->can_resume ? lseek(file->descriptor, 0, SEEK_END) : 0;
            if (end > 0 && ftruncate(file->descriptor, end - (off_t)done) != 0) {
                report_warning("%s ends with part of a game", file->name);
            }
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

void game_file_close(GameFile *file)
{
    if (file->name && !file->is_standard_output) {
        close(file->descriptor);
    }
}
