/* ncurses describes the terminal, and the frames are compared here: its own refresh can neither be
 * measured nor cut short for a slow link, and its colour pairs run out on a shaded picture. */
#include "screen.h"

#include <ctype.h>
#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "pen.h"

#define SPEND_ON_BLANKS 9 /* a longer run costs less to erase than to write */

static struct {
    Depth best; /* that the terminal has */
    Pen pen;
    bool taken_over, ansi;
    int width, height; /* of the terminal */
    int x, y;
    int next_x, next_y; /* where a frame that was cut short goes on */
    Canvas shown;       /* 0 wide when the screen is to be cleared */
} screen;

/* tputs has no context for its callback. */
static Buffer *sink;

static int add_to_sink(int byte)
{
    buffer_add(sink, &(char){(char)byte}, 1);
    return byte;
}

static void add_capability(Buffer *out, const char *capability)
{
    sink = out;
    if (capability)
        tputs(capability, 1, add_to_sink);
}

static void foreign_move(Buffer *out, int x, int y)
{
    add_capability(out, tiparm(cursor_address, y, x));
}

static void foreign_style(Buffer *out, Style style)
{
    bool reverse = style & REVERSE && magic_cookie_glitch <= 0;
    add_capability(out, exit_attribute_mode ? exit_attribute_mode : exit_standout_mode);
    add_capability(out, style & BOLD ? enter_bold_mode : NULL);
    add_capability(out, reverse ? enter_standout_mode : NULL);
}

bool screen_open(Error *error)
{
    const char *name = getenv("TERM");
    if (!name || !*name)
        return fail(error, "TERM is not set: connect with ssh -t, or set TERM=xterm");
    int found;
    if (setupterm(name, STDOUT_FILENO, &found) != OK &&
        (found == 1 || setupterm("xterm", STDOUT_FILENO, &found) != OK) && found != 1)
        return fail(error, "neither TERM=%s nor xterm is known here: install terminfo", name);
    if (!cur_term || !cursor_address || !clear_screen)
        return fail(error, "TERM=%s cannot move the cursor: connect with ssh -t, or set TERM=xterm",
                    name);
    static const char ansi_address[] = "\033[%i%p1%d;%p2%dH";
    screen.ansi = !strncmp(cursor_address, ansi_address, sizeof ansi_address - 1);
    screen.best = !screen.ansi || max_colors < 8 ? DEPTH_NONE
                  : max_colors < 256             ? DEPTH_8
                                                 : DEPTH_256;
    if (!screen.ansi)
        screen.pen = (Pen){.move = foreign_move, .restyle = foreign_style};
    screen.pen.has_dim = enter_dim_mode;
    return true;
}

void screen_farewell(Buffer *out)
{
    const char *const parts[] = {exit_attribute_mode, orig_pair, clear_screen, cursor_normal,
                                 exit_ca_mode};
    for (int i = 0; i < COUNT(parts); i++)
        add_capability(out, parts[i]);
}

void screen_reset(int width, int height, bool afresh)
{
    screen.taken_over &= !afresh;
    screen.width = width;
    screen.height = height;
    screen.shown.width = 0;
}

void screen_depth(Depth most)
{
    Depth depth = most < screen.best ? most : screen.best;
    if (depth != screen.pen.depth)
        screen.shown.width = 0;
    screen.pen.depth = depth;
}

/* Whether erased cells take the pen's paper. */
static bool can_erase(void)
{
    return screen.ansi && (back_color_erase || screen.pen.depth == DEPTH_NONE);
}

/* Clears the screen for frames of this size. */
static void lay_out(int width, int height, Buffer *out)
{
    Cell *cells = reallocate(screen.shown.cells, (size_t)(width * height + 1) * sizeof(Cell));
    screen.shown = canvas_over(cells, width, height);
    screen.x = max_int((screen.width - width) / 2, 0);
    screen.y = max_int((screen.height - height) / 2, 0);
    screen.next_x = screen.next_y = 0;
    if (!screen.taken_over) {
        add_capability(out, enter_ca_mode);
        add_capability(out, cursor_invisible);
    }
    screen.taken_over = true;
    pen_forget(&screen.pen);
    pen_style(&screen.pen, (Cell){' ', PLAIN}, out);
    add_capability(out, clear_screen);
    /* Where clearing leaves the terminal's own background, every cell has to be painted. */
    if (!can_erase() && screen.pen.depth != DEPTH_NONE)
        for (int i = 0; i < width * height; i++)
            cells[i].glyph = -1;
}

static bool same(Cell a, Cell b)
{
    return a.glyph == b.glyph && a.style == b.style;
}

/* Erases the blanks from x on, if that pays. Returns how many. */
static int erase_blanks(const Cell *wanted, const Cell *shown, int x, int width, Buffer *out)
{
    int run = 0, changed = 0;
    if (wanted[x].glyph != ' ' || wanted[x].style & REVERSE || !can_erase())
        return 0;
    for (; x + run < width && same(wanted[x + run], wanted[x]); run++)
        changed = same(shown[x + run], wanted[x]) ? changed : run + 1;
    if (screen.x + x + run == screen.width && changed > 3 && clr_eol)
        buffer_print(out, "\033[K");
    else if (changed > SPEND_ON_BLANKS && erase_chars)
        buffer_print(out, "\033[%dX", run = changed);
    else
        return 0;
    return run;
}

/* A frame is not cut in the middle of words, which would show torn for a moment. */
static bool in_phrase(const Cell *cell)
{
    return isalnum(cell[-1].glyph & 0x7f) || isalnum(cell->glyph & 0x7f);
}

/* From column x on, until the budget is spent. Returns the column reached. */
static int paint_row(const Canvas *frame, int x, int y, size_t budget, Buffer *out)
{
    const Cell *wanted = frame->cells + y * frame->stride;
    Cell *shown = screen.shown.cells + y * screen.shown.stride;
    int first = x;
    if (!memcmp(wanted + x, shown + x, (size_t)(frame->width - x) * sizeof *shown))
        return frame->width;
    /* Some terminals scroll when their very last cell is written. */
    bool scrolls = auto_right_margin && !eat_newline_glitch && screen.y + y == screen.height - 1;
    int width = min_int(frame->width, screen.width - screen.x - scrolls);
    for (; x < width && (x == first || out->size < budget || in_phrase(wanted + x)); x++) {
        bool pair = x + 1 < width &&
                    (wanted[x + 1].glyph == GLYPH_TAIL) != (shown[x + 1].glyph == GLYPH_TAIL);
        if (!pair && pen_alike(&screen.pen, wanted[x], shown[x]))
            continue;
        pen_reach(&screen.pen, screen.x + x, screen.y + y, wanted + x, x, out);
        pen_style(&screen.pen, wanted[x], out);
        int done = erase_blanks(wanted, shown, x, width, out);
        x += (done ? done : pen_write(&screen.pen, wanted + x, width - x, out)) - 1;
    }
    if (screen.pen.x >= screen.width)
        screen.pen.y = -1; /* terminals differ on where the cursor is now */
    x = x < width ? x : frame->width;
    memcpy(shown + first, wanted + first, (size_t)(x - first) * sizeof *shown);
    return x;
}

bool screen_paint(const Canvas *frame, int budget, Buffer *out)
{
    if (frame->width != screen.shown.width || frame->height != screen.shown.height)
        lay_out(frame->width, frame->height, out);
    /* Once round the screen, from where the last frame stopped. */
    for (int rows = frame->height + (screen.next_x > 0); rows > 0; rows--) {
        screen.next_x = paint_row(frame, screen.next_x, screen.next_y, (size_t)budget, out);
        if (screen.next_x < frame->width)
            return false;
        screen.next_x = 0;
        screen.next_y = (screen.next_y + 1) % frame->height;
        if (out->size >= (size_t)budget && rows > 1)
            return false;
    }
    screen.next_y = 0;
    return true;
}

void screen_origin(int *x, int *y)
{
    *x = screen.x;
    *y = screen.y;
}
