#include "coast.h"

#include <string.h>

#include "../rules/ordnance.h"
#include "decal.h"

#define BANDS 6
#define BEAM_STEP (10 * DEGREE)
#define BEAM_RAYS 24

typedef struct {
    Colour sky[BANDS]; /* from the top */
    Colour sea, wave, land, crest;
    const char *skyline; /* heights, from west to east */
    Colour speck;
    const char *specks; /* stars, snow, rain or sparks */
    Colour ornament;
    const Decal *ornaments; /* small and large */
    Point place;            /* of that, as shares of the canvas */
    Style rock[4];
} Shore;

// clang-format off
static const Decal clouds[] = {
    {"    .--.\n .-(    )--.\n(___________)", "\n   hhhhhh\nhhhhhhhhhhhhh"},
    {"         .-----.\n    .---(       )--.\n .-(                )---.\n(________________________)",
     "\n        hhhhhhhhh\n   hhhhhhhhhhhhhhhhhh\nhhhhhhhhhhhhhhhhhhhhhhhhhh"}};
static const Decal suns[] = {
    {"  .----.\n/        \\\n|        |", "  hhhhhh\nhhhhhhhhhh\nhhhhhhhhhh"},
    {"     .--------.\n  .'            '.\n /                \\\n|                  |\n|                  |",
     "     hhhhhhhhhh\n  hhhhhhhhhhhhhhhh\n hhhhhhhhhhhhhhhhhh\nhhhhhhhhhhhhhhhhhhhh\nhhhhhhhhhhhhhhhhhhhh"}};
static const Decal auroras[] = {
    {"      .:|:.            .:||:.\n..:|||:' ':||:..  ..:||:'  ':|:..\n':'          '':||:''          ':"},
    {"            .:||||:.                        .:||||||:.\n"
     "      ..:||||||||||||:.                 .:||||||::||||||:.\n"
     "..:|||||||:''    '':|||||:..      ..:|||||:''        '':||||:..\n"
     "':||:''                '':||||||||||:''                    '':|:'"}};
static const Decal moons[] = {
    {" .--.\n(o  .)\n `--'", " hhhh\nhhhhhh\n hhhh"},
    {"   .----.\n / o      \\\n|     .  O |\n \\  o     /\n   `----'",
     "   hhhhhh\n hhhhhhhhhh\nhhhhhhhhhhhh\n hhhhhhhhhh\n   hhhhhh"}};

static const Shore shores[MISSION_COUNT + 1] = {
    {{RGB(0, 1, 3), RGB(0, 1, 3), RGB(0, 2, 4), RGB(0, 2, 4), RGB(0, 3, 4), RGB(1, 3, 4)},
     RGB(0, 1, 2), RGB(1, 4, 4), RGB(0, 2, 1), RGB(1, 4, 1), "00012246642321100121", 0, "",
     RGB(3, 4, 5), clouds, {0.78, 0.25},
     {RGB(0, 1, 0) | PAPER(RGB(1, 3, 0)), RGB(3, 2, 1) | PAPER(RGB(5, 4, 2)),
      RGB(2, 1, 0) | PAPER(RGB(4, 3, 1)), RGB(1, 0, 0) | PAPER(RGB(3, 2, 1))}},
    {{RGB(0, 0, 1), RGB(1, 0, 1), RGB(1, 0, 1), RGB(2, 1, 2), RGB(3, 1, 1), RGB(4, 2, 1)},
     RGB(0, 0, 1), RGB(3, 1, 2), RGB(1, 0, 1), RGB(3, 1, 2), "44400000000000033100", 0, "",
     RGB(5, 4, 2), suns, {0.29, 0.74},
     {RGB(1, 0, 0) | PAPER(RGB(2, 2, 0)), RGB(0, 0, 0) | PAPER(RGB(1, 0, 0)),
      RGB(1, 0, 0) | PAPER(RGB(2, 1, 0)), RGB(2, 0, 0) | PAPER(RGB(4, 2, 0))}},
    {{GREY(1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 1, 1), RGB(0, 1, 1), RGB(0, 2, 2)},
     RGB(0, 0, 1), RGB(2, 3, 4), RGB(0, 1, 2), RGB(3, 4, 5), "10252014731036202510", RGB(2, 3, 4), ".*.",
     RGB(0, 4, 2), auroras, {0.66, 0.1},
     {RGB(2, 3, 4) | PAPER(GREY(21)), RGB(1, 3, 4) | PAPER(RGB(3, 4, 5)),
      RGB(1, 2, 4) | PAPER(RGB(2, 3, 4)), RGB(0, 1, 3) | PAPER(RGB(1, 2, 4))}},
    {{GREY(2), GREY(3), GREY(4), GREY(5), GREY(6), GREY(7)},
     RGB(0, 1, 1), RGB(2, 4, 3), RGB(0, 1, 1), RGB(3, 4, 4), "1020121020120210201210201", GREY(10), "///",
     GREY(7), clouds, {0.68, 0.14}, {0}},
    {{RGB(0, 0, 1), RGB(0, 0, 1), RGB(0, 0, 2), RGB(0, 0, 2), RGB(0, 1, 3), RGB(0, 1, 3)},
     RGB(0, 1, 2), RGB(2, 3, 5), RGB(0, 0, 1), RGB(2, 2, 4), "33210000000001123221", RGB(3, 3, 5), ".+.",
     RGB(5, 5, 4), moons, {0.2, 0.18},
     {RGB(0, 1, 1) | PAPER(RGB(0, 3, 2)), RGB(1, 1, 2) | PAPER(RGB(3, 3, 4)),
      RGB(0, 0, 1) | PAPER(RGB(2, 2, 3)), RGB(0, 0, 1) | PAPER(RGB(1, 1, 2))}},
    {{RGB(0, 0, 1), RGB(1, 0, 2), RGB(1, 0, 2), RGB(1, 1, 3), RGB(2, 1, 3), RGB(3, 1, 3)},
     RGB(0, 1, 2), RGB(3, 2, 4), RGB(1, 0, 2), RGB(4, 2, 4), "23553432100000000000", RGB(4, 3, 5), "'.,",
     RGB(2, 1, 3), clouds, {0.45, 0.12}, {0}},
    {{RGB(0, 1, 3), RGB(0, 2, 4), RGB(1, 2, 4), RGB(2, 2, 4), RGB(4, 2, 3), RGB(5, 3, 2)},
     RGB(0, 2, 3), RGB(5, 4, 2), RGB(1, 1, 2), RGB(3, 2, 3), "23553432100000000000", 0, "",
     RGB(5, 5, 2), suns, {0.78, 0.74}, {0}}};

static const Decal liners[] = {
    {"       [=]  [=]  [=]\n"
     "    ___|_|__|_|__|_|___\n"
     "  _| o o o o o o o o o |_\n"
     "\\  . . . . . . . . . . .  /\n"
     " \\_______________________/",
     "       ttt  ttt  ttt\n       ttt  ttt  ttt\n   hhhhhhhhhhhhhhhhhhhhh\n"
     "kkkkkkkkkkkkkkkkkkkkkkkkkkk\n kkkkkkkkkkkkkkkkkkkkkkkkk"},
    {"             [====]    [====]    [====]\n"
     "             |    |    |    |    |    |\n"
     "         ____|____|____|____|____|____|____\n"
     "        | [] [] [] [] [] [] [] [] [] [] [] |\n"
     "    ____|__________________________________|____\n"
     "   | o  o  o  o  o  o  o  o  o  o  o  o  o  o  o|\n"
     "\\                                                  /\n"
     " \\   .   .   .   .   .   .   .   .   .   .   .    /\n"
     "  \\______________________________________________/",
     "             kkkkkk    kkkkkk    kkkkkk\n             tttttt    tttttt    tttttt\n"
     "             tttttt    tttttt    tttttt\n        hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\n"
     "        hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\n   hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\n"
     "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk\n"
     " kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk\n"
     "  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk"}};
// clang-format on

Lagoon coast_about(const Lagoon *lagoon, Vec3 pivot)
{
    return (Lagoon){lagoon_point(lagoon, pivot), lagoon->scale, lagoon->large};
}

static int row_of(const Lagoon *lagoon, double y)
{
    return (int)lagoon_point(lagoon, vec3(0, y, 0)).y;
}

static void draw_sky(Canvas *canvas, const Lagoon *lagoon, const Shore *shore, int horizon)
{
    Rng rng = rng_seeded(1);
    for (int y = 0; y < horizon; y++)
        canvas_fill(canvas, 0, y, canvas->width, 1, PAPER(shore->sky[y * BANDS / horizon]), ' ');
    for (int i = 0; *shore->specks && i < canvas->width * horizon / 45; i++) {
        int x = rng_int(&rng, 0, canvas->width - 1);
        canvas_put(canvas, x, rng_int(&rng, 0, horizon - 1), shore->speck, shore->specks[i % 3]);
    }
    Decal ornament = shore->ornaments[lagoon->large];
    ornament.paints = ornament.paints ? ornament.paints : "";
    ornament.lines = shore->ornament;
    decal_draw(canvas, &ornament, nearest_int(shore->place.x * canvas->width),
               nearest_int(shore->place.y * canvas->height), shore->ornament, 0, false);
}

static int skyline_at(const Canvas *canvas, const Lagoon *lagoon, const char *skyline, int x)
{
    int last = (int)strlen(skyline) - 1;
    double along = clamp((double)x * last / canvas->width, 0, last - 0.01);
    int i = (int)along;
    return nearest_int((lerp(skyline[i], skyline[i + 1], along - i) - '0') * lagoon->scale.y);
}

static void draw_land(Canvas *canvas, const Lagoon *lagoon, const Shore *shore, int horizon)
{
    for (int x = 0; x < canvas->width; x++) {
        int rows = skyline_at(canvas, lagoon, shore->skyline, x);
        bool rises = rows > skyline_at(canvas, lagoon, shore->skyline, x - 1);
        bool falls = rows > skyline_at(canvas, lagoon, shore->skyline, x + 1);
        canvas_fill(canvas, x, horizon - rows, 1, rows, PAPER(shore->land), ' ');
        if (rises || falls)
            canvas_put(canvas, x, horizon - rows, shore->crest, " /\\^"[rises + 2 * falls]);
        else if (rows)
            canvas_put(canvas, x, horizon - rows - 1, shore->crest, '_');
    }
}

static void draw_sea(Canvas *canvas, const Shore *shore, int horizon)
{
    for (int y = horizon; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_put(canvas, x, y, shore->wave | PAPER(shore->sea),
                       (x / 2 + 5 * y * y) % 7 ? ' ' : '~');
}

/* It lists by the west end as its time runs out, and plunges in the last seconds. */
static void draw_liner(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue, int horizon)
{
    const Decal *liner = &liners[lagoon->large];
    int rows = lagoon->large ? 9 : 5, x = (int)lagoon_point(lagoon, vec3(13, 0, 0)).x;
    int width = sprite_width(liner->rows), left = x - width / 2, beat = rescue->clock / 30;
    double share = fmin((double)rescue->clock / TICK_RATE / rescue_mission(rescue)->deadline, 1);
    double plunge = fmax(6 * share - 5, 0), list = 0.8 * sqrt(share);
    for (int i = 0; i < width; i++) {
        Canvas slice = canvas_view(canvas, max_int(left + i, 0), 0, 1, horizon);
        int sunk = nearest_int(rows * (plunge + list * (width - i) / width));
        decal_draw(&slice, liner, width / 2 - i, horizon - rows + sunk + rows / 2, GREY(22),
                   RGB(4, 0, 0), false);
        canvas_put(canvas, left + i, horizon, GREY(23) | BOLD, "~o~.~~O~"[(i + beat / 2) % 8]);
    }
    if (plunge < 1)
        canvas_sprite(canvas, x - 7, horizon - rows - 2 + nearest_int(rows * (plunge + list / 2)),
                      RGB(5, 4, 0) | BOLD,
                      beat % 2 ? "  )    (   ,\n(()   ))  ()" : " (    ,     )\n ))  (()   ((");
}

/* Stacks cast shadows in it. */
static void draw_beam(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    Vec3 pivot = rescue_pivot(rescue, 0), along = gun_direction(&rescue->gunners[0].gun);
    double middle = BEAM_STEP * round(arctan2(along.y, along.x) / BEAM_STEP);
    for (int ray = -BEAM_RAYS; ray <= BEAM_RAYS; ray++) {
        double angle = middle + BEAM_STEP * ray / BEAM_RAYS;
        Vec3 way = vec3(cosine(angle), sine(angle), 0);
        Point end = lagoon_point(lagoon, vec_along(pivot, way, ordnance_reach(rescue, pivot, way)));
        for (Stroke s = stroke_begin(canvas, lagoon_point(lagoon, pivot), end); stroke_next(&s);)
            canvas_wash(canvas, s.x, s.y, 1, 1, RGB(4, 5, 5));
    }
}

/* Its deck leans with the gun's base. */
static void draw_gunboat(Canvas *canvas, const Lagoon *about, int notches, int top, int foot)
{
    int half = nearest_int(5.5 * about->scale.x);
    for (int i = -half; i <= half; i++) {
        double deck = top + 0.035 * notches * i;
        int row = nearest_int(deck), x = (int)about->pivot.x + i, inset = half - max_int(i, -i);
        for (int y = row; y <= min_int(foot, row + inset); y++)
            canvas_put(canvas, x, y,
                       y == foot ? GREY(3) | PAPER(RGB(2, 0, 0)) : GREY(20) | PAPER(GREY(10)),
                       y == row + inset             ? "\\/"[i > 0]
                       : y == row                   ? portrait_line_glyph(row - deck)
                       : y == row + 1 && i % 4 == 0 ? 'o'
                                                    : ' ');
    }
    canvas_fill(canvas, (int)about->pivot.x - half, foot + 1, 2 * half + 1, 1, GREY(23), '~');
}

/* A wall with a tower at each end, of which the finale leaves a stump. */
static void draw_citadel(Canvas *canvas, const Lagoon *about, int cheer, int top, int foot)
{
    int half = nearest_int(5 * about->scale.x), tower = nearest_int(1.6 * about->scale.x);
    int fallen = (foot - top + 1) * min_int(cheer, COAST_FALL_TICKS) / COAST_FALL_TICKS;
    for (int i = -half; i <= half; i++) {
        bool end = max_int(i, -i) > half - tower;
        int crown = top - end * (2 + about->large) - end * (i % 2 == 0);
        crown += fallen - (fallen > 0) * (i * i % 3);
        for (int y = crown; y <= foot; y++) {
            bool lamp = !cheer && y == top + 1 + about->large && i % 4 == 0;
            canvas_put(canvas, (int)about->pivot.x + i, y,
                       lamp ? RGB(5, 3, 0) | PAPER(GREY(1))
                            : RGB(2, 1, 0) | PAPER(end ? RGB(5, 4, 2) : RGB(4, 3, 1)),
                       lamp                          ? '#'
                       : (i + half + 2 * y) % 4 == 0 ? '|'
                                                     : '_');
        }
    }
}

static void draw_footings(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    const Style *rock = shores[rescue->mission].rock;
    int foot = row_of(lagoon, COAST_WATERLINE);
    double rows = lagoon_gun_rows(lagoon);
    for (int i = 0; i < mission->gun_count; i++) {
        const Gunner *gunner = &rescue->gunners[i];
        Lagoon about = coast_about(lagoon, rescue_pivot(rescue, i));
        int top = nearest_int(about.pivot.y - PORTRAIT_FLOOR * rows);
        if (gunner->armour && !mission->guns[i].x)
            lagoon_draw_stops(canvas, &about, gunner->gun.base, RGB(2, 5, 3) | BOLD);
        if (mission->footing == FOOTING_SHIP)
            draw_gunboat(canvas, &about, gunner->notches, top, foot);
        else if (mission->footing == FOOTING_CITADEL)
            draw_citadel(canvas, &about, rescue->cheer, top, foot);
        else
            lagoon_draw_rock(canvas, &about, top, foot, nearest_int(6 * rows), rock);
    }
    for (int i = 0; i < mission->stack_count; i++) {
        Lagoon about = coast_about(lagoon, vec3(mission->stacks[i].x, mission->stacks[i].y, 0));
        lagoon_draw_rock(canvas, &about, (int)about.pivot.y, foot, nearest_int(2.6 * rows), rock);
    }
}

void coast_draw(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    bool sunrise = rescue_is_last(rescue) && rescue->cheer >= COAST_FALL_TICKS;
    const Shore *shore = &shores[rescue->mission + sunrise];
    int horizon = row_of(lagoon, LAGOON_HORIZON);
    draw_sky(canvas, lagoon, shore, horizon);
    draw_land(canvas, lagoon, shore, horizon);
    draw_sea(canvas, shore, horizon);
    if (mission->deadline && !sunrise)
        draw_liner(canvas, lagoon, rescue, horizon);
    if (mission->searchlight && rescue->gunners[0].armour && !rescue->gunners[0].stun)
        draw_beam(canvas, lagoon, rescue);
    draw_footings(canvas, lagoon, rescue);
}
