/* Checking a map, or a whole game, for every problem, and learning which files it uses. */
#ifndef CHECK_AUDIT_H
#define CHECK_AUDIT_H

#include "check/playthrough.h"
#include "check/stages.h"
#include "import/import.h"
#include "interface/draw/font.h"

struct level_summary {
    char *path;
    bool is_loaded; /* else the rest is zero */
    int width, height, wall_cells, walls, sectors, things;
    bool has_landscape;
    struct cJSON *layers; /* as in an import */
};

/* Is shown the playthrough of each level, when the report holds all that was found in it. */
typedef void playthrough_viewer(void *context, const struct playthrough *play, tc_report *report);

/* Fill in the first five, leave the rest zero, and end with audit_end. */
struct audit {
    struct import_request request; /* `art_path` is the game.json. A `path` picks out one map */
    playthrough_viewer *view;      /* may be null */
    void *view_context;
    tc_report *report;
    bool only_loads; /* tries no level to its end */

    /* These are stb_ds's: an array, and a set of texts in the order of their first use. */
    struct level_summary *levels;
    struct audit_text {
        char *key;
        int value;
    } * files; /* every file that was read, with the first stage that needs it */

    struct game_data *game;  /* null if there is none that can be parsed */
    bool is_game_valid;      /* else only its paths are trusted */
    bool is_edition;         /* then its own editions are left out */
    int stage;               /* of the files that it meets now */
    font face;               /* the game's */
    struct audit_text *told; /* messages that are in the report */
};

/* With a map, the faults of its game that do not stop that map are only warnings; with
 * `request.skip_unused_art`, they are not looked for. */
void audit_run(struct audit *audit);
void audit_end(struct audit *audit);

#endif
