/* Draws a snake, from the tip of its tail to the fork of its tongue. */
#ifndef SNAKE_BODY_H
#define SNAKE_BODY_H

#include "painter.h"
#include "skin.h"

typedef struct {
    SnakeSkin skin;
    Direction aim; /* that the head shows, so that a key is seen to work before the next step */
    bool tongue;   /* it is out */
    int gone;      /* segments at the tail's end that are left out */
    int withered;  /* segments at the head's end that have lost their colour */
    int lamp, lamp_reach; /* with a reach, only segments so near that cell show */
    bool plain_tail;      /* saves bytes: the tail has the body's colours */
    bool blunt; /* saves more: the last segment is like any other, so is not drawn again */
} SnakePose;

/* Its tongue is out if there is food just ahead. */
SnakePose snake_pose(const SnakeWorld *world, int who, SnakeSkin skin);
void paint_body(const BoardPainter *painter, int who, const SnakePose *pose);
void paint_head(const BoardPainter *painter, int who, const SnakePose *pose);
/* A whole snake in five columns. Returns the next. */
int paint_swatch(Canvas *canvas, int x, int y, const SnakeSkin *skin);

#endif
