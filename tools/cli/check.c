/* tiltcast check: validates a map or a game, and tries whether each level can be finished; or opens
 * a save. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "check/audit.h"
#include "check/plan.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/data.h"
#include "cli/library.h"
#include "cli/output.h"
#include "cli/picture_file.h"
#include "interface/session/save_folder.h"
#include "rules/saves/save.h"

static void add_counts(cJSON *object, const struct level_summary *level) {
    cJSON_AddNumberToObject(object, "width", level->width);
    cJSON_AddNumberToObject(object, "height", level->height);
    cJSON_AddNumberToObject(object, "wall_cells", level->wall_cells);
    cJSON_AddNumberToObject(object, "walls", level->walls);
    cJSON_AddNumberToObject(object, "sectors", level->sectors);
    cJSON_AddNumberToObject(object, "things", level->things);
    if (level->layers) {
        cJSON_AddItemReferenceToObject(object, "layers", level->layers);
    }
}

/* A report makes any path valid UTF-8. */
static cJSON *path_as_json(const char *path) {
    tc_report text = {0};
    tc_report_add(&text, TC_ERROR, "%s", path);
    cJSON *json = cJSON_CreateString(tc_report_first_error(&text));
    tc_report_clear(&text);
    return json;
}

static void add_game(cJSON *result, const struct audit *audit) {
    cJSON *levels = cJSON_AddArrayToObject(result, "levels");
    for (int i = 0; i < arrlen(audit->levels); i++) {
        cJSON *level = cJSON_CreateObject();
        cJSON_AddItemToObject(level, "path", path_as_json(audit->levels[i].path));
        cJSON_AddBoolToObject(level, "loaded", audit->levels[i].is_loaded);
        add_counts(level, &audit->levels[i]);
        cJSON_AddItemToArray(levels, level);
    }
    cJSON *files = cJSON_AddArrayToObject(result, "files");
    for (int i = 0; i < shlen(audit->files); i++) {
        cJSON_AddItemToArray(files, path_as_json(audit->files[i].key));
    }
}

static void print_result_json(const struct audit *audit) {
    cJSON *result = cJSON_CreateObject();
    cJSON_AddBoolToObject(result, "ok", audit->report->error_count == 0);
    if (audit->request.path) {
        add_counts(result, audit->levels ? audit->levels : &(struct level_summary){0});
    } else {
        add_game(result, audit);
    }
    json_add_problems(result, "warnings", audit->report, TC_WARNING);
    json_add_problems(result, "errors", audit->report, TC_ERROR);
    print_json(result);
}

static const char *text_in(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

static void print_layer(const cJSON *layer) {
    tc_report name = {0}; /* which keeps control characters from the terminal */
    tc_report_add(&name, TC_ERROR, "%s", text_in(layer, "name"));
    printf("layer \"%s\"%s: ", tc_report_first_error(&name),
           cJSON_IsTrue(cJSON_GetObjectItem(layer, "hidden")) ? " (hidden)" : "");
    tc_report_clear(&name);
    const cJSON *became = cJSON_GetObjectItem(layer, "became");
    const cJSON *count = NULL;
    cJSON_ArrayForEach(count, became) {
        printf("%s %d%s", count->string, count->valueint, count->next ? ", " : "; ");
    }
    printf("%s\n", text_in(layer, "why"));
}

static void print_summary(const struct audit *audit) {
    const struct level_summary *level = audit->levels;
    if (audit->request.path) {
        printf("ok: a grid of %d by %d with %d wall cells; walls %d, sectors %d, things %d%s",
               level->width, level->height, level->wall_cells, level->walls, level->sectors,
               level->things, level->has_landscape ? ", landscape" : "");
    } else {
        printf("ok: a game; levels %d, kinds %d, sounds %d, files %d", (int)arrlen(audit->levels),
               audit->game->kind_count, audit->game->sound_count, (int)shlen(audit->files));
    }
    printf("; warnings %d\n", audit->report->warning_count);
    const cJSON *layers = audit->request.path ? level->layers : NULL;
    const cJSON *layer = NULL;
    cJSON_ArrayForEach(layer, layers) {
        print_layer(layer);
    }
}

/* The plan numbers each problem by its place in the messages. */
static void draw_plan(void *path, const struct playthrough *play, tc_report *report) {
    if (picture_file_spares_level(path, play->game->level, report)) {
        plan_save(play, path, report);
    }
}

/* A map with no game of its own borrows the lent one, which is not the maker's to mend. */
static struct import_request request_for(const struct map_options *options, const char *path) {
    char *named = data_game_named_by(path);
    if (named) {
        return map_request(options, NULL, named);
    }
    char *lent = data_lent_game();
    struct import_request request = map_request(options, path, data_game_of_map(path));
    request.skip_unused_art = lent && request.art_path && strcmp(lent, request.art_path) == 0;
    free(lent);
    return request;
}

static int check_level_or_game(const char *path, const char *plan, bool json) {
    tc_report report = {0};
    struct audit audit = {.request = request_for(library_map_options(), path),
                          .view = plan ? draw_plan : NULL,
                          .view_context = (void *)plan,
                          .report = &report};
    audit.request.bake.skip = true;
    if (plan && !audit.request.path) {
        usage_error("--plan draws one level; name its map instead of the game");
    }
    audit_run(&audit);
    if (json) {
        print_result_json(&audit);
    } else if (report.error_count == 0) {
        print_summary(&audit);
    }
    audit_end(&audit);
    free((char *)audit.request.art_path);
    return print_report(&report);
}

/* `owner` is a game or a map. With none, the save's own paths hold. */
static struct game *load_save_in(const char *owner, const char *path, tc_report *report) {
    struct game_library library = library_create();
    library.bake.skip = true;
    char *named = owner ? data_game_named_by(owner) : NULL;
    char *game_path = named || !owner ? named : data_game_of_map(owner);
    struct game_home home = {game_path, named ? NULL : owner};
    struct game *game = save_load_at(&library, owner ? &home : NULL, path, report);
    free(game_path);
    library_destroy(&library);
    return game;
}

static int check_save(const char *path, const char *game_given, bool json) {
    tc_report report = {0};
    char *noted = save_folder_owner(path);
    struct game *game = load_save_in(game_given ? game_given : noted, path, &report);
    int ticks = game ? game_status_of(game).tally.ticks : 0;
    if (json) {
        cJSON *result = cJSON_CreateObject();
        cJSON_AddBoolToObject(result, "ok", game != NULL);
        cJSON_AddNumberToObject(result, "ticks", ticks);
        json_add_problems(result, "warnings", &report, TC_WARNING);
        json_add_problems(result, "errors", &report, TC_ERROR);
        print_json(result);
    } else if (game) {
        printf("ok: a saved game; ticks %d; warnings %d\n", ticks, report.warning_count);
    }
    game_destroy(game);
    free(noted);
    return print_report(&report);
}

int command_check(int argc, const char **argv) {
    int json = 0;
    char *plan = NULL;
    char *game = NULL;
    const struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print one JSON object", NULL},
        {"plan", 0, POPT_ARG_STRING, &plan, 0,
         "draw the level from above, with its problems numbered", "FILE.png"},
        {"game", 0, POPT_ARG_STRING, &game, 0, "for a save: where its game or map is now",
         "DIR|MAP"},
        library_options_entry(),
        POPT_TABLEEND,
    };
    struct arguments arguments = arguments_parse(
        argc, argv, &(struct syntax){"MAP|DIR|FILE.save [OPTION...]", 1, 1, options});
    const char *path = arguments.words[0];
    bool is_save = tc_path_has_suffix(path, ".save");
    if (is_save && plan) {
        usage_error("--plan draws one level; name its map instead of a save");
    }
    if (!is_save && game) {
        usage_error("--game goes only with a .save file");
    }
    int status = is_save ? check_save(path, game, json) : check_level_or_game(path, plan, json);
    arguments_free(&arguments);
    return status;
}
