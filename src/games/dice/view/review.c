#include "review.h"

#include "../rules/coach.h"
#include "gem.h"
#include "layout.h"

enum { SLIP_ROWS = 3, SLIP_WIDTH = 43, DICE_X = 18, DIE_PITCH = 4 };

bool review_is_due(const Yacht *game)
{
    return yacht_is_over(game) && game->slips[0].turn && yacht_is_one_players(game);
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
        canvas_centre(felt, felt->height - 2, GOLD, "Cut the cost to %d to be %s", rank[-1].cost,
                      rank[-1].name);
}

void review_draw(Canvas *felt, const Yacht *game)
{
    int count = 0;
    while (count < YACHT_SLIPS && game->slips[count].turn)
        count++;
    int y = (felt->height - 2 - SLIP_ROWS * count) / 2;
    canvas_wash(felt, 0, 0, felt->width, felt->height, SHADOW);
    canvas_centre(felt, y, GOLD | BOLD, "The mistakes that cost you most");
    for (int i = 0; i < count; i++) {
        Canvas rows = canvas_view(felt, (felt->width - SLIP_WIDTH) / 2, y + 2 + i * SLIP_ROWS,
                                  SLIP_WIDTH, SLIP_ROWS);
        draw_slip(&rows, game, &game->slips[i]);
    }
    if (!game->day && !game->hinted)
        draw_goal(felt, &game->seats[0]);
}
