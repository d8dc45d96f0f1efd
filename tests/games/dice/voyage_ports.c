/* A voyage's ports: the market, its prizes, and the choice of the way on. */
#include <stdlib.h>

#include "games/dice/view/voyage/wares.h"
#include "games/dice/voyage_kit.h"

TEST(a_small_market_shows_the_patterns_for_a_chart_and_a_medal_hides_no_words)
{
    Voyage *voyage = begin_in_port();
    voyage->ship.crew[voyage->ship.crew_count++] = (Sailor){ROLE_PILOT, 1, true};
    voyage->port.wares[0] = (Ware){WARE_CHART, PATTERN_PAIR};
    ck_assert(shows("Pilot*    Grows +6 wind with") && shows("each run    +6 wind"));
    play_key(&match, '1');
    ck_assert(shows(">Pair") && shows("Five alike"));
}

TEST(a_port_pays_for_spare_hands_and_is_remembered)
{
    const Voyage *voyage = begin_in_port();
    ck_assert(voyage->ship.gold == 3 + 5 + 3 && voyage->progress.marks[0] == 1);
    ck_assert(shows("The market at Gull Rock") && shows("Next: 390 miles to Saltby"));
}

TEST(a_stray_key_neither_buys_nor_leaves_port)
{
    const Voyage *voyage = begin_in_port();
    play_key(&match, K_ENTER);
    play_key(&match, K_ACT);
    ck_assert(voyage->phase == VOYAGE_IN_PORT && shows("Leave with 11 gold"));
    play_key(&match, K_RIGHT);
    play_key(&match, K_ACT);
    ck_assert(voyage->phase == VOYAGE_IN_PORT && shows("Space again sets sail"));
    play_key(&match, K_ACT);
    ck_assert(voyage->phase == VOYAGE_AT_SEA);
}

TEST_EACH(only_a_large_sum_unspent_takes_a_second_press, 2)
{
    Voyage *voyage = begin_in_port();
    voyage->ship.gold = 4 + _i;
    voyage->port.wares[0] = (Ware){WARE_TRICK, TRICK_MAGNET};
    play_key(&match, K_RIGHT);
    play_key(&match, K_ACT);
    ck_assert(_i ? shows("Leave with 5 gold unspent?") : voyage->phase == VOYAGE_AT_SEA);
}

TEST(an_empty_purse_is_never_called_unspent)
{
    Voyage *voyage = begin_in_port();
    voyage->ship.gold = 0;
    voyage->ship.crew_count = SHIP_BERTHS;
    voyage->ship.crew[0].role = ROLE_MONKEY;
    voyage->port.wares[0] = (Ware){WARE_SAILOR, ROLE_COOPER};
    play_key(&match, K_ACT);
    ck_assert(shows("Leave so soon?"));
    play_key(&match, K_RIGHT);
    play_key(&match, K_ACT);
    ck_assert(voyage->phase == VOYAGE_AT_SEA);
}

TEST(every_prize_is_described_whole_at_the_fork)
{
    Voyage *voyage = begin_before(HAZARD_FOG);
    for (uint64_t seed = 0; seed < 20; seed++) {
        Ware prizes[LEGS];
        Rng rng = rng_seeded(seed);
        port_deal_prizes(prizes, &rng);
        for (int leg = 1; leg < LEGS - 1; leg++) {
            char words[VOYAGE_WORDS];
            voyage->prizes[1] = prizes[leg];
            EXPECT(shows(ware_card(prizes[leg], &voyage->ship, words).does));
        }
    }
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

static Voyage *begin_with_full_crew(void)
{
    static const SailorRole roles[] = {ROLE_GHOST, ROLE_CAT, ROLE_COOPER, ROLE_GUNNER, ROLE_COOK};
    Voyage *voyage = begin_in_port();
    for (int i = 0; i < COUNT(roles); i++)
        voyage->ship.crew[voyage->ship.crew_count++] = (Sailor){roles[i], .decorated = i == 1};
    voyage->port.wares[0] = (Ware){WARE_SAILOR, ROLE_PILOT};
    return voyage;
}

TEST(a_full_crew_swaps_a_sailor_in_one_step)
{
    const Voyage *voyage = begin_with_full_crew();
    const Ship *ship = &voyage->ship;
    play_key(&match, '1');
    play_key(&match, K_ENTER);
    ck_assert(shows("Replace the Cooper? Enter pays 5 gold"));
    play_key(&match, K_LEFT);
    ck_assert(ship->gold == 11 && shows("picks whom to replace"));
    static const int keys[] = {K_ENTER, K_UP, K_ENTER};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(ship->crew[1].role == ROLE_PILOT && !ship->crew[1].decorated);
    ck_assert(ship->crew_count == SHIP_BERTHS && ship->gold == 11 + 2 - 6 && shows("Sold"));
}

TEST(a_swap_that_alters_nothing_says_so)
{
    begin_with_full_crew();
    play_key(&match, '1');
    play_key(&match, K_ENTER);
    ck_assert(shows("Last dice: no change"));
}

TEST(a_swap_counts_the_refund_but_gives_no_credit)
{
    Voyage *voyage = begin_with_full_crew();
    Ship *ship = &voyage->ship;
    ship->gold = 1;
    for (int berth = -1; berth <= SHIP_BERTHS; berth++)
        if (berth)
            match_move(&match, &(Move){.kind = VOYAGE_BUY, .args = {0, berth}});
    ck_assert(ship->gold == 1 && ship_berth_of(ship, ROLE_PILOT) < 0);
    play_key(&match, '1');
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
    ck_assert(!ship->gold && ship->crew[0].role == ROLE_PILOT);
}

TEST(a_full_crew_is_offered_fewer_sailors_and_an_atlas)
{
    Voyage *voyage = begin_with_full_crew();
    int atlases = 0;
    for (int visit = 0; visit < 100; visit++) {
        int kinds[WARE_KINDS] = {0};
        port_stock(&voyage->port, &voyage->ship, PATTERN_PAIR, (Ware){0}, &voyage->port_rng);
        for (int i = 0; i < PORT_WARES; i++)
            kinds[voyage->port.wares[i].kind]++;
        EXPECT(kinds[WARE_SAILOR] >= 1 && kinds[WARE_SAILOR] <= 2 && kinds[WARE_CHART] == 1);
        atlases += kinds[WARE_ATLAS];
    }
    ck_assert(atlases > 25 && ware_price((Ware){WARE_ATLAS, 0}) == 9);
}

TEST(the_safe_way_is_longer_only_at_worlds_end)
{
    for (int sea = 0; sea < SEAS; sea++)
        for (int leg = 1; leg < LEGS - 1; leg++)
            EXPECT(sea_detour(sea, leg) == sea_miles(sea, leg) * (sea == SEAS - 1 ? 2 : 1));
}

TEST(a_save_from_far_along_a_longer_safe_way_opens_a_mile_from_port)
{
    Voyage *voyage = begin_before(HAZARD_FOG);
    play_key(&match, K_DOWN);
    sail_hand(voyage, "12456");
    voyage->leg.miles = voyage_goal(voyage) + 50;
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    ck_assert(strstr(play_screen(&copy), "1 mile to Saltby"));
    match_free(&copy);
    free(text);
}

TEST_EACH(the_ending_shows_the_kraken_slain_or_gloating, 2)
{
    Voyage *voyage = begin_before(HAZARD_KRAKEN);
    voyage->leg_number = LEGS - 1;
    voyage->leg.arms_cut = KRAKEN_ARMS - 1;
    voyage->leg.miles = voyage_goal(voyage) - (_i ? 1 : 1000);
    voyage->leg.hands = 1;
    voyage->leg.rethrows = 0;
    sail_hand(voyage, "12456");
    ck_assert(match.status.outcome == (_i ? OUTCOME_WON : OUTCOME_LOST));
    ck_assert(shows("( X )") == _i && shows("x o o o.-'") == _i && shows("( ^ )") == !_i);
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
        port_stock(&voyage->port, &voyage->ship, PATTERN_PAIR, (Ware){0}, &voyage->port_rng);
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
    ck_assert(shows("Would sleep if you brave the Sirens") &&
              shows("Leg 2 Sirens: a sailor sleeps"));
    play_key(&match, 'c');
    ck_assert(shows("Five alike"));
}

TEST(the_fork_names_the_sailors_and_patterns_that_a_hazard_hurts)
{
    Voyage *voyage = begin_before(HAZARD_SERPENT);
    ck_assert(shows("few runs") && shows("crew all work as usual"));
    static const SailorRole roles[] = {ROLE_CAT, ROLE_NAVIGATOR, ROLE_CARPENTER, ROLE_LOOKOUT,
                                       ROLE_DRUMMER};
    for (int i = 0; i < COUNT(roles); i++)
        voyage->ship.crew[voyage->ship.crew_count++].role = roles[i];
    ck_assert(shows("Hurts your Navigator, Carpenter +2"));
    voyage->hazards[1] = HAZARD_DOLDRUMS;
    ck_assert(shows("Hurts your Navigator, Drummer"));
}

TEST(the_market_explains_the_next_prize_and_counts_the_empty_berths)
{
    begin_in_port()->prizes[1] = (Ware){WARE_SAILOR, ROLE_GHOST, true};
    ck_assert(shows("to win the Ghost (3 alike count as 4") && shows("Room for 5 sailors"));
}

TEST(a_market_repeats_no_sailor_no_goods_just_declined_and_no_prize)
{
    const Ship ship = begin_in_port()->ship;
    const Ware medal = {WARE_MEDAL, 0, true};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Rng rng = rng_seeded(seed);
        Port port = {0};
        Ship crewed = ship;
        crewed.crew[crewed.crew_count++].role = ROLE_COOK;
        int offers[ROLES] = {0};
        for (int visit = 0, gilded = 0; visit < 5; visit++) {
            int kinds[WARE_KINDS] = {0};
            port_stock(&port, &crewed, PATTERN_PAIR, visit % 2 ? (Ware){0} : medal, &rng);
            for (const Ware *ware = port.wares; ware < port.wares + PORT_WARES; ware++) {
                kinds[ware->kind]++;
                EXPECT(ware->kind != WARE_SAILOR || !offers[ware->which]++);
            }
            EXPECT(kinds[WARE_MEDAL] <= 1 && gilded + kinds[WARE_GILDING] <= 1);
            gilded = kinds[WARE_GILDING];
        }
    }
}

TEST(the_picked_ware_has_a_whole_sentence)
{
    static const int counts[WARE_KINDS] = {0, ROLES, PATTERNS, SOLID_KINDS, 1, TRICKS, 1, 1};
    Voyage *voyage = begin_in_port();
    play_key(&match, '1');
    for (WareKind kind = WARE_SAILOR; kind < WARE_KINDS; kind++)
        for (int which = 0; which < counts[kind]; which++) {
            char words[VOYAGE_WORDS];
            voyage->port.wares[0] = (Ware){kind, which};
            ware_sentence(words, voyage->port.wares[0]);
            ck_assert_msg(strlen(words) > 40 && !strpbrk(words, "#$") && shows(words), "%s", words);
        }
}

TEST(a_sailors_words_take_their_numbers_from_the_rules)
{
    char words[VOYAGE_WORDS];
    ware_sentence(words, (Ware){WARE_SAILOR, ROLE_TWINS});
    ck_assert(strstr(words, "by 2.5 when"));
    ware_sentence(words, (Ware){WARE_SAILOR, ROLE_PURSER});
    ck_assert(strstr(words, "adds 3 wind") && strstr(words, "10 gold"));
}

TEST(a_medal_does_not_join_a_long_name_to_its_words)
{
    Ship *ship = &begin_in_port()->ship;
    ship->crew[ship->crew_count++] = (Sailor){.role = ROLE_CARPENTER, .decorated = true};
    ck_assert(shows("Carpenter* Grows"));
}
