#include "standing.h"

#include <stdio.h>

#include "rival.h"

int yacht_score(const Yacht *game, int seat)
{
    int marks = 0;
    for (int round = 0; round < game->round; round++)
        marks += drill_mark(drill_of(game->day), game->costs[round]);
    return game->day ? marks : card_total(&game->seats[seat].card);
}

/* A score is perfect play's average, less what the choices cost, plus luck: exactly. */
static void end_solitaire(const Yacht *game, Status *status)
{
    double lost = game->seats[0].lost, luck = status->score + lost - SOLVER_AVERAGE;
    snprintf(status->reason, sizeof status->reason,
             game->reviews ? "Perfect play averages %.1f. Mistakes cost %.1f; luck %s %.1f."
                           : "Perfect play averages %.1f.",
             SOLVER_AVERAGE, lost, luck < 0 ? "took" : "gave", fabs(luck));
    status->outcome = OUTCOME_FINISHED;
}

static void end_versus(const Yacht *game, Status *status)
{
    int own = yacht_score(game, 0), other = yacht_score(game, 1);
    const char *verb = own > other ? "beat" : own < other ? "lost to" : "tied with";
    const YachtRival *rival = &yacht_rivals[game->rival];
    const char *next = game->hinted                ? " Coached: not ranked."
                       : own >= other              ? rival->after
                       : game->rival == RIVAL_COOK ? ""
                                                   : " The cook is easier.";
    snprintf(status->reason, sizeof status->reason, "You %s %s, %d to %d.%s", verb, rival->title,
             own, other, next);
    status->outcome = own < other ? OUTCOME_LOST : OUTCOME_WON;
    status->beaten = own < other;
}

static void end_party(const Yacht *game, Status *status)
{
    int winner = 0, sharing = 0;
    for (int seat = 1; seat < game->seat_count; seat++)
        if (yacht_score(game, seat) > yacht_score(game, winner))
            winner = seat;
    int best = yacht_score(game, winner);
    for (int seat = 0; seat < game->seat_count; seat++)
        sharing += yacht_score(game, seat) == best;
    char *reason = status->reason;
    if (sharing > 1)
        snprintf(reason, sizeof status->reason, "%d players tie on %d.", sharing, best);
    else if (!game->shared)
        snprintf(reason, sizeof status->reason, "Player %d wins with %d.", winner + 1, best);
    else if (status->score == best)
        snprintf(reason, sizeof status->reason, "The best card, with %d.", best);
    else
        snprintf(reason, sizeof status->reason, "%d, to the winner's %d.", status->score, best);
    if (game->shared) {
        status->outcome = status->score == best ? OUTCOME_WON : OUTCOME_LOST;
    } else {
        status->outcome = OUTCOME_FINISHED;
        status->score = best;
    }
}

static void drill_status(const Yacht *game, Status *status)
{
    int rounds = drill_of(game->day)->rounds, perfect = 0;
    for (int round = 0; round < game->round; round++)
        perfect += drill_mark(drill_of(game->day), game->costs[round]) == DRILL_FULL_MARK;
    status->score = yacht_score(game, 0);
    status->level = min_int(game->round + 1, rounds);
    if (!yacht_is_over(game))
        return;
    status->outcome = OUTCOME_FINISHED;
    snprintf(status->result, sizeof status->result, "%d of %d rounds perfect", perfect, rounds);
    snprintf(status->reason, sizeof status->reason, "%d of %d were perfect. Mistakes cost %.1f.",
             perfect, rounds, game->seats[0].lost);
}

void yacht_status(const void *state, int seat, Status *status)
{
    const Yacht *game = state;
    bool party = !yacht_is_one_players(game);
    scene_status(&game->scene, status);
    if (!status->wait && game->shared)
        status->wait = (max_int(game->thinking, 1) - 1) % TICK_RATE + 1;
    else if (!status->wait && yacht_opponents_turn(game))
        status->wait = max_int(game->thinking, 1);
    status->busy = !solver_ready();
    if (game->day) {
        drill_status(game, status);
        return;
    }
    int own = game->shared ? min_int(seat, game->seat_count - 1) : party ? game->turn : 0;
    status->score = yacht_score(game, own);
    status->unranked = party || game->hinted;
    if (game->invited) /* the table that the option would give */
        snprintf(status->table, sizeof status->table, "players=%s",
                 yacht_rivals[game->rival].option);
    status->level = min_int(card_turns(yacht_card(game)) + 1, CARD_BOXES);
    if (yacht_is_over(game))
        (party ? end_party : game->versus ? end_versus : end_solitaire)(game, status);
}
