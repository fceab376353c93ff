#include <stdlib.h>
#include <string.h>

#include "import/formats.h"
#include "import/tiled/tiled.h"
#include "played.h"
#include "support/scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *path;
    path = path ? path : source_path("tests/fuzz/seeds/tiled/fuzz.tmx");
    char *text = memcpy(calloc(size + 1, 1), data, size);
    struct import_request request = {.path = path};
    struct import import = {.has_map = true, .map.path = path};
    if (tiled_importer.recognises(text, size) &&
        tiled_importer.convert(&request, text, size, &import, NULL)) {
        played_level(import_load(&request, &import, NULL));
    }
    import_clear(&import);
    free(text);
    return 0;
}
