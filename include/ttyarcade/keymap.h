/* From the keys that are typed to the keys that games see, and back again for hints. */
#ifndef TTYARCADE_KEYMAP_H
#define TTYARCADE_KEYMAP_H

#include "ttyarcade/input.h"

#define BINDING_MAX 4

/* The characters bound to each action, as UTF-8, with letters in lower case. The arrows always
 * move. A game's own letter that a binding has taken is typed as a capital instead. */
typedef struct {
    char bound[K_QUIT + 1][4 * BINDING_MAX + 1];
} Keymap;

extern const Keymap keymap_default;
/* By key, from "none" to "escape"; ended by NULL. */
extern const char *const key_names[];

/* Sets `key` and `shift` from `typed`. With no keymap, a character is only itself. With one, a
 * pasted character is no key at all. */
void keymap_apply(const Keymap *keymap, Input *input);
/* The action that has this character, or 0. */
int keymap_action(const Keymap *keymap, int character);

/* Copies a hint, with each key in braces named as it is bound: {act}, {enter} and the rest of
 * key_names, {move} for the four directions, or a game's own key, such as {u}. */
void keymap_expand(const Keymap *keymap, const char *hint, char *out, size_t size);

#endif
