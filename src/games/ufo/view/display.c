#include "display.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "../levels/daily.h"
#include "briefing.h"
#include "cards.h"
#include "gauges.h"
#include "herds.h"
#include "picture.h"
#include "scorecard.h"
#include "tally.h"
#include "title.h"

#define COACHED_HITS 3 /* the first discs of a game come with advice */
#define WAITING_PROMPT "Press {act} for more saucers"
#define BANNER_STYLE (NIGHT_INK | PAPER(RGB(2, 0, 3)) | BOLD)
#define JAM_STYLE (NIGHT_INK | PAPER(RGB(4, 0, 0)) | BOLD)
#define RUN_WIDTH 21 /* columns of the top row */

typedef struct {
    int chosen; /* the round to begin with, or 0 for the one on offer */
    int card;   /* of the upgrades on offer */
    Backdrop backdrop;
} UfoUi;

/* All but the last row, which has the gauges. With no cells, it serves for measuring. */
static Pane pane_of(const View *view, const Canvas *canvas)
{
    Canvas area = canvas ? *canvas : (Canvas){.width = view->width, .height = view->height};
    area.height -= !view->preview;
    return ufo_pane(area, view->slow);
}

/* From 1, or 0. It goes by the character, so that one which is bound to an arrow still serves. A
 * target's number stands for its letter. */
static int letter_of(const Sky *sky, const Input *input)
{
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        bool port = disc->role == ROLE_PORT && disc->trick == TRICK_ORDER;
        int number = port ? disc->cargo + 1 : ufo_disc_number(disc);
        if (number && input->typed == '0' + number)
            return disc->letter;
    }
    const char *found =
        input->key && input->typed ? strchr(ufo_letters, toupper(input->typed)) : NULL;
    return found ? (int)(found - ufo_letters) + 1 : 0;
}

static bool interpret_gallery(View *view, const void *state, const Input *input, Move *move)
{
    const Sky *sky = &((const Gallery *)state)->sky;
    int key = input->kind == INPUT_KEY ? input->key : 0, letter = key ? letter_of(sky, input) : 0;
    int wearer = letter ? ufo_letter_wearer(sky, letter) : -1;
    /* A letter that is bound to the trigger locks first, and then fires. */
    bool fires = key == K_ACT && (wearer < 0 || sky->pool.discs[wearer].lock);
    if (input->kind == INPUT_CLICK) {
        Pane pane = pane_of(view, NULL);
        *move = ufo_shoot_at(ufo_pane_bearing(&pane, input->x, input->y));
    } else if (fires || key == K_ENTER) {
        move->kind = UFO_ACT;
    } else if (key == K_ERASE) {
        move->kind = UFO_UNLOCK;
    } else if (letter || key > ' ' || key_is_direction(key)) {
        *move = (Move){.kind = UFO_LOCK, .args = {letter}};
    }
    return move->kind;
}

/* Words go in the top row, which saucers fly under. The hint may be NULL. */
static void draw_prompt(Pane *pane, const char *hint)
{
    if (hint)
        canvas_centre(&pane->canvas, 0, PROMPT_STYLE, "  %s  ", hint);
}

/* NULL once the player has the knack. */
static const char *coaching(const Gallery *gallery)
{
    int first = ufo_lock_after(&gallery->sky, 0);
    for (const Disc *disc = gallery->sky.pool.discs; disc < gallery->sky.pool.discs + POOL_SIZE;
         disc++)
        if (disc->lock && disc->role == ROLE_FRIEND)
            return "That is a friend! {erase} lets go";
    if (gallery->hits >= COACHED_HITS || !ufo_gallery_lettered(gallery))
        return NULL;
    return first >= 0 ? "Locked on! Type more letters, or fire with {act}"
                      : "Type the letter on a saucer to lock on, or click it";
}

/* `waiting` is whether nothing will fly until the player asks. */
static void gallery_chrome(const Gallery *gallery, bool waiting, Chrome *chrome)
{
    chrome->mouse = MOUSE_CLICKS;
    chrome->keys = waiting ? "{act} or click for saucers"
                   : ufo_gallery_lettered(gallery)
                       ? "Letters lock on  {act} fires  or click a saucer"
                       : "Click a saucer  {act} shows the letters";
}

static bool interpret_classic(View *view, const void *state, const Input *input, Move *move)
{
    if (input->kind != INPUT_KEY || input->key != K_TAB || !ufo_classic_losing(state))
        return interpret_gallery(view, state, input, move);
    move->kind = UFO_YIELD;
    return true;
}

static void draw_classic(const View *view, const void *state, Canvas *canvas)
{
    const UfoClassic *classic = state;
    const Gallery *gallery = &classic->gallery;
    Pane pane = pane_of(view, canvas);
    ufo_draw_clay_shoot(&pane, &((UfoUi *)view->ui)->backdrop, classic,
                        view->preview && !classic->begun);
    if (view->preview)
        return;
    if (!classic->begun)
        ufo_draw_title(&pane,
                       (TitleCard){.goal = "A hit is +10. A landing is -10. Below 0 you are out.",
                                   .waiting = !view->watching,
                                   .tip = "Every 20 points: one more disc, smaller and faster."});
    else if (gallery->jam)
        canvas_centre(&pane.canvas, 0, JAM_STYLE, "  JAMMED! No lock for a moment  ");
    else if (ufo_classic_losing(classic) && !view->watching)
        canvas_centre(&pane.canvas, 0, PROMPT_STYLE, "  {tab} stops and keeps your peak of %d%s  ",
                      classic->peak, ufo_sky_clear(&gallery->sky, 0) ? ". {act} plays on" : "");
    else if (ufo_classic_wild(classic) && gallery->score > classic->peak)
        canvas_centre(&pane.canvas, 0, JAM_STYLE,
                      "  Peak held at %d: %d of %d shots hit. It rises when 1 in %d do  ",
                      classic->peak, gallery->hits, classic->shots, WILD_SHOTS);
    else if (!view->watching && gallery->score >= 0)
        draw_prompt(&pane, ufo_sky_clear(&gallery->sky, 0) ? WAITING_PROMPT : coaching(gallery));
    ufo_draw_launch_tally(&pane, classic);
    Canvas row = canvas_view(canvas, 0, pane.canvas.height, canvas->width, 1);
    ufo_draw_scorecard(&row, classic);
}

static void classic_chrome(const View *view, const void *state, Chrome *chrome)
{
    const UfoClassic *classic = state;
    (void)view;
    gallery_chrome(&classic->gallery, ufo_sky_clear(&classic->gallery.sky, 0), chrome);
    int left = ufo_classic_count(classic, CLAY_DUE);
    if (left && !ufo_sky_clear(&classic->gallery.sky, 0))
        snprintf(chrome->line, sizeof chrome->line, "Round %d, %d disc%s left", classic->round,
                 left, plural(left));
    else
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

static bool interpret_cards(View *view, const Armoury *armoury, const Input *input, Move *move)
{
    UfoUi *ui = view->ui;
    Pane pane = pane_of(view, NULL);
    if (!offers_pick(ufo_cards_counter(&pane, armoury), input, &ui->card))
        return false;
    *move = (Move){.kind = UFO_TAKE, .args = {ui->card}};
    ui->card = 0;
    return true;
}

static bool interpret_trials(View *view, const void *state, const Input *input, Move *move)
{
    const Trials *trials = state;
    if (trials->gallery.armoury.offered)
        return interpret_cards(view, &trials->gallery.armoury, input, move);
    if (input->kind == INPUT_KEY && input->key == K_TAB && ufo_round_offers_retry(trials)) {
        move->kind = UFO_YIELD;
        return true;
    }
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
    else if (key == K_ACT || key == K_ENTER || input->kind == INPUT_CLICK)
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
        snprintf(goal, sizeof goal, "Shoot the saucers, and guard your %s.",
                 ufo_herd_looks[ufo_round_ruler(trials, round)->scene].name);
    if (trials->challenge) {
        DailyRaid raid = ufo_daily_raid(trials->challenge);
        snprintf(goal, sizeof goal, "%s! %s, %s.", raid.title, raid.about, raid.place);
    }
    ufo_draw_title(pane,
                   (TitleCard){goal, !view->watching, choosing(view, trials) ? trials : NULL, round,
                               "Lock several for a salvo. Fire as they turn gold for bullseyes."});
}

/* The most pressing thing that there is to say. All but the longest leave room for the run. */
static void draw_top_row(Pane *pane, const View *view, const Trials *trials)
{
    Canvas row = canvas_view(&pane->canvas, 0, 0, pane->canvas.width, 1);
    Canvas rest = canvas_view(&row, RUN_WIDTH, 0, row.width - RUN_WIDTH * (1 + pane->large), 1);
    const char *advice = ufo_round_waiting(trials) ? WAITING_PROMPT : coaching(&trials->gallery);
    const char *banner = ufo_round_banner(trials), *warning = ufo_round_warning(trials);
    if (ufo_draw_ship_gauge(&row, trials))
        return;
    if (!view->watching && (advice || (warning && !banner))) {
        draw_prompt(pane, advice ? advice : warning);
        return;
    }
    if (banner) {
        canvas_centre(&rest, 0, BANNER_STYLE, " *** %s *** ", banner);
    } else if (!ufo_draw_streak(&rest, trials)) {
        ufo_draw_badges(&row, &trials->gallery.armoury);
    }
    ufo_draw_run(&row, trials);
}

static bool is_homecoming(const Trials *trials)
{
    return trials->tally.age && trials->round == trials->rounds && ufo_round_at_boss(trials) &&
           ufo_round_stars(trials);
}

static void draw_trials(const View *view, const void *state, Canvas *canvas)
{
    const Trials *trials = state;
    const RoundTally *tally = &trials->tally;
    int round = round_in_view(view, trials);
    PictureSetting setting = {ufo_round_ruler(trials, round)->scene, trials->herd,
                              view->preview && !tally->trials,
                              ufo_round_ruler(trials, round)->boss};
    Pane pane = pane_of(view, canvas);
    UfoUi *ui = view->ui;
    if (is_homecoming(trials))
        ufo_draw_homecoming(&pane, &ui->backdrop, setting);
    else
        ufo_draw_picture(&pane, &ui->backdrop, &trials->gallery, setting);
    if (view->preview)
        return;
    if (trials->gallery.armoury.offered)
        ufo_draw_cards(&pane, trials, view->watching ? 0 : ui->card);
    else if (!tally->trials)
        draw_trials_title(&pane, view, trials, round);
    else if (tally->over)
        ufo_draw_tally(&pane, trials, !view->watching);
    else
        draw_top_row(&pane, view, trials);
    if (ufo_round_under_way(trials))
        ufo_draw_salvo(&pane, trials);
    if (!tally->over)
        ufo_draw_nova_charge(&pane, &trials->gallery.armoury);
    Canvas row = canvas_view(canvas, 0, pane.canvas.height, canvas->width, 1);
    ufo_draw_trials_gauges(&row, trials, round);
}

static void trials_chrome(const View *view, const void *state, Chrome *chrome)
{
    const Trials *trials = state;
    gallery_chrome(&trials->gallery, ufo_round_waiting(trials), chrome);
    if (trials->tally.over) {
        chrome->keys = ufo_round_offers_retry(trials) ? "{act} or click to try again  {tab} give up"
                                                      : "{act} or click to go on";
        chrome->focus_y = 0; /* where the last round's figures are */
        chrome->shows_ending = is_homecoming(trials);
    }
    if (trials->gallery.armoury.offered)
        chrome->keys = OFFER_KEYS ", or click a card twice";
    char trial[24] = "", multiplier[24] = "";
    if (trials->tally.trials)
        snprintf(trial, sizeof trial, ", wave %d/%d", trials->tally.trials, TRIALS_A_ROUND);
    if (ufo_round_multiplier(trials) > 1)
        snprintf(multiplier, sizeof multiplier, "  Points x%d", ufo_round_multiplier(trials));
    snprintf(chrome->line, sizeof chrome->line, "Round %d of %d%s%s", round_in_view(view, trials),
             trials->rounds, trial, multiplier);
}

static void ui_fields(void *ui, Fields *fields)
{
    if (fields_since(fields, 2))
        field_int(fields, "chosen", &((UfoUi *)ui)->chosen, 0, ROUNDS_MAX);
    if (fields_since(fields, 3))
        field_int(fields, "card", &((UfoUi *)ui)->card, 0, OFFER_COUNT - 1);
}

const Display ufo_classic_display = {.size = sizeof(UfoUi),
                                     .interpret = interpret_classic,
                                     .draw = draw_classic,
                                     .chrome = classic_chrome};

const Display ufo_trials_display = {.size = sizeof(UfoUi),
                                    .interpret = interpret_trials,
                                    .draw = draw_trials,
                                    .chrome = trials_chrome,
                                    .fields = ui_fields};
