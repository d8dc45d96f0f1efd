/* The panel that follows a delivery: the prizes come out one by one, over a glimpse of the next
 * map. */
#include <stdio.h>
#include <stdlib.h>

#include "dispatch.h"
#include "goals.h"
#include "marks.h"
#include "theme.h"
#include "ttyarcade/widgets.h"

#define RESULT_WIDTH 76
#define RESULT_HEIGHT 20
#define AWARD_WIDTH 18
#define AWARD_TICKS 20
#define NOTES_ROW 9 /* within the panel's frame, as are the next two */
#define CHOICE_ROW (RESULT_HEIGHT - 3)
#define GLIMPSE_COLUMN 42
#define CONFETTI 70

static Area panel_area(const View *view)
{
    Area scene = sheet_for(view).scene;
    return (Area){(scene.width - RESULT_WIDTH) / 2, scene.y + (scene.height - RESULT_HEIGHT) / 2,
                  RESULT_WIDTH, RESULT_HEIGHT};
}

static void draw_award(Canvas *inside, const Courier *courier, int nth)
{
    static const char *const prizes[2][2] = {
        {"    /\\\n___/  \\___\n'.      .'\n /  /\\  \\\n/.-'  '-.\\",
         "    /\\\n___/**\\___\n'.******.'\n /**/\\**\\\n/.-'  '-.\\"},
        {"o   oo   o\n|\\  /\\  /|\n| \\/  \\/ |\n|        |\n|________|",
         "o   oo   o\n|\\  /\\  /|\n|*\\/**\\/*|\n|*<>**<>*|\n|========|"}};
    Goal goal = goals_judge(courier, nth);
    Canvas award = canvas_view(inside, nth * AWARD_WIDTH, 0, AWARD_WIDTH, NOTES_ROW);
    int age = courier->clock - LANDING_TICKS - nth * AWARD_TICKS;
    bool out = goal.met && age > 0;
    Style ink = !out ? GREY(8) : age < AWARD_TICKS / 2 ? RGB(5, 5, 5) | BOLD : GOLD | BOLD;
    canvas_sprite(&award, 4, 0, ink, prizes[nth == STARS_MAX][out]);
    if (out && age < AWARD_TICKS)
        canvas_sprite(&award, 1, 0, GOLD,
                      " \\            /\n\n--            --\n\n /            \\");
    canvas_centre(&award, 6, (goal.failed ? RGB(5, 2, 2) : PLAIN) | BOLD, "%s",
                  nth ? goal.result : "Delivered!");
    canvas_centre(&award, 7, DIM, "%s", goal.aim);
}

static void draw_points(Canvas *notes, const Courier *courier)
{
    int points = courier_points(courier), gain = points - courier->to_beat;
    int hints = courier->visits[courier->index].hints;
    int x = canvas_print(notes, 0, 0, BOLD, "%d points", points);
    if (hints)
        canvas_print(notes, x, 0, DIM, ", after %d hint%s", hints, plural(hints));
    else if (courier->source != SOURCE_CHALLENGE && courier_is_crowned(courier))
        canvas_print(notes, x, 0, GOLD | BOLD, ", %d for the crown", CROWN_POINTS);
    if (courier->source == SOURCE_CHALLENGE || !courier->to_beat)
        return;
    if (gain > 0)
        canvas_print(notes, 0, 1, SERVED | BOLD, "A new best, by %d!", gain);
    else if (gain < 0)
        canvas_print(notes, 0, 1, DIM, "%d short of your best", -gain);
    else
        canvas_text(notes, 0, 1, DIM, "Level with your best");
}

static void draw_boost(Canvas *notes, const Courier *courier)
{
    int gain = courier->plan_ticks - courier->trip.ticks;
    if (courier->boost)
        canvas_print(notes, 0, 4, gain > 0 ? GOLD : DANGER, "The boost %s %.2f s",
                     gain > 0 ? "saved" : "cost", abs(gain) * TICK_SECONDS);
}

/* What to try next; and once there is a crown, how it went against the bot. */
static void draw_advice(Canvas *notes, Dispatch *dispatch, const Courier *courier)
{
    const char *step = remedy_for(dispatch, courier)->text;
    int bot = courier->bot_ticks, lead = bot - courier->trip.ticks;
    if (*step)
        canvas_wrap(notes, 0, 5, PLAIN, step);
    else if (!bot || courier_is_hinted(courier))
        return;
    else if (!courier_is_crowned(courier))
        canvas_print(notes, 0, 5, PLAIN, "The crown is worth %d more.", CROWN_POINTS);
    else if (lead > 0)
        canvas_print(notes, 0, 5, GOLD | BOLD, "You beat the bot, by %.2f s!", lead * TICK_SECONDS);
    else if (lead == 0)
        canvas_text(notes, 0, 5, GOLD | BOLD, "A dead heat with the bot!");
    else
        canvas_print(notes, 0, 5, GOLD, "A crown! The bot takes %.2f s.", bot * TICK_SECONDS);
}

static void draw_tally(Canvas *notes, int y, Colour ink, int count, int total, const char *unit)
{
    meter(notes, 0, y, 18, ink, (double)count / total);
    canvas_print(notes, 19, y, ink, "%d of %d %s", count, total, unit);
}

/* Of the next map, or else of this one with its loop. It is kept, as the panel is drawn often. */
static void draw_next(Canvas *inside, Dispatch *dispatch, const Courier *courier)
{
    Canvas side = canvas_view(inside, GLIMPSE_COLUMN, NOTES_ROW, GLIMPSE_WIDTH, GLIMPSE_HEIGHT + 1);
    Canvas picture = {dispatch->glimpse.cells, GLIMPSE_WIDTH, GLIMPSE_HEIGHT,
                      .stride = GLIMPSE_WIDTH};
    Map *map = &dispatch->glimpse.map;
    int next = courier_next_map(courier), y = GLIMPSE_HEIGHT;
    if (!dispatch->glimpse.painted || dispatch->glimpse.next != next) {
        *map = courier->map;
        if (next >= 0)
            tour_map(map, next);
        thumbnail_draw(&picture, map, next >= 0 ? &(Route){0} : courier_loop(courier));
        dispatch->glimpse.painted = true;
        dispatch->glimpse.next = next;
        dispatch->glimpse.crowns = courier_crowns(&courier->progress);
    }
    canvas_paste(&side, 0, 0, &picture);
    if (next >= 0)
        canvas_centre(&side, y, theme_of(map->district)->accent, "{enter} next: %s", map->name);
    else if (courier->source == SOURCE_GENERATED)
        canvas_centre(&side, y, PLAIN, "{enter} next: a new %s map", grade_names[courier->grade]);
    else if (courier->source != SOURCE_CHALLENGE)
        canvas_centre(&side, y, PLAIN, "{enter} finish");
}

/* It bursts from the middle of the prizes, and has fallen out of sight when the clock stops. */
static void draw_confetti(Canvas *canvas, Area panel, int age)
{
    static const Colour inks[] = {GOLD, SERVED, HINTED, RGB(1, 5, 5)};
    Rng rng = rng_seeded(0);
    for (int i = 0; i < CONFETTI && age > 0; i++) {
        double across = rng_real(&rng, -1, 1), up = rng_real(&rng, -0.1, 0.45);
        int x = panel.x + panel.width / 2 + nearest_int(across * 1.4 * age);
        int y = panel.y + 4 + nearest_int((0.008 * age - up) * age);
        if (canvas_at(canvas, x, y).glyph == ' ' && canvas_at(canvas, x + 1, y).glyph == ' ' &&
            canvas_at(canvas, x - 1, y).glyph == ' ')
            canvas_put(canvas, x, y, inks[i % COUNT(inks)] | BOLD, "*+'o."[i % 5]);
    }
}

void awards_draw(const View *view, const Courier *courier, Canvas *canvas)
{
    Dispatch *dispatch = view->ui;
    Area area = panel_area(view);
    Canvas inside = panel_at(canvas, area.x, area.y, area.width, area.height,
                             theme_of(courier->map.district)->accent, courier->map.name);
    Canvas notes = canvas_view(&inside, 2, NOTES_ROW, GLIMPSE_COLUMN - 6, CHOICE_ROW - NOTES_ROW);
    for (int nth = 0; nth < GOAL_COUNT; nth++)
        draw_award(&inside, courier, nth);
    draw_points(&notes, courier);
    draw_boost(&notes, courier);
    draw_next(&inside, dispatch, courier);
    if (courier->source == SOURCE_TOUR) {
        draw_tally(&notes, 2, GOLD, courier_stars(&courier->progress), MAP_COUNT * STARS_MAX,
                   "stars");
        draw_tally(&notes, 3, HINTED, dispatch->glimpse.crowns, MAP_COUNT, "crowns");
    }
    if (courier->source != SOURCE_CHALLENGE) {
        draw_advice(&notes, dispatch, courier);
        canvas_hint(&inside, 2, CHOICE_ROW, PLAIN, "{act} improve it");
    }
    if (trip_stars(&courier->trip, &courier->map, courier_loop(courier)) == STARS_MAX &&
        !courier_is_hinted(courier) && courier->clock < RESULT_TICKS && !view->slow)
        draw_confetti(canvas, area, courier->clock - LANDING_TICKS - STARS_MAX * AWARD_TICKS);
}

int awards_key_at(const View *view, int x, int y)
{
    Area area = panel_area(view);
    bool on_notes = y > area.y + NOTES_ROW && x < area.x + GLIMPSE_COLUMN;
    return on_notes || !area_has(area, x, y) ? K_ACT : K_ENTER;
}
