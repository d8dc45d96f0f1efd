/* What the arena shows in a room. */
#include <string.h>

#include "arena_kit.h"

TEST(a_watcher_reads_names)
{
    Match match = arena_empty();
    strcpy(match.view.names[0], "ada");
    match.view.watching = true;
    arena_lay(&match, 0, cell_at(30, 10), DIR_RIGHT, 4);
    bool told = false;
    for (int step = 0; step < 20; step++, arena_steps(&match, 1)) {
        const char *screen = play_screen(&match);
        told |= strstr(screen, "ada hit the wall") != NULL;
        EXPECT(!strstr(screen, "YOU") && !strstr(screen, "You"));
    }
    ck_assert(told);
    match_free(&match);
}

TEST(the_points_keep_clear_of_the_result)
{
    Match match = arena_empty();
    arena_lay(&match, 0, cell_at(10, 10), DIR_RIGHT, 4);
    strcpy(match.view.names[0], "margaret");
    arena_melee(&match)->step = 9999;
    const char *screen = play_screen(&match), *word = strstr(screen, "Fights"), *line = word;
    ck_assert(word && strstr(screen, "Your points") && strstr(screen, "margaret"));
    while (line[-1] != '\n')
        line--;
    ck_assert_int_ge(word - line, 69); /* the result is 58 columns wide, in the middle of 80 */
    match_free(&match);
}
