#include "viewed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    viewed_briefly(tc_level_parse((const char *)data, size, "fuzz.json", NULL, NULL));
    return 0;
}
