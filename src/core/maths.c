/* Series built from + - * / and sqrt alone, which IEEE 754 rounds the same way everywhere. */
#include "ttyarcade/maths.h"

#include "ttyarcade/base.h"

static double polynomial(const double *terms, int count, double x)
{
    double sum = 0;
    while (count--)
        sum = sum * x + terms[count];
    return sum;
}

double angle_wrap(double angle)
{
    return angle - 2 * PI * floor(angle / (2 * PI) + 0.5);
}

int angle_eighth(double angle)
{
    return (nearest_int(angle_wrap(angle) / (PI / 4)) + 8) % 8;
}

double sine(double angle)
{
    /* Taylor's series, good to 1e-15 within a quarter turn of zero. */
    static const double terms[] = {1,
                                   -1 / 6.0,
                                   1 / 120.0,
                                   -1 / 5040.0,
                                   1 / 362880.0,
                                   -1 / 39916800.0,
                                   1 / 6227020800.0,
                                   -1 / 1307674368000.0,
                                   1 / 355687428096000.0,
                                   -1 / 121645100408832000.0};
    double x = angle_wrap(angle);
    if (fabs(x) > PI / 2)
        x = (x > 0 ? PI : -PI) - x;
    return x * polynomial(terms, COUNT(terms), x * x);
}

double cosine(double angle)
{
    return sine(angle + PI / 2);
}

/* For a slope from 0 to 1. Halving the angle twice makes the series short. */
static double arctan(double slope)
{
    static const double terms[] = {1,         -1 / 3.0, 1 / 5.0,   -1 / 7.0, 1 / 9.0,
                                   -1 / 11.0, 1 / 13.0, -1 / 15.0, 1 / 17.0, -1 / 19.0};
    for (int i = 0; i < 2; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    return 4 * slope * polynomial(terms, COUNT(terms), slope * slope);
}

double arctan2(double y, double x)
{
    double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0)
        return 0;
    double angle = up <= across ? arctan(up / across) : PI / 2 - arctan(across / up);
    if (x < 0)
        angle = PI - angle;
    return y < 0 ? -angle : angle;
}

double arccos(double x)
{
    x = clamp(x, -1, 1);
    return arctan2(sqrt((1 - x) * (1 + x)), x);
}
