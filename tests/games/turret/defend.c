/* The rules of `defend`, each on a sky that the test fills itself. */
#include "games/turret/defend.h"

#include <stdlib.h>
#include <string.h>

#include "games/turret/dials.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

static Match match;
static Defend *defend;

static void start_at(int level)
{
    Setup setup = setup_usual(&turret_game, 0, 1);
    Error error;
    setup.level = level;
    match_free(&match);
    ck_assert(match_start(&match, &turret_game, &setup, &error));
    defend = match.state;
}

/* A wave that sends nothing more, and lasts until the test's own raiders are gone. */
static void begin_empty(int level)
{
    start_at(level);
    play_key(&match, K_ACT);
    defend->battle.cue = (int)strlen(defend_wave(defend)->script);
}

static Raider *send(int contact, BreedId breed, int degrees, double share)
{
    int life = raider_breeds[breed].seconds * TICK_RATE;
    Raider *raider = &defend->battle.contacts[contact];
    *raider = (Raider){.state = RAIDER_FLYING,
                       .breed = breed,
                       .age = nearest_int(share * life),
                       .life = life,
                       .bearing = degrees * DEGREE};
    return raider;
}

static bool shows(const char *text)
{
    return strstr(play_screen(&match), text) != NULL;
}

static void run_until(const char *text)
{
    for (int tick = 0; !shows(text); tick += 2) {
        if (tick > 30 * TICK_RATE)
            ck_abort_msg("no '%s' in\n%s", text, play_screen(&match));
        match_run(&match, 2);
    }
}

static void click(int x, int y)
{
    Input input = input_click(x, y);
    match_step(&match, &input);
}

TEST(picks_queue_and_a_second_pick_jumps_the_queue)
{
    begin_empty(1);
    for (int i = 0; i < 3; i++)
        send(i, BOMBER, 90 * i, 0);
    for (const char *key = "2317"; *key; key++)
        play_key(&match, *key);
    ck_assert_int_eq(defend->battle.queued, 3);
    ck_assert_mem_eq(defend->battle.queue, ((int[]){1, 2, 0}), 3 * sizeof(int));
    play_key(&match, '1');
    ck_assert_mem_eq(defend->battle.queue, ((int[]){0, 1, 2}), 3 * sizeof(int));
    play_key(&match, K_TAB);
    ck_assert_mem_eq(defend->battle.queue, ((int[]){1, 2, 0}), 3 * sizeof(int));
    play_key(&match, K_ERASE);
    ck_assert_int_eq(gunnery_lock(&defend->battle), NO_CONTACT);
}

TEST(a_click_picks_from_the_radar_or_the_list_and_never_hits)
{
    begin_empty(1);
    Spot spot = radar_spot(raider_place(send(0, PINCER, 90, 0.2), 0));
    send(1, PINCER, 90, 0.2);
    send(4, SKIMMER, -90, 0);
    click(spot.x - 10, spot.y - 4);
    ck_assert_int_eq(defend->battle.queued, 0);
    click(spot.x + 2, spot.y);
    click(5, RADAR_HEIGHT + 4);
    click(spot.x, spot.y);
    ck_assert_mem_eq(defend->battle.queue, ((int[]){1, 4, 0}), 3 * sizeof(int));
    match_run(&match, 3 * TICK_RATE);
    ck_assert_int_eq(match.status.score, 0);
}

TEST(the_gun_slews_at_60_and_30_degrees_a_second)
{
    begin_empty(1);
    defend->gun.aim = (Aim){0, 0};
    send(0, BOMBER, 170, 0);
    play_key(&match, '1');
    match_run(&match, TICK_RATE);
    ck_assert_double_eq_tol(defend->gun.aim.yaw, 60 * DEGREE, 1e-9);
    ck_assert_double_eq_tol(defend->gun.aim.pitch, 30 * DEGREE, 1e-9);
}

TEST(the_gun_leads_and_moves_on_while_its_shells_fly)
{
    begin_empty(1);
    const Raider *raider = send(0, PINCER, 90, 0.35);
    send(1, BOMBER, 0, 0);
    play_key(&match, '1');
    play_key(&match, '2');
    run_until("ON TARGET");
    match_run(&match, 5);
    ck_assert(!gun_settled(&defend->gun, gun_aim_at(&defend->gun, raider_place(raider, 0))));
    play_key(&match, K_ACT);
    match_run(&match, BURST_SHELLS * SHELL_TICKS);
    ck_assert(raider->state == RAIDER_FLYING && shows("shells away"));
    ck_assert_int_eq(gunnery_lock(&defend->battle), 1);
    run_until("DESTROYED");
    ck_assert_int_eq(match.status.score, raider_breeds[PINCER].points);
}

TEST_EACH(firing_before_either_axis_has_settled_misses, 2)
{
    begin_empty(1);
    const Raider *raider = send(0, BOMBER, 0, 0);
    defend->gun.aim = _i ? (Aim){0, 25 * DEGREE} : (Aim){30 * DEGREE, 45 * DEGREE};
    play_key(&match, '1');
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE / 2);
    ck_assert_int_eq(defend->battle.sky.count, BURST_SHELLS);
    match_run(&match, 2 * TICK_RATE);
    ck_assert_int_eq(raider->damage, 0);
}

TEST(bursts_heat_the_gun_until_it_jams_and_then_it_recovers)
{
    begin_empty(1);
    send(0, BOMBER, 0, 0);
    int bursts = 0;
    for (; !defend->battle.jam && bursts < 10; bursts++) {
        play_key(&match, K_ACT);
        match_run(&match, BURST_SHELLS * SHELL_TICKS);
    }
    ck_assert_int_eq(bursts, 5);
    play_key(&match, K_ACT);
    ck_assert(shows("JAMMED") && !defend->battle.rounds);
    match_run(&match, JAM_TICKS);
    play_key(&match, K_ACT);
    ck_assert_int_eq(defend->battle.rounds, BURST_SHELLS);
}

TEST(a_tilt_buys_reach_on_one_side_and_costs_it_on_the_other)
{
    begin_empty(1);
    send(0, SKIMMER, 90, 0.2);
    send(1, BOMBER, -90, 0.4);
    send(2, PINCER, -90, 0);
    ck_assert(shows("skimmer  12s LOW  Right") && shows("bomber   12s HIGH Right"));
    ck_assert(shows("pincer   15s     "));
    play_key(&match, K_RIGHT);
    match_run(&match, 2 * TICK_RATE);
    ck_assert(shows("skimmer  10s     ") && shows("bomber   10s     ") && shows("tilt E20"));
    ck_assert(shows("pincer   13s LOW  Left"));
}

TEST(an_orbiter_outruns_the_yaw_until_it_dives)
{
    begin_empty(1);
    const Raider *raider = send(0, ORBITER, 0, 0.25);
    ck_assert_double_gt(raider_sweep(raider, 0), refit_kit(&defend->refit).drive.yaw_rate);
    ck_assert(shows("FAST"));
    play_key(&match, '1');
    run_until("ON TARGET");
    ck_assert_int_le(raider_ticks_left(raider), 6 * TICK_RATE);
    play_key(&match, K_ACT);
    run_until("DESTROYED");
}

TEST(pincers_fall_to_one_early_burst_or_else_split)
{
    begin_empty(1);
    const Raider *left = send(0, PINCER, 70, 0);
    Raider *right = send(1, PINCER, 70, 0);
    right->clockwise = true;
    int late = left->life * 2 / 3;
    ck_assert_double_lt(
        vec_dot(vec_unit(raider_place(left, late)), vec_unit(raider_place(right, late))), -0.9);
    play_key(&match, '1');
    run_until("ON TARGET");
    play_key(&match, K_ACT);
    run_until("DESTROYED");
    ck_assert_int_eq(defend->battle.kills, 2);
}

TEST(a_strike_costs_hull_and_the_multiplier_and_the_last_ends_the_game)
{
    begin_empty(1);
    defend->streak = STREAK_MAX;
    defend->hull = 4;
    send(0, BOMBER, 0, 0.99);
    send(1, SKIMMER, 0, 0.9);
    run_until("STRUCK  hull -3");
    ck_assert(defend->hull == 1 && defend_multiplier(defend) == 1 && match.status.bells == 1);
    match_run(&match, 2 * TICK_RATE);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert_str_eq(match.status.reason, "The gun was overrun: Plain, wave 1.");
}

TEST(a_wave_ends_with_a_choice_of_three_upgrades)
{
    begin_empty(1);
    run_until("Take one upgrade");
    const UpgradeId *offers = defend->refit.offers;
    ck_assert(offers[0] != offers[1] && offers[1] != offers[2] && offers[0] != offers[2]);
    ck_assert(match.status.wait == 0 && match.status.score == CLEAN_BONUS);
    play_key(&match, K_ACT);
    ck_assert_int_eq(defend->phase, PHASE_REFIT);
    play_key(&match, K_DOWN);
    play_key(&match, K_ENTER);
    ck_assert_int_eq(defend->refit.ranks[offers[1]], 1);
    ck_assert(defend->phase == PHASE_BATTLE && match.status.level == 2);
}

TEST(a_damaged_hull_can_always_be_repaired)
{
    begin_empty(1);
    defend->hull = 3;
    run_until("3 Repair crew");
    click(5, 11);
    ck_assert_int_eq(defend->hull, 3 + REPAIR_HULL);
}

TEST(the_hillside_leans_and_the_ship_rolls)
{
    start_at(2);
    ck_assert(shows("Hillside") && shows("tilt E9"));
    begin_empty(3);
    send(0, BOMBER, 0, 0);
    run_until("E11");
    run_until("W11");
}

TEST(holding_a_site_opens_the_next_for_later_games)
{
    start_at(0);
    play_key(&match, K_RIGHT);
    ck_assert_int_eq(defend->site, 0);
    defend->wave = WAVE_COUNT - 1;
    play_key(&match, K_ACT);
    defend->battle.cue = (int)strlen(defend_wave(defend)->script);
    run_until("Site held");
    Progress kept = {0};
    ck_assert(match_share_progress(&match, &kept));

    start_at(0);
    match_share_progress(&match, &kept);
    play_key(&match, K_RIGHT);
    ck_assert(shows("Site 2: Hillside"));
    play_key(&match, K_RIGHT);
    ck_assert(shows("Site 1: Plain") && shows("You have held this site."));
}

TEST(every_script_is_well_formed)
{
    for (int i = 0; i < SITE_COUNT * WAVE_COUNT; i++) {
        const Wave *wave = &turret_sites[i / WAVE_COUNT].waves[i % WAVE_COUNT];
        size_t length = strlen(wave->script);
        ck_assert(length && strspn(wave->script, "sbopSBOP123456789|/") == length);
    }
}

TEST(each_tip_is_shown_whole_before_its_wave)
{
    for (int i = 0; i < SITE_COUNT * WAVE_COUNT; i++) {
        start_at(1 + i / WAVE_COUNT);
        defend->phase = PHASE_REFIT;
        defend->wave = i % WAVE_COUNT;
        const char *tip = defend_wave(defend)->tip;
        ck_assert(!tip || (defend->wave > 0 && shows(tip)));
    }
}

TEST(a_wave_on_both_flanks_comes_from_opposite_sides)
{
    start_at(1);
    defend->wave = 2;
    play_key(&match, K_ACT);
    defend->battle.cue = (int)strcspn(defend_wave(defend)->script, "|");
    match_run(&match, TICK_RATE);
    const Raider *contacts = defend->battle.contacts;
    for (int i = 1; i < 4; i++) {
        ck_assert_int_eq(contacts[i].state, RAIDER_FLYING);
        ck_assert(fabs(angle_wrap(contacts[i].bearing - contacts[i - 1].bearing)) > 150 * DEGREE);
    }
}

TEST(a_save_opens_after_its_wave_has_been_shortened)
{
    begin_empty(1);
    defend->battle.cue += 10;
    char *text = play_save(&match);
    Match loaded = play_load(&match, text);
    match_run(&loaded, 1);
    ck_assert_int_eq(((Defend *)loaded.state)->phase, PHASE_REFIT);
    match_free(&loaded);
    free(text);
}

/* Does what the line of advice says, taking a second and a half to read each one. */
TEST(the_advice_alone_wins_the_first_wave)
{
    static const struct {
        const char *text;
        int key;
    } advice[] = {{"Press 1", '1'},       {"Press 2", '2'},         {"Space fires", K_ACT},
                  {"press Left", K_LEFT}, {"press Right", K_RIGHT}, {"press Up", K_UP},
                  {"press Down", K_DOWN}};
    start_at(0);
    play_key(&match, K_ACT);
    while (defend->phase == PHASE_BATTLE) {
        int key = 0;
        for (int i = 0; i < COUNT(advice); i++)
            key = shows(advice[i].text) ? advice[i].key : key;
        match_run(&match, key ? 3 * TICK_RATE / 2 : TICK_RATE / 4);
        if (defend->phase == PHASE_BATTLE)
            play_key(&match, key);
    }
    ck_assert(defend->phase == PHASE_REFIT && defend->hull == HULL_MAX);
}
