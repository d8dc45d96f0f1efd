#include "labels.h"

#include <assert.h>

#include "marks.h"

#define LABEL_WIDTH 4
#define BARE_WIDTH 2 /* without brackets */

Label *labels_on(Labels *labels, Spot square)
{
    for (int i = 0; i < labels->count; i++)
        if (spot_equal(labels->all[i].square, square))
            return &labels->all[i];
    assert(labels->count < LABEL_MAX);
    labels->all[labels->count] = (Label){.square = square};
    return &labels->all[labels->count++];
}

static bool is_covered(const Area *places, int count, int x, int y)
{
    for (int i = 0; i < count; i++)
        if (area_has(places[i], x, y))
            return true;
    return false;
}

/* Each has the middle of its square, and then takes the cells for two brackets where it can. Those
 * with no choice of side go first. */
static void arrange(const Labels *labels, const Sheet *sheet, Area *places)
{
    int count = labels->count;
    for (int i = 0; i < count; i++) {
        Spot cell = sheet_label_cell(sheet, labels->all[i].square);
        places[i] = (Area){cell.x, cell.y, BARE_WIDTH, 1};
    }
    for (int pass = 0; pass < 2; pass++)
        for (Area *place = places; place < places + count; place++) {
            int left = 0, right = 0, spare = LABEL_WIDTH - place->width;
            while (left < spare && !is_covered(places, count, place->x - 1 - left, place->y))
                left++;
            while (right < spare &&
                   !is_covered(places, count, place->x + BARE_WIDTH + right, place->y))
                right++;
            if (spare && (pass ? left + right >= spare : left + right == spare)) {
                place->x -= right ? min_int(left, 1) : left;
                place->width = LABEL_WIDTH;
            }
        }
}

static void draw_label(Canvas *scene, const Label *label, Area place)
{
    bool whole = place.width == LABEL_WIDTH;
    if (whole)
        canvas_text(scene, place.x, place.y, label->brackets ? label->brackets : label->style,
                    label->text);
    canvas_print(scene, place.x + whole, place.y, label->style, "%.2s", label->text + 1);
}

/* Arrows from both sides. Where a label is in the way of one, the cursor's own edge lights up. */
static void draw_cursor(Canvas *scene, const Area *places, int count, Area cursor, bool holding)
{
    Style style = lit(holding ? PARCEL : RGB(5, 5, 5));
    for (int right = 0; right < 2; right++) {
        int edge = cursor.x + right * (cursor.width - 1), x = right ? edge + 1 : edge - 1;
        if (is_covered(places, count, x, cursor.y))
            canvas_put(scene, edge, cursor.y, style, canvas_at(scene, edge, cursor.y).glyph);
        else
            canvas_put(scene, x, cursor.y, style, right == holding ? '>' : '<');
    }
}

void labels_draw(const Labels *labels, Canvas *scene, const Sheet *sheet, const Gripper *gripper)
{
    Area places[LABEL_MAX], cursor = {0};
    arrange(labels, sheet, places);
    if (gripper) {
        Spot cell = sheet_label_cell(sheet, gripper->cursor);
        int margin = sheet->zoom > 1;
        cursor = (Area){cell.x - margin, cell.y, BARE_WIDTH + 2 * margin, 1};
        canvas_wash(scene, cursor.x, cursor.y, cursor.width, 1, GREY(10));
    }
    for (int i = 0; i < labels->count; i++) {
        draw_label(scene, &labels->all[i], places[i]);
        if (gripper && spot_equal(labels->all[i].square, gripper->cursor))
            cursor = places[i];
    }
    if (gripper)
        draw_cursor(scene, places, labels->count, cursor, gripper->grip);
}

Input labels_aim(const Labels *labels, const Sheet *sheet, Input input)
{
    Area places[LABEL_MAX];
    arrange(labels, sheet, places);
    for (int i = 0; i < labels->count && input.kind == INPUT_CLICK; i++) {
        Area name = {places[i].x + (places[i].width == LABEL_WIDTH), places[i].y, BARE_WIDTH, 1};
        if (area_has(name, input.x - sheet->scene.x, input.y - sheet->scene.y)) {
            input.x = sheet->scene.x + sheet_label_cell(sheet, labels->all[i].square).x;
            break;
        }
    }
    return input;
}
