#include "marks.h"

#define LEAP 1.5 /* units between two places on a line, which only a tunnel can make */

/* None is red, which is kept for what goes wrong. */
const Colour gear_inks[] = {RGB(2, 5, 1), RGB(1, 5, 5), RGB(5, 3, 5)};

Style lit(Style colour)
{
    return colour | PAPER(GREY(0)) | REVERSE | BOLD;
}

Style mark_badge(Colour colour)
{
    return RGB(5, 5, 5) | PAPER(colour) | BOLD;
}

Style mark_chosen(void)
{
    return lit(CHALK);
}

Style mark_ribbon(Gear gear)
{
    return gear_inks[gear] | BOLD;
}

Style mark_alarm(void)
{
    return RGB(4, 0, 0) | PAPER(RGB(5, 5, 5)) | REVERSE | BOLD;
}

Style mark_house(bool served)
{
    return served ? mark_badge(RGB(0, 2, 0)) : lit(GOLD);
}

void mark_disc(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Colour paper)
{
    Spot from = sheet_cell(sheet, vec_sub(centre, vec3(radius, radius, 0)));
    Spot to = sheet_cell(sheet, vec_add(centre, vec3(radius, radius, 0)));
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            if (vec_distance(sheet_place(sheet, x, y), centre) <= radius)
                canvas_wash(scene, x, y, 1, 1, paper);
}

/* Its whole numbers are the corners at the bottom left of cells. */
static Point quill_point(const Sheet *sheet, Vec3 place)
{
    Point point = sheet_point(sheet, place);
    return (Point){point.x + 0.49, point.y - 0.1};
}

Quill quill_down(Canvas *scene, const Sheet *sheet, Vec3 place)
{
    Point point = quill_point(sheet, place);
    return (Quill){scene, sheet, place, {nearest_int(point.x), nearest_int(point.y)}};
}

static int quill_step(double gap)
{
    return (gap >= 0.5) - (gap <= -0.5);
}

void quill_draw(Quill *quill, Vec3 place, Style style)
{
    if (vec_distance(quill->place, place) > LEAP)
        *quill = quill_down(quill->scene, quill->sheet, place);
    quill->place = place;
    Point goal = quill_point(quill->sheet, place);
    for (Spot *at = &quill->corner; fmax(fabs(goal.x - at->x), fabs(goal.y - at->y)) >= 1;) {
        Spot step = {quill_step(goal.x - at->x), quill_step(goal.y - at->y)};
        canvas_put(quill->scene, at->x - (step.x < 0), at->y + (step.y > 0), style,
                   step.y ? "/|\\"[1 + step.x * step.y] : '_');
        *at = (Spot){at->x + step.x, at->y + step.y};
    }
}

void mark_heading(Canvas *scene, const Sheet *sheet, Vec3 place, double heading, Style style)
{
    Spot cell = sheet_cell(sheet, place);
    int reach = sheet->large ? 7 : 4;
    int across = nearest_int(reach * cosine(heading));
    int down = nearest_int(reach / 2.0 * sine(heading));
    canvas_put(scene, cell.x + across, cell.y + down, style, ">\\v/<\\^/"[angle_eighth(heading)]);
}
