#include "helpers.h"

static void expect_reset(const Disc *disc)
{
    EXPECT(disc->colour == 0 && disc->role == ROLE_PLAIN && !disc->armour && !disc->points);
    EXPECT(disc->size == 0 && !disc->age && !disc->life && vec_length(disc->origin) == 0);
    EXPECT(vec_length(disc->velocity) == 0 && vec_length(disc->pull) == 0);
    EXPECT(!disc->cargo && !disc->turn && disc->sway == 0 && vec_length(disc->goal) == 0);
}

static void use(Disc *disc)
{
    disc->colour = DISC_RED;
    disc->role = ROLE_RAIDER;
    disc->armour = disc->points = disc->cargo = disc->turn = 1;
    disc->size = disc->sway = 9;
    disc->origin = disc->velocity = disc->pull = disc->goal = vec3(1, 2, 3);
    disc->age = disc->life = 5;
}

TEST(a_returned_disc_is_used_again_with_every_property_reset)
{
    DiscPool pool = {0};
    Disc *disc = ufo_pool_take(&pool);
    use(disc);
    ck_assert(ufo_pool_return(&pool, disc));
    ck_assert_ptr_eq(ufo_pool_take(&pool), disc);
    expect_reset(disc);
}

TEST(returning_a_disc_that_is_not_in_use_is_an_error)
{
    DiscPool pool = {0}, other = {0};
    Disc *disc = ufo_pool_take(&pool);
    ck_assert(!ufo_pool_return(&pool, &pool.discs[1]));
    ck_assert(!ufo_pool_return(&pool, ufo_pool_take(&other)));
    ck_assert_int_eq(ufo_pool_in_use(&pool), 1);
    ck_assert(ufo_pool_return(&pool, disc));
    ck_assert(!ufo_pool_return(&pool, disc));
}

TEST(the_pool_loses_no_disc_and_lends_none_twice)
{
    Rng rng = rng_seeded(1);
    DiscPool pool = {0};
    Disc *held[POOL_SIZE];
    int count = 0, refusals = 0;
    for (int i = 0; i < 20000; i++) {
        if (count && rng_chance(&rng, i / 500 % 2 ? 0.7 : 0.3)) {
            int which = rng_int(&rng, 0, count - 1);
            EXPECT(ufo_pool_return(&pool, held[which]));
            held[which] = held[--count];
        } else if (count == POOL_SIZE) {
            EXPECT(!ufo_pool_take(&pool));
            refusals++;
        } else {
            held[count] = ufo_pool_take(&pool);
            expect_reset(held[count]);
            use(held[count++]);
        }
        EXPECT(ufo_pool_in_use(&pool) == count);
    }
    ck_assert_int_gt(refusals, 0);
}

TEST_EACH(every_disc_that_is_launched_is_counted_and_comes_back, 4)
{
    Rng rng = rng_seeded((uint64_t)_i);
    Match match = start_trials("[round 1]\ndiscs = 8\narmour = 50\nquota = 0", 1, (uint64_t)_i);
    while (!match.status.outcome) {
        Input input = play_random_input(&rng);
        play_step(&match, &input);
    }
    ck_assert_int_eq(discs_up(&match), 0);
    ck_assert_int_eq(ufo_tally_discs(&((Trials *)match.state)->tally), 8 * TRIALS_A_ROUND);
    match_free(&match);
}
