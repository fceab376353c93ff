/* Notices when a maker saves any file of the game that is running. */
#ifndef INTERFACE_SESSION_FILE_WATCH_H
#define INTERFACE_SESSION_FILE_WATCH_H

#include "interface/draw/skin.h"
#include "rules/game.h"

typedef struct file_watch {
    uint64_t loaded, latest; /* digests of the files' dates and sizes */
    int64_t load_start;      /* on the clock of files */
    double next_look;
    double retry_time; /* 0 unless the last reload failed */
} file_watch;

/* Call these before any file of a game is read, and after the last. Which files a game has is known
 * only then, so one that was touched in between counts as changed. */
void file_watch_begin_load(file_watch *watch);
void file_watch_end_load(file_watch *watch, const struct game *played, const skin *theme);

/* Whether to reload now: the files have changed and then kept still for a moment. */
bool file_watch_is_due(file_watch *watch, const struct game *played, const skin *theme, double now);

/* The fault may lie in a file that is not watched yet, so a failed reload is tried again. */
void file_watch_failed(file_watch *watch, double now, double seconds_taken);

#endif
