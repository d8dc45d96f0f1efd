#include "gauges.h"

#include "../rules/mothership.h"
#include "ttyarcade/view.h"
#include "ttyarcade/widgets.h"

#define SHELLS_SHOWN 9
#define SHIP_WARNING_TICKS (15 * TICK_RATE)

/* `x` is the column in the least window; wider ones spread the gauges out. Returns the column for
 * the value. */
static int label(Canvas *row, int x, const char *text)
{
    x += (row->width - FIELD_WIDTH) * (x + 10) / (FIELD_WIDTH + 10);
    return canvas_text(row, x, 0, DIM, text) + 1;
}

void ufo_draw_classic_gauges(Canvas *row, const UfoClassic *classic)
{
    int due = CLASSIC_ROUND_POINTS * classic->round;
    canvas_wash(row, 0, 0, row->width, 1, NIGHT);
    canvas_print(row, label(row, 1, "DISCS"), 0, BOLD, "%d", classic->round);
    int x = canvas_print(row, label(row, 20, "NEXT ROUND AT"), 0, BOLD, "%d ", due);
    meter(row, x, 0, 18, CYAN, (double)classic->gallery.score / due);
    canvas_print(row, label(row, 68, "PEAK"), 0, BOLD, "%d", classic->peak);
}

static Cell lamp(const RoundTally *tally, int trial, bool flying)
{
    if (trial >= tally->trials)
        return (Cell){'.', DIM};
    if (flying && trial == tally->trials - 1)
        return (Cell){'o', BOLD};
    if (!tally->lost[trial])
        return (Cell){'*', GREEN};
    return tally->hit[trial] ? (Cell){'/', YELLOW} : (Cell){'x', RED};
}

static void draw_shells(Canvas *row, const Trials *trials, bool flying)
{
    bool wide = trials->gallery.wide;
    int x = label(row, 1, wide ? "WIDE  " : "SHELLS");
    if (flying && !trials->shells)
        canvas_text(row, x, 0, RED | BOLD | REVERSE, trials->reloading ? " LOADING " : " EMPTY ");
    else if (flying)
        canvas_fill(row, x, 0, min_int(trials->shells, SHELLS_SHOWN), 1,
                    (wide ? CYAN : YELLOW) | BOLD, '!');
}

void ufo_draw_trials_gauges(Canvas *row, const Trials *trials)
{
    const RoundTally *tally = &trials->tally;
    bool flying = !ufo_sky_settled(&trials->gallery.sky);
    canvas_wash(row, 0, 0, row->width, 1, NIGHT);
    draw_shells(row, trials, flying);

    int x = label(row, 18, "SHIELD");
    canvas_fill(row, x, 0, SHIELD_START, 1, DIM, '.');
    canvas_fill(row, x, 0, trials->shield, 1, (trials->shield > 1 ? CYAN : RED) | BOLD, '#');

    x = label(row, 32, "TRIAL");
    for (int i = 0; i < TRIALS_A_ROUND; i++) {
        Cell cell = lamp(tally, i, flying);
        canvas_put(row, x + i, 0, cell.style, cell.glyph);
    }

    int percent = ufo_tally_percent(tally), quota = ufo_round_quota(trials, trials->round);
    x = label(row, 50, quota || ufo_tally_discs(tally) ? "HIT" : "");
    if (ufo_tally_discs(tally))
        x = canvas_print(row, x, 0, percent < quota ? RED | BOLD | REVERSE : GREEN | BOLD, "%d%%",
                         percent) +
            1;
    if (quota)
        canvas_print(row, x, 0, PLAIN, "need %d%%", quota);

    int multiplier = ufo_round_multiplier(trials);
    x = canvas_print(row, label(row, 68, ""), 0, multiplier > 1 ? YELLOW | BOLD : PLAIN, "x%d",
                     multiplier);
    meter(row, x + 1, 0, STREAK_STEP + 2, YELLOW,
          multiplier == MULTIPLIER_MAX ? 1 : (double)(trials->streak % STREAK_STEP) / STREAK_STEP);
}

void ufo_draw_streak(Canvas *row, const Trials *trials)
{
    int multiplier = ufo_round_multiplier(trials);
    if (multiplier > 1 && trials->streak == (multiplier - 1) * STREAK_STEP &&
        ufo_effects_recent(&trials->gallery.sky.effects, EFFECT_BURST, 0, EFFECT_TICKS))
        canvas_centre(row, 0, GREY(0) | PAPER(RGB(5, 4, 1)) | BOLD, "  %d IN A ROW! Points x%d  ",
                      trials->streak, multiplier);
}

void ufo_draw_ship_gauge(Canvas *row, const Trials *trials)
{
    static const char *const orders[] = {[SHIP_GUNS] = "Hit the guns (OOO) as they open",
                                         [SHIP_HANGAR] = "Now the hangar (XXX)",
                                         [SHIP_CORE] = "The core is bare: finish it!"};
    const Disc *ship = ufo_ship_find(&trials->gallery.sky.pool);
    if (!ship)
        return;
    int strength = max_int(ufo_round_ship_strength(trials), 1), left = ship->life - ship->age;
    canvas_fill(row, 0, 0, row->width, 1, PAPER(NIGHT), ' ');
    int x = label(row, 1, "MOTHERSHIP");
    meter(row, x, 0, 20, MAGENTA | BOLD, (ship->armour + 1.0) / strength);
    canvas_text(row, label(row, 33, ""), 0, YELLOW | BOLD, orders[ufo_ship_phase(ship, strength)]);
    canvas_print(row, label(row, 67, "LANDS IN"), 0, left < SHIP_WARNING_TICKS ? RED | BOLD : PLAIN,
                 "%d", max_int(left + TICK_RATE - 1, 0) / TICK_RATE);
}
