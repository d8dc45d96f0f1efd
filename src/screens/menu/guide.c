/* The help for all that is not a game. */
#include "pages.h"

#define GUIDE_WIDTH 76
#define GUIDE_HEIGHT 18
#define TEXT_X 16

static const struct {
    const char *title;
    Style colour;
    const char *text;
} topics[] = {
    {"The menu", PLAIN,
     "A digit goes to a game, and {t} to Today. Leave your own game with {quit}: it is "
     "saved, and waits for you."},
    {"Today", TODAY_COLOUR,
     "One challenge from each game, new at midnight UTC. Your first attempt counts, won or lost; "
     "after it you may practise. One a day keeps your streak."},
    {"Medals", TODAY_COLOUR,
     "A bot plays each challenge too: come near its score for a medal. In the day's standings, "
     "a challenge's best score earns 100 points, and the others their share."},
    {"Play together", BLUE,
     "Open a room, and anyone on this host can join or watch. Some games are shared, and the rest "
     "are raced on the same luck. Bots fill in for whoever is missing."},
};

void guide_draw(Canvas *stage)
{
    draw_shade(stage);
    Canvas inside = panel(stage, (stage->height - GUIDE_HEIGHT) / 2, GUIDE_WIDTH, GUIDE_HEIGHT,
                          TODAY_COLOUR, "Help: the arcade");
    Canvas column = canvas_view(&inside, TEXT_X, 0, inside.width, inside.height);
    for (int i = 0, y = 1; i < COUNT(topics); i++) {
        canvas_text(&inside, 0, y, topics[i].colour | BOLD, topics[i].title);
        y = canvas_wrap(&column, 0, y, PLAIN, topics[i].text) + 1;
    }
    draw_keys(stage, "{escape} close");
}
