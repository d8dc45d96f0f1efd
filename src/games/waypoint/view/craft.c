#include "craft.h"

#include <string.h>

#define ROTOR RGB(1, 5, 5)
#define FILLED "#+*:,=oO@()[]" /* the glyphs of a hull that take its paper */
#define BLAST_STEP 15          /* ticks */
#define DEBRIS 12

static const Colour flames[] = {RGB(5, 5, 4), RGB(5, 5, 0), RGB(5, 3, 0),
                                RGB(5, 1, 0), RGB(3, 0, 0), GREY(8)};

/* For a small map and a large one. Only the '@' collides. */
static const char *const frames[2] = {"O\\ /O\n"
                                      " (@)\n"
                                      "O/ \\O",
                                      " .-.   .-.\n"
                                      "(:+:)_(:+:)\n"
                                      "   =(@)=\n"
                                      "(:+:)-(:+:)\n"
                                      " '-'   '-'"};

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
        put_at(scene, sheet, along(craft->place, craft->heading, -0.5 * (step + 2)),
               flames[1] | BOLD, "##*+"[step / 2]);
}

/* A small one is filled only along its middle, as each change of paper costs bytes. */
void craft_draw_hull(Canvas *scene, const Sheet *sheet, Vec3 place, const char *rows, bool left,
                     Style style)
{
    Spot cell = cell_in_sight(sheet, place);
    Area area = area_of_sprite(rows);
    for (int y = cell.y - area.height / 2; *rows; y++) {
        int first = (int)strspn(rows, " "), end = (int)strcspn(rows, "\n");
        for (int i = first - 1; i <= end && first < end; i++) {
            char glyph = (char)(i < first || i == end ? ' ' : rows[i]);
            int x = cell.x + (left ? -1 : 1) * (i - area.width / 2);
            bool filled = (area.height > 3 || y == cell.y) && strchr(FILLED, glyph);
            if (glyph != ' ')
                canvas_put(scene, x, y, filled ? style : style & ~(Style)PAPER_MASK,
                           left ? glyph_mirrored(glyph) : glyph);
            else if (canvas_at(scene, x, y).glyph != ' ' &&
                     !(canvas_at(scene, x, y).style & REVERSE))
                canvas_put(scene, x, y, PLAIN, ' ');
        }
        rows += end + (rows[end] == '\n');
    }
}

void craft_draw_spar(Canvas *scene, const Sheet *sheet, const Drone *drone, double from, double to,
                     Style style)
{
    static const Spot ways[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    int eighth = angle_eighth(drone->heading);
    Spot cell = cell_in_sight(sheet, drone->place), way = ways[eighth];
    int stretch = way.y ? 1 : 2, last = (int)(to * stretch);
    for (int i = (int)(from * stretch); i <= last; i++)
        canvas_put(scene, cell.x + way.x * (i + (int)from * (eighth % 2)), cell.y + way.y * i,
                   style, (i < last ? "=\\|/=\\|/" : ">\\V/<\\A/")[eighth]);
}

/* Its nose is between two rotors, or on one. */
static void draw_drone(Canvas *scene, const Sheet *sheet, const Drone *drone, Style style)
{
    int reach = 1 + sheet->large;
    craft_draw_hull(scene, sheet, drone->place, frames[sheet->large], false, style);
    craft_draw_spar(scene, sheet, drone, reach, reach, style & ~(Style)PAPER_MASK);
}

void craft_draw(Canvas *scene, const Sheet *sheet, Craft craft)
{
    Colour body = craft.boosted || craft.laden ? RGB(4, 2, 0) : RGB(0, 2, 4);
    if (craft.boosted)
        draw_flame(scene, sheet, &craft);
    draw_drone(scene, sheet, &(Drone){craft.place, .heading = craft.heading},
               CHALK | BOLD | PAPER(body));
}

void craft_draw_rival(Canvas *scene, const Sheet *sheet, const Drone *rival, const char *name,
                      Style ink)
{
    Vec3 place = rival->place;
    Spot cell = cell_in_sight(sheet, place);
    craft_draw_hull(scene, sheet, place, frames[sheet->large], false, ink);
    canvas_fill(scene, cell.x - 2, cell.y, 5, 1, ink, ' ');
    canvas_sprite(scene, cell.x - (int)strlen(name) / 2, cell.y, ink, name);
}

void craft_draw_burst(Canvas *scene, const Sheet *sheet, Vec3 place, int age, Colour ink)
{
    if (age < 0 || age >= BURST_TICKS)
        return;
    int stage = (2 + sheet->large) * age /
                BURST_TICKS; /* a few steps are cheaper on the link than a glide */
    int sparks = sheet->large ? 16 : stage ? 4 : 8;
    for (int i = 0; i < sparks; i++) {
        double angle = 2 * PI * (i + (stage ? 0.5 : 0)) / sparks;
        put_at(scene, sheet, along(place, angle, 2.6 + 0.8 * stage), ink | BOLD,
               stage ? "*+"[stage - 1] : "-\\|/"[i * 8 / sparks % 4]);
    }
}

/* It swells, and cools from the rim inward into smoke. */
void craft_draw_blast(Canvas *scene, const Sheet *sheet, Vec3 place, int age, double radius)
{
    double time = (double)(age - age % BLAST_STEP) / BLAST_TICKS;
    double reach = radius * fmin(0.5 + 2.5 * time, 1);
    Spot from = sheet_cell(sheet, vec_sub(place, vec3(reach, reach, 0)));
    Spot to = sheet_cell(sheet, vec_add(place, vec3(reach, reach, 0)));
    Rng rng = rng_seeded(0);
    double rough = 0; /* by the row on a small map, as runs of one colour are cheap on the link */
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++) {
            if (x == from.x || sheet->large)
                rough = rng_real(&rng, 0, 0.25);
            double out = vec_distance(sheet_place(sheet, x, y), place) / reach + rough;
            int cold = (int)(3.5 * out * out + COUNT(flames) * time);
            if (out > 1.1 || cold >= COUNT(flames))
                continue;
            /* Its rim would be lost in another's heart. */
            if (cold >= 3 && style_paper(canvas_at(scene, x, y).style) == flames[cold])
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
