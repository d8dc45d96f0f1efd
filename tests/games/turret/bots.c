/* Whole games: thought pays, a crew is tested too, and every day's challenge ends. */
#include <string.h>

#include "games/turret/bots/bots.h"
#include "games/turret/rules/course.h"
#include "games/turret/rules/orders.h"
#include "games/turret/view/chart.h"
#include "games/turret/view/desk.h"
#include "support/play.h"
#include "support/test.h"
#include "ttyarcade/medal.h"

#define HOUR (3600 * TICK_RATE)
#define SEEDS 3

extern const Game turret_game;

typedef struct {
    int wins;
    int waves, first_wave, last_wave; /* reached on each seed: the sum, the least and the most */
} BotRecord;

static BotRecord played_on(const char *name, int seeds)
{
    BotRecord record = {.first_wave = SITE_COUNT * WAVE_COUNT};
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        Match match = play_start(&turret_game, "defend", seed);
        match.bot = bot_named(&match, name);
        match_run(&match, HOUR);
        ck_assert(match.status.outcome);
        record.wins += match.status.outcome == OUTCOME_WON;
        record.waves += match.status.level;
        record.first_wave = min_int(record.first_wave, match.status.level);
        record.last_wave = max_int(record.last_wave, match.status.level);
        match_free(&match);
    }
    return record;
}

static BotRecord played_by(const char *name)
{
    return played_on(name, SEEDS);
}

TEST(doing_nothing_loses_by_wave_three_and_chance_on_the_first_site)
{
    ck_assert_int_le(played_by("idle").last_wave, 3);
    ck_assert_int_le(played_by("random").last_wave, WAVE_COUNT);
}

TEST_BALANCE(one_kind_of_gun_wins_one_game_in_ten_at_most, 4)
{
    enum { GAMES = 50 };
    const char *name = (const char *[]){"gatling", "flak", "rail", "beam"}[_i];
    ck_assert_int_le(played_on(name, GAMES).wins, GAMES / 10);
}

TEST_BALANCE(pressing_each_key_as_soon_as_it_works_does_far_worse_than_choosing, 1)
{
    enum { GAMES = 12 };
    ck_assert_int_le(played_on("eager", GAMES).waves,
                     played_on("ordinary", GAMES).waves - 6 * GAMES);
}

TEST_BALANCE(three_different_batteries_win, 3)
{
    ck_assert_int_ge(played_on((const char *[]){"ordinary", "gunner", "sniper"}[_i], 12).wins, 4);
}

TEST_BALANCE(bad_ground_never_acting_and_never_tilting_do_clearly_worse, 1)
{
    enum { GAMES = 5 };
    int ordinary = played_on("ordinary", GAMES).waves;
    ck_assert_int_le(played_on("careless", GAMES).waves, ordinary - 3 * GAMES);
    ck_assert_int_le(played_on("passive", GAMES).waves, ordinary - 4 * GAMES);
    ck_assert_int_le(played_on("flat", GAMES).waves, ordinary - 2 * GAMES);
}

TEST_BALANCE(staking_on_easy_waves_can_win_and_on_every_wave_cannot, 1)
{
    ck_assert_int_gt(played_by("gambler").wins, 0);
    ck_assert_int_eq(played_by("reckless").wins, 0);
}

TEST_BALANCE(mashing_the_keys_gets_half_way_at_best_on_average, 1)
{
    enum { GAMES = 30 };
    ck_assert_int_le(played_on("masher", GAMES).waves, SITE_COUNT * WAVE_COUNT * GAMES / 2);
}

TEST_BALANCE(slow_reactions_hold_the_first_site_and_with_no_tilt_seldom_the_last, 1)
{
    ck_assert_int_gt(played_on("careful", 12).first_wave, WAVE_COUNT);
    ck_assert_int_le(played_on("human", 12).wins, 5);
}

static Match room(int seats)
{
    Match match;
    Error error;
    ck_assert(
        match_start(&match, &turret_game, &(Setup){.seed = 1, .level = 2, .seats = seats}, &error));
    return match;
}

static void order_from(Match *match, int seat, Move move)
{
    move.seat = seat;
    match_move(match, &move);
}

TEST(each_seat_has_its_own_guns_scrap_and_name)
{
    Match match = room(2);
    const Defend *defend = match.state;
    int scrap = defend->crews[0].scrap;
    order_from(&match, 1, order(ORDER_SELL, defend->towers[0].plot, 0));
    order_from(&match, 1, order(ORDER_UPGRADE, defend->towers[1].plot, 0));
    ck_assert(defend->tower_count == 2 && defend->towers[1].tier == 1);
    ck_assert(defend->crews[0].scrap == scrap && defend->crews[1].scrap < scrap);
    text_copy(match.view.names[0], NAME_SIZE, "ada");
    text_copy(match.view.names[1], NAME_SIZE, "grace");
    ck_assert(strstr(play_screen(&match), "ada") && strstr(play_screen(&match), "grace"));
    match_free(&match);
}

TEST(a_partner_sees_where_the_cursor_is)
{
    Match match = room(2);
    const Defend *defend = match.state;
    text_copy(match.view.names[0], NAME_SIZE, "ada");
    play_key(&match, K_DOWN);
    ck_assert_int_ne(defend->crews->plot, defend->towers->plot);
    int plot = defend->crews->plot;
    order_from(&match, 0, order(ORDER_POINT, PLOT_COUNT, 0));
    ck_assert_int_eq(defend->crews->plot, plot);
    match.view.seat = 1;
    ((Desk *)match.view.ui)->site = 0;
    match_refresh(&match);
    Chart chart = chart_of(&match.view, &defend->land);
    ChartCell at = chart_ground(&chart, defend->land.plots[plot].place);
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, at.x - 3, at.y + chart.top).glyph, '{');
    ck_assert(strstr(play_screen(&match), "when ready 30 s"));
    match_free(&match);
}

TEST(a_challenge_does_not_start_at_one_key_with_its_scrap_unspent)
{
    Challenge challenge = game_challenge(&turret_game, 20819);
    Match match;
    Error error;
    ck_assert(match_start(&match, &turret_game, &challenge.setup, &error));
    play_key(&match, K_ACT); /* puts the drop aside */
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "scrap unspent"));
    match_free(&match);
}

TEST(a_wave_comes_when_all_have_called_it_or_the_time_is_up)
{
    Match match = room(2), stalled = room(2);
    order_from(&match, 0, order(ORDER_CALL, 0, 0));
    ck_assert_int_eq(((Defend *)match.state)->wave, 0);
    order_from(&match, 1, order(ORDER_CALL, 0, 0));
    ck_assert_int_eq(((Defend *)match.state)->wave, 1);
    match_run(&stalled, LULL_TICKS);
    ck_assert_int_eq(((Defend *)stalled.state)->wave, 1);
    match_free(&match);
    match_free(&stalled);
}

/* Whether the site holds when only so many of the seats are played. */
static bool crew_holds(int seats, int playing)
{
    Match match = room(seats);
    const Defend *defend = match.state;
    DefendMind minds[CREW_MAX] = {0};
    while (defend->phase < DEFEND_HELD) {
        for (int seat = 0; seat < playing; seat++) {
            Move move = {0};
            if (match.mode->rules->bots->play(defend, seat, &minds[seat], &move))
                order_from(&match, seat, move);
        }
        match_run(&match, 1);
    }
    bool held = defend->hull;
    match_free(&match);
    return held;
}

TEST_BALANCE(a_whole_crew_holds_a_site_that_one_of_them_cannot, CREW_MAX - 1)
{
    ck_assert(crew_holds(_i + 2, _i + 2));
    ck_assert(!crew_holds(_i + 2, 1));
}

TEST_EACH(a_challenge_allows_only_its_guns_and_ends_with_a_result, 7)
{
    Challenge challenge = game_challenge(&turret_game, 20819 + _i);
    ck_assert_str_ne(challenge.title, game_challenge(&turret_game, 20820 + _i).title);
    Match match;
    Error error;
    ck_assert(match_start(&match, &turret_game, &challenge.setup, &error));
    match.bot = match.mode->rules->bots;
    match_run(&match, 4 * 60 * TICK_RATE);
    ck_assert(match.status.outcome == OUTCOME_WON);
    ck_assert(*match.status.result && match.status.score > 0);
    const Defend *defend = match.state;
    for (int i = 0; i < defend->tower_count; i++)
        ck_assert(strstr(challenge.about, turret_weapons[defend->towers[i].weapon].name));
    ck_assert_int_eq(defend->progress.marks[defend->site], 0);
    match_free(&match);
}

static Medal medal_of(const char *bot, Day day)
{
    Challenge challenge = game_challenge(&turret_game, day);
    Match match;
    Error error;
    ck_assert(match_start(&match, &turret_game, &challenge.setup, &error));
    match.bot = bot_named(&match, bot);
    match_run(&match, 5 * 60 * TICK_RATE);
    Medal medal = medal_for(match.status.score, challenge_par(&turret_game, day));
    match_free(&match);
    return medal;
}

TEST_BALANCE(gold_goes_to_early_calls_more_than_to_careless_building, 1)
{
    enum { DAYS = 12 };
    int careless = 0, hasty = 0;
    for (Day day = 20819; day < 20819 + DAYS; day++) {
        careless += medal_of("careless", day) == MEDAL_GOLD;
        hasty += medal_of("hasty", day) == MEDAL_GOLD;
    }
    ck_assert_int_le(careless, DAYS / 3);
    ck_assert_int_ge(hasty, DAYS / 2);
}

TEST(a_challenge_in_which_the_base_falls_is_lost_if_the_retry_is_refused)
{
    Challenge challenge = game_challenge(&turret_game, 20819);
    Match match;
    Error error;
    ck_assert(match_start(&match, &turret_game, &challenge.setup, &error));
    bool offered = false;
    while (!match.status.outcome) {
        order_from(&match, 0, order(ORDER_CALL, 0, 0));
        match_run(&match, TICK_RATE);
        offered |= course_may_retry(match.state);
        order_from(&match, 0, order(ORDER_GIVE_UP, 0, 0));
    }
    ck_assert(offered);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert(strstr(match.status.result, "fell in wave"));
    match_free(&match);
}

TEST_BALANCE(building_well_and_only_watching_earns_bronze_on_most_days, 1)
{
    int medals = 0;
    for (Day day = 20819; day < 20819 + 15; day++)
        medals += medal_of("passive", day) >= MEDAL_BRONZE;
    ck_assert_int_ge(medals, 12);
}
