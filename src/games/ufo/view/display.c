#include "display.h"

#include <stdio.h>

#include "../levels/daily.h"
#include "cards.h"
#include "gauges.h"
#include "picture.h"

#define COACHED_HITS 3 /* the first discs of a game come with advice */
#define CLASSIC_SCENE_ROUNDS 3

typedef struct {
    int chosen; /* the round to begin with, or 0 for the one on offer */
    Backdrop backdrop;
} UfoUi;

/* All but the last row, which has the gauges. With no cells, it serves for measuring. */
static Pane pane_of(const View *view, const Canvas *canvas)
{
    Canvas area = canvas ? *canvas : (Canvas){.width = view->width, .height = view->height};
    area.height -= !view->preview;
    return ufo_pane(area, view->slow);
}

static bool interpret_gallery(View *view, const void *state, const Input *input, Move *move)
{
    (void)state;
    if (input->kind == INPUT_CLICK) {
        Pane pane = pane_of(view, NULL);
        *move = ufo_shoot_at(ufo_pane_bearing(&pane, input->x, input->y));
    } else if (input->kind == INPUT_KEY && input->key == K_ACT) {
        move->kind = UFO_ACT;
    } else if (input->kind == INPUT_KEY && key_is_direction(input->key)) {
        *move = (Move){.kind = UFO_SWING,
                       .args = {key_rightward(input->key), -key_downward(input->key)}};
    }
    return move->kind;
}

static void draw_advice(Pane *pane, const Gallery *gallery)
{
    if (ufo_sky_clear(&gallery->sky, 0))
        ufo_draw_prompt(pane, "{act}: launch");
    else if (gallery->hits < COACHED_HITS && gallery->sight.quarry)
        ufo_draw_prompt(pane, "Press {act} as the sight crosses the target");
    else if (gallery->hits < COACHED_HITS && !gallery->clicked)
        ufo_draw_prompt(pane, "Click a target, or pick it with {move}");
}

static void gallery_chrome(const Gallery *gallery, Chrome *chrome)
{
    chrome->mouse = MOUSE_CLICKS;
    chrome->keys = ufo_sky_clear(&gallery->sky, 0) ? "{act} or click to launch"
                   : gallery->sight.raised         ? "{move} pick a target  {act} fire"
                                                   : "Click to fire  {move} aim by keyboard";
}

/* The view moves on as the rounds do, though only to scenes with no cover, and changes no rule. */
static UfoScene classic_scene(int round)
{
    static const UfoScene tour[] = {SCENE_FARM, SCENE_CITY, SCENE_MOON};
    return tour[(round - 1) / CLASSIC_SCENE_ROUNDS % COUNT(tour)];
}

static void draw_classic(const View *view, const void *state, Canvas *canvas)
{
    const UfoClassic *classic = state;
    Pane pane = pane_of(view, canvas);
    ufo_draw_picture(&pane, &((UfoUi *)view->ui)->backdrop, &classic->gallery,
                     (PictureSetting){.scene = classic_scene(classic->round),
                                      .pointer = view->watching,
                                      .fleet = view->preview && classic->gallery.score >= 0});
    if (view->preview)
        return;
    if (!classic->begun)
        ufo_draw_title(&pane, "A hit is +10. A landing is -10. Below 0 you are out.");
    if (!view->watching && !classic->begun)
        ufo_draw_start(&pane);
    else if (!view->watching && classic->gallery.score >= 0)
        draw_advice(&pane, &classic->gallery);
    Canvas row = canvas_view(canvas, 0, pane.canvas.height, canvas->width, 1);
    ufo_draw_classic_gauges(&row, classic);
}

static void classic_chrome(const View *view, const void *state, Chrome *chrome)
{
    (void)view;
    const UfoClassic *classic = state;
    gallery_chrome(&classic->gallery, chrome);
    snprintf(chrome->line, sizeof chrome->line, "Round %d", classic->round);
}

static bool choosing(const View *view, const Trials *trials)
{
    return !trials->first_round && !view->watching && ufo_round_unlocked(trials) > 1;
}

static int round_in_view(const View *view, const Trials *trials)
{
    int chosen = ((const UfoUi *)view->ui)->chosen;
    if (!choosing(view, trials))
        return trials->round;
    return chosen ? min_int(chosen, ufo_round_unlocked(trials)) : ufo_round_offered(trials);
}

static bool interpret_trials(View *view, const void *state, const Input *input, Move *move)
{
    const Trials *trials = state;
    if (!choosing(view, trials))
        return interpret_gallery(view, state, input, move);
    UfoUi *ui = view->ui;
    Pane pane = pane_of(view, NULL);
    int round = round_in_view(view, trials), count = ufo_round_unlocked(trials);
    int clicked = input->kind == INPUT_CLICK ? ufo_round_at(&pane, trials, input->x, input->y) : 0;
    int key = input->kind == INPUT_KEY ? input->key : 0;
    int step = key_rightward(key) + (key == K_TAB) - (key == K_ERASE);
    if (step || (clicked && clicked != round))
        ui->chosen = clicked ? clicked : (round - 1 + step + count) % count + 1;
    else if (key == K_ACT || input->kind == INPUT_CLICK)
        *move = (Move){.kind = UFO_ACT, .args = {round}};
    return move->kind;
}

static void draw_trials_title(Pane *pane, const Trials *trials, int round)
{
    char goal[FIELD_WIDTH];
    text_copy(goal, sizeof goal, ufo_round_headline(trials, round));
    if (trials->challenge) {
        DailyRaid raid = ufo_daily_raid(trials->challenge);
        snprintf(goal, sizeof goal, "%s! %s, %s.", raid.title, raid.about, raid.place);
    }
    ufo_draw_title(pane, goal);
}

static void draw_trials_advice(Pane *pane, const Trials *trials)
{
    int launched = trials->tally.trials;
    if (!launched)
        ufo_draw_start(pane);
    else if (launched < TRIALS_A_ROUND && ufo_sky_clear(&trials->gallery.sky, 0))
        ufo_draw_next_trial(pane, trials);
    else
        draw_advice(pane, &trials->gallery);
}

static void draw_trials(const View *view, const void *state, Canvas *canvas)
{
    const Trials *trials = state;
    const RoundTally *tally = &trials->tally;
    int round = round_in_view(view, trials);
    bool between = tally->age == TALLY_TICKS && ufo_round_stars(trials) && round < trials->rounds;
    PictureSetting setting = {ufo_round_ruler(trials, round + between)->scene,
                              tally->over ? 0 : trials->wind, trials->herd, view->watching,
                              view->preview && !tally->over};
    Pane pane = pane_of(view, canvas);
    ufo_draw_picture(&pane, &((UfoUi *)view->ui)->backdrop, &trials->gallery, setting);
    if (view->preview)
        return;
    if (!tally->trials)
        draw_trials_title(&pane, trials, round);
    if (choosing(view, trials))
        ufo_draw_rounds(&pane, trials, round);
    if (tally->over)
        ufo_draw_tally(&pane, trials);
    if (!view->watching && (!tally->over || between))
        draw_trials_advice(&pane, trials);
    Canvas row = canvas_view(canvas, 0, pane.canvas.height, canvas->width, 1);
    ufo_draw_trials_gauges(&row, trials);
    row = canvas_view(canvas, 0, 0, canvas->width, 1);
    ufo_draw_streak(&row, trials);
    ufo_draw_ship_gauge(&row, trials);
}

static void trials_chrome(const View *view, const void *state, Chrome *chrome)
{
    const Trials *trials = state;
    gallery_chrome(&trials->gallery, chrome);
    snprintf(chrome->line, sizeof chrome->line, "Round %d of %d", round_in_view(view, trials),
             trials->rounds);
}

static void ui_fields(void *ui, Fields *fields)
{
    if (fields_since(fields, 2))
        field_int(fields, "chosen", &((UfoUi *)ui)->chosen, 0, ROUNDS_MAX);
}

const Display ufo_classic_display = {.size = sizeof(UfoUi),
                                     .interpret = interpret_gallery,
                                     .draw = draw_classic,
                                     .chrome = classic_chrome};

const Display ufo_trials_display = {.size = sizeof(UfoUi),
                                    .interpret = interpret_trials,
                                    .draw = draw_trials,
                                    .chrome = trials_chrome,
                                    .fields = ui_fields};
