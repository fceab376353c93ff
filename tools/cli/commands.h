/* The commands. Each gets its own name as argv[0], and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

enum exit_status { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_USAGE = 2 };

int command_play(int argc, const char **argv);
int command_new(int argc, const char **argv);
int command_check(int argc, const char **argv);
int command_sheet(int argc, const char **argv);
int command_shot(int argc, const char **argv);
int command_import(int argc, const char **argv);
int command_pack(int argc, const char **argv);
int command_bench(int argc, const char **argv);
int command_replay(int argc, const char **argv);
int command_tilt(int argc, const char **argv);

#endif
