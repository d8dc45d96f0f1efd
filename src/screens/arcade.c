#include "ttyarcade/arcade.h"

#include <ctype.h>
#include <string.h>
#include <syslog.h>

#define NOTICE_ROWS 7
#define SHADE 0.35

void arcade_notify(Arcade *arcade, const Error *notice)
{
    arcade->parting = *notice;
    if (arcade->guest) {
        syslog(LOG_ERR, "%s", notice->text);
        fail(&arcade->parting, "the arcade cannot read or save one of its files; tell its host");
    }
    arcade->notice = arcade->parting;
}

Canvas *arcade_stage(Arcade *arcade, int width, int height)
{
    static Cell cells[STAGE_WIDTH_MAX * STAGE_HEIGHT_MAX];
    int columns, rows;
    term_size(&columns, &rows);
    if (term_link().slow)
        columns = rows = 0;
    arcade->stage = canvas_over(cells, clamp_int(columns, width, STAGE_WIDTH_MAX),
                                clamp_int(rows, height, STAGE_HEIGHT_MAX));
    arcade->stage.unicode = term_unicode();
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

    Canvas nowhere = canvas_view(stage, 0, 0, STAGE_WIDTH - 4, 0);
    int rows = min_int(canvas_wrap(&nowhere, 0, 0, PLAIN, text), NOTICE_ROWS);
    Canvas inside = panel(stage, stage->height - rows - 3, STAGE_WIDTH, rows + 2, RED, "Note");
    canvas_wrap(&inside, 0, 0, PLAIN, text);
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
    if (!arcade->keyed_at)
        arcade->keyed_at = term_now();
    Micros let_go = arcade->idle_limit ? arcade->keyed_at + arcade->idle_limit : NEVER;
    Event event = term_wait(earlier(deadline, let_go));
    if (arcade->idle_limit && term_now() >= let_go) {
        fail(&arcade->parting, "no key came for a long while, so your game is saved; come again");
        event = (Event){.kind = EVENT_END};
    }
    arcade->ended = event.kind == EVENT_END;
    if (event.kind == EVENT_INPUT) {
        arcade->keyed_at = term_now();
        typing &= arcade_fits(STAGE_WIDTH, STAGE_HEIGHT);
        keymap_apply(typing ? NULL : &arcade->settings.keys, &event.input);
        if (event.input.kind != INPUT_RELEASE) /* of the very click that led to the notice */
            *arcade->notice.text = '\0';
    }
    return event;
}

static Input ask(Arcade *arcade, bool typing, Mouse mouse)
{
    term_mouse(mouse);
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

Input arcade_ask(Arcade *arcade, bool typing)
{
    return ask(arcade, typing, MOUSE_OFF);
}

Input arcade_ask_with_mouse(Arcade *arcade)
{
    return ask(arcade, false, MOUSE_CLICKS);
}

int draw_plate(Canvas *stage, Style colour, const char *title)
{
    canvas_fill(stage, 0, 0, stage->width, 1, PAPER(SLATE), ' ');
    return canvas_print(stage, 0, 0, colour | REVERSE, " %s ", title);
}

/* A grey, as the palette has too few dark colours to dim a picture evenly. */
static Colour shade_of(Colour colour)
{
    Tint tint = colour_tint(colour);
    double light = SHADE * (tint.red + 2 * tint.green + tint.blue) / 4;
    return colour_of((Tint){light, light, light});
}

/* Glyphs keep their hue. */
static Style shade_style(Style style)
{
    Colour ink = style_ink(style);
    return (style & REVERSE ? REVERSE | shade_of(ink) : colour_lit(ink, 0.6)) |
           PAPER(shade_of(style_paper(style)));
}

void draw_shade(Canvas *stage)
{
    if (term_link().slow)
        return;
    Style asked = ~(Style)0, shaded = 0;
    for (int y = 1; y < stage->height - 1; y++)
        for (int x = 0; x < stage->width; x++) {
            Cell *cell = canvas_cell(stage, x, y);
            if (cell->style != asked) {
                asked = cell->style;
                shaded = shade_style(asked);
            }
            cell->style = cell->glyph == ' ' && !(shaded & REVERSE) ? shaded & PAPER_MASK : shaded;
        }
}

void draw_right(Canvas *canvas, int y, Style style, const char *hint)
{
    canvas_hint(canvas, canvas->width - canvas_hint_width(canvas, hint) - 1, y, style, hint);
}

bool draw_if_room(Canvas *row, Style style, const char *text)
{
    int width = canvas_name_width(row, text);
    if (width <= row->width)
        canvas_name(row, row->width - width, 0, width, style, text);
    return width <= row->width;
}

void draw_keys(Canvas *stage, const char *hint)
{
    canvas_fill(stage, 0, stage->height - 1, stage->width, 1, PAPER(SLATE), ' ');
    canvas_hint(stage, 1, stage->height - 1, PLAIN, hint);
}
