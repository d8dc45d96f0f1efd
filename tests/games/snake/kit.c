#include "kit.h"

#include <string.h>

SnakeGame *kit_game(const Match *match)
{
    return match->state;
}

SnakeWorld *kit_world(const Match *match)
{
    return &kit_game(match)->timeline.now;
}

Snake *kit_snake(const Match *match, int who)
{
    return &kit_world(match)->snakes[who];
}

Match kit_start(const Setup *setup)
{
    Match match;
    Error error;
    if (!match_start(&match, &snake_game, setup, &error))
        ck_abort_msg("%s", error.text);
    return match;
}

Match kit_level(const char *text)
{
    Setup setup = setup_usual(&snake_game, MODE_CLASSIC, 1);
    setup.file = text;
    setup.file_size = strlen(text);
    return kit_start(&setup);
}

Match kit_classic(void)
{
    Match match = play_start(&snake_game, "classic", 1);
    kit_fruit(&match, cell_at(38, 20));
    play_key(&match, K_ACT);
    return match;
}

void kit_fruit(Match *match, int cell)
{
    SnakeWorld *world = kit_world(match);
    while (world->fruit_count)
        world->holds[world->fruits[--world->fruit_count].cell] = HOLDS_NOTHING;
    world->fruits[world->fruit_count++].cell = cell;
    world->holds[cell] = HOLDS_FRUIT;
    world->fruits[0].fresh = 2;
    timeline_settle(&kit_game(match)->timeline);
}

void kit_steps(Match *match, int steps)
{
    match_run(match, steps * kit_world(match)->terms.period);
}

void kit_feed(Match *match)
{
    const Snake *snake = kit_snake(match, 0);
    kit_fruit(match, board_next(&kit_world(match)->board, snake->head, snake_aim(snake)));
    kit_steps(match, 1);
}

int kit_count(Match *match, char glyph)
{
    int count = 0;
    for (const char *at = play_screen(match); *at; at++)
        count += *at == glyph;
    return count;
}

Match kit_lair(BossKind kind)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = MAZES_A_BOSS * (int)kind;
    Match match = kit_start(&setup);
    kit_world(&match)->ending = ENDING_EXIT;
    kit_world(&match)->coins = 1;
    kit_game(&match)->phase = PHASE_INTERLUDE;
    kit_game(&match)->choosing = false;
    match_run(&match, INTERLUDE_TICKS);
    return match;
}

void kit_follow(Match *match, const char *route)
{
    static const char letters[] = "udlr";
    for (; *route; route++) {
        play_key(match, K_UP + (int)(strchr(letters, *route) - letters));
        kit_steps(match, 1);
    }
}
