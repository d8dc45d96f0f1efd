/* A voyage as it is played: legs, ports, and what the screen says of them. */
#include <stdlib.h>

#include "games/dice/helpers.h"
#include "games/dice/rules/voyage/voyage.h"

extern const Game dice_game;

static Match match;

static Voyage *begin(uint64_t seed)
{
    match_free(&match);
    match = play_start(&dice_game, "voyage", seed);
    return match.state;
}

static bool shows(const char *text)
{
    return strstr(play_screen(&match), text);
}

static void wait_for_rest(void)
{
    while (match.status.wait && !match.status.outcome)
        match_run(&match, 1);
}

/* Throws, and then turns the dice to these faces. */
static void throw_as(Voyage *voyage, const char *faces)
{
    play_key(&match, K_ACT);
    wait_for_rest();
    for (int die = 0; die < SHIP_DICE; die++)
        voyage->dice[die] = faces[die] - '0';
}

static void sail_hand(Voyage *voyage, const char *faces)
{
    throw_as(voyage, faces);
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
}

static Voyage *begin_in_port(void)
{
    Voyage *voyage = begin(1);
    sail_hand(voyage, "66666");
    play_key(&match, K_ACT);
    EXPECT(voyage->phase == VOYAGE_IN_PORT);
    return voyage;
}

static Voyage *begin_before(SeaHazard hazard)
{
    Voyage *voyage = begin_in_port();
    voyage->hazards[1] = (int)hazard;
    match_move(&match, &(Move){.kind = VOYAGE_GO_ON});
    return voyage;
}

TEST(held_dice_stay_and_the_rest_are_read_from_their_own_solids)
{
    Voyage *voyage = begin(1);
    voyage->ship.kinds[4] = SOLID_D20;
    throw_as(voyage, "12345");
    click_on(&match, "hold [2]");
    play_key(&match, '3');
    click_on(&match, "rethrow 3");
    wait_for_rest();
    const Tray *tray = &voyage->scene.tray;
    int expected[] = {tray_face(tray, 0), 2, 3, tray_face(tray, 1), tray_face(tray, 2)};
    ck_assert_mem_eq(voyage->dice, expected, sizeof expected);
    ck_assert(tray->kinds[2] == SOLID_D20 && voyage->leg.rethrows == LEG_RETHROWS - 1);
}

TEST(the_rethrows_last_a_leg_and_then_space_does_nothing)
{
    Voyage *voyage = begin(1);
    voyage->leg.rethrows = 1;
    throw_as(voyage, "12456");
    sail_hand(voyage, "12456");
    throw_as(voyage, "12456");
    play_key(&match, K_ACT);
    ck_assert(voyage_choosing(voyage) && shows("No rethrows left") && voyage->leg.hands == 3);
}

TEST(the_screen_says_what_a_hand_would_sail_and_then_adds_it_up)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "44422");
    ck_assert(shows("Full house: 124 miles") && shows("31 pips x 4 wind") && shows("150 of 150"));
    click_on(&match, "sail on");
    ck_assert(shows("15 pips x 4 wind") && !match.status.score);
    match_run(&match, SHOW_DIE);
    ck_assert(shows("19 pips x 4 wind"));
    wait_for_rest();
    ck_assert(match.status.score == 124 && shows("26 miles to Gull Rock"));
}

TEST(a_ship_sinks_when_its_hands_run_out)
{
    Voyage *voyage = begin(1);
    for (int hand = 1; hand < LEG_HANDS; hand++)
        sail_hand(voyage, "12456");
    ck_assert(shows("Last hand") && !match.status.outcome);
    sail_hand(voyage, "12456");
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.beaten &&
              !voyage->progress.marks[0]);
    ck_assert_str_eq(match.status.reason, "You sank 126 miles short of Gull Rock.");
}

TEST(a_port_pays_for_spare_hands_and_is_remembered)
{
    const Voyage *voyage = begin_in_port();
    ck_assert(voyage->ship.gold == 3 + 5 + 3 && voyage->progress.marks[0] == 1);
    ck_assert(shows("The market at Gull Rock") && shows("Next: 300 miles to Saltby"));
}

TEST(a_stray_key_neither_buys_nor_leaves_port)
{
    const Voyage *voyage = begin_in_port();
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    ck_assert(voyage->phase == VOYAGE_IN_PORT && shows("You still have 11 gold"));
    play_key(&match, K_ACT);
    ck_assert(voyage->phase == VOYAGE_AT_SEA);
}

TEST(sailors_are_hired_and_sold_and_new_wares_cost_more_each_time)
{
    Voyage *voyage = begin_in_port();
    voyage->port.wares[0] = (Ware){WARE_SAILOR, ROLE_CAT};
    click_on(&match, "1 Cat");
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
    ck_assert(voyage->ship.crew_count == 1 && voyage->ship.gold == 6 && shows("Sold"));
    play_key(&match, K_DOWN);
    ck_assert(shows("sells the Cat for 2 gold"));
    click_on(&match, "for each odd die");
    ck_assert(!voyage->ship.crew_count && voyage->ship.gold == 8);
    for (int i = 0; i < 5; i++)
        play_key(&match, 'r');
    ck_assert(voyage->ship.gold == 8 - 1 - 2 - 3 && !shows("Sold"));
}

TEST(a_full_crew_takes_nobody_on)
{
    Voyage *voyage = begin_in_port();
    voyage->ship.crew_count = SHIP_BERTHS;
    play_key(&match, '1');
    play_key(&match, '1');
    ck_assert(voyage->ship.gold == 11 && shows("No berth is free"));
}

TEST(braving_a_hazard_pays_and_going_round_is_longer)
{
    Voyage *voyage = begin_before(HAZARD_PIRATES);
    throw_as(voyage, "12456");
    play_key(&match, K_DOWN);
    sail_hand(voyage, "66666");
    ck_assert_int_eq(voyage->ship.gold, 11 - 1 + 5 + 3 + 3);
    voyage = begin_before(HAZARD_FOG);
    click_on(&match, "long way round: 390");
    sail_hand(voyage, "66666");
    ck_assert(voyage_goal(voyage) == 390 && voyage->ship.gold == 11 + 5 + 3);
    voyage = begin_before(HAZARD_KRAKEN);
    play_key(&match, K_DOWN);
    ck_assert(voyage->leg.hazard == HAZARD_KRAKEN && shows("no way round"));
}

TEST(crossing_a_sea_opens_the_next)
{
    Voyage *voyage = begin(1);
    play_key(&match, K_RIGHT);
    ck_assert_int_eq(voyage->sea, 0);
    voyage->leg_number = LEGS - 1;
    voyage->leg.miles = voyage_goal(voyage) - 1;
    sail_hand(voyage, "12456");
    ck_assert(match.status.outcome == OUTCOME_WON);
    Progress kept = voyage->progress;
    Setup setup = setup_usual(&dice_game, game_mode(&dice_game, "voyage"), 1);
    Error error;
    match_free(&match);
    ck_assert(match_start_from(&match, &dice_game, &setup, &kept, &error));
    ck_assert(shows("Coral Sea") && match.status.first_level == 2);
    play_key(&match, K_LEFT);
    ck_assert(shows("Home Waters") && !match.status.first_level);
}

TEST(no_lazy_bot_gets_far)
{
    for (int bot = 2; bot < 4; bot++) {
        begin(1);
        match.bot = &match.mode->rules->bots[bot];
        match_run(&match, 600 * TICK_RATE);
        ck_assert(match.status.outcome == OUTCOME_LOST && match.status.level <= LEGS / 2);
    }
}

TEST(a_save_keeps_the_way_taken_and_a_die_bought_in_port)
{
    Voyage *voyage = begin_in_port();
    voyage->port.wares[0] = (Ware){WARE_DIE, SOLID_D4};
    voyage->hazards[1] = HAZARD_FOG;
    static const int keys[] = {'1', '1', K_ACT, K_ACT, K_DOWN};
    for (int i = 0; i < COUNT(keys); i++) {
        play_key(&match, keys[i]);
        char *text = play_save(&match);
        Match copy = play_load(&match, text);
        const Voyage *loaded = copy.state;
        ck_assert(loaded->ship.kinds[4] == voyage->ship.kinds[4] &&
                  loaded->detour == (keys[i] == K_DOWN));
        match_free(&copy);
        free(text);
    }
    ck_assert_int_eq(voyage->ship.kinds[4], SOLID_D4);
}
