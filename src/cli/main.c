#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

static int run(const Command *command)
{
    if (command->given[FLAG_HELP])
        return usage_command(command);
    if (command->given[FLAG_VERSION]) {
        puts("ttyarcade " VERSION);
        return EXIT_DONE;
    }
    switch (command->verb) {
    case VERB_ROLL: return roll_command(command);
    case VERB_SCORES: return scores_command(command);
    case VERB_TODAY: return today_command(command);
    case VERB_ROOMS: return rooms_command(command);
    case VERB_SIM: return sim_command(command);
    case VERB_COMPLETIONS: return completions_command(command);
    case VERB_HOST: return host_command(command);
    default: return arcade_command(command);
    }
}

int main(int argc, char **argv)
{
    Command command;
    Error error;
    int status =
        command_parse(&command, argc, argv, &error) ? run(&command) : complain(EXIT_USAGE, &error);
    free(command.file.data);
    if (fflush(stdout) || ferror(stdout)) {
        fail(&error, "cannot write the output: %s", strerror(errno));
        return complain(EXIT_FAILED, &error);
    }
    return status;
}
