#include "invaders.h"

#include "../rules/classic.h"
#include "bosses.h"
#include "prop.h"
#include "saucer.h"

#define DESCENT_STEP_TICKS 10
#define GUARD_ACROSS 0.125 /* the last two stand so near to the gun */

// clang-format off
static const Prop invader = {
    (const PropRow[]){
        {" \\___/",    " WeeeW"},
        {" (O O)",     " ecece"},
        {"\\_)=(_/",   "WWmmmWW"},
        {" _/ \\_",    " WW WW"},
        {0}},
    (const PropRow[]){
        {"  o       o",    "  Y       Y"},
        {"   \\.---./",    "   WeeeeeW"},
        {"   /(O O)\\",    "   eececee"},
        {"   \\ vvv /",    "   eeeeeee"},
        {"\\__/`---'\\__/", "WWWmmmmmmmWWW"},
        {"   |=(*)=|",     "   mmmmmmm"},
        {"   _/   \\_",    "   WW   WW"},
        {0}}};
// clang-format on

static const int victims[HERD_SIZE] = {0, 3, 1, 2}; /* from the outside in */

void ufo_invaders_spare(int count, uint8_t herd[HERD_SIZE])
{
    for (int i = 0; i < HERD_SIZE; i++)
        herd[victims[i]] = i >= count;
}

void ufo_draw_invasion(Pane *pane, int age)
{
    int step = age / DESCENT_STEP_TICKS;
    double down = (double)step * DESCENT_STEP_TICKS / OVERRUN_TICKS;
    Footprint ship = ufo_pane_footprint(pane, (Silhouette){{0, lerp(RANGE_TOP, 0.02, down)}});
    ufo_paint_sprite(pane, (Point){(pane->canvas.width - 1) / 2.0, pane->canvas.height - 1},
                     DAY_INK | PAPER(DANGER_ORANGE) | BOLD,
                     step % 2 ? "   )  (\n  (()(,)\n ),(\\\\)(,\n(O=/,,\\=O)"
                              : "  (  )\n  )((),(\n (,)\\\\(,)\n(O=/,,\\=O)");
    ufo_draw_boss_halves(pane, BOSS_MOTHERSHIP, ship, 0);
}

void ufo_draw_invaders(Pane *pane, int count)
{
    for (int i = 0; i < count; i++) {
        double across =
            i < HERD_SIZE ? ufo_herd_across(victims[i]) : (i % 2 ? 1 : -1) * GUARD_ACROSS;
        Point foot = {ufo_pane_point(pane, (Bearing){across, 0}).x, pane->canvas.height - 1};
        ufo_paint_prop(pane, foot, &invader);
    }
}
