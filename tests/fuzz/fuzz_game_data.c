#include <stdlib.h>

#include <tiltcast/files.h>

#include "played.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The level is one of the fixture game's, whatever the data lists. */
static struct game *game_with(struct game_data *data, const char *map, tc_report *report) {
    char *path = tc_path_beside(played_path(), map);
    tc_level *level = tc_level_load(path, &(tc_load_options){.art_path = played_path()}, report);
    free(path);
    return game_create(data, level, &(struct game_setup){.difficulty = DIFFICULTY_HARD}, report);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tc_report report = {0};
    struct game_data *data = game_data_parse((const char *)bytes, size, played_path(), &report);
    if (data) {
        played_briefly(game_with(data, size % 2 ? "yard.json" : "strip.json", &report));
    }
    tc_report_clear(&report);
    return 0;
}
