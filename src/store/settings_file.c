/* Reading the settings file, and changing a line of it. */
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "ttyarcade/maths.h"

/* `asked` has, for each action, the keys that the file gave it and the line that did. */
typedef struct {
    Keymap keys;
    int line[K_QUIT + 1];
} Asked;

static bool take_line(Settings *settings, Lines *lines, Asked *asked)
{
    char *key, *value;
    Error cause;
    if (!lines_pair(lines, &key, &value))
        return true;
    if (!value)
        return lines_fail(lines, "expected 'setting = value'");
    Keymap before = settings->keys;
    if (!settings_set(settings, key, value, &cause))
        return lines_fail(lines, "%s", cause.text);

    int action = max_int(text_choice(key, key_names), 0);
    for (const char *next = settings->keys.bound[action]; *next;) {
        int other = keymap_action(&asked->keys, text_character(&next));
        if (other && other != action) {
            settings->keys = before;
            return lines_fail(lines, "line %d gives that key to %s", asked->line[other],
                              key_names[other]);
        }
    }
    if (action) {
        memcpy(asked->keys.bound[action], settings->keys.bound[action], sizeof before.bound[0]);
        asked->line[action] = lines->number;
    }
    return true;
}

/* Checked last, so that two actions can swap keys. Directions always have their arrows. */
static bool every_action_has_a_key(Settings *settings, const Asked *asked, Error *warning)
{
    for (int action = K_ACT; action <= K_QUIT; action++) {
        if (*settings->keys.bound[action])
            continue;
        int taker = keymap_action(&settings->keys, *keymap_default.bound[action]);
        settings->keys = keymap_default;
        return fail(warning, "line %d: %s is left with no key, so the usual keys apply",
                    asked->line[taker], key_names[action]);
    }
    return true;
}

bool settings_parse(Settings *settings, const char *text, size_t size, Error *warning)
{
    Error later;
    Asked asked = {0};
    Lines lines = lines_of(text, size, warning);
    lines.no_titles = true;
    while (lines.next != lines.end)
        if (!lines_next(&lines) || !take_line(settings, &lines, &asked))
            lines.error = &later;
    return every_action_has_a_key(settings, &asked, lines.error) && !lines.failed;
}

bool settings_load(Settings *settings, const char *path, Error *warning)
{
    Buffer text = {0};
    Error cause;
    FileResult result = file_read(path, PLAYER_FILE_LIMIT, &text, &cause);
    bool good = result == FILE_ABSENT;
    if (result == FILE_FAILED)
        *warning = cause;
    else if (result == FILE_READ)
        good = settings_parse(settings, text.data, text.size, &cause) ||
               fail(warning, "%s: %s", path, cause.text);
    free(text.data);
    return good;
}

/* None, unless the value could be taken for a comment, or for a text in quotes of its own. */
static const char *quote_for(const char *value)
{
    bool curly =
        strstr(value, "\xe2\x80") || strstr(value, "\xc2\xab") || strstr(value, "\xc2\xbb");
    if (strchr(value, '"'))
        return "'";
    return curly || strpbrk(value, "#;'") ? "\"" : "";
}

static bool rewrite(const Buffer *old, const char *key, const char *value, Buffer *out,
                    Error *error)
{
    const char *ending = strstr(old->data, "\r\n") ? "\r\n" : "\n";
    const char *quote = quote_for(value);
    bool found = false;
    Lines lines = lines_of(old->data, old->size, error);
    lines.no_titles = true;
    for (const char *start = lines.next; lines_next(&lines); start = lines.next) {
        char *name, *was;
        if (lines_pair(&lines, &name, &was) && was && !strcmp(name, key)) {
            buffer_add(out, start, strcspn(start, "="));
            buffer_print(out, "= %s%s%s%s%s%s", quote, value, quote, *lines.comment ? " " : "",
                         lines.comment, ending);
            found = true;
        } else {
            buffer_add(out, start, (size_t)(lines.next - start));
        }
    }
    if (!found) {
        bool open_line = out->size && !strchr("\r\n", out->data[out->size - 1]);
        buffer_print(out, "%s%s = %s%s%s%s", open_line ? ending : "", key, quote, value, quote,
                     ending);
    }
    return !lines.failed;
}

bool settings_store(const char *path, const char *key, const char *value, Error *error)
{
    Path folder;
    text_copy(folder.text, sizeof folder.text, path);
    int lock = folder_lock(*path ? dirname(folder.text) : "", error);
    if (lock < 0)
        return false;
    char *target = realpath(path, NULL); /* so that a link to the player's dot files stays one */
    Buffer old = {0}, text = {0};
    Error cause;
    bool stored = file_read(path, PLAYER_FILE_LIMIT, &old, error) != FILE_FAILED &&
                  (rewrite(&old, key, value, &text, &cause) ||
                   fail(error, "cannot save in %s: %s", path, cause.text)) &&
                  file_replace(target ? target : path, &text, true, error);
    free(old.data);
    free(text.data);
    free(target);
    close(lock);
    return stored;
}
