#include "interface/session/save_slots.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include <tiltcast/files.h>

#include "interface/session/digest.h"
#include "rules/save.h"

static const char *const SLOT_FILES[SLOT_COUNT] = {"auto",   "quick",  "slot-1", "slot-2",
                                                   "slot-3", "slot-4", "slot-5", "slot-6"};

/* Beside a save lies what its automap showed. The game does not depend on it, so if it is lost or
 * belongs to another save, the map simply starts blank. */
typedef struct seen_file {
    uint64_t game_hash;
    uint8_t seen[EXPLORED_SIDE * EXPLORED_SIDE / 8];
} seen_file;

char *save_folder_for(const char *data_folder, const char *path) {
    char name[NAME_MAX] = "saves/tiltcast";
    if (path) {
        char *whole = realpath(path, NULL);
        const char *text = whole ? whole : path;
        snprintf(name, sizeof name, "saves/%.64s-%08x", tc_path_file_name(text),
                 (unsigned)digest_add(DIGEST_START, text, strlen(text)));
        free(whole);
    }
    return data_folder ? tc_path_join(data_folder, name) : NULL;
}

static const char *slot_path(char path[PATH_MAX], const char *folder, int slot, const char *type) {
    snprintf(path, PATH_MAX, "%s/%s.%s", folder, SLOT_FILES[slot], type);
    return path;
}

bool slot_save(const char *folder, int slot, const session *run, tc_report *report) {
    if (!folder) {
        tc_report_add(report, TC_ERROR, "cannot save: there is no data folder; set HOME");
        return false;
    }
    char path[PATH_MAX];
    if (!tc_folder_create(folder, report) ||
        !save_write(run->library, run->played, slot_path(path, folder, slot, "save"), report)) {
        return false;
    }
    seen_file map = {.game_hash = game_hash(run->played)};
    memcpy(map.seen, run->known.seen, sizeof map.seen);
    tc_file_write(slot_path(path, folder, slot, "seen"), &map, sizeof map, NULL);
    return true;
}

static void recall_seen(const char *path, session *run) {
    size_t size = 0;
    seen_file *map = (seen_file *)tc_file_read(path, sizeof *map, &size, NULL);
    if (map && size == sizeof *map && map->game_hash == game_hash(run->played)) {
        memcpy(run->known.seen, map->seen, sizeof map->seen);
    }
    free(map);
}

static bool find_slot(const char *folder, int slot, struct stat *file) {
    char path[PATH_MAX];
    return folder && stat(slot_path(path, folder, slot, "save"), file) == 0;
}

bool slot_load(const char *folder, int slot, session *run, tc_report *report) {
    if (!find_slot(folder, slot, &(struct stat){0})) {
        tc_report_add(report, TC_ERROR, "%s is empty: save a game there first", slot_label(slot));
        return false;
    }
    char path[PATH_MAX];
    struct game *loaded = save_load(run->library, slot_path(path, folder, slot, "save"), report);
    if (loaded) {
        session_adopt(run, loaded, report);
        recall_seen(slot_path(path, folder, slot, "seen"), run);
    }
    return loaded != NULL;
}

/* Returns whether it could be read. */
static bool summarise(const char *path, time_t written, slot_summary *summary) {
    static const char *const DIFFICULTIES[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    *summary = (slot_summary){.used = true, .place = "Cannot be read"};
    struct save_summary saved;
    if (!save_describe(path, &saved, NULL)) {
        return false;
    }
    char duration[24];
    char date[32];
    struct tm local = {0};
    format_duration((double)saved.ticks / TICKS_PER_SECOND, duration, sizeof duration);
    localtime_r(&written, &local);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    snprintf(summary->place, sizeof summary->place, "%.90s, %s", saved.level_name, duration);
    snprintf(summary->date, sizeof summary->date, "%s, health %d. Saved %s.",
             DIFFICULTIES[saved.difficulty], saved.health, date);
    return true;
}

void slots_describe(const char *folder, menu_facts *facts) {
    double latest = 0;
    facts->latest_slot = SLOT_NONE;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        char path[PATH_MAX];
        struct stat file;
        facts->slots[slot] = (slot_summary){0};
        if (!find_slot(folder, slot, &file) ||
            !summarise(slot_path(path, folder, slot, "save"), file.st_mtime, &facts->slots[slot])) {
            continue;
        }
        double written = (double)file.st_mtime + (double)file.st_mtim.tv_nsec * 1e-9;
        if (written >= latest) {
            latest = written;
            facts->latest_slot = slot;
        }
    }
}
