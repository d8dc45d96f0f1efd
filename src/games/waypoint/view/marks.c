#include "marks.h"

const Colour gear_inks[] = {RGB(1, 0, 2), RGB(0, 0, 4), RGB(3, 0, 0)};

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
    return CHARCOAL | PAPER(RGB(5, 5, 5)) | REVERSE | BOLD;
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

static Spot drone_cell(const Sheet *sheet, Vec3 place)
{
    Spot cell = sheet_cell(sheet, place);
    return (Spot){clamp_int(cell.x, 0, sheet->scene.width - 1),
                  clamp_int(cell.y, 0, sheet->scene.height - 1)};
}

/* Seen from above. Its rotors turn as it moves on, when their cells have to be sent anyway. */
void mark_drone(Canvas *scene, const Sheet *sheet, Vec3 place, DroneLook look)
{
    static const char *const rotors[2][2] = {{"(+)", "(x)"}, {"(-+-)", "(>x<)"}};
    static const char *const bodies[2][2] = {{">@<", "> <"}, {">[@]<", ">[ ]<"}};
    Spot cell = drone_cell(sheet, place);
    int large = sheet->large;
    const char *rotor = rotors[large][(cell.x + cell.y) / 2 % 2];
    bool ghost = look == DRONE_GHOST;
    Style style = ghost ? PENCIL : look == DRONE_SOLID ? mark_badge(CHARCOAL) : CHARCOAL | BOLD;
    for (int y = cell.y - 1; y <= cell.y + 1; y += 2) {
        canvas_text(scene, cell.x - 3 - 2 * large, y, style, rotor);
        canvas_put(scene, cell.x, y, PLAIN, ' ');
        canvas_text(scene, cell.x + 1, y, style, rotor);
    }
    canvas_text(scene, cell.x - 1 - large, cell.y, ghost ? style : lit(RGB(5, 1, 3)),
                bodies[large][ghost]);
}

void mark_heading(Canvas *scene, const Sheet *sheet, const Drone *drone)
{
    Spot cell = drone_cell(sheet, drone->place);
    int eighth = angle_eighth(drone->heading);
    int reach = sheet->large ? 8 : 6;
    int across = nearest_int(reach * cosine(drone->heading));
    int down = nearest_int(reach / 2.0 * sine(drone->heading));
    canvas_put(scene, cell.x + across, cell.y + down, CHARCOAL | BOLD, ">\\v/<\\^/"[eighth]);
}
