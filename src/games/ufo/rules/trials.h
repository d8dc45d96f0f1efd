/* `trials`: rounds of ten trials, with few shells, a limit on escapes, shields and a herd to keep.
 */
#ifndef UFO_TRIALS_H
#define UFO_TRIALS_H

#include "round.h"

enum { TRIALS_OPTION_ROUNDS };

/* As in Rules. */
bool ufo_trials_start(void *state, const Setup *setup, Error *error);
void ufo_trials_move(void *state, const Move *move);
void ufo_trials_tick(void *state, Lag lag);
void ufo_trials_status(const void *state, int seat, Status *status);
void ufo_trials_fields(void *state, Fields *fields);
Progress *ufo_trials_progress(void *state);
void ufo_trials_explain_loss(const Trials *trials, char *text, size_t size);

#endif
