/* Aiming by keyboard, and how far each bot gets. */
#include "games/ufo/bots/bots.h"
#include "helpers.h"
#include "survey.h"
#include "ttyarcade/medal.h"

TEST_EACH(the_sight_sweeps_to_and_fro_and_a_shot_hits_only_as_it_crosses, 4)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    while (!gallery_of(&match)->sight.quarry)
        match_run(&match, 1);
    int sweep = ufo_sweep_ticks(find_disc(&match, ROLE_PLAIN));
    match_run(&match, gallery_of(&match)->sight.closing + _i * sweep / 2);
    play_key(&match, K_ACT);
    ck_assert_int_eq(match.status.score, _i % 2 * 10);
    match_free(&match);
}

TEST_EACH(a_mistimed_shot_says_which_way_it_was_out, 2)
{
    Match match = play_start(&ufo_game, "classic", 1);
    ((UfoClassic *)match.state)->begun = true;
    int sweep = ufo_sweep_ticks(hang(&match, (Bearing){0.2, 0.2}, 40, 9));
    play_key(&match, K_RIGHT);
    match_run(&match, gallery_of(&match)->sight.closing + (_i ? sweep - 4 : 4));
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), _i ? "too late" : "too early"));
    match_free(&match);
}

TEST(an_arrow_picks_the_next_disc_that_way_and_stops_at_the_last)
{
    Match match = play_start(&ufo_game, "classic", 1);
    const Gallery *gallery = gallery_of(&match);
    const Disc *far = hang(&match, (Bearing){0.5, 0.2}, 40, 9),
               *near = hang(&match, (Bearing){0.2, 0.2}, 40, 9);
    const Disc *low = hang(&match, (Bearing){0.3, 0}, 40, 9);
    hang(&match, (Bearing){0.1, 0.2}, 40, 9)->role = ROLE_FRIEND;
    const struct {
        int key;
        const Disc *disc;
    } steps[] = {{K_RIGHT, near}, {K_RIGHT, low}, {K_RIGHT, far}, {K_RIGHT, far},
                 {K_DOWN, low},   {K_UP, near},   {K_DOWN, low}};
    for (int i = 0; i < COUNT(steps); i++) {
        play_key(&match, steps[i].key);
        ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), steps[i].disc);
    }
    match_free(&match);
}

TEST(the_sight_takes_the_nearest_saucer_and_then_the_next)
{
    Match match = start_trials("[round 1]", 1, 1);
    const Gallery *gallery = gallery_of(&match);
    play_key(&match, K_ACT);
    play_key(&match, K_ACT);
    ck_assert_int_eq(trials_of(&match)->shells, 2); /* nothing has risen into view to fire at */
    const Disc *second = hang(&match, (Bearing){0.3, 0.3}, 40, 9);
    const Disc *first = hang(&match, (Bearing){0.2, 0.2}, 40, 9);
    match_run(&match, 1);
    ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), first);
    match_run(&match, gallery->sight.closing + ufo_sweep_ticks(first) / 2);
    play_key(&match, K_ACT);
    match_run(&match, 1);
    ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), second);
    match_free(&match);
}

TEST(the_sight_waits_for_a_saucer_to_clear_the_skyline)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    for (; middle_of(find_disc(&match, ROLE_PLAIN)).up < SKYLINE_UP; match_run(&match, 1))
        EXPECT(!gallery_of(&match)->sight.quarry);
    ck_assert_int_eq(gallery_of(&match)->sight.quarry, 1);
    match_free(&match);
}

TEST(the_sight_locks_on_to_any_lone_target)
{
    for (DiscRole role = ROLE_PLAIN; role < ROLE_COUNT; role++) {
        Match match = play_start(&ufo_game, "classic", 1);
        Disc *disc = hang(&match, (Bearing){0.2, 0.2}, 40, 9);
        disc->role = role;
        match_run(&match, TICK_RATE);
        EXPECT(!gallery_of(&match)->sight.quarry == !ufo_disc_is_target(disc));
        EXPECT(!ufo_gallery_awaits_arrow(gallery_of(&match)));
        match_free(&match);
    }
}

TEST_EACH(the_sight_leaves_numbered_saucers_to_the_player_but_takes_the_last, 2)
{
    Match match = start_trials("[round 1]", 1, 1);
    trials_of(&match)->tally.trials = 1;
    for (int i = 0; i <= _i; i++)
        hang(&match, (Bearing){0.3 * i + 0.1, 0.2}, 40, 9)->cargo = 4 - i;
    match_run(&match, 1);
    ck_assert_int_eq(gallery_of(&match)->sight.quarry, !_i);
    ck_assert_int_eq(strstr(play_screen(&match), "Arrows aim at the 3") != NULL, _i);
    match_free(&match);
}

TEST(the_top_row_holds_to_one_arrow_through_a_sweep_and_names_none_after_three)
{
    Match match = start_trials("[round 1]", 1, 1);
    trials_of(&match)->tally.trials = trials_of(&match)->first_round = 1;
    hang(&match, (Bearing){0.1, 0.3}, 40, 9);
    hang(&match, (Bearing){0.14, 0.1}, 40, 9)->role = ROLE_GUNNER;
    for (int i = 0; i < 3 * SWEEP_TICKS; i++) {
        match_run(&match, 1);
        EXPECT(strstr(play_screen(&match), "Press Right"));
    }
    for (int i = 0; i < 3; i++)
        play_key(&match, K_UP);
    ck_assert(!strstr(play_screen(&match), "Press Right"));
    match_free(&match);
}

TEST(an_arrow_skips_to_the_threat_that_will_strike_first_and_the_top_row_names_the_key)
{
    Match match = start_trials("[round 1]", 1, 1);
    const Gallery *gallery = gallery_of(&match);
    play_key(&match, K_ACT);
    hang(&match, (Bearing){0.1, 0.2}, 40, 9);
    hang(&match, (Bearing){0.3, 0.2}, 40, 9)->role = ROLE_GUNNER;
    Disc *urgent = hang(&match, (Bearing){0.5, 0.2}, 40, 9);
    urgent->role = ROLE_GUNNER;
    urgent->life = urgent->age + TICK_RATE;
    match_run(&match, 1);
    ck_assert(strstr(play_screen(&match), "Press Right to take the gunner first"));
    play_key(&match, K_RIGHT);
    ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), urgent);
    match_free(&match);
}

TEST(the_sight_takes_a_harmless_saucer_before_a_hostile_one)
{
    Match match = start_trials("[round 1]", 1, 1);
    const Gallery *gallery = gallery_of(&match);
    play_key(&match, K_ACT);
    Disc *plain = hang(&match, (Bearing){-0.2, 0.3}, 40, 9);
    Disc *gunner = hang(&match, (Bearing){0.1, 0.2}, 40, 9);
    gunner->role = ROLE_GUNNER;
    gunner->life = gunner->age + 2 * TICK_RATE;
    plain->life = plain->age + 3 * TICK_RATE;
    match_run(&match, 1);
    ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), plain);
    play_key(&match, K_RIGHT);
    ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), gunner);
    match_free(&match);
}

TEST(tapping_an_arrow_never_holds_the_sight_still)
{
    for (int key = K_UP; key < K_ACT; key++) {
        Match match = start_trials("[round 1]", 1, 1);
        const Gallery *gallery = gallery_of(&match);
        hang(&match, (Bearing){-0.2, 0.3}, 40, 9);
        hang(&match, (Bearing){0.2, 0.2}, 40, 9);
        trials_of(&match)->tally.trials = 1;
        int crossings = 0;
        for (int tap = 0; tap < TICK_RATE; tap++, match_run(&match, 2)) {
            play_key(&match, key);
            crossings += ufo_gallery_judge(gallery, (Gunshot){.by_sight = true}).disc >= 0;
        }
        EXPECT(crossings > 0 && crossings < TICK_RATE);
        match_free(&match);
    }
}

TEST(the_sight_gives_up_a_saucer_behind_rock_for_one_in_the_open)
{
    Match match = start_trials("[round 1]\nscene = canyon", 1, 1);
    const Gallery *gallery = gallery_of(&match);
    const Disc *hidden = hang(&match, (Bearing){0.01, 0.1}, 40, 20);
    play_key(&match, K_DOWN);
    const Disc *open = hang(&match, (Bearing){0.2, 0.35}, 40, 9);
    ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), hidden);
    match_run(&match, 2 * TICK_RATE);
    ck_assert_ptr_eq(ufo_sight_quarry(&gallery->sight, &gallery->sky), open);
    match_free(&match);
}

TEST_EACH(holding_space_down_gets_nowhere_in_classic_though_shots_are_free, 3)
{
    Match match = play_start(&ufo_game, "classic", (uint64_t)_i);
    for (; !match.status.outcome && match.status.level < 3; match_run(&match, 2))
        play_key(&match, K_ACT);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    match_free(&match);
}

TEST(blind_fire_at_any_steady_rate_peaks_far_below_timed_fire_in_classic)
{
    static const int gaps[] = {2, 4, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60};
    for (int i = 0; i < COUNT(gaps); i++) {
        int seeds = survey_seeds(5), total = 0;
        for (int seed = 0; seed < seeds; seed++) {
            Match match = play_start(&ufo_game, "classic", (uint64_t)(SURVEY_SEED + seed));
            for (; !match.status.outcome; match_run(&match, gaps[i]))
                play_key(&match, K_ACT);
            total += match.status.peak;
            match_free(&match);
        }
        survey_print("classic, Space every %d ticks: %d\n", gaps[i], total / seeds);
        EXPECT(total / seeds < 200);
    }
}

TEST_EACH(the_sky_is_seldom_empty_and_mostly_has_two_saucers_or_more, 2)
{
    Match match = start_trials(NULL, 5, SURVEY_SEED);
    const Sky *sky = &gallery_of(&match)->sky;
    int ticks_with[3] = {0};
    for (match.bot = bot_named(&match, _i ? "keys" : "ace"); !match.status.outcome;
         match_run(&match, 1)) {
        if (gallery_of(&match)->armoury.offered ||
            ufo_effects_recent(&sky->effects, EFFECT_WRECK, 0, WRECK_TICKS))
            continue; /* the cards or a wreck fill the sky */
        int seen = 0;
        for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
            seen += (ufo_disc_is_saucer(disc) || disc->role == ROLE_PORT) &&
                    ufo_sky_visibility(sky, disc, 0);
        ticks_with[min_int(seen, 2)]++;
    }
    int ticks = ticks_with[0] + ticks_with[1] + ticks_with[2];
    ck_assert_msg(7 * ticks_with[0] < ticks && 2 * ticks_with[2] > ticks, "%d %d %d", ticks_with[0],
                  ticks_with[1], ticks_with[2]);
    match_free(&match);
}

TEST(in_classic_a_miss_heats_the_gun_for_a_moment_and_the_sight_keeps_its_saucer)
{
    Match match = play_start(&ufo_game, "classic", 1);
    const Gunsight *sight = &gallery_of(&match)->sight;
    ((UfoClassic *)match.state)->begun = true;
    int sweep = ufo_sweep_ticks(hang(&match, (Bearing){0.2, 0.2}, 40, 20));
    match_run(&match, 1);
    match_run(&match, sight->closing + sweep / 2 - TICK_RATE / 3);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE / 3);
    play_key(&match, K_ACT);
    ck_assert(discs_up(&match) && strstr(play_screen(&match), "too hot"));
    match_run(&match, sweep);
    play_key(&match, K_ACT);
    ck_assert_int_eq(discs_up(&match), 0);
    match_free(&match);
}

static int first_round_score(uint64_t seed, bool arrows)
{
    Match match = start_trials(NULL, 1, seed);
    const Bot *bot = bot_named(&match, "keys");
    for (; !match.status.outcome; match_run(&match, 1)) {
        Move move = {0};
        if (bot->play(match.state, 0, match.mind, &move) && (arrows || move.kind != UFO_SWING))
            match_move(&match, &move);
    }
    match_free(&match);
    return match.status.score;
}

TEST(choosing_targets_scores_more_than_taking_whatever_the_sight_finds)
{
    int seeds = survey_seeds(30), totals[2] = {0};
    for (int i = 0; i < 2 * seeds; i++)
        totals[i % 2] += first_round_score((uint64_t)(SURVEY_SEED + i / 2), i % 2);
    survey_print("round 1: %d with arrows, %d without\n", totals[1] / seeds, totals[0] / seeds);
    ck_assert_int_gt(totals[1], totals[0] + totals[0] / 20);
}

/* It fires whenever the brackets double, with no error, and never presses an arrow. */
TEST(perfect_timing_with_no_arrows_loses_by_round_two)
{
    int seeds = survey_seeds(5), cleared[2] = {0};
    for (int i = 0; i < seeds; i++) {
        Match match = start_trials(NULL, 2, (uint64_t)(SURVEY_SEED + i));
        const Gallery *gallery = gallery_of(&match);
        for (; !match.status.outcome; match_run(&match, 1)) {
            take_upgrades(&match);
            if (ufo_sky_settled(&gallery->sky) ||
                (gallery->sight.quarry &&
                 ufo_gallery_judge(gallery, (Gunshot){.by_sight = true}).disc >= 0))
                play_key(&match, K_ACT);
        }
        cleared[0] += match.status.level > 1;
        cleared[1] += match.status.outcome == OUTCOME_WON;
        match_free(&match);
    }
    survey_print("no arrows: %d clear round 1, %d round 2\n", cleared[0], cleared[1]);
    ck_assert_int_eq(cleared[1], 0);
}

TEST(the_keyboard_table_is_left_at_the_first_mouse_shot_for_good)
{
    Match match = play_start(&ufo_game, "classic", 1);
    click(&match, 5, 5); /* a launch is no shot */
    for (int clicked = 0; clicked < 2; clicked++) {
        play_key(&match, K_UP);
        play_key(&match, K_ACT);
        ck_assert_str_eq(match.status.table, clicked ? "mouse" : "keyboard");
        miss(&match);
    }
    match_free(&match);
}

/* The bot sees the game as it was a round trip ago, and its keys arrive now. Returns the rounds
 * that it clears. */
static int play_by_keys(uint64_t seed, int rounds, int lag)
{
    static Trials history[LAG_MAX];
    Match match = start_trials(NULL, rounds, seed);
    const Bot *bot = bot_named(&match, "keys");
    for (int last = -TICK_RATE; !match.status.outcome; match_tick(&match, (Lag){lag, 0})) {
        Move move = {0};
        history[match.ticks % (lag + 1)].gallery = *gallery_of(&match);
        /* It waits to see what its last key did, and rests meanwhile. */
        if (match.ticks < lag || match.ticks - last <= lag) {
            ((UfoMind *)match.mind)->rest--;
            continue;
        }
        if (!bot->play(&history[(match.ticks + 1) % (lag + 1)], 0, match.mind, &move))
            continue;
        EXPECT(move.kind != UFO_SHOOT && match.ticks - last >= TICK_RATE / 5);
        last = match.ticks;
        move.lag.ticks = lag;
        match_move(&match, &move);
    }
    match_free(&match);
    return match.status.level - (match.status.outcome != OUTCOME_WON);
}

TEST_EACH(five_keys_a_second_clear_round_five_with_or_without_lag, 2)
{
    int seeds = survey_seeds(4), lag = _i * 300 * TICK_RATE / 1000, cleared[BUILTIN_ROUNDS] = {0};
    for (int i = 0; i < seeds; i++)
        for (int round =
                 play_by_keys((uint64_t)(SURVEY_SEED + i), surveying() ? BUILTIN_ROUNDS : 5, lag);
             round > 0; round--)
            cleared[round - 1]++;
    for (int round = 0; round < BUILTIN_ROUNDS; round++)
        survey_print("keys, %d ticks late, round %d: %d\n", lag, round + 1, cleared[round]);
    ck_assert_int_ge(4 * cleared[4], (3 - _i) * seeds);
}

static Status play_out(const char *mode, const char *bot, uint64_t seed)
{
    Match match = play_start(&ufo_game, mode, seed);
    match.bot = bot_named(&match, bot);
    match_run(&match, 3600 * TICK_RATE);
    match_free(&match);
    return match.status;
}

TEST_EACH(the_ordinary_bot_wins_trials_and_classic_comes_to_an_end, 3)
{
    ck_assert_int_eq(play_out("trials", "ace", (uint64_t)_i).outcome, OUTCOME_WON);
    ck_assert_int_eq(play_out("classic", "ace", (uint64_t)_i).outcome, OUTCOME_LOST);
}

/* Summed over a few games, since the luck of the cards blurs any one. */
TEST(a_persons_aim_clears_the_first_rounds_and_scores_far_less_than_a_perfect_one)
{
    int perfect = 0, personal = 0;
    for (uint64_t seed = SURVEY_SEED; seed < SURVEY_SEED + 5; seed++) {
        Status status = play_out("trials", "human", seed);
        ck_assert_int_gt(status.level, 3);
        personal += status.score;
        perfect += play_out("trials", "ace", seed).score;
    }
    ck_assert_int_lt(personal, perfect * 3 / 4);
}

/* Five weeks hold every pair of scene and twist. */
TEST(each_days_challenge_differs_from_the_last_and_the_ordinary_bot_wins_it)
{
    Challenge before = {.title = ""};
    for (Day day = 20819; day < 20819 + (surveying() ? 730 : 35); day++) {
        Challenge today = game_challenge(&ufo_game, day);
        Match match;
        Error error;
        ck_assert(match_start(&match, &ufo_game, &today.setup, &error));
        EXPECT(trials_of(&match)->book.ruler_count == trials_of(&match)->rounds);
        match.bot = match.mode->rules->bots;
        match_run(&match, 4 * 60 * TICK_RATE);
        ck_assert_msg(match.status.outcome == OUTCOME_WON && match.ticks > 2 * 60 * TICK_RATE,
                      "day %d, %d ticks: %s", day, match.ticks, match.status.reason);
        EXPECT(strstr(match.status.result, "3 of 3") && strcmp(today.title, before.title) != 0);
        EXPECT(!match_progress(&match)->marks[0]);
        before = today;
        match_free(&match);
    }
}

TEST_EACH(the_days_bronze_takes_no_multiplier_but_its_gold_does, 5)
{
    Day day = 20819 + _i;
    Challenge today = game_challenge(&ufo_game, day);
    Match match;
    Error error;
    ck_assert(match_start(&match, &ufo_game, &today.setup, &error));
    for (match.bot = bot_named(&match, "ace"); !match.status.outcome; match_run(&match, 1))
        trials_of(&match)->streak = 0;
    ck_assert_int_eq(medal_for(match.status.score, challenge_par(&ufo_game, day)), MEDAL_BRONZE);
    match_free(&match);
}

TEST(the_mouse_meets_flocks_from_the_second_round)
{
    int spread[2][2] = {{0}};
    for (int i = 0; i < 4 * 10; i++) {
        int second = i % 2, clicked = i / 2 % 2;
        Match match = start_trials("[round 1]\ndiscs = 8", 2, (uint64_t)i / 4);
        trials_of(&match)->round += second;
        gallery_of(&match)->clicked = clicked;
        play_key(&match, K_ACT);
        for (int disc = 0; disc < POOL_SIZE; disc++)
            spread[second][clicked] -= gallery_of(&match)->sky.pool.discs[disc].age;
        match_free(&match);
    }
    ck_assert(spread[0][1] == spread[0][0] && 2 * spread[1][1] < spread[1][0]);
}
