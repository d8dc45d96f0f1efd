/* The built-in rules of `trials`, in the format that players write. */
#ifndef UFO_ROUNDS_H
#define UFO_ROUNDS_H

extern const char ufo_builtin_rules[];
/* A name for each of their rounds. */
extern const char *const ufo_round_names[];

/* The set pieces of each built-in round: a bit for each Formation. */
extern const int ufo_round_programmes[];

#endif
