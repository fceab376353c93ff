/* The input is a project, whose every class is then asked for. */
#include <stdlib.h>
#include <string.h>

#include "import/tiled/files/project.h"
#include "import/tiled/meaning/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tc_report report = {0};
    struct conversion conversion = {.map = tc_json_root(NULL, "nowhere/m.tmx", &report)};
    char *text = calloc(size + 1, 1);
    if (text) {
        project_parse(&conversion, memcpy(text, data, size), size, "nowhere/p.tiled-project");
    }
    free(text);
    for (ptrdiff_t i = 0; i < shlen(conversion.classes); i++) {
        properties_read_class(&conversion, conversion.classes[i].key, &(struct properties){0});
    }
    conversion_release(&conversion);
    tc_report_clear(&report);
    return 0;
}
