/* The view of the arena. */
#include <stdio.h>
#include <string.h>

#include "../rules/coil.h"
#include "body.h"
#include "coils.h"
#include "displays.h"
#include "larder.h"
#include "primer.h"
#include "scenery.h"
#include "sparks.h"
#include "standings.h"

#define LAMP_REACH 7   /* cells, at night */
#define NEAR_CELLS 5   /* within which a rival is always drawn in full */
#define ECHO_TICKS 3   /* for a key to come back from a room's relay */
#define HALO_DOTS 24   /* for each row that a cell is high */
#define PRIZE_STEPS 10 /* for which the points for a trap hang over the place */

typedef struct {
    Direction aim;
    int aim_until; /* the tick of the round until which the head shows it */
    CoilLesson lesson;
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
    } else if (input->key == K_TAB && arena->open_choice && !arena->begun) {
        move->kind = SNAKE_CHOOSE;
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

static void follow(View *view, const void *state)
{
    if (!view->watching)
        lesson_follow(&((ArenaUi *)view->ui)->lesson, state, view->seat);
}

static bool is_frugal(const View *view, const Melee *melee)
{
    return view->slow || (view->height < 2 * FIELD_HEIGHT && melee_snakes(melee) > SNAKE_MAX / 2);
}

/* Each change of colour costs a dozen bytes, so in a crowded window rivals are spared those that
 * cannot matter to the viewer. Far off, a tail is blunt, and is cleared two or three cells at once,
 * a little early. */
static void economise(SnakePose *pose, const View *view, const Melee *melee, int who)
{
    const Snake *snake = &melee->world.snakes[who];
    int own_head = melee->world.snakes[view->seat].head;
    pose->tongue = pose->gapes = false;
    pose->blunt = cell_distance(snake->tail, own_head) > NEAR_CELLS;
    if (snake->length >= START_LENGTH && !melee->world.terms.creep && pose->blunt)
        pose->gone = snake->length > START_LENGTH + 1 ? 2 - melee->step % 3 : 1 - melee->step % 2;
}

static SnakePose pose_of(const View *view, const SnakeArena *arena, int who)
{
    const ArenaUi *ui = view->ui;
    const Melee *melee = &arena->now;
    const Contender *contender = &melee->contenders[who];
    const Snake *snake = &melee->world.snakes[who];
    SnakePose pose = snake_pose(&melee->world, who, arena_skin(view, melee, who));
    int echo = ui->aim_until - arena_ticks(arena);
    if (who == view->seat && echo > 0 && echo <= ECHO_TICKS)
        pose.aim = ui->aim;
    if (contender->life == LIFE_WRECKED) { /* at first only the head, as it may yet be undone */
        bool matters = who == view->seat || contender->culprit == view->seat;
        pose.withered = matters && contender->pause < WRECK_STEPS - 1 ? snake->length : 1;
    }
    pose.tongue |= contender->life == LIFE_HATCHING || contender->dash;
    pose.one_ink = view->height < 2 * FIELD_HEIGHT;
    if (who == view->seat) {
        if (contender->life == LIFE_MOVING && is_frugal(view, melee)) { /* one ink serves all */
            pose.skin.ink = SOOT;
            pose.tongue = false;
        }
        if (contender->dash)
            memset(pose.skin.tones, CHALK, sizeof pose.skin.tones);
        return pose;
    }
    if (arena->begun && is_frugal(view, melee))
        economise(&pose, view, melee, who);
    if (contests[melee->twist].dark) {
        pose.lamp = melee->world.snakes[view->seat].head;
        pose.lamp_reach = LAMP_REACH;
    }
    return pose;
}

/* A ring closes in on the viewer's new snake, so that the eye finds it at once. */
static void paint_halo(const BoardPainter *painter, const Melee *melee, int who)
{
    CellBox box = box_middle(layout_cell(&painter->layout, melee->world.snakes[who].head));
    int rows = (2 + melee->contenders[who].pause / 5) * painter->layout.cell_height;
    for (int i = 0, dots = HALO_DOTS * painter->layout.cell_height; i < dots; i++) {
        double angle = 2 * PI * i / dots;
        paint_spark(painter, box.x + nearest_int(2 * rows * cosine(angle)),
                    box.y + nearest_int(rows * sine(angle)), GOLD | BOLD, '*');
    }
}

static void label_own_snake(const BoardPainter *painter, const Snake *snake, const char *name)
{
    int width = min_int(canvas_name_width(painter->canvas, name), NAME_LENGTH);
    CellBox box = layout_cell(&painter->layout, snake->head);
    int rows = direction_dx(snake_aim(snake)) ? 1 : 2 * box.height + 1;
    bool below = snake_aim(snake) == DIR_UP || box.y - rows < painter->layout.board.y;
    paint_name(painter->canvas, max_int(box.x + box.width / 2 - (width + 1) / 2, 0),
               below ? box.y + box.height - 1 + rows : box.y - rows, width,
               GOLD | PAPER(SLATE) | BOLD, name);
}

/* For the viewer's own snake: where it is about to start, what it has earned, and its crash. */
static void paint_own_sparks(const BoardPainter *painter, const View *view, const Melee *melee)
{
    int who = view->seat;
    const Contender *own = &melee->contenders[who];
    const Snake *snake = &melee->world.snakes[who];
    if (own->life == LIFE_HATCHING) {
        paint_halo(painter, melee, who);
        label_own_snake(painter, snake, view->watching ? arena_name(view, melee, who) : "YOU");
    }
    if (own->life == LIFE_MOVING) {
        paint_meal(painter, &snake->meal, true);
        paint_coil_news(painter, who);
    }
    if (own->life == LIFE_WRECKED && own->pause < WRECK_STEPS - 1)
        paint_crash(painter, who, WRECK_STEPS - 2 - own->pause);
    for (const MeleeReport *report = melee->reports; report < melee->reports + melee->report_count;
         report++) {
        int age = melee->step - report->step;
        if (report->deed == DEED_COIL)
            continue;
        if (report->culprit == who && age < PRIZE_STEPS)
            paint_meal(painter, &(Meal){report->cell, report->points, max_int(age, 2), true}, true);
        if (!painter->slow && report->culprit == who)
            paint_blast(painter, report->cell, age, GOLD);
    }
}

static void paint_coils(const BoardPainter *painter, const View *view, const Melee *melee)
{
    const CoilLesson *lesson = &((const ArenaUi *)view->ui)->lesson;
    if (lesson->margin)
        paint_orbit(painter, patch_of(lesson->fruit), lesson->margin);
    else if (melee->contenders[view->seat].life == LIFE_MOVING)
        paint_open_ring(painter, view->seat);
    for (int who = 0; who < SNAKE_MAX; who++) {
        SnakeSkin skin = arena_skin(view, melee, who);
        bool shows = who == view->seat || melee->world.snakes[who].flash.points;
        if (!shows || melee->contenders[who].life != LIFE_MOVING)
            continue;
        int away =
            cell_distance(melee->world.snakes[who].head, melee->world.snakes[view->seat].head);
        bool felt = melee->contenders[view->seat].shield >= SHIELD_STEPS - FLASH_STEPS;
        if (!is_frugal(view, melee) || away <= 2 * NEAR_CELLS || felt)
            paint_shock(painter, who, skin_colour(&skin));
        paint_squeeze(painter, who, skin_colour(&skin));
    }
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const SnakeArena *arena = state;
    const Melee *melee = &arena->now;
    const SnakeWorld *world = &melee->world;
    Landscape landscape = contests[melee->twist].dark ? LAND_CAVERN : arena_pit(arena)->landscape;
    BoardPainter painter = {canvas,
                            world,
                            &snake_themes[landscape],
                            layout_board(view, &world->board, SIDEBAR_MIN),
                            .slow = view->slow,
                            .scraps = true,
                            .dressing = &landscape_grounds[landscape],
                            .plain = is_frugal(view, melee)};
    paint_scenery(&painter, &((ArenaUi *)view->ui)->scenery);
    paint_coils(&painter, view, melee);
    paint_food(&painter);
    for (int who = 0; who < SNAKE_MAX; who++) {
        SnakePose pose = pose_of(view, arena, who);
        paint_body(&painter, who, &pose);
        paint_head(&painter, who, &pose);
    }
    paint_own_sparks(&painter, view, melee);
    if (view->preview)
        return;
    paint_standings(&painter, view, arena, &((ArenaUi *)view->ui)->lesson);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const SnakeArena *arena = state;
    const Melee *melee = &arena->now;
    const Snake *snake = &melee->world.snakes[view->seat];
    BoardLayout layout = layout_board(view, &melee->world.board, SIDEBAR_MIN);
    layout_focus(&layout, snake->head, chrome);
    if (!melee_seconds_left(melee)) { /* the result leaves the standings in sight */
        chrome->focus_x = layout.sidebar.x + layout.sidebar.width / 2;
        chrome->focus_y = view->height / 2;
        chrome->offer = "duel";
    }
    int length = max_int(snake->length, START_LENGTH); /* a new snake has yet to unfold */
    if (melee->world.terms.creep)
        snprintf(chrome->line, sizeof chrome->line, "+%d a step  Length %d",
                 melee_trail_points(melee, view->seat), length);
    else
        snprintf(chrome->line, sizeof chrome->line, "x%d  Length %d",
                 melee_multiplier(melee, view->seat), length);
    chrome->keys =
        arena->begun ? "{move} turn  {act} dash  circle food to coil" : "{act} begin  {move} turn";
}

static void fields(void *memory, Fields *f)
{
    CoilLesson *lesson = &((ArenaUi *)memory)->lesson;
    if (!fields_since(f, 4))
        return;
    field_int(f, "lesson_fruit", &lesson->fruit, 0, BOARD_CELLS - 1);
    field_int(f, "lesson_margin", &lesson->margin, 0, LESSON_MARGIN);
    field_int(f, "lessons", &lesson->given, 0, LESSONS_MAX);
    field_int(f, "lesson_began", &lesson->began, 0, TALLY_MAX);
}

static Colour colour(const View *view, const void *state, int seat)
{
    SnakeSkin skin = arena_skin(view, &((const SnakeArena *)state)->now, seat);
    return skin_colour(&skin);
}

const Display arena_display = {.size = sizeof(ArenaUi),
                               .interpret = interpret,
                               .draw = draw,
                               .chrome = chrome,
                               .follow = follow,
                               .fields = fields,
                               .colour = colour};
