#include "import/doom/actions.h"

#include <string.h>

enum { MAX_SPECIALS = 10 };

static const struct {
    struct action action;
    int specials[MAX_SPECIALS];
} actions[] = {
    {{EFFECT_EXIT, CAUSE_SWITCH, NULL, 0}, {11, 51}},
    {{EFFECT_EXIT, CAUSE_WALK, NULL, 0}, {52, 124}},
    {{EFFECT_TELEPORT, CAUSE_WALK, NULL, 0}, {39, 97}},
    {{EFFECT_DOOR, CAUSE_PUSH, NULL, 0}, {1, 117}},
    {{EFFECT_DOOR, CAUSE_PUSH, "blue_key", 0}, {26}},
    {{EFFECT_DOOR, CAUSE_PUSH, "yellow_key", 0}, {27}},
    {{EFFECT_DOOR, CAUSE_PUSH, "red_key", 0}, {28}},
    {{EFFECT_DOOR, CAUSE_SWITCH, NULL, 0}, {29, 63, 111, 114}},
    {{EFFECT_DOOR, CAUSE_WALK, NULL, 0}, {4, 90, 105, 108}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, NULL, 0}, {31, 118}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, "blue_key", 0}, {32}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, "red_key", 0}, {33}},
    {{EFFECT_DOOR_STAYS, CAUSE_PUSH, "yellow_key", 0}, {34}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, NULL, 0}, {61, 103, 112, 115}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, "blue_key", 0}, {99, 133}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, "red_key", 0}, {134, 135}},
    {{EFFECT_DOOR_STAYS, CAUSE_SWITCH, "yellow_key", 0}, {136, 137}},
    {{EFFECT_DOOR_STAYS, CAUSE_WALK, NULL, 0}, {2, 86, 106, 109}},
    {{EFFECT_DOOR_STAYS, CAUSE_SHOT, NULL, 0}, {46}},
    {{EFFECT_LIFT, CAUSE_SWITCH, NULL, 0}, {21, 62, 122, 123}},
    {{EFFECT_LIFT, CAUSE_WALK, NULL, 0}, {10, 53, 87, 88, 120, 121}},
    {{EFFECT_FLOOR_LOWEST, CAUSE_SWITCH, NULL, 0}, {9, 23, 60}},
    {{EFFECT_FLOOR_LOWEST, CAUSE_WALK, NULL, 0}, {37, 38, 82, 84}},
    {{EFFECT_FLOOR_HIGHEST, CAUSE_SWITCH, NULL, 0}, {45, 102}},
    {{EFFECT_FLOOR_HIGHEST, CAUSE_SWITCH, NULL, 8}, {70, 71}},
    {{EFFECT_FLOOR_HIGHEST, CAUSE_WALK, NULL, 0}, {19, 83}},
    {{EFFECT_FLOOR_HIGHEST, CAUSE_WALK, NULL, 8}, {36, 98}},
    {{EFFECT_FLOOR_NEXT, CAUSE_SWITCH, NULL, 0}, {18, 20, 68, 69, 131, 132}},
    {{EFFECT_FLOOR_NEXT, CAUSE_WALK, NULL, 0}, {22, 30, 95, 96, 119, 128, 129, 130}},
    {{EFFECT_FLOOR_NEXT, CAUSE_SHOT, NULL, 0}, {47}},
    {{EFFECT_FLOOR_CEILING, CAUSE_SWITCH, NULL, 0}, {64, 101}},
    {{EFFECT_FLOOR_CEILING, CAUSE_WALK, NULL, 0}, {5, 91}},
    {{EFFECT_FLOOR_CEILING, CAUSE_SHOT, NULL, 0}, {24}},
    {{EFFECT_FLOOR_CEILING, CAUSE_SWITCH, NULL, -8}, {55, 65}},
    {{EFFECT_FLOOR_CEILING, CAUSE_WALK, NULL, -8}, {56, 94}},
    {{EFFECT_FLOOR_RISE, CAUSE_SWITCH, NULL, 24}, {15, 66}},
    {{EFFECT_FLOOR_RISE, CAUSE_SWITCH, NULL, 32}, {14, 67}},
    {{EFFECT_FLOOR_RISE, CAUSE_SWITCH, NULL, 512}, {140}},
    {{EFFECT_FLOOR_RISE, CAUSE_WALK, NULL, 24}, {58, 59, 92, 93}},
    {{EFFECT_STAIRS, CAUSE_SWITCH, NULL, 8}, {7}},
    {{EFFECT_STAIRS, CAUSE_SWITCH, NULL, 16}, {127}},
    {{EFFECT_STAIRS, CAUSE_WALK, NULL, 8}, {8}},
    {{EFFECT_STAIRS, CAUSE_WALK, NULL, 16}, {100}},
    {{EFFECT_CEILING_RISE, CAUSE_WALK, NULL, 0}, {40}},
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

int action_key(int tag, enum effect effect) {
    return tag * EFFECT_COUNT + (int)effect;
}

const struct boss *boss_of(const char *level, int thing_type) {
    enum { SPIDER = 7, CYBERDEMON = 16, MANCUBUS = 67, ARACHNOTRON = 68, KEEN = 72, BARON = 3003 };
    static const struct boss bosses[] = {
        {"E1M8", BARON, FIRST_BOSS_TAG, {EFFECT_FLOOR_LOWEST, CAUSE_DEATH, NULL, 0}},
        {"E2M8", CYBERDEMON, FIRST_BOSS_TAG, {EFFECT_EXIT, CAUSE_DEATH, NULL, 0}},
        {"E3M8", SPIDER, FIRST_BOSS_TAG, {EFFECT_EXIT, CAUSE_DEATH, NULL, 0}},
        {"E4M6", CYBERDEMON, FIRST_BOSS_TAG, {EFFECT_DOOR_STAYS, CAUSE_DEATH, NULL, 0}},
        {"E4M8", SPIDER, FIRST_BOSS_TAG, {EFFECT_FLOOR_LOWEST, CAUSE_DEATH, NULL, 0}},
        {"MAP07", MANCUBUS, FIRST_BOSS_TAG, {EFFECT_FLOOR_LOWEST, CAUSE_DEATH, NULL, 0}},
        {"MAP07", ARACHNOTRON, SECOND_BOSS_TAG, {EFFECT_FLOOR_NEXT, CAUSE_DEATH, NULL, 0}},
        {NULL, KEEN, FIRST_BOSS_TAG, {EFFECT_DOOR_STAYS, CAUSE_DEATH, NULL, 0}},
    };
    for (size_t i = 0; i < sizeof bosses / sizeof *bosses; i++) {
        const struct boss *boss = &bosses[i];
        if (boss->thing_type == thing_type && (!boss->level || strcmp(boss->level, level) == 0)) {
            return boss;
        }
    }
    return NULL;
}

const tc_map_room *sector_effect_of(int special) {
    static const struct {
        int special;
        tc_map_room room;
    } effects[] = {
        {4, {.damage = 20}},   {5, {.damage = 10}},  {7, {.damage = 5}},
        {9, {.secret = true}}, {11, {.exit = true}}, {16, {.damage = 20}},
    };
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++) {
        if (effects[i].special == special) {
            return &effects[i].room;
        }
    }
    return NULL;
}
