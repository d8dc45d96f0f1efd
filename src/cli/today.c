/* `ttyarcade today`: the day's challenges, results and streak. */
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "ttyarcade/diary.h"

int today_command(const Command *command)
{
    Places places;
    Error error;
    if (!command_places(command, &places, &error))
        return complain(EXIT_USAGE, &error);
    Diary diary = diary_load(&places, day_now());
    Buffer text = {0};
    diary_share(&diary, &text);
    fputs(text.data, stdout);
    free(text.data);
    return EXIT_DONE;
}
