#include "foe.h"

#include "ttyarcade/maths.h"
#include "ttyarcade/time.h"

#define GIRTH 0.7
/* A foe flies into the burst of the one ahead, but away from that of the one behind. */
#define SPACING 5
#define ENTRY (FORT_EDGE + 1)
#define WARNING 6 /* so much further out, a missile is announced */
#define DIVE_FROM 12
#define BOMB_FROM 5
#define DOME 2.5
#define WALL 7
#define FLAGSHIP_BEAT 10 /* either way from the middle */
#define BOMB_SPACING 7.0

const FoeBuild foe_builds[FOE_KINDS] = {
    [FOE_PLANE] = {3, 0, 2.9, 5, 11, 1, 10},
    [FOE_BOAT] = {1.3, 0.4, 3.2, FORT_SEA, FORT_SEA, 1, 30},
    [FOE_MISSILE] = {3.2, 0, 2.9, -1, 1, 1, 40},
    [FOE_BOMBER] = {1.8, 1, 3.5, 9, 11, 2, 50},
    [FOE_BOMB] = {1.4, 0, 2, 0, 0, 1, 0},
    [FOE_KEG] = {1.5, 0, 6, 5, 7, 1, 10},
    [FOE_AIRSHIP] = {1.2, 3, 6, 10, 10, 6, 150},
    [FOE_FLAGSHIP] = {1.5, 7, 4, 10, 10, 30, 300},
};

Foe foe_entering(FoeKind kind, int side, int height, int rank)
{
    const FoeBuild *build = &foe_builds[kind];
    double out = ENTRY + build->length + rank * (SPACING + 2 * build->length) +
                 (kind == FOE_MISSILE) * WARNING;
    return (Foe){kind, vec3(side * out, height, 0), -side, .armour = build->armour};
}

bool foe_in_view(const Foe *foe)
{
    return fabs(foe->place.x) - foe_builds[foe->kind].length < FORT_EDGE + 1;
}

bool foe_is_diving(const Foe *foe)
{
    return foe->kind == FOE_BOMB ||
           (foe->kind == FOE_PLANE && foe->turned && fabs(foe->place.x) < DIVE_FROM);
}

FoeDeed foe_tick(Foe *foe, double pace)
{
    double step = foe_builds[foe->kind].speed * pace * TICK_SECONDS;
    double before = foe->place.x * foe->heading, after = before + step;
    foe->reeling -= foe->reeling > 0;
    if (foe_is_diving(foe))
        foe->place = vec_along(foe->place, vec_unit(foe->place), -step);
    else
        foe->place.x = after * foe->heading;
    if (vec_length(foe->place) < DOME || (foe->kind == FOE_BOAT && after > -WALL))
        return FOE_STRIKES;
    if (foe->kind == FOE_KEG)
        return after > ENTRY ? FOE_LEAVES : FOE_GOES_ON;
    if (after > (foe->kind == FOE_FLAGSHIP ? FLAGSHIP_BEAT : FORT_EDGE)) {
        foe->heading = -foe->heading;
        foe->turned = true;
        if (foe->kind == FOE_PLANE)
            foe->place.y = fmax(foe->place.y - 2, 3);
    }
    if (foe->kind == FOE_FLAGSHIP)
        return fabs(after) < DIVE_FROM && floor(before / BOMB_SPACING) < floor(after / BOMB_SPACING)
                   ? FOE_DROPS_BOMB
                   : FOE_GOES_ON;
    bool bombs = foe->kind == FOE_BOMBER || foe->kind == FOE_AIRSHIP;
    return bombs && before < -BOMB_FROM && after >= -BOMB_FROM ? FOE_DROPS_BOMB : FOE_GOES_ON;
}

bool foe_is_within(const Foe *foe, Vec3 centre, double radius)
{
    double along = fmax(fabs(foe->place.x - centre.x) - foe_builds[foe->kind].length, 0);
    return vec_length(vec3(along, foe->place.y - centre.y, 0)) <
           radius + GIRTH + (foe->kind == FOE_FLAGSHIP);
}

void foe_fields(Foe *foe, Fields *f)
{
    static const char *const kinds[] = {"plane", "boat",    "missile",  "bomber", "bomb",
                                        "keg",   "airship", "flagship", NULL};
    bool eastward = foe->heading > 0;
    foe->kind = field_enum(f, "kind", foe->kind, kinds);
    field_vec(f, "place", &foe->place, FORT_FAR);
    field_bool(f, "eastward", &eastward);
    foe->heading = eastward ? 1 : -1;
    field_bool(f, "turned", &foe->turned);
    field_int(f, "armour", &foe->armour, 1, foe_builds[foe->kind].armour);
    field_int(f, "squad", &foe->squad, 0, SQUAD_MAX - 1);
    field_int(f, "reeling", &foe->reeling, 0, TICK_RATE);
}
