/* What the picture promises, at every size of cell. */
#include <string.h>

#include "kit.h"

static const int windows[][2] = {{80, 22}, {120, 46}, {160, 46}, {200, 68}, {240, 68}};

static void resize(Match *match, int window)
{
    match->view.width = windows[window][0];
    match->view.height = windows[window][1];
}

TEST_EACH(there_is_one_eye_whichever_way_the_head_turns_and_after_a_crash, COUNT(windows))
{
    static const int keys[] = {K_LEFT, K_DOWN, K_RIGHT, K_UP};
    Match match = kit_classic();
    resize(&match, _i);
    for (int i = 0; i < COUNT(keys); i++) {
        kit_feed(&match);
        play_key(&match, keys[i]);
        kit_steps(&match, 3);
        ck_assert_int_eq(kit_count(&match, '@'), 1);
    }
    match_run(&match, 1000);
    ck_assert(match.status.outcome && kit_count(&match, '@') == 1);
    match_free(&match);
}

TEST_EACH(no_rival_has_that_eye, COUNT(windows))
{
    Match match = play_start(&snake_game, "arena", 1);
    match.bot = match.mode->rules->bots;
    resize(&match, _i);
    for (int i = 0; i < 40; i++) {
        match_run(&match, 30);
        EXPECT(kit_count(&match, '@') == 1);
    }
    match_free(&match);
}

TEST(a_meal_travels_down_the_snake)
{
    Match match = kit_classic();
    play_key(&match, K_RIGHT);
    kit_steps(&match, 4);
    kit_feed(&match);
    kit_fruit(&match, cell_at(1, 1));
    kit_steps(&match, 1);
    ck_assert(strstr(play_screen(&match), "~=))))()@>"));
    kit_steps(&match, 2);
    ck_assert(strstr(play_screen(&match), "~=()))))@>"));
    match_free(&match);
}

TEST_EACH(portals_gaps_moving_walls_and_the_exit_are_named_before_the_start, COUNT(windows))
{
    static const struct {
        int maze;
        const char *words;
    } signs[] = {{1, "exit: eat 5"}, {3, "to the far side"}, {7, "portal B"}, {13, "moving wall"}};
    for (int i = 0; i < COUNT(signs); i++) {
        Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
        setup.level = signs[i].maze;
        Match match = kit_start(&setup);
        kit_fruit(&match, cell_at(1, 20));
        resize(&match, _i);
        const char *below_the_tip =
            strchr(strstr(play_screen(&match), maze_at(signs[i].maze - 1)->name), '\n');
        ck_assert_msg(strstr(below_the_tip, signs[i].words), "%s", signs[i].words);
        match_free(&match);
    }
}
