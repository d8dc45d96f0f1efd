/* Two runs of a coil must never merge. In small cells a line goes down the snake's back, and runs
 * in neighbouring rows or columns differ in tone. In larger cells a shaded flank parts them.
 *
 *     ~-=====.             ~-=<><><><><><
 *       .===='                        (X)
 *       '====@>               <><><><><><
 */
#include "body.h"

#include "anatomy.h"
#include "fixtures.h"

#define SMELL_CELLS 2
#define FLANK_LIGHT 0.7
#define TONGUE (RGB(5, 2, 3) | BOLD)

static const SnakeSkin withered_skin = {.tones = {GREY(17), GREY(15), GREY(13)}};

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
    paint_box(painter->canvas, layout_cell(&painter->layout, segment->cell),
              SOOT | PAPER(tone) | BOLD, pair);
}

/* The part of a large cell that a segment covers, with the arm to its left or right if `level`. */
static CellBox back_of(const BoardPainter *painter, const Segment *segment, bool level)
{
    CellBox box = layout_cell(&painter->layout, segment->cell);
    int left = box.height > 2 && !(level && is_joined(segment, DIR_LEFT));
    int right = !(level && is_joined(segment, DIR_RIGHT));
    int below = level || !is_joined(segment, DIR_DOWN);
    return (CellBox){box.x + left, box.y, box.width - left - right, box.height - below};
}

/* Its tone goes by its place on the board, so that it shimmers and yet no cell is sent twice. */
static void paint_thick(const BoardPainter *painter, const Segment *segment)
{
    static const int shimmer[] = {TONE_LIGHT, TONE_MIDDLE, TONE_DEEP, TONE_MIDDLE};
    Canvas *canvas = painter->canvas;
    int place = (cell_x(segment->cell) + cell_y(segment->cell)) / 2;
    Style style = SOOT | PAPER(segment->skin->tones[shimmer[place % COUNT(shimmer)]]) | BOLD;
    CellBox box = layout_cell(&painter->layout, segment->cell);
    CellBox upright = back_of(painter, segment, false);
    paint_box(canvas, box, PAPER(colour_lit(segment->skin->tones[TONE_DEEP], FLANK_LIGHT)), "  ");
    canvas_fill(canvas, upright.x, upright.y, upright.width, upright.height, style,
                segment->own ? 'X' : '=');
    canvas_fill(canvas, upright.x, upright.y, 1, upright.height, style, '(');
    canvas_fill(canvas, upright.x + upright.width - 1, upright.y, 1, upright.height, style, ')');
    if (is_level(segment))
        paint_box(canvas, back_of(painter, segment, true), style, segment->own ? "<>" : "==");
    if (segment->bulges)
        paint_box(canvas, (CellBox){upright.x + 1, box.y, upright.width - 2, 1}, style, "OO");
}

/* The letters keep their places on the board, so none is sent twice. */
static void paint_lettering(const BoardPainter *painter, const Segment *segment)
{
    CellBox box = layout_cell(&painter->layout, segment->cell);
    bool level = is_level(segment);
    for (int i = 0; i < (level ? box.width : box.height); i++) {
        int x = box.x + (level ? i : (box.width - 1) / 2), y = box.y + (level ? 0 : i);
        Cell *cell = canvas_cell(painter->canvas, x, y);
        if (cell && skin_letter(segment->skin, level ? x : y))
            cell->glyph = (unsigned char)skin_letter(segment->skin, level ? x : y);
    }
}

static void paint_segment(const BoardPainter *painter, const Segment *segment)
{
    (painter->layout.cell_height == 1 ? paint_thin : paint_thick)(painter, segment);
    if (segment->skin->name && segment->in == segment->out)
        paint_lettering(painter, segment);
}

/* A plain tail has the tone of the lane that the head is in, so one colour serves both ends. */
static void paint_tail(const BoardPainter *painter, const Segment *segment, int head,
                       const SnakePose *pose)
{
    Style style = segment->skin->tones[TONE_LIGHT] | BOLD;
    if (painter->layout.cell_height > 1)
        style = SOOT | PAPER(segment->skin->tones[TONE_LIGHT]) | BOLD;
    else if (pose->plain_tail)
        style = SOOT | PAPER(lane_tone(segment->skin, head, direction_dx(pose->aim))) | BOLD;
    paint_box(painter->canvas, layout_cell(&painter->layout, segment->cell), PLAIN, "  ");
    paint_art(painter, segment->cell, &snake_tails[segment->out], style, style);
}

void paint_body(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const SnakeWorld *world = painter->world;
    const Snake *snake = &world->snakes[who];
    Segment segment = {.cell = snake->tail, .own = skin_is_own(&pose->skin)};
    for (int i = 0; i < snake->length - 1; i++, segment.cell = segment_next(world, segment.cell)) {
        int cell = segment.cell, to_head = snake->length - 1 - i;
        segment.in = i ? segment.out : segment_direction(world, cell);
        segment.out = segment_direction(world, cell);
        if (i < pose->gone ||
            (pose->lamp_reach && cell_distance(cell, pose->lamp) > pose->lamp_reach))
            continue;
        segment.skin = to_head < pose->withered ? &withered_skin : &pose->skin;
        segment.bulges = segment.own && snake_bulges_at(snake, to_head);
        if (i == pose->gone && !pose->blunt)
            paint_tail(painter, &segment, snake->head, pose);
        else
            paint_segment(painter, &segment);
        paint_passage(painter, board_beside(&world->board, cell, segment.out),
                      pose->skin.tones[TONE_LIGHT]);
    }
}

/* Gives a head that has just been drawn the eyes of its skin, which a crash shuts. */
static void paint_eyes(const BoardPainter *painter, CellBox box, const SnakePose *pose)
{
    bool sideways = box.height == 1 && direction_dx(pose->aim);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            Cell *cell = canvas_cell(painter->canvas, x, y);
            if (!cell || (cell->glyph != '@' && cell->glyph != 'o'))
                continue;
            if (cell->glyph == '@' && pose->skin.eye)
                cell->glyph = (unsigned char)pose->skin.eye;
            else
                cell->glyph = pose->withered ? 'x' : sideways ? ':' : 'o';
        }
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

static Style face_style(const SnakePose *pose)
{
    /* REVERSE makes a head stand out where there are no papers. */
    return (pose->withered ? ALARM : pose->skin.face) | PAPER(SOOT) | REVERSE | BOLD;
}

void paint_head(const BoardPainter *painter, int who, const SnakePose *pose)
{
    const Snake *snake = &painter->world->snakes[who];
    if (pose->gone >= snake->length)
        return;
    CellBox box = layout_cell(&painter->layout, snake->head);
    Style face = face_style(pose);
    if (snake->length == 1)
        paint_unborn_body(painter, snake->head, pose);
    paint_box(painter->canvas, box, face, "  ");
    paint_art(painter, snake->head, &snake_heads[pose->aim], face, face);
    paint_eyes(painter, box, pose);
    if ((pose->tongue || box.width == 1) && !pose->withered)
        paint_art(painter, snake->head, &snake_tongues[pose->aim], TONGUE, TONGUE);
}

int paint_swatch(Canvas *canvas, int x, int y, const SnakeSkin *skin)
{
    canvas_put(canvas, x, y, skin_colour(skin) | BOLD, '~');
    canvas_put(canvas, x + 1, y, SOOT | PAPER(skin->tones[TONE_MIDDLE]) | BOLD, '=');
    canvas_put(canvas, x + 2, y, SOOT | PAPER(skin->tones[TONE_LIGHT]) | BOLD, '=');
    return canvas_print(canvas, x + 3, y, skin->face | PAPER(SOOT) | REVERSE | BOLD, "%c>",
                        skin->eye && !skin_is_own(skin) ? skin->eye : ':');
}
