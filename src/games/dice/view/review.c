#include "review.h"

#include <stdio.h>

#include "../rules/coach.h"
#include "../rules/standing.h"
#include "crew.h"
#include "gem.h"
#include "layout.h"
#include "lettering.h"
#include "sea.h"

enum {
    SLIP_ROWS = 3,
    SLIP_WIDTH = 43,
    DICE_X = 18,
    DIE_PITCH = 4,
    ROOMY_ROWS = 30,
    FAREWELL_WIDTH = 30
};

bool review_is_due(const Yacht *game)
{
    return yacht_is_over(game) && (game->slips[0].turn || game->versus) &&
           yacht_is_one_players(game);
}

static void draw_slip(Canvas *rows, const Yacht *game, const YachtSlip *slip)
{
    canvas_print(rows, 0, 0, CHALK, "%s %d, throw %d", game->day ? "Round" : "Turn", slip->turn,
                 slip->throws);
    for (int die = 0; die < YACHT_DICE; die++)
        canvas_print(rows, DICE_X + die * DIE_PITCH, 0,
                     gem_of(die)->mark | BOLD | PAPER(gem_of(die)->papers[0]), "[%d]",
                     slip->dice[die]);
    canvas_print(rows, SLIP_WIDTH - 6, 0, GOLD | BOLD, "%6.*f", slip->cost < 1 ? 2 : 1,
                 -fmax(slip->cost, 0.01));
    canvas_print(rows, 2, 1, CHALK | BOLD, "Best was to %s", slip->best);
}

static void draw_goal(Canvas *felt, const YachtSeat *seat)
{
    const CoachRank *rank = coach_rank(seat);
    if (rank > coach_ranks)
        canvas_centre(felt, felt->height - 1, GOLD, "Lose %d or less to rank as %s", rank[-1].cost,
                      rank[-1].name);
}

static void draw_slips(Canvas *felt, const Yacht *game)
{
    int count = 0;
    while (count < YACHT_SLIPS && game->slips[count].turn)
        count++;
    int pitch = felt->height > SLIP_ROWS * (count + 1) ? SLIP_ROWS : SLIP_ROWS - 1;
    int y = max_int(felt->height - pitch * (count + 1), 0) / 2;
    canvas_fill(felt, 0, 0, felt->width, felt->height, PAPER(SEA_WATER), ' ');
    if (count)
        canvas_centre(felt, y, GOLD | BOLD,
                      "Mistakes lost you %.1f points. The worst:", fmax(game->seats[0].lost, 0.1));
    for (int i = 0; i < count; i++) {
        Canvas rows = canvas_view(felt, (felt->width - SLIP_WIDTH) / 2, y + pitch - 1 + i * pitch,
                                  SLIP_WIDTH, pitch);
        draw_slip(&rows, game, &game->slips[i]);
    }
    if (count && !game->day && !game->hinted)
        draw_goal(felt, &game->seats[0]);
}

/* At the foot of the sky: the rival's face and last word, and the two totals. */
static void draw_parting(Canvas *sky, const Yacht *game, bool roomy)
{
    int rows = roomy ? CREW_LARGE_HEIGHT : CREW_HEIGHT, top = max_int(sky->height - rows, 0);
    int width = 2 + (roomy ? CREW_LARGE_WIDTH : CREW_WIDTH);
    Lettering size = roomy ? LETTERING_BLOCKS : LETTERING_TEXT;
    char totals[48];
    snprintf(totals, sizeof totals, roomy ? "%d-%d" : "Your %d against my %d", yacht_score(game, 0),
             yacht_score(game, 1));
    int left =
        max_int(sky->width - width - max_int(lettering_width(size, totals), FAREWELL_WIDTH) - 2,
                0) /
        2;
    Canvas face = canvas_view(sky, left, top, width, rows);
    crew_draw_face(&face, game->rival, crew_mood(game));
    lettering_draw(sky, left + width + 1, top + 2 - roomy, size, RGB(0, 0, 2), totals);
    canvas_print(sky, left + width + 1, top + rows - 1 - roomy, RGB(3, 0, 0) | BOLD, "\"%s\"",
                 crew_farewell(game));
}

/* The result's panel covers the top of the sky. */
void review_draw(Canvas *inside, const Yacht *game)
{
    bool roomy = inside->height >= ROOMY_ROWS;
    int rows = roomy       ? inside->height * 2 / 5
               : game->day ? (SLIP_ROWS - 1) * YACHT_SLIPS + 1
                           : (SLIP_ROWS - game->versus) * (YACHT_SLIPS + 1) + !game->versus;
    int horizon = max_int(inside->height - rows, 1);
    Canvas sky = canvas_view(inside, 0, 0, inside->width, horizon - 1);
    Canvas shore = canvas_view(inside, 0, 0, inside->width, horizon);
    Canvas water = canvas_view(inside, 0, horizon, inside->width, inside->height - horizon);
    canvas_fill(&shore, 0, 0, shore.width, shore.height, PAPER(SEA_WATER), ' ');
    canvas_wash(&sky, 0, 0, sky.width, sky.height, SEA_SKY);
    sea_draw_waves(&shore, 1, SEA_BRIGHT);
    if (game->versus)
        draw_parting(&sky, game, roomy);
    else if (roomy || game->day)
        sea_draw_boat(&shore, game->day ? 0.1 : 0.5, CHALK);
    draw_slips(&water, game);
}
