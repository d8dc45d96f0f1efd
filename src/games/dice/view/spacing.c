/* The felt is cut into bands, one die high. Each die goes to the band that it lies in, or the next
 * with room, and then along it. Unlike pushing dice apart until they fit, this never gets stuck. */
#include "spacing.h"

#include <assert.h>

#include "ttyarcade/dice/tray.h"

void sort_dice(const double *keys, int *order, int count)
{
    for (int i = 1; i < count; i++)
        for (int j = i; j > 0 && keys[order[j]] < keys[order[j - 1]]; j--) {
            int earlier = order[j - 1];
            order[j - 1] = order[j];
            order[j] = earlier;
        }
}

/* Moves the dice of one band along it, in their order, until each has its width. */
static void spread(double *columns, int *order, int count, DiceArea felt, int width)
{
    sort_dice(columns, order, count);
    double least = felt.x + (width - 1) / 2.0;
    for (int i = 0; i < count; i++) {
        double most = felt.x + felt.width - (count - i) * width + (width - 1) / 2.0;
        columns[order[i]] = clamp(round(columns[order[i]]), least, most);
        least = columns[order[i]] + width;
    }
}

void set_apart(double *columns, double *rows, int count, DiceArea felt, int width, int height)
{
    int bands = felt.height / height, room = felt.width / width, order[TRAY_MAX_DICE];
    assert(count <= bands * room && count <= TRAY_MAX_DICE);
    for (int i = 0; i < count; i++)
        order[i] = i;
    sort_dice(rows, order, count);
    for (int band = 0, first = 0; band < bands; band++) {
        int top = felt.y + felt.height * band / bands;
        int end = felt.y + felt.height * (band + 1) / bands, taken = 0;
        while (first + taken < count && taken < room &&
               (rows[order[first + taken]] < end - 0.5 ||
                count - first - taken > (bands - band - 1) * room)) {
            double *row = &rows[order[first + taken++]], half = (height - 1) / 2.0;
            *row = clamp(*row, top + half, end - 1 - half);
        }
        spread(columns, order + first, taken, felt, width);
        first += taken;
    }
}
