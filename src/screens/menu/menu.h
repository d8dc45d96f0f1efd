/* The menu's state, which menu.c changes and view.c draws. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "../parts/preview.h"
#include "pages.h"
#include "ttyarcade/listing.h"

#define JOIN_KEY 'i'

/* The rows after the games. */
typedef enum { PAGE_TODAY, PAGE_LOBBY, PAGE_PROGRESS, PAGE_SCORES, PAGE_SETTINGS, PAGE_COUNT } Page;

typedef struct {
    Arcade *arcade;
    int row;             /* a game, or game_count + a Page */
    int game;            /* the last game chosen */
    int modes[GAME_MAX]; /* for each game, the mode last chosen plus one; or 0 */
    Request request;
    bool has_save;
    Preview preview;
    Careers careers;
    Today *today;     /* NULL until its row is first chosen, as it reads every board */
    int others;       /* people who can be seen on this host */
    Listing inviting; /* a room with someone in it and a seat free; its game is NULL if none is */
    Micros look_at;   /* when those two are next read */

    /* Where the last frame put things, for clicks. */
    int side_width;
    int row_at[STAGE_HEIGHT_MAX]; /* for each line of the side: a row, or -1 */
} Menu;

/* Whether the chosen row has a game running beside it. */
bool menu_has_preview(const Menu *menu);
/* The mode whose tab is in that column of the top line, or -1. */
int menu_mode_at(const Menu *menu, int x);
void menu_draw(Menu *menu, Canvas *stage);

#endif
