/* The settings, each written to the file as it is changed. */
#include <stdio.h>
#include <string.h>

#include "form.h"
#include "ttyarcade/arcade.h"

#define LAG_STEP 20

/* A row for each action follows these. */
enum { ROW_NAME, ROW_COLOUR, ROW_SOUND, ROW_LAG, ROW_COUNT = ROW_LAG + K_QUIT + 1 };

static const char *key_of(int row)
{
    static const char *const keys[] = {"name", "colour", "sound", "lag"};
    return row <= ROW_LAG ? keys[row] : key_names[row - ROW_LAG];
}

static void spell(const Settings *settings, int row, char *out, size_t size)
{
    if (row == ROW_NAME)
        text_ascii(out, size, settings->name);
    else if (row == ROW_LAG)
        snprintf(out, size, "%d", settings->lag);
    else if (row < ROW_LAG)
        text_copy(out, size,
                  (row == ROW_COLOUR ? settings->colour : settings->sound) ? "on" : "off");
    else
        settings_spell_keys(&settings->keys, row - ROW_LAG, out, size);
}

/* `entry`, if not NULL, is shown in place of the chosen row's value. */
static void draw(Arcade *arcade, int chosen, const char *entry, const char *keys)
{
    static const char *const abouts[ROW_COUNT] = {
        "in the score tables",  "glyphs tell the story without it",
        "the terminal's bell",  "ms allowed for a link hidden by tmux or mosh",
        "as well as the arrow", "as well as the arrow",
        "as well as the arrow", "as well as the arrow",
        "start, fire, throw",   "pause and resume",
        "how to play",          "save and leave"};
    Canvas *stage = arcade_stage(arcade, STAGE_WIDTH, STAGE_HEIGHT);
    draw_plate(stage, PLAIN, "Settings");
    for (int row = 0; row < ROW_COUNT; row++) {
        char value[NAME_SIZE];
        spell(&arcade->settings, row, value, sizeof value);
        form_row(stage, row + (row > ROW_LAG), row == chosen, key_of(row),
                 row == chosen && entry ? entry : value, abouts[row]);
    }
    draw_keys(stage, keys);
}

static void set(Arcade *arcade, int row, const char *value)
{
    Error error;
    if (settings_set(&arcade->settings, key_of(row), value, &arcade->notice) &&
        !settings_store(arcade->places.config, key_of(row), value, &error))
        arcade_notify(arcade, &error);
}

static void ask_name(Arcade *arcade)
{
    char name[NAME_SIZE], shown[NAME_LENGTH + 2];
    text_copy(name, sizeof name, arcade->settings.name);
    for (;;) {
        entry_text(shown, sizeof shown, name);
        draw(arcade, ROW_NAME, shown,
             "Type a name  {erase} erase  {enter} keep it  {escape} cancel");
        Input input = arcade_ask(arcade, true);
        if (input.key == K_ENTER)
            set(arcade, ROW_NAME, text_trim(name));
        if (input.key == K_ENTER || input.key == K_ESCAPE || input.key == K_QUIT)
            return;
        prompt_edit(name, sizeof name, &input);
    }
}

/* A key may be taken from another action, unless it is the last that action has. */
static void bind_keys(Arcade *arcade, int row, const Keymap *source)
{
    int action = row - ROW_LAG;
    Keymap *keys = &arcade->settings.keys;
    for (const char *key = source->bound[action]; *key; key++) {
        int holder = keymap_action(keys, *key);
        if (holder && holder != action && strlen(keys->bound[holder]) == 1) {
            fail(&arcade->notice, "that is the only key for %s: change that first",
                 key_names[holder]);
            return;
        }
    }
    char value[32];
    Keymap before = *keys;
    settings_spell_keys(source, action, value, sizeof value);
    set(arcade, row, value);
    /* The file must agree about the keys that were taken. */
    for (int other = K_UP; other <= K_QUIT; other++)
        if (other != action && strcmp(before.bound[other], keys->bound[other]) != 0) {
            settings_spell_keys(keys, other, value, sizeof value);
            set(arcade, ROW_LAG + other, value);
        }
}

static void ask_key(Arcade *arcade, int row)
{
    Input input;
    do {
        draw(arcade, row, "press a key",
             "Press the new key  {erase} the usual keys  {escape} cancel");
        input = arcade_ask(arcade, true);
    } while (!input.key);
    Keymap wanted = keymap_default;
    if (input.typed)
        snprintf(wanted.bound[row - ROW_LAG], BINDING_MAX + 1, "%c", input.key);
    if (input.typed || input.key == K_ERASE)
        bind_keys(arcade, row, &wanted);
}

static void change(Arcade *arcade, int row, int step)
{
    const Settings *settings = &arcade->settings;
    char lag[16];
    snprintf(lag, sizeof lag, "%d",
             clamp_int(settings->lag + (step ? step : 1) * LAG_STEP, 0, LAG_SETTING_MAX));
    if (row == ROW_COLOUR || row == ROW_SOUND)
        set(arcade, row, (row == ROW_COLOUR ? settings->colour : settings->sound) ? "off" : "on");
    else if (row == ROW_LAG)
        set(arcade, row, lag);
    else if (row != ROW_NAME)
        ask_key(arcade, row);
    else if (arcade->guest)
        fail(&arcade->notice, "a guest keeps the name given at the door");
    else
        ask_name(arcade);
}

void settings_screen(Arcade *arcade)
{
    for (int row = 0;;) {
        draw(arcade, row, NULL,
             "{up}/{down} choose  {act} or {left}/{right} change  {escape} back");
        int key = arcade_ask(arcade, false).key;
        if (key == K_ESCAPE || key == K_QUIT)
            return;
        row = form_move(row, ROW_COUNT, key);
        if (key == K_ACT || key == K_ENTER || key_rightward(key))
            change(arcade, row, key_rightward(key));
    }
}
