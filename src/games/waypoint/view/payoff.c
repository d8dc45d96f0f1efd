#include "payoff.h"

#include <stdlib.h>

#include "marks.h"

#define SAMPLE 6              /* ticks between the boosts that are tried */
#define LEAD TICK_RATE        /* to see the first stretch coming */
#define APART (3 * TICK_RATE) /* from the start of one stretch to that of another */

/* The ticks that a boost would save; or 0, if that is not worth marking. */
static int gain_at(const Courier *courier, int tick)
{
    Trip trip = trip_whole_boosted(&courier->map, courier_loop(courier), tick + 1);
    int gain = courier->plan_ticks - trip.ticks;
    return trip.ending == TRIP_DELIVERED && gain >= PAYOFF_GAIN ? gain : 0;
}

/* The sample that starts the richest unbroken run. */
static int richest(const int *gains, int count)
{
    int best = 0, most = 0;
    for (int first = 0; first < count; first++) {
        int sum = 0;
        for (int i = first; i < min_int(first + PAYOFF_TICKS / SAMPLE, count) && gains[i]; i++)
            sum += gains[i];
        if (sum > most) {
            most = sum;
            best = first;
        }
    }
    return best;
}

static void survey(Payoff *payoff, const Courier *courier)
{
    int gains[BATTERY_TICKS / SAMPLE + 1] = {0}, count = courier->plan_ticks / SAMPLE;
    for (int i = LEAD / SAMPLE; i < count; i++)
        gains[i] = gain_at(courier, i * SAMPLE);
    for (int nth = 0; nth < PAYOFF_STRETCHES; nth++) {
        int first = richest(gains, count), from = first * SAMPLE, to = from;
        while (gains[first] && to < from + PAYOFF_TICKS && gain_at(courier, to))
            to++;
        payoff->stretches[nth] = (PayoffStretch){from, to};
        for (int i = 0; i < count; i++)
            gains[i] *= abs(i - first) * SAMPLE >= APART;
    }
    payoff->known = true;
}

/* A stretch stays whole until the drone has left it, so that it shows on either side. */
void payoff_draw(Payoff *payoff, Canvas *scene, const Sheet *sheet, const Curve *curve,
                 const Courier *courier)
{
    if (!payoff->known)
        survey(payoff, courier);
    bool ahead = false, within = false;
    for (int nth = 0; nth < PAYOFF_STRETCHES; nth++) {
        PayoffStretch stretch = payoff->stretches[nth];
        if (courier->trip.ticks >= stretch.to)
            continue;
        ahead = true;
        within |= courier->trip.ticks >= stretch.from;
        for (int tick = stretch.from; tick < min_int(stretch.to, curve->count); tick++) {
            Spot cell = sheet_cell(sheet, curve_place(curve, tick));
            canvas_put(scene, cell.x, cell.y, lit(GOLD), '$');
        }
    }
    if (!ahead)
        return;
    int y = scene->height - 1;
    int x = canvas_hint(scene, scene->width / 2 - 27, y, GOLD | PAPER(NIGHT) | BOLD,
                        " {act} boosts, once. It pays best on the gold $$$: ");
    canvas_text(scene, x, y, within ? lit(GOLD) : PENCIL | PAPER(NIGHT),
                within ? " NOW! " : " wait ");
}
