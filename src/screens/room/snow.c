/* A snowball as its target sees it, coming and then melting, and what its thrower is told. */
#include "room_play.h"
#include "ttyarcade/maths.h"
#include "ttyarcade/snowball.h"

#define SNOW (RGB(2, 3, 5) | PAPER(RGB(5, 5, 5)) | BOLD)
#define SLUSH (RGB(5, 5, 5) | PAPER(RGB(3, 4, 5)) | BOLD)
#define LABEL (RGB(0, 0, 2) | PAPER(RGB(5, 5, 5)) | BOLD)
#define CALL (RGB(0, 0, 0) | PAPER(RGB(5, 5, 0)) | BOLD)
#define MELT_STAGES 4
#define SPLAT_SHARE 0.3 /* its radius, as a share of the field, so that no window is safer */
#define SPLAT_ARMS 7

/* Words and then a seat's name, which end at column `end`. Returns where they begin. */
static int draw_tag(const Room *room, Canvas *canvas, int end, int y, const char *words, int seat)
{
    char name[NAME_SIZE];
    room_seat_name(room, seat, name);
    int x = end - canvas_hint_width(canvas, words) - canvas_name_width(canvas, name) - 2;
    canvas_fill(canvas, x, y, end - x, 1, LABEL, ' ');
    canvas_name(canvas, canvas_hint(canvas, x + 1, y, LABEL, words), y, NAME_LENGTH, LABEL, name);
    return x;
}

/* It arcs in from the top right corner, and is full-sized while it can be batted back. */
static void draw_flight(const Room *room, const Snowball *ball, Canvas *field, int x, int y)
{
    double left = clamp((double)(ball->lands - room->clock) / ball->flight, 0, 1);
    x = nearest_int(lerp(x, field->width - 12, left));
    y = nearest_int(lerp(y, 1, 1 - (1 - left) * (1 - left)));
    bool near = 2 * left <= 1;
    if (near)
        canvas_sprite(field, x - 3, y - 1, SNOW, " .***.\n(*****)\n '***'");
    else
        canvas_text(field, x - 1, y, SNOW, "(*)");
    if (snowball_is_in_reach(room, ball))
        canvas_hint(field, x - 8, y + 2, CALL, " {*} bats it back ");
    else if (ball->missed)
        canvas_text(field, x - 5, y + 1 + near, LABEL, " Too soon! ");
    else
        draw_tag(room, field, x + 10, y + 1, "Snowball from ", ball->from);
}

/* It shrinks and goes into holes in a few stages, since each costs the link a redraw. */
static void draw_splat(const Room *room, const Snowball *ball, Canvas *field, int x, int y)
{
    int stage = (room->clock - ball->lands) * MELT_STAGES / SNOWBALL_MELTING;
    double size = SPLAT_SHARE * (1 - 0.1 * stage);
    Rng rng = rng_seeded((uint64_t)ball->lands);
    for (int row = 0; row < field->height; row++)
        for (int column = 0; column < field->width; column++) {
            double across = (column - x) / (0.7 * size * field->width);
            double down = (row - y) / (size * field->height), grain = rng_real(&rng, 0, 1);
            double reach = sqrt(across * across + down * down);
            if (reach > 1.2)
                continue;
            double edge = 0.8 + 0.2 * sine(SPLAT_ARMS * arctan2(down, across) + ball->lands);
            if (reach > edge ? grain > 0.85 : grain * MELT_STAGES >= stage * reach * 1.5)
                canvas_put(field, column, row, reach < edge - 0.2 ? SNOW : SLUSH,
                           reach < edge - 0.2 ? '*' : ':');
        }
    draw_tag(room, field, x + 8, y, "SPLAT! from ", ball->from);
}

void room_draw_snow(const RoomPlay *self, Canvas *field)
{
    const Snowball *ball = snowball_at(self->room, self->shown);
    if (!ball)
        return;
    Rng rng = rng_seeded((uint64_t)ball->lands);
    int x = nearest_int(field->width * rng_real(&rng, 0.35, 0.6));
    int y = nearest_int(field->height * rng_real(&rng, 0.35, 0.55));
    if (snowball_is_flying(self->room, ball))
        draw_flight(self->room, ball, field, x, y);
    else
        draw_splat(self->room, ball, field, x, y);
}

int room_draw_throw(const RoomPlay *self, Canvas *bar)
{
    const Room *room = self->room;
    for (int seat = 0; seat < room->seats; seat++) {
        const Snowball *ball = snowball_at(room, seat);
        if (ball && ball->from == self->own)
            return draw_tag(room, bar, bar->width, 0,
                            snowball_is_flying(room, ball) ? "(*)--> " : "You hit ", seat);
    }
    int target = snowball_target(room, self->own);
    return target == NO_SEAT ? bar->width
                             : draw_tag(room, bar, bar->width, 0, "{*} snowball at ", target);
}
