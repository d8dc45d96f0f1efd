#include "arena_kit.h"

Melee *arena_melee(const Match *match)
{
    return &((SnakeArena *)match->state)->now;
}

Match arena_room(ArenaTwist twist)
{
    Setup setup = setup_usual(&snake_game, MODE_ARENA, 1);
    setup.seats = SEAT_MAX;
    setup.options[ARENA_TWIST] = (int)twist;
    return kit_start(&setup);
}

Match arena_empty(void)
{
    Match match = arena_room(TWIST_HARVEST);
    Melee *melee = arena_melee(&match);
    *melee = (Melee){
        .twist = TWIST_HARVEST,
        .crowd = 1,
        .world = {.terms = contests[TWIST_NONE].terms, .snake_count = SNAKE_MAX, .multiplier = 1}};
    board_plain(&melee->world.board, 32, 22);
    melee->world.terms.fruits = 0;
    ((SnakeArena *)match.state)->begun = true;
    return match;
}

Snake *arena_lay(Match *match, int seat, int head, Direction heading, int length)
{
    Melee *melee = arena_melee(match);
    Snake *snake = &melee->world.snakes[seat];
    *snake = (Snake){.head = head, .heading = heading, .length = length};
    for (int i = 0; i < length; i++) {
        snake->tail = head - i * cell_at(direction_dx(heading), direction_dy(heading));
        melee->world.holds[snake->tail] = segment_of(seat, heading);
    }
    melee->contenders[seat] = (Contender){.person = true, .life = LIFE_MOVING};
    return snake;
}

void arena_steps(Match *match, int steps)
{
    match_run(match, steps * arena_melee(match)->world.terms.period);
}
