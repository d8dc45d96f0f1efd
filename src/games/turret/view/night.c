/* The view of `fort`: its keys, and the words over its picture. */
#include <stdio.h>

#include "../rules/night.h"
#include "../rules/squads.h"
#include "displays.h"
#include "fort.h"

#define WORDS (GREY(23))
#define GOLD (RGB(5, 5, 1) | BOLD)
#define LEAP 4 /* steps, with Shift */

/* Each watch with the most stars that it has ever earned. */
static void draw_night(Canvas *canvas, int y, const Night *night)
{
    enum { WIDTH = 18 };
    for (int i = 0; i < WATCH_COUNT; i++) {
        int x = canvas->width / 2 + (i - WATCH_COUNT / 2) * WIDTH + 2;
        int stars = night_stars(&night->progress, i);
        x = canvas_print(canvas, x, y, i == night->fort.watch ? WORDS | BOLD : GREY(17), "%s ",
                         night_watches[i].name);
        canvas_print(canvas, x, y, GOLD, "%.*s%.*s", stars, "***", WATCH_STARS - stars, "...");
    }
}

static void draw_title(Canvas *canvas, int y)
{
    // clang-format off
    static const char *const rows[] = {
        " #####  ######   ####       ######   ####   #####   ######",
        "##      ##      ##  ##      ##      ##  ##  ##  ##    ##",
        " ####   #####   ######      #####   ##  ##  #####     ##",
        "    ##  ##      ##  ##      ##      ##  ##  ## ##     ##",
        "#####   ######  ##  ##      ##       ####   ##  ##    ##"};
    // clang-format on
    for (int i = 0; i < COUNT(rows); i++)
        canvas_sprite(canvas, (canvas->width - sprite_width(*rows)) / 2, y + i,
                      (Style)RGB(5, 5 - i / 2, 2) | PAPER(RGB(5, 4 - i / 2, 0)), rows[i]);
}

static void draw_interval(Canvas *canvas, const Night *night)
{
    const Fort *fort = &night->fort;
    int y = 1 + (canvas->height - FIELD_HEIGHT) / 4;
    canvas_fill(canvas, 0, y, canvas->width, 9, PLAIN, ' '); /* no cloud or rain among the words */
    if (fort->watch) {
        for (int i = 0; i < WATCH_STARS; i++)
            canvas_sprite(canvas, canvas->width / 2 - 14 + 11 * i, y,
                          i < fort_stars(fort) ? GOLD : GREY(9),
                          i < fort_stars(fort) ? "__/#\\__\n`#####'\n/#'^`#\\"
                                               : "__/ \\__\n`.   .'\n/.'^`.\\");
        canvas_centre(canvas, y + 4, WORDS, "%d%% hits, longest chain %d, bonus %d",
                      fort_accuracy(fort), fort->longest, fort_bonus(fort));
    } else {
        draw_title(canvas, y);
    }
    draw_night(canvas, y + 6, night);
    if (fort_is_over(fort) || fort->rest)
        return;
    canvas_centre(canvas, y + 8, WORDS | BOLD, " %s  {act} begins. ",
                  night_watches[fort->watch].news);
}

/* Only the first watch is talked through. */
static const char *lesson(const Fort *fort)
{
    if (!fort->shells)
        return "Out of shells! Only a hit is replaced at once.";
    if (fort->watch)
        return NULL;
    for (int i = 0; i < fort->foe_count; i++)
        if (fort->foes[i].kind == FOE_BOAT && fort_is_blind(fort, fort->foes[i].place))
            return "A boat, below the dotted line! Aim at it, and {tab} tilts the gun.";
    if (!fort->downed)
        return "Shells are slow: fire ahead of the planes, at the x.";
    return fort->longest < 4
               ? "Let a whole line in, and hit its leader: the rest fly into the fire."
               : NULL;
}

static void draw_flagship_armour(Canvas *canvas, const Foe *ship)
{
    int most = foe_builds[ship->kind].armour;
    int x = canvas_text(canvas, (canvas->width - most - 10) / 2, 0, GOLD, "LEVIATHAN ");
    canvas_fill(canvas, x, 0, most, 1, GREY(12) | PAPER(GREY(3)), '.');
    canvas_fill(canvas, x, 0, ship->armour, 1, RGB(5, 3, 3) | PAPER(RGB(4, 0, 0)), '#');
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Night *night = state;
    const Fort *fort = &night->fort;
    fort_draw(canvas, fort);
    if (view->preview || !fort->hull)
        return;
    if (!fort->on)
        draw_interval(canvas, night);
    else if (fort_flagship(fort))
        draw_flagship_armour(canvas, fort_flagship(fort));
    else if (lesson(fort) && !view->watching)
        canvas_centre(canvas, 0, GOLD, " %s ", lesson(fort));
}

static Move move_for(const View *view, const Fort *fort, const Input *input)
{
    if (input->kind == INPUT_CLICK) {
        Vec3 place = fort_place_at(view->width, view->height, input->x, input->y);
        return (Move){.kind = input->shift ? NIGHT_TILT : NIGHT_FIRE,
                      .args = {nearest_int(place.x), nearest_int(place.y)}};
    }
    int key = input->kind == INPUT_KEY ? input->key : 0;
    int step = input->shift ? LEAP * FORT_STEP : FORT_STEP;
    return (Move){.kind = key_is_direction(key)            ? NIGHT_AIM
                          : key == K_TAB || key == 't'     ? NIGHT_TILT
                          : key == K_ACT || key == K_ENTER ? NIGHT_FIRE
                                                           : 0,
                  .args = {fort->sight_x + step * key_rightward(key),
                           fort->sight_y - step * key_downward(key)}};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    *move = move_for(view, &((const Night *)state)->fort, input);
    return move->kind;
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Fort *fort = &((const Night *)state)->fort;
    int watch = min_int(fort->watch, WATCH_COUNT - 1);
    out->keys = "{move} aim  Shift-arrows leap  {act} fire  {tab} tilt";
    out->mouse = MOUSE_CLICKS;
    out->focus_y = view->height * 3 / 4;
    char left[32] = "";
    if (fort->on && !fort_flagship(fort))
        snprintf(left, sizeof left, "  Squads left %d", squads_left(fort) + squads_about(fort));
    snprintf(out->line, sizeof out->line, "%s, %d of %d%s", night_watches[watch].name, watch + 1,
             WATCH_COUNT, left);
}

const Display night_display = {.interpret = interpret, .draw = draw, .chrome = chrome};
