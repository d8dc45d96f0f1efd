#include "marks.h"

/* In rows a column. A flat line holds on to its dashes, or it would have long faint stretches. */
#define FLAT 0.15
#define LEVEL 0.03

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

void mark_stroke(Canvas *scene, const Sheet *sheet, Vec3 start, Vec3 end, Style style, bool heavy)
{
    Point from = sheet_point(sheet, start), to = sheet_point(sheet, end);
    double rise = fabs(to.y - from.y), run = fabs(to.x - from.x);
    const char *by_height = rise < LEVEL * run  ? "--------"
                            : rise < FLAT * run ? "'-----._"
                            : rise < 0.4 * run  ? "''---.._"
                                                : "'''--...";
    for (Stroke stroke = stroke_begin(scene, from, to); stroke_next(&stroke);) {
        double low = lerp(from.y, to.y, stroke.share) - stroke.y + 0.5;
        int glyph = heavy ? '=' : by_height[clamp_int((int)(8 * low), 0, 7)];
        canvas_put(scene, stroke.x, stroke.y, style, stroke.steep ? stroke.glyph : glyph);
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
