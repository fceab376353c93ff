/* The input is a script. After a zero byte come saved variables for it to be given. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "played.h"
#include "rules/saves/save.h"
#include "script/scripts.h"
#include "support/scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char MAP[] =
    "{\"script\": \"fuzzed.lua\", \"grid\": [\"######\", \"#P.eD#\", \"######\"],"
    " \"legend\": {\"#\": {\"wall\": \"#888\"}, \".\": {\"floor\": \"#444\"},"
    "  \"P\": {\"floor\": \"#444\", \"start\": true}, \"e\": {\"floor\": \"#444\", \"target\": "
    "\"e\"},"
    "  \"D\": {\"floor\": \"#444\", \"ceiling\": \"#888\", \"door\": {\"tag\": \"gate\"}}},"
    " \"things\": [{\"kind\": \"switch\", \"id\": \"lever\", \"x\": 2.2, \"y\": 1.5},"
    "  {\"kind\": \"medkit\", \"x\": 2, \"y\": 1.5}, {\"kind\": \"post\", \"x\": 3.5, \"y\": "
    "1.2}]}";

enum { TICKS = 4 };

/* Whatever can be saved has to load as the same game. */
static void save_and_load(const struct game *game, const char *path) {
    if (save_write(NULL, game, path, NULL)) {
        struct game *loaded = save_load(NULL, path, NULL);
        if (!loaded || game_hash(loaded) != game_hash(game)) {
            abort();
        }
        game_destroy(loaded);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *map_path;
    static const char *script_path;
    static const char *save_path;
    if (!map_path) {
        map_path = scratch_write_text("map.json", MAP);
        script_path = scratch_path("fuzzed.lua");
        save_path = scratch_path("fuzzed.save");
    }
    const uint8_t *zero = size > 0 ? memchr(bytes, 0, size) : NULL;
    size_t length = zero ? (size_t)(zero - bytes) : size;
    FILE *file = fopen(script_path, "wb");
    if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0) {
        abort();
    }
    struct game *game = game_open(
        NULL, &(struct game_setup){.game_path = played_path(), .map_path = map_path}, NULL);
    for (int tick = 0; game && tick < TICKS; tick++) {
        game_step(game, (struct command){.forward = COMMAND_FULL, .buttons = (uint8_t)tick});
    }
    if (game && zero) {
        scripts_read(game, (struct span){zero + 1, size - length - 1}, (const int[]){0, 1, 2}, 3);
    } else if (game) {
        save_and_load(game, save_path);
    }
    played_briefly(game);
    return 0;
}
