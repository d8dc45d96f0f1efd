/* The help overlay, from a mode's descriptor and the keys as they are bound. */
#include <stdio.h>
#include <string.h>

#include "ttyarcade/arcade.h"

#define HELP_WIDTH 76
#define BINDING_ROWS 2 /* which give way in a low window */

static void draw_bindings(Canvas *inside, int y)
{
    int x = canvas_text(inside, 0, y, PLAIN, "Besides the arrows:");
    for (int action = K_UP; action <= K_RIGHT; action++) {
        char keys[32];
        settings_spell_keys(inside->keymap, action, keys, sizeof keys);
        if (*keys) {
            x = canvas_text(inside, x, y, BOLD, "  ");
            x = canvas_name(inside, x, y, (int)sizeof keys, BOLD, keys);
            x = canvas_print(inside, x, y, PLAIN, " %s", key_names[action]);
        }
    }
}

void draw_help(Canvas *stage, const Game *game, const Mode *mode, const char *brief, bool in_room)
{
    Canvas nowhere = canvas_view(stage, 0, 0, HELP_WIDTH - 4, 0);
    int top = *brief ? canvas_wrap(&nowhere, 0, 0, PLAIN, brief) + 1 : 0;
    int y = canvas_wrap(&nowhere, 0, top, PLAIN, mode->help) + 1, controls = 0;
    bool moves = false;
    for (const char *keys; (keys = mode->controls[controls].keys); controls++)
        moves |= strstr(keys, "{move}") || strstr(keys, "{up}");
    char title[48];
    snprintf(title, sizeof title, "Help: %s %s", game->title, mode->name);
    int height = y + controls + 3;
    height += moves && height + BINDING_ROWS <= stage->height - 2 ? BINDING_ROWS : 0;
    draw_shade(stage);
    Canvas inside =
        panel(stage, (stage->height - height) / 2, HELP_WIDTH, height, game->colour, title);
    canvas_wrap(&inside, 0, 0, YELLOW | BOLD, brief);
    canvas_wrap(&inside, 0, top, PLAIN, mode->help);
    for (const Control *control = mode->controls; control->keys; control++, y++) {
        canvas_hint(&inside, 2, y, game->colour, control->keys);
        canvas_hint(&inside, 24, y, PLAIN, control->does);
    }
    canvas_hint(&inside, 2, y, game->colour, in_room ? "{/}, {g}, {quit}" : "{pause}, {quit}");
    canvas_text(&inside, 24, y, PLAIN,
                in_room ? "chat; change the game, between games; leave" : "pause; save and leave");
    draw_bindings(&inside, y + 2);
}
