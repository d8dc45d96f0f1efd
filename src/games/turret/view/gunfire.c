#include "gunfire.h"

#include "../rules/gunner.h"
#include "../rules/ordnance.h"
#include "coast.h"
#include "decal.h"
#include "offing.h"

/* It has no paper, which whatever flies over it would keep. */
#define LINE (RGB(5, 0, 0) | REVERSE | BOLD)
#define SHELL (RGB(5, 0, 0) | PAPER(RGB(5, 5, 5)) | BOLD)
#define FLAME (RGB(5, 2, 0) | BOLD)
#define POINTS (RGB(5, 5, 1) | BOLD)
#define DASH 3          /* columns from one mark of a warning line to the next */
#define ROCKET_TICKS 36 /* from one firework or blast of the finale to the next */

// clang-format off
static const Decal kegs[] = {
    {" .-.\n(TNT)\n \\_/", " hhh\nhhhhh", RGB(5, 3, 1)},
    {"  .---.\n /     \\\n| T N T |\n \\     /\n  `-v-'", "  hhhhh\n hhhhhhh\nhhhhhhhhh\n hhhhhhh", RGB(5, 3, 1)}};
static const Decal fireballs[] = {
    {" ,(**),\n(*####*)\n '(**)'", "  hhhh\nhhtttthh\n  hhhh", FLAME},
    {"   ,(****),\n (**######**)\n(**########**)\n (**######**)\n   '(****)'",
     "    hhhhhh\n hhhtttttthhh\nhhhtttttttthhh\n hhhtttttthhh\n    hhhhhh", FLAME}};
static const Decal wrecks[] = {
    {"   (  ,\n  ) )(( )\n (()/\\))(\n/\\_/  \\/\\_\\\n|__#___#__|",
     "\n\n    kk\nkkkkkkkkkkk\nkkkkkkkkkkk", FLAME},
    {"        (    ,\n     )   )  (\n    (( (() ))  )\n   ) ))) /\\((( ((\n  (()(( /  \\)))))\n"
     " /\\  /\\/    \\  /\\_\n/  \\/   #    \\/   \\\n|___#________#____|",
     "\n\n\n         kk\n        kkkk\n kk  kkkkkkkk  kk\nkkkkkkkkkkkkkkkkkkk\nkkkkkkkkkkkkkkkkkkk", FLAME}};
// clang-format on

/* Its armour shows as lamps on its base. */
static void draw_gun(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue, int which)
{
    static const GunPaint steel = {RGB(1, 2, 0), RGB(2, 2, 0), GREY(6), GREY(6) | PAPER(GREY(19)),
                                   GREY(15)};
    const Gunner *gunner = &rescue->gunners[which];
    Lagoon about = coast_about(lagoon, rescue_pivot(rescue, which));
    int x = (int)about.pivot.x, most = rescue_mission(rescue)->armour, large = lagoon->large;
    int foot = nearest_int(about.pivot.y - PORTRAIT_FLOOR * lagoon_gun_rows(lagoon)) - 1;
    if (!gunner->armour) {
        if (!rescue_is_last(rescue) || !rescue->cheer)
            decal_draw(canvas, &wrecks[large], x, foot - 2 - large, 0, 0, rescue->clock / 30 % 2);
        return;
    }
    lagoon_draw_gun(canvas, &about,
                    (Portrait){gunner->gun, GUNNER_MUZZLE, .firing = gunner->flash, .paint = &steel,
                               .hot = gunner_is_laid(rescue, which)});
    for (int i = 0; i < most; i++)
        canvas_put(canvas, x + 2 * i - most + 1, foot,
                   (i < gunner->armour ? RGB(2, 5, 2) | BOLD : GREY(12)) | PAPER(GREY(1)),
                   i < gunner->armour ? '#' : '.');
    if (gunner->stun)
        canvas_sprite(canvas, x - 3, (int)about.pivot.y - 3 - 3 * large, FLAME, " (  ) ,\n())((()");
}

void gunfire_draw_guns(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    for (int i = 0; i < rescue_mission(rescue)->gun_count; i++)
        draw_gun(canvas, lagoon, rescue, i);
}

/* It is sampled at the middles of cells, so that it holds still as a shell eats it. */
static void draw_line(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue, Vec3 from,
                      Vec3 way)
{
    bool steep = fabs(way.y * lagoon->scale.y) > fabs(way.x * lagoon->scale.x);
    double cells = steep ? fabs(way.y) * lagoon->scale.y : fabs(way.x) * lagoon->scale.x;
    Point start = {lagoon->pivot.x + from.x * lagoon->scale.x,
                   lagoon->pivot.y - from.y * lagoon->scale.y};
    double ahead = steep ? (start.y - round(start.y)) * copysign(1, way.y)
                         : (round(start.x) - start.x) * copysign(1, way.x);
    int glyph = steep ? "v^"[way.y > 0] : "<>"[way.x > 0];
    for (int i = (int)(ordnance_reach(rescue, from, way) * cells); i-- > 0;) {
        Point at = lagoon_point(lagoon, vec_along(from, way, (i + ahead) / cells));
        if (steep || (int)at.x % DASH == 0)
            canvas_put(canvas, (int)at.x, (int)at.y, LINE, glyph);
    }
}

/* Fire from the TNT to the gun, which cools to smoke. */
static void draw_trail(Canvas *canvas, const Lagoon *lagoon, const EmberTrail *trail)
{
    bool hot = 3 * trail->ticks > RESCUE_TRAIL_TICKS;
    Vec3 gap = vec_sub(trail->to, trail->from);
    for (int i = 0; trail->ticks && i < vec_length(gap); i++) {
        Point at = lagoon_point(lagoon, vec_along(trail->from, vec_unit(gap), i));
        int width = (int)ceil(lagoon->scale.x);
        canvas_fill(canvas, (int)at.x - width / 2, (int)at.y, width, 1 + lagoon->large,
                    hot ? RGB(5, 1, 0) | PAPER(RGB(5, 4, 0)) : GREY(18), hot ? '*' : 'o');
    }
}

void gunfire_draw_lines(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    Vec3 ways[GUNNER_FAN];
    draw_trail(canvas, lagoon, &rescue->trail);
    for (int which = 0; which < MISSION_GUNS; which++)
        for (int i = gunner_lines(rescue, which, ways); i--;)
            draw_line(canvas, lagoon, rescue,
                      vec_along(rescue_pivot(rescue, which), ways[i], GUNNER_MUZZLE), ways[i]);
    for (int i = 0; i < rescue->shell_count; i++)
        if (!rescue->shells[i].ember)
            draw_line(canvas, lagoon, rescue, rescue->shells[i].place,
                      vec_unit(rescue->shells[i].velocity));
    for (int i = 0; i < rescue->keg_count; i++) {
        Point at = lagoon_point(lagoon, rescue->kegs[i]);
        decal_draw(canvas, &kegs[lagoon->large], (int)at.x, (int)at.y, RGB(3, 1, 0), 0, false);
    }
}

static void draw_shell(Canvas *canvas, const Lagoon *lagoon, const RescueShell *shell)
{
    int large = lagoon->large;
    /* Longer steps spare the link. */
    Vec3 way = vec_unit(shell->velocity);
    double gone = vec_dot(shell->place, way), stride = shell->ember ? 3.5 : 2;
    Point at =
        lagoon_point(lagoon, vec_along(shell->place, way, stride * round(gone / stride) - gone));
    int x = (int)at.x;
    if (shell->ember)
        decal_draw(canvas, &fireballs[large], x, (int)at.y, RGB(5, 2, 0), RGB(5, 5, 2), false);
    else
        canvas_sprite(canvas, x - 2 - large, (int)at.y - 1, SHELL,
                      large ? " /@@@\\\n(@@@@@)\n \\@@@/" : "/@@\\\n\\@@/");
}

static void draw_burst(Canvas *canvas, const Lagoon *lagoon, Vec3 place, double size, int age)
{
    offing_burst(canvas, lagoon_point(lagoon, place),
                 (Point){size * lagoon->scale.x, size * lagoon->scale.y},
                 (double)age / RESCUE_FLARE_TICKS, true);
}

static void draw_flare(Canvas *canvas, const Lagoon *lagoon, const Flare *flare)
{
    static const double sizes[] = {
        [FLARE_KEG] = 2.1, [FLARE_HIT] = 3.2, [FLARE_WRECK] = 7, [FLARE_CHIP] = 1.4};
    Point at = lagoon_point(lagoon, flare->place);
    bool fresh = flare->age < OFFING_FIRE * RESCUE_FLARE_TICKS;
    if (flare->kind == FLARE_SPLASH)
        canvas_sprite(canvas, (int)at.x - 4, (int)at.y - 3, GREY(23) | BOLD,
                      fresh ? "  . : .\n ' \\|/ '\n  \\|||/\n-~(___)~-"
                            : "\n\n '  .  '\n(  ~~~  )");
    else if (flare->kind != FLARE_FARE)
        draw_burst(canvas, lagoon, flare->place, sizes[flare->kind], flare->age);
    if (flare->points && (flare->kind == FLARE_FARE || !fresh))
        canvas_print(canvas, (int)at.x - 2, (int)at.y, POINTS | PAPER(NIGHT), "+%d", flare->points);
}

static void draw_firework(Canvas *canvas, const Lagoon *lagoon, Vec3 place, int age, int number)
{
    static const Colour inks[] = {RGB(5, 5, 1), RGB(2, 5, 2), RGB(5, 3, 5), RGB(3, 5, 5)};
    Style style = inks[number % COUNT(inks)] | BOLD;
    int out = min_int(1 + age / 10, 3);
    for (int ray = 0; ray < 8; ray++) {
        Vec3 way = vec3(cosine(ray * PI / 4), sine(ray * PI / 4), 0);
        Point tip = lagoon_point(lagoon, vec_along(place, way, out));
        sketch_line(canvas, lagoon_point(lagoon, vec_along(place, way, out / 2.0)), tip, style);
        canvas_put(canvas, (int)tip.x, (int)tip.y, style, '*');
    }
}

/* Fireworks follow a win; in the finale, only once the citadel has blown itself apart. */
static void draw_cheer(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    int latest = rescue->cheer / ROCKET_TICKS;
    for (int i = max_int(latest - 2, 0); i <= latest; i++) {
        int age = rescue->cheer - i * ROCKET_TICKS;
        double across = i * 7 % 11 - 5, up = i * 3 % 5;
        if (!rescue_is_last(rescue) || i * ROCKET_TICKS >= COAST_FALL_TICKS)
            draw_firework(canvas, lagoon, vec3((i % 2 ? 15 : -15) + across / 2, 2 * up, 0), age, i);
        else if (age < RESCUE_FLARE_TICKS)
            draw_burst(canvas, lagoon, vec3(across, up - 6, 0), 3 + 0.7 * i, age);
    }
}

void gunfire_draw_shots(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    for (int i = 0; i < rescue->flare_count; i++)
        draw_flare(canvas, lagoon, &rescue->flares[i]);
    for (int i = 0; i < rescue->shell_count; i++)
        draw_shell(canvas, lagoon, &rescue->shells[i]);
    if (rescue->cheer)
        draw_cheer(canvas, lagoon, rescue);
}
