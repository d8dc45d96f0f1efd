#include "tally.h"

#include <stdio.h>
#include <stdlib.h>

#include "../rules/coach.h"
#include "../rules/standing.h"
#include "crew.h"
#include "layout.h"
#include "lettering.h"
#include "sea.h"

#define OWN_POINTS RGB(0, 1, 3)
#define OTHERS_POINTS RGB(3, 0, 0)
#define DEEP_SKY RGB(1, 4, 5) /* the blue die stands against it */

enum { NAME_WIDTH = 8, FIGURES_WIDTH = 4, WIDEST_LANE = 90, LEAST_TRACK = 300, TEXT_SIZE = 48 };
enum { TALLEST_LANE = 8, NECK_AND_NECK = 8 /* points */ };

/* One boat in the race. */
typedef struct {
    const char *name;
    int points, course; /* so far, and to expect by the end */
} TallyLane;

bool tally_is_due(const Yacht *game)
{
    return !game->throws && (game->day ? game->round > 0 : game->entry.box != YACHT_NO_BOX);
}

bool tally_counts_die(const Yacht *game, int die)
{
    int box = game->entry.box;
    if (!tally_is_due(game) || box == YACHT_NO_BOX)
        return false;
    return game->seats[game->entry.seat].card.points[box] > 0 &&
           (box > BOX_SIXES || game->dice[die] == box - BOX_ONES + 1);
}

static int points_made(const Yacht *game)
{
    return game->day ? drill_mark(drill_of(game->day), game->costs[game->round - 1])
                     : game->seats[game->entry.seat].card.points[game->entry.box];
}

/* Alone, the rival is perfect play at its average pace; or in a challenge, a full mark each round.
 */
static int list_lanes(TallyLane *lanes, const View *view, const Yacht *game)
{
    for (int seat = 0; seat < game->seat_count; seat++) {
        int points = yacht_score(game, seat);
        lanes[seat] =
            (TallyLane){yacht_seat_name(view, game, seat), points,
                        coach_forecasts(game) ? nearest_int(coach_course(game, seat)) : points};
    }
    if (game->seat_count > 1)
        return game->seat_count;
    int pace = game->day ? game->round * DRILL_FULL_MARK
                         : nearest_int(SOLVER_AVERAGE * card_turns(yacht_card(game)) / CARD_BOXES);
    lanes[1] =
        (TallyLane){"Perfect", pace, coach_forecasts(game) ? nearest_int(SOLVER_AVERAGE) : pace};
    return 2;
}

static void draw_lane(Canvas *rows, const TallyLane *lane, Colour colour, int longest)
{
    int track = rows->width - NAME_WIDTH - FIGURES_WIDTH, y = rows->height - 1;
    Canvas sea = canvas_view(rows, NAME_WIDTH, 0, track, rows->height);
    canvas_name(rows, 0, y, NAME_WIDTH - 1, colour | BOLD, lane->name);
    sea_draw_waves(&sea, 1, SEA_CALM);
    sea_draw_waves(&sea, (double)lane->points / longest, SEA_BRIGHT);
    sea_draw_boat(&sea, (double)lane->points / longest, colour);
    canvas_print(rows, NAME_WIDTH + track, y, colour | BOLD, "%4d", lane->points);
}

static void draw_verdict(Canvas *felt, int y, const Yacht *game, const TallyLane *lanes)
{
    int lead = lanes[0].course - lanes[1].course;
    if (!coach_forecasts(game) || yacht_is_over(game))
        return;
    if (game->versus && abs(lead) < NECK_AND_NECK)
        canvas_centre(felt, y, GOLD | BOLD, "It will be a close finish!");
    else if (game->versus)
        canvas_centre(felt, y, CHALK, "Likely final scores: you %d, rival %d", lanes[0].course,
                      lanes[1].course);
    else if (game->seat_count == 1)
        canvas_centre(felt, y, CHALK, "At this rate you will make about %d", lanes[0].course);
}

static void draw_seascape(Canvas *felt, int horizon)
{
    canvas_wash(felt, 0, 0, felt->width, horizon, DEEP_SKY);
    canvas_wash(felt, 0, horizon, felt->width, felt->height - horizon, SEA_WATER);
}

/* Left of a headline of that size, which begins on row y. */
static void draw_rival(Canvas *felt, int y, Lettering size, const Yacht *game)
{
    int height = lettering_height(size);
    int width = 2 + (height >= CREW_LARGE_HEIGHT ? CREW_LARGE_WIDTH : CREW_WIDTH);
    int x = max_int((felt->width - lettering_width(size, "+00")) / 2 - width, 0);
    Canvas face = canvas_view(felt, x, y, width, height);
    crew_draw_face(&face, game->rival, crew_mood(game));
    if (game->entry.seat == 1)
        canvas_print(felt, x + 1, y + height, OTHERS_POINTS | BOLD, "\"%s\"", crew_saying(game));
}

void tally_draw(Canvas *felt, const View *view, const Yacht *game)
{
    TallyLane lanes[YACHT_SEATS] = {{0}};
    int count = list_lanes(lanes, view, game), points = points_made(game);
    int longest = game->day ? drill_of(game->day)->rounds * DRILL_FULL_MARK : LEAST_TRACK;
    for (int i = 0; i < count; i++)
        longest = max_int(longest, lanes[i].points);
    int to_come =
        view->slow || yacht_is_over(game) ? 0 : points * game->scene.settling / SETTLE_TICKS;
    lanes[max_int(game->entry.seat, 0)].points -= to_come; /* the boat sails as they count up */
    char figure[TEXT_SIZE];
    Colour ink = game->entry.seat > 0 ? OTHERS_POINTS : OWN_POINTS;
    snprintf(figure, sizeof figure, "+%d", points - to_come);
    if (yacht_is_over(game) && yacht_is_one_players(game)) {
        snprintf(figure, sizeof figure, "%d", lanes[0].points);
        ink = OWN_POINTS;
    }
    Lettering size = lettering_headline(felt, figure);
    int above = lettering_height(size) + (count <= 2);
    int pitch = clamp_int((felt->height - above - 2) / count, 2, TALLEST_LANE);
    int y = max_int((felt->height - above - pitch * count) / 2, 1); /* clear of the rack */
    int width = min_int(felt->width - 2, WIDEST_LANE);
    draw_seascape(felt, y + above);
    lettering_draw(felt, (felt->width - lettering_width(size, figure)) / 2, y, size, ink, figure);
    if (game->versus)
        draw_rival(felt, y, size, game);
    y += above;
    for (int i = 0; i < count; i++, y += pitch) {
        Canvas rows = canvas_view(felt, (felt->width - width) / 2, y + (pitch > 2), width,
                                  pitch - (pitch > 2));
        draw_lane(&rows, &lanes[i], yacht_seat_colour(i), longest);
    }
    draw_verdict(felt, min_int(y + 1, felt->height - 1), game, lanes);
}
