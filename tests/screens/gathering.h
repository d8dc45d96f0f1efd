#ifndef TESTS_GATHERING_H
#define TESTS_GATHERING_H

/* Puts ann and bob in the waiting room of a Snake race, and ends in bob's window. Left alone, their
 * snakes soon hit the wall. */
void gather(void);

#endif
