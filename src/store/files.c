#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_join(const char *folder, const char *name)
{
    Path path = {""};
    if (*folder)
        snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

bool file_fail(Error *error, const char *doing, const char *path)
{
    return fail(error, "cannot %s %s: %s", doing, path, strerror(errno));
}

static FileResult read_with(const char *path, int flags, size_t limit, Buffer *out, Error *error)
{
    buffer_add(out, "", 0);
    int descriptor = open(path, O_RDONLY | O_NOCTTY | flags);
    if (descriptor < 0) {
        FileResult result = errno == ENOENT || errno == ENOTDIR ? FILE_ABSENT : FILE_FAILED;
        file_fail(error, "read", path);
        return result;
    }
    char bytes[8192];
    ssize_t count;
    while ((count = read(descriptor, bytes, sizeof bytes)) > 0 && out->size <= limit)
        buffer_add(out, bytes, (size_t)count);
    if (count < 0)
        file_fail(error, "read", path);
    else if (out->size > limit)
        fail(error, "%s: larger than the limit of %zu KiB", path, limit / 1024);
    close(descriptor);
    return count < 0 || out->size > limit ? FILE_FAILED : FILE_READ;
}

FileResult file_read(const char *path, size_t limit, Buffer *out, Error *error)
{
    return read_with(path, O_NONBLOCK, limit, out, error);
}

bool store_read(const char *path, Buffer *out, Error *error)
{
    return read_with(path, 0, PLAYER_FILE_LIMIT, out, error) == FILE_READ;
}

uint64_t store_entropy(void)
{
    uint64_t bits;
    if (getentropy(&bits, sizeof bits))
        abort();
    return bits >> 11; /* 53 bits, which every JSON reader takes exactly */
}

bool file_write_all(int descriptor, const Buffer *text)
{
    for (size_t done = 0; done < text->size;) {
        ssize_t count = write(descriptor, text->data + done, text->size - done);
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

bool file_replace(const char *path, const Buffer *text, bool durable, Error *error)
{
    char draft[sizeof(Path) + 8];
    snprintf(draft, sizeof draft, "%s.new", path);
    struct stat old;
    mode_t mode = stat(path, &old) ? 0600 : old.st_mode & 0777;
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, mode);
    if (descriptor < 0)
        return file_fail(error, "save", path);
    bool written = file_write_all(descriptor, text) && (!durable || !fsync(descriptor));
    if (!close(descriptor) && written && !rename(draft, path))
        return true;
    file_fail(error, "save", path);
    unlink(draft);
    return false;
}

bool folder_make(const char *folder, Error *error)
{
    if (!*folder)
        return fail(error, "cannot save: HOME is not set");
    Path path = path_join(folder, "");
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(path.text, F_OK) && mkdir(path.text, 0700) && errno != EEXIST)
            return file_fail(error, "save in", path.text);
        *slash = '/';
    }
    return true;
}

int folder_lock(const char *folder, Error *error)
{
    if (access(folder, F_OK) && !folder_make(folder, error))
        return -1;
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY);
    if (descriptor < 0)
        file_fail(error, "save in", folder);
    else
        while (flock(descriptor, LOCK_EX) && errno == EINTR)
            continue;
    return descriptor;
}
