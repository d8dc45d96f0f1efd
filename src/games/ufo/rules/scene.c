#include "scene.h"

#define CLOUD_TRACK 1.8 /* wider than the range, so that clouds wrap round out of sight */
#define BEAM_SPREAD 0.13

const char *const ufo_scene_names[] = {"farm", "canyon", "coast", "city", "moon", NULL};

/* A spire has a cap, a neck under it, and a body that widens to its foot. */
bool ufo_scene_rock(UfoScene scene, Bearing at)
{
    static const struct {
        double across, top, radius;
    } spires[] = {{-0.32, 0.33, 0.045}, {0.01, 0.2, 0.04}, {0.33, 0.39, 0.04}};
    for (int i = 0; scene == SCENE_CANYON && i < COUNT(spires); i++) {
        double down = spires[i].top - at.up;
        double radius = spires[i].radius + (down < 0.06 ? 0.022 : (down - 0.16) * 0.1);
        if (down >= 0 && fabs(at.across - spires[i].across) < radius)
            return true;
    }
    return false;
}

CloudBank ufo_scene_cloud(int which, int drift)
{
    static const struct {
        CloudBank bank;
        int laps; /* in a cycle */
    } clouds[CLOUD_COUNT] = {{{{0.55, 0.27}, 0.22, 0.14}, 3},
                             {{{1.25, 0.17}, 0.25, 0.15}, 5},
                             {{{0.5, 0.05}, 0.2, 0.11}, 7}};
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
    return scene == SCENE_CITY && at.up > 0;
}
