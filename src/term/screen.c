/* ncurses writes into a pipe, not to the terminal. So a frame can be measured, sliced to suit the
 * link, and sent with its query in one write; and ncurses never changes the terminal's modes. */
#include "screen.h"

#include <curses.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "pen.h"

/* Cells to a refresh: few enough that their bytes always fit in the pipe. */
#define BATCH_CELLS 400
#define BYTES_A_CELL 16

static struct {
    int pipe;
    bool colour;
    Pen pen;
    Buffer raw;
    int width, height; /* of the terminal */
    int x, y, next_row;
    Canvas shown; /* what ncurses holds; 0 wide when it is to be cleared */
    Buffer *farewell;
} screen;
static Cell shown_cells[STAGE_WIDTH_MAX * STAGE_HEIGHT_MAX];

/* What ncurses has written since the last call. */
static const Buffer *collect(void)
{
    char bytes[4096];
    ssize_t count;
    screen.raw.size = 0;
    do {
        count = read(screen.pipe, bytes, sizeof bytes);
        buffer_add(&screen.raw, bytes, count > 0 ? (size_t)count : 0);
    } while (count == sizeof bytes);
    return &screen.raw;
}

bool screen_open(Error *error)
{
    const char *name = getenv("TERM");
    if (!name || !*name)
        return fail(error, "TERM is not set: connect with ssh -t, or set TERM=xterm");
    int ends[2];
    FILE *sink = pipe(ends) ? NULL : fdopen(ends[1], "w");
    if (!sink)
        return fail(error, "cannot open a pipe");
    screen.pipe = ends[0];
    fcntl(screen.pipe, F_SETFL, O_NONBLOCK);

    use_env(FALSE);   /* or LINES and COLUMNS would pin the size */
    use_tioctl(TRUE); /* or a TERM with no size of its own would be refused */
    if (!newterm(name, sink, stdin) && !newterm("xterm", sink, stdin))
        return fail(error, "neither TERM=%s nor xterm is known here: install terminfo", name);
    if (!cursor_address)
        return fail(error, "TERM=%s cannot move the cursor: connect with ssh -t, or set TERM=xterm",
                    name);
    if (has_colors()) {
        start_color();
        short paper = use_default_colors() == OK ? -1 : COLOR_BLACK;
        for (int colour = RED; colour <= CYAN; colour++) /* the same order as curses' */
            init_pair((short)colour, (short)colour, paper);
    }
    repeat_char = NULL; /* many terminals that call themselves xterm lack it */
    /* Or a snake going up a column would scroll the board, which flickers and costs more. */
    change_scroll_region = insert_line = parm_insert_line = delete_line = parm_delete_line = NULL;
    typeahead(-1);
    leaveok(stdscr, TRUE);
    curs_set(0);
    return true;
}

static int add_to_farewell(int byte)
{
    buffer_add(screen.farewell, &(char){(char)byte}, 1);
    return byte;
}

void screen_farewell(Buffer *out)
{
    const char *const parts[] = {exit_attribute_mode, orig_pair, clear_screen, cursor_normal,
                                 exit_ca_mode};
    screen.farewell = out;
    for (int i = 0; i < COUNT(parts); i++)
        if (parts[i])
            tputs(parts[i], 1, add_to_farewell);
}

void screen_reset(int width, int height, bool afresh)
{
    if (afresh) {
        endwin();
        collect();
    }
    resize_term(height, width);
    screen.pen.known = false;
    screen.width = width;
    screen.height = height;
    screen.shown.width = 0;
}

void screen_colour(bool on)
{
    on &= has_colors();
    if (on != screen.colour)
        screen.shown.width = 0;
    screen.colour = on;
}

/* Clears the screen for frames of this size, and draws a border around them if there is room. */
static void lay_out(int width, int height)
{
    screen.shown = canvas_over(shown_cells, width, height);
    int x = screen.x = max_int((screen.width - width) / 2, 0);
    int y = screen.y = max_int((screen.height - height) / 2, 0);
    screen.next_row = 0;
    clear();
    if (x < 2 || y < 1)
        return;
    WINDOW *edge = derwin(stdscr, height + 2, width + 4, y - 1, x - 2);
    wattrset(edge, A_DIM);
    wborder(edge, '|', '|', '-', '-', '.', '.', '\'', '\'');
    delwin(edge);
}

static chtype curses_cell(Cell cell)
{
    return (chtype)cell.glyph | (screen.colour ? COLOR_PAIR(cell.style & COLOUR_MASK) : 0) |
           (cell.style & BOLD ? A_BOLD : 0) | (cell.style & DIM ? A_DIM : 0) |
           (cell.style & REVERSE ? A_REVERSE : 0);
}

static int paint_row(const Canvas *frame, int y)
{
    const Cell *wanted = frame->cells + y * frame->stride;
    Cell *shown = screen.shown.cells + y * screen.shown.stride;
    if (!memcmp(wanted, shown, (size_t)frame->width * sizeof *shown))
        return 0;
    int changed = 0;
    for (int x = 0; x < frame->width; x++)
        if (memcmp(&wanted[x], &shown[x], sizeof *shown) != 0) {
            chtype both = curses_cell(shown[x] = wanted[x]);
            mvaddchnstr(screen.y + y, screen.x + x, &both, 1);
            changed++;
        }
    return changed;
}

bool screen_paint(const Canvas *frame, int budget, Buffer *out)
{
    bool cleared = frame->width != screen.shown.width || frame->height != screen.shown.height;
    if (cleared)
        lay_out(frame->width, frame->height);
    int cells = cleared;
    for (int done = 1; done <= frame->height; done++) {
        cells += paint_row(frame, screen.next_row);
        screen.next_row = (screen.next_row + 1) % frame->height;
        int batch = clamp_int((budget - (int)out->size) / BYTES_A_CELL, 1, BATCH_CELLS);
        if (cells >= batch || (cells && done == frame->height)) {
            refresh();
            pen_filter(&screen.pen, collect(), out);
            cells = 0;
        }
        if (out->size >= (size_t)budget && done < frame->height)
            return false;
    }
    screen.next_row = 0;
    return true;
}

void screen_origin(int *x, int *y)
{
    *x = screen.x;
    *y = screen.y;
}
