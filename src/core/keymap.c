#include "ttyarcade/keymap.h"

#include <ctype.h>
#include <string.h>

#include "ttyarcade/text.h"

const Keymap keymap_default = {{"", "wk", "sj", "ah", "dl", " ", "p", "?", "q"}};

const char *const key_names[] = {"none", "up",   "down",  "left", "right", "act",    "pause",
                                 "help", "quit", "enter", "tab",  "erase", "escape", NULL};

int keymap_action(const Keymap *keymap, int character)
{
    char key[5];
    text_encode(key, character);
    for (int action = K_UP; character && action <= K_QUIT; action++)
        if (strstr(keymap->bound[action], key))
            return action;
    return 0;
}

/* The capital of a bound letter belongs to the games, unless no game can have that letter. */
static bool displaced(const Keymap *keymap, int character)
{
    return keymap_action(keymap, character) && !keymap_action(&keymap_default, character);
}

void keymap_apply(const Keymap *keymap, Input *input)
{
    if (!input->typed)
        return;
    int character = text_lower(input_character(input));
    input->key = character < K_LIMIT ? character : 0;
    input->shift = character != input_character(input);
    if (!keymap)
        return;
    if (input->pasted)
        input->key = 0;
    else if (input->shift && displaced(keymap, input->key))
        input->shift = false;
    else if (keymap_action(keymap, character))
        input->key = keymap_action(keymap, character);
}

static bool named(const char *name, size_t length, const char *word)
{
    return strlen(word) == length && !memcmp(name, word, length);
}

/* `spare` holds the label when it is a single character. */
static const char *label(const Keymap *keymap, const char *name, size_t length, char spare[5])
{
    static const char *const fixed[K_ESCAPE + 1] = {
        [K_UP] = "Up",       [K_DOWN] = "Down", [K_LEFT] = "Left",  [K_RIGHT] = "Right",
        [K_ENTER] = "Enter", [K_TAB] = "Tab",   [K_ERASE] = "Bksp", [K_ESCAPE] = "Esc"};
    if (named(name, length, "move"))
        return "Arrows";
    spare[0] = (char)(displaced(keymap, *name) ? toupper((unsigned char)*name) : *name);
    for (int key = K_UP; key <= K_ESCAPE; key++) {
        if (!named(name, length, key_names[key]))
            continue;
        if (fixed[key])
            return fixed[key];
        const char *first = keymap->bound[key];
        text_encode(spare, text_character(&first));
    }
    return spare[0] == ' ' ? "Space" : spare;
}

void keymap_expand(const Keymap *keymap, const char *hint, char *out, size_t size)
{
    size_t used = 0;
    while (*hint && used + 1 < size) {
        const char *close = *hint == '{' ? strchr(hint, '}') : NULL;
        if (!close) {
            out[used++] = *hint++;
            continue;
        }
        char spare[5] = "";
        const char *name = label(keymap, hint + 1, (size_t)(close - hint - 1), spare);
        while (*name && used + 1 < size)
            out[used++] = *name++;
        hint = close + 1;
    }
    out[used] = '\0';
}
