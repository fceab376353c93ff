#include "import/doom/units.h"

#include <math.h>

enum { MAP_UNITS = 64 };

/* Adding 0 keeps a negative zero out of the file. */
static double length_of(double map_units) {
    return map_units / MAP_UNITS + 0.0;
}

static double height_of(double map_units) {
    return map_units * 6 / (5 * MAP_UNITS) + 0.0;
}

void add_length(cJSON *object, const char *key, double map_units) {
    cJSON_AddNumberToObject(object, key, round(length_of(map_units) * 1e6) / 1e6);
}

void add_height(cJSON *object, const char *key, double map_units) {
    cJSON_AddNumberToObject(object, key, height_of(map_units));
}

void add_size(cJSON *object, int width, int height) {
    const double size[2] = {length_of(width), height_of(height)};
    cJSON_AddItemToObject(object, "size", cJSON_CreateDoubleArray(size, 2));
}

void add_place(cJSON *object, struct doom_point place, double z, double angle) {
    add_length(object, "x", place.x);
    add_length(object, "y", -place.y);
    add_height(object, "z", z);
    cJSON_AddNumberToObject(object, "yaw", fmod(360 - fmod(round(angle), 360), 360));
}

cJSON *point_json(struct doom_point point) {
    return cJSON_CreateDoubleArray((const double[]){length_of(point.x), length_of(-point.y)}, 2);
}

cJSON *append_object(cJSON *list) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

cJSON *append_thing(cJSON *things, const char *kind, struct doom_point place, int z, double angle) {
    cJSON *json = append_object(things);
    cJSON_AddStringToObject(json, "kind", kind);
    add_place(json, place, z, angle);
    return json;
}
