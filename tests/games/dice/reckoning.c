/* What a hand sails on a voyage: patterns, crew and hazards. Each sum is worked by hand. */
#include "games/dice/rules/voyage/reckoning.h"
#include "games/dice/rules/voyage/port.h"
#include "support/test.h"

static Ship plain_ship(void)
{
    return (Ship){.kinds = {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6}};
}

static void hire(Ship *ship, SailorRole role)
{
    ship->crew[ship->crew_count++] = (Sailor){.role = role};
}

static SeaLeg first_throw(const Ship *ship, SeaHazard hazard)
{
    SeaLeg leg = leg_begin(ship, hazard, PATTERNS);
    leg.throws = 1;
    return leg;
}

static Reckoning sail(const Ship *ship, SeaLeg leg, const char *faces)
{
    int dice[SHIP_DICE];
    for (int die = 0; die < SHIP_DICE; die++)
        dice[die] = faces[die] - '0';
    return reckon(ship, &leg, dice);
}

static int miles_of(const Ship *ship, SeaHazard hazard, const char *faces)
{
    return sail(ship, first_throw(ship, hazard), faces).miles;
}

TEST(a_pattern_sails_its_pips_and_its_dice_times_its_wind)
{
    static const struct {
        const char *faces;
        int miles;
    } hands[PATTERNS] = {{"12456", 6},      {"44126", 13 * 2}, {"44226", 22 * 2},
                         {"44416", 22 * 3}, {"34566", 33 * 3}, {"44422", 31 * 4},
                         {"52341", 40 * 4}, {"44441", 36 * 5}, {"44444", 60 * 8}};
    Ship ship = plain_ship();
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        Reckoning sum = sail(&ship, first_throw(&ship, HAZARD_NONE), hands[pattern].faces);
        ck_assert_int_eq(sum.pattern, pattern);
        ck_assert_int_eq(sum.miles, hands[pattern].miles);
    }
}

TEST(charts_can_make_a_lesser_pattern_the_best)
{
    Ship ship = plain_ship();
    ship.charts[PATTERN_PAIR] = 2;
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "44422"), (25 + 8) * 4);
}

TEST(big_faces_always_count_and_gilding_only_if_its_die_does)
{
    Ship ship = plain_ship();
    ship.gilded = 1;
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "44129"), (13 + 9) * 5);
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "14426"), 13 * 2);
}

TEST(each_sailor_does_what_the_card_says)
{
    static const struct {
        SailorRole role;
        int miles;
        const char *faces;
    } hands[] = {{ROLE_COOK, 37 * 2, "44126"},      {ROLE_LOOKOUT, 33 * 2, "44126"},
                 {ROLE_ANGLER, 17 * 2, "44126"},    {ROLE_CAT, 11 * 6, "33126"},
                 {ROLE_CABIN_BOY, 9 * 8, "22156"},  {ROLE_PURSER, 13 * 8, "44126"},
                 {ROLE_BOSUN, 13 * 2, "44126"},     {ROLE_CARPENTER, 31 * 9, "44422"},
                 {ROLE_PILOT, 33 * 6, "34566"},     {ROLE_TWINS, 13 * 5, "44126"},
                 {ROLE_GUNNER, 36 * 15, "44441"},   {ROLE_GUNNER, 13 * 2, "44126"},
                 {ROLE_NAVIGATOR, 33 * 9, "34566"}, {ROLE_GAMBLER, 13 * 2, "44126"},
                 {ROLE_CAPTAIN, 13 * 2, "44126"},   {ROLE_FIDDLER, 13 * 2, "44126"},
                 {ROLE_WHALER, 30 * 8, "44189"},    {ROLE_DRUMMER, 17 * 5, "66124"},
                 {ROLE_SMUGGLER, 43 * 4, "12456"},  {ROLE_MERMAID, 28 * 3, "11624"},
                 {ROLE_COOPER, 22 * 2, "44126"},    {ROLE_MONKEY, 21 * 2, "44126"},
                 {ROLE_WITCH, 22 * 3, "44126"},     {ROLE_WITCH, 45 * 4, "23156"},
                 {ROLE_WITCH, 22 * 3, "44116"},     {ROLE_GHOST, 32 * 5, "44426"},
                 {ROLE_GHOST, 56 * 8, "44446"},     {ROLE_GHOST, 13 * 2, "44126"},
                 {ROLE_STARGAZER, 43 * 4, "34566"}, {ROLE_STARGAZER, 30 * 3, "12456"},
                 {ROLE_CORSAIR, 13 * 2, "44126"}};
    for (int i = 0; i < COUNT(hands); i++) {
        Ship ship = plain_ship();
        ship.gold = PURSER_GOLD;
        hire(&ship, hands[i].role);
        int miles = miles_of(&ship, HAZARD_NONE, hands[i].faces);
        ck_assert_msg(miles == hands[i].miles, "%s: %d", role_rules[hands[i].role].name, miles);
    }
}

TEST(the_bosun_pays_once_for_a_rethrown_hand)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_BOSUN);
    SeaLeg leg = first_throw(&ship, HAZARD_NONE);
    for (leg.throws = 2; leg.throws <= LEG_RETHROWS; leg.throws++)
        ck_assert_int_eq(sail(&ship, leg, "44126").miles, 13 * 6);
}

TEST(some_sailors_wait_for_their_moment)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_GAMBLER);
    hire(&ship, ROLE_CAPTAIN);
    hire(&ship, ROLE_FIDDLER);
    hire(&ship, ROLE_DIVER);
    Reckoning sum = sail(&ship, (SeaLeg){.hands = 1, .throws = 3, .last = PATTERN_PAIR}, "44126");
    ck_assert(sum.miles == 13 * 2 * 2 * 3 * 2 && sum.gold == 2);
}

TEST(some_sailors_pay_for_the_dice_themselves)
{
    Ship ship = plain_ship();
    ship.gilded = 1;
    ship.kinds[3] = ship.kinds[4] = SOLID_D8;
    hire(&ship, ROLE_TRADER);
    hire(&ship, ROLE_GOLDSMITH);
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "44126"), 13 * 12); /* 5 wind, then 8, then 12 */
}

TEST(wind_is_multiplied_last_and_a_parrot_copies_its_neighbour)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_TWINS);
    hire(&ship, ROLE_PARROT);
    hire(&ship, ROLE_CAT);
    hire(&ship, ROLE_MONKEY);
    /* (2 + 8) x 2.5 x 2.5, rounded. */
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "33126"), 17 * 63);
}

TEST(a_sailor_grows_only_on_their_own_patterns)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_CARPENTER);
    ship_grow(&ship, PATTERN_PAIR);
    ship_grow(&ship, PATTERN_FULL_HOUSE);
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "44126"), 13 * 7);
}

TEST(hazards_take_dice_patterns_and_sailors)
{
    Ship ship = plain_ship();
    ck_assert_int_eq(miles_of(&ship, HAZARD_FOG, "66644"), 13 * 2);
    ck_assert_int_eq(miles_of(&ship, HAZARD_FOG, "66666"), 0);
    ck_assert_int_eq(miles_of(&ship, HAZARD_SERPENT, "44412"), 13 * 2);
    SeaLeg whirlpool = first_throw(&ship, HAZARD_WHIRLPOOL);
    whirlpool.used = 1 << PATTERN_THREE;
    ck_assert_int_eq(sail(&ship, whirlpool, "44412").pattern, PATTERN_PAIR);
    hire(&ship, ROLE_TWINS);
    hire(&ship, ROLE_COOK);
    ck_assert_int_eq(miles_of(&ship, HAZARD_SIRENS, "44126"), 37 * 2);
    hire(&ship, ROLE_NAVIGATOR);
    ck_assert_int_eq(miles_of(&ship, HAZARD_DOLDRUMS, "44126"), 37 * 2);
    ship.charts[PATTERN_PAIR] = 1;
    ck_assert_int_eq(miles_of(&ship, HAZARD_PIRATES, "44126"), 37 * 5);
}

TEST(the_kraken_takes_a_sailor_for_one_arm_and_a_die_for_two)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_TWINS);
    SeaLeg kraken = first_throw(&ship, HAZARD_KRAKEN);
    static const int miles[KRAKEN_ARMS] = {17 * 5, 17 * 2, 6};
    for (; kraken.arms_cut < KRAKEN_ARMS; kraken.arms_cut++)
        ck_assert_int_eq(sail(&ship, kraken, "66124").miles, miles[kraken.arms_cut]);
}

TEST(tricks_turn_a_die_only_to_a_face_that_it_has)
{
    Ship ship = plain_ship();
    ship.kinds[3] = SOLID_D4;
    ship.kinds[4] = SOLID_D20;
    static const int dice[] = {6, 6, 2, 1, 3};
    static const int faces[TRICKS][SHIP_DICE] = {[TRICK_FLIP] = {1, 1, 5, 4, 18},
                                                 [TRICK_NUDGE] = {0, 0, 3, 2, 4},
                                                 [TRICK_MAGNET] = {0, 0, 6, 3, 6}};
    for (ShipTrick trick = TRICK_FLIP; trick < TRICKS; trick++)
        for (int die = 0; die < SHIP_DICE; die++)
            ck_assert_int_eq(trick_face(trick, &ship, dice, die), faces[trick][die]);
}

TEST(hazards_and_the_sailmaker_change_hands_and_rethrows)
{
    Ship ship = plain_ship();
    ck_assert_int_eq(first_throw(&ship, HAZARD_REEF).hands, 2);
    ck_assert_int_eq(first_throw(&ship, HAZARD_PIRATES).rethrows, 3);
    hire(&ship, ROLE_SAILMAKER);
    ck_assert_int_eq(first_throw(&ship, HAZARD_NONE).rethrows, 12);
    ck_assert_int_eq(first_throw(&ship, HAZARD_SIRENS).rethrows, 6);
}

TEST(new_dice_and_gilding_go_to_the_die_that_is_picked)
{
    Ship ship = plain_ship();
    ship.gold = 12;
    ware_buy((Ware){WARE_DIE, SOLID_D20}, &ship, 4);
    ware_buy((Ware){WARE_DIE, SOLID_D4}, &ship, 3);
    ware_buy((Ware){WARE_GILDING, 0}, &ship, 0);
    ck_assert(!ware_buy((Ware){WARE_GILDING, 0}, &ship, 0));
    const SolidKind kinds[] = {SOLID_D6, SOLID_D6, SOLID_D4, SOLID_D4, SOLID_D20};
    ck_assert_mem_eq(ship.kinds, kinds, sizeof kinds);
    ck_assert(ship.gilded == 1 && ship.gold == 2);
}

TEST(gold_that_is_kept_gives_rethrows_against_the_kraken_alone)
{
    Ship ship = plain_ship();
    ship.gold = 8;
    ck_assert_int_eq(first_throw(&ship, HAZARD_KRAKEN).rethrows, 8);
    ck_assert_int_eq(first_throw(&ship, HAZARD_FOG).rethrows, 6);
    ship.gold = 99;
    hire(&ship, ROLE_SAILMAKER);
    ck_assert_int_eq(first_throw(&ship, HAZARD_KRAKEN).rethrows, RETHROWS_MOST);
}

TEST(no_hazard_comes_twice_and_early_ones_touch_a_first_throw)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        int hazards[LEGS], seen = 0;
        Rng rng = rng_seeded(seed);
        sea_deal_hazards(hazards, &rng);
        for (int leg = 0; leg < LEGS; leg++) {
            EXPECT(!hazards[leg] || !(seen >> hazards[leg] & 1));
            EXPECT(leg >= 3 || !leg || hazards[leg] == HAZARD_FOG ||
                   hazards[leg] == HAZARD_SIRENS || hazards[leg] == HAZARD_SERPENT);
            EXPECT(!leg == !hazards[leg]);
            seen |= 1 << hazards[leg];
        }
    }
}

TEST(a_hoard_is_no_substitute_for_a_pattern)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_PURSER);
    hire(&ship, ROLE_LOOKOUT);
    ship.crew[0].decorated = ship.crew[1].decorated = true;
    ship.gold = SHIP_MOST;
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "12456"), 6);
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "52561"), (15 + 50) * (2 + 12));
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "55566"), (42 + 60) * (4 + 30));
    ship.gold = PURSER_GOLD - 1;
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "52561"), (15 + 50) * 2);
}

TEST(the_monkey_doubles_what_dice_add_but_not_what_they_multiply)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_MONKEY);
    hire(&ship, ROLE_DRUMMER);
    ck_assert_int_eq(miles_of(&ship, HAZARD_NONE, "66124"), 29 * 5);
}

TEST(the_corsair_thrives_in_hazards_and_the_kraken_is_one)
{
    Ship ship = plain_ship();
    hire(&ship, ROLE_CORSAIR);
    ck_assert_int_eq(miles_of(&ship, HAZARD_REEF, "44126"), 13 * 5);
    ck_assert_int_eq(miles_of(&ship, HAZARD_KRAKEN, "44126"), 13 * 5);
}

TEST(every_fork_has_a_prize_of_its_own_and_three_are_legends)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        Ware prizes[LEGS];
        Rng rng = rng_seeded(seed);
        port_deal_prizes(prizes, &rng);
        for (int leg = 1; leg < LEGS - 1; leg++) {
            EXPECT(prizes[leg].prize && !ware_price(prizes[leg]));
            EXPECT((prizes[leg].kind == WARE_SAILOR && prizes[leg].which >= FIRST_LEGEND) ==
                   (leg % 2 == 0));
            for (int other = 1; other < leg; other++)
                EXPECT(prizes[other].kind != prizes[leg].kind ||
                       prizes[other].which != prizes[leg].which);
        }
    }
}

TEST(an_atlas_charts_every_pattern_but_the_high_die)
{
    Ship ship = plain_ship();
    ware_buy((Ware){WARE_ATLAS, 0, true}, &ship, -1);
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        ck_assert_int_eq(ship.charts[pattern], pattern != PATTERN_HIGH_DIE);
}
