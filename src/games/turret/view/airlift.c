#include "airlift.h"

#include <stdio.h>

#include "../rules/gunner.h"
#include "decal.h"
#include "lagoon.h"
#include "offing.h"
#include "ttyarcade/widgets.h"

#define UNITS 40
#define WATERLINE (-9)
#define NEWS_TICKS (4 * TICK_RATE)
#define CASTAWAY (RGB(5, 5, 2) | BOLD)
#define SPRAY (RGB(5, 5, 5) | BOLD)
#define SCARLET RGB(4, 0, 0)

// clang-format off
static const Decal helicopters[] = {
    {"      +\n"
     "+--(____[_>\n"
     "    -'--'-",
     "\n   hhhhhttt", LAGOON_LINES},
    {"              +\n"
     "\\ /       ____|____\n"
     " X=======(        | \\\\\n"
     "          \\_______|___)\n"
     "          __/_____\\__,",
     "\n\n         hhhhhhhhhtttt\n          hhhhhhhhhhhhh", LAGOON_LINES}};
static const Decal ships[] = {
    {"  []\n"
     " |o+o|\n"
     "\\  o  o  o  o  o  o  /\n"
     " \\__________________/",
     "  tt\n wwtww\nhhhhhhhhhhhhhhhhhhhhhh\n tttttttttttttttttttt", LAGOON_LINES},
    {"\n"
     "     |==|\n"
     "  | [] + []|\n"
     "  |_o__o__o|\n"
     "\\                                           /\n"
     " \\   O    O    O    O    O    O    O    O  /\n"
     "  \\_______________________________________/",
     "\n     tttt\n  wwwwtttwww\n  wwwwwwwwww\n"
     "hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\n hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh\n"
     "  ttttttttttttttttttttttttttttttttttttttttt", LAGOON_LINES}};
static const Decal rafts[] = {{"(____)", "hhhhhh"}, {"(__|____|__)", "hhhhhhhhhhhh"}};
static const Decal blimps[] = {
    {"\\ .--.\n"
     ">(====)\n"
     "/ `--'",
     "  hhhh\n hhhhhh\n  hhhh", LAGOON_LINES},
    {"    _____\n"
     "|\\ /     \\\n"
     " >(=======)\n"
     "|/ \\_____/\n"
     "      |",
     "\ntt hhhhhhh\n thhhhhhhhh\ntt hhhhhhh", LAGOON_LINES}};
// clang-format on

static Lagoon lagoon_for(int width, int height)
{
    return lagoon_of(width, height, UNITS);
}

Vec3 airlift_place_at(int width, int height, int x, int y)
{
    Lagoon lagoon = lagoon_for(width, height);
    return lagoon_place(&lagoon, x, y);
}

/* With the feet on that row. */
static void draw_castaway(Canvas *canvas, int x, int y, bool large)
{
    canvas_sprite(canvas, x - 1, y - 2 * large, CASTAWAY, large ? "\\O/\n |\n/ \\" : "\\o/");
}

static void draw_ship(Canvas *canvas, const Lagoon *lagoon, int saved)
{
    int large = lagoon->large, room = large ? 6 : 5;
    Point at = lagoon_point(lagoon, vec3(RESCUE_SHIP - 1.5, WATERLINE, 0));
    decal_draw(canvas, &ships[large], (int)at.x, (int)at.y - large, GREY(23), RGB(3, 0, 0), false);
    for (int i = 0; i < min_int(saved, room); i++)
        draw_castaway(canvas, (int)at.x - 3 - 4 * large + (3 + 2 * large) * i, (int)at.y - 1,
                      large);
}

static void draw_rafts(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    int large = lagoon->large, below = rescue_raft_below(rescue);
    for (int i = 0; i < RESCUE_RAFTS; i++) {
        Point at = lagoon_point(lagoon, vec3(rescue_raft_x(i), WATERLINE, 0));
        decal_draw(canvas, &rafts[large], (int)at.x, (int)at.y, RGB(5, 3, 0), 0, false);
        for (int j = 0; j < rescue->rafts[i] - (i == below); j++)
            draw_castaway(canvas, (int)at.x - 2 - large + (3 + 2 * large) * j, (int)at.y - 1,
                          large);
    }
}

/* Someone is on it, going up from a raft or down to the deck. */
static void draw_rope(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue, Point at)
{
    bool lifting = rescue_raft_below(rescue) >= 0;
    if (!lifting && !rescue_is_unloading(rescue))
        return;
    double share = (double)rescue->winch / RESCUE_WINCH_TICKS;
    int top = (int)at.y + 2 + lagoon->large;
    int foot = (int)lagoon_point(lagoon, vec3(0, WATERLINE, 0)).y - 1;
    int y = nearest_int(lerp(top + 2 * lagoon->large, foot, lifting ? 1 - share : share));
    canvas_fill(canvas, (int)at.x, top, 1, y - top, GREY(0) | BOLD, '|');
    draw_castaway(canvas, (int)at.x, y, lagoon->large);
}

/* Those aboard show at its windows. */
static void draw_helicopter(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue, Point at)
{
    int large = lagoon->large, x = (int)at.x, y = (int)at.y;
    int way = (fabs(rescue->velocity.x) > 2 ? rescue->velocity.x : -rescue->place.x) < 0 ? -1 : 1;
    int mast = x + way * (1 + 2 * large), blade = (1 + large) * (rescue->lesson / 12 % 2 ? 3 : 5);
    decal_draw(canvas, &helicopters[large], x, y,
               rescue->phase == RESCUE_FALLING ? GREY(3) : SCARLET, RGB(0, 1, 3), way < 0);
    for (int i = 1; i <= blade; i++)
        for (int side = -1; side <= 1; side += 2)
            canvas_put(canvas, mast + side * i, y - 1 - large, RGB(0, 0, 0) | BOLD, '-');
    for (int i = 0; i < rescue->aboard; i++)
        canvas_put(canvas, x + way * ((2 - i) * (1 + large) + large), y, CASTAWAY, 'o');
}

static void draw_flight(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    Point at = lagoon_point(lagoon, rescue->place),
          goal = lagoon_point(lagoon, rescue_goal(rescue));
    if (rescue->place.y < WATERLINE + 0.5)
        return;
    if (fabs(rescue->velocity.x) > 4) /* longer steps spare the link */
        at.x = 2 * floor(at.x / 2);
    if (rescue->phase == RESCUE_FALLING)
        canvas_sprite(canvas, (int)at.x - 2, (int)at.y - 3 - lagoon->large, RGB(5, 1, 0) | BOLD,
                      " ( ,\n()\\)(");
    else
        canvas_sprite(canvas, (int)goal.x - 1, (int)goal.y, RGB(4, 0, 0) | BOLD, "[+]");
    draw_helicopter(canvas, lagoon, rescue, at);
    draw_rope(canvas, lagoon, rescue, at);
}

/* The lines along which the gun is about to fire. */
static void draw_warning(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    Vec3 ways[GUNNER_FAN];
    for (int i = gunner_is_laid(rescue) ? gunner_lines(rescue, ways) : 0; i--;)
        for (int out = 0; out < 11; out++) {
            Vec3 place = vec_scale(ways[i], RESCUE_MUZZLE + 1.5 * (out + 1));
            Point at = lagoon_point(lagoon, place);
            if (place.y > WATERLINE)
                canvas_put(canvas, (int)at.x, (int)at.y, RGB(4, 0, 0) | BOLD, 'x');
        }
}

/* Puffs of smoke stay where the shell has been, and show its line. */
static void draw_smoke(Canvas *canvas, const Lagoon *lagoon, const RescueShell *shell)
{
    double gone = floor(vec_length(shell->place) - 0.5);
    for (int back = 0; back < 2 && gone - back > RESCUE_MUZZLE; back++) {
        Point at = lagoon_point(lagoon, vec_scale(vec_unit(shell->place), gone - back));
        canvas_put(canvas, (int)at.x, (int)at.y, GREY(6), lagoon->large ? 'o' : '.');
    }
}

static void draw_flare(Canvas *canvas, const Lagoon *lagoon, const Flare *flare)
{
    Point at = lagoon_point(lagoon, flare->place);
    double share = (double)flare->age / RESCUE_FLARE_TICKS;
    double size = flare->kind == FLARE_FLAK ? 1.8 : flare->points ? 2 : 3.4;
    if (flare->kind == FLARE_SPLASH)
        canvas_sprite(canvas, (int)at.x - 4, (int)at.y - 3, SPRAY,
                      share < 0.5 ? "  . : .\n ' \\|/ '\n  \\|||/\n-~(___)~-"
                                  : "\n\n '  .  '\n(  ~~~  )");
    else if (flare->kind != FLARE_FARE)
        offing_burst(canvas, at, (Point){size * lagoon->scale.x, size * lagoon->scale.y}, share,
                     flare->kind == FLARE_FIRE);
    if (flare->kind == FLARE_FARE || (flare->points && share >= OFFING_FIRE))
        canvas_print(canvas, (int)at.x - 2, (int)at.y, LAGOON_OFFER | BOLD, "+%d", flare->points);
}

void airlift_draw(Canvas *canvas, const Rescue *rescue)
{
    Lagoon lagoon = lagoon_for(canvas->width, canvas->height);
    lagoon_draw(canvas, &lagoon,
                (Portrait){rescue->gun, RESCUE_MUZZLE, .firing = rescue->flash,
                           .hot = gunner_is_laid(rescue)});
    draw_warning(canvas, &lagoon, rescue);
    draw_ship(canvas, &lagoon, rescue->saved);
    draw_rafts(canvas, &lagoon, rescue);
    for (int i = 0; i < rescue->blimp_count; i++) {
        Point at = lagoon_point(&lagoon, rescue->blimps[i]);
        decal_draw(canvas, &blimps[lagoon.large], (int)at.x, (int)at.y, RGB(2, 2, 4), RGB(1, 1, 3),
                   false);
    }
    for (int i = 0; i < rescue->shell_count; i++)
        draw_smoke(canvas, &lagoon, &rescue->shells[i]);
    draw_flight(canvas, &lagoon, rescue);
    for (int i = 0; i < rescue->flare_count; i++)
        draw_flare(canvas, &lagoon, &rescue->flares[i]);
    for (int i = 0; i < rescue->shell_count; i++)
        lagoon_draw_shell(canvas, &lagoon, rescue->shells[i].place);
}

static void draw_result(Canvas *canvas, const Rescue *rescue, int best)
{
    char text[12];
    int width = 2 * NUMERAL_PITCH * snprintf(text, sizeof text, "%d", rescue->score) - 2;
    int top = canvas->height / 8 - 1;
    bool record = rescue->score && rescue->score == best;
    Style style = record ? RGB(5, 3, 0) | PAPER(RGB(5, 2, 0)) : RGB(0, 1, 3) | PAPER(RGB(0, 1, 2));
    for (int x = 0; x < width; x++)
        for (int y = 0; y < NUMERAL_ROWS; y++)
            if (numeral_has_dot(text, x / 2, y))
                canvas_put(canvas, (canvas->width - width) / 2 + x, top + y, style, '#');
    canvas_centre(canvas, top + NUMERAL_ROWS + 1, LAGOON_OFFER,
                  "  %d saved.%s {enter} flies again  ", rescue->saved,
                  record ? " Your best!" : "");
}

void airlift_draw_words(Canvas *canvas, const Rescue *rescue, int best)
{
    static const char *const tricks[] = {[TRICK_LEAD] = "aims ahead of you: change course",
                                         [TRICK_MOTORS] = "turns and tilts faster",
                                         [TRICK_FLAK] = "fires flak: give it room",
                                         [TRICK_FAN] = "fires three at once",
                                         [TRICK_HASTE] = "is quicker still"};
    int foot = canvas->height - 1;
    if (rescue->phase == RESCUE_OVER) {
        draw_result(canvas, rescue, best);
    } else if (rescue->phase == RESCUE_READY) {
        canvas_centre(canvas, 0, LAGOON_OFFER,
                      "  Fly over the gun, down to the rafts, and back. {move} take off  ");
        canvas_text(canvas, canvas->width * 27 / 40, canvas->height * 15 / 22, RGB(0, 0, 1),
                    "It cannot aim under");
        canvas_text(canvas, canvas->width * 27 / 40, canvas->height * 15 / 22 + 1, RGB(0, 0, 1),
                    "the line, but it tilts");
    } else if (rescue->tricks && rescue->lesson < NEWS_TICKS) {
        canvas_centre(canvas, foot, LAGOON_ALARM, " The gun %s ",
                      tricks[min_int(rescue->tricks, TRICK_HASTE)]);
    } else if (rescue->aboard && rescue->phase == RESCUE_FLYING) {
        canvas_centre(canvas, foot,
                      rescue->aboard == RESCUE_SEATS ? LAGOON_OFFER : GREY(0) | PAPER(GREY(23)),
                      " %d of %d aboard: %d ", rescue->aboard, RESCUE_SEATS, rescue_fares(rescue));
    }
}
