#include "support/shell.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"
#include "ttyarcade/text.h"

static void read_all(FILE *file, Buffer *out)
{
    char bytes[4096];
    EXPECT(file);
    out->size = 0;
    buffer_add(out, "", 0);
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file));)
        buffer_add(out, bytes, count);
}

Ran shell(const char *format, ...)
{
    static Buffer out, err;
    char command[8192], line[sizeof command + 1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    snprintf(line, sizeof line, "cd %s; p='%s'; PATH=${p%%/*}:$PATH; { %s\n} 2>.stderr </dev/null",
             test_folder(), PROGRAM, command);
    FILE *file = popen(line, "r");
    read_all(file, &out);
    int status = pclose(file);

    snprintf(line, sizeof line, "%s/.stderr", test_folder());
    file = fopen(line, "r");
    read_all(file, &err);
    fclose(file);
    return (Ran){WIFEXITED(status) ? WEXITSTATUS(status) : -1, out.data, err.data};
}

/* A watcher, out of reach of libcheck's kill, waits for this process's end of a pipe to close. */
void shell_at_end(const char *command)
{
    int ends[2];
    EXPECT(!pipe(ends) && !fcntl(ends[1], F_SETFD, FD_CLOEXEC));
    char line[512];
    snprintf(line, sizeof line, "cat; { %s; } 2>/dev/null", command);
    if (fork() == 0) {
        setsid();
        dup2(ends[0], STDIN_FILENO);
        if (!chdir(test_folder()))
            execlp("sh", "sh", "-c", line, (char *)NULL);
        _exit(1);
    }
    close(ends[0]);
}

void shell_write(const char *path, const char *text)
{
    char whole[1024];
    snprintf(whole, sizeof whole, "%s/%s", test_folder(), path);
    EXPECT(shell("mkdir -p \"$(dirname '%s')\"", whole).status == 0);
    FILE *file = fopen(whole, "w");
    EXPECT(file && fputs(text, file) >= 0 && fclose(file) == 0);
}
