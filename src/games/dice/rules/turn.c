#include "turn.h"

#include <stdio.h>

#include "coach.h"
#include "honours.h"
#include "rival.h"

static void wind_clock(Yacht *game, const Move *after)
{
    if (!game->shared)
        game->thinking = coach_pace(after) * 2 / 3;
    else if (after->kind != YACHT_HOLD)
        game->thinking = game->seats[game->turn].away ? YACHT_AWAY_CLOCK : YACHT_CLOCK;
}

static void invite(Yacht *game, int rival)
{
    game->invited = game->versus = rival >= RIVAL_PERFECT && rival <= RIVAL_COOK;
    game->rival = game->versus ? (YachtRivalKind)rival : RIVAL_PERFECT;
    game->seat_count = 1 + game->versus;
}

bool yacht_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Yacht *game = state;
    int players = setup->challenge ? 0 : setup->options[YACHT_OPTION_PLAYERS];
    game->rng = rng_seeded(setup->seed);
    game->shared = setup->seats > 0;
    game->day = game->shared ? 0 : setup->challenge;
    game->versus = !game->shared && players >= YACHT_VERSUS;
    game->rival = game->versus ? (YachtRivalKind)(players - YACHT_VERSUS) : RIVAL_PERFECT;
    game->seat_count = game->shared ? setup->seats : game->versus ? 2 : players + 1;
    game->reviews = game->day || setup->options[YACHT_OPTION_COACH] == 0;
    game->thinking = game->shared ? YACHT_CLOCK : 0;
    game->entry = NO_ENTRY;
    game->remark = NO_REMARK;
    if (game->day)
        game->seats[0].card = drill_card(drill_of(game->day), &game->rng);
    if (yacht_may_invite(game))
        invite(game, honours_challenger(&game->progress));
    Handful handful = yacht_loose_dice(game);
    scene_lay(&game->scene, &handful);
    tray_read_loose(&game->scene.tray, game->held, game->dice);
    return true;
}

static bool in_set_positions(const Yacht *game)
{
    return game->day && drill_of(game->day)->position;
}

static void end_turn(Yacht *game)
{
    game->turn = (game->turn + 1) % game->seat_count;
    game->throws = game->held = 0;
    game->round += game->day != 0;
}

/* The dice are really thrown. A copy is sent ahead to see how they land, and the card is dealt to
 * suit them. No choice draws a number, so everyone meets the same positions. */
static void deal_position(Yacht *game)
{
    Tray ahead = game->scene.tray;
    int dice[YACHT_DICE];
    tray_finish(&ahead);
    tray_read_loose(&ahead, game->held, dice);
    game->seats[0].card = drill_position(drill_of(game->day), dice, &game->rng);
    game->throws = drill_of(game->day)->position;
    game->entry = NO_ENTRY;
}

static void throw_dice(Yacht *game)
{
    game->remark = NO_REMARK;
    if (game->throws && game->reviews)
        coach_review_hold(game);
    if (game->throws && in_set_positions(game)) {
        end_turn(game);
        return;
    }
    if (!game->turn)
        game->honour = HONOUR_NONE;
    game->throws++;
    game->aside = game->held;
    Handful handful = yacht_loose_dice(game);
    scene_throw(&game->scene, &handful, &game->rng);
    if (in_set_positions(game))
        deal_position(game);
}

static bool worth_a_cheer(const Yacht *game)
{
    const Card *card = yacht_card(game);
    return dice_all_alike(game->dice) || (card_is_open(card, BOX_LARGE_STRAIGHT) &&
                                          card_points(card, game->dice, BOX_LARGE_STRAIGHT));
}

static void land(Yacht *game)
{
    tray_read_loose(&game->scene.tray, game->held, game->dice);
    if (worth_a_cheer(game))
        game->scene.cheering = CHEER_TICKS;
}

static void fill_box(Yacht *game, Box box)
{
    game->remark = NO_REMARK;
    if (game->reviews)
        coach_review_box(game, box);
    Card *card = &game->seats[game->turn].card;
    int before = card_total(card);
    card_score(card, game->dice, box);
    int points = card->points[box], bonus = card_total(card) - before - points;
    game->entry = (CardEntry){.seat = game->turn, .box = (int)box};
    snprintf(game->entry.text, sizeof game->entry.text,
             bonus ? "%d in %s, and %d bonus!" : "%d in %s", points, card_box_names[box], bonus);
    game->scene.settling = SETTLE_TICKS;
    game->scene.cheering = bonus ? CHEER_TICKS : 0;
    end_turn(game);
    honours_award(game);
}

/* The dice are at rest, and the move is of the seat whose turn it is. */
static void apply(Yacht *game, const Move *move)
{
    int which = move->args[0];
    bool may_hold = game->throws > 0 && game->throws < YACHT_THROWS;
    if (move->kind == YACHT_THROW && yacht_may_throw(game)) {
        stir_in_luck(&game->rng, move);
        throw_dice(game);
    } else if (move->kind == YACHT_HOLD && may_hold && which >= 0 && which < YACHT_DICE) {
        game->held ^= 1 << which;
    } else if (move->kind == YACHT_SCORE && yacht_may_score(game, which)) {
        fill_box(game, (Box)which);
    } else if (move->kind == YACHT_ASK && game->throws && yacht_may_ask(game)) {
        coach_advise(game);
    } else if (move->kind == YACHT_INVITE && yacht_may_invite(game)) {
        invite(game, which);
        honours_set_challenger(&game->progress, game->versus ? which : YACHT_NO_RIVAL);
    } else {
        return;
    }
    wind_clock(game, move);
}

static void opponent_moves(Yacht *game)
{
    Move move = rival_next_move(game, game->rival);
    CoachRemark for_player = game->remark; /* the rival is judged in silence */
    apply(game, &move);
    game->remark = for_player;
}

static void skip_throw(Yacht *game)
{
    scene_skip(&game->scene);
    land(game);
}

void yacht_move(void *state, const Move *move)
{
    Yacht *game = state;
    if (game->shared && move->seat != game->turn)
        return;
    game->seats[game->turn].away = false;
    if (move->kind != YACHT_SKIP) {
        if (!scene_rolling(&game->scene) && !yacht_opponents_turn(game))
            apply(game, move);
        return;
    }
    if (scene_rolling(&game->scene))
        skip_throw(game);
    while (yacht_opponents_turn(game))
        (scene_rolling(&game->scene) ? skip_throw : opponent_moves)(game);
}

/* A zero, where it does the least harm. */
static void forfeit_turn(Yacht *game)
{
    Card *card = &game->seats[game->turn].card, best = *card;
    double most = -1;
    for (Box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        Card tried = *card;
        tried.filled |= 1 << box;
        if (card_is_open(card, box) && solver_card(&tried) > most) {
            best = tried;
            most = solver_card(&tried);
            game->entry = (CardEntry){.seat = game->turn, .box = (int)box};
        }
    }
    *card = best;
    snprintf(game->entry.text, sizeof game->entry.text, "out of time, 0 in %s",
             card_box_names[game->entry.box]);
    end_turn(game);
}

/* Nothing is thrown for a player who is away: with no move there is no luck to stir in, so they
 * could have foreseen it. */
static void run_out_of_time(Yacht *game)
{
    game->seats[game->turn].away = true;
    if (game->throws)
        fill_box(game, solver_advise(yacht_card(game), game->dice, 0).box);
    else
        forfeit_turn(game);
    game->remark = NO_REMARK;
    wind_clock(game, &(Move){.kind = YACHT_SCORE});
}

void yacht_tick(void *state, Lag lag)
{
    (void)lag;
    Yacht *game = state;
    bool timed =
        game->shared || (yacht_opponents_turn(game) && game->scene.cheering < CHEER_TICKS / 3);
    /* A rival's dice fly and settle twice as fast. */
    bool hurried = yacht_opponents_turn(game) && game->throws && !game->scene.cheering;
    if (scene_tick(&game->scene) || (hurried && scene_tick(&game->scene)))
        land(game);
    else if (timed && !scene_rolling(&game->scene) && --game->thinking <= 0)
        (game->shared ? run_out_of_time : opponent_moves)(game);
}
