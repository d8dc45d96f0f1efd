/* What stands on the map and can be clicked: houses, waypoints and the words beside things.
 *
 * Each is a row of text with a place of its own. A badge or a tag tries several places, and takes
 * the one in which it hides least: of other labels above all, and then of the curve. */
#ifndef WAYPOINT_LABELS_H
#define WAYPOINT_LABELS_H

#include "../flight/map.h"
#include "grip.h"

#define LABEL_MAX 260
#define LABEL_SIZE 24
#define KEPT_CLEAR_MAX 400

typedef struct {
    Spot square; /* that a click on it is for; off the grid, if it is only words */
    Area area;
    char text[LABEL_SIZE];
    Style style;
} Label;

typedef struct {
    Sheet sheet;
    int count;
    Label all[LABEL_MAX];
    int clear_count;
    Spot kept_clear[KEPT_CLEAR_MAX]; /* cells */
    int reserved_count;
    Area reserved[GUARD_MAX]; /* which count as labels do */
} Labels;

void labels_keep_clear(Labels *labels, Vec3 place);
/* Rows parted by '\n', each of which is centred over the square. The first is `above` it. */
void labels_add_sprite(Labels *labels, Spot square, int above, Style style, const char *rows);
/* A waypoint's number: on its square if `fixed`, or else as near to it as will hide nothing. */
void labels_add_badge(Labels *labels, Spot square, Style style, int number, bool fixed);
/* Words beside an area of cells. */
void labels_add_tag(Labels *labels, Area beside, Style style, const char *text);
/* The cells of all that has been added on a square; its middle two, if nothing has. */
Area labels_extent(const Labels *labels, Spot square);

void labels_draw(const Labels *labels, Canvas *scene);
void labels_draw_cursor(const Labels *labels, Canvas *scene, const Gripper *gripper);
/* The input, moved to the middle of that square. */
Input labels_point_at(const Labels *labels, Input input, Spot square);
/* The input, but with a click on a label moved to that label's square. */
Input labels_aim(const Labels *labels, Input input);

#endif
