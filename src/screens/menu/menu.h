/* The menu's state, which menu.c changes and view.c draws. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "../parts/preview.h"
#include "pages.h"

/* The rows after the games. */
typedef enum { PAGE_TODAY, PAGE_LOBBY, PAGE_PROGRESS, PAGE_SCORES, PAGE_SETTINGS, PAGE_COUNT } Page;

typedef struct {
    Arcade *arcade;
    int row;  /* a game, or game_count + a Page */
    int game; /* the last game chosen */
    Request request;
    bool has_save;
    Preview preview;
    int trailer;          /* the game that the opening reel is showing; 0 once that is over */
    Micros trailer_until; /* or NEVER */
    Careers careers;
    Diary diary;
    Today *today; /* NULL until its row is first chosen, as it reads every board */
    int others;   /* people who can be seen on this host */
} Menu;

/* Whether the chosen row has a game running beside it. */
bool menu_has_preview(const Menu *menu);
void menu_draw(Menu *menu, Canvas *stage);

#endif
