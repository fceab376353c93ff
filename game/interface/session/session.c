#include "interface/session/session.h"

#include <math.h>

#include <tiltcast/files.h>

#include "rules/status.h"

static const double LONGEST_CATCH_UP = 0.2; /* seconds */

/* A recording is written as it grows, so that a crash costs only its end. A long one takes longer
 * to write, so it waits until it has grown by a share. */
enum { TAPE_WRITE_TICKS = 5 * TICKS_PER_SECOND, TAPE_WRITE_SHARE = 64 };

static void plan_tape_write(session *run) {
    int length = recording_length(run->taping);
    run->tape_write_length = length + TAPE_WRITE_TICKS + length / TAPE_WRITE_SHARE;
}

/* A pipe would get every version, one after another. A lasting fault is told once, and at the end.
 */
static void write_tape_so_far(session *run, tc_report *report) {
    if (tc_file_describe(run->tape_path).is_stream) {
        return;
    }
    run->tape_failed = !recording_write(run->library, run->taping, run->played, run->tape_path,
                                        run->tape_failed ? NULL : report);
}

static void end_recording(session *run, tc_report *report) {
    if (run->taping) {
        run->tape_failed =
            !recording_write(run->library, run->taping, run->played, run->tape_path, report);
        recording_destroy(run->taping);
        run->taping = NULL;
    }
}

void session_adopt(session *run, struct game *next, tc_report *report) {
    end_recording(run, report);
    if (run->watched) {
        recording_destroy(run->watched);
        run->watched = NULL;
    }
    if (run->played) {
        game_destroy(run->played);
    }
    run->played = next;
    run->ticks_owed = 0;
    if (next) {
        explored_reset(&run->known, game_level(next));
    }
}

void session_restart(session *run, tc_report *report) {
    end_recording(run, report);
    game_restart(run->played);
}

void session_record(session *run, const char *path) {
    run->taping = recording_begin(run->played);
    run->tape_path = path;
    run->tape_failed = !run->taping;
    run->tape_write_length = TAPE_WRITE_TICKS;
}

int session_ticks_due(session *run, double seconds) {
    /* The nudge keeps rounding from putting off a tick that is exactly due. */
    run->ticks_owed += fmin(seconds, LONGEST_CATCH_UP) * TICKS_PER_SECOND;
    int due = (int)(run->ticks_owed + 1e-6);
    run->ticks_owed = fmax(0, run->ticks_owed - due);
    return due;
}

void session_step(session *run, struct command given, tc_report *report) {
    if (run->watched) {
        given = recording_command(run->watched, run->watched_ticks++);
    }
    if (run->taping && !recording_add(run->taping, given)) {
        end_recording(run, report);
    }
    game_step(run->played, given);
    struct game_status status = game_status_of(run->played);
    explored_look(&run->known, game_level(run->played), status.eye, status.yaw);
    if (status.phase == PHASE_FINISHED) {
        end_recording(run, report);
    } else if (run->taping && recording_length(run->taping) >= run->tape_write_length) {
        write_tape_so_far(run, report);
        plan_tape_write(run);
    }
}

bool session_has_watched_all(const session *run) {
    return run->watched && run->watched_ticks == recording_length(run->watched);
}
