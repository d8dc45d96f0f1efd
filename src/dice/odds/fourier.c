/* A convolution is a product of polynomials. A polynomial modulo x^2n - w^2 splits into its
 * remainders modulo x^n - w and x^n + w; splitting down to n = 1 gives its values at the roots of
 * unity, where multiplying is cheap; and the same steps backward give the product's coefficients.
 *
 * Both operands go through at once, as a + ib: the imaginary part of its square is 2ab. */
#include "fourier.h"

#include <stdlib.h>

#include "ttyarcade/maths.h"

#define NOISE 2e-15

typedef struct {
    double re, im;
} Complex;

static Complex times(Complex a, Complex b)
{
    return (Complex){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

/* The w of each block: 1, i, sqrt(i), i sqrt(i)... Every pass uses the start of this one list. */
static Complex *make_roots(int count)
{
    Complex *roots = allocate((size_t)count * sizeof *roots), step = {0, 1};
    roots[0] = (Complex){1, 0};
    for (int known = 1; known < count; known *= 2) {
        for (int i = 0; i < known; i++)
            roots[known + i] = times(roots[i], step);
        double half_cosine = sqrt((1 + step.re) / 2);
        step = (Complex){half_cosine, step.im / (2 * half_cosine)};
    }
    return roots;
}

static void split(Complex *points, int count, const Complex *roots)
{
    for (int half = count / 2; half; half /= 2) {
        const Complex *root = roots;
        for (Complex *block = points; block < points + count; block += 2 * half) {
            Complex w = *root++;
            for (Complex *p = block; p < block + half; p++) {
                Complex u = *p, v = times(p[half], w);
                *p = (Complex){u.re + v.re, u.im + v.im};
                p[half] = (Complex){u.re - v.re, u.im - v.im};
            }
        }
    }
}

/* Leaves every point `count` times too large. */
static void join(Complex *points, int count, const Complex *roots)
{
    for (int half = 1; half < count; half *= 2) {
        const Complex *root = roots;
        for (Complex *block = points; block < points + count; block += 2 * half, root++) {
            Complex inverse = {root->re, -root->im};
            for (Complex *p = block; p < block + half; p++) {
                Complex u = *p, v = p[half];
                *p = (Complex){u.re + v.re, u.im + v.im};
                p[half] = times((Complex){u.re - v.re, u.im - v.im}, inverse);
            }
        }
    }
}

static double length_of(const Pmf *pmf)
{
    double squares = 0;
    for (int i = 0; i < pmf->count; i++)
        squares += pmf->chances[i] * pmf->chances[i];
    return sqrt(squares);
}

double fourier_points(double width, int *passes)
{
    double points = 2;
    for (*passes = 1; points < width; ++*passes)
        points *= 2;
    return points;
}

void fourier_convolve(Pmf *sum, const Pmf *a, const Pmf *b)
{
    int passes, count = (int)fourier_points(sum->count, &passes);
    Complex *points = allocate((size_t)count * sizeof *points), *roots = make_roots(count / 2);
    /* At one length, so that the rounding of one does not swamp the other. */
    double a_length = length_of(a), b_length = length_of(b);
    for (int i = 0; i < a->count; i++)
        points[i].re = a->chances[i] / a_length;
    for (int i = 0; i < b->count; i++)
        points[i].im = b->chances[i] / b_length;
    split(points, count, roots);
    for (int i = 0; i < count; i++)
        points[i] = times(points[i], points[i]);
    join(points, count, roots);
    double scale = a_length * b_length / (2.0 * count);
    for (int i = 0; i < sum->count; i++)
        if (points[i].im > NOISE * 2 * count)
            sum->chances[i] = points[i].im * scale;
    free(roots);
    free(points);
}
