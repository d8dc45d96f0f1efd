/* The rescue, in which the player is the target. */
#include <stdlib.h>
#include <string.h>

#include "games/turret/rules/flight.h"
#include "games/turret/rules/gunner.h"
#include "games/turret/rules/journey.h"
#include "games/turret/rules/ordnance.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

enum { LAGOON, HIGH_ROCK, ICE_GATE, GUNBOAT, SEARCHLIGHT, CITADEL };

static Rescue *rescue_of(Match *match)
{
    return &((Journey *)match->state)->rescue;
}

static Rescue hovering_at(int mission, int x, int y)
{
    Rescue rescue = {.hull = RESCUE_HULL, .rng = rng_seeded(1)};
    rescue_begin(&rescue, mission);
    rescue_steer(&rescue, x, y);
    rescue.place = rescue_goal(&rescue);
    return rescue;
}

static void run(Rescue *rescue, int ticks)
{
    while (ticks--)
        rescue_tick(rescue, 0);
}

static void run_unopposed(Rescue *rescue, int ticks)
{
    while (ticks--) {
        rescue->gunners[0].stun = rescue->gunners[1].stun = 1;
        rescue_tick(rescue, 0);
    }
}

static void run_until_laid(Rescue *rescue)
{
    for (int i = 0; !gunner_is_laid(rescue, 0); i++) {
        EXPECT(i < 10 * TICK_RATE);
        rescue_tick(rescue, 0);
    }
}

TEST(the_first_shot_shows_its_line_and_waits_to_be_dodged_into_the_tnt)
{
    Match match = play_start(&turret_game, "rescue", 1);
    const Rescue *rescue = rescue_of(&match);
    ck_assert(strstr(play_screen(&match), "Save 8") && !match.status.wait);
    play_key(&match, K_ACT);
    match_run(&match, 8 * TICK_RATE);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "<  <  <  <") && strstr(screen, "Fly UP") && !rescue->shots);
    play_key(&match, K_UP);
    match_run(&match, TICK_RATE);
    ck_assert(strstr(play_screen(&match), "/@@\\"));
    match_run(&match, 5 * TICK_RATE);
    ck_assert(!rescue->hits && rescue_armour(rescue) == 2);
    ck_assert_int_eq(rescue->score, 25 + 50 + 75 + 100 + 200);
    match_free(&match);
}

TEST_EACH(a_click_on_a_raft_flies_over_the_gun_to_it_at_any_size, 2)
{
    Match match = play_start(&turret_game, "rescue", 1);
    Rescue *rescue = rescue_of(&match);
    rescue_begin(rescue, HIGH_ROCK);
    match.view.width = 80 << _i;
    match.view.height = 22 << _i;
    Input click = input_click(72 << _i, 20 << _i);
    play_input(&match, &click);
    for (int i = 0; i < 8 * TICK_RATE; i++) {
        run_unopposed(rescue, 1);
        EXPECT(fabs(rescue->place.x) > 4.5 || rescue->place.y > 5);
    }
    ck_assert(rescue->aboard == RESCUE_RAFT && !rescue->waiting[0]);
    match_free(&match);
}

TEST(a_full_load_pays_most_and_the_next_waits_elsewhere)
{
    Rescue rescue = hovering_at(LAGOON, -12, RESCUE_LOW);
    ck_assert(rescue.waiting[0] && rescue.waiting[1]);
    rescue.waiting[0] = rescue.waiting[1] = 0;
    rescue.aboard = RESCUE_SEATS;
    run_unopposed(&rescue, 2 * TICK_RATE);
    ck_assert(rescue.score == 1000 && rescue.saved == 4);
    ck_assert(!rescue.waiting[0] && rescue.waiting[2] && rescue.waiting[3]);
}

TEST(every_string_of_tnt_goes_up_whole_from_either_end_and_harms_a_gun)
{
    for (int i = 0; i < MISSION_COUNT * MISSION_MOORINGS * 2; i++) {
        Rescue rescue = hovering_at(i % MISSION_COUNT, 0, RESCUE_HIGH);
        int armour = rescue_armour(&rescue), mooring = i / MISSION_COUNT / 2;
        rescue.mooring = mooring;
        rescue.shots = 1;
        rescue.daze = RESCUE_DAZE_TICKS;
        ordnance_moor(&rescue);
        Vec3 end = rescue.kegs[i / MISSION_COUNT % 2 * (RESCUE_KEGS - 1)];
        ordnance_launch(&rescue, (RescueShell){.place = end, .velocity = {1, 0, 0}});
        run_unopposed(&rescue, 5 * TICK_RATE);
        EXPECT(rescue_armour(&rescue) == armour - 1);
        EXPECT(rescue.keg_count == RESCUE_KEGS && rescue.mooring != mooring);
    }
}

TEST_EACH(a_shot_dodged_from_the_bait_ring_leaves_a_trail_to_the_gun, 2 * MISSION_MOORINGS)
{
    Match match = play_start(&turret_game, "rescue", 1);
    Rescue *rescue = rescue_of(&match);
    *rescue = hovering_at(_i % 2 ? CITADEL : LAGOON, 0, RESCUE_HIGH);
    rescue->mooring = _i / 2;
    rescue->shots = 1;
    rescue->saved = _i % 2 * rescue_mission(rescue)->goal;
    memset(rescue->waiting, 0, sizeof rescue->waiting);
    ordnance_moor(rescue);
    ck_assert(strstr(play_screen(&match), "- BAIT -"));
    Vec3 bait = ordnance_bait(rescue, vec3(0, 2, 0));
    rescue_steer(rescue, (int)bait.x, (int)bait.y);
    rescue->place = bait;
    run_until_laid(rescue);
    rescue->daze = RESCUE_DAZE_TICKS;
    rescue_steer(rescue, (int)bait.x + (_i % 2 ? 0 : RESCUE_STEP_X), RESCUE_LOW);
    while (rescue->shots == 1)
        run(rescue, 1);
    for (int i = 0; rescue_armour(rescue) == rescue_mission(rescue)->armour; i++) {
        EXPECT(i < 6 * TICK_RATE);
        rescue->daze = RESCUE_DAZE_TICKS;
        run_unopposed(rescue, 1);
    }
    run_unopposed(rescue, TICK_RATE);
    ck_assert(strstr(play_screen(&match), "***") && strstr(play_screen(&match), "fireball"));
    match_free(&match);
}

TEST_EACH(after_the_first_mission_no_tnt_goes_up_for_a_pilot_who_waits, MISSION_COUNT - 1)
{
    Rescue rescue = hovering_at(_i + 1, rescue_missions[_i + 1].ship, RESCUE_LOW);
    ck_assert(!rescue.keg_count);
    run(&rescue, 12 * TICK_RATE);
    ck_assert_int_eq(rescue.score, 0);
}

TEST(the_stop_is_cover_until_the_base_tilts)
{
    Rescue rescue = hovering_at(HIGH_ROCK, 8, RESCUE_LOW);
    run(&rescue, 4 * TICK_RATE);
    ck_assert_double_eq(rescue.gunners[0].gun.aim.pitch, -10 * DEGREE);
    ck_assert(rescue.shots && !rescue.hits);
    run(&rescue, 8 * TICK_RATE);
    ck_assert(rescue.hits && rescue.gunners[0].notches > 0);
}

TEST(one_gun_can_be_lured_into_shooting_the_other)
{
    Rescue rescue = hovering_at(ICE_GATE, 0, -2);
    run_until_laid(&rescue);
    rescue_nudge(&rescue, 0, -1);
    while (!rescue.shots)
        run(&rescue, 1);
    run_unopposed(&rescue, 3 * TICK_RATE);
    ck_assert(!rescue.hits && rescue.gunners[0].armour == 3 && rescue.gunners[1].armour == 2);
}

TEST(the_gunboat_rolls_both_ways_and_fires_fans)
{
    Rescue rescue = hovering_at(GUNBOAT, 8, 4);
    int least = 0, most = 0, lines = 0;
    Vec3 ways[GUNNER_FAN];
    for (int i = 0; i < 16 * TICK_RATE; i++) {
        rescue.hull = RESCUE_HULL;
        run(&rescue, 1);
        least = min_int(least, rescue.gunners[0].notches);
        most = max_int(most, rescue.gunners[0].notches);
        lines = max_int(lines, gunner_lines(&rescue, 0, ways));
    }
    ck_assert(least == -3 && most == 3 && lines == GUNNER_FAN);
}

TEST_EACH(a_stack_hides_the_helicopter_from_the_searchlight, 2)
{
    Rescue rescue = hovering_at(SEARCHLIGHT, 0, _i ? RESCUE_LOW : 1);
    run(&rescue, 6 * TICK_RATE);
    ck_assert(_i ? !rescue.shots : rescue.hits);
}

TEST(the_liner_sinks_only_with_someone_left_and_the_citadel_must_fall)
{
    Rescue late = hovering_at(CITADEL, -12, 4), done = late;
    memset(done.waiting, 0, sizeof done.waiting);
    done.saved = rescue_mission(&done)->goal;
    run_unopposed(&late, 76 * TICK_RATE);
    run_unopposed(&done, 76 * TICK_RATE);
    ck_assert(late.phase == RESCUE_LOST && done.phase == RESCUE_FLYING);
    done.gunners[0].armour = 0;
    run(&done, RESCUE_FINALE_TICKS + 1);
    ck_assert(done.phase == RESCUE_WON && rescue_stars(&done) == MISSION_STARS);
}

static Match flown_by(const char *bot, uint64_t seed)
{
    Match match = play_start(&turret_game, "rescue", seed);
    match.bot = bot_named(&match, bot);
    for (int i = 0; i < 600 && !match.status.outcome; i++)
        match_run(&match, TICK_RATE);
    return match;
}

TEST_EACH(a_pilot_who_never_dodges_wins_the_first_mission_and_is_down_by_the_third, 8)
{
    Match match = flown_by("blind", (uint64_t)_i);
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.level <= 3);
    ck_assert_int_eq(match_progress(&match)->marks[LAGOON], 1);
    match_free(&match);
}

TEST(two_keys_a_second_win_and_luring_scores_more)
{
    Match human = flown_by("human", 1), ordinary = flown_by("ordinary", 1);
    ck_assert(human.status.outcome == OUTCOME_WON && ordinary.status.outcome == OUTCOME_WON);
    ck_assert_int_gt(ordinary.status.score, human.status.score);
    for (int i = 0; i < MISSION_COUNT; i++)
        ck_assert_int_gt(match_progress(&human)->marks[i], 0);
    match_free(&human);
    match_free(&ordinary);
}

TEST(any_mission_reached_can_be_chosen_and_stars_never_fall)
{
    Match match = play_start(&turret_game, "rescue", 1);
    Journey *journey = match.state;
    journey->progress.marks[LAGOON] = journey->progress.marks[HIGH_ROCK] = MISSION_STARS;
    journey_start(journey, &(Setup){.seed = 1}, NULL);
    play_key(&match, K_RIGHT);
    ck_assert(strstr(play_screen(&match), ">Ice Gate<") && match.status.first_level == 3);
    play_key(&match, K_LEFT);
    play_key(&match, K_ACT);
    journey->rescue.saved = rescue_mission(&journey->rescue)->goal;
    match_run(&match, 3 * TICK_RATE);
    ck_assert(rescue_stars(&journey->rescue) == 2 && journey->progress.marks[HIGH_ROCK] == 3);
    play_key(&match, K_ACT);
    play_key(&match, K_LEFT);
    ck_assert(match.status.level == 3 && match.status.first_level == 2 && match.status.wait);
    match_free(&match);
}

TEST(a_level_opens_its_mission_or_watch_and_those_before_it)
{
    Match match;
    Error error;
    Setup setup = setup_usual(&turret_game, game_mode(&turret_game, "rescue"), 1);
    setup.level = 3;
    ck_assert(match_start(&match, &turret_game, &setup, &error));
    ck_assert_int_eq(rescue_of(&match)->mission, ICE_GATE);
    for (int wanted = 0; wanted < MISSION_COUNT; wanted++) {
        match_move(&match, &(Move){.kind = JOURNEY_CHOOSE, .args = {wanted}});
        ck_assert_int_eq(rescue_of(&match)->mission, min_int(wanted, ICE_GATE));
    }
    match_free(&match);

    setup.mode = game_mode(&turret_game, "fort");
    ck_assert(match_start(&match, &turret_game, &setup, &error));
    play_key(&match, K_ACT);
    ck_assert(match.status.level == 3 && match.status.first_level == 3);
    match_free(&match);
}

TEST_EACH(a_warning_lasts_longer_by_as_much_as_the_screen_is_late, 4)
{
    int late = 20 * _i, warned = 0;
    Rescue rescue = hovering_at(HIGH_ROCK, -12, 4);
    while (!rescue.shots) {
        rescue_tick(&rescue, late);
        warned += gunner_is_laid(&rescue, 0);
    }
    ck_assert_int_le(abs(warned - rescue_missions[HIGH_ROCK].warning - late), 3);
}
