#include "labels.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "marks.h"

/* For each cell of a label that is in such a place. One that hides the curve costs 1. */
#define OFF_SCENE_COST 100
#define OVERPRINT_COST 40
#define TOUCH_COST 2

static const Spot nowhere = {-1, -1};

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

static int cost_of(const Labels *labels, Area area)
{
    Area scene = {0, 0, labels->sheet.scene.width, labels->sheet.scene.height};
    int cost = OFF_SCENE_COST * (area.width - shared_cells(area, scene));
    for (const Label *label = labels->all; label < labels->all + labels->count; label++)
        if (label->area.y == area.y)
            cost += OVERPRINT_COST * shared_cells(area, label->area) +
                    TOUCH_COST * shared_cells(area_grown(area, 1, 0), label->area);
    for (int i = 0; i < labels->clear_count; i++)
        cost +=
            labels->kept_clear[i].y == area.y && area_has(area, labels->kept_clear[i].x, area.y);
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
    Area extent = {cell.x - 1, cell.y, 2, 1};
    int bottom = cell.y;
    for (const Label *label = labels->all; label < labels->all + labels->count; label++) {
        if (!spot_equal(label->square, square))
            continue;
        if (label->area.y == cell.y && label->area.width > extent.width)
            extent = (Area){label->area.x, extent.y, label->area.width, 1};
        extent.y = min_int(extent.y, label->area.y);
        bottom = max_int(bottom, label->area.y);
    }
    extent.height = bottom - extent.y + 1;
    return extent;
}

void labels_add_flag(Labels *labels, Spot square, Style cloth, int number, const char *words)
{
    char text[LABEL_SIZE];
    int digits = snprintf(text, sizeof text, labels->sheet.zoom > 1 ? " %d " : "%d", number);
    int length = (int)strlen(words), width = digits + 2 + (length ? length + 1 : 0);
    Area foot = labels_extent(labels, square), places[6];
    int pole = sheet_cell(&labels->sheet, spot_middle(square)).x;
    int top = foot.y - (foot.height == 1 ? min_int(labels->sheet.zoom, 2) : 1);
    const int rows[] = {top, top - 1, foot.y + foot.height};
    for (int i = 0; i < COUNT(places); i++)
        places[i] = (Area){i % 2 ? pole - width + 1 : pole, rows[i / 2], width, 1};
    Area at = places[cheapest(labels, places, COUNT(places))];
    bool left = at.x < pole;
    Style ink = (cloth & REVERSE ? style_ink(cloth) : style_paper(cloth)) | BOLD;
    add(labels, square, (Area){left ? pole - digits : pole + 1, at.y, digits, 1}, cloth, text);
    add(labels, square, (Area){pole + (left ? -1 : 1) * (digits + 1), at.y, 1, 1}, ink,
        left ? "<" : ">");
    if (length)
        add(labels, nowhere, (Area){left ? at.x : at.x + width - length, at.y, length, 1},
            ink & ~(Style)BOLD, words);
    for (int y = at.y; y < foot.y || y == at.y; y++)
        add(labels, square, (Area){pole, y, 1, 1}, ink, "|");
}

void labels_add_tag(Labels *labels, Area beside, Style style, const char *text)
{
    int length = (int)strlen(text), y = beside.y + beside.height / 2;
    int x = beside.x + (beside.width - length) / 2;
    const Area places[] = {{x, beside.y + beside.height, length, 1},
                           {x, beside.y - 1, length, 1},
                           {beside.x + beside.width + 1, y, length, 1},
                           {beside.x - length - 1, y, length, 1}};
    add(labels, nowhere, places[cheapest(labels, places, COUNT(places))], style, text);
}

/* A blank at each end of words, so that neither the curve nor the ground runs into them. */
static void draw_margins(const Labels *labels, Canvas *scene)
{
    for (const Label *label = labels->all; label < labels->all + labels->count; label++)
        if (!spot_on_grid(label->square)) {
            canvas_put(scene, label->area.x - 1, label->area.y, PLAIN, ' ');
            canvas_put(scene, label->area.x + label->area.width, label->area.y, PLAIN, ' ');
        }
}

void labels_draw(const Labels *labels, Canvas *scene, Area shade)
{
    draw_margins(labels, scene);
    for (const Label *label = labels->all; label < labels->all + labels->count; label++)
        for (int i = 0; i < label->area.width; i++)
            if (!area_has(shade, label->area.x + i, label->area.y))
                canvas_text(scene, label->area.x + i, label->area.y, label->style,
                            (char[]){label->text[i], 0});
}

/* Square brackets; or arrows, which point in at a house and out from a waypoint that is held. */
void labels_draw_cursor(const Labels *labels, Canvas *scene, const Gripper *gripper)
{
    Area area = labels_extent(labels, gripper->cursor);
    int y = sheet_cell(&labels->sheet, spot_middle(gripper->cursor)).y;
    bool open = area.width == 2;
    if (open) {
        area = area_grown(area, labels->sheet.zoom > 1, 0);
        canvas_wash(scene, area.x, y, area.width, 1, GREY(8));
    }
    const char *sides = gripper->grip ? "<>" : open ? "[]" : "><";
    Style style = lit(gripper->grip ? GOLD : RGB(5, 5, 5));
    canvas_put(scene, area.x - 1, y, style, sides[0]);
    canvas_put(scene, area.x + area.width, y, style, sides[1]);
}

Input labels_aim(const Labels *labels, Input input)
{
    Area scene = labels->sheet.scene;
    for (int i = labels->count - 1; i >= 0 && input.kind == INPUT_CLICK; i--) {
        const Label *label = &labels->all[i];
        if (spot_on_grid(label->square) &&
            area_has(label->area, input.x - scene.x, input.y - scene.y)) {
            Spot cell = sheet_cell(&labels->sheet, spot_middle(label->square));
            input.x = scene.x + cell.x;
            input.y = scene.y + cell.y;
            break;
        }
    }
    return input;
}
