/* What is at stake in `trials`, what helps, and what each scene does to the shooting. */
#include "games/ufo/rules/combat.h"
#include "helpers.h"

static Match launched(const char *rules)
{
    Match match = start_trials(rules, 1, 1);
    play_key(&match, K_ACT);
    return match;
}

static void expect_loss(Match *match, const char *reason)
{
    ck_assert_int_eq(match->status.outcome, OUTCOME_LOST);
    ck_assert_msg(strstr(match->status.reason, reason), "%s", match->status.reason);
    match_free(match);
}

TEST(a_raider_flies_off_then_comes_near_and_three_end_the_game)
{
    Match match = launched("[round 1]\nraiders = 100");
    const Disc *raider = find_disc(&match, ROLE_RAIDER);
    ck_assert(ufo_disc_silhouette(raider, raider->turn).depth > TRAP_DEPTH);
    ck_assert(ufo_disc_silhouette(raider, raider->life).depth < TRAP_DEPTH / 2);
    for (int shield = SHIELD_START; shield > 0; shield--) {
        ck_assert_int_eq(trials_of(&match)->shield, shield);
        play_key(&match, K_ACT);
        let_land(&match);
    }
    expect_loss(&match, "shield");
}

TEST_EACH(a_gunners_bolt_brings_a_shell_and_strikes_unless_it_is_shot, 2)
{
    Match match = launched("[round 1]\ngunners = 100");
    await(&match, ROLE_BOLT);
    ck_assert_int_eq(trials_of(&match)->shells, 3);
    shoot(&match, ROLE_GUNNER);
    if (_i)
        shoot(&match, ROLE_BOLT);
    let_land(&match);
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START - !_i);
    ck_assert_int_eq(ufo_tally_discs(&trials_of(&match)->tally), 1);
    match_free(&match);
}

TEST_EACH(an_empty_gun_reloads_only_under_attack, 2)
{
    Match match = launched(_i ? "[round 1]\nraiders = 100" : "[round 1]");
    miss(&match);
    miss(&match);
    match_run(&match, 2 * RELOAD_TICKS);
    ck_assert_int_eq(trials_of(&match)->shells, _i);
    match_free(&match);
}

TEST(an_abductor_takes_one_of_the_herd_unless_it_is_shot_and_the_last_ends_the_game)
{
    Match match = launched("[round 1]\nquota = 0\nabductors = 100");
    while (!find_disc(&match, ROLE_ABDUCTOR)) {
        let_land(&match);
        play_key(&match, K_ACT);
    }
    match_run(&match, 2 * TICK_RATE);
    shoot(&match, ROLE_ABDUCTOR);
    let_land(&match);
    for (int herd = HERD_SIZE; herd > 0; herd--) {
        ck_assert_int_eq(ufo_round_herd(trials_of(&match)), herd);
        play_key(&match, K_ACT);
        let_land(&match);
    }
    expect_loss(&match, "whole herd");
}

TEST_EACH(each_crate_does_what_it_says, PICKUP_KINDS)
{
    Match match = launched("[round 1]\npickups = 100\narmour = 100");
    find_disc(&match, ROLE_PICKUP)->cargo = _i;
    match_run(&match, TICK_RATE);
    shoot(&match, ROLE_PICKUP);
    ck_assert_int_eq(trials_of(&match)->shield, SHIELD_START + (_i == PICKUP_SHIELD));
    ck_assert_int_eq(discs_up(&match), _i != PICKUP_BOMB);
    if (_i != PICKUP_BOMB) {
        const Disc *disc = find_disc(&match, ROLE_PLAIN);
        Silhouette seen = ufo_disc_silhouette(disc, disc->age);
        shoot_at(&match, (Bearing){seen.at.across + seen.radius + 2 * NOTCH, seen.at.up}, (Lag){0});
        ck_assert_int_eq(disc->armour, _i != PICKUP_WIDE);
    }
    match_free(&match);
}

TEST(a_balloon_does_not_hold_up_the_next_launch)
{
    Match match = launched("[round 1]\nfriends = 100");
    shoot(&match, ROLE_PLAIN);
    play_key(&match, K_ACT);
    ck_assert_int_eq(trials_of(&match)->tally.trials, 2);
    match_free(&match);
}

TEST_EACH(rock_stops_a_shot_at_what_is_behind_it, 2)
{
    const Bearing spire = {0.01, 0.1};
    Match match = launched("[round 1]\nscene = canyon");
    hang(&match, spire, _i ? COVER_DEPTH - 1 : 60, 6);
    shoot_at(&match, spire, (Lag){0});
    ck_assert_int_eq(gallery_of(&match)->hits, _i);
    match_free(&match);
}

TEST(cloud_hides_a_disc_from_the_eye_and_its_letter_but_not_from_a_shot)
{
    Match match = launched("[round 1]\nscene = coast");
    CloudBank bank = ufo_scene_cloud(0, 0);
    const Disc *disc =
        hang(&match, (Bearing){bank.base.across, bank.base.up + bank.height / 3}, 50, 9);
    shoot(&match, ROLE_PLAIN);
    ck_assert(!strchr(play_screen(&match), '<'));
    ck_assert_int_eq(disc->letter, 0);
    shoot_at(&match, middle_of(disc), (Lag){0});
    ck_assert_int_eq(discs_up(&match), 0);
    match_free(&match);
}

TEST(in_the_dark_a_saucer_only_blinks_until_a_burst_lights_it)
{
    Match match = launched("[round 1]\nscene = city");
    const Disc *disc = hang(&match, (Bearing){0.25, 0.3}, 50, 9);
    unsigned seen = 0;
    for (int i = 0; i < TICK_RATE; i++, match_run(&match, 1))
        seen |= 1U << ufo_sky_visibility(&gallery_of(&match)->sky, disc, 0);
    ck_assert_uint_eq(seen, 1 << SEEN_NOT | 1 << SEEN_LIGHTS);
    shoot(&match, ROLE_PLAIN);
    ck_assert(strstr(play_screen(&match), "<ooo>"));
    match_free(&match);
}

TEST_EACH(on_the_moon_one_burst_sets_off_the_next, 2)
{
    Match match = launched(_i ? "[round 1]\nscene = moon" : "[round 1]");
    static const double gaps[] = {0, 0.9, 1.8, 3};
    for (int i = 0; i < COUNT(gaps); i++)
        hang(&match, (Bearing){gaps[i] * MOON_BLAST, 0.3}, 50, 6);
    shoot_at(&match, (Bearing){0, 0.3}, (Lag){0});
    ck_assert_int_eq(ufo_tally_hit(&trials_of(&match)->tally), _i ? 3 : 1);
    match_free(&match);
}

TEST(a_warning_stops_for_a_player_who_copes_and_comes_back_after_a_hit)
{
    Match match = launched("[round 1]\nraiders = 100");
    gallery_of(&match)->hits = 10;
    while (!ufo_disc_flying(find_disc(&match, ROLE_RAIDER), 0))
        match_run(&match, 1);
    ck_assert(strstr(play_screen(&match), "marked VVV"));
    trials_of(&match)->tally.trials = TRIALS_A_ROUND / 2 + 1;
    ck_assert(!strstr(play_screen(&match), "marked VVV"));
    trials_of(&match)->tally.strikes = 1;
    ck_assert(strstr(play_screen(&match), "marked VVV"));
    match_free(&match);
}
