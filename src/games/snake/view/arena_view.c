/* The view of the arena. */
#include <stdio.h>

#include "body.h"
#include "displays.h"
#include "scenery.h"
#include "standings.h"
#include "things.h"

#define LAMP_REACH 7 /* cells, at night */
#define NEAR_CELLS 5 /* within which a rival is always drawn in full */
#define BURST_STEPS 3
#define ECHO_TICKS 3   /* for a key to come back from a room's relay */
#define PRIZE_STEPS 10 /* for which the points for a cut hang over the snake that made it */

typedef struct {
    Direction aim;
    int aim_until; /* the tick of the round until which the head shows it */
    SceneryCache scenery;
} ArenaUi;

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    const SnakeArena *arena = state;
    ArenaUi *ui = view->ui;
    if (input->kind != INPUT_KEY)
        return false;
    if (input->key == K_ACT) {
        move->kind = arena->begun ? SNAKE_DASH : SNAKE_BEGIN;
    } else if (key_is_direction(input->key)) {
        Direction direction = (Direction)(input->key - K_UP);
        Snake trial = arena->now.world.snakes[view->seat];
        *move = move_to_turn(direction, 0);
        if (arena->shared && snake_turn(&trial, direction)) {
            ui->aim = direction;
            ui->aim_until = arena_ticks(arena) + ECHO_TICKS;
        }
    }
    return move->kind != 0;
}

/* Each change of paper costs a dozen bytes, so a rival is spared those that cannot matter to the
 * viewer: far off, its head has the colour of its body, and its tail is cleared two cells at
 * once, a little early, so that a bend there need not be straightened first. */
static void economise(SnakePose *pose, const View *view, const Melee *melee, int who)
{
    const Snake *snake = &melee->world.snakes[who];
    const Contender *contender = &melee->contenders[who];
    int own_head = melee->world.snakes[view->seat].head;
    bool threatens = contender->dash || cell_distance(snake->head, own_head) <= NEAR_CELLS;
    if ((view->slow || !threatens) && !contests[melee->twist].dark)
        pose->skin.face = pose->skin.body;
    if (snake->length >= START_LENGTH && !melee->world.terms.creep &&
        cell_distance(snake->tail, own_head) > NEAR_CELLS)
        pose->gone = cell_is_odd(snake->tail) + (snake->length > START_LENGTH + 1);
}

static SnakePose pose_of(const View *view, const SnakeArena *arena, int who)
{
    const ArenaUi *ui = view->ui;
    const Melee *melee = &arena->now;
    const Contender *contender = &melee->contenders[who];
    const Snake *snake = &melee->world.snakes[who];
    SnakePose pose = snake_pose(snake, arena_skin(view, melee, who));
    int echo = ui->aim_until - arena_ticks(arena);
    if (who == view->seat && echo > 0 && echo <= ECHO_TICKS)
        pose.aim = ui->aim;
    if (contender->life == LIFE_WRECKED) /* at first only the head, as it may yet be undone */
        pose.withered = who == view->seat && contender->pause < WRECK_STEPS - 1 ? snake->length : 1;
    pose.blunt = view->slow || view->height < 2 * FIELD_HEIGHT;
    if (who == view->seat) {
        pose.skin.body = contender->dash ? GOLD : pose.skin.body;
        return pose;
    }
    if (pose.blunt)
        economise(&pose, view, melee, who);
    if (contests[melee->twist].dark) {
        pose.lamp = melee->world.snakes[view->seat].head;
        pose.lamp_reach = LAMP_REACH;
    }
    return pose;
}

/* For the viewer's own snake: where it is about to start, and what it has earned. */
static void paint_own_sparks(const BoardPainter *painter, const Melee *melee, int who)
{
    const Contender *own = &melee->contenders[who];
    const Snake *snake = &melee->world.snakes[who];
    if (own->life == LIFE_HATCHING) {
        paint_label(painter, snake->head, LIME | BOLD, "YOU");
        paint_burst(painter, snake->head, own->pause > HATCH_STEPS / 2 ? 4 : 2, LIME | BOLD);
    }
    if (own->life != LIFE_MOVING)
        return;
    paint_meal(painter, &snake->meal);
    const CrashReport *report = melee->reports;
    if (melee->report_count && report->culprit == who && melee->step - report->step < PRIZE_STEPS)
        paint_meal(painter,
                   &(Meal){report->cell, report->points, melee->step - report->step, true});
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const SnakeArena *arena = state;
    const Melee *melee = &arena->now;
    const SnakeWorld *world = &melee->world;
    BoardPainter painter = {canvas, world,
                            &snake_themes[contests[melee->twist].dark ? THEME_NIGHT : THEME_PIT],
                            layout_board(view, &world->board, SIDEBAR_MIN), view->slow};
    paint_scenery(&painter, &((ArenaUi *)view->ui)->scenery);
    paint_things(&painter);
    if (!view->preview)
        paint_standings(&painter, view, arena);
    for (int who = 0; who < SNAKE_MAX; who++) {
        SnakePose pose = pose_of(view, arena, who);
        paint_body(&painter, who, &pose);
        paint_head(&painter, who, &pose);
    }
    paint_own_sparks(&painter, melee, view->seat);
    for (int i = 0; i < melee->report_count && !view->slow; i++) {
        const CrashReport *report = &melee->reports[i];
        int since = melee->step - report->step;
        if (report->victim == view->seat && since < BURST_STEPS)
            paint_burst(&painter, report->cell, 2 + 2 * since, ALARM | BOLD);
    }
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const SnakeArena *arena = state;
    const Melee *melee = &arena->now;
    const Snake *snake = &melee->world.snakes[view->seat];
    BoardLayout layout = layout_board(view, &melee->world.board, SIDEBAR_MIN);
    layout_focus(&layout, snake->head, chrome);
    snprintf(chrome->line, sizeof chrome->line, "x%d  Length %d",
             melee_multiplier(melee, view->seat), snake->length);
    chrome->keys = arena->begun ? "{move} turn  {act} dash" : "{act} begin  {move} turn";
}

static Colour colour(const View *view, const void *state, int seat)
{
    return arena_skin(view, &((const SnakeArena *)state)->now, seat).body;
}

const Display arena_display = {.size = sizeof(ArenaUi),
                               .interpret = interpret,
                               .draw = draw,
                               .chrome = chrome,
                               .colour = colour};
