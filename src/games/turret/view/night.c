/* The view of `fort`: its keys, and the words over its picture. */
#include <stdio.h>

#include "../rules/night.h"
#include "../rules/squads.h"
#include "displays.h"
#include "fort.h"

#define WORDS (GREY(23))
#define GOLD (RGB(5, 5, 1) | BOLD)
#define LEAP 4          /* steps, with Shift */
#define PARTING_SHOTS 6 /* for which the loss of the lead mark is told */
#define NEWS_ROW 10
#define WATCH_CARD_HEIGHT 3
#define CARD_WIDTH 20

static int top_row(int height)
{
    return (height - FIELD_HEIGHT) / 4;
}

/* From the top row. The cards reach down to the news. */
static int cards_row(const Fort *fort)
{
    return fort->watch ? 4 : 7;
}

/* A second row of watches pushes it down. */
static int news_row(const Night *night)
{
    return NEWS_ROW + (night_choices(night) > WATCH_COUNT) * WATCH_CARD_HEIGHT;
}

/* The left edge of the first of the cards to choose from. */
static int cards_left(int width, const Fort *fort)
{
    return (width - (fort->watch ? REFIT_KINDS : WATCH_COUNT) * CARD_WIDTH + 1) / 2;
}

static Canvas draw_card(Canvas *canvas, const Fort *fort, int i)
{
    int y = top_row(canvas->height) + cards_row(fort), height = NEWS_ROW - cards_row(fort);
    Canvas card =
        canvas_view(canvas, cards_left(canvas->width, fort) + i % WATCH_COUNT * CARD_WIDTH,
                    y + i / WATCH_COUNT * height, CARD_WIDTH, height);
    bool chosen = i == fort->choice;
    canvas_box(&card, 0, 0, card.width, height,
               chosen ? GOLD | PAPER(RGB(0, 1, 2)) : GREY(10) | PAPER(SLATE));
    if (chosen) {
        canvas_put(&card, 0, height / 2, GOLD, '>');
        canvas_put(&card, card.width - 1, height / 2, GOLD, '<');
    }
    return card;
}

/* Each watch, with the most stars that it has ever earned. */
static void draw_watches(Canvas *canvas, const Night *night)
{
    for (int i = 0; i < (night_choices(night) > WATCH_COUNT ? STAGE_COUNT : WATCH_COUNT); i++) {
        const char *name = night_watches[i % WATCH_COUNT].name;
        Canvas card = draw_card(canvas, &night->fort, i);
        int stars = night_stars(&night->progress, i);
        if (i < night_choices(night))
            canvas_centre(&card, 1, stars ? GOLD : WORDS, "%s%s %.*s%.*s", name, stage_suffix(i),
                          stars, "***", WATCH_STARS - stars, "...");
        else
            canvas_centre(&card, 1, DIM, "%s%s", name, stage_suffix(i));
    }
}

static void draw_refits(Canvas *canvas, const Fort *fort)
{
    static const struct {
        const char *name, *does, *art;
        Colour ink;
    } refits[REFIT_KINDS] = {
        {"Big bore", "wider bursts", " ___   \\ | /\n|___] -=(#)=-\n       / | \\", RGB(5, 3, 0)},
        {"Long barrel", "faster shells", " _______\n|_______] --=>", RGB(2, 5, 5)},
        {"Sentry", "fires by itself", "    _  .  *\n  _(o)//\n [_____]", RGB(2, 5, 2)}};
    for (int i = 0; i < REFIT_KINDS; i++) {
        Canvas card = draw_card(canvas, fort, i);
        canvas_centre(&card, 0, WORDS | BOLD, " %s%.*s ", refits[i].name, fort->refits[i], "+++");
        canvas_sprite(&card, 2, 1, refits[i].ink | BOLD, refits[i].art);
        canvas_centre(&card, 4, WORDS, "%s", refits[i].does);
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

static void draw_stars(Canvas *canvas, int y, const Fort *fort)
{
    for (int i = 0; i < WATCH_STARS; i++)
        canvas_sprite(
            canvas, canvas->width / 2 - 14 + 11 * i, y, i < fort_stars(fort) ? GOLD : GREY(9),
            i < fort_stars(fort) ? "__/#\\__\n`#####'\n/#'^`#\\" : "__/ \\__\n`.   .'\n/.'^`.\\");
    canvas_centre(canvas, y + 3, WORDS, "%d%% hits, longest chain %d, bonus %d",
                  fort_accuracy(fort), fort->longest, fort_bonus(fort));
}

static void draw_interval(Canvas *canvas, const Night *night)
{
    const Fort *fort = &night->fort;
    int y = top_row(canvas->height);
    if (fort->watch > fort->began)
        draw_stars(canvas, y, fort);
    else if (fort->watch)
        canvas_centre(canvas, y + 2, GOLD, " Upgrades to choose: %d ", fort_refits_due(fort));
    if (fort_is_over(fort) || fort->rest)
        return;
    if (fort->watch) {
        draw_refits(canvas, fort);
    } else {
        draw_title(canvas, y + 1);
        draw_watches(canvas, night);
    }
    int stage = fort->watch ? fort_stage(fort) : fort->choice;
    canvas_centre(canvas, y + news_row(night), WORDS | PAPER(SLATE) | BOLD, " %s  {act} begins. ",
                  stage < WATCH_COUNT ? night_watches[stage].news
                                      : "The second night: faster foes, from both sides at once.");
}

/* Only the first watch is talked through. */
static const char *lesson(const Fort *fort)
{
    for (int i = 0; i < fort->foe_count && !fort_stage(fort); i++)
        if (fort->foes[i].kind == FOE_BOAT && fort_is_blind(fort, fort->foes[i].place))
            return "A boat! Aim at it, then press {tab} to tilt the gun down.";
    if (!fort->shells)
        return "Out of shells! Hits refund a shell; misses reload slowly.";
    if (fort_stage(fort) == UNMARKED_STAGE && fort->fired < PARTING_SHOTS)
        return "The x is gone: judge for yourself how far ahead to fire.";
    if (fort_stage(fort))
        return NULL;
    if (!fort->downed)
        return "Shells are slow: fire ahead of the planes, at the x.";
    return fort->longest < 4 ? "Hit the first plane of a line: its blast sets off the rest." : NULL;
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

static Move choice_for(const View *view, const Night *night, const Input *input)
{
    const Fort *fort = &night->fort;
    int key = input->kind == INPUT_KEY ? input->key : 0, count = night_choices(night);
    int row = input->y - top_row(view->height);
    if (input->kind == INPUT_CLICK && row >= cards_row(fort) && row < news_row(night))
        return (Move){.kind = NIGHT_GO_ON,
                      .args = {(input->x - cards_left(view->width, fort)) / CARD_WIDTH +
                               (row >= NEWS_ROW) * WATCH_COUNT}};
    if (input->kind == INPUT_CLICK && !fort->watch) /* a stray shot must not spend a refit */
        key = K_ACT;
    int step = key_rightward(key) + (key == K_TAB) +
               (count > WATCH_COUNT) * WATCH_COUNT * key_downward(key);
    return (Move){
        .kind = step                             ? NIGHT_CHOOSE
                : key == K_ACT || key == K_ENTER ? NIGHT_GO_ON
                                                 : 0,
        .args = {key_downward(key) ? fort->choice + step : (fort->choice + step + count) % count}};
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
    const Night *night = state;
    *move = night->fort.on ? move_for(view, &night->fort, input) : choice_for(view, night, input);
    return move->kind;
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Fort *fort = &((const Night *)state)->fort;
    int stage = fort_stage(fort);
    out->keys = fort->on ? "{move} aim  Shift faster  {act} fire  {tab} tilt"
                         : "{move} choose  {act} begin";
    out->mouse = MOUSE_CLICKS;
    out->focus_y = view->height * 3 / 4;
    char left[32] = "";
    if (fort->on && squads_left(fort) && !fort_flagship(fort))
        snprintf(left, sizeof left, "  Waves left %d", squads_left(fort));
    snprintf(out->line, sizeof out->line, "%s%s  Walls %d%s",
             night_watches[stage % WATCH_COUNT].name, stage_suffix(stage), fort->hull, left);
}

const Display night_display = {.interpret = interpret, .draw = draw, .chrome = chrome};
