/* The tags at the routes' entrances between waves: who comes that way, and who would get through.
 */
#ifndef TURRET_TAGS_H
#define TURRET_TAGS_H

#include "outlook.h"

void tags_draw(Canvas *canvas, const Chart *chart, const Defend *defend,
               const WaveOutlook *outlook);

#endif
