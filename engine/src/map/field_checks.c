/* Each value of a map against the tables of fields. */
#include <stdio.h>

#include "base/list.h"
#include "base/name_table.h"
#include "base/numbers.h"
#include "base/text.h"
#include "map/validator.h"
#include "json/places.h"

struct inspection {
    struct arena *scratch;
    bool is_safe;
};

static void check_record(struct inspection *inspection, const tc_json *place,
                         const struct record *record, const void *data);

static void check_number(struct inspection *inspection, const tc_json *place,
                         const struct field *field, double number) {
    if (!(number >= field->low && number <= field->high)) {
        tc_json_error(place, "%.10g is out of range; give a number from %.10g to %.10g", number,
                      field->low, field->high);
        inspection->is_safe = false;
    } else if (field->type == FIELD_MAYBE_WHOLE && number != floor(number)) {
        tc_json_error(place, "%.10g has a fraction; give a whole number", number);
    }
}

static void check_text(const tc_json *place, const char *text, double most_bytes) {
    size_t length = strlen(text);
    if (most_bytes > 0 && (double)length > most_bytes) {
        tc_json_error(place, "too long: it has %zu bytes, and the limit is %g", length, most_bytes);
        return;
    }
    for (size_t at = 0, size = 0; at < length; at += size) {
        size = (size_t)text_character_size(text + at, length - at);
        if (size == 0) {
            tc_json_error(place, "the text is not UTF-8");
            return;
        }
    }
}

static void check_name(struct inspection *inspection, const tc_json *place, const char *name,
                       struct name_table *names) {
    check_text(place, name, 0);
    if (name_table_index(names, name) >= 0) {
        tc_json_error(place, "this name is given twice; keep one");
    } else {
        name_table_add(names, inspection->scratch, name, NULL);
    }
}

static bool check_count(struct inspection *inspection, const tc_json *place, struct any_list list,
                        int most) {
    if (list.count > most) {
        tc_json_error(place, "too many: it has %d items, and the limit is %d", list.count, most);
    } else if (list.count < 0 || (list.count > 0 && !list.items)) {
        tc_json_error(place, "it counts %d items, which it does not have", list.count);
    } else {
        return true;
    }
    inspection->is_safe = false;
    return false;
}

static void check_list(struct inspection *inspection, const tc_json *place,
                       const struct field *field, struct any_list list) {
    struct name_table names = {0};
    if (!check_count(inspection, place, list, (int)field->high)) {
        return;
    }
    for (int i = 0; i < list.count; i++) {
        const char *data = list.items + (size_t)i * field->record->size;
        tc_json item = place_of_item(place, i);
        item.key = field->type == FIELD_NAMED ? pointer_load(data) : NULL;
        if (item.key) {
            check_name(inspection, &item, item.key, &names);
        } else if (field->type == FIELD_NAMED) {
            tc_json_error(&item, "it has no name; give it one");
            inspection->is_safe = false;
        }
        check_record(inspection, &item, field->record, data);
    }
}

static void check_pair(struct inspection *inspection, const tc_json *place,
                       const struct field *field, tc_vec2 pair) {
    if (field->type != FIELD_HEIGHT || pair.x != 0) {
        check_number(inspection, place, field, pair.x);
    }
    check_number(inspection, place, field, pair.y);
}

static void check_value(struct inspection *inspection, const tc_json *place,
                        const struct field *field, const void *value) {
    switch (field->type) {
    case FIELD_NUMBER:
        check_number(inspection, place, field, *(const double *)value);
        break;
    case FIELD_WHOLE:
        check_number(inspection, place, field, *(const int *)value);
        break;
    case FIELD_MAYBE:
    case FIELD_MAYBE_WHOLE:
    case FIELD_MAYBE_FLAG:
    case FIELD_START:
        check_number(inspection, place, field, ((const tc_maybe *)value)->value);
        break;
    case FIELD_TEXT:
        check_text(place, pointer_load(value), field->high);
        break;
    case FIELD_PAIR:
    case FIELD_POINT:
    case FIELD_SIZE:
    case FIELD_HEIGHT:
        check_pair(inspection, place, field, *(const tc_vec2 *)value);
        break;
    case FIELD_RECORD:
        check_record(inspection, place, field->record, value);
        break;
    case FIELD_POINTER:
    case FIELD_SWITCH:
        check_record(inspection, place, field->record, pointer_load(value));
        break;
    case FIELD_LIST:
    case FIELD_NAMED:
        check_list(inspection, place, field, list_load(value));
        break;
    default:
        break;
    }
}

/* Zero is a number like any other. */
static bool can_be_missing(const struct field *field) {
    return field->type == FIELD_TEXT || field->type == FIELD_MAYBE;
}

static void check_record(struct inspection *inspection, const tc_json *place,
                         const struct record *record, const void *data) {
    for (const struct field *field = record->fields; field->type != FIELD_END; field++) {
        const void *value = (const char *)data + field->offset;
        tc_json member = field->key ? place_of_key(place, field->key) : *place;
        if (field->type == FIELD_WITHIN) { /* its keys lie among the owner's, so none is short */
            check_record(inspection, place, &(struct record){.fields = field->record->fields},
                         value);
        } else if (!field_is_blank(field, value)) {
            bool may_be_short =
                record->shorthand && field->key && strcmp(field->key, record->shorthand) == 0;
            check_value(inspection, may_be_short ? place : &member, field, value);
        } else if (field->required && can_be_missing(field)) {
            tc_json_error(&member, "missing; give %s", field->required);
        }
    }
}

tc_json map_entry_place(const tc_json *legend, const tc_map *map, int index,
                        char number[ENTRY_NUMBER_SIZE]) {
    const char *symbol = map->legend.items[index].symbol;
    if (!symbol) {
        (void)snprintf(number, ENTRY_NUMBER_SIZE, "%d", index + 1);
    }
    return place_of_key(legend, symbol ? symbol : number);
}

static void check_legend(struct inspection *inspection, const tc_json *root, const tc_map *map) {
    tc_json legend = place_of_key(root, "legend");
    struct name_table symbols = {0};
    if (!check_count(inspection, &legend, list_load(&map->legend), MAX_NAMES)) {
        return;
    }
    for (int i = 0; i < map->legend.count; i++) {
        char number[ENTRY_NUMBER_SIZE];
        tc_json place = map_entry_place(&legend, map, i, number);
        if (map->legend.items[i].symbol) {
            check_name(inspection, &place, map->legend.items[i].symbol, &symbols);
        }
        check_record(inspection, &place, &entry_record, &map->legend.items[i]);
    }
}

bool grid_size_is_allowed(const tc_map_grid *grid, const tc_json *place) {
    if (grid->width > MAX_GRID_SIDE || grid->height > MAX_GRID_SIDE) {
        tc_json_error(place, "the grid is too large: it is %d by %d, and the limit is %d each way",
                      grid->width, grid->height, MAX_GRID_SIDE);
        return false;
    }
    return true;
}

static bool grid_is_sound(const tc_map_grid *grid, int entry_count, const tc_json *place) {
    if (grid->width == 0 && grid->height == 0) {
        return true;
    }
    if (grid->width < 1 || grid->height < 1 || !grid->cells) {
        tc_json_error(place, "a grid needs its width, its height and its cells");
        return false;
    }
    if (!grid_size_is_allowed(grid, place)) {
        return false;
    }
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->cells[i] < 0 || grid->cells[i] > entry_count) {
            tc_json_error(place, "cell (%d, %d) holds %d, but the legend has %d entries",
                          i % grid->width, i / grid->width, grid->cells[i], entry_count);
            return false;
        }
    }
    return true;
}

static void check_storeys(struct inspection *inspection, const tc_json *root, const tc_map *map) {
    tc_json list = place_of_key(root, "storeys");
    tc_map_grid largest = {0};
    if (!check_count(inspection, &list, list_load(&map->storeys), MAX_STOREYS)) {
        return;
    }
    for (int i = 0; i < map->storeys.count; i++) {
        const tc_map_storey *storey = &map->storeys.items[i];
        tc_json place = place_of_item(&list, i);
        check_record(inspection, &place, &storey_record, storey);
        inspection->is_safe &= grid_is_sound(&storey->grid, map->legend.count, &place);
        largest.width = int_max(largest.width, storey->grid.width);
        largest.height = int_max(largest.height, storey->grid.height);
    }
    if (inspection->is_safe &&
        (int64_t)largest.width * largest.height * map->storeys.count > MAX_GRID_CELLS) {
        tc_json_error(&list,
                      "too many cells: %d storeys of up to %d by %d, and the limit is %d in all",
                      map->storeys.count, largest.width, largest.height, MAX_GRID_CELLS);
        inspection->is_safe = false;
    }
}

bool map_check_fields(const tc_map *map, const tc_json *root) {
    struct inspection inspection = {arena_create(), true};
    if (inspection.scratch && !map->out_of_memory) {
        check_record(&inspection, root, &map_record, map);
        check_legend(&inspection, root, map);
        tc_json grid = place_of_key(root, "grid");
        inspection.is_safe &= grid_is_sound(&map->grid, map->legend.count, &grid);
        check_storeys(&inspection, root, map);
    } else {
        tc_json_error(root, "out of memory");
        inspection.is_safe = false;
    }
    arena_destroy(inspection.scratch);
    return inspection.is_safe;
}
