/* What each setting means. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttyarcade/store.h"

#define USUAL_LAG 60

/* Controls, and the marks that reorder or hide text. Quotes end a name in a score file, and Snake
 * keeps @ for its head. */
static bool barred(int character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0) || character == '"' ||
           character == '@' || (character >= 0x200b && character <= 0x200f) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2060 && character <= 0x2069);
}

bool name_check(const char *name, Error *error)
{
    int length = 0;
    for (const char *next = name; *next;) {
        int character = text_character(&next);
        length += !text_is_accent(character);
        if (character < 0)
            return fail(error, "the name is not in UTF-8");
        if (barred(character))
            return fail(error, "a name cannot hold \", @ or control characters");
    }
    return (length >= 1 && length <= NAME_LENGTH && strlen(name) < NAME_SIZE) ||
           fail(error, "a name has 1 to %d characters", NAME_LENGTH);
}

Settings settings_usual(void)
{
    const char *user = getenv("USER"), *no_colour = getenv("NO_COLOR");
    Settings settings = {.name = "player",
                         .colour = !no_colour || !*no_colour,
                         .lag = USUAL_LAG,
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

/* The keys are taken from whichever actions had them. */
static bool set_keys(Keymap *keymap, int action, const char *value, Error *error)
{
    char keys[BINDING_MAX + 1] = "";
    size_t count = 0;
    for (const char *word = value + strspn(value, " \t"); *word; word += strspn(word, " \t")) {
        size_t length = strcspn(word, " \t");
        bool space = length == 5 && !strncasecmp(word, "space", length);
        bool single = length == 1 || (length == 2 && word[1] == ',');
        if (!space && !(single && isgraph((unsigned char)*word)))
            return fail(error, "a key is one character or 'space', not '%.*s'", (int)length, word);
        if (count == BINDING_MAX)
            return fail(error, "an action has at most %d keys", BINDING_MAX);
        keys[count++] = (char)(space ? ' ' : tolower((unsigned char)*word));
        word += length;
    }
    if (!count)
        return fail(error, "%s needs a key", key_names[action]);
    for (int other = K_UP; other <= K_QUIT; other++)
        for (char *taken; (taken = strpbrk(keymap->bound[other], keys));)
            memmove(taken, taken + 1, strlen(taken));
    memcpy(keymap->bound[action], keys, sizeof keys);
    return true;
}

bool settings_set(Settings *settings, const char *key, const char *value, Error *error)
{
    if (!strcmp(key, "name")) {
        if (!name_check(value, error))
            return false;
        text_copy(settings->name, sizeof settings->name, value);
        return true;
    }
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
    for (const char *key = keymap->bound[action]; *key && used < size; key++) {
        const char single[] = {*key, '\0'};
        used += (size_t)snprintf(out + used, size - used, "%s%s", used ? " " : "",
                                 *key == ' ' ? "space" : single);
    }
}
