#include "map/json/reader.h"

#include <limits.h>
#include <strings.h>

#include "art/masonry.h"
#include "base/colour.h"
#include "base/list.h"
#include "map/memory.h"
#include "map/validator.h"
#include "json/places.h"

static bool is(const tc_json *json, tc_json_type type) {
    return tc_json_type_of(json) == type;
}

static void read_pair(const tc_json *json, const struct field *field, tc_vec2 *pair) {
    double numbers[2];
    if (tc_json_numbers(json, field->low, field->high, numbers, 2)) {
        *pair = (tc_vec2){numbers[0], numbers[1]};
    }
}

static void read_size(const tc_json *json, const struct field *field, tc_vec2 *size) {
    if (is(json, TC_JSON_LIST)) {
        read_pair(json, field, size);
    } else {
        size->y = tc_json_number(json, field->low, field->high, 0);
        size->x = field->type == FIELD_SIZE ? size->y : 0;
    }
}

static void read_point(const struct reader *reader, const tc_json *json, const struct field *field,
                       tc_vec2 *point) {
    if (is(json, TC_JSON_LIST)) {
        read_pair(json, field, point);
        return;
    }
    if (!is(json, TC_JSON_NUMBER)) {
        tc_json_error(json, "not a point; give %s", field->required);
        return;
    }
    double index = tc_json_number(json, -INFINITY, INFINITY, 0);
    if (index < 0 || index >= reader->vertices.count || index != floor(index)) {
        tc_json_error(json,
                      "there is no vertex %.10g: \"vertices\" has %d, counted from 0; correct the "
                      "index, or give [x, y]",
                      index, reader->vertices.count);
        return;
    }
    *point = reader->vertices.items[(int)index];
}

static tc_maybe read_maybe(const tc_json *json, const struct field *field) {
    if (field->type == FIELD_MAYBE_FLAG) {
        return tc_given(tc_json_bool(json, false));
    }
    if (field->type == FIELD_MAYBE_WHOLE) {
        return tc_given(tc_json_integer(json, (int)field->low, (int)field->high, 0));
    }
    if (field->type == FIELD_START && (is(json, TC_JSON_TRUE) || is(json, TC_JSON_FALSE))) {
        return (tc_maybe){.given = is(json, TC_JSON_TRUE)};
    }
    double number = tc_json_number(json, field->low, field->high, NAN);
    return isnan(number) ? (tc_maybe){.given = field->required != NULL} : tc_given(number);
}

static void read_pointer(struct reader *reader, const tc_json *json, const struct field *field,
                         void *value) {
    bool is_switch = field->type == FIELD_SWITCH;
    if (is_switch && is(json, TC_JSON_FALSE)) {
        return;
    }
    void *data = tc_map_keep(reader->map, NULL, field->record->size);
    memcpy(value, &data, sizeof data);
    if (data && !(is_switch && is(json, TC_JSON_TRUE))) {
        reader_read_record(reader, json, field->record, data);
    }
}

static void read_material_text(struct reader *reader, const tc_json *json,
                               tc_map_material *material) {
    const char *text = tc_json_text(json, "");
    if (text[0] == '#' && !strchr(text, '.')) {
        material->colour = place_read_colour(json, text) | OPAQUE_ALPHA;
    } else if (strpbrk(text, "./\\") || masonry_find(text) || strcmp(text, "sky") == 0) {
        material->picture = tc_map_text(reader->map, text);
    } else {
        tc_json_error(json,
                      "\"%.60s\" is neither a colour nor a picture; write \"#rrggbb\", or a path "
                      "such as \"brick.png\"",
                      text);
        material->colour = OPAQUE_ALPHA;
    }
}

static void read_material(struct reader *reader, const tc_json *json, tc_map_material *material) {
    if (is(json, TC_JSON_TEXT)) {
        read_material_text(reader, json, material);
    } else if (is(json, TC_JSON_OBJECT)) {
        reader_read_record(reader, json, &material_record, material);
    } else {
        tc_json_error(json, "give a colour such as \"#3a6b35\", a picture's path, or an object");
        material->colour = OPAQUE_ALPHA;
    }
}

static void read_item(struct reader *reader, const tc_json *json, const struct record *record,
                      void *data) {
    if (record == &material_record) {
        read_material(reader, json, data);
    } else if (!record->may_be_null || !is(json, TC_JSON_NULL)) {
        reader_read_record(reader, json, record, data);
    }
}

static void read_list(struct reader *reader, const tc_json *json, const struct field *field,
                      void *value) {
    bool is_named = field->type == FIELD_NAMED;
    int count = (is_named ? tc_json_names : tc_json_list)(json, (int)field->high);
    if (count == 0 || !map_reserve_items(reader->map, value, field->record->size, count)) {
        return;
    }
    struct any_list list = list_load(value);
    for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
        if (is_named && is(&item, TC_JSON_NULL)) {
            continue;
        }
        void *data = list.items + (size_t)list.count++ * field->record->size;
        if (is_named) {
            *(const char **)data = tc_map_text(reader->map, item.key);
        }
        read_item(reader, &item, field->record, data);
    }
    memcpy(value, &list, sizeof list);
}

static void read_compound(struct reader *reader, const tc_json *json, const struct field *field,
                          void *value) {
    if (field->type == FIELD_PAIR) {
        read_pair(json, field, value);
    } else if (field->type == FIELD_POINT) {
        read_point(reader, json, field, value);
    } else if (field->type == FIELD_SIZE || field->type == FIELD_HEIGHT) {
        read_size(json, field, value);
    } else if (field->type == FIELD_RECORD) {
        reader_read_record(reader, json, field->record, value);
    } else if (field->type == FIELD_POINTER || field->type == FIELD_SWITCH) {
        read_pointer(reader, json, field, value);
    } else if (field->type == FIELD_LIST || field->type == FIELD_NAMED) {
        read_list(reader, json, field, value);
    }
}

static void read_field(struct reader *reader, const tc_json *json, const struct field *field,
                       void *data) {
    void *value = (char *)data + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        *(double *)value = tc_json_number(json, field->low, field->high, 0);
        break;
    case FIELD_WHOLE:
        *(int *)value = tc_json_integer(json, (int)field->low, (int)field->high, 0);
        break;
    case FIELD_MAYBE:
    case FIELD_MAYBE_WHOLE:
    case FIELD_MAYBE_FLAG:
    case FIELD_START:
        *(tc_maybe *)value = read_maybe(json, field);
        break;
    case FIELD_FLAG:
        *(bool *)value = tc_json_bool(json, false);
        break;
    case FIELD_OPPOSITE:
        *(bool *)value = !tc_json_bool(json, true);
        break;
    case FIELD_TEXT:
        *(const char **)value = tc_map_text(reader->map, tc_json_text(json, ""));
        break;
    case FIELD_COLOUR:
        *(uint32_t *)value = tc_json_colour(json, 0) | OPAQUE_ALPHA;
        break;
    default:
        read_compound(reader, json, field, value);
    }
}

static int find_field(const struct field_list *fields, const char *key, bool is_list) {
    for (int i = 0; i < fields->count; i++) {
        if (strcasecmp(key, fields->keys[i]) == 0) {
            bool has_twin =
                fields->keys[i + 1] && strcmp(fields->keys[i], fields->keys[i + 1]) == 0;
            return i + (has_twin && is_list);
        }
    }
    return TC_NONE;
}

/* The validator finds the others that are missing, which it can tell from zeros. */
static void require_numbers(const tc_json *json, const struct field_list *fields, uint64_t met) {
    for (int i = 0; i < fields->count; i++) {
        const struct field *field = &fields->items[i];
        bool is_number = field->type == FIELD_NUMBER || field->type == FIELD_POINT;
        if (field->required && is_number && !(met >> i & 1)) {
            tc_json place = place_of_key(json, field->key);
            tc_json_require(&place, field->required);
        }
    }
}

static void read_members(struct reader *reader, const tc_json *json,
                         const struct field_list *fields, void *data) {
    uint64_t met = 0;
    for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
        int number = find_field(fields, item.key, is(&item, TC_JSON_LIST));
        if (number != TC_NONE && !is(&item, TC_JSON_NULL) && !(met >> number & 1)) {
            met |= (uint64_t)1 << number;
            read_field(reader, &item, &fields->items[number], data);
        }
    }
    require_numbers(json, fields, met);
}

void reader_read_record(struct reader *reader, const tc_json *json, const struct record *record,
                        void *data) {
    if (record_is_bare(record)) {
        read_field(reader, json, record->fields, data);
        return;
    }
    struct field_list fields;
    fields_list(record, &fields);
    if (record->shorthand && !is(json, TC_JSON_OBJECT)) {
        read_field(reader, json, &fields.items[find_field(&fields, record->shorthand, false)],
                   data);
    } else if (tc_json_object(json, fields.keys)) {
        read_members(reader, json, &fields, data);
    }
}

static void read_vertices(struct reader *reader, const tc_json *root) {
    static const struct field pair = {.low = -MAX_COORDINATE, .high = MAX_COORDINATE};
    tc_json list = tc_json_member(root, "vertices");
    int count = tc_json_list(&list, MAX_SHAPES);
    if (count == 0 || !map_reserve_items(reader->map, &reader->vertices, sizeof(tc_vec2), count)) {
        return;
    }
    for (tc_json item = tc_json_first(&list); item.value; tc_json_next(&item)) {
        read_pair(&item, &pair, &reader->vertices.items[reader->vertices.count++]);
    }
}

static bool has_known_format(const tc_json *root) {
    tc_json member = tc_json_member(root, "tiltcast");
    int format = tc_json_integer(&member, 1, INT_MAX, MAP_FORMAT);
    if (format > MAP_FORMAT) {
        tc_json_error(&member, "this map is in format %d, but this program reads %d; update it",
                      format, MAP_FORMAT);
    }
    return format <= MAP_FORMAT;
}

bool map_read(tc_map *map, const tc_json *root) {
    struct reader reader = {.map = map};
    map->path = tc_map_text(map, root->file);
    if (!root->value || !has_known_format(root)) {
        return false;
    }
    if (!is(root, TC_JSON_LIST)) {
        read_vertices(&reader, root);
        reader_read_record(&reader, root, &map_record, map);
    }
    reader_read_grid(&reader, root);
    return is(root, TC_JSON_LIST) || is(root, TC_JSON_OBJECT);
}

bool tc_map_load_art(tc_map *map, const char *path, tc_report *report) {
    tc_json_value *document = tc_json_load(path, report);
    tc_json root = tc_json_root(document, path, report);
    struct field_list fields;
    fields_list(&art_record, &fields);
    map->path = tc_map_text(map, path);
    if (is(&root, TC_JSON_OBJECT)) {
        read_members(&(struct reader){.map = map}, &root, &fields, &map->art);
    }
    bool is_read = document != NULL;
    tc_json_free(document);
    return is_read;
}

/* Takes over the document, which may be null. */
static bool read_and_check(tc_map *map, tc_json_value *document, const char *path,
                           tc_report *report) {
    tc_report unheard = {0}; /* errors are counted even when nobody asks for them */
    report = report ? report : &unheard;
    int earlier_errors = report->error_count;
    tc_json root = tc_json_root(document, path, report);
    bool is_read = map_read(map, &root);
    tc_json_free(document);
    if (is_read) {
        map_validate(map, report->error_count > earlier_errors, report);
    }
    is_read &= report->error_count == earlier_errors;
    tc_report_clear(&unheard);
    return is_read;
}

bool tc_map_load(tc_map *map, const char *path, tc_report *report) {
    return read_and_check(map, tc_json_load(path, report), path, report);
}

bool tc_map_parse(tc_map *map, const char *text, size_t size, const char *path, tc_report *report) {
    return read_and_check(map, tc_json_parse(text, size, path, report), path, report);
}
