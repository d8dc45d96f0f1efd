#include "fort.h"

#include <stdio.h>

#include "../rules/squads.h"
#include "armada.h"
#include "castle.h"
#include "offing.h"
#include "portrait.h"
#include "sprites.h"

#define ROWS 22.0      /* units from top to bottom */
#define PIVOT_ROW 13.5 /* and down to the gun */
#define BARREL_LENGTH 6.3
#define HORIZON (-3)
#define BRASS (RGB(5, 4, 1) | BOLD)
#define ALARM (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define SIGHT (RGB(2, 5, 2) | BOLD)
#define QUICK 2.7         /* units a second */
#define STRIDE_SPEED 1.61 /* for each column of a step */
#define FADE_SQUADS 4     /* to each step by which the lead mark fades */

/* How units fall on a canvas. */
typedef struct {
    Point pivot, scale;
    double gun; /* rows to a unit of the gun, which is never stretched */
    bool large;
} Lens;

static Lens lens_of(int width, int height)
{
    Point scale = {width / (2.0 * FORT_EDGE + 2), height / ROWS};
    return (Lens){{nearest_int((width - 1) / 2.0), nearest_int(PIVOT_ROW * scale.y - 0.5)},
                  scale,
                  fmin(scale.y, 0.525 * scale.x),
                  scale.x > 3.2 && scale.y > 1.6};
}

static Point point_of(const Lens *lens, Vec3 place)
{
    return (Point){lens->pivot.x + place.x * lens->scale.x,
                   lens->pivot.y - place.y * lens->scale.y};
}

static CellCorner cell_of(const Lens *lens, Vec3 place)
{
    Point at = point_of(lens, place);
    return (CellCorner){nearest_int(at.x), nearest_int(at.y)};
}

Vec3 fort_place_at(int width, int height, int x, int y)
{
    Lens lens = lens_of(width, height);
    return vec3((x - lens.pivot.x) / lens.scale.x, (lens.pivot.y - y) / lens.scale.y, 0);
}

static void stamp(Canvas *canvas, CellCorner at, Style style, const char *rows, bool mirrored)
{
    Sprite sprite = sprite_of(rows);
    sprite_draw_solid(canvas, &sprite, at.x, at.y + (sprite.height - 1) / 2, style, mirrored);
}

/* The barrel's lowest pitch on each side, as a dotted line. */
static void draw_limits(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    for (int side = -1; side <= 1; side += 2) {
        Gun gun = {lean_rotation((Lean){fort->side * FORT_TILT, 0}),
                   {side * PI / 2, fort_drive.lowest}};
        Point from = point_of(lens, vec3(0, 0, 0));
        Point to = point_of(lens, vec_scale(gun_direction(&gun), 30));
        for (Stroke s = stroke_begin(canvas, from, to); stroke_next(&s);)
            if (s.x % 2 == 0 && s.share > 0.24)
                canvas_put(canvas, s.x, s.y, RGB(5, 4, 4) | BOLD, '.');
    }
}

static void draw_gun(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    enum { FAR = 999 }; /* from so far, there is no perspective */
    Camera camera =
        camera_look(vec3(0, 0, FAR), vec3(0, 0, 0), FAR * lens->gun, lens->pivot.x, lens->pivot.y);
    Portrait portrait = {portrait_stepped(&fort->gun, 15 * DEGREE),
                         BARREL_LENGTH + 0.4 * fort->refits[REFIT_BARREL],
                         (fort->refits[REFIT_BORE] + 1) / 2, fort->flash};
    /* A swing from side to side is worth fewer poses, as is the work of the jacks. */
    Gun coarse = portrait_stepped(&fort->gun, 45 * DEGREE);
    portrait.gun.base = coarse.base;
    if (fabs(sine(fort->gun.aim.yaw)) < 0.95 ||
        !lean_equal(fort->tilt, (Lean){fort->side * FORT_TILT, 0}))
        portrait.gun.aim.pitch = coarse.aim.pitch;
    portrait.gun.aim.yaw = PI / 2 * round(fort->gun.aim.yaw / (PI / 2));
    portrait_draw(canvas, &camera, &portrait);
}

static void draw_foe(Canvas *canvas, const Lens *lens, const Fort *fort, const Foe *foe)
{
    CellCorner at = cell_of(lens, foe->place);
    /* What is quick or large takes longer steps, to spare the link. */
    const FoeBuild *build = &foe_builds[foe->kind];
    double speed = build->speed * fort_pace(fort);
    int stride = clamp_int(nearest_int(speed * (1 + build->length / 3) / STRIDE_SPEED), 1, 5);
    at.x = stride * nearest_int((double)at.x / stride);
    if (!foe_in_view(foe) && foe->kind == FOE_MISSILE) {
        at.x = foe->heading > 0 ? 1 : canvas->width - 2;
        stamp(canvas, at, ALARM, "!!>", foe->heading < 0);
    } else {
        armada_draw(canvas, foe, at.x, at.y, lens->large, speed > QUICK);
    }
}

static void draw_shot(Canvas *canvas, const Lens *lens, const Fort *fort, const FortShot *shot)
{
    if (shot->age < 0)
        return;
    if (shot->kind == SHOT_SENTRY) {
        Vec3 tower = vec3(shot->place.x < 0 && fort->refits[REFIT_SENTRY] > 1 ? -6 : 6, -2, 0);
        if (3 * shot->age < FORT_BURST_TICKS)
            sketch_line(canvas, point_of(lens, tower), point_of(lens, shot->place), BRASS);
        return;
    }
    if (shot->kind > SHOT_FLYING) {
        double size =
            shot->radius * (shot->kind == SHOT_WRECK ? 0.65 : 1); /* so a chain is a row of them */
        Point radius = {size * lens->scale.x, size * lens->scale.y};
        offing_burst(canvas, point_of(lens, shot->place), radius,
                     (double)shot->age / FORT_BURST_TICKS, shot->kind != SHOT_BURST);
        return;
    }
    stamp(canvas, cell_of(lens, shot->place), BRASS, "+", false);
    /* The shell, and two puffs of smoke that stay where it has been. */
    Vec3 along = vec_unit(shot->place);
    double gone = vec_length(shot->place) * shot->age / fort_flight_ticks(fort, shot->place);
    for (int back = 2; shot->kind == SHOT_FLYING && back >= 0; back--) {
        double far = back ? 1.5 * (floor(gone / 1.5) - back + 1) : gone;
        if (far > BARREL_LENGTH)
            stamp(canvas, cell_of(lens, vec_scale(along, far)), BRASS,
                  back          ? "."
                  : lens->large ? "(@)"
                                : "@",
                  false);
    }
}

static void draw_points(Canvas *canvas, const Lens *lens, const FortShot *shot)
{
    char text[16];
    snprintf(text, sizeof text, "+%d", shot->points);
    stamp(canvas, cell_of(lens, shot->place), RGB(5, 5, 2) | BOLD, text, false);
}

/* Where to fire. It fades as the squads of the second watch come, but lasts to its end. */
static void draw_lead(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    static const struct {
        Style style;
        const char *glyphs;
    } marks[] = {{RGB(2, 3, 2) | BOLD, "-x-"},
                 {RGB(2, 4, 2) | BOLD, ">x<"},
                 {SIGHT | PAPER(GREY(0)), ">x<"}};
    int strength =
        fort->watch ? clamp_int(squads_left(fort) / FADE_SQUADS, 1, COUNT(marks)) : COUNT(marks);
    const Foe *threat = fort_stage(fort) >= UNMARKED_STAGE ? NULL : fort_threat(fort, FORT_FAR);
    if (threat)
        stamp(canvas, cell_of(lens, fort_lead(fort, threat)), marks[strength - 1].style,
              marks[strength - 1].glyphs, false);
}

/* Its corners are solid and its middle is cleared, so that it shows over anything. */
static void draw_sight(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    CellCorner at = cell_of(lens, fort_sight(fort));
    bool blind = fort_is_blind(fort, fort_sight(fort));
    Style solid = (blind ? RGB(5, 2, 2) | BOLD : SIGHT) | PAPER(NIGHT) | REVERSE;
    int across = 3 + 3 * lens->large, up = 1 + lens->large, arm = 2 + lens->large;
    for (int end = -1; end <= 1; end += 2)
        for (int side = -1; side <= 1; side += 2)
            for (int i = 0; i < arm; i++)
                canvas_put(canvas, at.x + side * (across - i), at.y + end * up, solid,
                           i ? '-' : '+');
    canvas_fill(canvas, at.x - 1, at.y, 3, 1, PLAIN, ' ');
    draw_lead(canvas, lens, fort);
    canvas_put(canvas, at.x, at.y, solid, '+');
    if (blind && fort->side * fort->sight_x <= 0) {
        const char *hint = "Too low: {tab} tilts";
        int width = canvas_hint_width(canvas, hint);
        canvas_hint(canvas, clamp_int(at.x - width / 2, 0, canvas->width - width),
                    at.y - 2 - lens->large, ALARM, hint);
    }
}

void fort_draw(Canvas *canvas, const Fort *fort)
{
    Lens lens = lens_of(canvas->width, canvas->height);
    offing_draw(canvas, (OffingLight)fort->watch, cell_of(&lens, vec3(0, HORIZON, 0)).y);
    draw_limits(canvas, &lens, fort);
    CellCorner roof = {nearest_int(lens.pivot.x),
                       nearest_int(lens.pivot.y - PORTRAIT_FLOOR * lens.gun)};
    castle_draw(canvas, roof, lens.scale.x, fort);
    if (fort->hull)
        draw_gun(canvas, &lens, fort);
    /* The large go behind the small. */
    static const FoeKind layers[] = {FOE_FLAGSHIP, FOE_AIRSHIP, FOE_BOMBER, FOE_BOAT,
                                     FOE_PLANE,    FOE_MISSILE, FOE_KEG,    FOE_BOMB};
    for (int layer = 0; layer < COUNT(layers); layer++)
        for (int i = 0; i < fort->foe_count; i++)
            if (fort->foes[i].kind == layers[layer])
                draw_foe(canvas, &lens, fort, &fort->foes[i]);
    for (int i = 0; i < fort->shot_count; i++)
        draw_shot(canvas, &lens, fort, &fort->shots[i]);
    if (fort->on)
        draw_sight(canvas, &lens, fort);
    for (int i = 0; i < fort->shot_count; i++)
        if (fort->shots[i].points && fort->shots[i].age >= OFFING_FIRE * FORT_BURST_TICKS)
            draw_points(canvas, &lens, &fort->shots[i]);
}
