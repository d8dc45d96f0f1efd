/* Supply drops, what each card does, and the armies that the seed draws. */
#include "games/turret/rules/supply.h"
#include "games/turret/rules/devices.h"
#include "games/turret/view/advice.h"
#include "skirmish.h"
#include "support/test.h"

static void hold(CardId card)
{
    game.crews->cards |= 1 << card;
}

TEST(four_drops_come_at_a_site_and_never_offer_a_card_twice)
{
    raid_with(WEAPON_GATLING, -1);
    for (int wave = 1; wave < WAVE_COUNT; wave++) {
        game.clock = 60 * TICK_RATE;
        give(ORDER_CALL, 0, 0);
        ck_assert_int_eq(game.crews->drops, wave % 2 && wave <= 7);
        CardId cards[DROP_CARDS];
        supply_deal(&game, 0, cards);
        ck_assert(cards[0] != cards[1] && cards[1] != cards[2] && cards[0] != cards[2]);
        ck_assert(!defend_has_card(&game, 0, cards[1]));
        give(ORDER_CARD, DROP_CARDS, 0);
        give(ORDER_CARD, 1, 0);
        ck_assert_int_eq(defend_has_card(&game, 0, cards[1]), wave % 2 && wave <= 7);
    }
    course_arrive(&game, 1, 0);
    ck_assert_int_eq(game.crews->cards, 0);
}

/* To a locked, slowed truck, from a gun with a neighbour. */
static int harm_with(int cards, WeaponId weapon)
{
    raid_with(weapon, -1);
    give(ORDER_BUILD, FLAT + PLOT_COLUMNS, WEAPON_BEAM);
    game.crews->cards = cards;
    Raider *truck = add(BREED_TRUCK, NEAR_FLAT - 7, 9999);
    truck->slowed = truck->stunned;
    give(ORDER_LOCK, truck->serial, 0);
    run(6 * TICK_RATE);
    return harm_done(truck);
}

TEST(lightning_cables_hot_lead_and_shatter_add_to_the_harm)
{
    int bullets = harm_with(0, WEAPON_GATLING);
    ck_assert_int_gt(harm_with(1 << CARD_LIGHTNING, WEAPON_GATLING), bullets);
    ck_assert_int_gt(harm_with(1 << CARD_CABLES, WEAPON_GATLING), bullets);
    ck_assert_int_gt(harm_with(1 << CARD_HOT_LEAD, WEAPON_GATLING), bullets);
    ck_assert_int_eq(harm_with(1 << CARD_SHATTER, WEAPON_GATLING), bullets);
    ck_assert_int_gt(harm_with(1 << CARD_SHATTER, WEAPON_RAIL), harm_with(0, WEAPON_RAIL) * 3 / 2);
}

TEST(a_mine_goes_off_once_tar_slows_and_the_fighter_shoots)
{
    raid_with(WEAPON_BEAM, -1);
    give(ORDER_SELL, FLAT, 0);
    game.crews->cards = 1 << CARD_MINES | 1 << CARD_TAR | 1 << CARD_PLANE;
    Raider *mined = add(BREED_TANK, devices_mine_step(&game, 0, 0), 1000);
    Raider *mired = add(BREED_TRUCK, devices_tar_step(&game, 0, 0), 1000);
    Raider *near = add(BREED_BOMBER, game.land.tracks->count - 8, 1000);
    run(TICK_RATE);
    ck_assert(harm_done(mined) > 500 && mined->health && mired->slowed && harm_done(near));
}

TEST(gunpowder_runs_down_a_line_of_raiders)
{
    raid_with(WEAPON_GATLING, -1);
    hold(CARD_GUNPOWDER);
    for (int i = 0; i < 10; i++)
        add(BREED_TRUCK, NEAR_FLAT + 4 * i, 5);
    run(5 * TICK_RATE);
    ck_assert_int_eq(game.raider_count, 0);
}

TEST(hill_forts_need_a_hill_and_stilts_a_tilt)
{
    Tower *flat = raid_with(WEAPON_GATLING, -1),
          hill = tower_on(&game.land, HILLTOP, WEAPON_GATLING);
    GunRating plain = supply_rating(&game, flat);
    game.crews->cards = 1 << CARD_HILLTOP | 1 << CARD_STILTS;
    ck_assert_int_lt(supply_rating(&game, &hill).reload, supply_rating(&game, flat).reload);
    ck_assert_double_eq(supply_rating(&game, flat).range, plain.range);
    give(ORDER_TILT, FLAT, JACK_BACK);
    ck_assert_double_gt(supply_rating(&game, flat).range, plain.range);
}

TEST(surge_halves_the_heat_a_veteran_is_promoted_once_and_a_silo_reloads)
{
    Tower *tower = raid_with(WEAPON_GATLING, -1);
    game.crews->cards = 1 << CARD_SURGE | 1 << CARD_VETERANS | 1 << CARD_SILO;
    tower->kills = 24;
    for (int i = 0; i < 4; i++)
        add(BREED_TRUCK, NEAR_FLAT, 10);
    give(ORDER_LOCK, add(BREED_BOMBER, 40, 9999)->serial, 0);
    while (!tower->target)
        run(1);
    give(ORDER_OVERDRIVE, 0, 0);
    ck_assert_int_eq(tower->heat, OVERDRIVE_HEAT / 2);
    run(3 * TICK_RATE);
    ck_assert(tower->kills > 25 && tower->tier == 1);
    give(ORDER_BARRAGE, 0, 0);
    ck_assert_int_eq(game.reloading, WAVE_RELOAD);
}

TEST_EACH(a_veterans_free_tier_is_not_refunded, 2)
{
    Tower *tower = raid_with(WEAPON_GATLING, _i - 1);
    int refund = tower_refund(tower);
    game.crews->cards = 1 << CARD_VETERANS;
    tower->kills = 24;
    add(BREED_TRUCK, NEAR_FLAT, 1);
    add(BREED_BOMBER, 40, 9999);
    run(2 * TICK_RATE);
    ck_assert_int_eq(tower->tier, _i + 1);
    ck_assert_int_eq(tower_refund(tower), refund);
    int price = tower_upgrade_price(tower);
    give(ORDER_UPGRADE, FLAT, 0);
    ck_assert_int_eq(tower_refund(tower), refund + price * 70 / 100);
}

TEST(a_bank_pays_interest_and_a_bounty_has_its_price)
{
    raid_with(WEAPON_GATLING, -1);
    game.crews->cards = 1 << CARD_BANK | 1 << CARD_BOUNTY;
    game.crews->scrap = 81;
    add(BREED_TRUCK, NEAR_FLAT, 1);
    run(2 * TICK_RATE);
    ck_assert_int_eq(game.crews->scrap, 90 + 30 + course_wages(0));
    give(ORDER_CALL, 0, 0);
    run(1);
    ck_assert_int_gt(game.raiders->full_health, turret_breeds[game.raiders->breed].health *
                                                    defend_current_wave(&game)->toughness / 100);
}

TEST_EACH(an_army_is_in_every_wave_but_two_lessons_and_the_seed_varies_it_and_the_routes,
          SITE_COUNT)
{
    int armies = 0, second_routes = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Invasion invasion = invasion_drawn(&turret_sites[_i], seed);
        armies |= 1 << invasion.army;
        second_routes |= 1 << invasion.order[1];
        for (const Wave *wave = invasion.waves; wave < invasion.waves + WAVE_COUNT; wave++) {
            bool present = !_i && (wave == invasion.waves + TILT_WAVE ||
                                   wave == invasion.waves + TILT_WAVE + 1);
            for (int i = 0; i < wave_flights(wave); i++)
                present |= wave->flights[i].breed == turret_armies[invasion.army].breed;
            EXPECT(present);
        }
    }
    ck_assert(armies == (1 << ARMY_COUNT) - 1 && second_routes == (1 << 1 | 1 << 2));
}
