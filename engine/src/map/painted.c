#include "map/painted.h"

#include "base/colour.h"
#include "base/hash.h"
#include "map/cell_entries.h"
#include "map/sheet.h"

enum {
    DEFAULT_PIXELS_PER_UNIT = 16,
    MAX_PIXELS_PER_UNIT = 256,
    LAST_COLUMN = 255,
    HALF_ALPHA = 0x80,
    REMEMBERED_PIXELS = 4096,
};

struct paint {
    int32_t space;
    int16_t column;
};

struct paint_box {
    uint32_t colours[MAX_PAINTED_COLOURS];
    struct paint paints[MAX_PAINTED_COLOURS];
    int count;
    int32_t strips; /* the space of every other colour, or TC_NONE */
    /* Pixels that have been matched, by their hash. Zeros are right: transparent is empty. */
    uint32_t matched[REMEMBERED_PIXELS];
    struct paint matches[REMEMBERED_PIXELS];
};

static struct paint match(const struct paint_box *box, uint32_t pixel) {
    if (pixel >> 24 < HALF_ALPHA) {
        return (struct paint){.space = EMPTY_SPACE, .column = CELL_OWN_COLUMN};
    }
    int nearest = colour_nearest(box->colours, box->count, pixel);
    bool is_listed = box->count > 0 && colour_difference(box->colours[nearest], pixel) == 0;
    if (!is_listed && box->strips != TC_NONE) {
        return (struct paint){.space = box->strips, .column = (int16_t)(pixel >> 16 & 0xFF)};
    }
    return box->paints[nearest];
}

static void fill(struct paint_box *box, const uint32_t *pixels, struct cell_map *map) {
    for (int i = 0; i < map->width * map->height; i++) {
        uint64_t slot = hash_word(0, pixels[i]) % REMEMBERED_PIXELS;
        if (box->matched[slot] != pixels[i]) {
            box->matched[slot] = pixels[i];
            box->matches[slot] = match(box, pixels[i]);
        }
        map->cells[i] = box->matches[slot].space;
        map->columns[i] = box->matches[slot].column;
    }
}

static uint32_t read_key_colour(const tc_json *member) {
    cJSON text = {.type = cJSON_String, .valuestring = member->value->string};
    tc_json key = *member;
    key.value = &text;
    return tc_json_colour(&key, 0);
}

static void read_paints(struct loader *loader, const tc_json *json, struct cell_entries *entries,
                        struct paint_box *box) {
    tc_json colours = tc_json_member(json, "colours");
    tc_json strips = tc_json_member(json, "strips");
    box->count = tc_json_names(&colours, MAX_PAINTED_COLOURS);
    for (tc_json item = tc_json_first(&colours); box->count && item.value; tc_json_next(&item)) {
        struct paint *paint = &box->paints[item.index];
        box->colours[item.index] = read_key_colour(&item);
        paint->space = cell_entries_add(loader, entries, &item, KEYS_PAINTED_ENTRY)->space;
        paint->column =
            (int16_t)tc_json_get_integer(&item, "column", 0, LAST_COLUMN, CELL_OWN_COLUMN);
    }
    box->strips = strips.value
                      ? cell_entries_add(loader, entries, &strips, KEYS_PAINTED_ENTRY)->space
                      : TC_NONE;
    if (!strips.value) {
        tc_json_require(&colours, "what each colour is, as in { \"#000000\": { \"wall\": ... } }");
    }
}

static struct cell_map read_placement(const tc_json *json) {
    struct cell_map map = {.cells_per_unit =
                               tc_json_get_number(json, "pixels_per_unit", 1, MAX_PIXELS_PER_UNIT,
                                                  DEFAULT_PIXELS_PER_UNIT)};
    tc_json origin = tc_json_member(json, "origin");
    tc_json_numbers(&origin, -MAX_COORDINATE, MAX_COORDINATE, map.origin, 2);
    return map;
}

void painted_read(struct loader *loader) {
    tc_json json = tc_json_member(&loader->root, "painted");
    struct paint_box *box =
        is_object_of(&json, KEYS_PAINTED) ? SCRATCH_NEW(loader, struct paint_box, 1) : NULL;
    struct cell_entries entries;
    if (!box || !cell_entries_open(loader, &entries, MAX_PAINTED_COLOURS + 1)) {
        return;
    }
    read_paints(loader, &json, &entries, box);
    struct cell_map map = read_placement(&json);
    tc_json path = tc_json_member(&json, "picture");
    struct sheet sheet = sheet_open(loader, &path, 1, 1);
    struct art_picture picture;
    if (!sheet_cut(loader, &sheet, &path, &picture)) {
        return;
    }
    map.width = picture.width;
    map.height = picture.height;
    map.cells = LEVEL_NEW(loader, int32_t, map.width * map.height);
    map.columns = LEVEL_NEW(loader, int16_t, map.width * map.height);
    if (map.cells && map.columns) {
        fill(box, picture.pixels, &map);
        cell_entries_apply(loader, &entries, &map);
        loader->level->painted = map;
    }
}
