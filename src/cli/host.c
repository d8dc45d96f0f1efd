/* `ttyarcade host`: a public arcade, run by sshd for each guest. */
#include <syslog.h>

#include "command.h"
#include "ttyarcade/guests.h"

/* At most, for one who has not come in yet. */
#define DOOR_IDLE_SECONDS 120

int host_command(const Command *command)
{
    static Arcade arcade = {.guest = true};
    Host host;
    Error error;
    openlog("ttyarcade", LOG_PID, LOG_USER);
    if (!host_open(&host, command->operands[0], &error) || !host_enter(&host, &error)) {
        syslog(LOG_ERR, "%s", error.text);
        return complain(EXIT_FAILED, &error);
    }
    arcade.settings = settings_usual();
    if (!term_open(&error))
        return complain(EXIT_FAILED, &error);
    arcade.idle_limit = min_int(host.idle_seconds, DOOR_IDLE_SECONDS) * SECOND;
    if (door_screen(&arcade, &host) && guest_enter(&arcade.places, &arcade.parting)) {
        arcade.idle_limit = host.idle_seconds * SECOND;
        menu_run(&arcade);
    }
    return visit_end(&arcade);
}
