#include <signal.h>
#include <time.h>

#include "platform/host.h"

double platform_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* SDL_Delay counts whole milliseconds, too coarse to pace 240 frames a second. */
void platform_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

/* SDL makes a quit event of SIGTERM. */
static void ask_to_quit(int signal_number) {
    (void)signal_number;
    (void)raise(SIGTERM);
}

void system_outlive_terminal(void) {
    if (signal(SIGHUP, ask_to_quit) == SIG_IGN) { /* as under nohup */
        (void)signal(SIGHUP, SIG_IGN);
    }
    (void)signal(SIGPIPE, SIG_IGN);
}
