#include "marks.h"

#define DEBRIS 14
#define BLAST_TICKS 36 /* after which a wreck lies still */

/* None is red, which is kept for what goes wrong. */
const Colour gear_inks[] = {RGB(2, 0, 2), RGB(0, 1, 0), RGB(0, 0, 4)};
const Colour gear_papers[] = {RGB(5, 4, 5), RGB(4, 5, 4), RGB(5, 5, 5)};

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

Style mark_ribbon(Gear gear)
{
    return gear_inks[gear] | PAPER(gear_papers[gear]) | BOLD;
}

Style mark_alarm(void)
{
    return DANGER | PAPER(RGB(5, 5, 5)) | REVERSE | BOLD;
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

static void draw_shadow(Canvas *scene, int x, int y, int width)
{
    Colour ground = style_paper(canvas_at(scene, x + width / 2, y).style);
    for (int column = x; column < x + width; column++)
        if (style_paper(canvas_at(scene, column, y).style) == ground)
            canvas_wash(scene, column, y, 1, 1, colour_lit(ground, 0.75));
}

/* They turn as it moves on, when their cells have to be sent anyway. */
static void draw_rotors(Canvas *scene, Spot cell, bool large, Style style)
{
    static const char *const rotors[2][2] = {{"-+- -+-", "=+= =+="},
                                             {"--+--   --+--", "==+==   ==+=="}};
    canvas_text(scene, cell.x - 3 - 3 * large, cell.y - 1, style,
                rotors[large][(cell.x + cell.y) / 2 % 2]);
}

/* Seen from the side. */
void mark_drone(Canvas *scene, const Sheet *sheet, Vec3 place, bool shadow, bool laden)
{
    Spot cell = drone_cell(sheet, place);
    int large = sheet->large, half = 2 + 2 * large;
    if (shadow)
        draw_shadow(scene, cell.x - half + 1, cell.y + 2 + large, 2 * half + 1);
    draw_rotors(scene, cell, large, CHARCOAL | BOLD);
    canvas_text(scene, cell.x - half, cell.y, lit(DRONE), large ? "'=>[@]<='" : "'>@<'");
    if (laden)
        canvas_text(scene, cell.x - 1 - large, cell.y + 1, mark_badge(TIMBER),
                    large ? "[###]" : "[#]");
}

void mark_rival(Canvas *scene, const Sheet *sheet, Vec3 place, const char *name)
{
    Spot cell = drone_cell(sheet, place);
    if (sheet->large) /* on a small map they would crowd the player's drone */
        draw_rotors(scene, cell, true, RIVAL);
    canvas_print(scene, cell.x - 2 - 2 * sheet->large, cell.y, mark_badge(RIVAL),
                 sheet->large ? "'=>%s<='" : "'%s'", name);
}

void mark_heading(Canvas *scene, const Sheet *sheet, Vec3 place, double heading, Style style)
{
    Spot cell = drone_cell(sheet, place);
    int reach = sheet->large ? 7 : 4;
    int across = nearest_int(reach * cosine(heading));
    int down = nearest_int(reach / 2.0 * sine(heading));
    canvas_put(scene, cell.x + across, cell.y + down, style, ">\\v/<\\^/"[angle_eighth(heading)]);
}

/* It is thrown back the way that the drone came, and slows as it goes. */
static void draw_debris(Canvas *scene, const Sheet *sheet, const Drone *drone, int age)
{
    static const char *const pieces[] = {"-+-", "*", "[#]", "%", "-x", "'", "@"};
    Rng rng = rng_seeded(0);
    double left = 1 - (double)age / BLAST_TICKS;
    for (int i = 0; i < DEBRIS; i++) {
        double angle = drone->heading + PI + rng_real(&rng, -2, 2);
        double reach = rng_real(&rng, 2, 6) * (1 - left * left);
        Spot cell =
            sheet_cell(sheet, vec_along(drone->place, vec3(cosine(angle), sine(angle), 0), reach));
        canvas_text(scene, cell.x, cell.y, (i % 2 ? DANGER : CHARCOAL) | BOLD,
                    pieces[i % COUNT(pieces)]);
    }
}

void mark_wreck(Canvas *scene, const Sheet *sheet, const Drone *drone, int age)
{
    static const Colour flames[] = {RGB(5, 5, 3), RGB(5, 3, 0), RGB(4, 1, 0), RGB(2, 0, 0)};
    age = min_int(age, BLAST_TICKS);
    int heat = clamp_int(age * COUNT(flames) / BLAST_TICKS, 0, COUNT(flames) - 1);
    double radius = 2.4 - fabs(age - 12.0) / 14;
    for (int ring = COUNT(flames) - 1; ring >= heat; ring--)
        mark_disc(scene, sheet, spot_middle(spot_clamped(spot_under(drone->place))),
                  radius * (ring + 1) / COUNT(flames), flames[ring]);
    draw_debris(scene, sheet, drone, age);
}
