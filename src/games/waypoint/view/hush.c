#include "hush.h"

#define ACTOR_HUSH ((Vec3){2.5, 1.5, 0})                     /* squares each way */
#define DRONE_HUSH ((Vec3){HUNT_STRIDE + 1, HUNT_STRIDE, 0}) /* which takes in its steps */
#define LANE_HUSH ((Vec3){1, 1, 0})

/* Returns whether there was anything to strike out. */
static bool strike(Canvas *scene, const LandformCache *landform, int x, int y)
{
    Cell *cell = canvas_cell(scene, x, y);
    if (!cell || cell->glyph == landform->cells[y * scene->width + x].glyph)
        return false;
    cell->glyph = landform->cells[y * scene->width + x].glyph;
    return true;
}

/* A mark at the edge goes whole, since the tip of a gust would look like a step. It goes by
 * squares, so that little changes from frame to frame. */
static void hush(Canvas *scene, const LandformCache *landform, Vec3 place, Vec3 reach)
{
    Vec3 middle = spot_middle(spot_under(place));
    Spot from = sheet_cell(&landform->sheet, vec_sub(middle, reach));
    Spot to = sheet_cell(&landform->sheet, vec_along(middle, reach, 1));
    for (int y = from.y; y <= to.y; y++) {
        for (int x = from.x; strike(scene, landform, x, y);)
            x--;
        for (int x = from.x + 1; strike(scene, landform, x, y) || x < to.x;)
            x++;
    }
}

static void hush_lane(Canvas *scene, const LandformCache *landform, const Hunt *hunt,
                      const Seeker *seeker)
{
    Vec3 end, way = hunt_way(seeker->drone.heading);
    seeker_course(hunt, seeker, &end);
    for (int along = 0; along <= vec_distance(seeker->drone.place, end); along++)
        hush(scene, landform, vec_along(seeker->drone.place, way, along), LANE_HUSH);
}

void hush_scenery(Canvas *scene, const LandformCache *landform, const Hunt *hunt)
{
    hush(scene, landform, hunt->drone.place, DRONE_HUSH);
    for (int i = 0; i < hunt->kegs.count; i++)
        hush(scene, landform, spot_middle(hunt->kegs.points[i].spot), ACTOR_HUSH);
    for (const Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count;
         seeker++) {
        hush(scene, landform, seeker->drone.place, ACTOR_HUSH);
        if (seeker->lance)
            hush_lane(scene, landform, hunt, seeker);
    }
}
