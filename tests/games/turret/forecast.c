/* What the player is told of a wave: beforehand by its rehearsal, and then by each gun's share. */
#include <stdio.h>
#include <string.h>

#include "games/turret/rules/orders.h"
#include "games/turret/rules/raid.h"
#include "games/turret/rules/rehearsal.h"
#include "games/turret/view/advice.h"
#include "support/test.h"
#include "written.h"

/* Before a wave, with the guns and cards that the bot would have. */
static Match prepared(int site, int wave)
{
    Match match = play_start(&turret_game, "defend", (uint64_t)wave);
    Defend *defend = match.state;
    course_arrive(defend, site, wave);
    defend->crews->drops = 2;
    defend->crews->scrap /= 2;
    for (Move move = {0}; move.kind != ORDER_CALL;)
        if (!match.mode->rules->bots->play(defend, 0, match.mind, &move))
            move.kind = 0;
        else if (move.kind != ORDER_CALL)
            match_move(&match, &move);
    return match;
}

static int harm_left_alone(Match *match)
{
    Defend *defend = match->state;
    match_run(match, TICK_RATE); /* however long the player dallies */
    course_call(defend);
    defend->hull = AMPLE_HULL;
    while (defend->phase == DEFEND_RAID)
        match_run(match, 1);
    return defend->strikes ? AMPLE_HULL - defend->hull : 0;
}

TEST_EACH(a_wave_left_alone_costs_what_was_forecast, SITE_COUNT)
{
    int total = 0;
    for (int wave = 0; wave < WAVE_COUNT; wave++) {
        Match match = prepared(_i, wave);
        Defend *defend = match.state;
        int harm = rehearse(defend).harm;
        ck_assert_int_eq(harm_left_alone(&match), harm);
        total += harm;
        match_free(&match);
    }
    ck_assert_int_gt(total, 0);
}

TEST(after_a_retry_the_forecast_follows_every_sale)
{
    Match match = prepared(0, 8);
    Defend *defend = match.state;
    defend->crews->drops = 0;
    course_call(defend);
    course_retry(defend);
    enlarge(&match);
    match_refresh(&match);
    ck_assert_int_ge(defend->tower_count, 4);
    while (defend->tower_count) {
        Rehearsal before = rehearse(defend);
        play_key(&match, 'g');
        play_key(&match, 'x');
        play_key(&match, 'x');
        Rehearsal after = rehearse(defend);
        ck_assert(after.harm != before.harm || after.advance != before.advance);
        char words[32];
        snprintf(words, sizeof words, "%d%% of the way", after.advance);
        ck_assert(strstr(play_screen(&match), words));
        snprintf(words, sizeof words, "-%d hull", after.harm);
        ck_assert(!after.harm || strstr(play_screen(&match), words));
    }
    ck_assert_int_eq(rehearse(defend).advance, 100);
    match_free(&match);
}

TEST(a_gun_that_will_have_no_target_says_so)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    play_key(&match, 'g');
    ck_assert(!strstr(play_screen(&match), "idle"));
    *defend->towers = tower_on(&defend->land, PLOT(10, 0), WEAPON_FLAK);
    play_key(&match, 'g');
    ck_assert(strstr(play_screen(&match), "Flak will be idle:  trucks too far"));
    *defend->towers = tower_on(&defend->land, PLOT(8, 4), WEAPON_GATLING);
    defend->towers[defend->tower_count] = tower_on(&defend->land, PLOT(2, 2), WEAPON_GATLING);
    defend->towers[defend->tower_count++].tier = TIER_MAX;
    play_key(&match, 'g');
    ck_assert(strstr(play_screen(&match), "idle: other guns kill its targets first"));
    match_free(&match);
}

static void play_two_waves(Match *match)
{
    const Defend *defend = match->state;
    for (int wave = 0; wave < 2; wave++) {
        if (wave)
            play_key(match, K_ENTER); /* takes a card */
        play_key(match, K_ENTER);
        while (defend->phase == DEFEND_LULL)
            play_key(match, K_ACT);
        while (defend->phase == DEFEND_RAID)
            match_run(match, 1);
    }
}

TEST_EACH(enter_and_space_alone_get_through_the_first_two_waves, 12)
{
    Match match = play_start(&turret_game, "defend", (uint64_t)_i);
    const Defend *defend = match.state;
    play_two_waves(&match);
    ck_assert_int_ge(defend->hull, 8);
    match_free(&match);
}

/* Locks the first of a breed as it comes into view, and plays the wave out. */
static void fight_and_lock(Match *match, BreedId breed)
{
    const Defend *defend = match->state;
    while (defend->phase == DEFEND_LULL)
        play_key(match, K_ACT);
    while (defend->phase == DEFEND_RAID) {
        match_run(match, TICK_RATE);
        for (int i = 0; i < defend->raider_count; i++)
            if (defend->raiders[i].breed == breed && defend_raider(defend, defend->crews->lock) < 0)
                play_key(match, K_TAB);
    }
}

TEST(a_lock_in_the_first_wave_wins_the_balloon)
{
    int scrap[2];
    for (int locks = 0; locks < 2; locks++) {
        Match match = start_as_written();
        play_key(&match, K_ENTER);
        fight_and_lock(&match, locks ? BREED_BALLOON : BREED_COUNT);
        scrap[locks] = ((Defend *)match.state)->crews->scrap;
        match_free(&match);
    }
    ck_assert_int_eq(scrap[1] - scrap[0], turret_breeds[BREED_BALLOON].bounty);
}

TEST_EACH(the_third_wave_hurts_a_watcher_but_is_not_fatal_and_a_lock_stops_its_ghost, 12)
{
    Match match = play_start(&turret_game, "defend", (uint64_t)_i);
    const Defend *defend = match.state;
    play_two_waves(&match);
    match_run(&match, 2 * TICK_RATE);
    play_key(&match, K_ENTER);
    ck_assert_int_eq(defend->towers[defend->tower_count - 1].weapon, WEAPON_FLAK);
    int harm = rehearse(defend).harm;
    ck_assert_int_lt(harm, defend->hull);
    ck_assert(harm >= turret_breeds[BREED_GHOST].harm || defend_has_card(defend, 0, CARD_PLANE));
    fight_and_lock(&match, BREED_GHOST);
    ck_assert_int_eq(defend->leaks[BREED_GHOST], 0);
    match_free(&match);
}

TEST(one_barrage_takes_half_of_the_fourth_waves_column_of_tanks)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, 3);
    defend->tower_count = 0;
    course_call(defend);
    match_run(&match, 8 * TICK_RATE);
    ck_assert_int_eq(raid_remaining(defend, BREED_TANK), 4);
    defend->crews->lock = defend->raiders[1].serial;
    play_key(&match, 'b');
    match_run(&match, 3 * TICK_RATE);
    ck_assert_int_le(raid_remaining(defend, BREED_TANK), 2);
    match_free(&match);
}

TEST(a_marked_tilt_takes_one_key_and_saves_what_it_says)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    int tips = 0;
    for (int number = 0; number < 5 * SITE_COUNT; number++) {
        int wave = number % 5;
        course_arrive(defend, number / 5, wave);
        defend->towers->tier = wave ? min_int(wave - 1, TIER_MAX) : 1;
        play_screen(&match);
        TiltTip tip = tip_find(defend, 0);
        int harm = rehearse(defend).harm;
        ck_assert_int_eq(strstr(play_screen(&match), "tilt saves") != NULL, tip.saves > 0);
        if (!tip.saves)
            continue;
        tips++;
        play_key(&match, 'g');
        play_key(&match, 't');
        ck_assert_int_eq(rehearse(defend).harm, harm - tip.saves);
    }
    ck_assert_int_gt(tips, 1);
    match_free(&match);
}

TEST(a_raider_that_will_get_through_is_tagged_and_rockets_save_the_hull)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, TILT_WAVE);
    defend->crews->scrap = 0;
    int foreseen = rehearse(defend).harm, threats[THREATS_MAX];
    play_key(&match, K_ACT);
    match_run(&match, 6 * TICK_RATE);
    ck_assert(strstr(play_screen(&match), "Raiders marked") &&
              strstr(play_screen(&match), "<!>") < strstr(play_screen(&match), "Raiders marked"));
    Rehearsal rest = rehearse(defend);
    ck_assert(rest.harm == foreseen && rehearsal_threats(&rest, defend, threats));
    play_key(&match, K_TAB);
    ck_assert_int_eq(defend->crews->lock, *threats);
    play_key(&match, 'b');
    ck_assert_int_ne(*rehearse(defend).strikers, *threats);
    while (defend->phase == DEFEND_RAID)
        match_run(&match, 1);
    ck_assert(strstr(play_screen(&match), "You beat the forecast"));
    match_free(&match);
}

TEST(the_shares_add_up_to_the_health_that_was_taken_and_show_an_idle_gun)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    defend->crews->scrap = 200;
    defend->crews->cards = 1 << CARD_HOT_LEAD; /* a fire counts for the gun that lit it */
    play_key(&match, K_ENTER);
    Move far = order(ORDER_BUILD, PLOT(10, 0), WEAPON_FLAK);
    match_move(&match, &far);
    ck_assert_int_eq(harm_left_alone(&match), 0);
    ck_assert_int_eq(
        defend->towers[0].dealt + defend->towers[1].dealt,
        6 * (turret_breeds[BREED_TRUCK].health * turret_sites->waves->toughness / 100));
    play_key(&match, K_ENTER);
    enlarge(&match);
    ck_assert(strstr(play_screen(&match), "Damage last wave"));
    ck_assert(strstr(play_screen(&match), "  0%"));
    match_free(&match);
}

TEST(a_forecast_that_would_take_the_last_of_the_hull_is_called_fatal)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 1, 0);
    defend->tower_count = 0;
    int harm = rehearse(defend).harm;
    for (defend->hull = harm + 1; defend->hull >= harm; defend->hull--) {
        ck_assert_int_eq(!!strstr(play_screen(&match), "FATAL"), defend->hull == harm);
        ck_assert_int_eq(!!strstr(play_screen(&match), "The town will fall!"),
                         defend->hull == harm);
    }
    match_free(&match);
}
