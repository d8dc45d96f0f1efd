/* Two runs of a coil must never merge. In small cells a line goes down the snake's back, and runs
 * in neighbouring rows or columns differ in tone. In larger cells the body is as thick across as it
 * is down, and leaves bare floor between its runs.
 *
 *     ~-=====.             ~-=<><><><><><-.
 *       .===='                           <>
 *       '====@>               .-<><><><><-'
 */
#include "body.h"

#include <string.h>

#include "anatomy.h"
#include "fixtures.h"

#define SMELL_CELLS 2
#define CLENCH_STEPS 1 /* for which a snake that has caught something is white */
#define TONGUE (RGB(5, 2, 3) | BOLD)

static const SnakeSkin withered_skin = {.tones = {GREY(17), GREY(15), GREY(13)}, .face = CHALK};

typedef struct {
    int cell;
    Direction in, out; /* the ways that the snake went into it, and on from it */
    const SnakeSkin *skin;
    bool own, bulges;
} Segment;

SnakePose snake_pose(const SnakeWorld *world, int who, SnakeSkin skin)
{
    const Snake *snake = &world->snakes[who];
    SnakePose pose = {.skin = skin, .aim = snake_aim(snake)};
    if (skin_is_own(&skin) && snake->flash.points &&
        snake->flash.steps > FLASH_STEPS - CLENCH_STEPS)
        memset(pose.skin.tones, CHALK, sizeof pose.skin.tones);
    int cell = snake->head;
    for (int i = 0; i < SMELL_CELLS && snake->length && board_is_open(&world->board, cell); i++) {
        cell = board_beside(&world->board, cell, pose.aim);
        pose.tongue |= world->holds[cell] == HOLDS_FRUIT || world->holds[cell] == HOLDS_BONUS;
    }
    return pose;
}

static bool is_joined(const Segment *segment, Direction side)
{
    return segment->out == side || segment->in == direction_reverse(side);
}

static bool is_level(const Segment *segment)
{
    return is_joined(segment, DIR_LEFT) || is_joined(segment, DIR_RIGHT);
}

static Style hide_of(Colour tone)
{
    return SOOT | PAPER(tone) | BOLD;
}

/* Small cells leave no gap between runs, so every other row and column has another tone. */
static Colour lane_tone(const SnakeSkin *skin, int cell, bool level)
{
    return skin->tones[(level ? cell_y(cell) : cell_x(cell)) % 2 ? TONE_MIDDLE : TONE_LIGHT];
}

static void paint_thin(const BoardPainter *painter, const Segment *segment)
{
    char line = segment->own ? '=' : '-';
    char pair[] = {line, is_joined(segment, DIR_RIGHT) ? line : (char)' '};
    if (segment->in != segment->out)
        pair[0] = is_joined(segment, DIR_DOWN) ? '.' : '\'';
    else if (segment->bulges)
        pair[0] = 'O';
    else if (!is_level(segment))
        pair[0] = '|';
    Colour tone = lane_tone(segment->skin, segment->cell, is_level(segment));
    paint_box(painter->canvas, layout_cell(&painter->layout, segment->cell), hide_of(tone), pair);
}

/* The square in a large cell that every segment covers. */
static CellBox core_of(CellBox box)
{
    int rows = max_int(box.height - 1, 1), columns = min_int(2 * rows, box.width);
    return (CellBox){box.x + (box.width - columns) / 2, box.y, columns, rows};
}

/* Its band goes by its place on the board, so that no cell is sent twice. */
static void paint_thick(const BoardPainter *painter, const Segment *segment)
{
    Canvas *canvas = painter->canvas;
    bool band = (cell_x(segment->cell) + cell_y(segment->cell)) % 2;
    Style style = hide_of(segment->skin->tones[band ? TONE_MIDDLE : TONE_LIGHT]);
    const char *scales = segment->own ? "<>" : "==";
    CellBox box = layout_cell(&painter->layout, segment->cell), core = core_of(box);
    int left = is_joined(segment, DIR_LEFT) ? box.x : core.x;
    int right = is_joined(segment, DIR_RIGHT) ? box.x + box.width : core.x + core.width;
    paint_box(canvas, box, PLAIN, "  ");
    paint_box(canvas,
              (CellBox){core.x, core.y, core.width,
                        is_joined(segment, DIR_DOWN) ? box.height : core.height},
              style, scales);
    for (int x = left; x < right; x++)
        canvas_fill(canvas, x, core.y, 1, core.height, style, scales[abs(x - core.x) % 2]);
    if (segment->in != segment->out) {
        bool top = is_joined(segment, DIR_DOWN), opens = is_joined(segment, DIR_RIGHT);
        int y = top ? core.y : core.y + core.height - 1;
        canvas_fill(canvas, core.x, y, core.width, 1, style, '-');
        canvas_put(canvas, opens ? core.x : core.x + core.width - 1, y, style, top ? '.' : '\'');
    } else if (segment->bulges) {
        paint_box(canvas, core, style, "OO");
    }
}

static void paint_segment(const BoardPainter *painter, const Segment *segment)
{
    (painter->layout.cell_height == 1 ? paint_thin : paint_thick)(painter, segment);
}

/* A name goes along a straight run wherever it fits whole, short of the ends. It keeps its places
 * on the board, so that it is not sent at every step. */
static void paint_lettering(const BoardPainter *painter, const SnakeSkin *skin, int from, int to)
{
    char name[SKIN_LETTERS + 1];
    int length = skin_lettering(skin, name), pitch = length + 2;
    CellBox first = layout_cell(&painter->layout, min_int(from, to));
    CellBox last = layout_cell(&painter->layout, max_int(from, to));
    bool level = first.y == last.y;
    int start = level ? first.x + 1 : first.y;
    int end = level ? last.x + last.width - 1 : last.y + last.height;
    for (int at = (start + pitch - 1) / pitch * pitch; at + length <= end; at += pitch)
        for (int i = 0; i < length; i++) {
            Cell *cell = canvas_cell(painter->canvas, level ? at + i : core_of(first).x,
                                     level ? first.y : at + i);
            if (cell)
                cell->glyph = (unsigned char)name[i];
        }
}

/* A plain tail has the tone of the lane that the head is in, so one colour serves both ends. */
static void paint_tail(const BoardPainter *painter, const Segment *segment, int head,
                       const SnakePose *pose)
{
    Style style = skin_colour(segment->skin) | BOLD;
    if (painter->layout.cell_height == 1 && pose->plain_tail)
        style = hide_of(lane_tone(segment->skin, head, direction_dx(pose->aim)));
    paint_box(painter->canvas, layout_cell(&painter->layout, segment->cell), PLAIN, "  ");
    paint_art(painter, segment->cell, &snake_tails[segment->out], style, style);
}

void paint_body(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    const Snake *snake = &world->snakes[who];
    Segment segment = {.cell = snake->tail, .own = skin_is_own(&pose->skin)};
    int run = NO_CELL; /* where the straight run that is being drawn began */
    for (int i = 0; i < snake->length - 1; i++, segment.cell = segment_next(world, segment.cell)) {
        int cell = segment.cell, to_head = snake->length - 1 - i;
        segment.in = i ? segment.out : segment_direction(world, cell);
        segment.out = segment_direction(world, cell);
        if (i < pose->gone ||
            (pose->lamp_reach && cell_distance(cell, pose->lamp) > pose->lamp_reach)) {
            run = NO_CELL;
            continue;
        }
        segment.skin = to_head < pose->withered ? &withered_skin : &pose->skin;
        segment.bulges = segment.own && snake_bulges_at(snake, to_head);
        if (i == pose->gone && !pose->blunt)
            paint_tail(painter, &segment, snake->head, pose);
        else
            paint_segment(painter, &segment);
        if (i == pose->gone || segment.in != segment.out)
            run = NO_CELL;
        else if (run == NO_CELL)
            run = cell;
        if (run != NO_CELL && segment.skin->name)
            paint_lettering(painter, segment.skin, run, cell);
        if (cell_distance(cell, segment_next(world, cell)) > 1)
            run = NO_CELL;
        paint_passage(painter, board_beside(&world->board, cell, segment.out),
                      skin_colour(&pose->skin));
    }
}

/* In a small cell the head is all one colour, and an initial takes the place of an eye. */
static void paint_small_head(const BoardPainter *painter, CellBox box, const SnakePose *pose)
{
    /* REVERSE makes it stand out where there are no papers. */
    Style face = (pose->withered ? ALARM : pose->skin.face) | PAPER(SOOT) | REVERSE | BOLD;
    const char *art = snake_heads[pose->aim].sizes[box.width > 1];
    for (int x = 0; x < box.width; x++) {
        char glyph = art[x];
        if (glyph == '@' && pose->skin.eye)
            glyph = pose->skin.eye;
        else if (glyph == '@' || glyph == 'o')
            glyph = (char)(pose->withered ? 'x' : direction_dx(pose->aim) ? ':' : 'o');
        canvas_put(painter->canvas, box.x + x, box.y, face, glyph);
    }
}

/* One glyph of a large head, as anatomy.h describes them. */
static void paint_feature(Canvas *canvas, int x, int y, char glyph, const SnakePose *pose)
{
    Colour hide = pose->withered ? ALARM : pose->skin.face;
    Style style = strchr("/\\<>", glyph) ? hide | BOLD : hide | PAPER(SOOT) | REVERSE | BOLD;
    if (glyph == '?')
        glyph = (char)(pose->skin.eye ? pose->skin.eye : ' ');
    else if (pose->withered && strchr("o:", glyph))
        glyph = 'x';
    canvas_put(canvas, x, y, glyph == '.' ? PLAIN : style, glyph == '.' ? ' ' : glyph);
}

/* A cell that is a column narrower loses one from between the eyes. */
static void paint_large_head(const BoardPainter *painter, CellBox box, const SnakePose *pose)
{
    const char *row = snake_heads[pose->aim].sizes[box.height];
    int width = 2 * box.height, lost = box.height - (pose->aim == DIR_LEFT);
    for (int y = 0; y < box.height; y++, row += width + 1)
        for (int x = 0; x < box.width; x++)
            paint_feature(painter->canvas, box.x + x, box.y + y,
                          row[x + (box.width < width && x >= lost)], pose);
}

/* A head that has come up and looks to one side leaves a row between itself and the body. */
static void paint_neck(const BoardPainter *painter, CellBox box, const SnakePose *pose)
{
    CellBox core = core_of(box);
    const SnakeSkin *skin = pose->withered > 1 ? &withered_skin : &pose->skin;
    paint_box(painter->canvas, (CellBox){core.x, core.y + core.height, core.width, 1},
              hide_of(skin->tones[TONE_LIGHT]), skin_is_own(&pose->skin) ? "<>" : "==");
}

/* A snake that is about to start is only a head, which nobody would know for a snake. */
static void paint_unborn_body(const BoardPainter *painter, int head, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    Segment segment = {head, pose->aim, pose->aim, &pose->skin, .own = skin_is_own(&pose->skin)};
    for (int i = 0; i < 2; i++) {
        segment.cell = board_beside(&world->board, segment.cell, direction_reverse(pose->aim));
        if (!board_is_open(&world->board, segment.cell) || world->holds[segment.cell])
            return;
        if (i)
            paint_tail(painter, &segment, head, pose);
        else
            paint_segment(painter, &segment);
    }
}

void paint_head(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const Snake *snake = &painter->world->snakes[who];
    if (pose->gone >= snake->length)
        return;
    CellBox box = layout_cell(&painter->layout, snake->head);
    if (snake->length == 1)
        paint_unborn_body(painter, snake->head, pose);
    (box.height == 1 ? paint_small_head : paint_large_head)(painter, box, pose);
    if (box.height > 1 && snake->length > 1 && direction_dx(pose->aim) &&
        segment_direction(painter->world, snake->head) == DIR_UP)
        paint_neck(painter, box, pose);
    if ((pose->tongue || box.width == 1) && !pose->withered)
        paint_art(painter, snake->head, &snake_tongues[pose->aim], TONGUE, TONGUE);
}

int paint_swatch(Canvas *canvas, int x, int y, const SnakeSkin *skin)
{
    canvas_put(canvas, x, y, skin_colour(skin) | BOLD, '~');
    canvas_put(canvas, x + 1, y, hide_of(skin->tones[TONE_MIDDLE]), '=');
    canvas_put(canvas, x + 2, y, hide_of(skin->tones[TONE_LIGHT]), '=');
    return canvas_print(canvas, x + 3, y, skin->face | PAPER(SOOT) | REVERSE | BOLD, "%c>",
                        skin->eye && !skin_is_own(skin) ? skin->eye : ':');
}
