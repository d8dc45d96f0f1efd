/* The range's rescue, in which the player is the target. */
#include <string.h>

#include "games/turret/rules/gunner.h"
#include "games/turret/rules/range.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

static Match start_rescue(uint64_t seed)
{
    Match match = play_start(&turret_game, "range", seed);
    play_key(&match, K_ENTER);
    return match;
}

static Rescue *rescue_of(Match *match)
{
    return &((Range *)match->state)->rescue;
}

static Rescue hovering_at(int x, int y)
{
    Rescue rescue = rescue_new(1);
    rescue_steer(&rescue, x, y);
    rescue.place = rescue_goal(&rescue);
    rescue.gun.aim.yaw = x < 0 ? -PI / 2 : PI / 2;
    return rescue;
}

static void run(Rescue *rescue, int ticks)
{
    while (ticks--)
        rescue_tick(rescue);
}

static void run_unopposed(Rescue *rescue, int ticks)
{
    while (ticks--) {
        rescue->reload = TICK_RATE;
        rescue_tick(rescue);
    }
}

TEST(enter_begins_a_rescue_that_waits_and_tab_finds_the_sandbox_as_it_was)
{
    Match match = play_start(&turret_game, "range", 1);
    const Range *range = match.state;
    play_key(&match, '+');
    Vec3 target = range->target;
    ck_assert(strstr(play_screen(&match), "Enter: be the target"));
    play_key(&match, K_ENTER);
    ck_assert(strstr(play_screen(&match), "\\o/") && !match.status.wait);
    play_key(&match, K_UP);
    match_run(&match, TICK_RATE);
    ck_assert_double_eq_tol(range->rescue.place.y, RESCUE_LOW + RESCUE_STEP_Y, 0.2);
    play_key(&match, K_TAB);
    ck_assert(strstr(play_screen(&match), "Rotator") && vec_distance(target, range->target) == 0);
    match_free(&match);
}

TEST_EACH(a_click_on_a_raft_flies_round_the_gun_to_it_at_any_size, 2)
{
    Match match = start_rescue(1);
    Rescue *rescue = rescue_of(&match);
    match.view.width = 80 << _i;
    match.view.height = 22 << _i;
    Input click = input_click(64 << _i, 20 << _i);
    play_input(&match, &click);
    for (int i = 0; i < 6 * TICK_RATE; i++) {
        run_unopposed(rescue, 1);
        EXPECT(vec_length(rescue->place) > RESCUE_MUZZLE + 1);
    }
    ck_assert(rescue->mark_x == rescue_raft_x(1) && rescue->aboard && !rescue->rafts[1]);
    match_free(&match);
}

TEST(a_full_load_is_slower_and_pays_more_a_head)
{
    Rescue light = hovering_at(-RESCUE_EDGE, RESCUE_HIGH), full = light;
    light.aboard = 1;
    full.aboard = RESCUE_SEATS;
    ck_assert_int_eq(rescue_fares(&full), 1000);
    rescue_steer(&light, RESCUE_SHIP, RESCUE_LOW);
    rescue_steer(&full, RESCUE_SHIP, RESCUE_LOW);
    run_unopposed(&light, TICK_RATE);
    run_unopposed(&full, TICK_RATE);
    ck_assert_double_gt(full.place.y, light.place.y + 2);
    run_unopposed(&light, 3 * TICK_RATE);
    run_unopposed(&full, 3 * TICK_RATE);
    ck_assert(light.score == 100 && light.tricks == TRICK_NONE);
    ck_assert(full.score == 1000 && full.saved == 4 && full.tricks == TRICK_LEAD);
}

TEST(the_stop_is_cover_until_the_base_tilts_which_opens_the_other_side)
{
    Rescue rescue = hovering_at(8, RESCUE_LOW);
    run(&rescue, 3 * TICK_RATE);
    ck_assert_double_eq(rescue.gun.aim.pitch, -10 * DEGREE);
    ck_assert(rescue.shell_count && rescue.lives == RESCUE_LIVES);
    ck_assert_double_lt(gun_aim_at(&rescue.gun, vec3(-16, 0, 0)).pitch, -10 * DEGREE);
    run(&rescue, 4 * TICK_RATE);
    ck_assert_int_eq(rescue.lives, RESCUE_LIVES - 1);
}

TEST(crossing_over_costs_the_rotator_half_a_turn_at_its_steady_rate)
{
    Rescue rescue = hovering_at(12, 1);
    rescue.gun.aim.yaw = -PI / 2;
    rescue.reload = TICK_RATE;
    run(&rescue, TICK_RATE);
    ck_assert_double_eq_tol(cosine(rescue.gun.aim.yaw + PI / 2), 0, 1e-6);
    ck_assert(!rescue.shell_count && !gunner_is_laid(&rescue));
}

TEST_EACH(a_shot_shows_its_line_first_and_one_step_dodges_it, 2)
{
    Match match = start_rescue(1);
    Rescue *rescue = rescue_of(&match);
    *rescue = hovering_at(-8, 1);
    while (!gunner_is_laid(rescue))
        match_run(&match, 1);
    match_run(&match, TICK_RATE / 5);
    ck_assert(strchr(play_screen(&match), 'x') && !rescue->shell_count);
    play_key(&match, _i ? K_UP : K_ACT);
    match_run(&match, 2 * TICK_RATE);
    ck_assert_int_eq(rescue->lives, RESCUE_LIVES - !_i);
    match_free(&match);
}

TEST(a_shell_lured_into_a_blimp_sets_off_all_three)
{
    Rescue rescue = hovering_at(RESCUE_EDGE, RESCUE_HIGH);
    rescue.blimps[0] = vec3(10, 6, 0);
    rescue.blimps[1] = vec3(13.5, 4, 0);
    rescue.blimps[2] = vec3(17, 2, 0);
    run(&rescue, 9 * TICK_RATE / 2);
    ck_assert(rescue.score == 300 && !rescue.blimp_count && rescue.lives == RESCUE_LIVES);
}

TEST(no_place_is_safe_for_twelve_seconds)
{
    for (int x = -RESCUE_EDGE; x <= RESCUE_EDGE; x++)
        for (int y = RESCUE_LOW; y <= RESCUE_HIGH; y++) {
            Rescue rescue = hovering_at(x, y);
            run(&rescue, 12 * TICK_RATE);
            EXPECT(rescue.lives < RESCUE_LIVES);
        }
}

TEST(a_blind_loop_is_soon_shot_down)
{
    enum { LOOPS = 200 };
    Rng rng = rng_seeded(1);
    int total = 0;
    for (int i = 0; i < LOOPS; i++) {
        Rescue rescue = rescue_new(rng_next(&rng));
        int count = rng_int(&rng, 2, 4), beat = rng_int(&rng, 15, 200), marks[4][2] = {{0}};
        for (int j = 0; j < count; j++) {
            marks[j][0] = rng_int(&rng, -RESCUE_EDGE, RESCUE_EDGE);
            marks[j][1] = rng_int(&rng, RESCUE_LOW, RESCUE_HIGH);
        }
        for (int tick = 0; rescue.lives == RESCUE_LIVES; tick++, total++) {
            EXPECT(tick < 120 * TICK_RATE);
            rescue_steer(&rescue, marks[tick / beat % count][0], marks[tick / beat % count][1]);
            rescue_tick(&rescue);
        }
    }
    ck_assert_int_lt(total / LOOPS, 15 * TICK_RATE);
}

static Match flown_by(const char *bot, uint64_t seed)
{
    Match match = start_rescue(seed);
    match.bot = bot_named(&match, bot);
    while (rescue_of(&match)->phase != RESCUE_OVER)
        match_run(&match, 1);
    match.bot = NULL;
    return match;
}

static int total_of(const char *bot)
{
    int total = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Match match = flown_by(bot, seed);
        total += match.status.score;
        match_free(&match);
    }
    return total;
}

TEST(dodging_and_full_loads_both_pay)
{
    int ordinary = total_of("ordinary");
    ck_assert_int_gt(ordinary, 3 * total_of("blind"));
    ck_assert_int_gt(ordinary, 3 * total_of("lazy"));
    ck_assert_int_gt(ordinary, 2 * total_of("timid"));
}

TEST(the_best_outlasts_a_rescue_as_progress)
{
    Match match = flown_by("ordinary", 1);
    int score = match.status.score;
    ck_assert(score > 0 && strstr(play_screen(&match), "Your best!"));
    play_key(&match, K_ENTER);
    ck_assert(rescue_of(&match)->lives == RESCUE_LIVES && !match.status.score);
    ck_assert_int_eq(match_progress(&match)->feats[0].score, score);
    match_free(&match);
}
