#include "volley.h"

#define STAGGER_TICKS 21 /* between the discs of one trial */
#define WIND_PULL 0.8    /* for each step of the wind's strength */
#define FRAGMENT_SHARE 0.8
#define FRAGMENT_SIZE_MAX 11.0
#define FRAGMENT_DEPTH_MAX 100.0
#define FRAGMENT_LIFT 0.6 /* of gravity: fragments are light, and leave time to hit both */

static int draw(Rng *rng, const Ruler *ruler, Rule rule)
{
    return rng_int(rng, ruler->spans[rule].low, ruler->spans[rule].high);
}

static bool draw_chance(Rng *rng, const Ruler *ruler, Rule rule)
{
    return rng_int(rng, 1, 100) <= ruler->spans[rule].low;
}

static DiscColour draw_colour(Rng *rng, const Ruler *ruler)
{
    int odds = 0;
    for (int i = 0; i < DISC_COLOURS; i++)
        odds += ruler->colours[i];
    DiscColour colour = 0;
    for (int ticket = rng_int(rng, 1, odds); ticket > ruler->colours[colour]; colour++)
        ticket -= ruler->colours[colour];
    return colour;
}

static Role draw_role(Rng *rng, const Ruler *ruler)
{
    if (draw_chance(rng, ruler, RULE_SPLITTERS))
        return ROLE_SPLITTER;
    return draw_chance(rng, ruler, RULE_ARMOUR) ? ROLE_ARMOURED : ROLE_PLAIN;
}

int ufo_volley_wind(Rng *rng, const Ruler *ruler)
{
    int strength = draw(rng, ruler, RULE_WIND);
    return rng_chance(rng, 0.5) ? strength : -strength;
}

/* The heading turns towards the far side of the field, so that the disc crosses the view. */
static void fling(Disc *disc, Rng *rng, const Ruler *ruler, int speed, int wind, int delay)
{
    int from = draw(rng, ruler, RULE_FROM);
    int angle = draw(rng, ruler, RULE_ANGLE);
    int heading = draw(rng, ruler, RULE_HEADING);
    ufo_disc_launch(disc, ufo_trap(from / 100.0),
                    ufo_launch_velocity(speed, angle, from > 0 ? -heading : heading),
                    vec3(wind * WIND_PULL, -GRAVITY, 0), delay);
}

int ufo_volley_launch(Gallery *gallery, const Rulebook *book, const Ruler *ruler, int wind)
{
    Rng *rng = &gallery->rng;
    int targets = draw(rng, ruler, RULE_DISCS);
    int friend = draw_chance(rng, ruler, RULE_FRIENDS) ? rng_int(rng, 0, targets) : -1;
    for (int i = 0; i < targets + (friend >= 0); i++) {
        int size = draw(rng, ruler, RULE_SIZE);
        int speed = draw(rng, ruler, RULE_SPEED);
        Disc *disc = ufo_pool_take(&gallery->pool);
        disc->colour = draw_colour(rng, ruler);
        disc->role = i == friend ? ROLE_FRIEND : draw_role(rng, ruler);
        disc->armour = disc->role == ROLE_ARMOURED;
        disc->size = size;
        disc->points = i == friend ? book->prices[PRICE_FRIEND]
                                   : ufo_rulebook_points(book, disc->colour, size, speed);
        fling(disc, rng, ruler, speed, wind, i * STAGGER_TICKS);
    }
    return targets;
}

/* It has engines, so it falls gently: it is up for about 12 seconds. */
int ufo_volley_mothership(Gallery *gallery, const Rulebook *book, const Ruler *ruler)
{
    Disc *ship = ufo_pool_take(&gallery->pool);
    ship->colour = DISC_MAGENTA;
    ship->role = ROLE_MOTHERSHIP;
    ship->armour = ruler->spans[RULE_MOTHERSHIP].low - 1;
    ship->size = WIDEST;
    ship->points = book->prices[PRICE_MOTHERSHIP];
    ufo_disc_launch(ship, ufo_trap(0), vec3(0, 6, -1.5), vec3(0, -1, 0), 0);
    return 1;
}

int ufo_volley_fragment(Gallery *gallery, const Disc *parent, int age, int side, int points)
{
    Disc *disc = ufo_pool_take(&gallery->pool);
    if (!disc)
        return 0;
    disc->colour = parent->colour;
    disc->size = fmin(parent->size * FRAGMENT_SHARE, FRAGMENT_SIZE_MAX);
    disc->points = points;

    /* Thrown along the line of sight and up from it, so that both pieces stay in view wherever the
     * parent was; the lower it was, the harder. */
    Spot spot = ufo_disc_spot(parent, age);
    double column = clamp(spot.x, WIDEST / 2.0, FIELD_WIDTH - WIDEST / 2.0);
    double row = clamp(spot.y, 1, HORIZON_ROW + 1),
           depth = clamp(spot.depth, TRAP_DEPTH, FRAGMENT_DEPTH_MAX);
    Vec3 ray = camera_ray(&ufo_camera, column, row);
    Vec3 kick = vec3(3 * side - 8 * ray.x, 2 + row / 2, 0);
    ufo_disc_launch(disc, vec_along(ufo_camera.eye, ray, depth), vec_along(kick, ray, 3),
                    vec3(0, -GRAVITY * FRAGMENT_LIFT, 0), 0);
    return 1;
}
