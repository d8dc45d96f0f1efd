/* The panel that follows a delivery, on which the stars come out one by one. */
#include <stdio.h>

#include "dispatch.h"
#include "marks.h"
#include "ttyarcade/widgets.h"

#define RESULT_WIDTH 54
#define RESULT_HEIGHT 15
#define CHOICE_ROW (RESULT_HEIGHT - 3) /* within the panel's frame */
#define AWARD_WIDTH 16
#define AWARD_TICKS 12
#define CROWN_SLACK (TICK_RATE / 4) /* behind the bot, whose loops are close to perfect */

int awards_crown_ticks(const Map *map)
{
    int bot = trip_solution_ticks(map);
    return bot ? bot + CROWN_SLACK : 0;
}

bool awards_crown(const Trip *trip, const Map *map, const Route *loop)
{
    return trip_stars(trip, map, loop) == STARS_MAX && trip->ticks <= awards_crown_ticks(map);
}

static Area panel_area(const View *view)
{
    Area scene = sheet_for(view).scene;
    return (Area){(scene.width - RESULT_WIDTH) / 2, scene.y + (scene.height - RESULT_HEIGHT) / 2,
                  RESULT_WIDTH, RESULT_HEIGHT};
}

/* Draws the nth star, and returns the two rows under it for its caption. */
static Canvas draw_award(Canvas *inside, const Courier *courier, int nth, bool earned)
{
    int x = 1 + nth * AWARD_WIDTH, age = courier->clock - nth * AWARD_TICKS;
    if (earned && age > 0)
        canvas_sprite(inside, x + 3, 0,
                      (age < AWARD_TICKS / 2 ? RGB(5, 5, 5) : RGB(5, 4, 0)) | BOLD,
                      "    /\\\n___/**\\___\n'.******.'\n /**/\\**\\\n/.-'  '-.\\");
    else
        canvas_sprite(inside, x + 3, 0, GREY(9),
                      "    ..\n...'  '...\n'.      .'\n :  ..  :\n:.''  ''.:");
    if (earned && age > 0 && age < AWARD_TICKS)
        canvas_sprite(inside, x + 1, 0, YELLOW,
                      "  \\        /\n\n-            -\n\n/            \\");
    return canvas_view(inside, x, 5, AWARD_WIDTH, 2);
}

static void draw_points(Canvas *inside, const Courier *courier)
{
    int points = courier_points(courier), gain = points - courier->to_beat;
    int hints = courier->visits[courier->index].hints, y = CHOICE_ROW - 4;
    char text[64];
    snprintf(text, sizeof text, hints ? "%d points, after %d hint%s" : "%d points", points, hints,
             hints == 1 ? "" : "s");
    if (!courier->to_beat || courier->source == SOURCE_CHALLENGE)
        canvas_centre(inside, y, BOLD, "%s", text);
    else if (gain > 0)
        canvas_centre(inside, y, GREEN | BOLD, "%s: a new best, by %d!", text, gain);
    else if (gain < 0)
        canvas_centre(inside, y, PLAIN, "%s: %d short of your best", text, -gain);
    else
        canvas_centre(inside, y, PLAIN, "%s: level with your best", text);
}

/* Three stars are not the end of a map: there is still the crown, and the bot to beat. */
static void draw_rival(Canvas *inside, const Courier *courier)
{
    int bot = trip_solution_ticks(&courier->map), lead = bot - courier->trip.ticks,
        y = CHOICE_ROW - 2;
    if (!bot)
        return;
    if (!awards_crown(&courier->trip, &courier->map, courier_loop(courier)))
        canvas_centre(inside, y - 1, PLAIN, "Three stars in %.2f s earn a crown",
                      awards_crown_ticks(&courier->map) * TICK_SECONDS);
    else if (courier->clock >= STARS_MAX * AWARD_TICKS)
        canvas_centre(inside, y - 1, lit(PARCEL), " \\***/  A crown!  \\***/ ");
    if (lead > 0)
        canvas_centre(inside, y, YELLOW | BOLD, ">>> You beat the bot, by %.2f s! <<<",
                      lead * TICK_SECONDS);
    else if (lead == 0)
        canvas_centre(inside, y, YELLOW | BOLD, "A dead heat with the bot!");
    else
        canvas_centre(inside, y, PLAIN, "The time to beat is the bot's %.2f s", bot * TICK_SECONDS);
}

void awards_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    const Map *map = &courier->map;
    const Trip *trip = &courier->trip;
    const Route *loop = courier_loop(courier);
    Area area = panel_area(view);
    Canvas inside = panel_at(canvas, area.x, area.y, area.width, area.height,
                             landform_accent(map->district), NULL);
    Canvas caption = draw_award(&inside, courier, 0, true);
    canvas_centre(&caption, 0, BOLD, "Delivered!");
    caption = draw_award(&inside, courier, 1, trip_in_time(trip, map));
    canvas_centre(&caption, 0, BOLD, "%.2f s", trip->ticks * TICK_SECONDS);
    canvas_centre(&caption, 1, DIM, "par %.1f", map->par_tenths / 10.0);
    caption = draw_award(&inside, courier, 2, trip_in_waypoints(trip, map, loop));
    canvas_centre(&caption, 0, BOLD, "%d waypoint%s", loop->count - 1, loop->count > 2 ? "s" : "");
    canvas_centre(&caption, 1, DIM, "par %d", map->par_waypoints);
    draw_points(&inside, courier);
    draw_rival(&inside, courier);
    if (courier->source == SOURCE_CHALLENGE)
        return;

    int half = inside.width / 2;
    bool more = courier->source == SOURCE_GENERATED || courier_next_map(courier) >= 0;
    caption = canvas_view(&inside, 0, CHOICE_ROW, half, 1);
    canvas_centre(&caption, 0, PLAIN, "{enter} %s", more ? "next map" : "finish");
    caption = canvas_view(&inside, half, CHOICE_ROW, half, 1);
    canvas_centre(&caption, 0, PLAIN, "{act} improve it");
}

int awards_key_at(const View *view, int x, int y)
{
    Area area = panel_area(view);
    bool on_improve = y == area.y + 1 + CHOICE_ROW && x >= area.x + area.width / 2;
    return on_improve || !area_has(area, x, y) ? K_ACT : K_ENTER;
}
