/* The view of classic, campaign and duel. */
#include <stdio.h>

#include "../rules/boss.h"
#include "../rules/coil.h"
#include "../rules/food.h"
#include "beasts.h"
#include "body.h"
#include "captions.h"
#include "coils.h"
#include "crowd.h"
#include "displays.h"
#include "fixtures.h"
#include "larder.h"
#include "rungs.h"
#include "scenery.h"
#include "sidebar.h"
#include "sparks.h"
#include "title.h"
#include "weak_spots.h"

#define LEAVING_TICKS 30   /* for a snake to slide out through the exit */
#define WITHERING_TICKS 45 /* for a crash to reach the tail */
#define BURST_TICKS 10     /* for sparks to fly a cell further */
#define HOPPING_LENGTH 10  /* from which the tail saves bytes, to pay for new scenery */
#define FLICK_STEPS 10     /* from one flick of the tongue to the next; twice that to save bytes */

typedef struct {
    int scroll_x, scroll_y; /* in cells, over a player's level that is larger than the canvas */
    SceneryCache scenery;
} SnakeUi;

static const Snake *own_snake(const View *view, const SnakeGame *game)
{
    return &game->timeline.now.snakes[snake_of_seat(game, view->seat)];
}

/* The view jumps when the head nears its edge: gliding would resend all of it on every step. */
static int scroll_to(int scroll, int head, int canvas, int board)
{
    int margin = canvas / 4;
    if (head < scroll + margin || head >= scroll + canvas - margin)
        scroll = head - canvas / 2;
    return clamp_int(scroll, 0, max_int(board - canvas, 0));
}

static void follow(View *view, const void *state)
{
    SnakeUi *ui = view->ui;
    const SnakeBoard *board = &((const SnakeGame *)state)->timeline.now.board;
    int head = own_snake(view, state)->head;
    ui->scroll_x = scroll_to(ui->scroll_x, cell_x(head), view->width, board->width);
    ui->scroll_y = scroll_to(ui->scroll_y, cell_y(head), view->height, board->height);
}

static BoardLayout layout_of(const View *view, const SnakeGame *game)
{
    const SnakeUi *ui = view->ui;
    BoardLayout layout = layout_board(view, &game->timeline.now.board, 0);
    if (layout.board.width > view->width)
        layout.board.x = -ui->scroll_x;
    if (layout.board.height > view->height)
        layout.board.y = -ui->scroll_y;
    return layout;
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    (void)view;
    const SnakeGame *game = state;
    if (input->kind != INPUT_KEY)
        return false;
    if (key_is_direction(input->key))
        *move = move_to_turn((Direction)(input->key - K_UP),
                             snake_shares_keyboard(game) && !input->typed);
    else if (input->key == K_ACT)
        move->kind = SNAKE_BEGIN;
    else if (game->choosing && (input->key == K_TAB || input->key == K_ERASE))
        *move = (Move){SNAKE_CHOOSE, .args = {input->key == K_TAB && !input->shift ? 1 : -1}};
    return move->kind != 0;
}

/* Classic in a small window has only about 70 bytes for a step. Its snake has one ink, and it
 * does without the points for a fruit once they have stopped rising. */
static bool is_frugal(const View *view, const SnakeGame *game)
{
    return game->mode == MODE_CLASSIC && game->phase == PHASE_RUNNING &&
           layout_of(view, game).cell_height == 1;
}

static SnakePose pose_of(const View *view, const SnakeGame *game, int who)
{
    const SnakeWorld *world = &game->timeline.now;
    const Snake *snake = &world->snakes[who];
    SnakePose pose = snake_pose(world, who, game_skin(view, game, who));
    pose.one_ink = is_frugal(view, game);
    int flick = FLICK_STEPS * (1 + pose.one_ink);
    pose.tongue = game->phase == PHASE_WAITING ||
                  (pose.tongue && world->steps % flick < FLICK_STEPS / 2 && !view->slow);
    /* The tip moves two cells at once. The cell that it leaves early is free anyway. */
    if (pose.one_ink && snake->length >= HOPPING_LENGTH && !snake->growth)
        pose.gone = (cell_x(snake->tail) + cell_y(snake->tail)) % 2;
    if (world->ending == ENDING_EXIT)
        pose.gone = snake->length * min_int(game->interlude, LEAVING_TICKS) / LEAVING_TICKS;
    if (snake->crash && game->phase != PHASE_RUNNING) /* a held crash may yet be undone */
        pose.withered = game->phase == PHASE_OVER
                            ? snake->length
                            : 1 + snake->length * game->interlude / WITHERING_TICKS;
    return pose;
}

static void paint_sparks(const BoardPainter *painter, const SnakeGame *game, bool frugal)
{
    const SnakeWorld *world = painter->world;
    const Meal *meal = &world->snakes[0].meal;
    bool routine = !meal->bonus && meal->points == FRUIT_POINTS * MULTIPLIER_MAX;
    if (game->phase == PHASE_RUNNING)
        paint_meal(painter, meal, !(frugal && routine));
    else if (world->ending == ENDING_EXIT && !painter->slow && !snake_is_bound_for_lair(game))
        paint_fireworks(painter, game->interlude);
    if (game->phase == PHASE_RUNNING)
        paint_coil_news(painter, 0);
    if (world->balks && !world->ending)
        paint_balk(painter);
    for (int who = 0; who < world->snake_count; who++)
        if (world->snakes[who].crash && game->phase != PHASE_RUNNING)
            paint_crash(painter, who, game->interlude / BURST_TICKS);
}

static Maze maze_of(const SnakeGame *game)
{
    if (game->mode != MODE_CLASSIC)
        return *snake_maze(game);
    return (Maze){.landscape = rank_at_length(game->timeline.now.snakes[0].length)->landscape};
}

/* Classic in a small window keeps its lawn through the first change of walls, which comes too soon
 * to pay for a whole new floor. */
static const SnakeGround *ground_of(const View *view, const SnakeGame *game)
{
    if (game->in_lair)
        return &lair_grounds[snake_boss_after(game->maze)];
    Landscape landscape = maze_of(game).landscape;
    if (game->mode != MODE_CLASSIC || layout_of(view, game).cell_height > 1)
        return &landscape_grounds[landscape];
    return &landscape_grounds[landscape == LAND_YARD ? LAND_GARDEN : landscape];
}

/* A path shows the way round the first hedgehog, the first boss until it is hurt, and bunches
 * before that boss. Without one, a ring that is nearly closed shows its gap. */
static void paint_guide(const BoardPainter *painter, const SnakeGame *game)
{
    const SnakeWorld *world = painter->world;
    CellPatch bunch;
    if (coil_is_lesson(world) && world->hedgehog_count)
        paint_orbit(painter, patch_of(world->hedgehogs[0]), LESSON_MARGIN);
    else if (boss_has_path(&world->boss) && boss_is_solid(&world->boss))
        paint_orbit(painter, boss_patch(world->boss.cell), LESSON_MARGIN);
    else if (game->maze < MAZES_A_BOSS && food_bunch(world, &bunch))
        paint_orbit(painter, bunch, 1);
    else
        paint_open_ring(painter, 0);
}

static void paint_hunting_ground(const BoardPainter *painter, const SnakeGame *game)
{
    if (game->phase <= PHASE_RUNNING) {
        paint_guide(painter, game);
        paint_squeeze(painter, 0, GOLD);
    }
    paint_threads(painter);
    paint_lair_floor(painter);
    paint_weak_spots(painter);
}

/* Some cheer the longer snake, and all the winner of a round. */
static void paint_crowd(const BoardPainter *painter, const View *view, const SnakeGame *game)
{
    const Snake *snakes = painter->world->snakes;
    for (int who = 0; who < DUELLISTS; who++) {
        SnakeSkin skin = game_skin(view, game, who);
        Cheer cheer = duel_lead(painter->world, who) > 0 && !view->slow ? CHEER_SOME : CHEER_NONE;
        if (game->phase > PHASE_RUNNING)
            cheer = snakes[who].crash ? CHEER_NONE : CHEER_ALL;
        paint_fans(painter, who, &skin, cheer);
    }
}

static bool has_result_card(const View *view, const SnakeGame *game)
{
    return game->phase == PHASE_OVER && game->rival && !view->watching;
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const SnakeGame *game = state;
    const SnakeWorld *world = &game->timeline.now;
    Maze maze = maze_of(game);
    BoardPainter painter = {canvas,
                            world,
                            &snake_themes[maze.landscape],
                            layout_of(view, game),
                            .slow = view->slow,
                            .trees = maze.trees,
                            .court = game->mode == MODE_DUEL,
                            .dressing = ground_of(view, game),
                            .plain = game->from_file /* it may scroll */};
    paint_scenery(&painter, &((SnakeUi *)view->ui)->scenery);
    if (maze.dark && game->phase == PHASE_RUNNING)
        paint_darkness(&painter, world->snakes[0].head);
    paint_hunting_ground(&painter, game);
    if (game->mode == MODE_CLASSIC && game->phase == PHASE_WAITING && !game->from_file)
        paint_title(&painter);
    if (painter.court)
        paint_crowd(&painter, view, game);
    paint_siege(&painter);
    paint_bars(&painter);
    paint_food(&painter);
    paint_exit(&painter);
    SnakePose poses[DUELLISTS];
    for (int who = 0; who < world->snake_count; who++) {
        poses[who] = pose_of(view, game, who);
        paint_body(&painter, who, &poses[who]);
    }
    paint_boss(&painter);
    paint_blow(&painter);
    paint_sparks(&painter, game, is_frugal(view, game));
    if (painter.layout.sidebar.width)
        paint_gauges(&painter, view, game);
    if (!view->preview)
        paint_captions(&painter, view, game);
    for (int who = 0; who < world->snake_count; who++)
        paint_head(&painter, who, &poses[who]);
    if (has_result_card(view, game))
        paint_result_card(&painter, game);
}

static void describe_maze(const SnakeGame *game, char *out, size_t size)
{
    const SnakeWorld *world = &game->timeline.now;
    char goal[32] = "";
    if (world_exit_is_open(world))
        text_copy(goal, sizeof goal, world->ending ? "" : "Exit open!");
    else if (!world_is_at_guard(world))
        snprintf(goal, sizeof goal, "%s %d/%d", world->terms.mice ? "Mice" : "Fruit", world->eaten,
                 world->terms.quota);
    else if (!game->in_lair && snake_par_left(game) >= 0)
        snprintf(goal, sizeof goal, "Star: %d s", snake_par_seconds(game));
    char multiplier[16] = ""; /* nothing in a lair is multiplied */
    if (!game->in_lair)
        snprintf(multiplier, sizeof multiplier, "x%d  ", world->multiplier);
    snprintf(out, size, "%sLives %d  Length %d  %s", multiplier, game->lives,
             world->snakes[0].length, goal);
}

static void describe_play(const View *view, const SnakeGame *game, char *out, size_t size)
{
    const SnakeWorld *world = &game->timeline.now;
    int own = snake_of_seat(game, view->seat);
    if (game->mode == MODE_CLASSIC)
        snprintf(out, size, "x%d  Length %d", world->multiplier, world->snakes[0].length);
    else if (game->mode == MODE_CAMPAIGN)
        describe_maze(game, out, size);
    else if (game->rival)
        snprintf(out, size, "Rounds %d-%d  Fruit %d/%d%s", game->wins[0], game->wins[1],
                 min_int(world->eaten, DUEL_STAR_FRUIT), DUEL_STAR_FRUIT,
                 world->eaten < DUEL_STAR_FRUIT ? " for a star" : " *");
    else
        snprintf(out, size, "Rounds %d-%d", game->wins[own], game->wins[!own]);
}

static const char *keys_of(const SnakeGame *game)
{
    bool waiting = game->phase == PHASE_WAITING && !game->countdown;
    if (snake_can_skip(game))
        return "{act} next maze";
    if (snake_shares_keyboard(game))
        return waiting ? "{act} begin" : "Player 1 letters  Player 2 arrows";
    int level = snake_level(game), next = game->choosing ? snake_next_unlocked(game, 1) : level;
    if (next != level && game->rival)
        return "{act} begin  {move} turn  {tab} {erase} choose rival";
    if (next != level)
        return next ? "{act} begin  {move} turn  {tab} {erase} choose maze"
                    : "{act} begin  {tab} full run from 1  {erase} back one";
    return waiting ? "{act} begin  {move} turn" : "{move} turn";
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const SnakeGame *game = state;
    const SnakeBoard *board = &game->timeline.now.board;
    BoardLayout layout = layout_of(view, game);
    layout_focus(&layout, own_snake(view, game)->head, chrome);
    describe_play(view, game, chrome->line, sizeof chrome->line);
    chrome->keys = keys_of(game);
    chrome->shows_ending = has_result_card(view, game);
    if (chrome->shows_ending)
        chrome->focus_x = layout.board.x + layout.board.width / 2;
    if (game->phase == PHASE_OVER)
        chrome->offer = game->mode == MODE_CLASSIC ? "campaign" : "arena";
    DuelRival next = rival_in_waiting(game);
    if (next)
        snprintf(chrome->again, sizeof chrome->again, "face %s", duel_manners[next].name);
    if (!game->from_file) {
        chrome->least_width = clamp_int(2 * board->width, FIELD_WIDTH, FIELD_WIDTH_MAX);
        chrome->least_height = clamp_int(board->height, FIELD_HEIGHT, FIELD_HEIGHT_MAX);
    }
}

static void fields(void *memory, Fields *f)
{
    SnakeUi *ui = memory;
    field_int(f, "scroll_x", &ui->scroll_x, 0, BOARD_WIDTH_MAX);
    field_int(f, "scroll_y", &ui->scroll_y, 0, BOARD_HEIGHT_MAX);
}

static Colour colour(const View *view, const void *state, int seat)
{
    SnakeSkin skin = game_skin(view, state, snake_of_seat(state, seat));
    return skin_colour(&skin);
}

const Display snake_display = {.size = sizeof(SnakeUi),
                               .interpret = interpret,
                               .draw = draw,
                               .chrome = chrome,
                               .follow = follow,
                               .fields = fields,
                               .colour = colour};
