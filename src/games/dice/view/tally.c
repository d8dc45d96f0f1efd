#include "tally.h"

#include <stdio.h>
#include <stdlib.h>

#include "../rules/coach.h"
#include "../rules/standing.h"
#include "die_view.h"
#include "layout.h"
#include "lettering.h"

#define NOTHING RGB(5, 2, 2)
#define TRACK GREY(2)

enum { NAME_WIDTH = 8, FIGURES_WIDTH = 12, WIDEST_LANE = 90, LEAST_TRACK = 300, TEXT_SIZE = 48 };
enum { TURNS_TO_RANK = 3 };

/* One runner in the race. */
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
    return game->day ? drill_mark(game->costs[game->round - 1])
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

/* Solid as far as the points, and dotted as far as the course. */
static void draw_lane(Canvas *row, const TallyLane *lane, Colour colour, int longest)
{
    int track = row->width - NAME_WIDTH - FIGURES_WIDTH;
    canvas_name(row, 0, 0, NAME_WIDTH - 1, CHALK | BOLD, lane->name);
    canvas_wash(row, NAME_WIDTH, 0, track, row->height, TRACK);
    canvas_fill(row, NAME_WIDTH, 0, track * lane->course / longest, row->height,
                colour | PAPER(colour_shade(colour, 3)), ':');
    canvas_fill(row, NAME_WIDTH, 0, (track * lane->points + longest - 1) / longest, row->height,
                colour | PAPER(colour), '#');
    int x = canvas_print(row, NAME_WIDTH + track, 0, CHALK | BOLD, "%4d", lane->points);
    if (lane->course > lane->points)
        canvas_print(row, x, 0, CHALK, " -> %d", lane->course);
}

static void draw_verdict(Canvas *tray, int y, const Yacht *game, const TallyLane *lanes)
{
    int lead = lanes[0].course - lanes[1].course;
    if (!coach_forecasts(game) || yacht_is_over(game))
        return;
    if (game->versus && lead)
        canvas_centre(tray, y, CHALK, "On course to %s by %d", lead > 0 ? "win" : "lose",
                      abs(lead));
    else if (game->seat_count == 1 && card_turns(yacht_card(game)) < TURNS_TO_RANK)
        canvas_centre(tray, y, CHALK, "On course for %d", lanes[0].course);
    else if (game->seat_count == 1)
        canvas_centre(tray, y, CHALK, "On course for %d, choosing like %s", lanes[0].course,
                      coach_rank(&game->seats[0])->name);
}

void tally_draw(Canvas *tray, const View *view, const Yacht *game)
{
    TallyLane lanes[YACHT_SEATS] = {{0}};
    int count = list_lanes(lanes, view, game), points = points_made(game);
    int longest = game->day ? drill_of(game->day)->rounds * DRILL_FULL_MARK : LEAST_TRACK;
    for (int i = 0; i < count; i++)
        longest = max_int(longest, lanes[i].course);
    char figure[TEXT_SIZE];
    snprintf(figure, sizeof figure, points ? "+%d" : "%d", points);
    Lettering size = lettering_headline(tray, figure);
    int thick = size == LETTERING_GIANT ? 2 : 1, above = lettering_height(size) + thick;
    int pitch = thick + (above + (thick + 1) * count + 1 <= tray->height - 4);
    int y = (tray->height - above - pitch * count - 1) / 2;
    int width = min_int(tray->width - 6, WIDEST_LANE);
    lettering_draw(tray, (tray->width - lettering_width(size, figure)) / 2, y, size,
                   points ? GOLD : NOTHING, figure);
    y += above;
    for (int i = 0; i < count; i++, y += pitch) {
        Canvas rows = canvas_view(tray, (tray->width - width) / 2 + 1, y, width, thick);
        draw_lane(&rows, &lanes[i], die_colour(i + 3), longest);
    }
    draw_verdict(tray, y, game, lanes);
}
