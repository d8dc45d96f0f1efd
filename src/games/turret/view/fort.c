#include "fort.h"

#include <stdio.h>
#include <stdlib.h>

#include "../rules/squads.h"
#include "armada.h"
#include "castle.h"
#include "offing.h"
#include "portrait.h"
#include "sprites.h"

#define ROWS 22.0      /* of the smallest picture */
#define PIVOT_ROW 16.2 /* of those, down to the gun */
#define SKY_ROWS 1.28  /* and to a unit above it */
#define SEA_ROWS 0.6   /* or below it, where there is less to see */
#define GUN_SCALE 0.55
#define BARREL_LENGTH(large) ((large) ? 5.8 : 7.2) /* more of a small one is in its dome */
#define PASSING 2.0    /* units of height that two planes keep between them as they cross */
#define LEAD_SLACK 3.0 /* so much further ahead of a foe, its lead mark may be put */
#define HORIZON (-3)
#define BRASS (RGB(5, 4, 1) | BOLD)
#define ALARM (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define SIGHT (RGB(1, 5, 1) | BOLD)
#define QUICK 2.7         /* units a second */
#define STRIDE_SPEED 1.61 /* for each column of a step */
#define FADE_SQUADS 4     /* to each step by which the lead mark fades */

/* How units fall on a canvas. */
typedef struct {
    Point pivot, scale; /* which is not stretched as the sky is */
    double sky, sea;    /* rows to a unit above the gun, and below it */
    bool large;
} Lens;

static Lens lens_of(int width, int height)
{
    Point scale = {width / (2.0 * FORT_EDGE + 2), height / ROWS};
    return (Lens){{nearest_int((width - 1) / 2.0), nearest_int(PIVOT_ROW * scale.y - 0.5)},
                  scale,
                  SKY_ROWS * scale.y,
                  SEA_ROWS * scale.y,
                  scale.x > 3.2 && scale.y > 1.6};
}

static double rows_to_a_unit(const Lens *lens, double up)
{
    return up > 0 ? lens->sky : lens->sea;
}

/* Rows to a unit of the gun, which keeps its shape in any window. */
static double gun_scale(const Lens *lens)
{
    return GUN_SCALE * fmin(lens->scale.y, 0.525 * lens->scale.x);
}

static Point point_of(const Lens *lens, Vec3 place)
{
    return (Point){lens->pivot.x + place.x * lens->scale.x,
                   lens->pivot.y - place.y * rows_to_a_unit(lens, place.y)};
}

static CellCorner cell_of(const Lens *lens, Vec3 place)
{
    Point at = point_of(lens, place);
    return (CellCorner){nearest_int(at.x), nearest_int(at.y)};
}

static int horizon_row(const Lens *lens)
{
    return cell_of(lens, vec3(0, HORIZON, 0)).y;
}

Vec3 fort_place_at(int width, int height, int x, int y)
{
    Lens lens = lens_of(width, height);
    double up = lens.pivot.y - y;
    return vec3((x - lens.pivot.x) / lens.scale.x, up / rows_to_a_unit(&lens, up), 0);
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

/* Each Big bore repaints the dome, and each Long barrel the barrel. */
static GunPaint paint_of(const Fort *fort)
{
    static const Colour domes[WATCH_COUNT][2] = {{RGB(0, 2, 4), RGB(1, 2, 5)},
                                                 {RGB(0, 1, 0), RGB(0, 2, 0)},
                                                 {RGB(2, 0, 4), RGB(3, 1, 5)},
                                                 {RGB(3, 0, 0), RGB(4, 1, 0)}};
    static const Colour barrels[WATCH_COUNT] = {GREY(23), RGB(3, 5, 5), RGB(0, 5, 5), RGB(2, 5, 1)};
    const Colour *dome = domes[min_int(fort->refits[REFIT_BORE], WATCH_COUNT - 1)];
    return (GunPaint){dome[0], dome[1],
                      barrels[min_int(fort->refits[REFIT_BARREL], WATCH_COUNT - 1)] | BOLD, BRASS,
                      0};
}

/* The gun as it must be drawn to point at its mark, since the sky is stretched. */
static Gun gun_as_seen(const Lens *lens, Gun gun)
{
    Vec3 along = gun_direction(&gun);
    along.y *= 2 * rows_to_a_unit(lens, along.y) / lens->scale.x;
    gun.aim = gun_aim_at(&gun, along);
    return gun;
}

static void draw_gun(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    enum { FAR = 999 }; /* from so far, there is no perspective */
    Camera camera = camera_look(vec3(0, 0, FAR), vec3(0, 0, 0), FAR * gun_scale(lens),
                                lens->pivot.x, lens->pivot.y);
    Gun gun = gun_as_seen(lens, fort->gun);
    GunPaint paint = paint_of(fort);
    Portrait portrait = {portrait_stepped(&gun, 15 * DEGREE), BARREL_LENGTH(lens->large),
                         lens->large, fort->flash, .paint = &paint};
    /* A swing from side to side is worth fewer poses, as is the work of the jacks. */
    Gun coarse = portrait_stepped(&gun, 45 * DEGREE);
    portrait.gun.base = coarse.base;
    if (fabs(sine(gun.aim.yaw)) < 0.95 ||
        !lean_equal(fort->tilt, (Lean){fort->side * FORT_TILT, 0}))
        portrait.gun.aim.pitch = coarse.aim.pitch;
    portrait.gun.aim.yaw = PI / 2 * round(gun.aim.yaw / (PI / 2));
    portrait_draw(canvas, &camera, &portrait);
}

/* Planes that meet head on make way, one up and one down, by less than a burst's reach. */
static double swerve(const Fort *fort, const Foe *foe)
{
    for (const Foe *other = fort->foes; other < fort->foes + fort->foe_count; other++) {
        Vec3 apart = vec_sub(foe->place, other->place);
        if (foe->kind == FOE_PLANE && other->kind == FOE_PLANE && other->heading != foe->heading &&
            fabs(apart.x) < 2.5 * PASSING && fabs(apart.y) < PASSING && !foe_is_diving(foe))
            return copysign(PASSING - fabs(apart.y), apart.y + 0.01 * foe->heading) / 2;
    }
    return 0;
}

static double speed_of(const Fort *fort, const Foe *foe)
{
    return foe_builds[foe->kind].speed * fort_pace(fort);
}

/* What is quick or large takes longer steps, to spare the link. */
static CellCorner cell_of_foe(const Lens *lens, const Fort *fort, const Foe *foe)
{
    CellCorner at = cell_of(lens, vec_add(foe->place, vec3(0, swerve(fort, foe), 0)));
    double bulk = 1 + foe_builds[foe->kind].length / 3;
    int stride = clamp_int(nearest_int(speed_of(fort, foe) * bulk / STRIDE_SPEED), 1, 5);
    return (CellCorner){stride * nearest_int((double)at.x / stride), at.y};
}

static void draw_foe(Canvas *canvas, const Lens *lens, const Fort *fort, const Foe *foe)
{
    CellCorner at = cell_of_foe(lens, fort, foe);
    if (!foe_in_view(foe) && foe->kind == FOE_MISSILE) {
        at.x = foe->heading > 0 ? 1 : canvas->width - 2;
        stamp(canvas, at, ALARM, "!!>", foe->heading < 0);
    } else {
        armada_draw(canvas, foe, at.x, at.y, lens->large, speed_of(fort, foe) > QUICK);
    }
}

/* Bare sky goes round a foe wherever it covers one of another squad, so that the two stay apart. */
static void part_foes(Canvas *canvas, const Lens *lens, const Fort *fort, const Foe *front,
                      const Foe *back)
{
    CellCorner a = cell_of_foe(lens, fort, front), a_reach = armada_reach(front->kind, lens->large);
    CellCorner b = cell_of_foe(lens, fort, back), b_reach = armada_reach(back->kind, lens->large);
    int left = max_int(a.x - a_reach.x - 1, b.x - b_reach.x);
    int right = min_int(a.x + a_reach.x + 1, b.x + b_reach.x);
    int bottom = min_int(a.y + a_reach.y, b.y + b_reach.y);
    for (int y = max_int(a.y - a_reach.y, b.y - b_reach.y); y <= bottom; y++)
        canvas_fill(canvas, left, y, right - left + 1, 1,
                    PAPER(offing_paper((OffingLight)fort->watch, horizon_row(lens), y)), ' ');
}

/* The large go behind the small. */
static void draw_foes(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    static const FoeKind layers[] = {FOE_FLAGSHIP, FOE_AIRSHIP, FOE_BOMBER, FOE_BOAT,
                                     FOE_PLANE,    FOE_MISSILE, FOE_KEG,    FOE_BOMB};
    const Foe *drawn[FORT_FOES];
    int count = 0;
    for (int layer = 0; layer < COUNT(layers); layer++)
        for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count; foe++) {
            if (foe->kind != layers[layer])
                continue;
            for (int i = 0; i < count; i++)
                if (drawn[i]->squad != foe->squad)
                    part_foes(canvas, lens, fort, foe, drawn[i]);
            draw_foe(canvas, lens, fort, foe);
            drawn[count++] = foe;
        }
}

/* It tumbles, with smoke if the picture is large, and throws up a plume where it meets the sea. */
static void draw_wreck(Canvas *canvas, const Lens *lens, const Wreck *wreck)
{
    enum { POSE_TICKS = 12, PUFFS = 3 };
    static const char *const tumbles[2][2] = {{"\\#_", "_#/"}, {"|\\_(\n \\##\\", " )_/|\n/##/"}};
    static const char *const splashes[2][2] = {
        {" .:.\n \\|/\n~(_)~", ".   .\n'   '\n~ ~ ~"},
        {"  . : .\n \\ ||| /\n  \\|||/\n~~(___)~~", " .  '  .\n'       '\n\n~ ~ ~ ~ ~"}};
    int soaked = wreck_soaked(wreck), pose = wreck->age / POSE_TICKS;
    if (soaked >= 0) {
        CellCorner at = cell_of(lens, wreck_place(wreck, wreck->age));
        stamp(canvas, (CellCorner){at.x, at.y - 1}, RGB(5, 5, 5) | BOLD,
              splashes[lens->large][3 * soaked > 2 * WRECKAGE_SPLASH_TICKS], false);
        return;
    }
    if (wreck->age < OFFING_FIRE * FORT_BURST_TICKS)
        return;
    for (int back = min_int(PUFFS, pose); lens->large && back > 0; back--)
        stamp(canvas, cell_of(lens, wreck_place(wreck, (pose - back) * POSE_TICKS)), GREY(16), "()",
              false);
    stamp(canvas, cell_of(lens, wreck_place(wreck, pose * POSE_TICKS)), RGB(5, 3, 0) | BOLD,
          tumbles[lens->large][pose % 2], wreck->heading < 0);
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
        if (far > GUN_SCALE * BARREL_LENGTH(lens->large) + 1) /* clear of the flash */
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

/* With a column to spare on each side of the mark. */
static bool is_clear_of_foes(const Lens *lens, const Fort *fort, CellCorner mark)
{
    for (const Foe *foe = fort->foes; foe < fort->foes + fort->foe_count; foe++) {
        CellCorner at = cell_of_foe(lens, fort, foe), reach = armada_reach(foe->kind, lens->large);
        if (abs(mark.x - at.x) <= reach.x + 2 && abs(mark.y - at.y) <= reach.y)
            return false;
    }
    return true;
}

/* A slow foe's lead lies within its own picture, so the mark goes on to the first clear place: the
 * foe flies into a burst there. False if there is none. */
static bool place_lead(const Lens *lens, const Fort *fort, const Foe *foe, CellCorner *mark)
{
    Vec3 lead = fort_lead(fort, foe), onward = vec_unit(vec_sub(lead, foe->place));
    for (int step = 0; step <= 4 * LEAD_SLACK; step++) {
        *mark = cell_of(lens, vec_along(lead, onward, step / 4.0));
        if (is_clear_of_foes(lens, fort, *mark))
            return true;
    }
    return false;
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
    CellCorner at;
    if (threat && place_lead(lens, fort, threat, &at))
        stamp(canvas, at, marks[strength - 1].style, marks[strength - 1].glyphs, false);
}

/* Thin corners, which stand wide of a plane in the middle. */
static void draw_sight(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    static const char *const frames[] = {"+--     --+\n\n\n\n+--     --+",
                                         "+----           ----+\n|                   |\n\n\n\n"
                                         "|                   |\n+----           ----+"};
    CellCorner at = cell_of(lens, fort_sight(fort));
    bool blind = fort_is_blind(fort, fort_sight(fort));
    Style ink = blind ? RGB(5, 2, 2) | BOLD : SIGHT;
    stamp(canvas, at, ink, frames[lens->large], false);
    draw_lead(canvas, lens, fort);
    canvas_put(canvas, at.x, at.y, ink | PAPER(GREY(0)), '+');
    if (blind && fort->side * fort->sight_x <= 0) {
        const char *hint = "Too low: {tab} tilts the gun";
        int width = canvas_hint_width(canvas, hint);
        canvas_hint(canvas, clamp_int(at.x - width / 2, 0, canvas->width - width),
                    at.y - 3 - lens->large, ALARM, hint);
    }
}

void fort_draw(Canvas *canvas, const Fort *fort)
{
    Lens lens = lens_of(canvas->width, canvas->height);
    offing_draw(canvas, (OffingLight)fort->watch, horizon_row(&lens));
    draw_limits(canvas, &lens, fort);
    for (int i = 0; i < fort->wreckage.count; i++)
        draw_wreck(canvas, &lens, &fort->wreckage.pieces[i]);
    CellCorner roof = {nearest_int(lens.pivot.x),
                       nearest_int(lens.pivot.y - PORTRAIT_FLOOR * gun_scale(&lens))};
    castle_draw(canvas, roof, lens.scale.x, fort);
    if (fort->hull)
        draw_gun(canvas, &lens, fort);
    draw_foes(canvas, &lens, fort);
    for (int i = 0; i < fort->shot_count; i++)
        draw_shot(canvas, &lens, fort, &fort->shots[i]);
    if (fort->on)
        draw_sight(canvas, &lens, fort);
    for (int i = 0; i < fort->shot_count; i++)
        if (fort->shots[i].points && fort->shots[i].age >= OFFING_FIRE * FORT_BURST_TICKS)
            draw_points(canvas, &lens, &fort->shots[i]);
}
