/* Saves of format 1, when `defend` had one gun; and a doctored one. */
#include <stdlib.h>
#include <string.h>

#include "games/turret/rules/course.h"
#include "games/turret/rules/raid.h"
#include "games/turret/rules/range.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

TEST(a_game_between_waves_becomes_a_battery_of_one_with_its_scrap)
{
    Match match = play_fixture(&turret_game, "defend", 1);
    const Defend *defend = match.state;
    ck_assert(defend->phase == DEFEND_LULL && defend->site == 0 && match.status.level == 2);
    ck_assert(defend->hull == 10 && match.status.score == 1650 && defend_multiplier(defend) == 2);
    ck_assert(defend->tower_count == 1 && defend->progress.marks[0] == 1);
    ck_assert_double_eq(defend->towers->gun.aim.yaw, -1.3795705104646729);
    ck_assert_int_eq(defend->crews->scrap, turret_sites->scrap + course_wages(0) +
                                               6 * turret_breeds[BREED_TRUCK].bounty +
                                               turret_breeds[BREED_BALLOON].bounty);
    match.bot = match.mode->rules->bots;
    match_run(&match, 120 * TICK_RATE);
    ck_assert_int_gt(match.status.level, 3);
    match_free(&match);
}

TEST(a_game_in_battle_waits_before_that_wave_and_its_upgrade_still_works)
{
    Match old = play_variant(&turret_game, "defend", "-battle", 1);
    char *again = play_save(&old);
    Match match = play_load(&old, again);
    const Defend *defend = match.state;
    ck_assert(match.status.level == 2 && match.status.wait == 0 && match.status.score == 1650);
    ck_assert_int_eq(defend->towers->refits[REFIT_JAMMER], 1);
    ck_assert_int_eq(raid_speed(defend), 90);
    free(again);
    match_free(&match);
    match_free(&old);
}

TEST(the_other_upgrades_do_what_they_did)
{
    Match match = play_fixture(&turret_game, "defend", 1);
    const Defend *defend = match.state;
    Tower tower = *defend->towers;
    GunRating plain = tower_rating(&tower, &defend->land);
    tower.refits[REFIT_YAW] = tower.refits[REFIT_CRADLE] = tower.refits[REFIT_SHELLS] = 1;
    GunRating refitted = tower_rating(&tower, &defend->land);
    ck_assert_double_eq_tol(refitted.drive.yaw_rate - plain.drive.yaw_rate, 15 * DEGREE, 1e-9);
    ck_assert_double_eq_tol(plain.drive.lowest - refitted.drive.lowest, 4 * DEGREE, 1e-9);
    ck_assert_int_eq(refitted.damage, 2 * plain.damage);
    match_free(&match);
}

TEST(the_range_carries_over)
{
    Match match = play_fixture(&turret_game, "range", 1);
    const Range *range = match.state;
    ck_assert(range->eased && range->flying && range->rate == 90 && range->shots == 7 &&
              range->hits == 7);
    ck_assert_double_eq(range->gun.aim.pitch, 0.29308842649352851);
    ck_assert_double_eq(range->target.z, -40.42337446022114);
    ck_assert(strstr(match_chrome(&match).keys, "{move} tilt"));
    match_free(&match);
}

/* A challenge begins at a late wave, but its save may have been changed to name any. */
TEST_EACH(a_challenge_set_back_to_an_early_wave_has_raiders_with_health, WAVE_COUNT)
{
    Challenge challenge = game_challenge(&turret_game, 20819);
    Match match;
    Error error;
    ck_assert(match_start(&match, &turret_game, &challenge.setup, &error));
    ((Defend *)match.state)->wave = _i;
    char *text = play_save(&match);
    Match loaded = play_load(&match, text);
    Defend *defend = loaded.state;
    course_call(defend);
    while (!defend->raider_count)
        match_run(&loaded, 1);
    ck_assert_int_gt(defend->raiders->health, 0);
    free(play_save(&loaded));
    free(text);
    match_free(&loaded);
    match_free(&match);
}
