#include "airlift.h"

#include "../rules/ordnance.h"
#include "coast.h"
#include "decal.h"
#include "gunfire.h"
#include "sprites.h"

#define UNITS 40
#define CASTAWAY (RGB(5, 5, 2) | BOLD)
#define POINTER (RGB(2, 5, 2) | BOLD)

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
// clang-format on

Lagoon airlift_lagoon(int width, int height)
{
    return lagoon_of(width, height, UNITS);
}

/* With the feet on that row. */
static void draw_castaway(Canvas *canvas, int x, int y, bool large)
{
    Sprite sprite = sprite_of(large ? "\\O/\n |\n/ \\" : "\\o/");
    sprite_draw(canvas, &sprite, x, y, CASTAWAY, false);
}

static void draw_ship(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    int large = lagoon->large, x = rescue_mission(rescue)->ship, way = x > 0 ? -1 : 1;
    Point at = lagoon_point(lagoon, vec3(x - way * 1.5, COAST_WATERLINE, 0));
    decal_draw(canvas, &ships[large], (int)at.x, (int)at.y - large, GREY(19), RGB(2, 0, 0),
               way < 0);
    for (int i = 0; i < min_int((rescue->saved + 1) / 2, 5 + large); i++)
        draw_castaway(canvas, (int)at.x + way * ((3 + 2 * large) * i - 3 - 4 * large),
                      (int)at.y - 1, large);
}

/* Those on a stack need no raft. */
static void draw_berths(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    int large = lagoon->large, below = rescue_berth_below(rescue);
    for (int i = 0; i < mission->berth_count; i++) {
        int x = mission->berths[i], hover = rescue_floor(rescue, x);
        Point at = lagoon_point(lagoon, vec3(x, hover - RESCUE_ROPE, 0));
        if (rescue->waiting[i] && hover == RESCUE_LOW)
            decal_draw(canvas, &rafts[large], (int)at.x, (int)at.y, RGB(5, 3, 0), 0, false);
        for (int j = 0; j < rescue->waiting[i] - (i == below); j++)
            draw_castaway(canvas, (int)at.x - 2 - large + (3 + 2 * large) * j, (int)at.y - 1,
                          large);
    }
}

/* Someone is on it, going up from a berth or down to the deck. */
static void draw_rope(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue, Point at)
{
    bool lifting = rescue_berth_below(rescue) >= 0;
    if (!lifting && !rescue_is_unloading(rescue))
        return;
    double share = (double)rescue->winch / RESCUE_WINCH_TICKS;
    int top = (int)at.y + 2 + lagoon->large;
    int foot = nearest_int(at.y + RESCUE_ROPE * lagoon->scale.y) - 1;
    int y = nearest_int(lerp(top + 2 * lagoon->large, foot, lifting ? 1 - share : share));
    canvas_fill(canvas, (int)at.x, top, 1, y - top, GREY(23) | BOLD, '|');
    draw_castaway(canvas, (int)at.x, y, lagoon->large);
}

/* Those aboard show at its windows. */
static void draw_helicopter(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue, Point at)
{
    int large = lagoon->large, x = (int)at.x, y = (int)at.y;
    double bound = rescue_mission(rescue)->ship * (rescue->aboard == RESCUE_SEATS ? 1 : -1);
    int way = (fabs(rescue->velocity.x) > 2 ? rescue->velocity.x : bound) < 0 ? -1 : 1;
    int mast = x + way * (1 + 2 * large);
    int blade = (1 + large) * ((rescue->clock + rescue->cheer) / 18 % 2 ? 3 : 5);
    bool scorched = !rescue->hull || rescue->daze / 15 % 2;
    decal_draw(canvas, &helicopters[large], x, y, scorched ? GREY(6) : RGB(5, 4, 0), RGB(2, 5, 5),
               way < 0);
    for (int i = 1; i <= blade; i++)
        for (int side = -1; side <= 1; side += 2)
            canvas_put(canvas, mast + side * i, y - 1 - large, GREY(23) | BOLD, '-');
    for (int i = 0; i < rescue->aboard; i++)
        canvas_put(canvas, x + way * ((2 - i) * (1 + large) + large), y,
                   GREY(23) | PAPER(RGB(0, 1, 3)) | BOLD, 'o');
    if (rescue->daze || rescue->hull <= 1)
        canvas_sprite(canvas, x - 2, y - 3 - large, RGB(5, 2, 0) | BOLD, " ( ,\n()\\)(");
}

static void draw_flight(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    Point at = lagoon_point(lagoon, rescue->place),
          goal = lagoon_point(lagoon, rescue_goal(rescue));
    if (rescue->place.y <= RESCUE_SEA)
        return;
    /* Longer steps spare the link. */
    int stride = clamp_int((int)(fabs(rescue->velocity.x) / 3) + 1, 1, 3);
    at.x = stride * round(at.x / stride);
    if (rescue->phase == RESCUE_FLYING)
        canvas_sprite(canvas, (int)goal.x - 1, (int)goal.y, POINTER, "[+]");
    draw_helicopter(canvas, lagoon, rescue, at);
    draw_rope(canvas, lagoon, rescue, at);
}

bool airlift_shows_bait(const Rescue *rescue)
{
    return rescue->phase == RESCUE_FLYING && rescue->keg_count && rescue_armour(rescue) &&
           (rescue->mission ? rescue->saved == rescue_mission(rescue)->goal : rescue->shots > 0);
}

/* A ring that the helicopter fits into, as near the open middle of the sky as will do. */
static void draw_bait(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue)
{
    // clang-format off
    static const Decal rings[] = {
        {"  .-- BAIT --.\n"
         " /            \\\n"
         "(              )\n"
         " \\            /\n"
         "  '----------'", "     hhhhhh", RGB(5, 5, 1) | BOLD},
        {"     .------ BAIT ------.\n"
         "  .'                      '.\n"
         " /                          \\\n"
         "(                            )\n"
         " \\                          /\n"
         "  '.                      .'\n"
         "     '------------------'", "            hhhhhh", RGB(5, 5, 1) | BOLD}};
    // clang-format on
    Point at = lagoon_point(lagoon, ordnance_bait(rescue, vec3(0, 2, 0)));
    decal_draw(canvas, &rings[lagoon->large], (int)at.x, (int)at.y, RGB(5, 5, 1), 0, false);
}

void airlift_draw(Canvas *canvas, const Rescue *rescue)
{
    Lagoon lagoon = airlift_lagoon(canvas->width, canvas->height);
    coast_draw(canvas, &lagoon, rescue);
    if (airlift_shows_bait(rescue))
        draw_bait(canvas, &lagoon, rescue);
    gunfire_draw_guns(canvas, &lagoon, rescue);
    gunfire_draw_lines(canvas, &lagoon, rescue);
    draw_ship(canvas, &lagoon, rescue);
    draw_berths(canvas, &lagoon, rescue);
    draw_flight(canvas, &lagoon, rescue);
    gunfire_draw_shots(canvas, &lagoon, rescue);
}
