/* Version 1.0 named a guest's folder with a quick, unsalted hash of their name and word, from which
 * the word can be guessed. Neither is known until the guest comes back, so that hash is itself put
 * through crypt(3), and the folder waits in old-guests/ under the result. They share one salt, so
 * that finding a folder takes one call. */
#include "old_guests.h"

#include <ctype.h>
#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "secret.h"

#define WEAK_LENGTH 16

static uint64_t weak_hash(uint64_t hash, const char *text)
{
    char lower[NAME_SIZE];
    text_copy(lower, sizeof lower, text);
    for (char *letter = lower; *letter; letter++)
        *letter = (char)(*letter & 0x80 ? *letter : tolower(*letter));
    return text_digest(hash, lower);
}

static int is_weak(const struct dirent *entry)
{
    return strlen(entry->d_name) == WEAK_LENGTH &&
           strspn(entry->d_name, "0123456789abcdef") == WEAK_LENGTH;
}

static FileResult read_salt(const Path *old, Secret *salt, Error *error)
{
    Buffer text = {0};
    FileResult result = file_read(path_join(old->text, "salt").text, LINE_LIMIT, &text, error);
    text.data[strcspn(text.data, "\r\n")] = '\0';
    text_copy(salt->text, sizeof salt->text, text.data);
    free(text.data);
    return result;
}

static bool need_salt(const Path *old, Secret *salt, Error *error)
{
    FileResult result = read_salt(old, salt, error);
    if (result != FILE_ABSENT)
        return result == FILE_READ;
    *salt = secret_new_salt();
    Buffer text = {0};
    buffer_print(&text, "%s\n", salt->text);
    bool made = folder_make(old->text, error) &&
                file_replace(path_join(old->text, "salt").text, &text, true, error);
    free(text.data);
    return made;
}

/* The hash alone, as a file's name. */
static bool hidden_name(char *out, size_t size, const char *weak, const Secret *salt)
{
    Secret hash = secret_hash(weak, salt);
    if (!*hash.text)
        return false;
    snprintf(out, size, "x%s", strrchr(hash.text, '$') + 1);
    for (char *slash = out; (slash = strchr(slash, '/'));)
        *slash = '_';
    return true;
}

static bool hide(const Path *guests, const Path *old, const char *weak, Error *error)
{
    Secret salt;
    char name[sizeof((Visitor){0}).old_folder];
    if (!need_salt(old, &salt, error))
        return false;
    if (!hidden_name(name, sizeof name, weak, &salt))
        return fail(error, "crypt(3) cannot use the salt in %s", old->text);
    /* A game that was running through the upgrade has made its folder a second time. */
    if (!access(path_join(old->text, name).text, F_OK))
        snprintf(name, sizeof name, "stray-%" PRIx64, store_entropy());
    return !rename(path_join(guests->text, weak).text, path_join(old->text, name).text) ||
           file_fail(error, "save in", old->text);
}

static int is_waiting(const struct dirent *entry)
{
    return *entry->d_name == 'x';
}

bool old_guests_hide(Host *host, Error *error)
{
    Path guests = path_join(host->folder, "guests"), old = path_join(host->folder, OLD_GUESTS);
    int lock = folder_lock(guests.text, error);
    if (lock < 0)
        return false;
    struct dirent **entries = NULL;
    int count = scandir(guests.text, &entries, is_weak, NULL);
    bool hidden = count >= 0 || file_fail(error, "read", guests.text);
    for (int i = 0; i < count; i++) {
        hidden = hidden && hide(&guests, &old, entries[i]->d_name, error);
        free(entries[i]);
    }
    free(entries);
    close(lock);

    DIR *folder = opendir(old.text);
    for (const struct dirent *entry; folder && !host->has_old_guests && (entry = readdir(folder));)
        host->has_old_guests = is_waiting(entry);
    if (folder)
        closedir(folder);
    return hidden;
}

bool visitor_find_old_saves(const Host *host, Visitor *visitor)
{
    Path old = path_join(host->folder, OLD_GUESTS);
    char weak[WEAK_LENGTH + 1], name[sizeof visitor->old_folder];
    snprintf(weak, sizeof weak, "%016" PRIx64,
             weak_hash(weak_hash(0, visitor->name), visitor->word));
    Secret salt;
    Error ignored;
    if (!host->has_old_guests || read_salt(&old, &salt, &ignored) != FILE_READ ||
        !hidden_name(name, sizeof name, weak, &salt) ||
        access(path_join(old.text, name).text, F_OK))
        return false;
    memcpy(visitor->old_folder, name, sizeof name);
    return true;
}
