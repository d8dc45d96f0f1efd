#include "arcade.h"

#include <ctype.h>
#include <string.h>

#define NOTICE_ROWS 7

void arcade_notify(Arcade *arcade, const Error *notice)
{
    arcade->parting = *notice;
    if (arcade->guest)
        fail(&arcade->parting, "the arcade cannot read or save one of its files; tell its host");
    arcade->notice = arcade->parting;
}

Canvas *arcade_stage(Arcade *arcade, int width, int height)
{
    static Cell cells[STAGE_WIDTH_MAX * STAGE_HEIGHT_MAX];
    arcade->stage = canvas_over(cells, width, height);
    arcade->stage.keymap = &arcade->settings.keys;
    return &arcade->stage;
}

bool arcade_fits(int width, int height)
{
    int columns, rows;
    term_size(&columns, &rows);
    return columns >= width && rows >= height;
}

static void draw_notice(Canvas *stage, const char *notice)
{
    char text[sizeof(Error)];
    text_ascii(text, sizeof text, notice);
    for (char *brace = text; (brace = strchr(brace, '{'));)
        *brace = '('; /* a path is not a hint */
    text[0] = (char)(text[0] == '/' ? '/' : toupper(text[0]));

    Cell cells[(STAGE_WIDTH - 4) * NOTICE_ROWS];
    Canvas words = canvas_over(cells, STAGE_WIDTH - 4, NOTICE_ROWS);
    words.height = min_int(canvas_wrap(&words, 0, 0, PLAIN, text), NOTICE_ROWS);
    Canvas inside = draw_panel(stage, stage->height - words.height - 3, STAGE_WIDTH,
                               words.height + 2, RED, "Note");
    canvas_paste(&inside, 0, 0, &words);
}

static void draw_too_small(Arcade *arcade)
{
    int width = arcade->stage.width, height = arcade->stage.height, columns, rows;
    term_size(&columns, &rows);
    Canvas *stage =
        arcade_stage(arcade, min_int(columns, STAGE_WIDTH_MAX), min_int(rows, STAGE_HEIGHT_MAX));
    int y = max_int(stage->height / 2 - 2, 0);
    canvas_centre(stage, y, BOLD, columns < 27 ? "too small" : "Paused: terminal too small");
    canvas_centre(stage, y + 1, PLAIN, "needs %dx%d, has %dx%d", width, height, columns, rows);
    canvas_centre(stage, y + 3, PLAIN, "{quit} quit");
}

void arcade_show(Arcade *arcade)
{
    if (!arcade_fits(arcade->stage.width, arcade->stage.height))
        draw_too_small(arcade);
    else if (*arcade->notice.text)
        draw_notice(&arcade->stage, arcade->notice.text);
    term_colour(arcade->settings.colour);
    term_show(&arcade->stage, arcade->clock);
}

Event arcade_wait(Arcade *arcade, Micros deadline, bool typing)
{
    Event event = term_wait(deadline);
    arcade->ended = event.kind == EVENT_END;
    if (event.kind == EVENT_INPUT) {
        typing &= arcade_fits(STAGE_WIDTH, STAGE_HEIGHT);
        keymap_apply(typing ? NULL : &arcade->settings.keys, &event.input);
        *arcade->notice.text = '\0';
    }
    return event;
}

Input arcade_ask(Arcade *arcade, bool typing)
{
    term_mouse(MOUSE_OFF);
    arcade_show(arcade);
    Event event;
    do
        event = arcade_wait(arcade, NEVER, typing);
    while (event.kind == EVENT_NONE);
    if (arcade->ended)
        return input_key(K_QUIT);
    bool blind = !arcade_fits(STAGE_WIDTH, STAGE_HEIGHT) && event.input.key != K_QUIT;
    return blind ? input_key(0) : event.input;
}

int draw_plate(Canvas *stage, Style colour, const char *title)
{
    return canvas_print(stage, 0, 0, colour | REVERSE, " %s ", title);
}

void draw_keys(Canvas *stage, const char *hint)
{
    canvas_hint(stage, 1, stage->height - 1, PLAIN, hint);
}

Canvas draw_panel(Canvas *stage, int y, int width, int height, Style style, const char *title)
{
    int x = (stage->width - width) / 2;
    canvas_box(stage, x, y, width, height, style);
    canvas_centre(stage, y, style | BOLD, " %s ", title);
    return canvas_view(stage, x + 2, y + 1, width - 4, height - 2);
}

void edit_text(char *text, size_t size, const Input *input)
{
    size_t length = strlen(text);
    if (input->typed && length + 1 < size) {
        text[length++] = (char)input->typed;
    } else if (input->key == K_ERASE) {
        while (length && (text[--length] & 0xc0) == 0x80)
            continue;
    }
    text[length] = '\0';
}

void entry_text(char *out, size_t size, const char *text)
{
    text_ascii(out, size - 1, text);
    memcpy(strchr(out, '\0'), "_", 2);
}

int arcade_command(const Command *command)
{
    static Arcade arcade;
    Error error;
    arcade.settings = settings_usual();
    arcade.guest = command->verb == VERB_HOST;
    if (!arcade.guest) {
        if (!command_places(command, &arcade.places, &error))
            return complain(EXIT_USAGE, &error);
        if (!settings_load(&arcade.settings, arcade.places.config, &error))
            arcade_notify(&arcade, &error);
        command_settings(command, &arcade.settings, &error);
    }
    if (!term_open(&error))
        return complain(EXIT_FAILED, &error);

    if (command->verb == VERB_PLAY)
        play_run(&arcade, &command->request);
    else if (!arcade.guest || door_screen(&arcade, command->operands[0]))
        menu_run(&arcade);

    term_close();
    if (*arcade.parting.text)
        complain(EXIT_DONE, &arcade.parting);
    term_pass_signal();
    return EXIT_DONE;
}
