#include "ttyarcade/vec.h"

Quat quat_about(Vec3 axis, double angle)
{
    Vec3 part = vec_scale(axis, sine(angle / 2));
    return (Quat){cosine(angle / 2), part.x, part.y, part.z};
}

Quat quat_slerp(Quat from, Quat to, double share)
{
    Quat gap = quat_mul(to, quat_inverse(from));
    /* q and -q are one rotation: the one with w >= 0 is the short way. */
    Vec3 axis = vec_scale(vec3(gap.x, gap.y, gap.z), gap.w < 0 ? -1 : 1);
    double angle = 2 * arctan2(vec_length(axis), fabs(gap.w));
    return quat_unit(quat_mul(quat_about(vec_unit(axis), angle * share), from));
}
