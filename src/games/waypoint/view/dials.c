/* The goals and buttons below the courier's map. A window with room gives each goal a card. */
#include "dispatch.h"
#include "goals.h"
#include "marks.h"

#define BUTTON_WIDTH 6
#define BADGE_WIDTH 8

static Style goal_ink(const Goal *goal)
{
    return goal->met ? GOLD | BOLD : goal->failed ? RGB(5, 2, 2) | BOLD : PLAIN;
}

/* Each lights up with its star. */
static void draw_goals(const Courier *courier, Canvas *row)
{
    int x = canvas_text(row, BUTTON_WIDTH + 1 + (row->width - FIELD_WIDTH) / 2, 0, GOLD, "Stars:");
    for (int nth = 0; nth < STARS_MAX; nth++) {
        Goal goal = goals_judge(courier, nth);
        if (nth)
            x = canvas_text(row, x + 1, 0, GREY(9), "|");
        x = canvas_print(row, x + 1, 0, goal_ink(&goal), goal.met ? "* %s" : "%s", goal.brief);
    }
}

static void draw_card(const Courier *courier, Canvas card, int nth)
{
    static const char *const badges[2][2] = {
        {"__/\\__\n\\    /\n/_/\\_\\", "__/\\__\n\\****/\n/_/\\_\\"},
        {"o oo o\n|\\/\\/|\n|____|", "o oo o\n|\\/\\/|\n|****|"}};
    Goal goal = goals_judge(courier, nth);
    canvas_sprite(&card, 0, 0, goal.met ? GOLD | BOLD : GREY(9),
                  badges[nth == STARS_MAX][goal.met]);
    canvas_text(&card, BADGE_WIDTH, 0, BOLD, goal.aim);
    canvas_text(&card, BADGE_WIDTH, 1, goal_ink(&goal), goal.result);
}

static void draw_speeds(const Courier *courier, Canvas *row)
{
    static const char *const words[] = {"{1} slow, turns tight", "{2} medium",
                                        "{3} fast, swings wide"};
    static const char *const arrows[] = {"_>_", "_>>", ">>>"};
    int x = row->width / 2 - 32;
    for (int gear = courier->map.no_brakes ? GEAR_FAST : 0; gear < GEAR_COUNT; gear++) {
        x = canvas_text(row, x, 0, mark_ribbon((Gear)gear), arrows[gear]) + 1;
        x = canvas_hint(row, x, 0, DIM, words[gear]) + 2;
    }
}

void dials_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Sheet sheet = sheet_for(view);
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    for (int nth = 0; nth < GOAL_COUNT && sheet.info.width; nth++)
        draw_card(courier, sheet_card(&sheet, canvas, nth), nth);
    if (sheet.info.width)
        draw_speeds(courier, &row);
    else
        draw_goals(courier, &row);
    canvas_text(&row, 0, 0, courier_points(courier) ? lit(SERVED) : PAPER(GREY(5)),
                courier->phase == PHASE_FLYING ? "[Skip]" : "[Fly!]");
    if (courier_has_maps(courier))
        canvas_text(&row, row.width - BUTTON_WIDTH, 0, PAPER(GREY(5)), "[Maps]");
}

int dials_key_at(const View *view, const Courier *courier, int x, int y)
{
    if (y != sheet_for(view).dial_row)
        return 0;
    if (x < BUTTON_WIDTH)
        return courier->phase == PHASE_FLYING ? K_ENTER : 'r';
    return x >= view->width - BUTTON_WIDTH ? 'm' : 0;
}
