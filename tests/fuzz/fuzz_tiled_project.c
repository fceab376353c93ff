/* The input is a project, whose every class is then asked for. */
#include "import/tiled/files/project.h"
#include "import/tiled/meaning/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tc_report report = {0};
    struct conversion conversion = {.map = tc_json_root(NULL, "nowhere/m.tmx", &report)};
    project_parse(&conversion, (const char *)data, size, "nowhere/p.tiled-project");
    for (ptrdiff_t i = 0; i < shlen(conversion.classes); i++) {
        properties_read_class(&conversion, conversion.classes[i].key, &(struct properties){0});
    }
    conversion_release(&conversion);
    tc_report_clear(&report);
    return 0;
}
