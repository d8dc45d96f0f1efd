/* Where the camera stands to show the whole tray, and where each die is drawn in it. */
#ifndef DICE_VIEW_FRAMING_H
#define DICE_VIEW_FRAMING_H

#include "../rules/scene.h"
#include "layout.h"
#include "ttyarcade/camera.h"

enum { FRAMING_LANES = 5 };

typedef struct {
    Camera camera;
    double edge;  /* the rows that the edge of a cube spans */
    bool crowded; /* the dice have come to rest with no room between them */
    Pose poses[TRAY_MAX_DICE];
} Framing;

/* `lanes` is NULL, or has for each die its place in reading order once it is at rest. */
Framing framing_of(const Scene *scene, DiceArea felt, const int *lanes);
/* Which of so many dice is drawn at a cell, or -1. */
int framing_die_at(const Framing *framing, int count, int x, int y);

#endif
