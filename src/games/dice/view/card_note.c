#include "card_note.h"

#include <string.h>

#include "../rules/coach.h"
#include "../rules/honours.h"
#include "../rules/standing.h"
#include "layout.h"

#define QUIET RGB(3, 4, 5)

enum { NAME_WIDTH = 16, TURNS_TO_RANK = 3 };

static const char *const box_rules[CARD_BOXES] = {
    "Scores 1 for each 1.",
    "Scores 2 for each 2.",
    "Scores 3 for each 3.",
    "Scores 4 for each 4.",
    "Scores 5 for each 5.",
    "Scores 6 for each 6.",
    "Three alike, as in 4 4 4 2 6, score the sum of all five.",
    "Four alike, as in 5 5 5 5 2, score the sum of all five.",
    "Three alike and a pair, as in 2 2 2 6 6, score 25.",
    "Four in a row, as in 2 3 4 5, score 30.",
    "Five in a row, for example the dice 1 2 3 4 5, score 40.",
    "Five alike score 50, and each Yacht after that 100 more.",
    "Any dice score their sum."};

bool card_shows_chances(const Yacht *game)
{
    return yacht_is_one_players(game) && !game->turn && !game->day && game->reviews && game->held &&
           yacht_choosing(game) && yacht_may_throw(game);
}

int card_lead(const Yacht *game, int seat)
{
    int best = 0;
    for (int other = 0; other < game->seat_count; other++)
        best = max_int(best, other == seat ? 0 : yacht_score(game, other));
    return yacht_score(game, seat) - best;
}

static void draw_leader(Canvas *note, const View *view, const Yacht *game)
{
    for (int seat = 0; seat < game->seat_count; seat++) {
        const char *name = yacht_seat_name(view, game, seat);
        if (card_lead(game, seat) > 0)
            canvas_print(note, canvas_name(note, 0, 0, NAME_WIDTH, GOLD | BOLD, name), 0,
                         GOLD | BOLD, " %s by %d",
                         yacht_is_over(game)    ? "won"
                         : !strcmp(name, "You") ? "lead"
                                                : "leads",
                         card_lead(game, seat));
    }
}

/* Who leads; or for a player alone, what their mistakes have cost. Below that, their rank. */
static void draw_form(Canvas *note, const View *view, const Yacht *game)
{
    int own = game->shared   ? min_int(view->seat, game->seat_count - 1)
              : game->versus ? 0
                             : game->turn;
    const YachtSeat *seat = &game->seats[own];
    bool judged = game->reviews && !game->hinted;
    if (game->seat_count > 1)
        draw_leader(note, view, game);
    else if (judged && seat->lost > 0)
        canvas_print(note, 0, 0, QUIET, "Mistakes cost %.1f points", fmax(seat->lost, 0.1));
    else if (judged && seat->streak)
        canvas_text(note, 0, 0, QUIET, "No mistakes");
    if (game->seat_count > 1 && card_turns(yacht_card(game)) == CARD_BOXES - 1)
        canvas_text(note, 0, 1, GOLD | BOLD, "The last turn!");
    else if (judged && !game->day && card_turns(&seat->card) >= TURNS_TO_RANK)
        canvas_print(note, 0, 1, QUIET, "%s like %s", view->watching ? "Playing" : "You play",
                     coach_rank(seat)->name);
}

void card_note_draw(Canvas *note, const View *view, const Yacht *game)
{
    int honours = honours_count(&game->progress);
    if (yacht_cursor(view) != YACHT_NO_BOX) {
        canvas_wrap(note, 0, 0, CHALK, box_rules[yacht_cursor(view)]);
    } else if (card_shows_chances(game)) {
        canvas_wrap(note, 0, 0, QUIET, "A % is your chance of getting it with the next throw.");
    } else if (game->honour) {
        canvas_print(note, 0, 0, GOLD | BOLD, "New honour! You have %d of %d", honours,
                     HONOURS - 1);
        canvas_text(note, 0, 1, GOLD | BOLD, honour_title(game->honour));
    } else if (yacht_may_invite(game) && honours_next(&game->progress)) {
        canvas_print(note, 0, 0, QUIET, "Honours won: %d of %d. Next:", honours, HONOURS - 1);
        canvas_text(note, 0, 1, CHALK, honour_title(honours_next(&game->progress)));
    } else {
        draw_form(note, view, game);
    }
}
