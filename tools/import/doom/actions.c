#include "import/doom/actions.h"

#include <stddef.h>

enum { MAX_SPECIALS = 10 };

static const struct {
    struct action action;
    int specials[MAX_SPECIALS];
} actions[] = {
    {{EFFECT_EXIT, CAUSE_SWITCH, NULL}, {11, 51}},
    {{EFFECT_EXIT, CAUSE_WALK, NULL}, {52, 124}},
    {{EFFECT_DOOR, CAUSE_PUSH, NULL}, {1, 117}},
    {{EFFECT_DOOR, CAUSE_PUSH, "blue_key"}, {26}},
    {{EFFECT_DOOR, CAUSE_PUSH, "yellow_key"}, {27}},
    {{EFFECT_DOOR, CAUSE_PUSH, "red_key"}, {28}},
    {{EFFECT_DOOR, CAUSE_SWITCH, NULL}, {29, 63, 111, 114}},
    {{EFFECT_DOOR, CAUSE_WALK, NULL}, {4, 90, 105, 108}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, NULL}, {31, 118}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, "blue_key"}, {32}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, "red_key"}, {33}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, "yellow_key"}, {34}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, NULL}, {46, 61, 103, 112, 115}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, "blue_key"}, {99, 133}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, "red_key"}, {134, 135}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, "yellow_key"}, {136, 137}},
    {{EFFECT_DOOR_STAYS, CAUSE_WALK, NULL}, {2, 86, 106, 109}},
    {{EFFECT_LIFT, CAUSE_SWITCH, NULL}, {21, 62, 122, 123}},
    {{EFFECT_LIFT, CAUSE_WALK, NULL}, {10, 88, 120, 121}},
    {{EFFECT_FLOOR_LOWEST, CAUSE_SWITCH, NULL}, {23, 60}},
    {{EFFECT_FLOOR_LOWEST, CAUSE_WALK, NULL}, {37, 38, 82, 84}},
    {{EFFECT_FLOOR_HIGHEST, CAUSE_SWITCH, NULL}, {45, 70, 71, 102}},
    {{EFFECT_FLOOR_HIGHEST, CAUSE_WALK, NULL}, {19, 36, 83, 98}},
    {{EFFECT_FLOOR_NEXT, CAUSE_SWITCH, NULL}, {18, 20, 47, 68, 69, 131, 132}},
    {{EFFECT_FLOOR_NEXT, CAUSE_WALK, NULL}, {22, 95, 119, 128, 129, 130}},
    {{EFFECT_FLOOR_CEILING, CAUSE_SWITCH, NULL}, {24, 64, 101}},
    {{EFFECT_FLOOR_CEILING, CAUSE_WALK, NULL}, {5, 91}},
};

struct action action_of(int special) {
    for (size_t i = 0; special != 0 && i < sizeof actions / sizeof *actions; i++) {
        for (int j = 0; j < MAX_SPECIALS; j++) {
            if (actions[i].specials[j] == special) {
                return actions[i].action;
            }
        }
    }
    return (struct action){.effect = EFFECT_NONE};
}

const struct sector_effect *sector_effect_of(int special) {
    static const struct sector_effect effects[] = {
        {"damage", 20, 4}, {"damage", 10, 5}, {"damage", 5, 7},
        {"secret", 0, 9},  {"exit", 0, 11},   {"damage", 20, 16},
    };
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++) {
        if (effects[i].special == special) {
            return &effects[i];
        }
    }
    return NULL;
}
