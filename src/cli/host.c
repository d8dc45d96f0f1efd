/* `ttyarcade host`: a public arcade, run by sshd for each guest. */
#include "command.h"

int host_command(const Command *command)
{
    static Arcade arcade = {.guest = true};
    Error error;
    arcade.settings = settings_usual();
    if (!term_open(&error))
        return complain(EXIT_FAILED, &error);
    if (door_screen(&arcade, command->operands[0]))
        menu_run(&arcade);
    return visit_end(&arcade);
}
