#include "forces.h"

#include <stdlib.h>

#include "cameo.h"
#include "sprites.h"

#define LOCK_STYLE (RGB(5, 5, 5) | PAPER(RGB(0, 0, 0)) | BOLD | REVERSE)
#define FLASH_STYLE (RGB(4, 0, 0) | PAPER(RGB(5, 5, 1)) | BOLD)
#define BARREL_STYLE (RGB(5, 5, 5) | BOLD)

Colour weapon_colour(WeaponId weapon)
{
    static const Colour colours[WEAPON_COUNT] = {RGB(2, 4, 5), RGB(3, 5, 2), RGB(4, 3, 5),
                                                 RGB(1, 5, 4)};
    return colours[weapon];
}

Colour seat_colour(int seat)
{
    static const Colour colours[CREW_MAX] = {GREY(21), RGB(5, 4, 0), RGB(5, 2, 4), RGB(1, 4, 5)};
    return colours[seat % CREW_MAX];
}

ChartCell forces_pivot(const Chart *chart, const Land *land, int plot)
{
    ChartCell foot = chart_cell(chart, land->plots[plot].place);
    return (ChartCell){foot.x, foot.y - 1};
}

/* A barrel of a few cells has eight ways to point, clockwise from the right, in each size. */
static void draw_barrel(Canvas *canvas, const Chart *chart, ChartCell pivot, const Gun *gun,
                        bool flash)
{
    // clang-format off
    static const struct {
        int x, y;
        const char *rows;
    } barrels[2][8] = {
        {{2, 0, "=="}, {2, 1, "\\"}, {0, 1, "|"}, {-2, 1, "/"},
         {-3, 0, "=="}, {-1, -1, "\\"}, {0, -1, "|"}, {1, -1, "/"}},
        {{3, 0, "===="}, {2, 1, "\\\\\n \\\\"}, {0, 1, "|\n|"}, {-4, 1, " //\n//"},
         {-6, 0, "===="}, {-4, -2, "\\\\\n \\\\"}, {0, -3, "|\n|"}, {2, -2, " //\n//"}},
    };
    // clang-format on
    Vec3 along = gun_direction(gun);
    double angle =
        arctan2(2 * (along.z * chart->down - along.y * chart->up), along.x * chart->across);
    int way = (nearest_int(angle / (PI / 4)) + 8) % 8, size = chart->large;
    Style steel = chart->large ? GREY(0) | PAPER(GREY(19)) : BARREL_STYLE;
    canvas_sprite(canvas, pivot.x + barrels[size][way].x, pivot.y + barrels[size][way].y,
                  flash ? FLASH_STYLE : steel, barrels[size][way].rows);
}

static Colour rotator_colour(const Tower *tower)
{
    return tower->jammed      ? GREY(10)
           : tower->overdrive ? RGB(5, 4, 0)
                              : weapon_colour(tower->weapon);
}

/* All of a gun that something else may cover. */
static void draw_mount(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower)
{
    ChartCell at = forces_pivot(chart, &defend->land, tower->plot);
    Style base =
        seat_colour(tower->seat) | PAPER(tower->heat > HEAT_MAX / 10 ? RGB(1, 0, 0) : GREY(5));
    if (chart->huge) {
        Portrait portrait = {portrait_stepped(&tower->gun, 15 * DEGREE),
                             tower->weapon,
                             tower->tier,
                             rotator_colour(tower),
                             tower_just_fired(tower),
                             false};
        cameo_stand(canvas, at.x, at.y + 1, &portrait, base);
        canvas_sprite(canvas, at.x - 1, at.y + 1, base | BOLD, tower->jammed ? "JAM" : "");
        return;
    }
    int foot = chart->large ? 3 : 1 + (tower->tier > 0);
    canvas_fill(canvas, at.x - foot, at.y + 1, 2 * foot + 1, 1, base, '_');
    for (int star = 0; star < tower->tier; star++)
        canvas_put(canvas, at.x + 1 - tower->tier + 2 * star, at.y + 1, RGB(5, 5, 0) | BOLD, '*');
    canvas_put(canvas, at.x - foot, at.y + 1, base, '/');
    canvas_put(canvas, at.x + foot, at.y + 1, base, '\\');
    if (chart->large)
        canvas_sprite(canvas, at.x - 1, at.y - 1, RGB(0, 0, 0) | PAPER(rotator_colour(tower)),
                      "/\"\\");
    draw_barrel(canvas, chart, at, &tower->gun, tower_just_fired(tower));
}

static void draw_rotator(Canvas *canvas, const Chart *chart, const Land *land, const Tower *tower)
{
    ChartCell at = forces_pivot(chart, land, tower->plot);
    Style body = RGB(0, 0, 0) | PAPER(rotator_colour(tower));
    int half = chart->large ? 2 : 1;
    canvas_fill(canvas, at.x - half, at.y, 2 * half + 1, 1, body, ' ');
    canvas_put(canvas, at.x - half, at.y, body, tower->overdrive ? '<' : '(');
    canvas_put(canvas, at.x + half, at.y, body, tower->overdrive ? '>' : ')');
    canvas_put(canvas, at.x, at.y, body, tower->jammed ? '!' : *turret_weapons[tower->weapon].name);
}

typedef struct {
    ChartCell body, shadow; /* the middle of the sprite's bottom row, and the ground under it */
    bool westward;
} Sighting;

/* The body is put a whole number of rows above the shadow, so that the two move in the same frame.
 */
static Sighting sight(const Chart *chart, const Land *land, const Raider *raider, int travelled)
{
    Vec3 place = raider_place(raider, land, travelled);
    const Track *track = &land->tracks[raider->route];
    double steps = (double)travelled / TRAVEL_UNIT;
    Vec3 ground = {place.x, track_place(track, steps).y, place.z};
    ChartCell shadow = chart_cell(chart, ground);
    int rise = raider_breed(raider)->armoured || raider->breed == BREED_SUB
                   ? 1
                   : max_int(nearest_int((place.y - ground.y) * chart->up - 0.2), 1);
    int top = sprite_of_breed(raider->breed, chart->large).height - 1;
    return (Sighting){{shadow.x, max_int(shadow.y - rise, top)},
                      shadow,
                      track_place(track, steps + 9).x < track_place(track, steps - 9).x};
}

void forces_draw_shadows(Canvas *canvas, const Chart *chart, const Defend *defend, int seat)
{
    for (int i = 0; i < defend->raider_count; i++) {
        const Raider *raider = &defend->raiders[i];
        if (raider->breed == BREED_WASP && !chart->large)
            continue;
        Sighting at = sight(chart, &defend->land, raider, raider->travelled);
        int width = max_int(sprite_of_breed(raider->breed, chart->large).width - 2, 1);
        canvas_fill(canvas, at.shadow.x - width / 2, at.shadow.y, width, 1,
                    GREY(7) | PAPER(GREY(4)), '_');
        /* A plumb line, where there is room or it is the one that matters. */
        if (raider->breed != BREED_WASP &&
            (chart->large || raider->serial == defend->crews[seat].lock))
            canvas_fill(canvas, at.body.x, at.body.y + 1, 1, at.shadow.y - at.body.y - 1, GREY(12),
                        ':');
    }
}

static Style raider_style(const Raider *raider)
{
    Style style = breed_body(raider->breed);
    if (raider->flash && !raider_breed(raider)->boss)
        return style | REVERSE;
    if (raider->burning && !raider_breed(raider)->boss)
        return RGB(5, 5, 0) | PAPER(RGB(5, 1, 0)) | BOLD;
    if (raider->slowed || raider->stunned)
        return RGB(4, 5, 5) | PAPER(RGB(0, 2, 3)) | BOLD;
    return style;
}

/* A raider is its own gauge: its body chars from the tail. A bar above it says the same without
 * colour, where there is room. */
static void draw_health(Canvas *canvas, const Raider *raider, const Sprite *sprite, Sighting at,
                        bool bar)
{
    int width = sprite->width, left = at.body.x - width / 2;
    int sound = (raider->health * width + raider->full_health - 1) / raider->full_health;
    for (int i = sound; i < width; i++) {
        Cell *cell = canvas_cell(canvas, at.westward ? left + i : left + width - 1 - i, at.body.y);
        if (cell && (cell->style & PAPER_MASK) == (raider_style(raider) & PAPER_MASK))
            cell->style = breed_style(raider->breed) | PAPER(GREY(1));
    }
    if (bar)
        canvas_fill(canvas, left, at.body.y - sprite->height, sound, 1,
                    (2 * sound > width ? RGB(4, 5, 4) : RGB(5, 2, 1)) | BOLD, '_');
}

static void draw_raider(Canvas *canvas, const Chart *chart, const Defend *defend,
                        const Raider *raider, bool locked)
{
    Sighting at = sight(chart, &defend->land, raider, raider->travelled);
    Sprite sprite = sprite_of_breed(raider->breed, chart->large);
    int left = at.body.x - sprite.width / 2;
    if (raider_submerged(raider)) {
        canvas_sprite(canvas, at.shadow.x - 2, at.shadow.y, breed_style(BREED_SUB), "~~!~~");
        return;
    }
    sprite_draw(canvas, &sprite, at.body.x, at.body.y, raider_style(raider), at.westward);
    if (raider->health < raider->full_health && raider->breed != BREED_WASP)
        draw_health(canvas, raider, &sprite, at, locked || chart->large);
    if (raider->shielded && raider->breed != BREED_WASP) {
        canvas_put(canvas, left - 1, at.body.y, breed_style(BREED_WARDEN), '(');
        canvas_put(canvas, left + sprite.width, at.body.y, breed_style(BREED_WARDEN), ')');
    }
    if (locked) {
        canvas_put(canvas, left - 1, at.body.y, LOCK_STYLE, '{');
        canvas_put(canvas, left + sprite.width, at.body.y, LOCK_STYLE, '}');
    }
}

/* No raider but the locked one hides a rotator, so a crowded battery can still be counted. */
void forces_draw(Canvas *canvas, const Chart *chart, const Defend *defend, int seat)
{
    for (int row = 0; row < PLOT_ROWS; row++)
        for (int i = 0; i < defend->tower_count; i++)
            if (defend->towers[i].plot / PLOT_COLUMNS == row)
                draw_mount(canvas, chart, defend, &defend->towers[i]);
    int locked = defend_raider(defend, defend->crews[seat].lock);
    for (int i = defend->raider_count - 1; i >= 0; i--)
        if (i != locked)
            draw_raider(canvas, chart, defend, &defend->raiders[i], false);
    for (int i = 0; i < defend->tower_count && !chart->huge; i++)
        draw_rotator(canvas, chart, &defend->land, &defend->towers[i]);
    if (locked >= 0)
        draw_raider(canvas, chart, defend, &defend->raiders[locked], true);
}

int forces_raider_at(const Chart *chart, const Defend *defend, ChartCell cell, Lag lag, int slop)
{
    int best = 0, least = 0;
    for (const Raider *raider = defend->raiders; raider < defend->raiders + defend->raider_count;
         raider++) {
        Sprite sprite = sprite_of_breed(raider->breed, chart->large);
        for (int ago = lag.ticks; ago <= lag.ticks + lag.slack && ago <= raider->age;
             ago += FRAME_TICKS) {
            ChartCell at =
                sight(chart, &defend->land, raider, raider_travelled_before(raider, ago)).body;
            int across = max_int(abs(cell.x - at.x) - sprite.width / 2, 0);
            int down = max_int(max_int(cell.y - at.y, at.y - sprite.height + 1 - cell.y), 0);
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
