#include "map/heights.h"

#include <math.h>

static const double storey = 1;

tc_json heights_mover(const tc_json *entry, const char *key) {
    tc_json mover = tc_json_member(entry, key);
    mover.value = cJSON_IsFalse(mover.value) ? NULL : mover.value;
    return mover;
}

bool heights_has_slab(const tc_json *entry) {
    return has_member(entry, "ceiling") || heights_mover(entry, "door").value;
}

struct heights heights_read(const tc_json *entry, double default_top_z) {
    tc_json door = heights_mover(entry, "door");
    struct heights heights = {.floor_z = member_coordinate(entry, "floor_z", 0),
                              .top_z = member_coordinate(entry, "top_z", default_top_z)};
    heights.ceiling_z =
        member_coordinate(entry, "ceiling_z", door.value ? heights.floor_z : storey);
    heights.open_z = heights.ceiling_z;
    if (door.value) {
        heights.open_z =
            member_coordinate(&door, "to_z", fmin(heights.floor_z + storey, heights.top_z));
    }
    return heights;
}

static double raise_to_ceiling(double highest, const tc_json *entry) {
    if (!heights_has_slab(entry)) {
        return highest;
    }
    struct heights heights = heights_read(entry, INFINITY);
    return fmax(highest, fmax(heights.ceiling_z, heights.open_z));
}

double heights_default_top(const cJSON *document) {
    tc_json root = tc_json_root(document, "", NULL);
    tc_json painted = tc_json_member(&root, "painted");
    tc_json strips = tc_json_member(&painted, "strips");
    tc_json lists[] = {tc_json_member(&root, "legend"), tc_json_member(&root, "sectors"),
                       tc_json_member(&painted, "colours")};
    double highest = raise_to_ceiling(-INFINITY, &strips);
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        for (tc_json entry = tc_json_first(&lists[i]); entry.value; tc_json_next(&entry)) {
            highest = raise_to_ceiling(highest, &entry);
        }
    }
    return isinf(highest) ? storey : highest;
}
