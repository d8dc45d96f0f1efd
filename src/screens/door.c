/* A public arcade's front door. All guests share one account, so a name and a word of their own
 * choosing tell their saves apart. */
#include <string.h>

#include "ttyarcade/arcade.h"

static void draw(Arcade *arcade, const char *name, const char *word, bool at_word)
{
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    draw_plate(stage, PLAIN, "ttyarcade");
    Canvas inside = panel(stage, 6, 60, at_word ? 10 : 5, CYAN, "Welcome");
    char shown[NAME_LENGTH + 2];
    entry_text(shown, sizeof shown, name);
    shown[strlen(shown) - at_word] = '\0';
    canvas_text(&inside, 2, 1, PLAIN, "Your name:");
    canvas_text(&inside, 17, 1, BOLD, shown);
    if (at_word) {
        int length = min_int((int)strlen(word), 32);
        canvas_text(&inside, 2, 3, PLAIN, "A secret word:");
        canvas_fill(&inside, 17, 3, length, 1, BOLD, '*');
        canvas_put(&inside, 17 + length, 3, BOLD, '_');
        canvas_wrap(&inside, 2, 5, PLAIN,
                    "The same name and word find your saved games again. It may be empty. Do not "
                    "use a real password.");
    }
    draw_keys(stage, "{enter} go on  {erase} erase  {escape} back  Ctrl-C leave");
}

static bool admit(Arcade *arcade, const char *host, const char *name, const char *word)
{
    Error error;
    if (!places_of_guest(&arcade->places, host, name, word, &error)) {
        arcade_notify(arcade, &error);
        return false;
    }
    if (!settings_load(&arcade->settings, arcade->places.config, &error))
        arcade_notify(arcade, &error);
    return settings_set(&arcade->settings, "name", name, &error);
}

bool door_screen(Arcade *arcade, const char *host)
{
    char name[NAME_SIZE] = "", word[NAME_SIZE] = "";
    for (bool at_word = false;;) {
        draw(arcade, name, word, at_word);
        Input input = arcade_ask(arcade, true);
        if (input.key == K_QUIT)
            return false;
        if (input.key == K_ENTER && at_word)
            return admit(arcade, host, text_trim(name), word);
        if (input.key == K_ENTER)
            at_word = name_check(text_trim(name), &arcade->notice);
        else if (input.key == K_ESCAPE)
            at_word = false;
        else
            prompt_edit(at_word ? word : name, NAME_SIZE, &input);
    }
}
