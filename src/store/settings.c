/* What each setting means. */
#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttyarcade/store.h"
#include "ttyarcade/time.h"

#define ROLL_NAME_MAX 32

Settings settings_usual(void)
{
    const char *user = getenv("USER"), *no_colour = getenv("NO_COLOR");
    Settings settings = {.name = "player",
                         .colour = !no_colour || !*no_colour,
                         .lag = USUAL_LAG_MS,
                         .keys = keymap_default};
    Error ignored;
    if (user)
        settings_set(&settings, "name", user, &ignored);
    return settings;
}

static bool set_switch(bool *setting, const char *key, const char *value, Error *error)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    int choice = text_choice(value, words);
    if (choice < 0)
        return fail(error, "%s is on or off, not '%s'", key, value);
    *setting = choice % 2;
    return true;
}

void settings_bind(Keymap *keymap, int action, int character)
{
    char key[5];
    size_t length = text_encode(key, character);
    int holder = keymap_action(keymap, character);
    if (holder) {
        char *taken = strstr(keymap->bound[holder], key);
        memmove(taken, taken + length, strlen(taken + length) + 1);
    }
    size_t used = strlen(keymap->bound[action]);
    assert(used + length < sizeof keymap->bound[action]);
    memcpy(keymap->bound[action] + used, key, length + 1);
}

/* A character or "space", with or without a comma after it. 0 for any other word. */
static int key_named(const char *word, size_t length)
{
    length -= length > 1 && word[length - 1] == ',';
    if (length == 5 && !strncasecmp(word, "space", length))
        return ' ';
    const char *end = word;
    int character = text_character(&end);
    return end == word + length && !text_is_control(character) ? text_lower(character) : 0;
}

static bool set_keys(Keymap *keymap, int action, const char *value, Error *error)
{
    Keymap changed = *keymap;
    *changed.bound[action] = '\0';
    int count = 0;
    for (const char *word = value + strspn(value, " \t"); *word; word += strspn(word, " \t")) {
        size_t length = strcspn(word, " \t");
        int character = key_named(word, length);
        if (!character)
            return fail(error, "a key is one character or 'space', not '%.*s'", (int)length, word);
        if (++count > BINDING_MAX)
            return fail(error, "an action has at most %d keys", BINDING_MAX);
        settings_bind(&changed, action, character);
        word += length;
    }
    if (!count)
        return fail(error, "%s needs a key", key_names[action]);
    *keymap = changed;
    return true;
}

/* A later roll of the same name takes the earlier one's place. */
static bool set_roll(Settings *settings, const char *name, const char *value, Error *error)
{
    size_t length = strlen(name);
    bool plain = true;
    for (const char *next = name; *next && plain;) {
        int character = text_character(&next);
        plain = character >= 0xc0 || (character > 0 && isalnum(character)) || character == '_';
    }
    if (!length || length > ROLL_NAME_MAX || !plain)
        return fail(error, "a roll's name is 1 to %d letters, digits or _, not '%.40s'",
                    ROLL_NAME_MAX, name);
    if (!*value || strchr(value, '\n'))
        return fail(error, "@%s needs a roll, such as 1d20+5", name);
    Buffer rolls = {0};
    for (const char *line = settings->rolls, *end; (end = strchr(line, '\n')); line = end + 1)
        if (strncmp(line, name, length) != 0 || line[length] != '=')
            buffer_add(&rolls, line, (size_t)(end + 1 - line));
    buffer_print(&rolls, "%s=%s\n", name, value);
    bool fits = rolls.size < sizeof settings->rolls;
    if (fits)
        text_copy(settings->rolls, sizeof settings->rolls, rolls.data);
    free(rolls.data);
    return fits || fail(error, "the named rolls are past their limit of %zu KiB in all",
                        sizeof settings->rolls / 1024);
}

bool settings_set(Settings *settings, const char *key, const char *value, Error *error)
{
    if (!strcmp(key, "name")) {
        if (!name_check(value, error))
            return false;
        text_copy(settings->name, sizeof settings->name, value);
        return true;
    }
    if (*key == '@')
        return set_roll(settings, key + 1, value, error);
    if (!strcmp(key, "watch"))
        return set_switch(&settings->watchable, key, value, error);
    if (!strcmp(key, "colour"))
        return set_switch(&settings->colour, key, value, error);
    if (!strcmp(key, "sound"))
        return set_switch(&settings->sound, key, value, error);
    if (!strcmp(key, "lag"))
        return text_int(value, 0, LAG_SETTING_MAX, &settings->lag) ||
               fail(error, "lag is a number of milliseconds from 0 to %d, not '%s'",
                    LAG_SETTING_MAX, value);
    for (int action = K_UP; action <= K_QUIT; action++)
        if (!strcmp(key, key_names[action]))
            return set_keys(&settings->keys, action, value, error);
    return fail(error, "there is no setting called '%.40s'", key);
}

void settings_spell_keys(const Keymap *keymap, int action, char *out, size_t size)
{
    size_t used = 0;
    *out = '\0';
    for (const char *key = keymap->bound[action]; *key && used < size;) {
        char single[5];
        text_encode(single, text_character(&key));
        used += (size_t)snprintf(out + used, size - used, "%s%s", used ? " " : "",
                                 *single == ' ' ? "space" : single);
    }
}
