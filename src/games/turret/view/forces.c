#include "forces.h"

#include <stdlib.h>

#include "climate.h"
#include "emplacement.h"
#include "livery.h"
#include "ttyarcade/solids.h"

#define FLAME_STYLE (RGB(5, 4, 0) | BOLD)
#define THREAT_STYLE (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define FROST_STYLE (RGB(2, 5, 5) | BOLD)

void forces_draw_footing(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Lineup *lineup)
{
    Climate climate = climate_of(defend);
    for (int i = 0; i < defend->tower_count; i++)
        emplacement_make_room(canvas, chart, &defend->towers[i]);
    for (const Sighting *at = lineup->seen; at < lineup->seen + lineup->count; at++)
        sprite_clear(canvas, at->body.x - at->sprite.width / 2 - 1,
                     at->body.y + 1 - at->sprite.height, at->sprite.width + 2, at->sprite.height);
    for (const Sighting *at = lineup->seen; at < lineup->seen + lineup->count; at++) {
        int half = at->sprite.width / 4;
        if (lineup_has_shadow(at->raider) && at->shadow.y >= chart->sky_rows) {
            for (int x = at->shadow.x - half; x <= at->shadow.x + half; x++)
                if (style_paper(canvas_at(canvas, x, at->shadow.y).style) == climate.road)
                    canvas_put(canvas, x, at->shadow.y, PAPER(climate.shadow), ' ');
            canvas_put(canvas, at->shadow.x, at->shadow.y, GREY(3), '_'); /* shows with no colour */
        }
        if (at->raider->breed != BREED_WASP)
            sprite_make_room(canvas, &at->sprite, at->body.x, at->body.y, at->westward);
    }
}

/* A raider is its own gauge: it darkens as it takes harm. */
static Colour paint_of(const Raider *raider, Colour fresh, bool quiet)
{
    if (raider_is_entering(raider))
        return GREY(20);
    if (raider_is_open(raider))
        return RGB(5, 5, 2);
    if (raider_breed(raider)->boss) /* it has a meter */
        return fresh;
    if (raider->flash && quiet)
        return RGB(5, 5, 5);
    return colour_shade(fresh, 2 * raider->health < raider->full_health);
}

static void draw_raider(Canvas *canvas, const Sighting *at, bool quiet)
{
    const Raider *raider = at->raider;
    Sprite sprite = raider_submerged(raider) ? sprite_of("~~|'~") : at->sprite;
    if (sprite.body)
        sprite.body = RAIDER_INK | PAPER(paint_of(raider, style_paper(sprite.body), quiet));
    Style lines = raider->slowed || raider->stunned ? FROST_STYLE : livery_lines(&sprite);
    sprite_draw(canvas, &sprite, at->body.x, at->body.y, lines, at->westward);
    if (raider->breed == BREED_BARON && raider_is_open(raider))
        canvas_text(canvas, at->body.x - 3, at->body.y, THREAT_STYLE, "/@@@@\\");
    if (raider->burning && raider->breed != BREED_WASP)
        canvas_put(canvas, at->body.x, at->body.y - sprite.height, FLAME_STYLE, '&');
    if (raider->shielded && raider->breed != BREED_WASP) {
        int left = at->body.x - sprite.width / 2, y = at->body.y - (sprite.height - 1) / 2;
        canvas_put(canvas, left - 1, y, RAIDER_LINES, '(');
        canvas_put(canvas, left + sprite.width, y, RAIDER_LINES, ')');
    }
}

/* Its jaws close as it bites. */
static void draw_lock(Canvas *canvas, const Sighting *at, int biting)
{
    int y = max_int(at->body.y - at->sprite.height, 0), gape = 2 + (2 * biting > LOCK_TICKS);
    if (!biting) {
        canvas_sprite(canvas, at->body.x - 1, y, LOCK_STYLE, LOCK_MARK);
        return;
    }
    canvas_put(canvas, at->body.x - gape, y, LOCK_STYLE, '(');
    canvas_put(canvas, at->body.x, y, LOCK_STYLE, '+');
    canvas_put(canvas, at->body.x + gape, y, LOCK_STYLE, ')');
}

/* From the back to the front. */
static void draw_hoods(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        int index = defend_tower_at(defend, plot);
        if (index >= 0)
            emplacement_draw_hood(canvas, chart, &defend->towers[index]);
    }
}

/* Only a boss or the locked raider hides a gun, so a crowded battery can still be counted. */
void forces_draw(Canvas *canvas, const Chart *chart, const Defend *defend, const Lineup *lineup)
{
    const Sighting *end = lineup->seen + lineup->count;
    for (int i = 0; i < defend->tower_count; i++)
        emplacement_draw_plinth(canvas, chart, &defend->towers[i], defend->crew_count > 1);
    for (int i = 0; i < defend->tower_count; i++)
        emplacement_draw_barrel(canvas, chart, &defend->towers[i]);
    for (int over = 0; over < 2; over++) {
        if (over)
            draw_hoods(canvas, chart, defend);
        for (const Sighting *at = lineup->seen; at < end; at++)
            if (over == (at->locked || raider_breed(at->raider)->boss))
                draw_raider(canvas, at, lineup->quiet);
    }
    for (const Sighting *at = lineup->seen; at < end; at++)
        if (at->locked)
            draw_lock(canvas, at, lineup->biting);
}

static bool covers_a_raider(const Lineup *lineup, int x, int y)
{
    for (const Sighting *at = lineup->seen; at < lineup->seen + lineup->count; at++)
        if (y <= at->body.y && y > at->body.y - at->sprite.height &&
            abs(x - at->body.x) <= at->sprite.width / 2 + 1)
            return true;
    return false;
}

/* Over the raider, or beside the lock's mark; or on its own top row, if another is over it. */
static void draw_threat(Canvas *canvas, const Lineup *lineup, const Sighting *at)
{
    int x = at->body.x + 3 * at->locked, y = max_int(at->body.y - at->sprite.height, 0);
    if (!at->locked && at->sprite.height > 1 && covers_a_raider(lineup, x, y))
        y = max_int(at->body.y - at->sprite.height + 1, 0);
    canvas_sprite(canvas, x - 1, y, THREAT_STYLE, "<!>");
}

void forces_draw_threats(Canvas *canvas, const Defend *defend, const Lineup *lineup,
                         const Rehearsal *rest)
{
    int serials[THREATS_MAX], count = rehearsal_threats(rest, defend, serials);
    for (const Sighting *at = lineup->seen; at < lineup->seen + lineup->count; at++)
        for (int i = 0; i < count; i++)
            if (at->raider->serial == serials[i])
                draw_threat(canvas, lineup, at);
}
