/* tiltcast check: validates a map, and tries whether it can be played to its end. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "check/findings.h"
#include "check/plan.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/data.h"
#include "cli/map_options.h"
#include "cli/output.h"
#include "cli/picture_file.h"

static void print_result_json(const tc_level_info *info, const tc_report *report) {
    cJSON *result = cJSON_CreateObject();
    cJSON_AddBoolToObject(result, "ok", report->error_count == 0);
    cJSON_AddNumberToObject(result, "width", info->width);
    cJSON_AddNumberToObject(result, "height", info->height);
    cJSON_AddNumberToObject(result, "wall_cells", info->wall_cells);
    cJSON_AddNumberToObject(result, "walls", info->walls);
    cJSON_AddNumberToObject(result, "sectors", info->sectors);
    cJSON_AddNumberToObject(result, "things", info->thing_count);
    json_add_problems(result, "warnings", report, TC_WARNING);
    json_add_problems(result, "errors", report, TC_ERROR);
    print_json(result);
}

static void print_summary(const tc_level_info *info, const tc_report *report) {
    printf("ok: a grid of %d by %d with %d wall cells; walls %d, sectors %d, things %d%s; "
           "warnings %d\n",
           info->width, info->height, info->wall_cells, info->walls, info->sectors,
           info->thing_count, info->has_landscape ? ", landscape" : "", report->warning_count);
}

static struct game_data *load_game_of(const char *map_path, tc_report *report) {
    char *path = data_game_of_map(map_path);
    struct game_data *game = game_data_load(path && access(path, F_OK) == 0 ? path : NULL, report);
    free(path);
    return game;
}

/* The plan numbers each problem by its place in the messages. */
static void check_play(tc_level *level, const char *path, const char *plan_path,
                       tc_report *report) {
    struct game_data *game = load_game_of(path, report);
    if (!game) {
        return;
    }
    findings_report_kinds(level, game, path, report);
    bool has_aims = findings_need_playthrough(level, game);
    if (has_aims || plan_path) {
        struct playthrough play = playthrough_run(level, game);
        if (has_aims) {
            findings_report(&play, path, report);
        }
        if (plan_path && picture_file_spares_level(plan_path, level, report)) {
            plan_save(&play, plan_path, report);
        }
        playthrough_end(&play);
    }
    game_data_destroy(game);
}

int command_check(int argc, const char **argv) {
    int json = 0;
    char *plan = NULL;
    struct map_options map = {0};
    const struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print one JSON object", NULL},
        {"plan", 0, POPT_ARG_STRING, &plan, 0,
         "draw the level from above, with its problems numbered", "FILE.png"},
        map_options_entry(&map),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"MAP [OPTION...]", 1, 1, options});
    tc_report report = {0};
    tc_level *level = map_open(&map, arguments.words[0], &report);
    if (level) {
        check_play(level, arguments.words[0], plan, &report);
    }
    if (json) {
        print_result_json(level ? tc_level_describe(level) : &(tc_level_info){0}, &report);
    } else if (level && report.error_count == 0) {
        print_summary(tc_level_describe(level), &report);
    }
    tc_level_destroy(level);
    arguments_free(&arguments);
    return print_report(&report);
}
