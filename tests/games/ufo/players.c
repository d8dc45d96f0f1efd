/* How far each bot gets. */
#include "games/ufo/bots/bots.h"
#include "games/ufo/rules/wards.h"
#include "helpers.h"
#include "survey.h"
#include "ttyarcade/medal.h"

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

/* It types each letter as it shows, with no slip, and fires at once or once it has them all. */
static int first_round_score(uint64_t seed, bool salvos)
{
    Match match = start_trials(NULL, 1, seed);
    const Sky *sky = &gallery_of(&match)->sky;
    for (; !match.status.outcome; match_run(&match, 1)) {
        bool more = false, pressed = !salvos;
        for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
            if (disc->letter && ufo_disc_is_target(disc))
                play_key(&match, key_of(disc));
            more |= disc->in_use && ufo_disc_is_target(disc) && !disc->lock;
            pressed |= disc->lock && disc->life - disc->age < TICK_RATE / 2;
        }
        if (pressed || !more)
            play_key(&match, K_ACT);
    }
    match_free(&match);
    return match.status.score;
}

TEST(building_salvos_scores_more_than_firing_at_each_letter)
{
    int seeds = survey_seeds(10), totals[2] = {0};
    for (int i = 0; i < 2 * seeds; i++)
        totals[i % 2] += first_round_score((uint64_t)(SURVEY_SEED + i / 2), i % 2);
    survey_print("round 1: %d in salvos, %d singly\n", totals[1] / seeds, totals[0] / seeds);
    ck_assert_int_gt(totals[1], totals[0] + totals[0] / 2);
}

/* Every second it types each letter that shows, and fires; perhaps passing over force fields. */
static int third_round_score(uint64_t seed, bool heeds)
{
    Match match = start_round(3, seed);
    const Sky *sky = &gallery_of(&match)->sky;
    for (; !trials_of(&match)->tally.over; match_run(&match, TICK_RATE)) {
        for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
            if (disc->letter && ufo_lock_judge(sky, (int)(disc - sky->pool.discs), 0).disc >= 0 &&
                !(heeds && ufo_ward_holds(sky, disc, 0)))
                play_key(&match, key_of(disc));
        play_key(&match, K_ACT);
    }
    match_free(&match);
    return match.status.score;
}

TEST(heeding_force_fields_scores_far_more_than_typing_every_letter)
{
    int seeds = survey_seeds(10), totals[2] = {0};
    for (int i = 0; i < 2 * seeds; i++)
        totals[i % 2] += third_round_score((uint64_t)(SURVEY_SEED + i / 2), i % 2);
    survey_print("round 3: %d heeding, %d not\n", totals[1] / seeds, totals[0] / seeds);
    ck_assert_int_gt(totals[1], totals[0] + totals[0] / 2);
}

TEST(the_keyboard_table_is_left_at_the_first_mouse_shot_for_good)
{
    Match match = play_start(&ufo_game, "classic", 1);
    click(&match, 5, 5); /* a launch is no shot */
    for (int clicked = 0; clicked < 2; clicked++) {
        play_key(&match, 'f');
        play_key(&match, K_ACT);
        ck_assert_str_eq(match.status.table, clicked ? "mouse" : "keyboard");
        match_run(&match, JAM_TICKS);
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

TEST_EACH(two_letters_a_second_clear_round_five_with_or_without_lag, 2)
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
