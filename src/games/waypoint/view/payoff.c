#include "payoff.h"

#include "marks.h"

static void scout_ahead(Payoff *payoff, const Courier *courier, int until)
{
    const Route *loop = courier_loop(courier);
    Trip *scout = &payoff->scout;
    if (!scout->ticks)
        *scout = trip_start(loop);
    while (!scout->ending && scout->ticks < until) {
        payoff->pays[scout->ticks] =
            trip_boost_delivers(*scout, &courier->map, loop, courier->plan_ticks - PAYOFF_GAIN);
        trip_fly(scout, &courier->map, loop, scout->ticks + 1);
    }
}

/* A cell is marked only if the boost pays for all the time that the drone is in it. */
static void draw_marks(const Payoff *payoff, Canvas *scene, const Sheet *sheet, const Curve *curve,
                       int first, int last)
{
    bool pays = true;
    for (int tick = first; tick < last; tick++) {
        Spot cell = sheet_cell(sheet, curve_place(curve, tick));
        pays &= payoff->pays[tick];
        if (spot_equal(cell, sheet_cell(sheet, curve_place(curve, tick + 1))))
            continue;
        if (pays)
            canvas_put(scene, cell.x, cell.y, GOLD | BOLD, '$');
        pays = true;
    }
}

void payoff_draw(Payoff *payoff, Canvas *scene, const Sheet *sheet, const Curve *curve,
                 const Courier *courier)
{
    int now = courier->trip.ticks, last = min_int(now + PAYOFF_SIGHT, curve->count - 1);
    scout_ahead(payoff, courier, last);
    draw_marks(payoff, scene, sheet, curve, now, last);
    Style style = GOLD | PAPER(NIGHT) | BOLD;
    int y = scene->height - 1;
    int x = canvas_hint(scene, scene->width / 2 - 27, y, style,
                        " {act} boosts, once. It pays on the gold $$$: ");
    canvas_text(scene, x, y, payoff->pays[now] ? lit(GOLD) : PENCIL | PAPER(NIGHT),
                payoff->pays[now] ? " NOW! " : " wait ");
}
