#include "display.h"

#include <stdio.h>

#include "../levels/daily.h"
#include "briefing.h"
#include "gauges.h"
#include "herds.h"
#include "picture.h"
#include "tally.h"
#include "title.h"

#define COACHED_HITS 3 /* the first discs of a game come with advice */
#define CLASSIC_SCENE_ROUNDS 3

typedef struct {
    int chosen; /* the round to begin with, or 0 for the one on offer */
    Backdrop backdrop;
} UfoUi;

static const uint8_t whole_herd[HERD_SIZE] = {1, 1, 1, 1};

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

static int prompt_row(const Pane *pane)
{
    return 1 + pane->large;
}

static void draw_prompt(Pane *pane, const char *hint)
{
    canvas_centre(&pane->canvas, prompt_row(pane), PROMPT_STYLE, "  %s  ", hint);
}

static bool prompt_would_hide_a_disc(const Pane *pane, const DiscPool *pool)
{
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        if (!ufo_disc_flying(disc, 0) || !ufo_disc_is_target(disc))
            continue;
        Footprint place = ufo_pane_footprint(pane, ufo_disc_silhouette(disc, disc->age));
        if (place.row - place.above <= prompt_row(pane))
            return true;
    }
    return false;
}

static void draw_advice(Pane *pane, const Gallery *gallery)
{
    if (ufo_sky_clear(&gallery->sky, 0))
        draw_prompt(pane, "{act}: launch");
    else if (gallery->hits >= COACHED_HITS || prompt_would_hide_a_disc(pane, &gallery->sky.pool))
        return;
    else if (gallery->sight.quarry)
        draw_prompt(pane, "Press {act} as your sight crosses it");
    else if (gallery->sight.raised)
        draw_prompt(pane, "Pick the next saucer with {move}");
    else if (!gallery->clicked)
        draw_prompt(pane, "Click a saucer, or pick it with {move}");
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
                                      .herd = whole_herd,
                                      .pointer = view->watching,
                                      .fleet = view->preview && !classic->begun});
    if (view->preview)
        return;
    if (!classic->begun)
        ufo_draw_title(&pane,
                       (TitleCard){.goal = "A hit is +10. A landing is -10. Below 0 you are out.",
                                   .waiting = !view->watching});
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

static void draw_trials_title(Pane *pane, const View *view, const Trials *trials, int round)
{
    const char *news[NEWS_MAX];
    char goal[FIELD_WIDTH];
    if (ufo_round_news(trials, round, news))
        text_copy(goal, sizeof goal, news[0]);
    else
        snprintf(goal, sizeof goal, "Shoot the saucers, and guard your %s. Shells are few.",
                 ufo_herd_looks[ufo_round_ruler(trials, round)->scene].name);
    if (trials->challenge) {
        DailyRaid raid = ufo_daily_raid(trials->challenge);
        snprintf(goal, sizeof goal, "%s! %s, %s.", raid.title, raid.about, raid.place);
    }
    ufo_draw_title(
        pane, (TitleCard){goal, !view->watching, choosing(view, trials) ? trials : NULL, round});
}

/* Between two trials, it tells how the last went and which comes next. */
static void draw_trials_advice(Pane *pane, const Trials *trials)
{
    const RoundTally *tally = &trials->tally;
    if (!ufo_sky_clear(&trials->gallery.sky, 0)) {
        if (trials->shells && !ufo_pool_find(&trials->gallery.sky.pool, ROLE_MOTHERSHIP))
            draw_advice(pane, &trials->gallery);
        return;
    }
    int hit = tally->hit[tally->trials - 1], lost = tally->lost[tally->trials - 1];
    char verdict[32] = "", hint[FIELD_WIDTH];
    if (lost)
        snprintf(verdict, sizeof verdict, "%d saucer%s lost.  ", lost, lost == 1 ? "" : "s");
    else if (hit > 1)
        snprintf(verdict, sizeof verdict, hit == 2 ? "Both down!  " : "All %d down!  ", hit);
    if (tally->trials == TRIALS_A_ROUND - 1 && ufo_round_ship_strength(trials))
        snprintf(hint, sizeof hint, "%s{act}: face the MOTHERSHIP", verdict);
    else
        snprintf(hint, sizeof hint, "%s{act}: launch trial %d of %d", verdict, tally->trials + 1,
                 TRIALS_A_ROUND);
    if (tally->trials < TRIALS_A_ROUND)
        draw_prompt(pane, hint);
}

static void draw_trials(const View *view, const void *state, Canvas *canvas)
{
    const Trials *trials = state;
    const RoundTally *tally = &trials->tally;
    int round = round_in_view(view, trials);
    bool between = tally->age == TALLY_TICKS && ufo_round_stars(trials) && round < trials->rounds;
    PictureSetting setting = {ufo_round_ruler(trials, round + between)->scene,
                              between ? whole_herd : trials->herd, view->watching,
                              view->preview && !tally->trials};
    Pane pane = pane_of(view, canvas);
    ufo_draw_picture(&pane, &((UfoUi *)view->ui)->backdrop, &trials->gallery, setting);
    if (view->preview)
        return;
    Canvas row = canvas_view(canvas, 0, 0, canvas->width, 1);
    if (!ufo_draw_ship_gauge(&row, trials) && !ufo_draw_streak(&row, trials))
        ufo_draw_key(&row, trials);
    if (!tally->trials)
        draw_trials_title(&pane, view, trials, round);
    else if (tally->over)
        ufo_draw_tally(&pane, trials, !view->watching);
    else if (!view->watching)
        draw_trials_advice(&pane, trials);
    row = canvas_view(canvas, 0, pane.canvas.height, canvas->width, 1);
    ufo_draw_trials_gauges(&row, trials, round);
}

static void trials_chrome(const View *view, const void *state, Chrome *chrome)
{
    const Trials *trials = state;
    gallery_chrome(&trials->gallery, chrome);
    char trial[24] = "", multiplier[24] = "";
    if (trials->tally.trials)
        snprintf(trial, sizeof trial, ", trial %d", trials->tally.trials);
    if (ufo_round_multiplier(trials) > 1)
        snprintf(multiplier, sizeof multiplier, "  Points x%d", ufo_round_multiplier(trials));
    snprintf(chrome->line, sizeof chrome->line, "Round %d of %d%s%s", round_in_view(view, trials),
             trials->rounds, trial, multiplier);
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
