/* The `fort` mode. */
#include <stdlib.h>
#include <string.h>

#include "games/turret/rules/night.h"
#include "games/turret/rules/squads.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

static Match start(uint64_t seed)
{
    return play_start(&turret_game, "fort", seed);
}

/* A watch with no squad left to come, and a bomber far off to keep it going. */
static Fort *empty_sky(Match *match)
{
    Fort *fort = &((Night *)match->state)->fort;
    play_key(match, K_ACT);
    fort->sent = FORT_ALL_SENT;
    fort->foes[fort->foe_count++] = foe_entering(FOE_BOMBER, -1, FORT_TOP, 5);
    return fort;
}

static void put_line(Fort *fort, FoeKind kind, int height, int count)
{
    for (int rank = 0; rank < count; rank++) {
        Foe foe = foe_entering(kind, 1, height, rank);
        foe.place.x -= 8;
        fort->foes[fort->foe_count++] = foe;
    }
}

static void fire_at(Match *match, Fort *fort, Vec3 place)
{
    fort_aim(fort, nearest_int(place.x), nearest_int(place.y));
    play_key(match, K_ACT);
}

static int ticks_to_leave_the_gun(int x)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    fire_at(&match, fort, vec3(x, fort->sight_y, 0));
    int ticks = 0;
    for (; !fort->fired && ticks < 999; ticks++)
        match_run(&match, 1);
    match_free(&match);
    return ticks;
}

static int ticks_to_burst(int late)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    match_move(&match, &(Move){NIGHT_FIRE, {fort->sight_x, fort->sight_y}, .lag = {late}});
    int ticks = 0;
    for (; fort->shots->kind != SHOT_BURST && ticks < 999; ticks++)
        match_run(&match, 1);
    match_free(&match);
    return ticks;
}

TEST(a_shell_makes_up_for_a_late_screen)
{
    ck_assert_int_eq(ticks_to_burst(0) - ticks_to_burst(18), 18);
    ck_assert_int_eq(ticks_to_burst(LAG_MAX), 1);
}

TEST(a_shot_to_the_other_side_waits_for_the_rotator)
{
    ck_assert_int_eq(ticks_to_leave_the_gun(12), 1);
    ck_assert_int_ge(ticks_to_leave_the_gun(-12), 44);
    ck_assert_int_le(ticks_to_leave_the_gun(-12), 46);
}

TEST_EACH(a_hit_on_the_leader_runs_down_the_line_and_one_on_the_last_does_not, 2)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_PLANE, 5, 3);
    Vec3 place = fort_lead(fort, &fort->foes[_i ? 3 : 1]);
    fire_at(&match, fort, vec3(place.x + _i, place.y, 0));
    match_run(&match, 4 * TICK_RATE);
    ck_assert_int_eq(fort->score, _i ? 10 : 10 + 20 + 30);
    match_free(&match);
}

TEST(a_shell_aimed_at_a_plane_bursts_behind_it)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_PLANE, 5, 1);
    fire_at(&match, fort, vec_add(fort->foes[1].place, vec3(0.5, 0, 0)));
    match_run(&match, 3 * TICK_RATE);
    ck_assert(fort->missed == 1 && !fort->downed);
    match_free(&match);
}

TEST_EACH(a_boat_can_be_hit_only_from_a_tilted_base, 2)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_BOAT, FORT_SEA, 1);
    fort_aim(fort, 12, FORT_SEA);
    ck_assert(strstr(play_screen(&match), "Too low: Tab tilts"));
    if (_i)
        play_key(&match, K_TAB);
    play_key(&match, K_ACT);
    match_run(&match, 7 * TICK_RATE);
    ck_assert_int_eq(fort->downed, _i);
    ck_assert_int_eq(fort->hull, FORT_HULL - !_i);
    ck_assert_int_eq(fort_is_blind(fort, vec3(-12, 1, 0)), _i);
    match_free(&match);
}

TEST(tab_levels_a_base_that_dips_toward_the_sight_unless_the_sight_is_low)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    fort_aim(fort, 14, FORT_SEA);
    play_key(&match, K_TAB);
    play_key(&match, K_TAB);
    ck_assert_int_eq(fort->side, 1);
    fort_aim(fort, 14, 5);
    play_key(&match, K_TAB);
    ck_assert_int_eq(fort->side, 0);
    match_free(&match);
}

TEST(misses_empty_the_rack_and_a_hit_is_replaced_at_once)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_PLANE, 5, 1);
    fire_at(&match, fort, fort_lead(fort, &fort->foes[1]));
    match_run(&match, 80);
    ck_assert(fort->downed == 1 && fort->shells == FORT_SHELLS);
    for (int i = 0; i < 9; i++)
        play_key(&match, K_ACT);
    match_run(&match, 100);
    ck_assert(fort->fired == 1 + FORT_SHELLS && !fort->shells);
    ck_assert(strstr(play_screen(&match), "Out of shells"));
    match_free(&match);
}

TEST(a_click_fires_at_the_same_place_in_any_window)
{
    for (int scale = 1; scale <= 2; scale++) {
        Match match = start(1);
        Fort *fort = empty_sky(&match);
        match.view.width = 80 * scale;
        match.view.height = 22 * scale;
        Input click = input_click(20 * scale, 4 * scale);
        play_input(&match, &click);
        ck_assert(fort->shot_count == 1 && fort->shots->place.x == -10);
        ck_assert_double_eq_tol(fort->shots->place.y, 9.5, 0.6);
        match_free(&match);
    }
}

TEST_EACH(the_night_takes_both_lead_and_tilt, 3)
{
    static const char *const bots[] = {"ordinary", "direct", "flat"};
    Match match = start(2);
    match.bot = bot_named(&match, bots[_i]);
    match_run(&match, 400 * TICK_RATE);
    ck_assert_int_eq(match.status.outcome, _i ? OUTCOME_LOST : OUTCOME_WON);
    const Progress *progress = &((Night *)match.state)->progress;
    ck_assert_int_eq(night_stars(progress, WATCH_COUNT - 1) > 0, !_i);
    ck_assert_int_eq(night_stars(progress, 0) == WATCH_STARS, _i < 2);
    match_free(&match);
}

TEST_EACH(firing_at_one_place_loses_the_first_watch, 3)
{
    static const int places[][2] = {{0, 3}, {0, 7}, {12, 5}};
    Match match = start(2);
    Fort *fort = &((Night *)match.state)->fort;
    for (int i = 0; i < 999 && !match.status.outcome; i++) {
        fire_at(&match, fort, vec3(places[_i][0], places[_i][1], 0));
        match_run(&match, TICK_RATE / 2);
    }
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.level == 1);
    match_free(&match);
}

TEST(blind_clicks_lose_the_first_watch)
{
    int held = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Match match = start(seed);
        Rng rng = rng_seeded(seed);
        while (!match.status.outcome && match.status.level < 2) {
            Input click = input_click(rng_int(&rng, 0, 79), rng_int(&rng, 0, 13));
            play_input(&match, &click);
            match_run(&match, TICK_RATE / 4);
        }
        held += match.status.level > 1;
        match_free(&match);
    }
    ck_assert_int_le(held, 2);
}

TEST(the_muzzle_flashes_however_late_the_screen_is)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    match_move(&match, &(Move){NIGHT_FIRE, {fort->sight_x, fort->sight_y}, .lag = {30}});
    match_run(&match, 4);
    ck_assert(strstr(play_screen(&match), ">*<"));
    match_free(&match);
}

TEST(a_night_can_begin_at_a_watch_reached_with_its_refits_and_its_own_table)
{
    Match match = start(1);
    Night *night = match.state;
    match_move(&match, &(Move){.kind = NIGHT_CHOOSE, .args = {3}});
    ck_assert_int_eq(night->fort.choice, 0);
    night->progress = (Progress){.marks = {1, 1}};
    play_key(&match, K_LEFT);
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "Upgrades to choose: 2"));
    play_key(&match, K_ACT);
    Input stray = input_click(60, 15), click = input_click(60, 6);
    play_input(&match, &stray);
    ck_assert(!night->fort.on);
    play_input(&match, &click);
    ck_assert(night->fort.on && night->fort.watch == 2 && match.status.first_level == 3);
    ck_assert(night->fort.refits[REFIT_BORE] == 1 && night->fort.refits[REFIT_SENTRY] == 1);
    match_free(&match);
}

TEST_EACH(each_refit_does_what_its_card_says, REFIT_KINDS)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    int flight = fort_flight_ticks(fort, fort_sight(fort));
    fort->refits[_i] = 1;
    ck_assert_int_eq(fort_flight_ticks(fort, fort_sight(fort)) < flight, _i == REFIT_BARREL);
    play_key(&match, K_ACT);
    ck_assert_int_eq(fort->shots->radius > 2, _i == REFIT_BORE);
    put_line(fort, FOE_BOAT, FORT_SEA, 1);
    match_run(&match, 7 * TICK_RATE);
    ck_assert_int_eq(fort->hull == FORT_HULL, _i == REFIT_SENTRY);
    match_free(&match);
}

TEST_EACH(the_first_watch_waits_for_a_whole_squad_but_not_for_a_straggler, 2)
{
    Match match = start(1);
    Fort *fort = &((Night *)match.state)->fort;
    play_key(&match, K_ACT);
    match_run(&match, 1);
    fort->foe_count -= 2 * _i;
    match_run(&match, (_i ? 2 : 18) * TICK_RATE);
    ck_assert(fort->sent == (_i ? 3 : 1) && fort->hull == FORT_HULL);
    match_free(&match);
}

TEST(the_sight_frames_a_plane)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_PLANE, 5, 1);
    const char *screen = play_screen(&match);
    ck_assert_msg(strstr(screen, "+--     --+") && strstr(screen, " \\_\\ ") &&
                      strstr(screen, ">x<"),
                  "%s", screen);
    match_free(&match);
}

static Fort *begin_at(Match *match, int watch)
{
    Fort *fort = &((Night *)match->state)->fort;
    fort->watch = fort->refits[REFIT_BARREL] = watch;
    play_key(match, K_ACT);
    return fort;
}

TEST(the_seed_orders_the_squads_but_the_flagship_comes_to_a_clear_sky)
{
    uint64_t orders[4] = {0};
    for (int seed = 0; seed < COUNT(orders); seed++) {
        Match match = start((uint64_t)seed);
        Fort *fort = begin_at(&match, WATCH_COUNT - 1);
        for (int tick = 0; tick < 9999 && !fort_flagship(fort); tick++) {
            int sent = fort->sent;
            fort->foe_count *= tick % 200 > 0;
            squads_tick(fort);
            if (fort->sent != sent)
                orders[seed] = orders[seed] * 31 + (uint64_t)fort->sent;
        }
        ck_assert(fort_flagship(fort) && squads_about(fort) == 1);
        ck_assert_int_eq(fort->sent, (2 << fort_flagship(fort)->squad) - 1);
        for (int other = 0; other < seed; other++)
            ck_assert_uint_ne(orders[seed], orders[other]);
        match_free(&match);
    }
}

TEST_EACH(squads_wait_while_the_sky_is_crowded, WATCH_COUNT - 1)
{
    Match match = start(1);
    Fort *fort = begin_at(&match, _i + 1);
    fort->sent = 1;
    for (int tick = 0; tick < 60 * TICK_RATE; tick++)
        squads_tick(fort);
    ck_assert_int_eq(squads_about(fort), night_watches[_i + 1].crowd);
    match_free(&match);
}

TEST_EACH(a_slow_gunner_holds_two_watches, 5)
{
    Match match = start((uint64_t)_i);
    match.bot = bot_named(&match, "slow");
    match_run(&match, 150 * TICK_RATE);
    ck_assert_int_ge(match.status.level, 3);
    match_free(&match);
}

TEST(a_wrecks_blast_counts_as_three_hits)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_AIRSHIP, 9, 1);
    put_line(fort, FOE_KEG, 5, 1);
    fire_at(&match, fort, fort_lead(fort, &fort->foes[2]));
    match_run(&match, 3 * TICK_RATE);
    ck_assert_int_eq(fort->foes[1].armour, foe_builds[FOE_AIRSHIP].armour - 3);
    match_free(&match);
}

TEST(the_flagship_bombs_and_its_fall_calls_off_the_raid)
{
    Match match = start(1);
    Fort *fort = begin_at(&match, WATCH_COUNT - 1);
    fort->sent = FORT_ALL_SENT;
    put_line(fort, FOE_FLAGSHIP, 10, 1);
    match_run(&match, 14 * TICK_RATE);
    ck_assert(fort->harm > 0 && strstr(play_screen(&match), "LEVIATHAN ####"));
    fort->foes->armour = 1;
    fort->foes[fort->foe_count++] = foe_entering(FOE_BOAT, 1, FORT_SEA, 0);
    fire_at(&match, fort, fort_lead(fort, fort->foes));
    match_run(&match, TICK_RATE / 2);
    fort->sent = 0;
    fort->wait = 9 * TICK_RATE;
    match_run(&match, 7 * TICK_RATE);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    match_free(&match);
}

TEST(the_best_stars_of_each_watch_show_and_are_summed)
{
    Match match = start(1);
    Progress *progress = &((Night *)match.state)->progress;
    *progress = (Progress){.marks = {3, 2}};
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "Sunset ***") && strstr(screen, "Moonrise **."));
    Summary summary;
    match.mode->summarise(progress, &summary);
    ck_assert(summary.done == 5 && summary.total == 12);
    ck_assert_str_eq(summary.next, "Moonrise without losing a wall");
    match_free(&match);
}

TEST(a_win_opens_a_faster_second_night_with_its_own_stars_and_table)
{
    Match match = start(1);
    Night *night = match.state;
    night->progress = (Progress){.marks = {1, 1, 1}};
    ck_assert(!strstr(play_screen(&match), "Sunset II"));
    night->progress.marks[WATCH_COUNT - 1] = 1;
    ck_assert(strstr(play_screen(&match), "Sunset II ..."));
    double pace = fort_pace(&night->fort);
    play_key(&match, K_DOWN);
    play_key(&match, K_ACT);
    ck_assert(fort_pace(&night->fort) > pace && match.status.first_level == WATCH_COUNT + 1);
    match.bot = bot_named(&match, "ordinary");
    bool missiles = false;
    for (int i = 0; i < 200 && match.status.level == WATCH_COUNT + 1; i++) {
        match_run(&match, TICK_RATE / 2);
        for (int foe = 0; foe < night->fort.foe_count; foe++)
            missiles |= night->fort.foes[foe].kind == FOE_MISSILE;
    }
    ck_assert(missiles && night->progress.marks[WATCH_COUNT] && night->progress.marks[0] == 1);
    match_free(&match);
}

TEST(a_squad_takes_the_emptiest_lane)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Match match = start(seed);
        Fort *fort = &((Night *)match.state)->fort;
        play_key(&match, K_ACT);
        fort->sent = 0xf;
        put_line(fort, FOE_PLANE, 5, 2);
        squads_tick(fort);
        ck_assert(fort->foe_count > 2 && fort->foes[2].place.y >= 9);
        match_free(&match);
    }
}

/* Of the lead mark, with so many squads sent; or 0. */
static int lead_brightness(int watch, int sent)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    fort->watch = watch;
    fort->sent = (1 << sent) - 1;
    fort->foes->place = vec3(-8, 8, 0);
    Canvas canvas = play_draw(&match);
    int green = 0;
    for (int i = 0; i < canvas.width * canvas.height / 2; i++)
        if (canvas.cells[i].glyph == 'x' && i >= 2 * canvas.width)
            green = nearest_int(100 * colour_tint(style_ink(canvas.cells[i].style)).green);
    match_free(&match);
    return green;
}

TEST(the_lead_mark_dims_through_moonrise_and_its_going_is_told)
{
    ck_assert_int_eq(lead_brightness(1, 1), lead_brightness(0, 9));
    ck_assert_int_lt(lead_brightness(1, 4), lead_brightness(1, 1));
    ck_assert_int_lt(lead_brightness(1, 7), lead_brightness(1, 4));
    ck_assert_int_gt(lead_brightness(1, 7), 0);
    ck_assert_int_eq(lead_brightness(1, 13), lead_brightness(1, 7));
    Match match = start(1);
    empty_sky(&match)->watch = 2;
    ck_assert(strstr(play_screen(&match), "The x is gone") && !lead_brightness(2, 1));
    match_free(&match);
}

TEST(planes_in_line_have_sky_between_them_in_the_smallest_window)
{
    Match match = start(1);
    put_line(empty_sky(&match), FOE_PLANE, FORT_TOP - 2, 2);
    match_run(&match, 4 * TICK_RATE);
    ck_assert_msg(strstr(play_screen(&match), "+(_===_/  +(_===_/"), "%s", play_screen(&match));
    match_free(&match);
}
