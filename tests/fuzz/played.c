#include "played.h"

#include <stdlib.h>
#include <string.h>

#include "rules/maths.h"
#include "rules/status.h"
#include "rules/view/view.h"
#include "support/scratch.h"

enum { TICKS = 24, WIDTH = 32, HEIGHT = 20, LOOK_BACK = 135, CHECKSUM_BYTES = 8 };

void played_briefly(struct game *game) {
    static uint32_t pixels[WIDTH * HEIGHT];
    static tc_renderer *renderer;
    if (!renderer) {
        renderer = tc_renderer_create(
            &(tc_renderer_options){.width = WIDTH, .height = HEIGHT, .threads = 1}, NULL);
    }
    if (!game) {
        return;
    }
    for (int tick = 0; tick < TICKS; tick++) {
        game_step(game, (struct command){.forward = COMMAND_FULL,
                                         .buttons = (uint8_t)tick,
                                         .weapon = tick == TICKS / 2 ? COMMAND_NEXT_WEAPON : 0});
    }
    game_status_of(game);
    struct game_view view =
        game_view_of(game, &(struct view_options){.between = 0.5, .tilt = 1, .bob = 1});
    tc_render(renderer, &view.frame, pixels, WIDTH);
    view.frame.camera.yaw += LOOK_BACK;
    tc_render(renderer, &view.frame, pixels, WIDTH);
    game_destroy(game);
}

void played_level(tc_level *level) {
    tc_report report = {0};
    if (level) {
        played_briefly(game_create(game_data_load(played_path(), &report), level,
                                   &(struct game_setup){0}, &report));
    }
    tc_report_clear(&report);
}

uint8_t *played_reseal(const uint8_t *bytes, size_t size) {
    uint8_t *copy = memcpy(malloc(size + (size == 0)), bytes, size);
    if (size >= CHECKSUM_BYTES) {
        uint64_t hash = hash_bytes(HASH_START, copy, size - CHECKSUM_BYTES);
        for (int i = 0; i < CHECKSUM_BYTES; i++) {
            copy[size - CHECKSUM_BYTES + i] = (uint8_t)(hash >> 8 * i);
        }
    }
    return copy;
}

const char *played_path(void) {
    static const char *path;
    path = path ? path : source_path("tests/rules/fixture/game.json");
    return path;
}
