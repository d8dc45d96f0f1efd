/* The settings, each written to the file as it is changed. */
#include <stdio.h>
#include <string.h>

#include "pages.h"

#define LAG_STEP 20
#define ACCENT RGB(1, 4, 5)
#define VALUE_X 10
#define VALUE_WIDTH 19
#define ABOUT_ROWS 4

/* A row for each action follows these. A guest keeps the name given at the door, so for them the
 * first row is their secret word. */
enum { ROW_NAME, ROW_WATCH, ROW_COLOUR, ROW_SOUND, ROW_LAG, ROW_COUNT = ROW_LAG + K_QUIT + 1 };

typedef struct {
    const char *key, *brief, *about;
} SettingRow;

typedef struct {
    Arcade *arcade;
    int row;
    enum { FORM_CHOOSING, FORM_TYPING, FORM_BINDING } state;
    char typed[NAME_SIZE];
    bool word_changed;
    int lines[ROW_COUNT]; /* where the last frame put each row, for clicks */
} SettingsForm;

static SettingRow describe(const SettingsForm *form, int row)
{
    static const SettingRow word = {
        "word", "your way in from another computer",
        "Give your name and this word at the door to come in without your SSH key, or with a new "
        "one, which is then yours too. Do not use a real password."};
    static const SettingRow rows[] = {
        {"name", "in score tables and rooms",
         "Up to 16 characters, in any alphabet. Scores that you have already set keep the name "
         "that they were set under."},
        {"watch", "let others see you play",
         "With yes, others on this host may see that you are here, and watch your solo games."},
        {"colour", "the glyphs tell the story without it",
         "With colour off, every screen is a plain line drawing, which also suits a slow link."},
        {"sound", "the terminal's bell", "The bell rings at the big moments of a game."},
        {"lag", "for a link that tmux or mosh hides",
         "Lag is measured and allowed for by itself, except through tmux, screen or mosh. There, "
         "set your round trip in milliseconds. Past 60, your scores have tables of their own."}};
    static const char *const actions[] = {[K_ACT] = "start, fire, throw",
                                          [K_PAUSE] = "pause and resume",
                                          [K_HELP] = "how to play",
                                          [K_QUIT] = "save and leave"};
    if (row <= ROW_LAG)
        return row == ROW_NAME && form->arcade->guest ? word : rows[row];
    int action = row - ROW_LAG;
    return (SettingRow){key_names[action],
                        key_is_direction(action) ? "as well as the arrow" : actions[action],
                        "Any character will do. If a game uses that letter for something else, it "
                        "takes the capital instead, and its hints say so."};
}

static void spell(const SettingsForm *form, int row, char out[NAME_SIZE])
{
    const Settings *settings = &form->arcade->settings;
    if (row == ROW_NAME && form->arcade->guest)
        text_copy(out, NAME_SIZE, form->word_changed ? "changed" : "set a new one");
    else if (row == ROW_NAME)
        text_copy(out, NAME_SIZE, settings->name);
    else if (row == ROW_WATCH)
        text_copy(out, NAME_SIZE, settings->watchable ? "yes" : "no");
    else if (row == ROW_LAG)
        snprintf(out, NAME_SIZE, "%d ms", settings->lag);
    else if (row < ROW_LAG)
        text_copy(out, NAME_SIZE,
                  (row == ROW_COLOUR ? settings->colour : settings->sound) ? "on" : "off");
    else
        settings_spell_keys(&settings->keys, row - ROW_LAG, out, NAME_SIZE);
}

static void draw_row(const void *context, int row, Canvas *line)
{
    const SettingsForm *form = context;
    SettingRow about = describe(form, row);
    char value[NAME_SIZE];
    spell(form, row, value);
    canvas_text(line, 0, 0, row == form->row ? BOLD : PLAIN, about.key);
    if (row != form->row || form->state == FORM_CHOOSING)
        canvas_name(line, VALUE_X, 0, VALUE_WIDTH, ACCENT | BOLD, value);
    else if (form->state == FORM_BINDING)
        canvas_text(line, VALUE_X, 0, ACCENT | REVERSE, " press a key ");
    else
        (form->arcade->guest ? prompt_draw_hidden : prompt_draw)(line, VALUE_X, 0, VALUE_WIDTH,
                                                                 RGB(5, 4, 0) | BOLD, form->typed);
    if (line->width >= FIELD_WIDTH - 10)
        canvas_text(line, VALUE_X + VALUE_WIDTH + 1, 0, DIM, about.brief);
}

/* A panel of those rows. Returns the row under it. */
static int draw_group(SettingsForm *form, Canvas *stage, int y, int pitch, const char *title,
                      int first, int count)
{
    int height = count * pitch + 1 + pitch,
        width = min_int(clamp_int(stage->width * 2 / 3, 76, 110), stage->width - 4);
    Canvas inside = panel(stage, y, width, height, ACCENT, title);
    for (int i = 0; i < count; i++) {
        Canvas line = canvas_view(&inside, 0, i * pitch + pitch - 1, inside.width, 1);
        form->lines[first + i] = y + (i + 1) * pitch;
        list_draw_item(&line, first + i, first + i == form->row, ACCENT, draw_row, form);
    }
    return y + height;
}

/* Returns the row under them. */
static int draw_groups(SettingsForm *form, Canvas *stage)
{
    int pitch = stage->height >= 2 * ROW_COUNT + ABOUT_ROWS + 10 ? 2 : 1;
    int y = (stage->height - ROW_COUNT * pitch - 3 * pitch - 1 - ABOUT_ROWS + 1) / 2;
    y = draw_group(form, stage, y, pitch, "You", ROW_NAME, ROW_LAG + 1) + pitch - 1;
    return draw_group(form, stage, y, pitch, "Keys", ROW_LAG + 1, K_QUIT);
}

void settings_draw(Canvas *canvas, Arcade *arcade)
{
    draw_groups(&(SettingsForm){.arcade = arcade, .row = -1}, canvas);
}

static void draw(SettingsForm *form)
{
    static const char *const keys[] = {
        [FORM_CHOOSING] = "{up}/{down} choose  {act} or {left}/{right} change  {escape} back",
        [FORM_TYPING] = "Type it  {erase} erase  {enter} keep it  {escape} cancel",
        [FORM_BINDING] = "Press the new key  {erase} the usual keys  {escape} cancel"};
    Canvas *stage = arcade_stage(form->arcade, STAGE_WIDTH, STAGE_HEIGHT);
    canvas_name(stage, draw_plate(stage, PLAIN, "Settings") + 1, 0, stage->width, PLAIN,
                form->arcade->settings.name);
    int y = draw_groups(form, stage);
    Canvas about = canvas_view(stage, (stage->width - 72) / 2, y + 1, 72, ABOUT_ROWS - 1);
    canvas_wrap(&about, 0, 0, PLAIN, describe(form, form->row).about);
    draw_keys(stage, keys[form->state]);
}

static void set(Arcade *arcade, const char *key, const char *value)
{
    Error error;
    if (settings_set(&arcade->settings, key, value, &arcade->notice) &&
        !settings_store(arcade->places.config, key, value, &error))
        arcade_notify(arcade, &error);
}

static void keep_typed(SettingsForm *form)
{
    Arcade *arcade = form->arcade;
    const char *text = text_trim(form->typed);
    Error error;
    if (!arcade->guest)
        set(arcade, "name", text);
    else if (*text && guest_set_word(&arcade->places, text, &error))
        form->word_changed = true;
    else if (*text)
        arcade_notify(arcade, &error);
}

/* A key may be taken from another action, unless it is the last that action has. */
static void bind_keys(Arcade *arcade, int action, const char *wanted)
{
    Keymap before = arcade->settings.keys, after = before;
    *after.bound[action] = '\0';
    while (*wanted)
        settings_bind(&after, action, text_character(&wanted));
    for (int other = K_UP; other <= K_QUIT; other++)
        if (*before.bound[other] && !*after.bound[other]) {
            fail(&arcade->notice, "that is the only key for %s: change that first",
                 key_names[other]);
            return;
        }
    /* The file must agree about the keys that were taken. */
    for (int other = K_UP; other <= K_QUIT; other++) {
        char value[NAME_SIZE];
        settings_spell_keys(&after, other, value, sizeof value);
        if (strcmp(before.bound[other], after.bound[other]) != 0)
            set(arcade, key_names[other], value);
    }
}

static void take_binding(SettingsForm *form, const Input *input)
{
    int action = form->row - ROW_LAG;
    char key[5];
    text_encode(key, text_lower(input_character(input)));
    if (input->pasted || (!input->typed && !input->key))
        return;
    if (input->typed || input->key == K_ERASE)
        bind_keys(form->arcade, action, input->typed ? key : keymap_default.bound[action]);
    form->state = FORM_CHOOSING;
}

static void take_typing(SettingsForm *form, const Input *input)
{
    if (input->key == K_ENTER)
        keep_typed(form);
    if (input->key == K_ENTER || input->key == K_ESCAPE || input->key == K_QUIT)
        form->state = FORM_CHOOSING;
    prompt_edit(form->typed, sizeof form->typed, input);
}

static void change(SettingsForm *form, int step)
{
    Arcade *arcade = form->arcade;
    const Settings *settings = &arcade->settings;
    char lag[16];
    snprintf(lag, sizeof lag, "%d",
             clamp_int(settings->lag + (step ? step : 1) * LAG_STEP, 0, LAG_SETTING_MAX));
    switch (form->row) {
    case ROW_NAME:
        text_copy(form->typed, sizeof form->typed, arcade->guest ? "" : settings->name);
        form->state = FORM_TYPING;
        break;
    case ROW_WATCH: set(arcade, "watch", settings->watchable ? "no" : "yes"); break;
    case ROW_COLOUR: set(arcade, "colour", settings->colour ? "off" : "on"); break;
    case ROW_SOUND: set(arcade, "sound", settings->sound ? "off" : "on"); break;
    case ROW_LAG: set(arcade, "lag", lag); break;
    default: form->state = FORM_BINDING;
    }
}

/* As in the menu, a first click chooses and one more changes. */
static void take_click(SettingsForm *form, int y)
{
    for (int row = 0; row < ROW_COUNT; row++)
        if (form->lines[row] == y && row == form->row)
            change(form, 0);
        else if (form->lines[row] == y)
            form->row = row;
}

void settings_screen(Arcade *arcade)
{
    SettingsForm form = {.arcade = arcade};
    while (!arcade->ended) {
        draw(&form);
        Input input =
            form.state == FORM_CHOOSING ? arcade_ask_with_mouse(arcade) : arcade_ask(arcade, true);
        if (form.state == FORM_TYPING)
            take_typing(&form, &input);
        else if (form.state == FORM_BINDING)
            take_binding(&form, &input);
        else if (input.kind == INPUT_CLICK)
            take_click(&form, input.y);
        else if (input.key == K_ESCAPE || input.key == K_QUIT)
            return;
        else if (input.key == K_ACT || input.key == K_ENTER || key_rightward(input.key))
            change(&form, key_rightward(input.key));
        else
            form.row = list_move(form.row, ROW_COUNT, &input);
    }
}
