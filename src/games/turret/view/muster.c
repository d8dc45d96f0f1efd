#include "muster.h"

#include <stdio.h>

#include "../rules/course.h"
#include "../rules/raid.h"
#include "climate.h"
#include "livery.h"
#include "ttyarcade/widgets.h"
#include "wager.h"

#define CALL_WIDTH 17

/* How many of each breed. */
typedef struct {
    int counts[BREED_COUNT];
} Muster;

static Muster muster_of(const Wave *wave)
{
    Muster muster = {0};
    for (int i = 0; i < wave_flights(wave); i++)
        muster.counts[wave->flights[i].breed] += wave->flights[i].count;
    return muster;
}

/* Such as "9 trucks", or without the number. Returns its length. */
static int caption(char *text, size_t size, const Site *site, BreedId breed, int count,
                   bool counted)
{
    const char *name = site_breed_name(site, breed), *ending = plural(count);
    if (counted && !turret_breeds[breed].boss)
        return snprintf(text, size, "%d %s%s", count, name, ending);
    return snprintf(text, size, "%s%s", name, ending);
}

/* Returns the column after the names. */
static int list_breeds(Canvas *canvas, int x, const Site *site, const Muster *muster, bool counted)
{
    for (int breed = BREED_COUNT - 1; breed >= 0; breed--) {
        char text[24];
        caption(text, sizeof text, site, (BreedId)breed, muster->counts[breed], counted);
        if (muster->counts[breed])
            x = canvas_text(canvas, x + 1 + counted, 0, livery_text((BreedId)breed), text);
    }
    return x;
}

/* The numbers are left out if they do not fit. */
static void draw_list(Canvas *canvas, int width, const char *title, const Site *site,
                      const Muster *muster)
{
    Canvas nowhere = canvas_view(canvas, 0, 0, 0, 0); /* only measures */
    int x = canvas_text(canvas, 1, 0, DIM, title);
    list_breeds(canvas, x, site, muster, list_breeds(&nowhere, x, site, muster, true) <= width);
}

/* What a parade has room for, from the least to the most. */
typedef enum { PARADE_NAMES, PARADE_TALL_BOSS, PARADE_NUMBERS } ParadeDetail;

/* Each breed under its caption, from column x on. Returns the column after them. */
static int parade(Canvas *canvas, int x, int gap, ParadeDetail detail, const Chart *chart,
                  const Defend *defend)
{
    const Site *site = defend_site(defend);
    Muster muster = muster_of(defend_next_wave(defend));
    bool counted = detail == PARADE_NUMBERS;
    for (int i = BREED_COUNT - 1; i >= 0; i--) {
        if (!muster.counts[i])
            continue;
        char text[24];
        int length = caption(text, sizeof text, site, (BreedId)i, muster.counts[i], counted);
        Sprite sprite = livery_sprite(site, (BreedId)i, chart->large);
        /* What is too tall for the sky loses its top, but a boss takes its caption's row. */
        bool beside =
            detail >= PARADE_TALL_BOSS && turret_breeds[i].boss && sprite.height > chart->sky_rows;
        Canvas stage = canvas_view(canvas, 0, !beside, canvas->width, chart->sky_rows + beside);
        int width = beside ? sprite.width + 1 + length : max_int(length, sprite.width);
        int middle = x + (beside ? sprite.width : width) / 2;
        int y = beside ? sprite.height - 1
                       : min_int((chart->sky_rows + sprite.height) / 2, chart->sky_rows) - 1;
        canvas_text(canvas, beside ? x + width - length : middle - length / 2, 0,
                    livery_text((BreedId)i), text);
        sprite_make_room(&stage, &sprite, middle, y, false);
        sprite_draw(&stage, &sprite, middle, y, livery_lines(&sprite), false);
        for (int side = -1; i == BREED_WASP && counted && side <= 1; side += 2)
            sprite_draw(&stage, &sprite, middle + side * (sprite.width + 1), y + (side > 0),
                        RAIDER_LINES, false);
        x += width + gap;
    }
    return x - gap;
}

/* From that cell on, so that no peak or star is taken for part of a raider. */
static void flatten_skyline(Canvas *sky, int left, int top)
{
    for (int y = top; y < sky->height; y++)
        for (int x = left; x < sky->width; x++) {
            Cell *cell = canvas_cell(sky, x, y);
            if (cell->glyph != ' ')
                cell->glyph = y == sky->height - 1 ? '_' : ' ';
        }
}

/* It stands to the right of the sun or the weather's sign, or if it must, in place of that. */
static void draw_parade(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    Canvas nowhere = canvas_view(canvas, 0, 0, 0, 0);
    int gap = chart->large ? 5 : 2, sign_width = chart->large ? 18 : 11;
    int room = canvas->width - WAGER_WIDTH - 1;
    ParadeDetail detail = PARADE_NUMBERS;
    while (detail > PARADE_NAMES && parade(&nowhere, 2, 1, detail, chart, defend) > room)
        detail--;
    while (gap > 1 && parade(&nowhere, sign_width, gap, detail, chart, defend) > room)
        gap--;
    int x = min_int(room - parade(&nowhere, 0, gap, detail, chart, defend), sign_width + 2);
    for (int y = chart->top; x < sign_width && y < chart->top + chart->sky_rows; y++)
        canvas_fill(canvas, 0, y, sign_width, 1, canvas_at(canvas, 0, y).style, ' ');
    if (x > 5)
        canvas_text(canvas, 1, 0, DIM, x > 10 ? "Next wave" : "Next");
    Canvas sky = canvas_view(canvas, 0, 0, canvas->width, chart->top + chart->sky_rows);
    flatten_skyline(&sky, max_int(x - 2, 0), chart->top);
    parade(&sky, x, gap, detail, chart, defend);
}

static void draw_call(Canvas *canvas, const Defend *defend, int seat)
{
    int x = canvas->width - CALL_WIDTH;
    canvas_fill(canvas, x, 0, CALL_WIDTH, 1, PAPER(GREY(6)), ' ');
    x = canvas_hint(canvas, x + 1, 0, YELLOW, defend->crews[seat].ready ? "ready" : "{act}");
    int bonus = defend_share(defend, course_call_bonus(defend));
    if (bonus)
        canvas_print(canvas, x, 0, YELLOW | BOLD, " +%d scrap", bonus);
    else if (!defend->crews[seat].ready)
        canvas_text(canvas, x, 0, YELLOW, " calls it");
}

void muster_draw(Canvas *canvas, const View *view, const Chart *chart, const Defend *defend,
                 bool parading)
{
    canvas_fill(canvas, 0, 0, canvas->width, 1, PAPER(climate_of(defend).sky[0]), ' ');
    const Raider *boss = raid_boss(defend);
    if (defend->phase == DEFEND_LULL && parading) {
        draw_parade(canvas, chart, defend);
    } else if (defend->phase == DEFEND_LULL) {
        Muster next = muster_of(defend_next_wave(defend));
        draw_list(canvas, canvas->width - WAGER_WIDTH - 1, "Next", defend_site(defend), &next);
    } else if (defend->phase != DEFEND_RAID) {
        return;
    } else if (boss) {
        int x =
            canvas_print(canvas, 1, 0, livery_text(boss->breed), "%s ", raider_breed(boss)->name);
        meter(canvas, x, 0, canvas->width - x - 1, livery_text(boss->breed),
              (double)boss->health / boss->full_health);
    } else if (course_may_call(defend)) {
        Muster next = muster_of(defend_next_wave(defend));
        draw_list(canvas, canvas->width - CALL_WIDTH, "Next", defend_site(defend), &next);
        draw_call(canvas, defend, view->seat);
    } else if (defend->raider_count || !raid_all_sent(defend)) {
        Muster left;
        for (int breed = 0; breed < BREED_COUNT; breed++)
            left.counts[breed] = raid_remaining(defend, (BreedId)breed);
        draw_list(canvas, canvas->width, "Left", defend_site(defend), &left);
    }
}
