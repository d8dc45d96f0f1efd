/* The range: the view from above over the settings, beside the picture of the gun. */
#include "dials.h"
#include "portrait.h"
#include "range.h"

static const Scenery scenery = {GREEN,
                                "\n"
                                "   |>                                  |>\n"
                                "   |                                   |\n"
                                " __|__________               __________|_\n"
                                "   '     '     '     '     '     '     '",
                                false};

static void draw_settings(const Range *range, Canvas *canvas)
{
    int y = RADAR_HEIGHT + 1;
    Vec3 target = range->target;
    canvas_print(canvas, 1, y++, MAGENTA, "east %+3d  north %+3d  up %+3d", nearest_int(target.x),
                 nearest_int(-target.z), nearest_int(target.y));
    y++;
    canvas_hint(canvas, 1, y++, PLAIN,
                range->tilting ? "{tab}  keys tilt the base" : "{tab}  keys move the target");
    canvas_hint(canvas, 1, y++, PLAIN,
                range->flying ? "{f}    target flies" : "{f}    target stays put");
    canvas_hint(canvas, 1, y++, PLAIN,
                range->eased ? "{m}    slew is eased" : "{m}    slew is constant");
    if (!range->eased)
        canvas_print(canvas, canvas_hint(canvas, 1, y, PLAIN, "{[} {]}  "), y, PLAIN,
                     "%d degrees a second", range->rate);
}

static void draw_verdict(const Range *range, Canvas *canvas, const Drive *drive, Aim wanted)
{
    static const char *const reaches[] = {[REACH_OK] = " Turning...",
                                          [REACH_HIGH] = " Too HIGH: the barrel is at its limit",
                                          [REACH_LOW] = " Too LOW: tilt the base toward it"};
    if (gun_settled(&range->gun, wanted))
        dials_hint(canvas, GAUGES_X - 1, ADVICE_ROW, GREEN | REVERSE, " ON TARGET: {act} fires ");
    else
        canvas_text(canvas, GAUGES_X - 1, ADVICE_ROW, PLAIN, reaches[gun_reach(drive, wanted)]);
}

void range_draw(const void *state, Canvas *canvas)
{
    const Range *range = state;
    Drive drive = range_drive(range);
    Aim wanted = gun_aim_at(&range->gun, range->target);
    Canvas view = portrait_view(canvas);
    portrait_draw(&view, &range->gun, sky_has_flash(&range->sky), &scenery, 0);
    portrait_mark(&view, range->target, MAGENTA, "((+))");
    portrait_flak(&view, &range->sky);
    gauges_draw(canvas, &range->gun, &drive);
    gauges_mark(canvas, wanted, MAGENTA, '+');
    draw_verdict(range, canvas, &drive, wanted);

    Spot spot = radar_spot(range->target);
    radar_draw(canvas, &range->gun, &range->sky);
    canvas_text(canvas, spot.x - 1, spot.y, MAGENTA, "(+)");
    draw_settings(range, canvas);
}
