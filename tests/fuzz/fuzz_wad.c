/* Converts a WAD or an archive, loads what comes of it, draws a small frame and plays a few ticks.
 */
#include <stdlib.h>

#include "fuzz/played.h"
#include "import/doom/doom.h"
#include "import/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    setenv("XDG_DATA_DIRS", "/nowhere", true); /* or each run would read Freedoom */
    const struct import_request request = {.path = "fuzzed.wad"};
    struct import import = {.has_map = true};
    tc_report report = {0};
    if (doom_importer.convert(&request, (const char *)data, size, &import, &report)) {
        played_level(import_load(&request, &import, &report));
    }
    import_clear(&import);
    tc_report_clear(&report);
    return 0;
}
