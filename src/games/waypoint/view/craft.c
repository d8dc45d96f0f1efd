#include "craft.h"

#include <string.h>

#define HULL_MIDDLE 5 /* the column */
#define ROTOR RGB(1, 5, 5)
/* In one style but for its middle, as each change costs bytes. */
#define HULL (CHALK | PAPER(RGB(0, 2, 3)) | BOLD)
#define SPARKS 16
#define DEBRIS 12

static const Colour flames[] = {RGB(5, 5, 4), RGB(5, 5, 0), RGB(5, 3, 0),
                                RGB(5, 1, 0), RGB(3, 0, 0), GREY(8)};

/* For a small map and a large one. Only the '@' collides, so the rest keeps close, or trails. */
static const Hull hulls[2] = {{{"", "", "   >=@>", "", ""},
                               {"", "", "   --@", "    /|", ""},
                               {"", "     A", "    /@\\", "", ""}},
                              {{"", "  \\\\", "  ==(@)>", "  //", ""},
                               {"", "", " ===(@)", "    / |", "   /"},
                               {"", "     A", "    (@)", "   //|\\\\", ""}}};

/* Each glyph in `pairs` is the mirror image of its neighbour. */
static char mirrored(char glyph, const char *pairs)
{
    const char *found = strchr(pairs, glyph);
    return (char)(found ? pairs[(found - pairs) ^ 1] : glyph);
}

static Spot cell_in_sight(const Sheet *sheet, Vec3 place)
{
    Spot cell = sheet_cell(sheet, place);
    return (Spot){clamp_int(cell.x, 0, sheet->scene.width - 1),
                  clamp_int(cell.y, 0, sheet->scene.height - 1)};
}

static Vec3 along(Vec3 place, double angle, double reach)
{
    return vec_along(place, vec3(cosine(angle), sine(angle), 0), reach);
}

static void put_at(Canvas *scene, const Sheet *sheet, Vec3 place, Style style, char glyph)
{
    Spot cell = sheet_cell(sheet, place);
    canvas_put(scene, cell.x, cell.y, style, glyph);
}

static void draw_flame(Canvas *scene, const Sheet *sheet, const Craft *craft)
{
    for (int step = 7; step >= 0; step--)
        put_at(scene, sheet, along(craft->place, craft->heading, -0.5 * (step + 1)),
               flames[2] | BOLD, "##*+"[step / 2]);
}

void craft_draw_hull(Canvas *scene, const Sheet *sheet, const Drone *drone, const Hull hull,
                     Style style)
{
    Spot cell = cell_in_sight(sheet, drone->place);
    int eighth = angle_eighth(drone->heading);
    bool left = eighth >= 3 && eighth <= 5, down = eighth >= 1 && eighth <= 3;
    const char *const *rows = hull[eighth % 2 ? 1 : eighth % 4];
    for (int y = 0; y < HULL_ROWS; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] != ' ')
                canvas_put(scene, cell.x + (left ? -1 : 1) * (x - HULL_MIDDLE),
                           cell.y + (down ? -1 : 1) * (y - HULL_ROWS / 2), style,
                           mirrored(mirrored(rows[y][x], left ? "/\\<>()[]{}" : ""),
                                    down ? "/\\AV^v" : ""));
}

void craft_draw(Canvas *scene, const Sheet *sheet, Craft craft)
{
    Spot cell = cell_in_sight(sheet, craft.place);
    if (craft.boosted)
        draw_flame(scene, sheet, &craft);
    craft_draw_hull(scene, sheet, &(Drone){.place = craft.place, .heading = craft.heading},
                    hulls[sheet->large], craft.boosted ? lit(GOLD) : HULL);
    canvas_text(scene, cell.x - sheet->large, cell.y, lit(craft.laden ? WAITING : CHALK),
                sheet->large ? "(@)" : "@");
}

/* Returns the cell of its nose. */
static Spot draw_dart(Canvas *scene, const Sheet *sheet, const Drone *dart, Style style)
{
    int eighth = angle_eighth(dart->heading);
    Spot cell = cell_in_sight(sheet, dart->place);
    Spot back = {-nearest_int(cosine(eighth * PI / 4)), -nearest_int(sine(eighth * PI / 4))};
    for (int part = 1 + sheet->large + !back.y; part > 0; part--)
        canvas_put(scene, cell.x + part * back.x, cell.y + part * back.y, style,
                   "=\\|/"[eighth % 4]);
    canvas_put(scene, cell.x, cell.y, style, ">vvv<^^^"[eighth]);
    return cell;
}

void craft_draw_rival(Canvas *scene, const Sheet *sheet, const Drone *rival, const char *name)
{
    Spot nose = draw_dart(scene, sheet, rival, GREY(16));
    bool across = angle_eighth(rival->heading) % 4 == 0, left = cosine(rival->heading) < 0;
    canvas_text(scene,
                across ? nose.x - 1
                : left ? nose.x - 1 - (int)strlen(name)
                       : nose.x + 2,
                nose.y + across, GREY(16), name);
}

void craft_draw_burst(Canvas *scene, const Sheet *sheet, Vec3 place, int age, Colour ink)
{
    if (age < 0 || age >= BURST_TICKS)
        return;
    int stage = 4 * age / BURST_TICKS; /* a few steps are cheaper on the link than a glide */
    for (int i = 0; i < SPARKS; i++) {
        double angle = 2 * PI * i / SPARKS, reach = (2.6 + 0.6 * stage) * (i % 2 ? 0.8 : 1);
        char ray = "-\\|/"[i / 2 % 4], spark = "**+."[stage];
        put_at(scene, sheet, along(place, angle, reach), (stage ? ink : CHALK) | BOLD,
               (char)(i % 2 || stage > 2 ? spark : ray));
    }
}

/* It swells, and cools from the rim inward into smoke. */
void craft_draw_blast(Canvas *scene, const Sheet *sheet, Vec3 place, int age, double radius)
{
    double time = (double)(age - age % 4) / BLAST_TICKS;
    double reach = radius * fmin(0.5 + 2.5 * time, 1);
    Spot from = sheet_cell(sheet, vec_sub(place, vec3(reach, reach, 0)));
    Spot to = sheet_cell(sheet, vec_add(place, vec3(reach, reach, 0)));
    Rng rng = rng_seeded((uint64_t)age / 8);
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++) {
            double out =
                vec_distance(sheet_place(sheet, x, y), place) / reach + rng_real(&rng, 0, 0.25);
            int cold = (int)(3.5 * out * out + COUNT(flames) * time);
            if (out > 1.1 || cold >= COUNT(flames))
                continue;
            canvas_put(scene, x, y,
                       cold < 3 ? flames[cold] | PAPER(flames[cold + 1]) : flames[cold],
                       "@#%*+:"[cold]);
        }
}

/* Debris is thrown back the way that the drone came, and slows as it goes. */
void craft_draw_wreck(Canvas *scene, const Sheet *sheet, const Drone *drone, int age)
{
    Vec3 place = spot_middle(spot_clamped(spot_under(drone->place)));
    double left = 1 - (double)min_int(age, BLAST_TICKS) / BLAST_TICKS;
    Rng rng = rng_seeded(0);
    canvas_text(scene, sheet_cell(sheet, place).x - 1, sheet_cell(sheet, place).y, mark_alarm(),
                ">X<");
    craft_draw_blast(scene, sheet, place, age, 3.2);
    for (int i = 0; i < DEBRIS; i++) {
        double angle = drone->heading + PI + rng_real(&rng, -2, 2);
        Vec3 piece = along(place, angle, rng_real(&rng, 3, 8) * (1 - left * left * left));
        bool rotor = i % 3 == 0;
        unsigned tumble = (unsigned)(i + nearest_int(12 * left * left));
        put_at(scene, sheet, piece, (rotor ? ROTOR : CHALK) | BOLD,
               (rotor ? "OoOo" : "-\\|/")[tumble % 4]);
    }
}
