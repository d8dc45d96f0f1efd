#include "ttyarcade/lobby.h"

void lobby_screen(Arcade *arcade, const Request *suggested)
{
    (void)suggested;
    fail(&arcade->notice, "no rooms are open");
}

int lobby_headcount(const Arcade *arcade)
{
    (void)arcade;
    return 0;
}
