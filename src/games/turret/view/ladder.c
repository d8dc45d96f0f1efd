#include "ladder.h"

#define TAUGHT_TARGETS 2
#define LEAD_ROUND 1 /* the first that is led */
#define RESULT_WIDTH 28
#define SIGHT_DEGREES 150 /* across the gunsight */
#define RUN_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))
#define GLASS PAPER(RGB(0, 0, 1))
#define LEAD_STYLE (RGB(2, 5, 2) | GLASS | BOLD)

const char *ladder_way(double east, double north)
{
    static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    return ways[angle_eighth(arctan2(east, north))];
}

/* Along the top: each round, over its stars and its best time. */
static void draw_rounds(Canvas *scene, const Range *range)
{
    int width = scene->width / ROUND_COUNT;
    canvas_fill(scene, 0, 0, scene->width, 2, PAPER(SLATE), ' ');
    for (int i = 0; i < ROUND_COUNT; i++) {
        Canvas rung = canvas_view(scene, i * width, 0, width, 2);
        bool open = range_round_is_open(range, i);
        int best = range_best(range, i);
        canvas_centre(&rung, 0, open ? BOLD : DIM, "%d %s", i + 1, range_rounds[i].name);
        if (best)
            canvas_centre(&rung, 1, YELLOW | BOLD, "%.*s %.1f s",
                          round_stars(&range_rounds[i], best), "***", best * TICK_SECONDS);
        else
            canvas_centre(&rung, 1, open ? GREEN : DIM, open ? "next" : "locked");
    }
}

/* The stars that a run has earned, and the time for the next. */
static void draw_result(Canvas *scene, const RangeRound *round, int ticks)
{
    int stars = round_stars(round, ticks);
    Canvas card = canvas_view(scene, (scene->width - RESULT_WIDTH) / 2, 3, RESULT_WIDTH, 3);
    canvas_fill(&card, 0, 0, card.width, card.height, RUN_STYLE, ' ');
    canvas_centre(&card, 0, RUN_STYLE | BOLD, "%.*s", 4 * stars - 1, "(*) (*) (*)");
    canvas_centre(&card, 1, RUN_STYLE | BOLD, "All down in %.1f s", ticks * TICK_SECONDS);
    if (stars < ROUND_STARS)
        canvas_centre(&card, 2, RUN_STYLE, "%d stars take %d s", stars + 1,
                      round->seconds[stars - 1]);
    else
        canvas_centre(&card, 2, RUN_STYLE, "That is all the stars");
}

static int sight_column(const Canvas *glass, const Range *range, double bearing)
{
    double off = angle_wrap(bearing - range->run.sight * DEGREE);
    return glass->width / 2 + nearest_int(off / DEGREE * glass->width / SIGHT_DEGREES);
}

bool ladder_shows_lead(const Range *range)
{
    return (range->run.round == LEAD_ROUND || !range->run.downed) &&
           !salvo_newest(&range->salvo, FLAK_SHELL);
}

bool ladder_says_fire(const Range *range)
{
    return range_would_hit(range) && (!range_is_led(range) || ladder_shows_lead(range));
}

/* A strip of the sky about the sight, on which the target passes. */
static void draw_gunsight(Canvas *scene, const Range *range)
{
    Canvas glass = canvas_view(scene, 0, 0, scene->width, 3);
    const Flak *shell = salvo_newest(&range->salvo, FLAK_SHELL);
    const Flak *miss = salvo_newest(&range->salvo, FLAK_MISS);
    const Flak *kill = salvo_newest(&range->salvo, FLAK_KILL);
    canvas_fill(&glass, 0, 0, glass.width, glass.height, GLASS, ' ');
    for (int degrees = 0; degrees < 360; degrees += 30)
        canvas_put(&glass, sight_column(&glass, range, degrees * DEGREE), 2, RGB(2, 3, 4),
                   degrees % 90 ? '.' : "NESW"[degrees / 90]);
    canvas_sprite(&glass, glass.width / 2 - 2, 0, RGB(5, 5, 2) | BOLD, " \\|/\n[   ]\n /|\\");
    if (kill && 2 * kill->age < kill->life)
        canvas_sprite(&glass, sight_column(&glass, range, range_bearing(kill->place)) - 2, 1,
                      RUN_STYLE | BOLD, "{HIT}");
    if (shell || miss)
        canvas_put(&glass,
                   sight_column(&glass, range, range_bearing((shell ? shell : miss)->place)), 1,
                   RGB(5, 5, 5) | BOLD, shell ? 'o' : '*');
    else if (ladder_shows_lead(range))
        canvas_put(&glass, sight_column(&glass, range, range_bearing(range_lead(range))), 1,
                   LEAD_STYLE, 'x');
    int x = sight_column(&glass, range, range_bearing(range->target));
    bool rightward = range_round(range)->targets[range->run.downed].speed > 0;
    if (x < 0 || x >= glass.width)
        canvas_text(&glass, x < 0 ? 0 : glass.width - 2, 1, TARGET_STYLE, x < 0 ? "<<" : ">>");
    else
        canvas_sprite(&glass, x - 1, 1, TARGET_STYLE, rightward ? "=+>" : "<+=");
}

/* Only the first targets are talked through. False if there is nothing to teach. */
static bool draw_lesson(Canvas *scene, int y, const Range *range)
{
    Drive drive = range_drive(range);
    Aim wanted = gun_aim_at(&range->gun, range_mark(range));
    Reach reach = gun_reach(&drive, wanted);
    bool led = range_is_led(range), taught = range->run.downed < TAUGHT_TARGETS;
    if (ladder_says_fire(range) && (led || taught)) {
        canvas_fill(scene, 0, y, scene->width, 1, FIRE_STYLE, ' ');
        canvas_centre(scene, y, FIRE_STYLE, "{act} fires!");
    } else if (led && reach && !range_would_hit(range))
        canvas_centre(scene, y, RUN_STYLE,
                      reach == REACH_LOW ? "Too low! {down} dips the base."
                                         : "Too high! {up} lifts the base.");
    else if (!taught || range->run.round > LEAD_ROUND)
        return false;
    else if (led)
        canvas_centre(scene, y, RUN_STYLE, "Shells are slow: swing the sight ahead, to the x.");
    else if (reach == REACH_LOW)
        canvas_centre(scene, y, RUN_STYLE, "Too low! Tilt to the %s with {move}.",
                      ladder_way(range->target.x, -range->target.z));
    else
        canvas_centre(scene, y, RUN_STYLE, "Wait for the gun: a miss costs 2 s.");
    return true;
}

static void draw_run(Canvas *scene, int y, const Range *range)
{
    const RangeRound *round = range_round(range);
    int stars = round_stars(round, range->run.ticks), left = round->count - range->run.downed;
    if (round->led)
        draw_gunsight(scene, range);
    canvas_fill(scene, 0, y, scene->width, 1, RUN_STYLE, ' ');
    if (draw_lesson(scene, y, range))
        return;
    if (stars > 1)
        canvas_centre(scene, y, RUN_STYLE, "%d to go, and %d s left for %d stars", left,
                      round->seconds[stars - 2] - range->run.ticks / TICK_RATE, stars);
    else
        canvas_centre(scene, y, RUN_STYLE, "%d to go", left);
}

void ladder_draw(Canvas *scene, const Range *range)
{
    int y = scene->height - 1, next = range_next_round(range);
    if (range->run.on) {
        draw_run(scene, y, range);
        return;
    }
    draw_rounds(scene, range);
    canvas_fill(scene, 0, y, scene->width, 1, PAPER(SLATE), ' ');
    if (range_best(range, next))
        canvas_centre(scene, y, YELLOW, "{1}-{4} play a round again, for a better time.");
    else
        canvas_centre(scene, y, YELLOW, "{enter} starts round %d: %d targets, %d stars in %d s.",
                      next + 1, range_rounds[next].count, ROUND_STARS,
                      range_rounds[next].seconds[ROUND_STARS - 2]);
    if (range->run.downed == range_round(range)->count)
        draw_result(scene, range_round(range), range->run.ticks);
}
