/* Where the camera stands to show the whole tray, and where each die is drawn in it. */
#ifndef DICE_VIEW_FRAMING_H
#define DICE_VIEW_FRAMING_H

#include "../rules/scene.h"
#include "layout.h"
#include "token.h"

typedef struct {
    Camera camera;
    DiceArea felt;   /* the rest is the tray's wall */
    double scale;    /* of the dice */
    TokenSize token; /* that stands for each, if any */
    Pose poses[TRAY_MAX_DICE];
    bool squared[TRAY_MAX_DICE]; /* to the cells */
} Framing;

/* For a canvas of that size. */
Framing framing_of(const Scene *scene, int width, int height);
/* The cell on the near side of a cube at rest, below its top face. */
Point framing_foot(const Framing *framing, int die);
/* The die that is drawn at a cell, or -1. */
int framing_die_at(const Framing *framing, const Tray *tray, int x, int y);

#endif
