/* Only the past and the turns since are saved. The present is then played again. */
#include <string.h>

#include "game.h"
#include "world_fields.h"

static void board_fields(Fields *f, SnakeBoard *board)
{
    field_int(f, "width", &board->width, 1, BOARD_WIDTH_MAX);
    field_int(f, "height", &board->height, 1, BOARD_HEIGHT_MAX);
    for (int y = 0; y < board->height; y++) {
        char row[BOARD_WIDTH_MAX + 1] = "";
        memcpy(row, &board->tiles[cell_at(0, y)], (size_t)board->width);
        fields_enter(f, "row", y);
        field_text(f, "tiles", row, sizeof row);
        fields_leave(f);
        memcpy(&board->tiles[cell_at(0, y)], row, (size_t)board->width);
    }
    if (fields_loaded(f))
        fields_require(f, board_index(board), "the board has a short row or a stray tile");
}

static void timeline_fields(Fields *f, Timeline *timeline)
{
    fields_enter(f, "world", -1);
    SnakeWorld *past = &timeline->past;
    board_fields(f, &past->board);
    world_fields(f, past);
    if (fields_since(f, 2))
        field_int(f, "age", &past->age, 0, AGE_MAX);
    else /* it is not known, and must set no record */
        past->age = AGE_MAX;
    fields_require(f,
                   past->snake_count <= DUELLISTS && past->snakes[0].length &&
                       past->snakes[past->snake_count - 1].length,
                   "there must be one snake or two");
    fields_leave(f);
    field_int(f, "span", &timeline->span, 0, SPAN_MAX - 1);
    field_int(f, "grace", &timeline->grace, 0, SPAN_MAX + TICK_RATE);
    field_int(f, "turns", &timeline->log.count, 0, TURN_MAX);
    for (int i = 0; i < timeline->log.count; i++) {
        LoggedTurn *turn = &timeline->log.turns[i];
        fields_enter(f, "turn", i);
        field_int(f, "who", &turn->who, 0, timeline->past.snake_count - 1);
        field_direction(f, "way", &turn->direction);
        field_int(f, "seen", &turn->seen, 0, SPAN_MAX);
        field_int(f, "at", &turn->at, 0, SPAN_MAX);
        fields_leave(f);
    }
}

void snake_fields(void *state, Fields *f)
{
    static const char *const modes[] = {"classic", "campaign", "duel", NULL};
    static const char *const phases[] = {"waiting", "running", "interlude", "over", NULL};
    /* Those that --rival can name go by their skill. */
    static const char *const rivals[] = {"none",   "easy",  "echo", "gulp",  "wisp",
                                         "normal", "brute", "hard", "hydra", NULL};
    SnakeGame *game = state;
    game->mode = field_enum(f, "mode", game->mode, modes);
    game->phase = field_enum(f, "phase", game->phase, phases);
    field_int(f, "interlude", &game->interlude, 0, CELEBRATION_TICKS - 1);
    field_int(f, "speed", &game->speed, 1, SPEED_MAX);
    field_int(f, "fruits", &game->fruits, 1, FRUIT_MAX);
    field_int(f, "bells", &game->bells, 0, TALLY_MAX);
    field_bool(f, "from_file", &game->from_file);
    field_text(f, "name", game->name, sizeof game->name);
    field_int(f, "maze", &game->maze, 0, MAZE_COUNT - 1);
    field_int(f, "lives", &game->lives, 0, LIVES_MAX);
    field_bool(f, "choosing", &game->choosing);
    game->rival = field_enum(f, "rival", game->rival, rivals);
    field_int(f, "arena", &game->court, 0, COURT_COUNT - 1);
    field_ints(f, "wins", game->wins, DUELLISTS, 0, ROUNDS_TO_WIN);
    timeline_fields(f, &game->timeline);
    if (fields_since(f, 2)) {
        field_int(f, "chosen", &game->chosen, 0, MAZE_COUNT);
        field_bool(f, "shared", &game->shared);
        field_int(f, "countdown", &game->countdown, 0, COUNTDOWN_TICKS);
    } else if (game->choosing && game->maze) {
        game->chosen = game->maze + 1;
    }
    if (fields_since(f, 3))
        field_bool(f, "in_lair", &game->in_lair);
    if (fields_since(f, 5) && game->mode != MODE_CLASSIC)
        field_int(f, "stalemate", &game->timeline.past.stalemate, 0, AGE_MAX);
    BossKind boss = game->timeline.past.boss.kind;
    fields_require(f, game->in_lair ? boss && boss == snake_boss_after(game->maze) : !boss,
                   "the boss does not fit the maze");
    bool is_duel = game->mode == MODE_DUEL;
    fields_require(f,
                   game->timeline.past.snake_count == (is_duel ? DUELLISTS : 1) &&
                       (is_duel || (!game->shared && !game->rival)),
                   "the snakes do not fit the mode");
    if (fields_loaded(f)) {
        game->timeline.past.terms = snake_terms(game);
        timeline_replay(&game->timeline);
    }
}
