/* Drives a real program in a real window: Xvfb shows it, and xdotool is the player. The tests learn
 * what happened from the saves, and wait for those rather than for any length of time. */
#ifndef INTERFACE_DESK_H
#define INTERFACE_DESK_H

#include <sys/types.h>

#include "rules/status.h"
#include "support/run.h"

extern struct desk {
    pid_t server, manager, program;
    const char *save_folder;
    const char *game_path; /* or null, where the saves can find their game */
} desk;

#define spawn(...) spawn_words((const char *const[]){__VA_ARGS__, NULL})
#define xdotool(...) assert_status(run_program("xdotool", __VA_ARGS__), 0)

pid_t spawn_words(const char *const *words);
/* Sleeps a moment, and fails the test after a minute of them. */
void be_patient(int *tries);

void start_server(void);
void await_clean_exit(void);
/* A teardown for cmocka. */
int stop_all(void **state);

struct game_status await_save(const char *slot);
struct game_status quicksave(void);
/* Each must show in a quicksave. It needs room on the right, and a weapon that uses ammunition. */
void move_turn_and_fire(struct game_status start);

#endif
