#include "crowd.h"

#include "ttyarcade/maths.h"

#define PITCH_LEAST 9
#define PITCH_MOST 18

typedef struct {
    int rows, width;
    const char *person, *waving, *stool;
} Figures;

static const Figures sizes[] = {
    {2, 3, " o\n/|\\", " o/\n/|", "___\n| |"},
    {3, 3, " o\n/|\\\n/ \\", " o/\n/|\n/ \\", "\n___\n| |"},
    {5, 7, "  .-.\n (o.o)\n /[_]\\\n  | |\n _| |_", "  .-.\n (^.^)/\n /[_]'\n  | |\n _| |_",
     "\n\n (___)\n  |-|\n  | |"},
};

Style seat_ink(int seat)
{
    static const Style inks[] = {RGB(5, 4, 1), RGB(1, 4, 5), RGB(5, 2, 4), RGB(2, 5, 2),
                                 RGB(5, 3, 1), RGB(3, 3, 5), RGB(1, 5, 4), RGB(5, 2, 2)};
    return seat == NO_SEAT ? PLAIN : inks[seat % COUNT(inks)];
}

static void draw_seat(const Crowd *crowd, int seat, const Figures *size, Canvas *place)
{
    const char *name = crowd->names[seat];
    Style style = name ? seat_ink(seat) | BOLD : GREY(10);
    int foot = place->height - 1, middle = (place->width - 2) / 2;
    canvas_sprite(place, middle - size->width / 2, foot - size->rows, style,
                  !name                ? size->stool
                  : seat == crowd->own ? size->waving
                                       : size->person);
    const char *label = name ? name : "free";
    int width = min_int(canvas_name_width(place, label), place->width - 1);
    canvas_name(place, middle - (width - 1) / 2, foot, width, name ? style : DIM, label);
}

void crowd_draw(const Crowd *crowd, Canvas *floor)
{
    const Figures *size = sizes;
    while (size + 1 < sizes + COUNT(sizes) && size[1].rows < floor->height)
        size++;
    canvas_fill(floor, 0, 0, floor->width, floor->height, PAPER(CROWD_WALL), ' ');
    canvas_wash(floor, 0, floor->height - (size == sizes ? 1 : 2), floor->width, 2, CROWD_FLOOR);

    /* Where they cannot all fit, names come before free seats. */
    int shown = min_int(crowd->seats, floor->width / PITCH_LEAST);
    for (int seat = shown; seat < crowd->seats; seat++)
        if (crowd->names[seat])
            shown = seat + 1;
    int pitch = min_int(floor->width / max_int(shown, 1), PITCH_MOST);
    for (int seat = 0; seat < shown; seat++) {
        Canvas place = canvas_view(floor, (floor->width - shown * pitch) / 2 + seat * pitch, 0,
                                   pitch, floor->height);
        draw_seat(crowd, seat, size, &place);
    }
}
