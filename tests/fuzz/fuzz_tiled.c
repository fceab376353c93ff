#include <stdlib.h>
#include <string.h>

#include "import/formats.h"
#include "import/tiled/tiled.h"
#include "viewed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memcpy(calloc(size + 1, 1), data, size);
    struct import_request request = {.path = "maps/examples/tiled/fuzz.tmx"};
    struct import import = {0};
    if (tiled_importer.recognises(text, size) &&
        tiled_importer.convert(&request, text, size, &import, NULL)) {
        viewed_briefly(import_load(&request, &import, NULL));
    }
    import_clear(&import);
    free(text);
    return 0;
}
