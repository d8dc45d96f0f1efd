/* The screens that the menu opens. Some can also be drawn beside it, as their own preview. */
#ifndef SCREENS_PAGES_H
#define SCREENS_PAGES_H

#include "ttyarcade/arcade.h"
#include "ttyarcade/today.h"

#define TODAY_COLOUR RGB(5, 3, 0)

void today_screen(Arcade *arcade);
/* With no challenge marked if `chosen` is -1. */
void today_draw(Canvas *canvas, const Today *today, int chosen);

/* What a player has done in one mode. */
typedef struct {
    const Game *game;
    int mode;
    Summary summary;
    ModeBest best;
} Career;

#define CAREER_MAX 32

typedef struct {
    Career of[CAREER_MAX]; /* every mode that has scores or progress */
    int count;
    Diary diary;
} Careers;

Careers careers_load(const Arcade *arcade);
void progress_screen(Arcade *arcade);
/* Notes in `career_at`, unless that is NULL, the career on each line that has one. */
void progress_draw(Canvas *canvas, const Careers *careers, int chosen, int *career_at);

void scores_screen(Arcade *arcade, int game);
/* Who leads each mode. */
void scores_draw_leaders(Canvas *canvas, const Careers *careers);
/* As they stand, with no row chosen. */
void settings_draw(Canvas *canvas, Arcade *arcade);
/* Edits the request, whose mode has options. True if the player chose to start it. */
bool options_screen(Arcade *arcade, Request *request);

/* The help on the menu, Today and rooms, over whatever is on the stage. */
void guide_draw(Canvas *stage);

#endif
