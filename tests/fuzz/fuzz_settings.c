#include <stdint.h>

#include "interface/input/input.h"
#include "interface/settings/settings_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    settings chosen;
    tc_report report = {0};
    settings_parse(&chosen, (const char *)data, size, "settings.json", &report);
    tc_report_clear(&report);
    for (setting which = 0; which < SETTING_COUNT; which++) {
        chosen.values[which] = setting_stepped(which, chosen.values[which], 1);
    }
    for (control which = 0; which < CONTROL_COUNT; which++) {
        char text[32];
        bindings_describe(&chosen.keys, which, text, sizeof text);
    }
    input_take_command(&(input){.sticks = {1, -1, 1, -1}}, &chosen);
    return 0;
}
