/* What the painter sends, read back by a small terminal of the test's own. */
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "term/screen.h"
#include "ttyarcade/rng.h"

#define WIDTH 50
#define HEIGHT 12

typedef struct {
    Cell cells[HEIGHT][WIDTH];
    int x, y;
    Style style;
} Glass;

static void restyle(Glass *glass, const int *codes, int count)
{
    for (int i = 0; i < count; i++) {
        if (codes[i] == 38 || codes[i] == 48) {
            int shift = codes[i] == 48 ? 8 : 0;
            glass->style = (glass->style & ~(0xffU << shift)) | (Style)codes[i + 2] << shift;
            i += 2;
        } else {
            EXPECT(codes[i] == 0 || codes[i] == 1 || codes[i] == 22);
            glass->style =
                !codes[i] ? 0 : (glass->style & ~(Style)BOLD) | (codes[i] == 1 ? BOLD : 0);
        }
    }
}

static void erase(Glass *glass, int from, int count)
{
    for (int i = from; i < from + count; i++)
        glass->cells[i / WIDTH][i % WIDTH] = (Cell){' ', glass->style};
}

static const char *obey(Glass *glass, const char *at)
{
    int codes[12] = {0}, count = 1;
    for (; *at < '@'; at++)
        if (*at == ';')
            count++;
        else if (*at != '?')
            codes[count - 1] = codes[count - 1] * 10 + *at - '0';
    int first = max_int(codes[0], 1), here = glass->y * WIDTH + glass->x;
    switch (*at) {
    case 'H': glass->y = first - 1, glass->x = max_int(codes[1], 1) - 1; break;
    case 'A': glass->y -= first; break;
    case 'B': glass->y += first; break;
    case 'C': glass->x += first; break;
    case 'D': glass->x -= first; break;
    case 'J': erase(glass, 0, WIDTH * HEIGHT); break;
    case 'K': erase(glass, here, WIDTH - glass->x); break;
    case 'X': erase(glass, here, first); break;
    case 'm': restyle(glass, codes, count); break;
    default: EXPECT(strchr("hlt", *at));
    }
    return at;
}

static void receive(Glass *glass, const Buffer *bytes)
{
    for (const char *at = bytes->data; at && at < bytes->data + bytes->size; at++) {
        if (*at == '\033')
            at = obey(glass, at + 2);
        else if (*at >= ' ')
            glass->cells[glass->y][glass->x++] = (Cell){*at, glass->style};
        else
            glass->x = *at == '\r' ? 0 : glass->x - (*at == '\b'), glass->y += *at == '\n';
        EXPECT(glass->x >= 0 && glass->x <= WIDTH && glass->y >= 0 && glass->y < HEIGHT);
    }
}

static void scribble(Canvas *canvas, Rng *rng)
{
    static const Style styles[] = {
        PLAIN,           RED | BOLD, RGB(1, 2, 3) | PAPER(GREY(9)), PAPER(RGB(0, 1, 0)),
        GREEN | REVERSE, DIM};
    for (int i = rng_int(rng, 0, 6); i > 0; i--) {
        int x = rng_int(rng, -5, WIDTH), y = rng_int(rng, -1, HEIGHT);
        int width = rng_int(rng, 1, 30), height = rng_int(rng, 1, 3);
        Style style = styles[rng_int(rng, 0, COUNT(styles) - 1)];
        canvas_fill(canvas, x, y, width, height, style, "  a#"[rng_int(rng, 0, 3)]);
    }
}

static const char *const terminals[] = {"xterm-256color", "screen-256color"};

TEST_EACH(the_screen_comes_to_show_the_frame_however_it_is_sliced, COUNT(terminals))
{
    static Glass glass;
    static Cell cells[WIDTH * HEIGHT];
    Error error;
    setenv("TERM", terminals[_i], 1);
    ck_assert(screen_open(&error));
    screen_reset(WIDTH, HEIGHT, true);
    screen_depth(DEPTH_256);
    Canvas frame = canvas_over(cells, WIDTH, HEIGHT);
    Rng rng = rng_seeded(1);
    Buffer out = {0};
    for (int round = 0; round < 3000; round++) {
        scribble(&frame, &rng);
        out.size = 0;
        bool whole = screen_paint(&frame, rng_int(&rng, 1, 600), &out);
        receive(&glass, &out);
        for (int i = 0; whole && i < COUNT(cells); i++) {
            Cell shown = glass.cells[i / WIDTH][i % WIDTH];
            Style wrong = shown.style ^ style_for(cells[i].style, DEPTH_256);
            EXPECT(shown.glyph == cells[i].glyph &&
                   !(shown.glyph == ' ' ? wrong & PAPER_MASK : wrong));
        }
    }
    screen_paint(&frame, 1 << 20, &out);
    out.size = 0;
    ck_assert(screen_paint(&frame, 1, &out) && out.size == 0); /* a still screen costs nothing */
    free(out.data);
}
