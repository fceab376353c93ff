/* The tiltcast program: picks a command and runs it. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "platform/platform.h"

static const struct command {
    const char *name;
    int (*run)(int argc, const char **argv);
    const char *summary;
} commands[] = {
    {"play", command_play, "Play the game, a map, or a game of your own"},
    {"new", command_new, "Make a small game to edit"},
    {"check", command_check, "List every problem of a map or a game"},
    {"shot", command_shot, "Draw one frame to a picture, with no window"},
    {"import", command_import, "Convert a Doom WAD or a Tiled map to a native one"},
    {"pack", command_pack, "Make a game into a web page, or a program for Windows or Linux"},
    {"bench", command_bench, "Time whole frames"},
    {"sheet", command_sheet, "Draw frames from a whole recording in one picture"},
    {"replay", command_replay, "Run a recording, or watch it"},
    {"tilt", command_tilt, "Tilt a picture over a horizon, as the Jaguar demo does"},
    {NULL, NULL, NULL},
};

static void print_help(void) {
    puts("Usage: tiltcast [COMMAND] [OPTION...]\n"
         "A first-person engine that draws on the CPU. With no command, it starts the game.\n");
    for (const struct command *command = commands; command->name; command++) {
        printf("  %-8s %s\n", command->name, command->summary);
    }
    puts("\n'tiltcast COMMAND --help' lists a command's options.");
}

static int run_command(int argc, const char **argv) {
    for (const struct command *command = commands; command->name; command++) {
        if (strcmp(argv[0], command->name) == 0) {
            return command->run(argc, argv);
        }
    }
    usage_error("'%s' is not a command; to play a level, use 'tiltcast play MAP'", argv[0]);
}

static int dispatch(int argc, const char **argv) {
    const char *first = argc > 1 ? argv[1] : "-";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help();
        return STATUS_DONE;
    }
    if (strcmp(first, "--version") == 0) {
        puts("tiltcast " TILTCAST_VERSION);
        return STATUS_DONE;
    }
    if (first[0] == '-') {
        argv[0] = "play";
        return run_command(argc, argv);
    }
    return run_command(argc - 1, argv + 1);
}

static int run(int argc, const char **argv) {
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return print_failure("standard output: cannot write: %s", strerror(errno));
    }
    return status;
}

int main(int argc, const char **argv) {
    return platform_run(run, argc, argv);
}
