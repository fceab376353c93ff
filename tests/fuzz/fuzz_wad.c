/* Converts a WAD, loads what comes of it, draws a small frame and plays a few ticks. */
#include "bench/canvas.h"
#include "import/doom/doom.h"
#include "import/formats.h"
#include "rules/view.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play(tc_level *level) {
    struct game *game =
        game_create(game_data_load(NULL, NULL), level, &(struct game_setup){0}, NULL);
    struct canvas canvas;
    tc_renderer_options options = {.width = 48, .height = 27, .threads = 1};
    if (canvas_open(&canvas, &options, NULL) && game) {
        for (int tick = 0; tick < 8; tick++) {
            game_step(game, (struct command){.forward = COMMAND_FULL, .buttons = COMMAND_USE});
        }
        tc_frame frame = game_view_of(game, &(struct view_options){0}).frame;
        canvas_draw(&canvas, &frame);
    }
    canvas_close(&canvas);
    game_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct import_request request = {.path = "fuzzed.wad"};
    struct import import = {0};
    tc_report report = {0};
    if (doom_importer.convert(&request, (const char *)data, size, &import, &report)) {
        tc_level *level = import_load(&request, &import, &report);
        if (level) {
            play(level);
        }
    }
    import_clear(&import);
    tc_report_clear(&report);
    return 0;
}
