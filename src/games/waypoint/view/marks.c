#include "marks.h"

const Style gear_inks[] = {RGB(3, 5, 2), RGB(3, 5, 5), RGB(5, 3, 5)};

Style lit(Style colour)
{
    return colour | PAPER(GREY(0)) | REVERSE | BOLD;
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

static Vec3 towards(Vec3 from, double angle, double distance)
{
    return vec_along(from, vec3(cosine(angle), sine(angle), 0), distance);
}

static int eighth_of(double angle)
{
    return (nearest_int(angle_wrap(angle) / (PI / 4)) + 8) % 8;
}

void mark_burst(Canvas *scene, const Sheet *sheet, Vec3 centre, double radius, Style style)
{
    int sparks = 8 * sheet->zoom;
    for (int i = 0; i < sparks; i++) {
        double angle = 2 * PI * i / sparks;
        Spot cell = sheet_cell(sheet, towards(centre, angle, radius));
        canvas_put(scene, cell.x, cell.y, style, "-\\|/"[eighth_of(angle) % 4]);
    }
}

static void draw_rotors(Canvas *scene, Spot cell, int eighth, int spin, Style style)
{
    static const Spot arms[2][4] = {{{-3, -1}, {3, -1}, {-3, 1}, {3, 1}},
                                    {{-5, 0}, {5, 0}, {0, -1}, {0, 1}}};
    for (int i = 0; i < 4; i++) {
        Spot arm = arms[eighth % 2][i];
        canvas_sprite(scene, cell.x + arm.x - 1, cell.y + arm.y, style,
                      (spin + i) % 2 ? "(+)" : "(x)");
    }
}

void mark_drone(Canvas *scene, const Sheet *sheet, const Drone *drone, int spin)
{
    static const Spot noses[] = {{3, 0},  {2, 1},   {0, 1},  {-2, 1},
                                 {-3, 0}, {-2, -1}, {0, -1}, {2, -1}};
    Spot cell = sheet_cell(sheet, drone->place);
    cell = (Spot){clamp_int(cell.x, 0, scene->width - 1), clamp_int(cell.y, 0, scene->height - 1)};
    int eighth = eighth_of(drone->heading);
    Style ink = RGB(5, 5, 5) | BOLD;
    if (sheet->zoom > 1)
        draw_rotors(scene, cell, eighth, spin, ink);
    else
        canvas_sprite(scene, cell.x - 2, cell.y, ink, spin % 2 ? "+   x" : "x   +");
    canvas_put(scene, cell.x + noses[eighth].x, cell.y + noses[eighth].y, ink,
               ">\\v/<\\^/"[eighth]);
    canvas_text(scene, cell.x - 1, cell.y, lit(ink), "(@)");
}
