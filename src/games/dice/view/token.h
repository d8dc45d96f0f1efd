/* A die at rest that is too small to be drawn well as a solid, as a picture of one. */
#ifndef DICE_VIEW_TOKEN_H
#define DICE_VIEW_TOKEN_H

#include "die_view.h"
#include "ttyarcade/sketch.h"

/* A d20 has so many edges that it needs a picture even when it fills a small tray. */
typedef enum { TOKEN_NONE, TOKEN_D20, TOKEN_LARGE, TOKEN_SMALL } TokenSize;

void token_draw_shadow(Canvas *canvas, Point middle, TokenSize size, SolidKind kind, Colour felt);
void token_draw(Canvas *canvas, Point middle, TokenSize size, const ShownDie *die);

#endif
