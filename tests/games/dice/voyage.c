/* A voyage at sea: hands, legs, and what the screen says of them. */
#include "games/dice/voyage_kit.h"

TEST(held_dice_stay_and_the_rest_are_read_from_their_own_solids)
{
    Voyage *voyage = begin(1);
    voyage->ship.kinds[4] = SOLID_D20;
    throw_as(voyage, "12345");
    click_on(&match, "hold [2]");
    play_key(&match, '3');
    click_on(&match, "rethrow 3");
    wait_for_rest();
    const Tray *tray = &voyage->scene.tray;
    int expected[] = {tray_face(tray, 0), 2, 3, tray_face(tray, 1), tray_face(tray, 2)};
    ck_assert_mem_eq(voyage->dice, expected, sizeof expected);
    ck_assert(tray->kinds[2] == SOLID_D20 && voyage->leg.rethrows == LEG_RETHROWS - 1);
}

TEST(the_rethrows_last_a_leg_and_then_space_does_nothing)
{
    Voyage *voyage = begin(1);
    voyage->leg.rethrows = 1;
    throw_as(voyage, "12456");
    sail_hand(voyage, "12456");
    throw_as(voyage, "12456");
    play_key(&match, K_ACT);
    ck_assert(voyage_choosing(voyage) && shows("No rethrows left") && voyage->leg.hands == 3);
}

TEST(one_key_holds_exactly_the_scoring_dice_while_there_are_rethrows)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "44122");
    play_key(&match, '3');
    play_key(&match, 'e');
    ck_assert_int_eq(voyage->held, SHIP_ALL_DICE & ~(1 << 2));
    play_key(&match, 'e');
    ck_assert_int_eq(voyage->held, SHIP_ALL_DICE & ~(1 << 2));
    voyage->held = voyage->leg.rethrows = 0;
    play_key(&match, 'e');
    ck_assert_int_eq(voyage->held, 0);
}

TEST(the_screen_says_what_a_hand_would_sail_and_then_adds_it_up)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "44411");
    ck_assert(shows("Full house: 116 miles") && shows("29 pips x 4 wind") &&
              shows("120 miles to Gull Rock"));
    ck_assert(shows("Pattern 15 + dice 14") && shows("= 116 miles"));
    click_on(&match, "sail on");
    ck_assert(shows("15 pips x 4 wind") && !match.status.score);
    match_run(&match, SHOW_DIE);
    ck_assert(shows("19 pips x 4 wind"));
    wait_for_rest();
    ck_assert(match.status.score == 116 && shows("4 miles to Gull Rock"));
}

TEST(a_stray_space_does_not_throw_away_a_winning_hand)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "66666");
    int rethrows = voyage->leg.rethrows;
    play_key(&match, K_ACT);
    ck_assert(voyage->leg.rethrows == rethrows && shows("This hand is enough!"));
    play_key(&match, K_ACT);
    ck_assert_int_eq(voyage->leg.rethrows, rethrows - 1);
}

TEST(a_ship_sinks_when_its_hands_run_out)
{
    Voyage *voyage = begin(1);
    for (int hand = 1; hand < LEG_HANDS; hand++)
        sail_hand(voyage, "12456");
    ck_assert(shows("Last hand") && !match.status.outcome);
    throw_as(voyage, "12456");
    play_key(&match, K_ENTER);
    ck_assert(voyage_choosing(voyage) && shows("with rethrows left"));
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
    ck_assert(shows("Lost on leg 1 of 8") && shows("Best hand: High die, 6 miles"));
    ck_assert(shows("<^v^>")); /* the broken hull */
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.beaten &&
              !voyage->progress.marks[0]);
    ck_assert_str_eq(match.status.reason, "You sank 96 miles short of Gull Rock.");
}

TEST(braving_a_hazard_pays_and_going_round_does_not)
{
    Voyage *voyage = begin_before(HAZARD_PIRATES);
    throw_as(voyage, "12456");
    play_key(&match, K_DOWN);
    sail_hand(voyage, "66666");
    ck_assert_int_eq(voyage->ship.gold, 11 + 5 + 3 + 2);
    voyage = begin_before(HAZARD_FOG);
    click_on(&match, "Take the safe way");
    sail_hand(voyage, "66666");
    ck_assert(voyage_goal(voyage) == 390 && voyage->ship.gold == 11 + 5 + 3);
    voyage = begin_before(HAZARD_KRAKEN);
    play_key(&match, K_DOWN);
    ck_assert(voyage->leg.hazard == HAZARD_KRAKEN && shows("THE KRAKEN"));
}

TEST(a_hand_cuts_only_one_arm_and_too_few_hands_lose_at_once)
{
    Voyage *voyage = begin_before(HAZARD_KRAKEN);
    sail_hand(voyage, "66666");
    ck_assert(voyage->leg.miles == 130 && shows("An arm is off") && shows("cut arm 2 of 3"));
    sail_hand(voyage, "12456");
    sail_hand(voyage, "12456");
    voyage->leg.rethrows = 0;
    throw_as(voyage, "12456");
    ck_assert(!match.status.outcome && shows("2 arms left: every hand must cut one"));
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
    ck_assert_str_eq(match.status.reason, "The kraken sank you: 2 arms left, and only 1 hand.");
}

TEST(a_trick_shows_what_it_would_do_and_is_used_once)
{
    Voyage *voyage = begin(1);
    voyage->ship.tricks[TRICK_FLIP] = voyage->ship.tricks[TRICK_MAGNET] = 1;
    throw_as(voyage, "44441");
    play_key(&match, 't');
    ck_assert(shows("[5]to 6"));
    click_on(&match, "Flip Magnet");
    click_on(&match, "[5]to 4");
    ck_assert(shows("Five alike: 480") && !voyage->ship.tricks[TRICK_MAGNET]);
    match_move(&match, &(Move){.kind = VOYAGE_TRICK, .args = {TRICK_NUDGE, 0}});
    ck_assert_int_eq(voyage->dice[0], 4);
}

TEST(a_buoy_gives_one_more_hand_once)
{
    Voyage *voyage = begin(1);
    voyage->ship.tricks[TRICK_BUOY] = voyage->leg.hands = 1;
    voyage->leg.rethrows = 0;
    sail_hand(voyage, "12456");
    ck_assert(shows("The buoy keeps you afloat") && voyage->leg.hands == 1);
    sail_hand(voyage, "12456");
    ck_assert(match.status.outcome == OUTCOME_LOST);
}

TEST(the_mermaids_one_says_what_it_counts_as)
{
    Voyage *voyage = begin(1);
    voyage->ship.crew[voyage->ship.crew_count++].role = ROLE_MERMAID;
    throw_as(voyage, "16642");
    ck_assert(shows("[1] =6"));
}

TEST(crossing_a_sea_opens_the_next)
{
    Voyage *voyage = begin(1);
    play_key(&match, K_RIGHT);
    ck_assert_int_eq(voyage->sea, 0);
    voyage->leg_number = LEGS - 1;
    voyage->leg.miles = voyage_goal(voyage) - 1;
    sail_hand(voyage, "12456");
    ck_assert(match.status.outcome == OUTCOME_WON);
    Progress kept = voyage->progress;
    Setup setup = setup_usual(&dice_game, game_mode(&dice_game, "voyage"), 1);
    Error error;
    match_free(&match);
    ck_assert(match_start_from(&match, &dice_game, &setup, &kept, &error));
    ck_assert(shows("Coral Sea") && match.status.first_level == 2);
    play_key(&match, K_LEFT);
    ck_assert(shows("Home Waters") && !match.status.first_level);
}

TEST(no_lazy_bot_gets_far)
{
    enum { SEEDS = 20 };
    for (int bot = 2; bot < 5; bot++) {
        int legs = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            begin(seed);
            match.bot = &match.mode->rules->bots[bot];
            match_run(&match, 600 * TICK_RATE);
            ck_assert(match.status.outcome == OUTCOME_LOST);
            legs += match.status.level;
        }
        ck_assert_int_le(legs, SEEDS * LEGS / 2);
    }
}

TEST(a_hazard_is_announced_covers_the_felt_and_says_what_it_takes)
{
    Voyage *voyage = begin_before(HAZARD_FOG);
    ck_assert(shows("Brave the Fog") && shows("Sixes are lost"));
    throw_as(voyage, "66644");
    ck_assert(shows("Pair: 26 miles") && shows("But for the Fog: 164"));
    for (int key = '1'; key <= '5'; key++)
        play_key(&match, key);
    ck_assert(shows("(~~  ~ ~  ~~ ~)") && shows("|()  ()| |      |"));
}

TEST(the_footer_explains_a_lesser_pattern_and_offers_no_rethrow_of_nothing)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "44422");
    play_key(&match, 'e');
    ck_assert(shows("let a die go") && !strstr(match_chrome(&match).keys, "rethrow"));
    voyage->ship.charts[PATTERN_PAIR] = 2;
    ck_assert(shows("Pair outsails your Full house"));
}

TEST(of_equal_dice_the_held_one_is_marked_unless_gilding_tells_them_apart)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "46345");
    for (int key = '2'; key <= '5'; key++)
        play_key(&match, key);
    ck_assert(shows("Run of four: 99 miles") && shows("hold [1]") && !shows("hold [1] +4"));
    voyage->ship.gilded = 1;
    ck_assert(shows("hold [1] +4"));
}

TEST(a_small_crew_leaves_room_for_the_patterns)
{
    Voyage *voyage = begin(1);
    voyage->ship.crew_count = 2;
    throw_as(voyage, "44422");
    ck_assert(shows("Cook") && shows(">Full house") && shows("Five alike") && !shows("Two pair"));
    ck_assert(shows("[c] all"));
}

TEST(a_full_crew_leaves_a_line_for_the_next_pattern_up)
{
    Voyage *voyage = begin(1);
    voyage->ship.crew_count = SHIP_BERTHS;
    throw_as(voyage, "44426");
    ck_assert(shows("Next up: Run of four"));
    voyage->leg.hazard = HAZARD_WHIRLPOOL;
    voyage->leg.used = 1 << PATTERN_SMALL_STRAIGHT;
    ck_assert(shows("Next up: Full house"));
    throw_as(voyage, "44444");
    ck_assert(!shows("Next up:"));
}

TEST(a_ship_can_sink_one_mile_short)
{
    Voyage *voyage = begin(1);
    voyage->leg.miles = voyage_goal(voyage) - 7;
    voyage->leg.hands = 1;
    voyage->leg.rethrows = 0;
    sail_hand(voyage, "12456");
    ck_assert_str_eq(match.status.reason, "You sank 1 mile short of Gull Rock.");
}

TEST(five_dice_in_a_small_rack_keep_their_edges_and_stand_apart)
{
    throw_as(begin(1), "44422");
    play_key(&match, 'e');
    ck_assert(shows("| '-[1]--' '-[2]--' '-[3]--' '-[4]--' '-[5]--' |"));
}

TEST(no_part_of_a_skull_shows_between_resting_dice)
{
    throw_as(begin_before(HAZARD_PIRATES), "12346");
    ck_assert(!shows("|=hold") && !shows("|hold"));
}

TEST(a_die_that_is_let_go_returns_to_the_felt)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "44126");
    play_key(&match, 'e');
    throw_as(voyage, "44126");
    play_key(&match, '1');
    ck_assert(shows("hold [1] +4") && shows("-[2]-"));
    click_on(&match, "hold [1]");
    ck_assert(voyage->held == 3 && shows("-[1]-"));
}

TEST(any_solid_can_be_turned_to_any_number)
{
    Scene scene = {0};
    for (int kind = 0; kind < SOLID_KINDS; kind++)
        for (int number = 1; number <= solid_of((SolidKind)kind)->face_count; number++) {
            scene_lay(&scene, &(Handful){.count = 1, .kinds = {(SolidKind)kind}});
            scene_turn_up(&scene, 0, number);
            EXPECT(tray_face(&scene.tray, 0) == number && !scene_rolling(&scene));
        }
}

TEST(the_krakens_face_is_clear_of_the_dice_and_shows_the_damage)
{
    Voyage *voyage = begin_before(HAZARD_KRAKEN);
    match.view.width = 160;
    match.view.height = 46;
    throw_as(voyage, "44422");
    ck_assert(shows("Full house: 124 damage") && shows("Arm 1 of 3: 130 health"));
    ck_assert(shows("|  /^^\\  \\") && shows("/  /^^\\  |") && !shows("xxx"));
    play_key(&match, K_ENTER);
    match_run(&match, voyage_reckon(voyage).finale + SHOW_FINALE - 1);
    ck_assert(shows("\\AAAAA/") && shows("xxx") && shows(": 6 health"));
}

TEST(a_blow_that_cuts_no_arm_is_a_strike)
{
    Voyage *voyage = begin(1);
    voyage->leg_number = LEGS - 1;
    voyage->leg.hazard = HAZARD_KRAKEN;
    throw_as(voyage, "44126");
    ck_assert(shows("Enter: strike") && !shows("sail on"));
}
