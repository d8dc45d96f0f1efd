#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"
#include "ttyarcade/posting.h"

#define PREFIX "room-"
#define SUFFIX ".txt"
#define ID_LENGTH (sizeof PREFIX - 1 + 16)
#define ENTRY_MAX 20000 /* in the folder: more are not looked at */
#define DESCRIPTOR_MAX 1024

typedef struct {
    char text[POSTING_ID_SIZE + sizeof SUFFIX];
} PostingName;

static PostingName file_name(const char *id)
{
    PostingName name;
    snprintf(name.text, sizeof name.text, "%s" SUFFIX, id);
    return name;
}

/* A reader holds a lock for an instant, to see whether anyone else does. */
static bool lock_soon(int descriptor)
{
    for (int tries = 0; tries < 200; tries++) {
        if (!flock(descriptor, LOCK_EX | LOCK_NB))
            return true;
        poll(NULL, 0, 5);
    }
    return false;
}

bool posting_open(Posting *posting, const char *folder, Error *error)
{
    *posting = (Posting){.folder = -1, .file = -1};
    if (!folder_make(folder, error))
        return false;
    snprintf(posting->id, sizeof posting->id, PREFIX "%016" PRIx64, store_entropy());
    posting->folder = open(folder, O_RDONLY | O_DIRECTORY);
    if (posting->folder >= 0)
        posting->file =
            openat(posting->folder, file_name(posting->id).text, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (posting->file >= 0 && lock_soon(posting->file) && !fchmod(posting->file, 0644))
        return true;
    file_fail(error, "open a room in", folder);
    posting_remove(posting);
    return false;
}

void posting_write(const Posting *posting, const char *text)
{
    char page[POSTING_SIZE];
    memset(page, '\n', sizeof page);
    memcpy(page, text, strnlen(text, sizeof page));
    (void)!pwrite(posting->file, page, sizeof page, 0);
}

static void remove_both(int folder, const char *id)
{
    unlinkat(folder, id, 0);
    unlinkat(folder, file_name(id).text, 0);
}

void posting_release(Posting *posting)
{
    if (posting->file >= 0)
        close(posting->file);
    if (posting->folder >= 0)
        close(posting->folder);
    posting->file = posting->folder = -1;
}

void posting_remove(Posting *posting)
{
    if (posting->file >= 0)
        remove_both(posting->folder, posting->id);
    posting_release(posting);
}

/* An empty one has not been locked yet. */
static void read_posting(int folder, const char *id, PostingVisitor *visit, void *context)
{
    int file = openat(folder, file_name(id).text, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_NOCTTY);
    if (file < 0)
        return;
    struct stat about;
    char text[POSTING_SIZE + 1] = "";
    if (!fstat(file, &about) && S_ISREG(about.st_mode) && about.st_size) {
        if (flock(file, LOCK_SH | LOCK_NB) && read(file, text, POSTING_SIZE) > 0)
            visit(context, id, about.st_uid, text);
        else if (about.st_uid == geteuid())
            remove_both(folder, id);
    }
    close(file);
}

void postings_read(const char *folder, PostingVisitor *visit, void *context)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    const struct dirent *entry;
    for (int seen = 0; seen < ENTRY_MAX && (entry = readdir(entries)); seen++) {
        char id[POSTING_ID_SIZE];
        text_copy(id, ID_LENGTH + 1, entry->d_name);
        if (!strncmp(id, PREFIX, strlen(PREFIX)) && !strcmp(entry->d_name, file_name(id).text))
            read_posting(dirfd(entries), id, visit, context);
    }
    closedir(entries);
}

int postings_lock(const char *folder)
{
    Error ignored;
    int descriptor = folder_make(folder, &ignored) ? open(folder, O_RDONLY | O_DIRECTORY) : -1;
    if (descriptor >= 0)
        lock_soon(descriptor);
    return descriptor;
}

bool postings_enter(const char *folder, bool (*use)(void *context), void *context)
{
    int former = open(".", O_RDONLY | O_DIRECTORY);
    bool used = !chdir(folder) && use(context);
    int cause = errno;
    if (former >= 0) {
        (void)!fchdir(former);
        close(former);
    }
    errno = cause;
    return used;
}

void posting_detach(const Posting *posting, int kept)
{
    int nothing = open("/dev/null", O_RDWR);
    for (int descriptor = 0; descriptor < DESCRIPTOR_MAX; descriptor++) {
        if (descriptor == kept || descriptor == posting->folder || descriptor == posting->file)
            continue;
        if (descriptor <= STDERR_FILENO)
            dup2(nothing, descriptor);
        else
            close(descriptor);
    }
    (void)!chdir("/");
}
