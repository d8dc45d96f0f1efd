/* Draws a snake, from the tip of its tail to the fork of its tongue. */
#ifndef SNAKE_BODY_H
#define SNAKE_BODY_H

#include "painter.h"
#include "skin.h"

#define SWATCH_MIN 3

typedef struct {
    SnakeSkin skin;
    Direction aim; /* that the head shows, so that a key is seen to work before the next step */
    bool tongue;   /* it is out */
    bool gapes;    /* at food just ahead */
    int gone;      /* segments at the tail's end that are left out */
    int withered;  /* segments at the head's end that are only bones */
    int lamp, lamp_reach; /* with a reach, only segments so near that cell show */
    bool seamless;        /* runs that touch are not parted, as in a letter */
    bool one_ink;         /* saves bytes: eyes, tongue and tail have the ink of the scales */
    bool blunt; /* saves more: the last segment is like any other, so is not drawn again */
} SnakePose;

/* Only the viewer's own has its tongue out. */
SnakePose snake_pose(const SnakeWorld *world, int who, SnakeSkin skin);
void paint_body(const BoardPainter *painter, int who, const SnakePose *pose);
void paint_head(const BoardPainter *painter, int who, const SnakePose *pose);
/* A whole snake in so many columns, from SWATCH_MIN. Returns the next. */
int paint_swatch(Canvas *canvas, int x, int y, int width, const SnakeSkin *skin);

#endif
