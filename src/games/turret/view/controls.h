/* Keys and clicks in `defend`. */
#ifndef TURRET_CONTROLS_H
#define TURRET_CONTROLS_H

#include "desk.h"
#include "ttyarcade/input.h"
#include "ttyarcade/view.h"

/* True if the input makes an order that the rules will take. If they would not, the desk says why.
 */
bool controls_interpret(Desk *desk, const View *view, const Defend *defend, const Input *input,
                        Move *move);

#endif
