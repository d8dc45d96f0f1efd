#include "labels.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "marks.h"

/* For each cell of a label that is in such a place. */
#define LOST_COST 40
#define TOUCH_COST 12
#define CURVE_COST 4

static void add(Labels *labels, Spot square, Area area, Style style, const char *text)
{
    assert(labels->count < LABEL_MAX && area.width < LABEL_SIZE);
    Label *label = &labels->all[labels->count++];
    *label = (Label){.square = square, .area = area, .style = style};
    memcpy(label->text, text, (size_t)area.width);
}

void labels_keep_clear(Labels *labels, Vec3 place)
{
    Spot cell = sheet_cell(&labels->sheet, place);
    int count = labels->clear_count;
    if (count < KEPT_CLEAR_MAX && (!count || !spot_equal(cell, labels->kept_clear[count - 1])))
        labels->kept_clear[labels->clear_count++] = cell;
}

void labels_add_sprite(Labels *labels, Spot square, int above, Style style, const char *rows)
{
    Spot cell = sheet_cell(&labels->sheet, spot_middle(square));
    for (int y = cell.y - above; *rows; y++) {
        int width = (int)strcspn(rows, "\n");
        add(labels, square, (Area){cell.x - width / 2, y, width, 1}, style, rows);
        rows += width + (rows[width] == '\n');
    }
}

static int shared_cells(Area a, Area b)
{
    return max_int(min_int(a.x + a.width, b.x + b.width) - max_int(a.x, b.x), 0) *
           max_int(min_int(a.y + a.height, b.y + b.height) - max_int(a.y, b.y), 0);
}

static Area area_round(Area a, Area b)
{
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (Area){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                  max_int(a.y + a.height, b.y + b.height) - y};
}

/* Those of an area that are off the scene, or that another label has. */
static int cells_lost(const Labels *labels, Area area)
{
    Area scene = {0, 0, labels->sheet.scene.width, labels->sheet.scene.height};
    int lost = area.width - shared_cells(area, scene);
    for (const Label *label = labels->all; label < labels->all + labels->count; label++)
        lost += shared_cells(area, label->area);
    for (int i = 0; i < labels->reserved_count; i++)
        lost += shared_cells(area, labels->reserved[i]);
    return lost;
}

static int cost_of(const Labels *labels, Area area)
{
    int cost = LOST_COST * cells_lost(labels, area) +
               TOUCH_COST * cells_lost(labels, area_grown(area, 1, 0));
    for (int i = 0; i < labels->clear_count; i++)
        cost += CURVE_COST *
                area_has(area_grown(area, 1, 0), labels->kept_clear[i].x, labels->kept_clear[i].y);
    return cost;
}

/* Each is a little less welcome than the one before. */
static int cheapest(const Labels *labels, const Area *places, int count)
{
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count && least > i; i++) {
        int cost = cost_of(labels, places[i]) + i;
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

Area labels_extent(const Labels *labels, Spot square)
{
    Spot cell = sheet_cell(&labels->sheet, spot_middle(square));
    Area extent = {0};
    for (const Label *label = labels->all; label < labels->all + labels->count; label++)
        if (spot_equal(label->square, square))
            extent = extent.width ? area_round(extent, label->area) : label->area;
    return extent.width ? extent : (Area){cell.x - 1, cell.y, 2, 1};
}

void labels_add_badge(Labels *labels, Spot square, Style style, int number, bool fixed)
{
    static const Spot nudges[] = {{0, 0},  {1, 0}, {-1, 0}, {2, 0}, {-2, 0}, {0, -1},
                                  {0, 1},  {3, 0}, {-3, 0}, {4, 0}, {-4, 0}, {0, 2},
                                  {0, -2}, {5, 0}, {-5, 0}, {0, 3}};
    char text[LABEL_SIZE];
    int width = snprintf(text, sizeof text, labels->sheet.large ? "( %d )" : "(%d)", number);
    Spot cell = sheet_cell(&labels->sheet, spot_middle(square));
    Area best = {cell.x - width / 2, cell.y, width, 1}, exact = best;
    for (int i = 0; i < COUNT(nudges) && !fixed; i++) {
        Area area = {exact.x + nudges[i].x, exact.y + nudges[i].y, width, 1};
        if (cells_lost(labels, area) < cells_lost(labels, best))
            best = area;
    }
    add(labels, square, best, style, text);
}

void labels_add_tag(Labels *labels, Area beside, Style style, const char *text)
{
    int length = (int)strlen(text), y = beside.y + beside.height / 2;
    int x = beside.x + (beside.width - length) / 2;
    const Area places[] = {{x, beside.y + beside.height, length, 1},
                           {x, beside.y - 1, length, 1},
                           {beside.x + beside.width + 1, y, length, 1},
                           {beside.x - length - 1, y, length, 1},
                           {x - length / 2 - 1, beside.y + beside.height, length, 1},
                           {x + length / 2 + 1, beside.y + beside.height, length, 1},
                           {x - length / 2 - 1, beside.y - 1, length, 1},
                           {x + length / 2 + 1, beside.y - 1, length, 1},
                           {x, beside.y + beside.height + 1, length, 1},
                           {x, beside.y - 2, length, 1},
                           {x, beside.y + beside.height + 3, length, 1},
                           {x, beside.y - 4, length, 1}};
    add(labels, NOWHERE, places[cheapest(labels, places, COUNT(places))], style, text);
}

/* A blank at each end of words, so that neither the ground nor a curve runs into them. */
static void draw_margins(const Labels *labels, Canvas *scene)
{
    for (const Label *label = labels->all; label < labels->all + labels->count; label++)
        if (!spot_on_grid(label->square))
            canvas_fill(scene, label->area.x - 1, label->area.y, label->area.width + 2, 1, PLAIN,
                        ' ');
}

void labels_draw(const Labels *labels, Canvas *scene)
{
    draw_margins(labels, scene);
    for (const Label *label = labels->all; label < labels->all + labels->count; label++)
        canvas_text(scene, label->area.x, label->area.y, label->style, label->text);
}

/* Square brackets; or arrows, which point in at a house and out from a waypoint that is held.
 * An arrow gives way to a neighbour. */
void labels_draw_cursor(const Labels *labels, Canvas *scene, const Gripper *gripper)
{
    Area area = labels_extent(labels, gripper->cursor);
    int y = sheet_cell(&labels->sheet, spot_middle(gripper->cursor)).y;
    bool open = area.width == 2;
    y = clamp_int(y, area.y, area.y + area.height - 1);
    const char *sides = gripper->grip ? "<>" : open ? "[]" : "><";
    Style style = gripper->grip ? lit(GOLD) : mark_chosen();
    for (int side = 0; side < 2; side++) {
        Area cell = {side ? area.x + area.width : area.x - 1, y, 1, 1};
        if (open || !cells_lost(labels, cell))
            canvas_put(scene, cell.x, y, style, sides[side]);
    }
}

Input labels_point_at(const Labels *labels, Input input, Spot square)
{
    Spot cell = sheet_cell(&labels->sheet, spot_middle(square));
    input.x = labels->sheet.scene.x + cell.x;
    input.y = labels->sheet.scene.y + cell.y;
    return input;
}

Input labels_aim(const Labels *labels, Input input)
{
    Area scene = labels->sheet.scene;
    for (int i = labels->count - 1; i >= 0 && input.kind == INPUT_CLICK; i--) {
        const Label *label = &labels->all[i];
        if (spot_on_grid(label->square) &&
            area_has(label->area, input.x - scene.x, input.y - scene.y))
            return labels_point_at(labels, input, label->square);
    }
    return input;
}
