/* A voyage as it is played: legs, ports, and what the screen says of them. */
#include <stdlib.h>

#include "games/dice/helpers.h"
#include "games/dice/view/voyage/wares.h"

extern const Game dice_game;

static Match match;

static Voyage *begin(uint64_t seed)
{
    match_free(&match);
    match = play_start(&dice_game, "voyage", seed);
    return match.state;
}

static bool shows(const char *text)
{
    return strstr(play_screen(&match), text);
}

static void wait_for_rest(void)
{
    while (match.status.wait && !match.status.outcome)
        match_run(&match, 1);
}

/* Throws, and then turns the dice to these faces. */
static void throw_as(Voyage *voyage, const char *faces)
{
    play_key(&match, K_ACT);
    wait_for_rest();
    for (int die = 0; die < SHIP_DICE; die++)
        voyage->dice[die] = faces[die] - '0';
}

static void sail_hand(Voyage *voyage, const char *faces)
{
    throw_as(voyage, faces);
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
}

static Voyage *begin_in_port(void)
{
    Voyage *voyage = begin(1);
    sail_hand(voyage, "66666");
    play_key(&match, K_ACT);
    EXPECT(voyage->phase == VOYAGE_IN_PORT);
    return voyage;
}

static Voyage *begin_before(SeaHazard hazard)
{
    Voyage *voyage = begin_in_port();
    voyage->hazards[1] = (int)hazard;
    match_move(&match, &(Move){.kind = VOYAGE_GO_ON});
    play_key(&match, K_UP);
    return voyage;
}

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
    ck_assert_int_eq(voyage->held, 0);
    voyage->leg.rethrows = 0;
    play_key(&match, 'e');
    ck_assert_int_eq(voyage->held, 0);
}

TEST(a_small_market_shows_the_patterns_for_a_chart_and_a_medal_hides_no_words)
{
    Voyage *voyage = begin_in_port();
    voyage->ship.crew[voyage->ship.crew_count++] = (Sailor){ROLE_PILOT, 1, true};
    voyage->port.wares[0] = (Ware){WARE_CHART, PATTERN_PAIR};
    ck_assert(shows("Pilot*    Grows +4 wind with") && shows("each run    +4 wind"));
    play_key(&match, '1');
    ck_assert(shows(">Pair") && shows("44444"));
}

TEST(the_screen_says_what_a_hand_would_sail_and_then_adds_it_up)
{
    Voyage *voyage = begin(1);
    throw_as(voyage, "44422");
    ck_assert(shows("Full house: 124 miles") && shows("31 pips x 4 wind") && shows("150 of 150"));
    click_on(&match, "sail on");
    ck_assert(shows("15 pips x 4 wind") && !match.status.score);
    match_run(&match, SHOW_DIE);
    ck_assert(shows("19 pips x 4 wind"));
    wait_for_rest();
    ck_assert(match.status.score == 124 && shows("26 miles to Gull Rock"));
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
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.beaten &&
              !voyage->progress.marks[0]);
    ck_assert_str_eq(match.status.reason, "You sank 126 miles short of Gull Rock.");
}

TEST(a_port_pays_for_spare_hands_and_is_remembered)
{
    const Voyage *voyage = begin_in_port();
    ck_assert(voyage->ship.gold == 3 + 5 + 3 && voyage->progress.marks[0] == 1);
    ck_assert(shows("The market at Gull Rock") && shows("Next: 300 miles to Saltby"));
}

TEST(a_stray_key_neither_buys_nor_leaves_port)
{
    const Voyage *voyage = begin_in_port();
    play_key(&match, K_ENTER);
    for (int i = 0; i < 3; i++)
        play_key(&match, K_ACT);
    ck_assert(voyage->phase == VOYAGE_IN_PORT && shows("Leave with 11 gold"));
    play_key(&match, K_ENTER);
    ck_assert(voyage->phase == VOYAGE_AT_SEA);
}

TEST(sailors_are_hired_and_sold_and_new_wares_cost_more_each_time)
{
    Voyage *voyage = begin_in_port();
    voyage->port.wares[0] = (Ware){WARE_SAILOR, ROLE_CAT};
    click_on(&match, "1 Cat");
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
    ck_assert(voyage->ship.crew_count == 1 && voyage->ship.gold == 6 && shows("Sold"));
    play_key(&match, K_DOWN);
    ck_assert(shows("sells the Cat for 2 gold"));
    click_on(&match, "per odd scoring die");
    ck_assert(!voyage->ship.crew_count && voyage->ship.gold == 8);
    for (int i = 0; i < 5; i++)
        play_key(&match, 'r');
    ck_assert(voyage->ship.gold == 8 - 1 - 2 - 3 && !shows("Sold"));
}

TEST(a_full_crew_takes_nobody_on)
{
    Voyage *voyage = begin_in_port();
    voyage->ship.crew_count = SHIP_BERTHS;
    play_key(&match, '1');
    play_key(&match, '1');
    ck_assert(voyage->ship.gold == 11 && shows("No berth is free"));
}

TEST(braving_a_hazard_pays_and_going_round_is_longer)
{
    Voyage *voyage = begin_before(HAZARD_PIRATES);
    throw_as(voyage, "12456");
    play_key(&match, K_DOWN);
    sail_hand(voyage, "66666");
    ck_assert_int_eq(voyage->ship.gold, 11 + 5 + 3 + 2);
    voyage = begin_before(HAZARD_FOG);
    click_on(&match, "Take the safe way");
    sail_hand(voyage, "66666");
    ck_assert(voyage_goal(voyage) == 360 && voyage->ship.gold == 11 + 5 + 3);
    voyage = begin_before(HAZARD_KRAKEN);
    play_key(&match, K_DOWN);
    ck_assert(voyage->leg.hazard == HAZARD_KRAKEN && shows("THE KRAKEN"));
}

TEST(a_hand_cuts_only_one_arm_and_too_few_hands_lose_at_once)
{
    Voyage *voyage = begin_before(HAZARD_KRAKEN);
    sail_hand(voyage, "66666");
    ck_assert(voyage->leg.miles == 100 && shows("An arm is off") && shows("cut arm 2 of 3"));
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

TEST(the_player_picks_the_die_to_gild_and_a_chart_shows_its_worth)
{
    Voyage *voyage = begin_in_port();
    voyage->port.wares[0] = (Ware){WARE_GILDING, 0};
    voyage->port.wares[1] = (Ware){WARE_CHART, PATTERN_PAIR};
    static const int keys[] = {'1', K_ENTER, '3', K_LEFT, K_ENTER};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(voyage->ship.gilded == 1 << 1 && shows("Pair: +10") && shows("+1 wind"));
}

TEST(a_medal_goes_only_to_a_sailor_who_adds_and_doubles_that)
{
    Voyage *voyage = begin_in_port();
    static const SailorRole roles[] = {ROLE_COOK, ROLE_NAVIGATOR, ROLE_CAT};
    for (int i = 0; i < COUNT(roles); i++)
        voyage->ship.crew[voyage->ship.crew_count++].role = roles[i];
    voyage->port.wares[0] = (Ware){WARE_MEDAL, 0};
    voyage->hazards[1] = HAZARD_NONE;
    static const int keys[] = {'1', K_ENTER, K_UP, K_ENTER, K_ACT, K_ENTER};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    throw_as(voyage, "44126");
    ck_assert(voyage->ship.crew[0].decorated && shows("+48 pips"));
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

TEST(a_save_keeps_the_way_taken_and_a_die_bought_in_port)
{
    Voyage *voyage = begin_in_port();
    voyage->port.wares[0] = (Ware){WARE_DIE, SOLID_D4};
    voyage->hazards[1] = HAZARD_FOG;
    static const int keys[] = {'1', '1', K_ENTER, K_ACT, K_ENTER, K_DOWN};
    for (int i = 0; i < COUNT(keys); i++) {
        play_key(&match, keys[i]);
        char *text = play_save(&match);
        Match copy = play_load(&match, text);
        const Voyage *loaded = copy.state;
        ck_assert(loaded->ship.kinds[4] == voyage->ship.kinds[4] &&
                  loaded->detour == (keys[i] == K_DOWN));
        match_free(&copy);
        free(text);
    }
    ck_assert_int_eq(voyage->ship.kinds[4], SOLID_D4);
}

TEST(a_market_has_two_or_three_sailors_and_none_who_would_be_idle)
{
    Voyage *voyage = begin_in_port();
    voyage->ship.crew[voyage->ship.crew_count++].role = ROLE_COOK;
    int markets[PORT_WARES + 1] = {0};
    for (int visit = 0; visit < 100; visit++) {
        port_stock(&voyage->port, &voyage->ship, PATTERN_PAIR, &voyage->port_rng);
        int sailors = 0;
        for (const Ware *ware = voyage->port.wares; ware < voyage->port.wares + PORT_WARES; ware++)
            if (ware->kind == WARE_SAILOR) {
                sailors++;
                EXPECT(ware->which != ROLE_WHALER && ware->which != ROLE_TRADER &&
                       ware->which != ROLE_GOLDSMITH && ware->which < FIRST_LEGEND);
            }
        markets[sailors]++;
    }
    ck_assert(markets[2] && markets[3] > markets[2] && markets[2] + markets[3] == 100);
}

TEST(every_card_has_room_for_its_last_word)
{
    static const int counts[WARE_KINDS] = {0, ROLES, PATTERNS, SOLID_KINDS, 1, TRICKS, 1, 1};
    Voyage *voyage = begin_in_port();
    for (WareKind kind = WARE_SAILOR; kind < WARE_KINDS; kind++)
        for (int which = 0; which < counts[kind]; which++) {
            char words[VOYAGE_WORDS];
            voyage->port = (Port){.wares = {{kind, which}}};
            const char *does = ware_card(voyage->port.wares[0], &voyage->ship, words).does;
            Canvas screen = play_draw(&match), card = canvas_view(&screen, 3, 7, 10, 4);
            const char *rest = does;
            for (int i = 0; i < card.width * card.height; i++) {
                rest += strspn(rest, " ");
                rest += *rest && canvas_at(&card, i % card.width, i / card.width).glyph == *rest;
            }
            ck_assert_msg(!*rest, "%s", does);
        }
}

TEST(a_large_market_shows_the_town_and_takes_a_click_on_a_die)
{
    Voyage *voyage = begin_in_port();
    match.view.width = 160;
    match.view.height = 46;
    voyage->port.wares[PORT_WARES - 1] = (Ware){WARE_GILDING, 0};
    voyage->ship.kinds[1] = SOLID_D12;
    ck_assert(shows("INN") && shows("Hazards ahead") && shows("Leg 6"));
    play_key(&match, '5');
    play_key(&match, K_ENTER);
    click_on(&match, "d12");
    click_on(&match, "d12");
    ck_assert(voyage->ship.gilded == 1 << 1 && shows("gilt d12"));
}

TEST(a_hazard_is_announced_covers_the_felt_and_says_what_it_takes)
{
    Voyage *voyage = begin_before(HAZARD_FOG);
    ck_assert(shows("Brave the Fog") && shows("Sixes are lost"));
    throw_as(voyage, "66644");
    ck_assert(shows("Pair: 26 miles") && shows("But for the Fog: 164"));
    for (int key = '1'; key <= '5'; key++)
        play_key(&match, key);
    ck_assert(shows("(~~  ~ ~  ~~ ~)") && shows("|  6  | |  4  |"));
}

TEST(a_save_with_four_wares_has_the_fifth_sold)
{
    Match old = play_fixture(&dice_game, "voyage", 3);
    const Ware *wares = ((const Voyage *)old.state)->port.wares;
    ck_assert(wares[2].kind == WARE_CHART && wares[4].kind == WARE_SOLD && !wares[0].prize);
    match_free(&old);
}

TEST(a_tall_narrow_market_names_the_patterns_in_full)
{
    begin_in_port();
    match.view.height = 46;
    ck_assert(shows("Three alike") && shows("Run of five"));
}

static Voyage *begin_after_fog(int way, Ware prize)
{
    Voyage *voyage = begin_before(HAZARD_FOG);
    voyage->prizes[1] = prize;
    play_key(&match, way);
    sail_hand(voyage, "55555");
    play_key(&match, K_ACT);
    return voyage;
}

TEST(a_hazards_prize_waits_in_the_market_through_new_wares_and_a_save)
{
    const Ware ghost = {WARE_SAILOR, ROLE_GHOST, true};
    ck_assert(begin_after_fog(K_DOWN, ghost)->phase == VOYAGE_IN_PORT && !shows("FREE"));
    Voyage *voyage = begin_after_fog(K_UP, ghost);
    play_key(&match, 'r');
    play_key(&match, K_ACT);
    ck_assert(shows("1 Ghost") && shows("FREE") && shows("Leave your free prize behind?"));
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    const Voyage *loaded = copy.state;
    ck_assert(loaded->port.wares[0].prize && loaded->prizes[1].which == ROLE_GHOST);
    match_free(&copy);
    free(text);
    int gold = voyage->ship.gold;
    play_key(&match, '1');
    play_key(&match, K_ENTER);
    ck_assert(voyage->ship.crew[0].role == ROLE_GHOST && voyage->ship.gold == gold);
    play_key(&match, 'r');
    ck_assert(!shows("FREE"));
}

TEST(a_stray_key_does_not_sail_into_a_hazard)
{
    Voyage *voyage = begin_in_port();
    voyage->prizes[1] = (Ware){WARE_SAILOR, ROLE_WITCH, true};
    static const int keys[] = {K_RIGHT, K_ACT, K_ENTER, K_ENTER};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(!voyage->leg.throws && shows("again throws") && shows("the legendary Witch"));
    play_key(&match, K_ACT);
    ck_assert_int_eq(voyage->leg.throws, 1);
}

TEST(the_mapmaker_charts_only_a_hand_that_was_rethrown)
{
    Voyage *voyage = begin(1);
    voyage->ship.crew[voyage->ship.crew_count++].role = ROLE_MAPMAKER;
    sail_hand(voyage, "44126");
    ck_assert(!voyage->ship.charts[PATTERN_PAIR]);
    throw_as(voyage, "12456");
    sail_hand(voyage, "44126");
    ck_assert(match.status.score == 2 * 26 && voyage->ship.charts[PATTERN_PAIR] == 1);
}

TEST(the_last_port_names_the_krakens_victim_and_lets_another_go_first)
{
    Voyage *voyage = begin_in_port();
    voyage->hazards[1] = HAZARD_KRAKEN;
    voyage->ship.crew[voyage->ship.crew_count++].role = ROLE_TWINS;
    voyage->ship.crew[voyage->ship.crew_count++].role = ROLE_COOK;
    ck_assert(shows("seize your top sailor, the Twins") && shows("two pairs at risk"));
    ck_assert(shows("at risk: seized by Kraken"));
    static const int keys[] = {K_DOWN, K_DOWN, 'm'};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(shows("seize your top sailor, the Cook") && voyage->ship.crew[1].role == ROLE_TWINS);
}

TEST(the_clerk_says_what_a_sailor_would_add_or_that_they_would_sleep)
{
    Voyage *voyage = begin_in_port();
    voyage->port.wares[0] = (Ware){WARE_SAILOR, ROLE_COOK};
    voyage->hazards[1] = HAZARD_FOG;
    play_key(&match, '1');
    ck_assert(shows("would sail 1040, not 560"));
    voyage->hazards[1] = HAZARD_SIRENS;
    ck_assert(shows("Would sleep if you brave the Sirens") && shows("Leg 2 Sirens"));
    play_key(&match, 'c');
    ck_assert(shows("44444"));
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

TEST(the_fork_names_the_sailors_and_patterns_that_a_hazard_hurts)
{
    Voyage *voyage = begin_before(HAZARD_SERPENT);
    ck_assert(shows("few runs") && shows("none of your crew"));
    static const SailorRole roles[] = {ROLE_CAT, ROLE_NAVIGATOR, ROLE_CARPENTER, ROLE_LOOKOUT,
                                       ROLE_DRUMMER};
    for (int i = 0; i < COUNT(roles); i++)
        voyage->ship.crew[voyage->ship.crew_count++].role = roles[i];
    ck_assert(shows("Hurts your Navigator, Carpenter +2"));
    voyage->hazards[1] = HAZARD_DOLDRUMS;
    ck_assert(shows("Hurts your Navigator, Drummer"));
}

TEST(a_small_crew_leaves_room_for_the_patterns)
{
    Voyage *voyage = begin(1);
    voyage->ship.crew_count = 2;
    throw_as(voyage, "44422");
    ck_assert(shows("Cook") && shows(">44422  15 x 4"));
}

TEST(the_market_explains_the_next_prize_and_counts_the_empty_berths)
{
    begin_in_port()->prizes[1] = (Ware){WARE_SAILOR, ROLE_GHOST, true};
    ck_assert(shows("the Ghost: 3 alike count as 4") && shows("Room for 5 sailors"));
}

TEST(no_part_of_a_skull_shows_between_resting_dice)
{
    throw_as(begin_before(HAZARD_PIRATES), "12346");
    ck_assert(!shows("|=hold") && !shows("|hold"));
}
