#include "forces.h"

#include <stdlib.h>

#include "emplacement.h"
#include "sprites.h"

#define LOCK_STYLE (RGB(5, 5, 5) | PAPER(RGB(3, 0, 0)) | BOLD)
#define CHARRED (RGB(3, 1, 1) | BOLD)

typedef struct {
    Sprite sprite;
    ChartCell body, shadow; /* the middle of the sprite's bottom row, and the ground under it */
    bool westward;
} Sighting;

/* The body is a whole number of rows above the shadow, so that the two move in the same frame. */
static Sighting sight(const Chart *chart, const Defend *defend, const Raider *raider, int travelled)
{
    Vec3 place = raider_place(raider, &defend->land, travelled);
    const Track *track = &defend->land.tracks[raider->route];
    double steps = (double)travelled / TRAVEL_UNIT;
    Vec3 ground = {place.x, track_place(track, steps).y, place.z};
    Sighting at = {breed_sprite(defend_site(defend), raider->breed, chart->large),
                   .shadow = chart_ground(chart, ground),
                   .westward = track_place(track, steps + 9).x < track_place(track, steps - 9).x};
    /* The quick and the many take half the steps, for half the bytes. */
    if (raider->breed == BREED_MISSILE || raider->breed == BREED_WASP)
        at.shadow.x -= at.shadow.x % 2;
    bool flies = raider_breed(raider)->altitude > ALTITUDE_LOW;
    int rise = nearest_int((place.y - ground.y) * chart->up - (at.sprite.height - 1) / 2.0);
    at.body = (ChartCell){
        at.shadow.x, max_int(at.shadow.y - (flies ? max_int(rise, 1) : 0), at.sprite.height - 1)};
    return at;
}

void forces_draw_footing(Canvas *canvas, const Chart *chart, const Defend *defend)
{
    for (int i = 0; i < defend->tower_count; i++)
        emplacement_make_room(canvas, chart, &defend->towers[i]);
    for (int i = 0; i < defend->raider_count; i++) {
        const Raider *raider = &defend->raiders[i];
        Sighting at = sight(chart, defend, raider, raider->travelled);
        if (raider->breed == BREED_WASP)
            continue;
        int width = at.sprite.width / 4 * 2 + 1;
        if (at.body.y < at.shadow.y)
            canvas_fill(canvas, at.shadow.x - width / 2, at.shadow.y, width, 1, GREY(10), '_');
        sprite_make_room(canvas, &at.sprite, at.body.x, at.body.y, at.westward);
    }
}

static Style raider_style(const Raider *raider)
{
    if (raider_breed(raider)->boss)
        return RGB(5, 4, 3) | PAPER(raider_furious(raider) ? RGB(2, 0, 0) : RGB(1, 0, 0)) | BOLD;
    if (raider->flash)
        return RGB(5, 5, 5) | BOLD;
    if (raider->burning)
        return RGB(5, 4, 0) | PAPER(RGB(1, 0, 0)) | BOLD;
    return raider->slowed || raider->stunned ? RGB(4, 5, 5) | BOLD : breed_style(raider->breed);
}

/* A raider is its own gauge: it chars from the tail. */
static void char_tail(Canvas *canvas, const Raider *raider, const Sighting *at)
{
    int width = at->sprite.width, left = at->body.x - width / 2;
    int burnt = (raider->full_health - raider->health) * width / raider->full_health;
    Style ink = raider_style(raider) & INK_MASK;
    for (int y = at->body.y - at->sprite.height + 1; y <= at->body.y; y++)
        for (int i = 0; i < burnt; i++) {
            Cell *cell = canvas_cell(canvas, at->westward ? left + width - 1 - i : left + i, y);
            if (cell && (cell->style & INK_MASK) == ink)
                cell->style = CHARRED | (cell->style & PAPER_MASK);
        }
}

/* A glyph on each side of it, so many columns out. */
static void flank(Canvas *canvas, const Sighting *at, int out, Style style, const char *pair)
{
    int left = at->body.x - at->sprite.width / 2, y = at->body.y - (at->sprite.height - 1) / 2;
    canvas_put(canvas, left - out, y, style, pair[0]);
    canvas_put(canvas, left + at->sprite.width - 1 + out, y, style, pair[1]);
}

static void draw_raider(Canvas *canvas, const Chart *chart, const Defend *defend,
                        const Raider *raider, bool locked)
{
    Sighting at = sight(chart, defend, raider, raider->travelled);
    if (raider_submerged(raider)) {
        canvas_sprite(canvas, at.shadow.x - 2, at.shadow.y, breed_style(BREED_SUB), "~~|'~");
    } else {
        /* A gap round each keeps a crowd from running together. */
        if (raider->breed != BREED_WASP && !locked)
            sprite_make_room(canvas, &at.sprite, at.body.x, at.body.y, at.westward);
        sprite_draw(canvas, &at.sprite, at.body.x, at.body.y, raider_style(raider), at.westward);
        if (!raider_breed(raider)->boss && raider->breed != BREED_WASP)
            char_tail(canvas, raider, &at);
    }
    if (raider->shielded && raider->breed != BREED_WASP)
        flank(canvas, &at, 1, breed_style(BREED_SAUCER), "()");
    if (locked)
        flank(canvas, &at, 1 + raider->shielded, LOCK_STYLE, "><");
}

/* Only a boss or the locked raider hides a gun, so a crowded battery can still be counted. */
void forces_draw(Canvas *canvas, const Chart *chart, const Defend *defend, int seat)
{
    int lock = defend->crews[seat].lock;
    for (int i = 0; i < defend->tower_count; i++)
        emplacement_draw_barrel(canvas, chart, &defend->towers[i]);
    for (int over = 0; over < 2; over++) {
        for (int i = 0; over && i < defend->tower_count; i++)
            emplacement_draw_body(canvas, chart, &defend->towers[i], defend->crew_count > 1);
        for (int i = defend->raider_count - 1; i >= 0; i--) {
            const Raider *raider = &defend->raiders[i];
            if (over == (raider->serial == lock || raider_breed(raider)->boss))
                draw_raider(canvas, chart, defend, raider, raider->serial == lock);
        }
    }
}

int forces_raider_at(const Chart *chart, const Defend *defend, ChartCell cell, Lag lag, int slop)
{
    int best = 0, least = 0;
    for (const Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++) {
        for (int ago = lag.ticks; ago <= lag.ticks + lag.slack && ago <= raider->age;
             ago += FRAME_TICKS) {
            Sighting seen = sight(chart, defend, raider, raider_travelled_before(raider, ago));
            ChartCell at = seen.body;
            int across = max_int(abs(cell.x - at.x) - seen.sprite.width / 2, 0);
            int down = max_int(max_int(cell.y - at.y, at.y - seen.sprite.height + 1 - cell.y), 0);
            /* Any cell of a sprite beats a near miss; among those, the nearest middle wins. */
            int gap = 100 * (across + 2 * down) + abs(cell.x - at.x);
            if (across <= 2 * slop && down <= slop && (!best || gap < least)) {
                best = raider->serial;
                least = gap;
            }
        }
    }
    return best;
}
