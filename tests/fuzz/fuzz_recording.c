#include <stdlib.h>

#include "played.h"
#include "rules/saves/recording.h"

enum { MOST_TICKS = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tc_report report = {0};
    struct game *game = NULL;
    uint8_t *sealed = played_reseal(bytes, size);
    struct recording *recording =
        recording_parse(NULL, sealed, size, played_path(), &game, &report);
    for (int tick = 0; recording && tick < recording_length(recording) && tick < MOST_TICKS;
         tick++) {
        game_step(game, recording_command(recording, tick));
    }
    played_briefly(game);
    recording_destroy(recording);
    free(sealed);
    tc_report_clear(&report);
    return 0;
}
