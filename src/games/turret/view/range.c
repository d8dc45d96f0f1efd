/* The view of `range`: the game's keys and words, and the way to the sandbox and back. */
#include <stdio.h>

#include "../rules/records.h"
#include "displays.h"
#include "fort.h"
#include "sandbox.h"

#define WORDS (GREY(23))
#define GOLD (RGB(5, 5, 1) | BOLD)
#define LEAP 4 /* steps, with Shift */

typedef struct {
    bool tilting; /* in the sandbox */
} RangeUi;

/* Each watch with the most stars that it has ever earned. */
static void draw_night(Canvas *canvas, int y, const Range *range)
{
    enum { WIDTH = 18 };
    for (int i = 0; i < WATCH_COUNT; i++) {
        int x = canvas->width / 2 + (i - WATCH_COUNT / 2) * WIDTH + 2;
        int stars = records_stars(&range->progress, i);
        x = canvas_print(canvas, x, y, i == range->fort.watch ? WORDS | BOLD : GREY(17), "%s ",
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

static void draw_interval(Canvas *canvas, const Range *range)
{
    const Fort *fort = &range->fort;
    int y = 1 + (canvas->height - FIELD_HEIGHT) / 4;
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
    draw_night(canvas, y + 6, range);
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

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Range *range = state;
    const Fort *fort = &range->fort;
    if (range->sandbox) {
        sandbox_draw(view, range, canvas);
        return;
    }
    fort_draw(canvas, fort);
    if (view->preview || !fort->hull)
        return;
    if (!fort->on)
        draw_interval(canvas, range);
    else if (lesson(fort) && !view->watching)
        canvas_centre(canvas, 0, GOLD, " %s ", lesson(fort));
}

static Move in_game(const View *view, const Fort *fort, const Input *input)
{
    if (input->kind == INPUT_CLICK) {
        Vec3 place = fort_place_at(view->width, view->height, input->x, input->y);
        return (Move){.kind = input->shift ? RANGE_TILT_AT : RANGE_FIRE_AT,
                      .args = {nearest_int(place.x), nearest_int(place.y)}};
    }
    int key = input->kind == INPUT_KEY ? input->key : 0;
    int step = input->shift ? LEAP * FORT_STEP : FORT_STEP;
    return (Move){.kind = key_is_direction(key)            ? RANGE_AIM
                          : key == K_TAB || key == 't'     ? RANGE_TILT_AT
                          : key == K_ACT || key == K_ENTER ? RANGE_FIRE
                                                           : 0,
                  .args = {fort->sight_x + step * key_rightward(key),
                           fort->sight_y - step * key_downward(key)}};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    const Range *range = state;
    if (input->kind == INPUT_KEY && input->key == 'b')
        *move = (Move){.kind = RANGE_SWITCH};
    else if (range->sandbox)
        *move = sandbox_interpret(view, &((RangeUi *)view->ui)->tilting, input);
    else
        *move = in_game(view, &range->fort, input);
    return move->kind;
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Range *range = state;
    const Fort *fort = &range->fort;
    if (range->sandbox) {
        sandbox_chrome(view, range, ((const RangeUi *)view->ui)->tilting, out);
        return;
    }
    int watch = min_int(fort->watch, WATCH_COUNT - 1);
    out->keys = "{move} aim  {act} fire  {tab} tilt  {b} sandbox";
    out->mouse = MOUSE_CLICKS;
    out->focus_y = view->height * 3 / 4;
    snprintf(out->line, sizeof out->line, "%s, %d of %d", night_watches[watch].name, watch + 1,
             WATCH_COUNT);
}

static void fields(void *ui, Fields *f)
{
    field_bool(f, "tilting", &((RangeUi *)ui)->tilting);
}

const Display range_display = {.size = sizeof(RangeUi),
                               .interpret = interpret,
                               .draw = draw,
                               .chrome = chrome,
                               .fields = fields};
