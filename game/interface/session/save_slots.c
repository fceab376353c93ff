#include "interface/session/save_slots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <tiltcast/files.h>

#include "platform/files.h"
#include "rules/maths.h"
#include "rules/saves/save.h"

static const char *const SLOT_FILES[SLOT_FIRST_EARLIER] = {"auto",   "quick",  "slot-1", "slot-2",
                                                           "slot-3", "slot-4", "slot-5", "slot-6"};

/* Beside a save lies what its automap showed. The game does not depend on it, so if it is lost or
 * belongs to another save, the map simply starts blank. */
typedef struct seen_file {
    uint64_t save_digest;
    double left, top, cell_size; /* so that it can be laid over an edited level */
    uint8_t seen[EXPLORED_SIDE * EXPLORED_SIDE / 8];
    uint8_t upstairs[EXPLORED_UPPER_STOREYS][EXPLORED_SIDE * EXPLORED_SIDE / 8];
} seen_file;

/* Beside a save of format 1. */
typedef struct first_seen_file {
    uint64_t game_hash;
    uint8_t seen[EXPLORED_SIDE * EXPLORED_SIDE / 8];
} first_seen_file;

static void note_earlier_number(const char *path, void *context) {
    int *highest = context;
    char digits[sizeof "123456789"];
    if (tc_path_has_suffix(path, ".save") &&
        sscanf(tc_path_file_name(path), "auto-%9[0-9]", digits) == 1) {
        int number = (int)strtol(digits, NULL, 10);
        *highest = number > *highest ? number : *highest;
    }
}

/* Earlier autosaves are numbered from 1 as they are set aside, and none is ever removed. */
static int last_earlier_number(const save_slots *slots) {
    int highest = 0;
    tc_folder_visit(slots->folder, note_earlier_number, &highest);
    return highest;
}

typedef struct slot_files {
    char save[TC_PATH_SIZE], seen[TC_PATH_SIZE];
} slot_files;

static slot_files files_named(const save_slots *slots, const char *name) {
    slot_files files;
    snprintf(files.save, sizeof files.save, "%s/%s.save", slots->folder, name);
    snprintf(files.seen, sizeof files.seen, "%s/%s.seen", slots->folder, name);
    return files;
}

static slot_files earlier_files(const save_slots *slots, int number) {
    char name[sizeof "auto--2147483648"];
    snprintf(name, sizeof name, "auto-%d", number);
    return files_named(slots, name);
}

/* The slots of earlier autosaves run from the newest back. */
static slot_files files_of(const save_slots *slots, int slot) {
    if (!slots->folder) {
        return (slot_files){0};
    }
    return slot < SLOT_FIRST_EARLIER
               ? files_named(slots, SLOT_FILES[slot])
               : earlier_files(slots, last_earlier_number(slots) - (slot - SLOT_FIRST_EARLIER));
}

bool slot_is_used(const save_slots *slots, int slot) {
    return tc_file_exists(files_of(slots, slot).save);
}

static uint64_t digest_of_file(const char *path) {
    size_t size = 0;
    char *bytes = tc_file_read(path, CODEC_MAX_FILE, &size, NULL);
    uint64_t digest = hash_bytes(HASH_START, bytes, bytes ? size : 0);
    free(bytes);
    return digest;
}

static uint64_t digest_of_autosave(const save_slots *slots) {
    return digest_of_file(files_of(slots, SLOT_AUTO).save);
}

static bool make_way_for_autosave(const save_slots *slots, tc_report *report) {
    if (!slot_is_used(slots, SLOT_AUTO) || digest_of_autosave(slots) == slots->parent) {
        return true;
    }
    slot_files old = files_of(slots, SLOT_AUTO);
    slot_files aside = earlier_files(slots, last_earlier_number(slots) + 1);
    if (!tc_file_move(old.save, aside.save, report)) {
        return false;
    }
    tc_file_move(old.seen, aside.seen, NULL);
    return true;
}

static bool write_slot(save_slots *slots, int slot, const session *run, tc_report *report) {
    slot_files files = files_of(slots, slot);
    if ((slot == SLOT_AUTO && !make_way_for_autosave(slots, report)) ||
        !save_write(run->library, run->played, files.save, report)) {
        return false;
    }
    seen_file map = {.save_digest = digest_of_file(files.save),
                     .left = run->known.left,
                     .top = run->known.top,
                     .cell_size = run->known.cell_size};
    memcpy(map.seen, run->known.seen, sizeof map.seen);
    memcpy(map.upstairs, run->known.upstairs, sizeof map.upstairs);
    tc_file_write(files.seen, &map, sizeof map, NULL);
    if (slot == SLOT_AUTO) {
        slots->parent = map.save_digest;
    }
    slots->parents[slot] = slots->parent;
    return true;
}

bool slot_save(save_slots *slots, int slot, const session *run, tc_report *report) {
    if (!slots->folder) {
        tc_report_add(report, TC_ERROR, "cannot save: there is no data folder; set HOME");
        return false;
    }
    if (!tc_folder_create(slots->folder, report)) {
        return false;
    }
    intptr_t lock = platform_lock(slots->folder);
    bool saved = write_slot(slots, slot, run, report);
    platform_unlock(lock);
    return saved;
}

void slots_start_afresh(save_slots *slots) {
    slots->parent = 0;
}

static void recall_seen(const slot_files *files, session *run) {
    size_t size = 0;
    void *bytes = tc_file_read(files->seen, sizeof(seen_file), &size, NULL);
    const seen_file *map = bytes && size == sizeof *map ? bytes : NULL;
    const first_seen_file *first = bytes && size == sizeof *first ? bytes : NULL;
    if (map && map->save_digest == digest_of_file(files->save)) {
        explored earlier = {.left = map->left, .top = map->top, .cell_size = map->cell_size};
        memcpy(earlier.seen, map->seen, sizeof map->seen);
        memcpy(earlier.upstairs, map->upstairs, sizeof map->upstairs);
        explored_carry_over(&run->known, &earlier);
    } else if (first && first->game_hash == game_hash(run->played)) {
        memcpy(run->known.seen, first->seen, sizeof first->seen);
    }
    free(bytes);
}

bool slot_is_of_open_level(const save_slots *slots, int slot, const session *run) {
    struct origin origin;
    return save_describe(files_of(slots, slot).save, &(struct save_summary){0}, &origin, NULL) &&
           origin_matches(&origin, run->played);
}

bool slot_is_of_edited_game(const save_slots *slots, int slot, const session *run) {
    return save_is_of_edited_game(files_of(slots, slot).save, run->played);
}

bool slot_load(save_slots *slots, int slot, session *run, tc_report *report) {
    if (!slot_is_used(slots, slot)) {
        tc_report_add(report, TC_ERROR, "%s is empty: save a game there first", slot_label(slot));
        return false;
    }
    slot_files files = files_of(slots, slot);
    uint64_t parent = slot == SLOT_AUTO ? digest_of_autosave(slots) : slots->parents[slot];
    struct game *loaded = save_load_at(run->library, &slots->home, files.save, report);
    if (loaded) {
        session_adopt(run, loaded, report);
        recall_seen(&files, run);
        slots->parent = parent;
    }
    return loaded != NULL;
}

/* Returns whether it could be read. */
static bool summarise(const char *path, time_t written, slot_summary *summary) {
    static const char *const DIFFICULTIES[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    *summary = (slot_summary){.used = true, .place = "Cannot be read"};
    struct save_summary saved;
    if (!save_describe(path, &saved, NULL, NULL)) {
        return false;
    }
    char duration[24];
    char date[32];
    const struct tm *local = localtime(&written);
    format_duration((double)saved.ticks / TICKS_PER_SECOND, duration, sizeof duration);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", local ? local : &(struct tm){.tm_mday = 1});
    snprintf(summary->place, sizeof summary->place, "%.90s, %s", saved.level_name, duration);
    snprintf(summary->date, sizeof summary->date, "%s, health %d. Saved %s.",
             DIFFICULTIES[saved.difficulty], saved.health, date);
    return true;
}

void slots_describe(const save_slots *slots, menu_facts *facts) {
    int64_t latest = 0;
    facts->latest_slot = SLOT_NONE;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        slot_files files = files_of(slots, slot);
        tc_file_info file = tc_file_describe(files.save);
        time_t seconds = (time_t)(file.written / TC_NANOSECONDS_PER_SECOND);
        facts->slots[slot] = (slot_summary){0};
        if (file.exists && summarise(files.save, seconds, &facts->slots[slot]) &&
            (file.written > latest || (file.written == latest && slot < SLOT_FIRST_EARLIER))) {
            latest = file.written;
            facts->latest_slot = slot;
        }
    }
}
