#include <stdlib.h>

#include "played.h"
#include "rules/saves/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tc_report report = {0};
    uint8_t *sealed = played_reseal(bytes, size);
    played_briefly(save_parse(NULL, sealed, size, played_path(), &report));
    free(sealed);
    tc_report_clear(&report);
    return 0;
}
