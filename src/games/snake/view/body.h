/* Draws a snake as one line, from its tail to its head. */
#ifndef SNAKE_BODY_H
#define SNAKE_BODY_H

#include "painter.h"

typedef struct {
    SnakeSkin skin;
    Direction aim; /* that the head shows, so that a key is seen to work before the next step */
    int gone;      /* segments at the tail's end that are left out */
    int withered;  /* segments at the head's end that have lost their colour */
    int lamp, lamp_reach; /* with a reach, only segments so near that cell show */
    bool blunt;           /* no tip to its tail, and a rival is unshaded: fewer bytes in a crowd */
} SnakePose;

SnakePose snake_pose(const Snake *snake, SnakeSkin skin);
void paint_body(const BoardPainter *painter, int who, const SnakePose *pose);
void paint_head(const BoardPainter *painter, int who, const SnakePose *pose);

#endif
