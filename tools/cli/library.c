#include "cli/library.h"

#include <stdlib.h>

#include <tiltcast/files.h>

#include "cli/arguments.h"
#include "cli/data.h"
#include "import/formats.h"

/* Here because a level_opener is given nothing of its caller's. */
static struct map_options wad;

static tc_level *open_level(const char *path, const tc_load_options *options, tc_report *report) {
    struct import_request request = {.path = path,
                                     .level = wad.level,
                                     .saved_level = options ? options->level_name : NULL,
                                     .resources = wad.resources,
                                     .art_path = options ? options->art_path : NULL,
                                     .for_format_1 = options && options->for_format_1,
                                     .art = options ? options->art : NULL,
                                     .bake = options ? options->bake : (tc_bake_options){0}};
    return import_open(&request, report);
}

struct game_library library_create(void) {
    return (struct game_library){.open_level = open_level,
                                 .shipped_game = data_main_game(),
                                 .lent_game = data_lent_game(),
                                 .packed_id = data_packed_id()};
}

void library_destroy(struct game_library *library) {
    free((char *)library->shipped_game);
    free((char *)library->lent_game);
    free((char *)library->packed_id);
}

struct poptOption library_options_entry(void) {
    return map_options_entry(&wad);
}

const struct map_options *library_map_options(void) {
    return &wad;
}

const char *library_choose_map(const char *const *files, int count) {
    if (count > 1 && !tc_path_has_suffix(files[count - 1], ".wad")) {
        usage_error("'%s' is one argument too many; only a WAD may follow other files",
                    files[count - 1]);
    }
    for (int i = 0; i < count - 1; i++) {
        if (files[i][0] != '\0') { /* an editor's list of no files */
            poptSaveString(&wad.resources, 0, files[i]);
        }
    }
    return count > 0 ? files[count - 1] : NULL;
}
