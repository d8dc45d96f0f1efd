/* Kahan's summation. Plainly added, a million chances would be out by 1e-11. */
#ifndef DICE_ODDS_SUM_H
#define DICE_ODDS_SUM_H

typedef struct {
    double value, excess;
} CarefulSum;

static inline void sum_add(CarefulSum *sum, double term)
{
    double due = term - sum->excess, value = sum->value + due;
    sum->excess = (value - sum->value) - due;
    sum->value = value;
}

#endif
