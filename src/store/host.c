/* A public arcade's folder, and the limits that its host has set. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "old_guests.h"

/* Leaves room in a Places for the longest name's folder, and a file in it. */
#define HOST_PATH_MAX (PATH_SIZE - 256)
#define LIMIT_MAX 1000000
/* Of one guest. Each can begin a game, so this also bounds the saves. */
#define TERMINALS_MAX 8

static bool parse_limits(Host *host, const Buffer *text, Error *error)
{
    static const char *const keys[] = {"idle", "guests", "visitors", NULL};
    int *const limits[] = {&host->idle_seconds, &host->guests_max, &host->visitors_max};
    Lines lines = lines_of(text->data, text->size, error);
    while (lines_next(&lines)) {
        char *key, *value;
        if (!lines_pair(&lines, &key, &value))
            continue;
        int which = text_choice(key, keys);
        if (which < 0)
            return lines_fail(&lines, "the limits are idle, guests and visitors, not '%.40s'", key);
        if (!value || !text_int(value, 1, LIMIT_MAX, limits[which]))
            return lines_fail(&lines, "%s is a whole number from 1 to %d", key, LIMIT_MAX);
    }
    return !lines.failed;
}

static bool read_limits(Host *host, Error *error)
{
    Path path = path_join(host->folder, "limits");
    Buffer text = {0};
    Error cause;
    bool good = file_read(path.text, PLAYER_FILE_LIMIT, &text, error) != FILE_FAILED &&
                (parse_limits(host, &text, &cause) || fail(error, "%s: %s", path.text, cause.text));
    free(text.data);
    return good;
}

bool host_open(Host *host, const char *folder, Error *error)
{
    static const char *const parts[] = {"guests", "keys", "scores", "rooms"};
    *host = (Host){.idle_seconds = 20 * 60, .guests_max = 10000, .visitors_max = 200};
    if (!*folder || strlen(folder) >= HOST_PATH_MAX)
        return fail(error, "an arcade's folder has a path of 1 to %d bytes", HOST_PATH_MAX - 1);
    text_copy(host->folder, sizeof host->folder, folder);
    for (int i = 0; i < COUNT(parts); i++) {
        Path part = path_join(folder, parts[i]);
        if (!folder_make(part.text, error))
            return false;
        if (access(path_join(part.text, ".").text, R_OK | W_OK | X_OK))
            return file_fail(error, "save in", part.text);
    }
    return read_limits(host, error) && old_guests_hide(host, error);
}

/* Each process locks one byte of a file, which the kernel frees however the process ends. */
static bool take_place(const char *folder, int places, const char *refusal, Error *error)
{
    Path path = path_join(folder, "visitors");
    int descriptor = open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return file_fail(error, "save", path.text);
    for (int place = 0; place < places; place++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
        if (!fcntl(descriptor, F_SETLK, &lock))
            return true;
    }
    close(descriptor);
    return fail(error, "%s", refusal);
}

bool host_enter(const Host *host, Error *error)
{
    return take_place(host->folder, host->visitors_max,
                      "the arcade is full just now; please come back in a while", error);
}

bool guest_enter(const Places *places, Error *error)
{
    return take_place(places->data, TERMINALS_MAX,
                      "you are here in too many terminals; leave one of them first", error);
}
