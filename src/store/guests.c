/* A guest's folder is guests/NAME.guest, and the file `account` in it says who they are. A file in
 * keys/ only points to a name: it is the account that says whether the key is theirs. */
#include "ttyarcade/guests.h"

#include <assert.h>
#include <ctype.h>
#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "name.h"
#include "old_guests.h"
#include "secret.h"

#define KEYS_MAX 8
#define ACCOUNT_LIMIT (64 * 1024)

typedef struct {
    char name[NAME_SIZE];
    Secret word;
    char keys[KEYS_MAX][SSH_KEY_SIZE]; /* the oldest first */
    int key_count;
} Account;

/* Only letters and digits of what a guest types become part of a path. */
static Path guest_folder(const Host *host, const char *name)
{
    char folded[NAME_SIZE];
    name_fold(folded, name);
    Buffer part = {0};
    buffer_print(&part, "guests/");
    for (const unsigned char *byte = (const unsigned char *)folded; *byte; byte++)
        buffer_print(&part, *byte < 0x80 && isalnum(*byte) ? "%c" : "_%02x", *byte);
    buffer_print(&part, ".guest");
    Path path = path_join(host->folder, part.data);
    free(part.data);
    return path;
}

static Path key_file(const Host *host, const char *key)
{
    char part[32];
    snprintf(part, sizeof part, "keys/%016" PRIx64, text_digest(0, key));
    return path_join(host->folder, part);
}

Places places_of_guest(const Host *host, const char *name)
{
    Places places = {.shared = true, .hosted = true};
    text_copy(places.data, PATH_SIZE, guest_folder(host, name).text);
    text_copy(places.config, PATH_SIZE, path_join(places.data, "config").text);
    text_copy(places.board, PATH_SIZE, path_join(host->folder, "scores").text);
    text_copy(places.rooms, PATH_SIZE, path_join(host->folder, "rooms").text);
    return places;
}

/* An account that cannot be read has no word and no key, so it lets nobody in. */
static FileResult account_read(Account *account, const char *folder, Error *error)
{
    *account->name = *account->word.text = '\0';
    account->key_count = 0;
    Buffer text = {0};
    FileResult result = file_read(path_join(folder, "account").text, ACCOUNT_LIMIT, &text, error);
    Lines lines = lines_of(text.data, text.size, error);
    while (result == FILE_READ && lines_next(&lines)) {
        char *key, *value;
        if (!lines_split(&lines, &key, &value) || !value)
            continue;
        if (!strcmp(key, "name"))
            text_copy(account->name, sizeof account->name, value);
        else if (!strcmp(key, "word"))
            text_copy(account->word.text, sizeof account->word.text, value);
        else if (!strcmp(key, "key") && account->key_count < KEYS_MAX)
            text_copy(account->keys[account->key_count++], SSH_KEY_SIZE, value);
    }
    free(text.data);
    return result;
}

static bool account_write(const Account *account, const char *folder, Error *error)
{
    Buffer text = {0};
    buffer_print(&text, "name = %s\n", account->name);
    if (*account->word.text)
        buffer_print(&text, "word = %s\n", account->word.text);
    for (int i = 0; i < account->key_count; i++)
        buffer_print(&text, "key = %s\n", account->keys[i]);
    bool written = file_replace(path_join(folder, "account").text, &text, true, error);
    free(text.data);
    return written;
}

static bool account_has_key(const Account *account, const char *key)
{
    for (int i = 0; i < account->key_count; i++)
        if (!strcmp(account->keys[i], key))
            return true;
    return false;
}

/* Past the limit, the oldest key is forgotten. */
static bool account_add_key(Account *account, const Host *host, const char *key, Error *error)
{
    if (!*key)
        return true;
    if (!account_has_key(account, key)) {
        if (account->key_count == KEYS_MAX) {
            unlink(key_file(host, *account->keys).text);
            memmove(account->keys, account->keys + 1, (size_t)--account->key_count * SSH_KEY_SIZE);
        }
        text_copy(account->keys[account->key_count++], SSH_KEY_SIZE, key);
    }
    Buffer text = {0};
    buffer_print(&text, "%s\n", account->name);
    bool written = file_replace(key_file(host, key).text, &text, false, error);
    free(text.data);
    return written;
}

static bool account_set_word(Account *account, const char *word, Error *error)
{
    Secret salt = secret_new_salt();
    account->word = secret_hash(word, &salt);
    return *account->word.text || fail(error, "this system's crypt(3) has no SHA-512");
}

Visitor visitor_arriving(void)
{
    static const char method[] = "publickey ";
    Visitor visitor = {0};
    const char *path = getenv("SSH_USER_AUTH");
    Buffer text = {0};
    Error ignored; /* with no key, the visitor is asked for a word */
    if (path && file_read(path, ACCOUNT_LIMIT, &text, &ignored) == FILE_READ) {
        Lines lines = lines_of(text.data, text.size, &ignored);
        while (!*visitor.key && lines_next(&lines))
            if (!strncmp(lines.line, method, strlen(method)) && strlen(lines.line) < SSH_KEY_SIZE)
                text_copy(visitor.key, SSH_KEY_SIZE, text_trim(lines.line + strlen(method)));
    }
    free(text.data);
    return visitor;
}

NameState guest_name_state(const Host *host, const char *name)
{
    Account account;
    Error ignored;
    if (account_read(&account, guest_folder(host, name).text, &ignored) == FILE_ABSENT)
        return NAME_FREE;
    return *account.word.text ? NAME_HAS_WORD : NAME_HAS_ONLY_KEYS;
}

bool guest_by_key(const Host *host, Visitor *visitor)
{
    Buffer name = {0};
    Account account;
    Error ignored;
    bool known = *visitor->key && file_read(key_file(host, visitor->key).text, NAME_SIZE, &name,
                                            &ignored) == FILE_READ;
    if (known) {
        name.data[strcspn(name.data, "\n")] = '\0';
        account_read(&account, guest_folder(host, name.data).text, &ignored);
        known = account_has_key(&account, visitor->key);
    }
    if (known)
        text_copy(visitor->name, sizeof visitor->name, account.name);
    free(name.data);
    return known;
}

bool guest_by_word(const Host *host, Visitor *visitor)
{
    Account account;
    Error ignored;
    account_read(&account, guest_folder(host, visitor->name).text, &ignored);
    if (!*account.word.text ||
        strcmp(secret_hash(visitor->word, &account.word).text, account.word.text) != 0)
        return false;
    text_copy(visitor->name, sizeof visitor->name, account.name);
    return true;
}

bool host_has_room_for_guest(const Host *host)
{
    DIR *folder = opendir(path_join(host->folder, "guests").text);
    int count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += *entry->d_name != '.';
    if (folder)
        closedir(folder);
    return count < host->guests_max;
}

/* Old saves get their account before they are moved, so that they are never anybody's to take. */
static bool create(const Host *host, const Visitor *visitor, Error *error)
{
    Path folder = guest_folder(host, visitor->name);
    Account account = {0};
    text_copy(account.name, sizeof account.name, visitor->name);
    if (guest_name_state(host, visitor->name) != NAME_FREE)
        return fail(error, "the name %s has just been taken", visitor->name);
    if (!*visitor->old_folder && !host_has_room_for_guest(host))
        return fail(error, "the arcade is at its limit of %d guests", host->guests_max);
    if ((*visitor->word && !account_set_word(&account, visitor->word, error)) ||
        !account_add_key(&account, host, visitor->key, error))
        return false;
    if (!*visitor->old_folder)
        return folder_make(folder.text, error) && account_write(&account, folder.text, error);
    Path old = path_join(path_join(host->folder, OLD_GUESTS).text, visitor->old_folder);
    return account_write(&account, old.text, error) &&
           (!rename(old.text, folder.text) || file_fail(error, "save in", folder.text));
}

bool guest_create(const Host *host, const Visitor *visitor, Error *error)
{
    assert(*visitor->key || *visitor->word);
    int lock = folder_lock(path_join(host->folder, "guests").text, error);
    if (lock < 0)
        return false;
    bool created = create(host, visitor, error);
    close(lock);
    return created;
}

/* The account is written even if it is unchanged: its time tells the host who has not been back. */
bool guest_return(const Host *host, const Visitor *visitor, Error *error)
{
    Path folder = guest_folder(host, visitor->name);
    int lock = folder_lock(folder.text, error);
    if (lock < 0)
        return false;
    Account account;
    bool noted = account_read(&account, folder.text, error) == FILE_READ &&
                 account_add_key(&account, host, visitor->key, error) &&
                 account_write(&account, folder.text, error);
    close(lock);
    return noted;
}

bool guest_set_word(const Places *places, const char *word, Error *error)
{
    assert(places->hosted && *word);
    int lock = folder_lock(places->data, error);
    if (lock < 0)
        return false;
    Account account;
    bool set = account_read(&account, places->data, error) == FILE_READ &&
               account_set_word(&account, word, error) &&
               account_write(&account, places->data, error);
    close(lock);
    return set;
}
