/* The five bosses. */
#include "games/ufo/rules/boss.h"

#include <stdio.h>

#include "helpers.h"

static Match meet_boss(int boss, int strength)
{
    char rules[80];
    snprintf(rules, sizeof rules, "[round 1]\nboss = %s\nmothership = %d", ufo_boss_names[boss],
             strength);
    Match match = start_trials(rules, 1, 1);
    trials_of(&match)->tally.trials = TRIALS_A_ROUND - 1;
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "HERE COMES THE"));
    await(&match, boss == BOSS_KRAKEN ? ROLE_BOLT : ROLE_PORT);
    gallery_of(&match)->clicks = MOUSE_HABIT; /* so no letter is drawn */
    return match;
}

static int health_of(const Match *match)
{
    return find_disc(match, ROLE_MOTHERSHIP)->armour + 1;
}

static void shoot_rank(Match *match, int rank)
{
    const Disc *port = gallery_of(match)->sky.pool.discs;
    while (port->role != ROLE_PORT || port->rank != rank)
        port++;
    shoot_at(match, middle_of(port), (Lag){0});
}

TEST_EACH(a_hull_turns_shots_and_a_boss_falls_after_three_phases_of_its_own_tricks, BOSS_COUNT)
{
    static const unsigned own[BOSS_COUNT] = {
        1U << TRICK_LASSO | 1U << TRICK_ORDER | 1U << TRICK_BALL | 1U << TRICK_MASK |
            1U << TRICK_RAY,
        1U << TRICK_LASSO | 1U << TRICK_HATCH | 1U << TRICK_SPUR,
        1U << TRICK_ORDER | 1U << TRICK_CLAW | 1U << TRICK_STING,
        1U << TRICK_BALL | 1U << TRICK_LASSO, 1U << TRICK_MASK};
    Match match = meet_boss(_i, 60);
    const Disc *ship = find_disc(&match, ROLE_MOTHERSHIP);
    unsigned phases = 0, tricks = 0;
    shoot(&match, ROLE_MOTHERSHIP);
    ck_assert_int_eq(health_of(&match), 60);
    for (match.bot = bot_named(&match, "human"); ship->in_use; match_run(&match, 1)) {
        phases |= 1U << ufo_boss_phase(ship, 60);
        tricks |= 1U << ship->trick;
    }
    ck_assert_uint_eq(phases, 7);
    ck_assert_uint_eq(tricks, own[_i]);
    match_run(&match, WRECK_TICKS + TALLY_TICKS);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert(match_chrome(&match).shows_ending && strstr(play_screen(&match), "(,("));
    match_free(&match);
}

TEST_EACH(a_lasso_can_be_cut_only_while_it_lifts_and_else_takes_one_of_the_herd, 2)
{
    Match match = meet_boss(BOSS_RUSTLER, 15);
    const Disc *knot = find_disc(&match, ROLE_PORT);
    shoot_rank(&match, 0);
    ck_assert_int_eq(health_of(&match), 15);
    match_run(&match, knot->life - knot->age - 1);
    ck_assert(strstr(play_screen(&match), "(888"));
    if (_i)
        shoot_rank(&match, 0);
    match_run(&match, 2);
    ck_assert_int_eq(health_of(&match), 15 - 2 * _i);
    ck_assert_int_eq(ufo_round_herd(trials_of(&match)), HERD_SIZE - !_i);
    match_free(&match);
}

TEST_EACH(a_numbered_port_that_is_hit_out_of_order_shuts_the_rest_and_costs_a_shield, 2)
{
    Match match = meet_boss(BOSS_SCORPION, 15);
    shoot_rank(&match, 1); /* the first mistake is only a warning */
    ck_assert(strstr(play_screen(&match), "WARNING") && trials_of(&match)->shield == SHIELD_START);
    await(&match, ROLE_PORT);
    shoot_rank(&match, 0);
    ck_assert(strstr(play_screen(&match), "2 is next"));
    shoot_rank(&match, _i);
    ck_assert_int_eq(health_of(&match), 13 + _i);
    ck_assert((find_disc(&match, ROLE_PORT) != NULL) == !_i &&
              trials_of(&match)->shield == SHIELD_START - _i);
    match_free(&match);
}

TEST_EACH(a_ball_flies_back_only_if_it_was_near_in_the_frame_that_the_player_saw, 2)
{
    Match match = meet_boss(BOSS_KRAKEN, 15);
    const Disc *ball = find_disc(&match, ROLE_BOLT);
    match_run(&match, BALL_NEAR_TICKS - ball->age);
    ck_assert(strstr(play_screen(&match), "00)"));
    shoot_at(&match, middle_of(ball), (Lag){_i, 0});
    ck_assert(!ball->in_use);
    ck_assert_int_eq(health_of(&match), _i ? 15 : 13);
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START - _i);
    match_free(&match);
}

TEST_EACH(only_the_real_mask_hurts_the_phantom_and_none_can_be_touched_until_they_settle, 2)
{
    Match match = meet_boss(BOSS_PHANTOM, 15);
    ck_assert(strstr(play_screen(&match), "REAL"));
    match_run(&match, 1);
    ck_assert_int_eq(find_disc(&match, ROLE_PORT)->letter, 0);
    shoot_rank(&match, 0);
    match_run(&match, MASK_SETTLED_TICKS);
    ck_assert(health_of(&match) == 15 && !strstr(play_screen(&match), "REAL"));
    shoot_rank(&match, _i);
    ck_assert_int_eq(health_of(&match), _i ? 15 : 11);
    ck_assert(!find_disc(&match, ROLE_PORT) && trials_of(&match)->shield == SHIELD_START - _i);
    match_free(&match);
}

TEST_EACH(left_alone_a_boss_wears_the_shield_down_or_lands, 2)
{
    Match match = meet_boss(BOSS_MOTHERSHIP, 6);
    for (; !trials_of(&match)->tally.over; match_run(&match, 1)) {
        memset(trials_of(&match)->herd, 1, HERD_SIZE);
        if (_i)
            trials_of(&match)->shield = SHIELD_MAX;
    }
    match_run(&match, TALLY_TICKS);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert(strstr(match.status.reason, _i ? "mothership" : "shield"));
    match_free(&match);
}

TEST(every_second_round_ends_in_a_boss_of_its_own)
{
    Rulebook book;
    ufo_rulebook_builtin(&book);
    int met = 0;
    for (int round = 1; round <= BUILTIN_ROUNDS; round++) {
        const Ruler *ruler = ufo_rulebook_ruler(&book, round, BUILTIN_ROUNDS);
        ck_assert_int_eq(ruler->spans[RULE_MOTHERSHIP].low > 0, round % 2 == 0);
        met |= (round % 2 == 0) << ruler->boss;
    }
    ck_assert_int_eq(met, (1 << BOSS_COUNT) - 1);
}

/* The boss has that much of 36 left, and has just played the trick of that phase. */
static Match meet_wounded(int boss, int health)
{
    Match match = meet_boss(boss, 36);
    find_disc(&match, ROLE_MOTHERSHIP)->armour = health - 1;
    for (const Disc *port; (port = find_disc(&match, ROLE_PORT));)
        ufo_gallery_remove(gallery_of(&match), port);
    await(&match, ROLE_PORT);
    return match;
}

static Disc *port_that(const Match *match, bool due)
{
    Disc *port = gallery_of(match)->sky.pool.discs;
    while (port->role != ROLE_PORT || ufo_disc_is_due(port, port->age) != due)
        port++;
    return port;
}

TEST_EACH(the_outlaw_and_an_open_claw_wound_but_a_hostage_and_a_shut_claw_cost_a_shield, 4)
{
    bool due = _i % 2, claws = _i / 2;
    Match match = meet_wounded(claws ? BOSS_SCORPION : BOSS_RUSTLER, 20);
    ck_assert(strstr(play_screen(&match), claws ? "\\_@_/" : "$v.v$") &&
              strstr(play_screen(&match), claws ? "(  |  )" : "MOO!"));
    shoot_at(&match, middle_of(port_that(&match, due)), (Lag){0});
    ck_assert_int_eq(health_of(&match), 20 - 2 * due);
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START - !due);
    match_free(&match);
}

TEST(the_claws_open_by_turns_and_a_shot_is_judged_by_the_one_that_the_player_saw)
{
    Match match = meet_wounded(BOSS_SCORPION, 20);
    const Disc *claw = port_that(&match, true);
    match_run(&match, CLAW_TICKS - claw->age);
    ck_assert_ptr_eq(port_that(&match, false), claw);
    shoot_at(&match, middle_of(claw), (Lag){1, 0});
    ck_assert_int_eq(health_of(&match), 18);
    match_free(&match);
}

TEST_EACH(a_death_ray_costs_a_shield_unless_its_cannon_is_hit_twice, 3)
{
    Match match = meet_wounded(BOSS_MOTHERSHIP, 10);
    const Disc *cannon = find_disc(&match, ROLE_PORT);
    int left = cannon->life - cannon->age;
    ck_assert(cannon->trick == TRICK_RAY && strstr(play_screen(&match), "(,***,)"));
    for (int hit = 0; hit < _i; hit++)
        shoot(&match, ROLE_PORT);
    match_run(&match, left + 2);
    ck_assert_int_eq(health_of(&match), 10 - (_i == 2));
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START - (_i < 2));
    match_free(&match);
}

TEST(the_sting_takes_three_hits)
{
    Match match = meet_wounded(BOSS_SCORPION, 10);
    for (int hit = 1; hit <= 3; hit++) {
        shoot(&match, ROLE_PORT);
        ck_assert_int_eq(health_of(&match), hit < 3 ? 10 : 7);
    }
    match_free(&match);
}

TEST(a_spur_wheels_round_and_fires_if_it_is_left)
{
    Match match = meet_wounded(BOSS_RUSTLER, 10);
    const Disc *spur = find_disc(&match, ROLE_PORT);
    double up = middle_of(spur).up;
    match_run(&match, spur->life - spur->age - 1);
    ck_assert(middle_of(spur).up < up - 0.1 && !find_disc(&match, ROLE_BOLT));
    match_run(&match, 3);
    ck_assert(find_disc(&match, ROLE_BOLT));
    match_free(&match);
}

TEST(each_spur_that_is_left_fires_more_and_faster_and_a_wound_cools_the_rage)
{
    Match match = meet_wounded(BOSS_RUSTLER, 10);
    const Disc *discs = gallery_of(&match)->sky.pool.discs;
    for (int rage = 1, slower = FLIGHT_MAX; rage <= RAGE_MAX; rage++) {
        int bolts = 0;
        await(&match, ROLE_BOLT);
        int life = find_disc(&match, ROLE_BOLT)->life;
        for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
            if (ufo_disc_is_threat(disc)) {
                bolts += disc->role == ROLE_BOLT;
                ufo_gallery_remove(gallery_of(&match), disc);
            }
        EXPECT(bolts == rage && life < slower);
        slower = life;
    }
    ck_assert(strstr(play_screen(&match), "BERSERK"));
    shoot(&match, ROLE_PORT);
    ck_assert(strstr(play_screen(&match), "FURIOUS"));
    match_free(&match);
}

TEST(a_lock_on_an_early_ball_warns_and_a_salvo_stops_at_its_first_mistake)
{
    Match match = meet_boss(BOSS_KRAKEN, 15);
    const Disc *ball = find_disc(&match, ROLE_BOLT), *second = ball + 1;
    gallery_of(&match)->clicks = 0;
    lock_on(&match, ball);
    lock_on(&match, second);
    ck_assert(second->lock && strchr(play_screen(&match) + FIELD_WIDTH, '!') <
                                  strstr(play_screen(&match), "Shells"));
    play_key(&match, K_ACT);
    ck_assert(second->in_use && !second->lock && trials_of(&match)->shield == SHIELD_START - 1);
    match_free(&match);
}

TEST(the_scorpions_ports_letters_and_bursts_leave_its_face_in_sight)
{
    Match match = meet_boss(BOSS_SCORPION, 15);
    gallery_of(&match)->clicks = 0;
    for (int port = 0; port < 4; port++) {
        shoot_rank(&match, 0);
        for (int tick = 0; tick < TICK_RATE / 2; tick++, match_run(&match, 1))
            EXPECT(strstr(play_screen(&match), "(o)\\____/(o)") &&
                   strstr(play_screen(&match), "vvvv"));
    }
    match_free(&match);
}

TEST_EACH(every_boss_falls_to_the_keys, BOSS_COUNT)
{
    Match match = meet_boss(_i, 36);
    gallery_of(&match)->clicks = 0;
    for (match.bot = bot_named(&match, "keys"); !trials_of(&match)->tally.over;)
        match_run(&match, 1);
    ck_assert_int_eq(ufo_round_stars(trials_of(&match)), STARS_MAX);
    match_free(&match);
}

TEST(the_rustler_takes_the_herd_slowly_and_the_top_row_counts_it_and_tells_of_the_loss)
{
    Match match = meet_boss(BOSS_RUSTLER, 15);
    const char *screen = play_screen(&match), *count = strstr(screen, "4 of 4 cows");
    ck_assert(count && count < screen + FIELD_WIDTH);
    match_run(&match, 7 * TICK_RATE);
    ck_assert_int_eq(ufo_round_herd(trials_of(&match)), HERD_SIZE);
    match_run(&match, 20 * TICK_RATE);
    ck_assert(strstr(play_screen(&match), "They took your whole herd"));
    match_free(&match);
}

TEST(a_bosses_raider_costs_a_shield_but_no_escape_and_the_gauge_counts_the_herd)
{
    Match match = meet_boss(BOSS_RUSTLER, 15);
    ck_assert(strstr(play_screen(&match), "4 of 4 cows left") &&
              !strstr(play_screen(&match), "escape"));
    ufo_volley_attacker(gallery_of(&match), ROLE_RAIDER, vec3(0, 9, -30), 0, 0)->life = 1;
    match_run(&match, 3);
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START - 1);
    ck_assert_int_eq(ufo_tally_lost(&trials_of(&match)->tally), 0);
    match_free(&match);
}

static void await_tally(Match *match)
{
    while (trials_of(match)->tally.age < TALLY_TICKS && !match->status.outcome)
        match_run(match, 1);
}

static Match reach_rustler(void)
{
    Match match = start_round(2, 1);
    for (match.bot = bot_named(&match, "ace"); !find_disc(&match, ROLE_MOTHERSHIP);)
        match_run(&match, 1);
    match.bot = NULL;
    return match;
}

TEST(a_boss_can_be_fought_again_at_once_for_one_star_and_half_the_score)
{
    Match match = reach_rustler();
    int score = match.status.score, health = health_of(&match);
    await_tally(&match);
    ck_assert(!match.status.outcome && strstr(play_screen(&match), "3 tries left"));
    char rule[64];
    snprintf(rule, sizeof rule, "half of the %d you had before the boss.", score);
    ck_assert(strstr(play_screen(&match), rule));
    play_key(&match, K_ACT);
    const Trials *trials = trials_of(&match);
    ck_assert(health_of(&match) == health && ufo_round_herd(trials) == HERD_SIZE);
    ck_assert(score && match.status.score == score / 2 && match.status.peak == score);
    ck_assert_int_eq(ufo_armoury_taken(&trials->gallery.armoury), 1);
    for (match.bot = bot_named(&match, "ace"); !trials->tally.over;)
        match_run(&match, 1);
    ck_assert_int_eq(ufo_round_stars(trials), 1);
    match_free(&match);
}

TEST_EACH(the_game_ends_once_the_retries_are_used_or_turned_down, 2)
{
    Match match = reach_rustler();
    int score = match.status.score, fights = 0;
    for (; !match.status.outcome; fights++) {
        await_tally(&match);
        if (!match.status.outcome)
            play_key(&match, _i ? K_TAB : K_ACT);
    }
    ck_assert(match.status.outcome == OUTCOME_LOST && status_best(&match.status) == score);
    ck_assert_int_eq(fights, _i ? 1 : 1 + RETRIES_MAX);
    match_free(&match);
}

TEST(a_second_retry_halves_nothing_more_and_keeps_nothing_of_the_lost_try)
{
    Match match = reach_rustler();
    int score = match.status.score;
    for (int retry = 0; retry < 2; retry++) {
        gallery_of(&match)->score += 1000;
        await_tally(&match);
        play_key(&match, K_ACT);
        ck_assert_int_eq(match.status.score, score / 2);
    }
    match_free(&match);
}

TEST_EACH(no_shield_is_lost_in_the_grace_after_another, 2)
{
    Match match = meet_boss(BOSS_SCORPION, 15);
    trials_of(&match)->tally.warned = true;
    shoot_rank(&match, 1);
    await(&match, ROLE_PORT);
    match_run(&match, _i * GRACE_TICKS);
    shoot_rank(&match, 1);
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START - 1 - _i);
    ck_assert(strstr(play_screen(&match), _i ? "SHIELD -1" : "SHIELD HOLDS"));
    match_free(&match);
}

TEST_EACH(a_new_trick_is_announced_first_and_the_boss_comes_no_nearer_to_landing, 2)
{
    Match match = meet_boss(_i ? BOSS_MOTHERSHIP : BOSS_SCORPION, 36);
    Disc *ship = find_disc(&match, ROLE_MOTHERSHIP);
    ship->armour = 19;
    for (const Disc *port; (port = find_disc(&match, ROLE_PORT));)
        ufo_gallery_remove(gallery_of(&match), port);
    int age = ship->age;
    for (int tick = 0; tick < NOTICE_TICKS; tick++) {
        match_run(&match, 1);
        EXPECT(!find_disc(&match, ROLE_PORT) &&
               strstr(play_screen(&match), _i ? "NEXT: Hit the numbers" : "NEXT: Hit each claw"));
    }
    match_run(&match, 1);
    ck_assert_int_eq(find_disc(&match, ROLE_PORT)->trick, _i ? TRICK_ORDER : TRICK_CLAW);
    ck_assert_int_eq(ship->age, age + 1);
    match_free(&match);
}

TEST(a_blunder_leaves_the_scorpions_face_in_sight)
{
    Match match = meet_boss(BOSS_SCORPION, 15);
    trials_of(&match)->tally.warned = true;
    shoot_rank(&match, 1);
    for (int tick = 0; tick < TICK_RATE / 2; tick++, match_run(&match, 1))
        EXPECT(strstr(play_screen(&match), "WRONG ORDER!") &&
               strstr(play_screen(&match), "-._`/  (o)\\____/(o)  \\'_.-") &&
               strstr(play_screen(&match), "vvvv"));
    match_free(&match);
}

TEST(a_ports_number_locks_on_as_its_letter_does)
{
    Match match = meet_boss(BOSS_SCORPION, 15);
    gallery_of(&match)->clicks = 0;
    match_run(&match, 2);
    for (int digit = '1'; digit <= '4'; digit++)
        play_key(&match, digit);
    play_key(&match, K_ACT);
    ck_assert_int_eq(health_of(&match), 11);
    match_free(&match);
}

TEST(the_health_bar_is_never_empty_while_the_boss_fights)
{
    Match match = meet_wounded(BOSS_RUSTLER, 1);
    ck_assert(strstr(play_screen(&match), "RUSTLER [#."));
    match_free(&match);
}

TEST(a_round_lost_before_its_boss_starts_again_with_the_same_gun_and_may_earn_every_star)
{
    Match match = start_round(3, 1);
    const Trials *trials = trials_of(&match);
    Armoury gun = trials->gallery.armoury;
    trials_of(&match)->shield = 0;
    await_tally(&match);
    ck_assert(!match.status.outcome && strstr(play_screen(&match), "TRY THIS ROUND AGAIN"));
    play_key(&match, K_ACT);
    ck_assert(trials->round == 3 && trials->tally.trials == 1 && trials->shield == SHIELD_START);
    ck_assert(!memcmp(gun.levels, trials->gallery.armoury.levels, sizeof gun.levels));
    for (match.bot = bot_named(&match, "ace"); !trials->tally.over;)
        match_run(&match, 1);
    ck_assert_int_eq(ufo_round_stars(trials), STARS_MAX);
    match_free(&match);
}
