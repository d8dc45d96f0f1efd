/* The range, and directions across it. The player stands EYE_HEIGHT above the origin and looks
 * along -z; the ground is y = 0. */
#ifndef UFO_BEARING_H
#define UFO_BEARING_H

#include "ttyarcade/vec.h"

#define EYE_HEIGHT 6.0

/* A direction from the eye: how far right and up it leads for each unit ahead. Apparent sizes are
 * in the same measure. */
typedef struct {
    double across, up;
} Bearing;

/* The field of fire. Every window shows exactly this much. */
#define RANGE_SIDE 0.625
#define RANGE_TOP 0.453125
#define RANGE_BOTTOM (-0.203125)
/* An eightieth of its width: the unit of a disc's size, as it looks at the traps. */
#define NOTCH (2 * RANGE_SIDE / 80)

static inline Vec3 bearing_place(Bearing bearing, double depth)
{
    return vec3(bearing.across * depth, EYE_HEIGHT + bearing.up * depth, -depth);
}

static inline Bearing bearing_in_range(Bearing bearing)
{
    return (Bearing){clamp(bearing.across, -RANGE_SIDE, RANGE_SIDE),
                     clamp(bearing.up, RANGE_BOTTOM, RANGE_TOP)};
}

static inline double bearing_gap(Bearing a, Bearing b)
{
    return vec_length(vec3(a.across - b.across, a.up - b.up, 0));
}

#endif
