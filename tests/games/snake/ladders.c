/* Rivals that rise as the player wins, in the duel and in the arena. */
#include <stdlib.h>
#include <string.h>

#include "arena_kit.h"
#include "games/snake/view/primer.h"
#include "games/snake/view/skin.h"

static Match start_from(SnakeMode mode, const Progress *progress)
{
    Setup setup = setup_usual(&snake_game, (int)mode, 1);
    Match match;
    Error error;
    ck_assert(match_start_from(&match, &snake_game, &setup, progress, &error));
    return match;
}

static Match at_rung(int rung)
{
    Progress progress = {0};
    memset(progress.marks, 1, (size_t)rung);
    return start_from(MODE_DUEL, &progress);
}

TEST(a_duel_that_is_won_earns_stars_and_names_the_next_rival)
{
    Match match = at_rung(0);
    match.bot = match.mode->rules->bots;
    match_run(&match, 100000);
    const SnakeGame *game = kit_game(&match);
    ck_assert(strstr(match.status.reason, "You won 3-"));
    ck_assert_str_eq(match_chrome(&match).again, "face Echo");
    ck_assert_int_eq(game->progress.marks[0],
                     1 + !game->wins[1] + (kit_world(&match)->eaten >= DUEL_STAR_FRUIT));
    ck_assert(strstr(play_screen(&match), "Dozy is beaten") &&
              strstr(play_screen(&match), "[*] Win"));
    ck_assert(strstr(play_screen(&match), "Next: Echo") && strstr(play_screen(&match), "(o) (o)"));
    Summary summary = {0};
    match.mode->summarise(&game->progress, &summary);
    ck_assert(summary.done == game->progress.marks[0] && !strcmp(summary.next, "Beat Echo"));
    match_free(&match);
}

TEST_EACH(a_clean_sweep_needs_fruit_for_its_third_star, 2)
{
    Match match = at_rung(0);
    kit_world(&match)->eaten = DUEL_STAR_FRUIT - 1 + _i;
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        play_key(&match, K_ACT);
        kit_snake(&match, 1)->crash = CRASH_WALL;
        kit_world(&match)->ending = ENDING_CRASH;
        match_run(&match, 1 + INTERLUDE_TICKS);
    }
    ck_assert_int_eq(kit_game(&match)->progress.marks[0], 2 + _i);
    match_free(&match);
}

TEST(a_duel_that_is_lost_earns_nothing)
{
    Match match = at_rung(RIVAL_VIPER - 1);
    while (!match.status.outcome) {
        play_key(&match, K_UP);
        match_run(&match, 1000);
    }
    ck_assert(match.status.beaten && !kit_game(&match)->progress.marks[RIVAL_VIPER - 1]);
    ck_assert_str_eq(match_chrome(&match).again, "");
    ck_assert(match_chrome(&match).shows_ending && strstr(play_screen(&match), "(^) (^)"));
    ck_assert(strstr(play_screen(&match), duel_manners[RIVAL_VIPER].gloat));
    match_free(&match);
}

TEST_EACH(a_duel_opens_at_the_first_unbeaten_rival_and_saves_it, RUNGS)
{
    Match match = at_rung(_i);
    const DuelManner *manner = &duel_manners[_i + 1];
    ck_assert(strstr(play_screen(&match), manner->habit) && strstr(play_screen(&match), "YOU"));
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    free(text);
    ck_assert_str_eq(copy.status.table, manner->name);
    ck_assert_int_eq(kit_snake(&copy, 1)->growth - kit_snake(&copy, 0)->growth, manner->head_start);
    play_key(&match, K_TAB); /* the next is locked */
    ck_assert_int_eq(kit_game(&match)->rival, RIVAL_DOZY);
    match_free(&copy);
    match_free(&match);
}

TEST(echo_makes_the_players_turn_a_step_later)
{
    Match match = at_rung(RIVAL_ECHO - 1);
    kit_follow(&match, "rd");
    ck_assert_int_eq(kit_snake(&match, 1)->heading, DIR_LEFT);
    kit_steps(&match, 1);
    ck_assert_int_eq(kit_snake(&match, 1)->heading, DIR_UP);
    match_free(&match);
}

TEST_EACH(only_a_win_in_the_arena_brings_keener_bots, 2)
{
    Match match = start_from(MODE_ARENA, &(Progress){0});
    arena_melee(&match)->contenders[0].score = _i ? 99999 : 0;
    play_key(&match, K_ACT);
    match_run(&match, 200 * TICK_RATE);
    ck_assert_int_eq(strstr(match.status.reason, "Next: the normal") != NULL, _i);
    Match next = start_from(MODE_ARENA, match_progress(&match));
    ck_assert(strstr(play_screen(&next), _i ? "[normal]" : "[easy]"));
    match_free(&next);
    match_free(&match);
}

TEST(a_newcomer_has_a_path_round_one_fruit_until_the_first_coil)
{
    Match match = arena_empty();
    SnakeArena *arena = match.state;
    arena->rivals = SKILL_EASY;
    arena->now.world.terms.coils = true;
    arena_lay(&match, 0, cell_at(17, 8), DIR_RIGHT, NOVICE_LENGTH);
    food_put_fruit(&arena->now.world, cell_at(20, 10), BOARD_CELLS);
    CoilLesson lesson = {0};
    for (const char *way = "rrrrrddddlllluuu"; *way; way++) {
        lesson_follow(&lesson, arena, 0);
        ck_assert(lesson.fruit == cell_at(20, 10) && lesson.margin == 2);
        play_key(&match, *way == 'r'   ? K_RIGHT
                         : *way == 'd' ? K_DOWN
                         : *way == 'l' ? K_LEFT
                                       : K_UP);
        arena_steps(&match, 1);
    }
    ck_assert_int_gt(arena->now.contenders[0].earned[EARNED_COILING], 0);
    food_put_fruit(&arena->now.world, cell_at(10, 15), BOARD_CELLS);
    lesson_follow(&lesson, arena, 0);
    ck_assert_int_eq(lesson.margin, 0);
    match_free(&match);
}

TEST_EACH(the_path_waits_for_a_long_snake_and_shows_twice_at_most, 3)
{
    Match match = play_start(&snake_game, "arena", (uint64_t)_i);
    const Melee *melee = arena_melee(&match);
    ck_assert(!strstr(play_screen(&match), "Follow the path"));
    match.bot = bot_named(&match, "grazer");
    int spells = 0;
    for (bool was = false; !match.status.outcome; arena_steps(&match, 1)) {
        bool shows = strstr(play_screen(&match), "Follow the path");
        spells += shows && !was;
        EXPECT(!shows || (melee->world.snakes[0].length >= 8 && melee_seconds_left(melee) >= 60));
        was = shows;
    }
    ck_assert(spells >= 1 && spells <= 2);
    match_free(&match);
}

TEST_EACH(every_bot_has_a_bright_body_of_its_own_colour, SNAKE_MAX)
{
    Colour hide = rival_skin(_i, "Bot", false).tones[TONE_LIGHT];
    ck_assert(colour_contrast(hide, SOOT) > 7 && hide != own_skin().tones[TONE_LIGHT]);
    for (int other = 0; other < _i; other++)
        ck_assert_int_ne(hide, rival_skin(other, "Bot", false).tones[TONE_LIGHT]);
}
