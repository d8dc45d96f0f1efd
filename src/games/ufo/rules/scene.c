#include "scene.h"

#define CLOUD_TRACK 1.8 /* wider than the range, so that clouds wrap round out of sight */
#define SPIRE_RADIUS 0.03
#define LEDGE_WIDTH 0.022
#define SCREE_TOP 0.04
#define SCREE_SLOPE 0.5
#define BEAM_SPREAD 0.13
#define STREET_GLOW 0.1 /* the bearing up to which the streets light the sky */

const char *const ufo_scene_names[] = {"farm", "canyon", "coast", "city", "moon", NULL};

/* A spire has a flat top, a ledge on each side, and a slope of scree at its foot. They stand
 * between the places where abductors hover. */
bool ufo_scene_rock(UfoScene scene, Bearing at)
{
    static const struct {
        double across, top, ledges[2]; /* how high those are, on its left and right */
    } spires[] = {
        {-0.375, 0.24, {0.18, 0.1}}, {0.01, 0.18, {0.13, 0.07}}, {0.375, 0.28, {0.1, 0.2}}};
    for (int i = 0; scene == SCENE_CANYON && i < COUNT(spires); i++) {
        double aside = at.across - spires[i].across;
        double radius = SPIRE_RADIUS + (at.up < spires[i].ledges[aside > 0]) * LEDGE_WIDTH +
                        fmax(SCREE_TOP - at.up, 0) * SCREE_SLOPE;
        if (at.up <= spires[i].top && fabs(aside) < radius)
            return true;
    }
    return false;
}

CloudBank ufo_scene_cloud(int which, int drift)
{
    static const struct {
        CloudBank bank;
        int laps; /* in a cycle */
    } clouds[CLOUD_COUNT] = {{{{0.55, 0.31}, 0.2, 0.11}, 3},
                             {{{1.25, 0.2}, 0.23, 0.13}, 5},
                             {{{0.4, 0.11}, 0.18, 0.1}, 7}};
    CloudBank bank = clouds[which].bank;
    double gone = bank.base.across + CLOUD_TRACK * clouds[which].laps * drift / CLOUD_CYCLE;
    bank.base.across = fmod(gone, CLOUD_TRACK) - CLOUD_TRACK / 2;
    return bank;
}

bool ufo_scene_clouded(UfoScene scene, Bearing at, int drift)
{
    for (int i = 0; scene == SCENE_COAST && i < CLOUD_COUNT; i++) {
        CloudBank bank = ufo_scene_cloud(i, drift);
        double across = (at.across - bank.base.across) / bank.radius;
        double up = (at.up - bank.base.up) / bank.height;
        /* Near the edge, enough of a disc sticks out to be seen. */
        if (up > 0.1 && across * across + up * up < 0.5)
            return true;
    }
    return false;
}

bool ufo_scene_dark(UfoScene scene, Bearing at)
{
    /* Each searchlight stands on the horizon, and leans so far across for each unit up. */
    static const struct {
        double across, lean;
    } beams[] = {{-0.44, 0.55}, {0.08, -0.1}, {0.5, -0.3}};
    for (int i = 0; i < COUNT(beams); i++)
        if (fabs(at.across - beams[i].across - beams[i].lean * at.up) < 0.012 + BEAM_SPREAD * at.up)
            return false;
    return scene == SCENE_CITY && at.up > STREET_GLOW;
}
