#include "fort.h"

#include <stdio.h>

#include "../rules/squads.h"
#include "barrel.h"
#include "offing.h"
#include "portrait.h"
#include "sprites.h"

#define ROWS 22.0      /* units from top to bottom */
#define PIVOT_ROW 13.5 /* and down to the gun */
#define HORIZON (-3)
#define ROOF (-4)
#define STEEL (GREY(23) | BOLD)
#define BRASS (RGB(5, 4, 1) | BOLD)
#define ALARM (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define SIGHT (RGB(2, 5, 2) | BOLD)
#define FADE_SQUADS 3 /* to each step by which the lead mark fades */
#define STONE GREY(6)

/* How units fall on a canvas. */
typedef struct {
    Point pivot, scale;
    bool large;
} Lens;

static Lens lens_of(int width, int height)
{
    Point scale = {width / (2.0 * FORT_EDGE + 2), height / ROWS};
    return (Lens){{nearest_int((width - 1) / 2.0), nearest_int(PIVOT_ROW * scale.y - 0.5)},
                  scale,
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
            if (s.x % 2 == 0 && s.share > 0.2)
                canvas_put(canvas, s.x, s.y, RGB(5, 4, 4) | BOLD, '.');
    }
}

static void draw_gauge(Canvas *canvas, int x, int y, const char *name, int full, int most,
                       Style style, char glyph)
{
    x = canvas_print(canvas, x, y, GREY(19), "%-7s", name);
    for (int i = 0; i < most; i++)
        canvas_put(canvas, x + 2 * i, y, i < full ? style : GREY(12), i < full ? glyph : '.');
}

static void draw_walls(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    CellCorner top = cell_of(lens, vec3(0, ROOF, 0));
    int half = max_int(nearest_int(4.9 * lens->scale.x), 10), rows = canvas->height - top.y;
    for (int row = 0; row < rows; row++) {
        int reach = half + row * nearest_int(lens->scale.x) / rows, y = top.y + row;
        Style stone = GREY(9) | PAPER(STONE);
        canvas_fill(canvas, top.x - reach, y, 2 * reach + 1, 1, stone, ' ');
        for (int x = -reach; x <= reach; x++)
            if (!row)
                canvas_put(canvas, top.x + x, y, GREY(5) | PAPER(GREY(14)), "=#"[(x + 99) / 2 % 2]);
            else if (lens->large || row == rows - 1)
                canvas_put(canvas, top.x + x, y, stone, (x + 3 * row) % 6 ? '_' : '|');
        canvas_put(canvas, top.x - reach, y, GREY(18), row ? '|' : '[');
        canvas_put(canvas, top.x + reach, y, GREY(18), row ? '|' : ']');
    }
    int x = top.x - 7, y = top.y + max_int((rows - 3) / 2, 1);
    Gun shown = portrait_stepped(&fort->gun, 5 * DEGREE);
    canvas_fill(canvas, x - 1, y, 17, 3, PAPER(STONE), ' ');
    draw_gauge(canvas, x, y, "Walls", fort->hull, FORT_HULL,
               (fort->hull > 2 ? RGB(2, 5, 2) : RGB(5, 1, 1)) | BOLD, '#');
    draw_gauge(canvas, x, y + 1, "Shells", fort->shells, FORT_SHELLS, BRASS, 'i');
    canvas_print(canvas, x, y + 2, GREY(15), "turn %03d up %+03d",
                 (nearest_int(shown.aim.yaw / DEGREE) + 720) % 360,
                 nearest_int(shown.aim.pitch / DEGREE));
}

/* A plate on a lattice of jacks. */
static void draw_base(Canvas *canvas, const Lens *lens, const Gun *gun)
{
    Vec3 across = quat_rotate(gun->base, vec3(1, 0, 0));
    int roof = cell_of(lens, vec3(0, ROOF, 0)).y;
    Point west = point_of(lens, vec_along(vec3(0, -2, 0), across, -3));
    Point east = point_of(lens, vec_along(vec3(0, -2, 0), across, 3));
    for (Stroke s = stroke_begin(canvas, west, east); stroke_next(&s);) {
        canvas_fill(canvas, s.x, s.y, 1, roof - s.y, RGB(4, 3, 1) | PAPER(GREY(3)), 'X');
        canvas_put(canvas, s.x, min_int(s.y, roof - 1), RGB(2, 1, 0) | PAPER(RGB(5, 4, 1)) | BOLD,
                   '=');
    }
}

static bool is_firing(const Fort *fort)
{
    for (int i = 0; i < fort->shot_count; i++)
        if (fort->shots[i].kind == SHOT_FLYING && fort->shots[i].age < 8)
            return true;
    return false;
}

static void draw_gun(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    static const char *const domes[] = {"  _____\n /     \\\n(_______)", "    _.-----._\n"
                                                                         "  /           \\\n"
                                                                         " /             \\\n"
                                                                         "|               |\n"
                                                                         "|_______________|\n"
                                                                         " \\=============/"};
    Gun gun = portrait_stepped(&fort->gun, 15 * DEGREE);
    Vec3 along = gun_direction(&gun);
    CellCorner pivot = cell_of(lens, vec3(0, 0, 0));
    draw_base(canvas, lens, &gun);
    barrel_draw(canvas, lens->pivot, point_of(lens, vec_scale(along, 4.9 - is_firing(fort))),
                0.9 * lens->scale.y, is_firing(fort));
    Sprite dome = sprite_of(domes[lens->large]);
    dome.body = RGB(0, 0, 1) | PAPER(RGB(3, 4, 5)) | BOLD;
    dome.shade = RGB(2, 3, 4);
    sprite_draw(canvas, &dome, pivot.x, pivot.y + dome.height / 2, STEEL, false);
    stamp(canvas, pivot, dome.body, along.z > 0.7 ? "(@)" : "(o)", false);
}

static void draw_foe(Canvas *canvas, const Lens *lens, const Foe *foe)
{
    // clang-format off
    static const struct {
        Colour ink;
        const char *rows[2];
    } looks[FOE_KINDS] = {
        [FOE_PLANE] = {RGB(5, 5, 5), {"\\=+=>", "|\\__.-._\n\\===+====>\n   //"}},
        [FOE_BOAT] = {RGB(5, 5, 3), {" _n_,\n\\____/", "   _|_\n _[ooo]_==\n\\_________/"}},
        [FOE_MISSILE] = {RGB(5, 5, 1), {"~}==>", "~~-}=====>"}},
        [FOE_BOMBER] = {RGB(3, 5, 4), {"|\\__.-.\n\\=o==o==)",
                                       "|\\\n| \\_______.--._\n\\===o====o======)\n    ///"}},
        [FOE_BOMB] = {RGB(5, 5, 5), {" v\n(@)", " \\ /\n(@@@)"}},
        [FOE_KEG] = {RGB(5, 3, 0), {" (_)\n[TNT]", " .---.\n(     )\n \\___/\n  : :\n [TNT]"}},
        [FOE_AIRSHIP] = {RGB(5, 4, 5), {"\\ .---------.\n>(===========)\n/ `--[ooo]--'",
                                        "__    _..--------------.._\n"
                                        "\\ \\-----------------------\\\n"
                                        " >==========================)\n"
                                        "/_/-----------------------/\n"
                                        "       `---[o o o o]---'"}},
        [FOE_FLAGSHIP] = {RGB(5, 3, 1), {"|\\   _..------------------.._\n"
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
    bool red =
        foe_is_diving(foe) || foe->kind == FOE_MISSILE || 2 * foe->reeling > FORT_BURST_TICKS;
    if (foe->kind == FOE_FLAGSHIP) /* a flash of so many cells would flood the link */
        red = false;
    sprite.body = red ? ALARM : RGB(0, 0, 1) | PAPER(looks[foe->kind].ink) | BOLD;
    sprite_draw(canvas, &sprite, at.x, at.y + (sprite.height - 1) / 2, looks[foe->kind].ink | BOLD,
                foe->heading < 0 && foe->kind != FOE_KEG);
    if (foe->kind == FOE_AIRSHIP || (foe->kind == FOE_BOMBER && foe->armour == 1))
        canvas_fill(canvas, at.x - foe->armour / 2, at.y, foe->armour, 1, ALARM, '#');
}

static void draw_shot(Canvas *canvas, const Lens *lens, const FortShot *shot)
{
    if (shot->age < 0)
        return;
    if (shot->kind > SHOT_FLYING) {
        Point radius = {shot->radius * lens->scale.x, shot->radius * lens->scale.y};
        offing_burst(canvas, point_of(lens, shot->place), radius,
                     (double)shot->age / FORT_BURST_TICKS, shot->kind != SHOT_BURST);
        return;
    }
    stamp(canvas, cell_of(lens, shot->place), BRASS, "+", false);
    Vec3 now = vec_scale(shot->place, (double)shot->age / fort_flight_ticks(shot->place));
    if (shot->kind == SHOT_FLYING && vec_length(now) > 5)
        stamp(canvas, cell_of(lens, now), BRASS, lens->large ? "(*)" : "o", false);
}

static void draw_points(Canvas *canvas, const Lens *lens, const FortShot *shot)
{
    char text[16];
    snprintf(text, sizeof text, "%d", shot->points);
    stamp(canvas, cell_of(lens, shot->place), RGB(0, 0, 0) | PAPER(RGB(5, 5, 2)) | BOLD, text,
          false);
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

static void draw_sight(Canvas *canvas, const Lens *lens, const Fort *fort)
{
    CellCorner at = cell_of(lens, fort_sight(fort));
    draw_lead(canvas, lens, fort);
    bool blind = fort_is_blind(fort, fort_sight(fort));
    stamp(canvas, at, blind ? ALARM : RGB(0, 0, 0) | PAPER(RGB(2, 5, 2)) | BOLD,
          lens->large ? "+-     -+\n\n\n\n+-     -+" : "[   ]", false);
    stamp(canvas, at, blind ? RGB(5, 2, 2) | BOLD : SIGHT, lens->large ? "+" : "|\n\n|", false);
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
    draw_walls(canvas, &lens, fort);
    if (fort->hull)
        draw_gun(canvas, &lens, fort);
    if (fort_flagship(fort))
        draw_foe(canvas, &lens, fort_flagship(fort));
    for (int i = 0; i < fort->foe_count; i++)
        if (fort->foes[i].kind != FOE_FLAGSHIP)
            draw_foe(canvas, &lens, &fort->foes[i]);
    for (int i = 0; i < fort->shot_count; i++)
        draw_shot(canvas, &lens, &fort->shots[i]);
    if (fort->on)
        draw_sight(canvas, &lens, fort);
    for (int i = 0; i < fort->shot_count; i++)
        if (fort->shots[i].points)
            draw_points(canvas, &lens, &fort->shots[i]);
}
