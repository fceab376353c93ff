/* tiltcast check: validates a map. */
#include <stdio.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/map_options.h"
#include "cli/output.h"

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

int command_check(int argc, const char **argv) {
    int json = 0;
    struct map_options map = {0};
    const struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print one JSON object", NULL},
        map_options_entry(&map),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"MAP [OPTION...]", 1, 1, options});
    tc_report report = {0};
    tc_level *level = map_open(&map, arguments.words[0], &report);
    if (json) {
        print_result_json(level ? tc_level_describe(level) : &(tc_level_info){0}, &report);
    } else if (level) {
        print_summary(tc_level_describe(level), &report);
    }
    tc_level_destroy(level);
    arguments_free(&arguments);
    return print_report(&report);
}
