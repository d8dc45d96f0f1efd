/* The wager: what a raise costs, what it pays, and how it is shown. */
#include "games/turret/rules/stakes.h"

#include <stdlib.h>
#include <string.h>

#include "games/turret/view/wager.h"
#include "skirmish.h"
#include "support/test.h"
#include "written.h"

/* The first wave is called after so many raises, against no guns or against plenty. */
static void first_wave(int raises, bool armed)
{
    game = (Defend){0};
    course_start(&game, &(Setup){.seed = 1}, NULL);
    game.varied = false;
    defend_survey(&game);
    game.crews->scrap = 1000;
    give(armed ? ORDER_BUILD : ORDER_SELL, armed ? FLAT : game.towers->plot, WEAPON_GATLING);
    for (int tier = 0; tier < TIER_MAX; tier++)
        give(ORDER_UPGRADE, FLAT, 0);
    for (int i = 0; i < raises; i++)
        give(ORDER_RAISE, 0, 0);
    game.crews->scrap = 0;
    give(ORDER_CALL, 0, 0);
    run(1);
}

static void see_it_through(void)
{
    while (game.phase == DEFEND_RAID)
        run(1);
}

TEST_EACH(a_raise_toughens_raiders_multiplies_kills_and_pays_its_pot_once, RAISE_MAX + 1)
{
    const Breed *truck = &turret_breeds[BREED_TRUCK];
    first_wave(_i, true);
    ck_assert_int_eq(game.raiders->health,
                     truck->health * turret_sites->waves->toughness / 100 * (100 + 45 * _i) / 100);
    see_it_through();
    ck_assert_int_eq(game.crews->score, 6 * 10 * truck->bounty * (1 + _i) + CLEAN_POINTS);
    ck_assert_int_eq(game.crews->scrap, 6 * truck->bounty + course_wages(0) + 15 * _i);
    give(ORDER_CALL, 0, 0);
    ck_assert(!game.raises && !game.pot);
}

TEST(a_strike_loses_the_pot)
{
    first_wave(1, false);
    see_it_through();
    ck_assert(game.phase == DEFEND_LULL && game.strikes);
    ck_assert_int_eq(game.crews->scrap, course_wages(0));
}

TEST(an_early_call_lets_the_stakes_ride_and_a_retry_clears_them)
{
    first_wave(1, false);
    give(ORDER_RAISE, 0, 0);
    while (!course_may_call(&game))
        run(1);
    give(ORDER_CALL, 0, 0);
    ck_assert(game.raises == 1 && game.pot == 15 + 20);
    see_it_through();
    give(ORDER_RETRY, 0, 0);
    ck_assert(game.phase == DEFEND_LULL && !game.raises && !game.pot);
}

TEST(a_raise_unreadies_a_room_and_a_challenge_takes_none)
{
    game = (Defend){0};
    course_start(&game, &(Setup){.seed = 1, .seats = 2}, NULL);
    game.crews[1].ready = true;
    give(ORDER_RAISE, 0, 0);
    ck_assert(game.raises == 1 && !game.crews[1].ready);
    game = (Defend){0};
    course_start(&game, &(Setup){.seed = 1, .challenge = 20819}, NULL);
    give(ORDER_RAISE, 0, 0);
    ck_assert(!game.raises);
}

TEST(the_key_and_a_click_go_round_the_stakes_and_no_forecast_covers_them)
{
    Match match = start_as_written();
    play_key(&match, K_ENTER);
    ck_assert(strstr(play_screen(&match), "easy") &&
              strstr(play_screen(&match), "r raises the stakes"));
    play_key(&match, 'r');
    ck_assert(strstr(play_screen(&match), "Stakes x2") && strstr(play_screen(&match), "win 15"));
    ck_assert(strstr(play_screen(&match), "unknown") && !strstr(play_screen(&match), "easy"));
    Input click = input_click(FIELD_WIDTH - 5, WAGER_STAKES_ROW);
    play_input(&match, &click);
    ck_assert(strstr(play_screen(&match), "Stakes x3") && strstr(play_screen(&match), "90%"));
    play_key(&match, 'r');
    ck_assert(strstr(play_screen(&match), "easy"));
    match_free(&match);
}

TEST(a_save_keeps_the_stakes_and_the_pot)
{
    Match match = start_as_written();
    play_key(&match, 'r');
    play_key(&match, K_ACT);
    char *text = play_save(&match);
    Match loaded = play_load(&match, text);
    const Defend *defend = loaded.state;
    ck_assert(defend->raises == 1 && defend->pot == 15);
    free(text);
    match_free(&loaded);
    match_free(&match);
}
