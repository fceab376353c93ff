/* tiltcast sheet: frames from the whole of a recording, in one picture. */
#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/display_request.h"
#include "cli/library.h"
#include "cli/output.h"
#include "interface/contact_sheet.h"

enum { FRAME_WIDTH = 480, FRAME_HEIGHT = 270, COLUMNS = 4, ROWS = 6, MAX_TIME = 1000000 };

struct request {
    char *output, *columns, *rows, *from, *to;
    struct draw_options draw;
};

static struct sheet_plan plan_of(const struct request *asked) {
    int most_columns = TC_MAX_FRAME_SIDE / asked->draw.renderer.width;
    int most_rows = TC_MAX_FRAME_SIDE / asked->draw.renderer.height;
    struct sheet_plan plan = {(int)tc_min(COLUMNS, most_columns), (int)tc_min(ROWS, most_rows), 0,
                              MAX_TIME};
    if (asked->columns) {
        plan.columns = option_integer("columns", asked->columns, 1, most_columns);
    }
    if (asked->rows) {
        plan.rows = option_integer("rows", asked->rows, 1, most_rows);
    }
    if (asked->from) {
        plan.from = option_number("from", asked->from, 0, MAX_TIME);
    }
    if (asked->to) {
        plan.to = option_number("to", asked->to, plan.from, MAX_TIME);
    }
    return plan;
}

static int draw_and_save(const struct request *asked, struct sheet_plan plan, const char *path) {
    tc_report report = {0};
    if (!tc_picture_prepare_save(asked->output, &report)) {
        return print_report(&report);
    }
    struct game_library library = library_create();
    application_options options = {.game_path = library.shipped_game,
                                   .watch_path = path,
                                   .display = display_request_of(&asked->draw),
                                   .library = library,
                                   .print = print_report};
    tc_picture sheet = contact_sheet_draw(&options, plan);
    bool is_saved = sheet.pixels && tc_picture_save(&sheet, asked->output, &report);
    free(sheet.pixels);
    library_destroy(&library);
    print_report(&report);
    return is_saved ? STATUS_DONE : STATUS_FAILED;
}

int command_sheet(int argc, const char **argv) {
    struct request asked = {.draw.renderer = {.width = FRAME_WIDTH, .height = FRAME_HEIGHT}};
    const struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &asked.output, 0, "a picture, as for shot", "FILE"},
        {"columns", 0, POPT_ARG_STRING, &asked.columns, 0, "frames across (4)", "N"},
        {"rows", 0, POPT_ARG_STRING, &asked.rows, 0, "frames down (6)", "N"},
        {"from", 0, POPT_ARG_STRING, &asked.from, 0, "the moment of the first frame", "SECONDS"},
        {"to", 0, POPT_ARG_STRING, &asked.to, 0, "the moment of the last", "SECONDS"},
        draw_options_entry(&asked.draw),
        library_options_entry(),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"DEMO -o FILE [OPTION...]", 1, 1, options});
    if (!asked.output) {
        usage_error("say where the picture goes, with -o FILE.png");
    }
    int status = draw_and_save(&asked, plan_of(&asked), arguments.words[0]);
    arguments_free(&arguments);
    return status;
}
