/* The rules of `defend`, on small battles set up by hand. */
#include "skirmish.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

TEST_EACH(every_site_has_room_and_its_first_guns_can_stand, SITE_COUNT)
{
    const Site *site = &turret_sites[_i];
    land_survey(&game.land, site);
    int plots = 0;
    for (int plot = 0; plot < PLOT_COUNT; plot++)
        plots += plot_takes_gun(&game.land.plots[plot]);
    ck_assert_int_ge(plots, TOWER_MAX + 4);
    for (int seat = 0; seat < CREW_MAX; seat++)
        ck_assert(plot_takes_gun(&game.land.plots[site->first_guns[seat]]));
    ck_assert(turret_breeds[site->waves[WAVE_COUNT - 1].flights->breed].boss);
}

TEST(a_gun_slews_exactly_as_on_the_range_and_fires_only_once_settled)
{
    Tower *tower = raid_with(WEAPON_RAIL, -1);
    Raider *raider = add(BREED_TRUCK, 30, 9999);
    GunRating rating = tower_rating(tower, &game.land);
    tower->target = raider->serial;
    Gun twin = tower->gun;
    Aim wanted = gun_aim_at(&twin, vec_sub(raider->place, rating.pivot));
    int ticks = 0;
    for (; !gun_settled(&twin, wanted); ticks++) {
        EXPECT(!harm_done(raider));
        run(1);
        gun_track(&twin, &rating.drive, wanted);
        EXPECT(twin.aim.yaw == tower->gun.aim.yaw && twin.aim.pitch == tower->gun.aim.pitch);
    }
    ck_assert_int_gt(ticks, TICK_RATE);
    ck_assert_int_eq(harm_done(raider), rating.damage);
}

static bool covers(int plot, Jack jack, double altitude)
{
    Tower tower = tower_on(&game.land, plot, WEAPON_GATLING);
    tower = tower_tilted(&tower, &game.land, jack);
    GunRating rating = tower_rating(&tower, &game.land);
    return tower_covers(&tower, &rating, &game.land, vec3(15, 0.2, 24.5), altitude);
}

TEST(the_slope_and_the_jacks_decide_what_a_gun_reaches)
{
    raid_with(WEAPON_GATLING, -1);
    ck_assert_double_lt(game.land.plots[WEST_SLOPE].lean.east, -15 * DEGREE);
    ck_assert(covers(WEST_SLOPE, JACK_LEVEL, ALTITUDE_LOW) &&
              !covers(WEST_SLOPE, JACK_LEVEL, ALTITUDE_HIGH));
    ck_assert(!covers(HILLTOP, JACK_LEVEL, ALTITUDE_LOW) &&
              covers(HILLTOP, JACK_LEVEL, ALTITUDE_HIGH));
    ck_assert(covers(PLOT(2, 3), JACK_LEVEL, ALTITUDE_LOW) &&
              !covers(PLOT(2, 3), JACK_WEST, ALTITUDE_HIGH));
    ck_assert(!land_in_sight(&game.land, vec3(17, 2, 24), vec3(36, 2, 24)));
    give(ORDER_TILT, FLAT, JACK_EAST);
    run(TICK_RATE);
    ck_assert_double_eq_tol(lean_of(game.towers->gun.base).east,
                            game.land.plots[FLAT].lean.east + JACK_TILT, 1e-6);
}

TEST(each_weapon_has_a_raider_that_beats_it_and_some_an_upgrade_that_answers)
{
    int bullets = harm_in_six_seconds(WEAPON_GATLING, -1, BREED_TRUCK);
    ck_assert_int_lt(harm_in_six_seconds(WEAPON_GATLING, -1, BREED_TANK), bullets / 4);
    ck_assert_int_gt(harm_in_six_seconds(WEAPON_GATLING, 0, BREED_TANK), bullets);
    ck_assert_int_eq(harm_in_six_seconds(WEAPON_GATLING, -1, BREED_BOMBER), 0);
    ck_assert_int_gt(harm_in_six_seconds(WEAPON_FLAK, -1, BREED_BOMBER), 0);
    ck_assert_int_eq(harm_in_six_seconds(WEAPON_FLAK, -1, BREED_TRUCK), 0);
    ck_assert_int_gt(harm_in_six_seconds(WEAPON_FLAK, 1, BREED_TRUCK), 0);
    ck_assert_int_gt(harm_in_six_seconds(WEAPON_FLAK, 0, BREED_BOMBER),
                     harm_in_six_seconds(WEAPON_FLAK, 1, BREED_BOMBER));
    ck_assert_int_eq(harm_in_six_seconds(WEAPON_RAIL, -1, BREED_WASP), 0);
    ck_assert_int_eq(harm_in_six_seconds(WEAPON_RAIL, -1, BREED_TANK),
                     harm_in_six_seconds(WEAPON_RAIL, -1, BREED_TRUCK));
}

TEST(a_ricochet_and_a_prism_reach_more_than_one)
{
    static const struct {
        WeaponId weapon;
        int branch, harmed;
    } cases[] = {
        {WEAPON_GATLING, -1, 1}, {WEAPON_GATLING, 1, 2}, {WEAPON_BEAM, -1, 1}, {WEAPON_BEAM, 0, 3}};
    for (int i = 0; i < COUNT(cases); i++) {
        raid_with(cases[i].weapon, cases[i].branch);
        for (int raider = 0; raider < 4; raider++)
            add(BREED_TRUCK, NEAR_FLAT - 2 * raider, 9999);
        run(3 * TICK_RATE);
        int harmed = 0;
        for (int raider = 0; raider < 4; raider++)
            harmed += harm_done(&game.raiders[raider]) > 0;
        ck_assert_int_eq(harmed, cases[i].harmed);
    }
}

TEST(a_tractor_slows_a_bomber_and_drags_it_low)
{
    raid_with(WEAPON_BEAM, 1);
    Raider *bomber = add(BREED_BOMBER, NEAR_FLAT - 6, 9999);
    bomber->stunned = 0;
    int free_pace = raider_pace(bomber, 100);
    run(3 * TICK_RATE);
    ck_assert_int_lt(raider_pace(bomber, 100), free_pace / 2);
    ck_assert_double_lt(bomber->place.y, ALTITUDE_MIDDLE);
}

TEST_EACH(ghosts_and_balloons_are_shot_only_once_locked, 2)
{
    ck_assert_int_eq(harm_in_six_seconds(WEAPON_GATLING, -1, _i ? BREED_GHOST : BREED_BALLOON), 0);
    give(ORDER_LOCK, game.raiders->serial, 0);
    run(2 * TICK_RATE);
    ck_assert_int_gt(harm_done(game.raiders), 0);
}

TEST(guns_hold_their_fire_until_a_raider_is_in_full_view)
{
    raid_with(WEAPON_RAIL, -1);
    const Raider *coming = add(BREED_TRUCK, GATE_STEPS - 1, 9999);
    run(4 * TICK_RATE);
    ck_assert(!harm_done(coming) && harm_in_six_seconds(WEAPON_RAIL, -1, BREED_TRUCK));
}

TEST(a_sub_is_safe_while_it_is_down)
{
    ck_assert_int_gt(harm_in_six_seconds(WEAPON_GATLING, -1, BREED_SUB), 0);
    raid_with(WEAPON_GATLING, -1);
    Raider *sub = add(BREED_SUB, NEAR_FLAT, 9999);
    give(ORDER_LOCK, sub->serial, 0);
    run(3 * TICK_RATE);
    ck_assert(raider_submerged(sub) && !harm_done(sub));
}

TEST(a_saucer_shields_a_copter_stalls_and_a_hive_bursts)
{
    int bare = harm_in_six_seconds(WEAPON_GATLING, -1, BREED_TRUCK);
    raid_with(WEAPON_GATLING, -1);
    Raider *truck = add(BREED_TRUCK, NEAR_FLAT - 7, 9999);
    add(BREED_SAUCER, 1, 9999);
    run(6 * TICK_RATE);
    ck_assert(harm_done(truck) > 0 && harm_done(truck) < bare / 3);

    Tower *tower = raid_with(WEAPON_GATLING, -1);
    add(BREED_COPTER, NEAR_FLAT, 9999);
    run(3 * TICK_RATE + 1);
    ck_assert_int_gt(tower->jammed, 0);

    raid_with(WEAPON_FLAK, -1);
    add(BREED_HIVE, GATE_STEPS, 1);
    for (int tick = 0; tick < 3 * TICK_RATE && game.raiders->breed == BREED_HIVE; tick++)
        run(1);
    ck_assert(game.raider_count == 3 && game.raiders->breed == BREED_WASP);
}

TEST(overdrive_triples_the_fire_and_then_costs_more_than_it_gave)
{
    int early[2], total[2];
    for (int driven = 0; driven < 2; driven++) {
        raid_with(WEAPON_GATLING, -1);
        Raider *raider = add(BREED_TRUCK, NEAR_FLAT - 7, 9999);
        raider->stunned *= 2;
        run(TICK_RATE);
        raider->health = raider->full_health;
        if (driven)
            give(ORDER_OVERDRIVE, 0, 0);
        run(OVERDRIVE_TICKS);
        early[driven] = harm_done(raider);
        run(OVERDRIVE_HEAT - 1);
        total[driven] = harm_done(raider);
        Move again = order(ORDER_OVERDRIVE, 0, 0);
        ck_assert_int_eq(order_refusal(&game, 0, &again) != NULL, driven);
    }
    ck_assert_int_gt(early[1], early[0] * 5 / 2);
    ck_assert(total[1] == early[1] && total[1] < total[0]);
}

TEST(an_early_call_pays_for_what_is_still_in_the_air)
{
    raid_with(WEAPON_GATLING, -1);
    add(BREED_TANK, 1, 100);
    int scrap = game.crews->scrap;
    give(ORDER_CALL, 0, 0);
    ck_assert_int_eq(game.wave, 2);
    ck_assert_int_eq(game.crews->scrap, scrap + course_wages(0) + 5);
    give(ORDER_CALL, 0, 0);
    ck_assert_int_eq(game.wave, 2);
}

TEST(a_strike_costs_hull_and_the_multiplier_and_a_clean_wave_mends)
{
    raid_with(WEAPON_BEAM, -1);
    game.streak = STREAK_MAX;
    add(BREED_BOMBER, game.land.tracks->count - 2, 100)->stunned = 0;
    run(TICK_RATE);
    ck_assert(game.phase == DEFEND_LULL && game.hull == HULL_MAX - 2 &&
              defend_multiplier(&game) == 1);
    give(ORDER_CALL, 0, 0);
    game.clock = 60 * TICK_RATE;
    run(1);
    ck_assert(game.hull == HULL_MAX - 1 && game.crews->score == CLEAN_POINTS);
}

TEST(a_purchase_can_be_undone_until_the_next_wave_and_the_guns_are_limited)
{
    game = (Defend){0};
    course_start(&game, &(Setup){.seed = 1}, NULL);
    int scrap = game.crews->scrap = 70;
    give(ORDER_BUILD, HILLTOP, WEAPON_RAIL);
    ck_assert_int_eq(game.tower_count, 1);
    give(ORDER_BUILD, HILLTOP, WEAPON_FLAK);
    give(ORDER_SELL, HILLTOP, 0);
    ck_assert_int_eq(game.crews->scrap, scrap);
    game.crews->scrap = 9999;
    for (int plot = 0; plot < PLOT_COUNT; plot++)
        give(ORDER_BUILD, plot, WEAPON_GATLING);
    ck_assert_int_eq(game.tower_count, 8);
    give(ORDER_CALL, 0, 0);
    ck_assert_int_lt(tower_refund(game.towers), turret_weapons->price);
}

TEST_EACH(raiders_come_by_the_routes_that_were_shown, SITE_COUNT)
{
    for (int wave = 0; wave < WAVE_COUNT - 1; wave++) {
        game = (Defend){.seed = 5, .crew_count = 1, .varied = true};
        course_arrive(&game, _i, wave);
        int route = defend_route(&game, wave, 0);
        give(ORDER_CALL, 0, 0);
        run(1);
        ck_assert_int_eq(game.raiders->route, route);
        ck_assert_int_le(defend_route_opens(&game, route), wave);
    }
}

TEST(sites_reached_stay_open_and_are_summed_up)
{
    Match match = play_start(&turret_game, "defend", 2);
    play_key(&match, K_TAB);
    ck_assert_int_eq(match.status.level, 1);
    match.bot = match.mode->rules->bots;
    while (match.status.level <= WAVE_COUNT + 1 && !match.status.outcome)
        match_run(&match, TICK_RATE);
    Progress progress = *match_progress(&match);
    Summary summary = {0};
    match.mode->summarise(&progress, &summary);
    ck_assert(summary.done == SITE_STARS && summary.total == SITE_COUNT * SITE_STARS);
    ck_assert_str_eq(summary.next, "Hold the Hillside");
    Progress held = {.marks = {WAVE_COUNT + 3, WAVE_COUNT + 1, WAVE_COUNT + 2}};
    match.mode->summarise(&held, &summary);
    ck_assert_int_eq(summary.done, 6);
    ck_assert_str_eq(summary.next, "Hold the Hillside with a whole hull");
    match_free(&match);

    Error error;
    ck_assert(match_start_from(&match, &turret_game, &(Setup){.seed = 2}, &progress, &error));
    play_key(&match, K_TAB);
    ck_assert(match.status.level == WAVE_COUNT + 1 && match.status.first_level == 2);
    play_key(&match, K_TAB);
    ck_assert_int_eq(match.status.level, 1);
    match_free(&match);
}

TEST(hurry_triples_the_pace_until_the_base_is_in_danger)
{
    raid_with(WEAPON_BEAM, -1);
    Raider *raider = add(BREED_BOMBER, 1, 1000);
    give(ORDER_HURRY, 0, 0);
    run(10);
    ck_assert_int_eq(raider->age, 10 * HURRY_PACE);
    raider->stunned = 0;
    raider->travelled += raider_to_go(raider, &game.land) - 2 * TRAVEL_UNIT;
    run(10);
    ck_assert_int_eq(raider->age, 10 * HURRY_PACE + 10);
}

TEST(a_barrage_needs_a_lock_and_kills_only_what_is_near_it)
{
    raid_with(WEAPON_BEAM, -1);
    give(ORDER_SELL, FLAT, 0);
    add(BREED_TRUCK, 60, 1000);
    add(BREED_TANK, 31, 1000)->shielded = true;
    const Raider *locked = add(BREED_TANK, 30, 1000);
    give(ORDER_BARRAGE, 0, 0);
    ck_assert(!game.reloading);
    give(ORDER_LOCK, locked->serial, 0);
    give(ORDER_BARRAGE, 0, 0);
    run(blast_life(BLAST_ROCKET));
    ck_assert(game.raider_count == 1 && !harm_done(game.raiders));
}

TEST(the_rockets_reload_by_themselves_in_four_waves)
{
    raid_with(WEAPON_BEAM, -1);
    give(ORDER_LOCK, add(BREED_ZEPPELIN, 2, 1000)->serial, 0);
    Move barrage = order(ORDER_BARRAGE, 0, 0);
    order_carry_out(&game, &barrage);
    for (int wave = 0; wave < 4; wave++) {
        ck_assert(order_refusal(&game, 0, &barrage));
        game.clock = 60 * TICK_RATE;
        give(ORDER_CALL, 0, 0);
    }
    ck_assert(!order_refusal(&game, 0, &barrage));
}

TEST_EACH(a_lock_doubles_the_points_and_reloads_the_rockets_only_where_it_is_called_for, 3)
{
    enum { UNAIDED, NEEDLESS, CALLED_FOR };
    raid_with(WEAPON_GATLING, -1);
    game.reloading = 5;
    add(BREED_BALLOON, 1, 9999); /* keeps the raid going */
    BreedId breed = _i == NEEDLESS ? BREED_TRUCK : BREED_SAUCER;
    const Raider *raider = add(breed, NEAR_FLAT - 7, 1);
    give(ORDER_LOCK, _i == UNAIDED ? 0 : raider->serial, 0);
    game.crews->biting = 0;
    run(2 * TICK_RATE);
    int points = 10 * turret_breeds[breed].bounty, extra = _i == CALLED_FOR ? points : 0;
    ck_assert(game.crews->score == points + extra && game.crews->bonus == extra);
    ck_assert_int_eq(game.reloading, extra ? 4 : 5);
}

TEST(a_boss_takes_no_harm_until_it_has_made_its_entrance)
{
    raid_with(WEAPON_RAIL, -1);
    Raider *coming = add(BREED_JUGGERNAUT, 8, 9999), *come = add(BREED_JUGGERNAUT, 9, 9999);
    run(6 * TICK_RATE);
    ck_assert(!harm_done(coming) && harm_done(come));
}

/* How many others it has let loose after six seconds, with no gun to trouble it. */
static int let_loose_by(BreedId boss, int health)
{
    raid_with(WEAPON_BEAM, -1);
    give(ORDER_SELL, FLAT, 0);
    add(boss, 2, 1000)->health = health;
    run(6 * TICK_RATE);
    return game.raider_count - 1;
}

TEST(each_boss_changes_its_ways_at_half_health)
{
    ck_assert_int_eq(let_loose_by(BREED_JUGGERNAUT, 501), 0);
    ck_assert_int_eq(let_loose_by(BREED_JUGGERNAUT, 500), 2);
    ck_assert_int_eq(let_loose_by(BREED_DRAGON, 501), 1);
    ck_assert_int_eq(let_loose_by(BREED_DRAGON, 500), 2);
    let_loose_by(BREED_ZEPPELIN, 501);
    double high = game.raiders->place.y;
    let_loose_by(BREED_ZEPPELIN, 500);
    ck_assert_double_eq_tol(high - game.raiders->place.y, ALTITUDE_HIGH - ALTITUDE_LOW, 1e-9);
}

static int harm_when_tilted(WeaponId weapon, Jack jack, BreedId breed, int steps)
{
    raid_with(weapon, -1);
    give(ORDER_TILT, FLAT, (int)jack);
    Raider *raider = add(breed, steps, 9999);
    run(6 * TICK_RATE);
    return harm_done(raider);
}

TEST(tilted_forward_flak_hits_trucks_and_tilted_back_a_rail_hits_bombers_instead)
{
    ck_assert_int_eq(harm_when_tilted(WEAPON_FLAK, JACK_LEVEL, BREED_TRUCK, 7), 0);
    ck_assert_int_gt(harm_when_tilted(WEAPON_FLAK, JACK_FORWARD, BREED_TRUCK, 7), 0);
    ck_assert_int_eq(harm_when_tilted(WEAPON_RAIL, JACK_LEVEL, BREED_BOMBER, 39), 0);
    ck_assert_int_gt(harm_when_tilted(WEAPON_RAIL, JACK_BACK, BREED_BOMBER, 39), 0);
    ck_assert_int_eq(harm_when_tilted(WEAPON_RAIL, JACK_BACK, BREED_TRUCK, 39), 0);
}

TEST_EACH(a_lock_adds_harm_only_through_an_open_weak_spot, 2)
{
    int harm[2];
    for (int locked = 0; locked < 2; locked++) {
        raid_with(WEAPON_FLAK, -1);
        Raider *raider = add(_i ? BREED_ZEPPELIN : BREED_BOMBER, 9, 9999);
        raider->age = SHUT_TICKS + 1;
        give(ORDER_LOCK, locked * raider->serial, 0);
        run(OPEN_TICKS - 2);
        harm[locked] = harm_done(raider);
    }
    ck_assert(harm[0] && (_i ? 2 * harm[1] > 3 * harm[0] : harm[1] == harm[0]));
}

static int rocket_harm_at_age(int age)
{
    raid_with(WEAPON_BEAM, -1);
    give(ORDER_SELL, FLAT, 0);
    add(BREED_DRAGON, 10, 1000)->age = age;
    give(ORDER_LOCK, game.raiders->serial, 0);
    give(ORDER_BARRAGE, 0, 0);
    run(blast_life(BLAST_ROCKET));
    return harm_done(game.raiders);
}

TEST(rockets_do_far_more_through_an_open_weak_spot)
{
    ck_assert_int_gt(rocket_harm_at_age(SHUT_TICKS), 4 * rocket_harm_at_age(0));
}

TEST(the_juggernauts_saucer_stays_with_it_and_shields_it)
{
    raid_with(WEAPON_BEAM, -1);
    give(ORDER_SELL, FLAT, 0);
    Raider *boss = add(BREED_JUGGERNAUT, 10, 1000);
    boss->stunned = 0;
    run(6 * TICK_RATE);
    ck_assert(!boss->shielded);
    run(13 * TICK_RATE);
    ck_assert(boss->shielded && game.raider_count == 2);
    add(BREED_TRUCK, 1, 10);
    give(ORDER_LOCK, boss->serial, 0);
    ck_assert_int_eq(order_next_lock(&game, 0).args[0], game.raiders[1].serial);
}

TEST_EACH(every_gun_takes_three_steps_and_the_last_costs_the_same, WEAPON_COUNT)
{
    Tower *tower = raid_with((WeaponId)_i, 1);
    give(ORDER_UPGRADE, FLAT, 0);
    int damage = tower_rating(tower, &game.land).damage;
    game.crews->scrap = 1000;
    give(ORDER_UPGRADE, FLAT, 0);
    give(ORDER_UPGRADE, FLAT, 0);
    ck_assert(tower->tier == 3 && tower->branch == 1 && game.crews->scrap == 680);
    ck_assert_int_gt(tower_rating(tower, &game.land).damage, damage);
}

TEST(a_lock_does_not_draw_a_gun_off_a_raider_about_to_strike)
{
    const Tower *tower = raid_with(WEAPON_GATLING, -1);
    const Raider *truck = add(BREED_TRUCK, NEAR_FLAT, 9999);
    Raider *missile = add(BREED_MISSILE, NEAR_FLAT + 24, 9999);
    give(ORDER_LOCK, truck->serial, 0);
    run(TICK_RATE);
    ck_assert_int_eq(tower->target, truck->serial);
    for (int tick = 0; tick < TICK_RATE; tick++) {
        missile->stunned = 0;
        missile->travelled = (NEAR_FLAT + 24) * TRAVEL_UNIT;
        run(1);
    }
    ck_assert_int_eq(tower->target, missile->serial);
}
