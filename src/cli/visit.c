/* The commands that take the screen: the menu and a game. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/diary.h"

int arcade_command(const Command *command)
{
    static Arcade arcade;
    Error error;
    arcade.settings = settings_usual();
    if (!command_places(command, &arcade.places, &error))
        return complain(EXIT_USAGE, &error);
    if (!settings_load(&arcade.settings, arcade.places.config, &error))
        arcade_notify(&arcade, &error);
    command_settings(command, &arcade.settings, &error);
    if (!term_open(&error))
        return complain(EXIT_FAILED, &error);

    if (command->verb == VERB_PLAY)
        play_run(&arcade, &command->request);
    else
        menu_run(&arcade);
    return visit_end(&arcade);
}

int visit_end(const Arcade *arcade)
{
    term_close();
    if (arcade->tried_today) {
        Diary diary = diary_load(&arcade->places, day_now());
        Buffer text = {0};
        diary_share(&diary, &text);
        if (diary_done(&diary))
            fputs(text.data, stdout);
        fflush(stdout);
        free(text.data);
    }
    if (*arcade->parting.text)
        complain(EXIT_DONE, &arcade->parting);
    term_pass_signal();
    return EXIT_DONE;
}
