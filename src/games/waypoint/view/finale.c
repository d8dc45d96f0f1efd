#include "finale.h"

#include "craft.h"

#define TIPS 5
#define LEGS (TIPS + 2) /* one leads to the star, and one to its heart */
#define ROCKET_TICKS 12

static Vec3 corner(const Hunt *hunt, int nth)
{
    Vec3 heart = vec3(GRID_WIDTH / 2.0, 12, 0);
    double angle = (nth - 1) * 4 * PI / TIPS;
    if (!nth)
        return hunt->drone.place;
    return nth > TIPS + 1 ? heart : vec_add(heart, vec3(12 * sine(angle), -8 * cosine(angle), 0));
}

static void draw_fireworks(Canvas *scene, const Sheet *sheet, int age)
{
    static const Colour inks[] = {GOLD, SERVED, HINTED, CHALK};
    Rng rng = rng_seeded(0);
    for (int i = 0; i * ROCKET_TICKS < min_int(age, HUNT_FINALE_TICKS - BURST_TICKS); i++) {
        double x = rng_real(&rng, 3, GRID_WIDTH - 3), y = rng_real(&rng, 2, GRID_HEIGHT - 2);
        craft_draw_burst(scene, sheet, vec3(x, y, 0), age - i * ROCKET_TICKS,
                         inks[i % COUNT(inks)]);
    }
}

void finale_draw(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    double flown = (double)hunt->rest * LEGS / HUNT_FINALE_TICKS;
    int leg = min_int((int)flown, LEGS - 1);
    Vec3 way = vec_sub(corner(hunt, leg + 1), corner(hunt, leg));
    Vec3 place = vec_along(corner(hunt, leg), way, flown - leg);
    draw_fireworks(scene, sheet, hunt->rest);
    for (int i = 1; i <= min_int(leg, TIPS); i++) {
        Spot from = sheet_cell(sheet, corner(hunt, i));
        Spot to = sheet_cell(sheet, i < leg ? corner(hunt, i + 1) : place);
        canvas_line(scene, from.x, from.y, to.x, to.y, lit(GOLD), '*');
    }
    craft_draw(scene, sheet, (Craft){place, arctan2(way.y, way.x), .boosted = true});
}
