/* The Baron, and the help that a retry brings. */
#include "games/turret/rules/damage.h"
#include "skirmish.h"
#include "support/test.h"

static Raider *baron_at_age(int age)
{
    raid_with(WEAPON_FLAK, -1);
    Raider *baron = add(BREED_BARON, NEAR_FLAT - 4, 9999);
    baron->age = age;
    return baron;
}

TEST_EACH(guns_hurt_the_baron_only_when_it_is_locked_and_open, 4)
{
    bool open = _i & 1, locked = _i & 2;
    Raider *baron = baron_at_age(open * SHUT_TICKS);
    give(ORDER_LOCK, locked * baron->serial, 0);
    run(OPEN_TICKS - 1);
    ck_assert_int_eq(harm_done(baron) > 0, open && locked);
}

TEST_EACH(rockets_take_most_of_an_open_baron_and_none_of_a_shut_one, 2)
{
    Raider *baron = baron_at_age(_i * SHUT_TICKS);
    give(ORDER_SELL, FLAT, 0);
    give(ORDER_LOCK, baron->serial, 0);
    give(ORDER_BARRAGE, 0, 0);
    run(blast_life(BLAST_ROCKET));
    ck_assert(_i ? 2 * baron->health < baron->full_health : !harm_done(baron));
}

TEST_EACH(the_baron_comes_twice_to_a_site_and_finds_the_rockets_ready, SITE_COUNT)
{
    int visits = 0;
    raid_with(WEAPON_FLAK, -1);
    for (int wave = 0; wave < WAVE_COUNT; wave++) {
        course_arrive(&game, _i, wave);
        const Flight *boss = wave_boss(defend_next_wave(&game));
        game.reloading = BARRAGE_RELOAD;
        course_call(&game);
        ck_assert_int_eq(!game.reloading, boss != NULL);
        visits += boss && boss->breed == BREED_BARON;
    }
    ck_assert_int_eq(visits, 2);
}

TEST(a_retry_keeps_a_sound_hull_and_brings_scrap_once_a_wave)
{
    raid_with(WEAPON_FLAK, -1);
    int scrap = game.crews->scrap;
    for (int again = 0; again < 2; again++) {
        course_retry(&game);
        ck_assert(game.hull == HULL_MAX && game.crews->scrap == scrap + 90);
        course_call(&game);
    }
}

TEST(the_barons_fall_reloads_the_rockets)
{
    Raider *baron = baron_at_age(SHUT_TICKS);
    game.reloading = BARRAGE_RELOAD;
    ck_assert(damage_wound(&game, baron, 0, baron->health) && !game.reloading);
}
