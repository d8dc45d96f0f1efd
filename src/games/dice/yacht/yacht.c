#include "yacht.h"

#include <stdio.h>

#include "coach.h"
#include "turn.h"
#include "view.h"

static bool start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Yacht *game = state;
    int players = setup->options[YACHT_OPTION_PLAYERS];
    game->rng = rng_seeded(setup->seed);
    game->versus = players == YACHT_VERSUS;
    game->seat_count = game->versus ? 2 : players + 1;
    game->reviews = setup->options[YACHT_OPTION_COACH] == 0;
    game->cursor = YACHT_NO_BOX;
    yacht_lay(game);
    return true;
}

static int total_of(const Yacht *game, int seat)
{
    return card_total(&game->seats[seat].card);
}

static int boxes_filled(const Card *card)
{
    int count = 0;
    for (Box box = 0; box <= BOX_CHANCE; box++)
        count += !card_is_open(card, box);
    return count;
}

static void end_solitaire(const Yacht *game, Status *out)
{
    double lost = game->seats[0].lost;
    if (!game->reviews)
        text_copy(out->reason, sizeof out->reason, "The card is full.");
    else if (lost == 0)
        text_copy(out->reason, sizeof out->reason, "The card is full, and every choice was best.");
    else
        snprintf(out->reason, sizeof out->reason, "The card is full. Choices cost you %.1f.", lost);
}

static void end_versus(const Yacht *game, Status *out)
{
    int own = total_of(game, 0), other = total_of(game, 1);
    const char *verb = own > other ? "beat" : own < other ? "lost to" : "tied with";
    snprintf(out->reason, sizeof out->reason, "You %s perfect play, %d to %d.", verb, own, other);
    out->outcome = own < other ? OUTCOME_LOST : OUTCOME_WON;
}

static void end_party(const Yacht *game, Status *out)
{
    int winner = 0, sharing = 0;
    for (int seat = 1; seat < game->seat_count; seat++)
        if (total_of(game, seat) > total_of(game, winner))
            winner = seat;
    out->score = total_of(game, winner);
    for (int seat = 0; seat < game->seat_count; seat++)
        sharing += total_of(game, seat) == out->score;
    if (sharing > 1)
        snprintf(out->reason, sizeof out->reason, "%d players tie on %d.", sharing, out->score);
    else
        snprintf(out->reason, sizeof out->reason, "Player %d wins with %d.", winner + 1,
                 out->score);
}

static const char *keys_now(const Yacht *game)
{
    if (scene_rolling(&game->scene) || yacht_opponents_turn(game))
        return "{enter} skip";
    if (!game->throws)
        return "{act} throw";
    if (game->throws == YACHT_THROWS)
        return "{up} {down} pick a box  {enter} score it  {c} coach";
    if (game->cursor != YACHT_NO_BOX)
        return "{enter} score  {1}-{5} hold  {act} throw  {c} coach";
    return "{1}-{5} hold  {act} throw  {up} {down} pick a box  {c} coach";
}

static void status(const void *state, Status *out)
{
    const Yacht *game = state;
    bool party = game->seat_count > 1 && !game->versus;
    scene_status(&game->scene, out);
    if (!out->wait && yacht_opponents_turn(game))
        out->wait = max_int(game->thinking, 1);
    out->busy = !solver_ready();
    out->mouse = MOUSE_CLICKS;
    out->keys = keys_now(game);
    out->score = total_of(game, party ? game->turn : 0);
    out->unranked = party || game->hinted;
    out->level = clamp_int(boxes_filled(yacht_card(game)) + 1, 1, CARD_BOXES);
    snprintf(out->line, sizeof out->line, "Turn %d of %d  Throws left %d", out->level, CARD_BOXES,
             clamp_int(YACHT_THROWS - game->throws, 0, YACHT_THROWS));
    if (card_is_full(yacht_card(game))) {
        out->outcome = OUTCOME_WON;
        *out->line = '\0';
        (party ? end_party : game->versus ? end_versus : end_solitaire)(game, out);
    }
}

static bool consistent(const Yacht *game)
{
    Handful loose = yacht_loose_dice(game);
    if (game->versus && game->seat_count != 2)
        return false;
    /* Seats before the present one have had one turn more. */
    for (int seat = 0; seat < game->seat_count; seat++)
        if (boxes_filled(&game->seats[seat].card) !=
            boxes_filled(yacht_card(game)) + (seat < game->turn))
            return false;
    if (scene_rolling(&game->scene))
        return game->throws && game->cursor == YACHT_NO_BOX && scene_holds(&game->scene, &loose);
    if (game->cursor == YACHT_NO_BOX)
        return game->throws || !game->held;
    return game->throws && card_allows(yacht_card(game), game->dice, (Box)game->cursor);
}

static void fields(void *state, Fields *f)
{
    Yacht *game = state;
    field_rng(f, "rng", &game->rng);
    scene_fields(&game->scene, f);
    field_int(f, "seat_count", &game->seat_count, 1, YACHT_SEATS);
    for (int seat = 0; seat < game->seat_count; seat++) {
        fields_enter(f, "seat", seat);
        card_fields(&game->seats[seat].card, f);
        field_real(f, "lost", &game->seats[seat].lost, 0, YACHT_LOST_MAX);
        fields_leave(f);
    }
    field_bool(f, "versus", &game->versus);
    field_bool(f, "reviews", &game->reviews);
    field_bool(f, "hinted", &game->hinted);
    field_int(f, "turn", &game->turn, 0, game->seat_count - 1);
    field_int(f, "throws", &game->throws, 0, YACHT_THROWS);
    field_ints(f, "dice", game->dice, YACHT_DICE, 1, YACHT_FACES);
    field_int(f, "held", &game->held, 0, SOLVER_HOLD_ALL);
    field_int(f, "aside", &game->aside, 0, SOLVER_HOLD_ALL);
    field_int(f, "cursor", &game->cursor, YACHT_NO_BOX, CARD_BOXES - 1);
    field_int(f, "thinking", &game->thinking, 0, COACH_PACE_MAX);
    field_text(f, "news", game->news, sizeof game->news);
    field_text(f, "coach", game->coach, sizeof game->coach);
    fields_require(f, consistent(game), "the turn does not fit the cards and the tray");
}

/* Its mind is the ticks until its next key. It goes at a person's pace, which is half that of the
 * opponent, whom someone is waiting for. */
static bool play_perfectly(const void *state, void *mind, Input *input)
{
    const Yacht *game = state;
    int *rest = mind;
    if (scene_rolling(&game->scene) || yacht_opponents_turn(game) || --*rest > 0)
        return false;
    *input = input_key(coach_next_key(game));
    *rest = 2 * coach_pace(input->key);
    return true;
}

static const Bot bots[] = {{"perfect", "makes the best choice every time", play_perfectly}, {0}};

const Rules yacht_rules = {.size = sizeof(Yacht),
                           .mind_size = sizeof(int),
                           .start = start,
                           .step = yacht_step,
                           .draw = yacht_draw,
                           .old_status = status,
                           .fields = fields,
                           .bots = bots,
                           .prepare = solver_prepare};
