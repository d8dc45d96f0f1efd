/* What `defend` asks of the player: a card, a tilt, and whether to try again. */
#include <stdlib.h>
#include <string.h>

#include "games/turret/rules/orders.h"
#include "games/turret/rules/rehearsal.h"
#include "games/turret/view/advice.h"
#include "games/turret/view/plots.h"
#include "support/test.h"
#include "written.h"

static bool shows(Match *match, const char *text)
{
    return strstr(play_screen(match), text);
}

TEST(a_drop_can_be_put_aside_and_taken_during_the_raid)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    defend->crews->drops = 1;
    ck_assert(shows(&match, "Supply drop!"));
    play_key(&match, K_ACT);
    ck_assert(!defend->wave && !shows(&match, "Supply drop!") && shows(&match, "c card"));
    play_key(&match, K_ACT);
    ck_assert(defend->wave && !shows(&match, "Supply drop!"));
    play_key(&match, 'c');
    play_key(&match, K_ENTER);
    ck_assert(defend->crews->cards && !shows(&match, "upply"));
    defend->wave = TAUGHT_WAVES + 1; /* a lesson would cover the list */
    defend->clock = 10 * TICK_RATE;
    for (int card = 0; card < CARD_COUNT; card++)
        ck_assert_int_eq(shows(&match, turret_cards[card].name),
                         defend_has_card(defend, 0, (CardId)card));
    match_free(&match);
}

TEST(a_tilt_brings_bombers_in_reach_and_says_what_it_did)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, 1);
    play_key(&match, '1');
    ((Desk *)match.view.ui)->cursor = PLOT(2, 2);
    play_key(&match, K_ENTER);
    ck_assert(shows(&match, "bombers too high"));
    play_key(&match, 't');
    ck_assert(shows(&match, "bombers in reach"));
    const Tower *tower = desk_tower(match.view.ui, defend);
    ck_assert(tower->jack == JACK_BACK &&
              shows(&match, "Tilt back saves 8 hull. Now hits bombers."));
    ck_assert(shows(&match, "*<o(_)o>"));
    play_key(&match, 't');
    ck_assert_int_eq(tower->jack, JACK_FORWARD);
    ck_assert(shows(&match, "Now misses bombers.") && !shows(&match, "*<o(_)o>"));
    play_key(&match, 't'); /* goes straight to the tilt that pays */
    ck_assert_int_eq(tower->jack, JACK_BACK);
    play_key(&match, '0');
    ck_assert_int_eq(tower->jack, JACK_LEVEL);
    ck_assert(shows(&match, "Tilt level would let 4 more through."));
    match_free(&match);
}

TEST(a_raid_shows_the_lock_and_then_what_it_paid)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    enlarge(&match);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    ck_assert(shows(&match, "Tab locks a target") && !shows(&match, "Bonus"));
    play_key(&match, K_TAB);
    ck_assert(shows(&match, "locking.."));
    match_run(&match, LOCK_TICKS);
    ck_assert(shows(&match, "[#######]"));
    defend->raiders->breed = BREED_SAUCER;
    defend->raiders->health = 1;
    while (!defend->crews->score)
        match_run(&match, 1);
    ck_assert(shows(&match, "Lock x2") && shows(&match, "Bonus 120 points"));
    match_free(&match);
}

TEST(a_slope_is_explained_where_the_cursor_is_on_one)
{
    Match match = start_as_written();
    Desk *desk = match.view.ui;
    course_arrive(match.state, 0, 3);
    ((Defend *)match.state)->hull = AMPLE_HULL;
    play_screen(&match); /* the new route draws the cursor */
    desk->cursor = PLOT(2, 2);
    ck_assert(!shows(&match, "slope"));
    desk->cursor = PLOT(4, 3);
    ck_assert(shows(&match, "aims low to the west, and high to the east"));
    match_free(&match);
}

static Match fallen(void)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, 1);
    defend->hull = 1;
    defend->crews->score = 5000;
    play_key(&match, K_ACT);
    while (defend->hull)
        match_run(&match, 1);
    return match;
}

TEST(a_retry_keeps_the_guns_and_ranks_the_score_that_it_had)
{
    Match match = fallen();
    const Defend *defend = match.state;
    int score = match.status.score;
    ck_assert(shows(&match, "r tries wave 2 again") && shows(&match, "hull 5 and 90 extra scrap"));
    play_key(&match, 'r');
    ck_assert(defend->phase == DEFEND_LULL && match.status.level == 2 && defend->hull == 5);
    ck_assert(match.status.score == 2500 && status_best(&match.status) == score);
    ck_assert_int_eq(tower_refund(defend->towers), turret_weapons->price);
    match_free(&match);
}

TEST(a_retry_takes_back_what_the_lost_wave_paid_and_bought_even_after_a_save)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, 1);
    defend->hull = 2;
    int scrap = defend->crews->scrap + course_retry_scrap(defend);
    play_key(&match, K_ACT);
    ((Desk *)match.view.ui)->cursor = PLOT(2, 2);
    play_key(&match, '4');
    play_key(&match, K_ENTER);
    while (defend->hull)
        match_run(&match, 1);
    ck_assert(defend->tower_count == 2 && defend->crews->score);
    char *text = play_save(&match);
    Match loaded = play_load(&match, text);
    play_key(&loaded, 'r');
    defend = loaded.state;
    ck_assert(defend->hull == 5 && defend->tower_count == 1 && defend->crews->scrap == scrap);
    free(text);
    match_free(&loaded);
    match_free(&match);
}

TEST(the_retry_card_names_what_got_through_and_its_counter)
{
    Match match = fallen();
    Defend *defend = match.state;
    defend->before.tower_count = 0; /* so that no tilt would hold it */
    ck_assert(shows(&match, "Got through: 1 "));
    memset(defend->leaks, 0, sizeof defend->leaks);
    defend->leaks[BREED_WASP] = 4;
    defend->leaks[BREED_GHOST] = 3;
    ck_assert(shows(&match, "3 ghosts (-6), 4 wasps (-4)") && shows(&match, "A Beam or a lock"));
    match_free(&match);
}

TEST(the_retry_card_names_the_route_and_what_it_lacked)
{
    Match match = fallen();
    Defend *defend = match.state;
    memset(defend->leaks, 0, sizeof defend->leaks);
    defend->before.tower_count = 0; /* so that no tilt would hold it */
    defend->leaks[BREED_BOMBER] = 1;
    *defend->towers = tower_on(&defend->land, PLOT(2, 2), WEAPON_GATLING);
    ck_assert(shows(&match, "North-west route: guns aim below the bombers.") &&
              shows(&match, "Tilt a gun back there"));
    defend->invasion.waves[1].flights->breed = BREED_MISSILE;
    defend->leaks[BREED_MISSILE] = 5;
    ck_assert(shows(&match, "guns cannot stop the missiles") && !shows(&match, "Gatlings turn"));
    defend->tower_count = 0;
    ck_assert(shows(&match, "no gun is near the missiles"));
    match_free(&match);
}

TEST(ghosts_are_unseen_by_all_but_a_beam_until_one_reaches_them)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 1, 2);
    play_key(&match, 'g');
    ck_assert(shows(&match, "ghosts need a Beam"));
    defend->towers->weapon = WEAPON_BEAM;
    ck_assert(!shows(&match, "need a Beam"));
    match_free(&match);
}

TEST(a_retry_waits_for_a_player_alone_until_it_is_refused)
{
    Match match = fallen();
    match_run(&match, 2 * RETRY_TICKS);
    ck_assert(!match.status.wait && shows(&match, "Enter or r tries wave 2 again"));
    play_key(&match, 'x');
    match_run(&match, 2 * TICK_RATE);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    match_free(&match);
}

TEST(a_retry_that_a_room_leaves_ends_the_game)
{
    Match match = fallen();
    ((Defend *)match.state)->crew_count = 2;
    match_run(&match, RETRY_TICKS + 2);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    match_free(&match);
}

TEST(a_call_with_much_scrap_unspent_must_be_made_twice)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    defend->fresh = false;
    defend->crews->scrap = 316;
    play_key(&match, K_ACT);
    ck_assert(!defend->wave && shows(&match, "316 scrap unspent"));
    play_key(&match, K_ACT);
    ck_assert_int_eq(defend->wave, 1);
    match_free(&match);
}

TEST(a_weak_spot_is_counted_down_and_then_names_no_key)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, WAVE_COUNT - 1);
    defend->reloading = BARRAGE_RELOAD;
    play_key(&match, K_ACT);
    match_run(&match, SHUT_TICKS - TICK_RATE / 2);
    ck_assert(shows(&match, "hatch opens in 1"));
    match_run(&match, TICK_RATE);
    ck_assert(shows(&match, "hatch is OPEN!  "));
    match_free(&match);
}

TEST(a_safe_wave_raises_no_alarm_and_its_hurry_ends_with_it)
{
    Match match = start_as_written();
    const Defend *defend = match.state;
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    play_key(&match, 'f');
    ck_assert(strstr(match_chrome(&match).keys, "normal speed"));
    while (defend->phase == DEFEND_RAID) {
        ck_assert(!shows(&match, "reaking through"));
        match_run(&match, 20);
    }
    ck_assert(!defend->crews->hurry);
    match_free(&match);
}

TEST_EACH(harm_beyond_the_forecast_is_put_down_to_a_lock_or_heat, 2)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    play_key(&match, K_TAB);
    defend->towers->heat = _i * OVERDRIVE_HEAT;
    defend->leaks[BREED_TRUCK] = defend->strikes = 2;
    play_draw(&match); /* which notes the slip */
    while (defend->phase == DEFEND_RAID)
        match_run(&match, 1);
    play_key(&match, K_ENTER); /* takes a card */
    ck_assert(shows(&match, "hull more than forecast"));
    ck_assert(shows(&match, _i ? "overheated" : "a lock drew guns away"));
    match_free(&match);
}

TEST(a_wave_halves_the_score_once_and_keeps_its_forecast)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 2, 7);
    defend->crews->score = 8000;
    Rehearsal first = rehearse(defend);
    uint64_t luck = 0;
    for (int try = 0; try < 3; try++) {
        course_call(defend);
        luck = try ? luck : defend->rng.state;
        ck_assert(defend->rng.state == luck && !defend->time);
        while (defend->hull)
            match_run(&match, 1);
        ck_assert(shows(&match, try ? "back to 4000, as at" : "back to 4000, half"));
        play_key(&match, 'r');
        ck_assert_int_eq(defend->crews->score, 4000);
        ck_assert_int_eq(rehearse(defend).harm, first.harm);
    }
    match_free(&match);
}

TEST(guns_sell_at_full_price_only_before_a_new_route)
{
    for (int wave = 4; wave < 7; wave++) {
        Match match = start_as_written();
        Defend *defend = match.state;
        course_arrive(defend, 0, wave);
        course_call(defend);
        defend->clock = 60 * TICK_RATE;
        match_run(&match, 1);
        ck_assert_int_eq(tower_refund(defend->towers), defend->wave == 6 ? 50 : 35);
        match_free(&match);
    }
}

TEST_EACH(every_route_of_several_has_a_whole_tag, 2 * SITE_COUNT)
{
    Match match = play_start(&turret_game, "defend", (uint64_t)_i);
    Defend *defend = match.state;
    course_arrive(defend, _i % SITE_COUNT, 6);
    play_key(&match, 'g');
    char field[FIELD_HEIGHT][FIELD_WIDTH]; /* without the top row, the news and the dock */
    memset(field, ' ', sizeof field);
    for (int y = 1; y < FIELD_HEIGHT - 3; y++)
        memcpy(field[y], play_screen(&match) + y * (FIELD_WIDTH + 1), FIELD_WIDTH);
    field[FIELD_HEIGHT - 1][0] = '\0';
    const Wave *wave = defend_next_wave(defend);
    for (int i = 0; i < wave_flights(wave); i++)
        ck_assert(
            strstr((char *)field, site_breed_name(defend_site(defend), wave->flights[i].breed)));
    match_free(&match);
}

TEST_EACH(a_clean_wave_tells_of_a_repair_only_if_it_made_one, 3)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    defend->hull = HULL_MAX - _i;
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    while (defend->phase == DEFEND_RAID)
        match_run(&match, 1);
    play_key(&match, K_ENTER); /* takes a card */
    ck_assert(shows(&match, "None got through"));
    ck_assert_int_eq(shows(&match, "+1 hull"), _i > 0);
    match_free(&match);
}

TEST(the_first_site_tells_of_tilting_on_a_gun_that_aims_too_high)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    *defend->towers = tower_on(&defend->land, PLOT(2, 2), WEAPON_FLAK);
    Desk desk = {.cursor = PLOT(2, 2)};
    char words[ADVICE_SIZE];
    ck_assert(
        advice_on_height(words, defend, &desk, reach_coverage(defend, desk_tower(&desk, defend))));
    ck_assert(!advice_on_height(words, defend, &desk, (Coverage){{COVER_HIT}}));
    match_free(&match);
}

TEST(a_wave_that_is_in_hand_dares_an_early_call)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, 3);
    for (int i = 1; i < defend_gun_limit(defend); i++) {
        WeaponId weapon = (WeaponId)(i % WEAPON_COUNT);
        defend->towers[i] = tower_on(&defend->land, plots_best(defend, weapon, 0), weapon);
        defend->towers[defend->tower_count++].tier = TIER_MAX;
    }
    defend->crews->scrap = 0;
    play_key(&match, K_ACT);
    while (!course_may_call(defend))
        match_run(&match, 1);
    ck_assert(shows(&match, "This wave is in hand."));
    defend->strikes = 1;
    ck_assert(!shows(&match, "This wave is in hand."));
    match_free(&match);
}

TEST(the_stakes_are_not_urged_on_a_wave_that_would_cost_hull)
{
    Match match = start_as_written();
    Defend *defend = match.state;
    course_arrive(defend, 0, 2);
    defend->crews->scrap = defend->crews->drops = defend->tower_count = 0;
    ck_assert(shows(&match, "will fall!") && !shows(&match, "Sure of your guns?"));
    match_free(&match);
}

TEST(the_retry_card_tells_of_a_tilt_that_would_hold)
{
    for (int armed = 0; armed <= 1; armed++) {
        Match match = start_as_written();
        Defend *defend = match.state;
        course_arrive(defend, 0, 1);
        defend->crews->scrap = defend->crews->drops = 0;
        defend->towers[defend->tower_count++] = tower_on(&defend->land, PLOT(2, 2), WEAPON_GATLING);
        TiltTip tip = tip_find(defend, 0);
        int left = rehearse_tilt(defend, tip.plot, tip.jack).harm;
        defend->hull = left + 1;
        defend->tower_count *= armed;
        play_key(&match, K_ACT);
        while (defend->hull)
            match_run(&match, 1);
        ck_assert_int_eq(shows(&match, "One free tilt would hold it"), armed);
        match_free(&match);
    }
}

TEST(a_later_site_opens_with_a_gun_that_answers_its_forecast)
{
    Match match = start_as_written();
    course_arrive(match.state, 1, 0);
    ck_assert(shows(&match, "guns aim below the bombers") && shows(&match, ">2 {o} Flak"));
    match_free(&match);
}

TEST(tar_on_a_road_is_named)
{
    Match match = start_as_written();
    ((Defend *)match.state)->crews->cards = 1 << CARD_TAR;
    ck_assert(shows(&match, "...") && shows(&match, " tar "));
    match_free(&match);
}
