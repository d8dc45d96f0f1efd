#include "crowd.h"

#include "prizes.h"
#include "ttyarcade/maths.h"

#define PITCH_LEAST 9
#define PITCH_MOST 18
#define FLAG_PITCH 4
#define WALL RGB(0, 0, 1)
#define FACE (GREY(1) | PAPER(RGB(5, 5, 4)) | BOLD)
#define STOOL_INK RGB(2, 2, 4)

typedef struct {
    int rows, width;
    const char *person, *waving, *stool;
    bool has_head; /* one of its own, from `heads` */
} Figures;

static const Figures sizes[] = {
    {2, 3, " o\n/|\\", " o/\n/|", "___\n| |", false},
    {3, 3, " o\n/|\\\n/ \\", " o/\n/|\n/ \\", "\n___\n| |", false},
    {5, 7, "\n\n /[_]\\\n  | |\n _| |_", "\n      /\n /[_]'\n  | |\n _| |_",
     "\n\n (___)\n  |-|\n  | |", true},
};

Style seat_ink(int seat)
{
    static const Style inks[] = {RGB(5, 4, 1), RGB(1, 4, 5), RGB(5, 2, 4), RGB(2, 5, 2),
                                 RGB(5, 3, 1), RGB(3, 3, 5), RGB(1, 5, 4), RGB(5, 2, 2)};
    return seat == NO_SEAT ? PLAIN : inks[seat % COUNT(inks)];
}

/* The large figures' heads, so that colour is not all that tells two people apart. */
static const char *const heads[SEAT_MAX] = {"  ,,,\n (o.o)",  "  .-.__\n (o.o)", " /\\_/\\\n (o.o)",
                                            " _|=|_\n (o-o)", "  \\|/\n (o.o)",  "  .-.\nd(o.o)b",
                                            "  @@@\n@(o.o)@", "  _!_\n [o.o]"};

static void draw_head_and_shirt(Canvas *place, int left, int top, int seat)
{
    canvas_sprite(place, left, top, seat_ink(seat) | BOLD, heads[seat]);
    for (int x = left + 2; x < left + 5; x++) {
        canvas_put(place, x, top + 1, FACE, canvas_at(place, x, top + 1).glyph);
        canvas_put(place, x, top + 2, seat_ink(seat) | REVERSE, canvas_at(place, x, top + 2).glyph);
    }
}

static bool wears_crown(const Crowd *crowd, int seat)
{
    for (int other = 0; other < crowd->seats; other++)
        if (other != seat && crowd->wins[other] >= crowd->wins[seat])
            return false;
    return crowd->wins[seat] > 0;
}

/* Its last row is for the wins, if `tallied`. */
static void draw_seat(const Crowd *crowd, int seat, const Figures *size, Canvas *place,
                      bool tallied)
{
    const char *name = crowd->names[seat];
    Style style = name ? seat_ink(seat) | BOLD : STOOL_INK;
    int foot = place->height - 1 - tallied, middle = (place->width - 2) / 2;
    int left = middle - size->width / 2, top = foot - size->rows, wins = crowd->wins[seat];
    canvas_sprite(place, left, top, style,
                  !name                ? size->stool
                  : seat == crowd->own ? size->waving
                                       : size->person);
    if (name && size->has_head)
        draw_head_and_shirt(place, left, top, seat);
    if (name && size->has_head && wears_crown(crowd, seat))
        canvas_text(place, left, top, medal_colour(MEDAL_GOLD) | BOLD, " \\WWW/ ");
    const char *label = name ? name : "free";
    int width = min_int(canvas_name_width(place, label), place->width - 1);
    canvas_name(place, middle - (width - 1) / 2, foot, width, name ? style : DIM, label);
    if (name && tallied)
        canvas_print(place, middle - 2, foot + 1, wins ? medal_colour(MEDAL_GOLD) : DIM, "%d win%s",
                     wins, plural(wins));
}

static void draw_bunting(Canvas *row)
{
    canvas_fill(row, 0, 0, row->width, 1, STOOL_INK, '-');
    for (int x = 1; x < row->width; x += FLAG_PITCH)
        canvas_text(row, x, 0, seat_ink(x / FLAG_PITCH) | BOLD, "\\/");
}

void speech_draw(Canvas *row, int x, Style ink, const char *speech)
{
    Style style = ink | REVERSE;
    int width = min_int(canvas_name_width(row, speech), row->width - 4);
    x = canvas_text(row, clamp_int(x - width / 2 - 2, 0, row->width - width - 4), 0, style, "( ");
    canvas_text(row, canvas_name(row, x, 0, width, style, speech), 0, style, " )");
}

void crowd_draw(const Crowd *crowd, Canvas *floor)
{
    bool tallied = false;
    for (int seat = 0; seat < crowd->seats; seat++)
        tallied |= crowd->wins[seat] > 0;
    const Figures *size = sizes;
    while (size + 1 < sizes + COUNT(sizes) && size[1].rows + tallied < floor->height)
        size++;
    canvas_fill(floor, 0, 0, floor->width, floor->height, PAPER(WALL), ' ');
    canvas_wash(floor, 0, floor->height - (size == sizes ? 1 : 2) - tallied, floor->width, 3,
                CROWD_FLOOR);

    /* Where they cannot all fit, names come before free seats. */
    int shown = min_int(crowd->seats, floor->width / PITCH_LEAST);
    for (int seat = shown; seat < crowd->seats; seat++)
        if (crowd->names[seat])
            shown = seat + 1;
    int pitch = min_int(floor->width / max_int(shown, 1), PITCH_MOST);
    int left = (floor->width - shown * pitch) / 2;
    for (int seat = 0; seat < shown; seat++) {
        Canvas place = canvas_view(floor, left + seat * pitch, 0, pitch, floor->height);
        draw_seat(crowd, seat, size, &place, tallied);
    }
    Canvas overhead =
        canvas_view(floor, 0, 0, floor->width, floor->height > size->rows + 1 + tallied);
    draw_bunting(&overhead);
    if (crowd->speech)
        speech_draw(&overhead, left + crowd->speaker * pitch + pitch / 2, seat_ink(crowd->speaker),
                    crowd->speech);
}
