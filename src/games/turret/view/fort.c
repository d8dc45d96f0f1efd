#include "fort.h"

#include <stdio.h>

#include "../rules/squads.h"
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
#define FADE_SQUADS 3 /* to each step by which the lead mark fades */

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
                         BARREL_LENGTH + 0.8 * fort->refits[REFIT_BARREL],
                         (fort->refits[REFIT_BORE] + 1) / 2, fort->flash};
    portrait.gun.aim.yaw = PI / 2 * round(fort->gun.aim.yaw / (PI / 2));
    portrait_draw(canvas, &camera, &portrait);
}

static void draw_foe(Canvas *canvas, const Lens *lens, const Foe *foe)
{
    // clang-format off
    static const struct {
        Colour ink, paint; /* what comes in numbers has no paint, to spare the link */
        const char *rows[2];
    } looks[FOE_KINDS] = {
        [FOE_PLANE] = {RGB(5, 5, 5), 0, {"\\ \\\\\n >==o>\n/ //",
                                         "    \\\\\\\n\\\\   \\\\\\_\n }======(o)=>\n//   ///\"\n    ///"}},
        [FOE_BOAT] = {RGB(5, 5, 5), RGB(3, 0, 0), {"   |>\n _[o]_=\n\\______/",
                                     "    |>\n   _|__\n _[oooo]_n==\n\\___________/"}},
        [FOE_MISSILE] = {RGB(5, 5, 1), RGB(4, 0, 0), {"~~}===>", "    \\\\\n~~~=}======>\n    //"}},
        [FOE_BOMBER] = {RGB(4, 5, 4), RGB(0, 2, 1), {"|\\____.-.\n\\_o_o_o__)\n   \\_\\",
                                       "|\\\n| \\_______.--._\n\\___o__o__o__[]_)\n     \\==o\\\n      \\___\\"}},
        [FOE_BOMB] = {RGB(5, 5, 5), 0, {" Y\n(@)", " \\ /\n(@@@)"}},
        [FOE_KEG] = {RGB(5, 2, 1), 0, {" .-.\n(   )\n \\ /\n[TNT]",
                                    " .---.\n(     )\n \\___/\n  : :\n [TNT]"}},
        [FOE_AIRSHIP] = {RGB(5, 4, 5), RGB(2, 1, 3), {"\\ .---------.\n>(===========)\n/ `--[ooo]--'",
                                        "__    _..--------------.._\n"
                                        "\\ \\-----------------------\\\n"
                                        " >==========================)\n"
                                        "/_/-----------------------/\n"
                                        "       `---[o o o o]---'"}},
        [FOE_FLAGSHIP] = {RGB(5, 3, 1), RGB(1, 0, 0), {"|\\   _..------------------.._\n"
                                         "|=\\(==|====|====|====|====|===\\\n"
                                         "|=/(==|====|=(O)|=(O)|=(O)|====)\n"
                                         "|/  \\_|____|____|____|____|__/\n"
                                         "      x=o  \\[o o o o]/  x=o",
            "|\\\\           __...------------------------------...__\n"
            "| \\\\    /=====|========|========|========|========|=====\\\n"
            "|==\\\\/========|========|========|========|========|=========\\\n"
            " >==(=========|==(OO)==|==(OO)==|==(OO)==|==(OO)==|===========)\n"
            "|==//\\========|========|========|========|========|=========/\n"
            "| //    \\_____|________|________|________|________|_____/\n"
            "|//         x=(o)     \\[ o  o  o  o  o  o ]/     x=(o)"}},
    };
    // clang-format on
    CellCorner at = cell_of(lens, foe->place);
    if (!foe_in_view(foe) && foe->kind == FOE_MISSILE) {
        at.x = foe->heading > 0 ? 1 : canvas->width - 2;
        stamp(canvas, at, ALARM, "!!>", foe->heading < 0);
        return;
    }
    Sprite sprite = sprite_of(looks[foe->kind].rows[lens->large]);
    Style lines = looks[foe->kind].ink | BOLD;
    /* A flash of all the flagship's cells would flood the link. */
    if (foe_is_diving(foe) || (foe->kind != FOE_FLAGSHIP && 2 * foe->reeling > FORT_BURST_TICKS))
        sprite.body = ALARM;
    else if (looks[foe->kind].paint)
        sprite.body = lines | PAPER(looks[foe->kind].paint);
    else if (foe->turned)
        lines = RGB(5, 4, 1) | BOLD;
    sprite_make_room(canvas, &sprite, at.x, at.y + (sprite.height - 1) / 2, foe->heading < 0);
    sprite_draw(canvas, &sprite, at.x, at.y + (sprite.height - 1) / 2, lines,
                foe->heading < 0 && foe->kind != FOE_KEG);
    if (foe->kind == FOE_AIRSHIP || (foe->kind == FOE_BOMBER && foe->armour == 1))
        canvas_fill(canvas, at.x - foe->armour / 2, at.y, foe->armour, 1, ALARM, '#');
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
        Point radius = {shot->radius * lens->scale.x, shot->radius * lens->scale.y};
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

/* Where to fire. It fades as the squads of the second watch come, and is gone for the last few. */
static void draw_lead(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    static const struct {
        Style style;
        const char *rows[2];
    } marks[] = {{RGB(1, 3, 2), {"'", "'"}},
                 {RGB(1, 3, 2), {"x", "x"}},
                 {RGB(2, 4, 2), {"x", "-x-"}},
                 {SIGHT, {"x", ">x<"}}};
    int strength =
        fort->watch ? min_int(squads_left(fort) / FADE_SQUADS, COUNT(marks)) : COUNT(marks);
    const Foe *threat = fort->watch > 1 || !strength ? NULL : fort_threat(fort, FORT_FAR);
    if (threat)
        stamp(canvas, cell_of(lens, fort_lead(fort, threat)), marks[strength - 1].style,
              marks[strength - 1].rows[lens->large], false);
}

static Style sight_style(const Fort *fort)
{
    return fort_is_blind(fort, fort_sight(fort)) ? RGB(5, 2, 2) | BOLD : SIGHT;
}

/* It goes under the foes, which it would otherwise deface. */
static void draw_ring(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    stamp(canvas, cell_of(lens, fort_sight(fort)), sight_style(fort),
          lens->large ? "  .--|--.\n /       \\\n--       --\n \\       /\n  `--|--'"
                      : " .-|-.\n(-   -)\n `-|-'",
          false);
}

static void draw_sight(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    CellCorner at = cell_of(lens, fort_sight(fort));
    draw_lead(canvas, lens, fort);
    bool blind = fort_is_blind(fort, fort_sight(fort));
    canvas_put(canvas, at.x, at.y, sight_style(fort) | PAPER(NIGHT) | REVERSE, '+');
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
    if (fort->on)
        draw_ring(canvas, &lens, fort);
    if (fort_flagship(fort))
        draw_foe(canvas, &lens, fort_flagship(fort));
    for (int i = 0; i < fort->foe_count; i++)
        if (fort->foes[i].kind != FOE_FLAGSHIP)
            draw_foe(canvas, &lens, &fort->foes[i]);
    for (int i = 0; i < fort->shot_count; i++)
        draw_shot(canvas, &lens, fort, &fort->shots[i]);
    if (fort->on)
        draw_sight(canvas, &lens, fort);
    for (int i = 0; i < fort->shot_count; i++)
        if (fort->shots[i].points && fort->shots[i].age >= OFFING_FIRE * FORT_BURST_TICKS)
            draw_points(canvas, &lens, &fort->shots[i]);
}
