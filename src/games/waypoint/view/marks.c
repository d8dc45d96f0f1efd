#include "marks.h"

const Colour gear_inks[] = {RGB(4, 3, 5), RGB(1, 5, 5), RGB(5, 5, 1)};

Style lit(Style colour)
{
    return colour | PAPER(GREY(0)) | REVERSE | BOLD;
}

Style mark_cloth(Colour colour, bool chosen)
{
    return chosen ? lit(RGB(5, 5, 5)) : GREY(0) | PAPER(colour) | BOLD;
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

static Spot drone_cell(const Sheet *sheet, Vec3 place)
{
    Spot cell = sheet_cell(sheet, place);
    return (Spot){clamp_int(cell.x, 0, sheet->scene.width - 1),
                  clamp_int(cell.y, 0, sheet->scene.height - 1)};
}

Area mark_drone_area(const Sheet *sheet, Vec3 place)
{
    Spot cell = drone_cell(sheet, place);
    return sheet->zoom > 1 ? (Area){cell.x - 7, cell.y - 1, 15, 3}
                           : (Area){cell.x - 4, cell.y - 1, 9, 2};
}

/* Spaces are drawn too, to keep it clear of whatever it flies over. */
void mark_drone(Canvas *scene, const Sheet *sheet, Vec3 place, int spin, Style style)
{
    static const char *const rotors[2][2] = {{" -+- -+- ", " =+= =+= "},
                                             {" --+--   --+-- ", " ==+==   ==+== "}};
    static const char *const bodies[] = {" '(@)' ", " '=-(@)-=' "};
    Spot cell = drone_cell(sheet, place);
    int large = sheet->zoom > 1;
    Style ink = style & ~(Style)REVERSE & ~(Style)PAPER_MASK;
    canvas_text(scene, cell.x - 4 - 3 * large, cell.y - 1, ink, rotors[large][spin % 2]);
    canvas_text(scene, cell.x - 3 - 2 * large, cell.y, ink, bodies[large]);
    canvas_text(scene, cell.x - 1, cell.y, style, style & REVERSE ? "(@)" : "( )");
    if (large)
        canvas_text(scene, cell.x - 2, cell.y + 1, ink, "_/ \\_");
}

void mark_heading(Canvas *scene, const Sheet *sheet, const Drone *drone)
{
    Spot cell = drone_cell(sheet, drone->place);
    int eighth = eighth_of(drone->heading), reach = sheet->zoom > 1 ? 8 : 5;
    int across = nearest_int(reach * cosine(drone->heading));
    int down = nearest_int(reach / 2.0 * sine(drone->heading));
    canvas_put(scene, cell.x + across, cell.y + down, RGB(5, 5, 5) | BOLD, ">\\v/<\\^/"[eighth]);
}
