/* Writing a map as JSON. */
#include <stdio.h>
#include <stdlib.h>

#include <cJSON.h>
#include <tiltcast/files.h>

#include "base/colour.h"
#include "base/list.h"
#include "base/text.h"
#include "map/defaults.h"
#include "map/validator.h"

enum { NUMBER_SIZE = 32, FEWEST_DIGITS = 15, MOST_DIGITS = 17, LONGEST_CHARACTER = 4 };

struct writer {
    const tc_map *map;
    bool has_text_rows;
    bool out_of_memory;
};

static cJSON *write_record(struct writer *writer, const struct record *record, const void *data);

/* To an object, or with no key to a list. */
static void add(struct writer *writer, cJSON *parent, const char *key, cJSON *item) {
    if (!(key ? cJSON_AddItemToObject(parent, key, item) : cJSON_AddItemToArray(parent, item))) {
        writer->out_of_memory = true;
        cJSON_Delete(item);
    }
}

/* With as few digits as read back exactly, which cJSON's own do not always. */
static cJSON *write_number(double number) {
    char text[NUMBER_SIZE];
    for (int digits = FEWEST_DIGITS; digits <= MOST_DIGITS; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) {
            break;
        }
    }
    char *comma = strchr(text, ','); /* the program's locale may have one for a point */
    if (comma) {
        *comma = '.';
    }
    return cJSON_CreateRaw(text);
}

static cJSON *write_colour(uint32_t colour) {
    char text[sizeof "#rrggbb"];
    (void)snprintf(text, sizeof text, "#%06x", colour & RGB_MASK);
    return cJSON_CreateString(text);
}

static cJSON *write_pair(struct writer *writer, const struct field *field, tc_vec2 pair) {
    if ((field->type == FIELD_SIZE && pair.x == pair.y) ||
        (field->type == FIELD_HEIGHT && pair.x == 0)) {
        return write_number(pair.y);
    }
    cJSON *list = cJSON_CreateArray();
    add(writer, list, NULL, write_number(pair.x));
    add(writer, list, NULL, write_number(pair.y));
    return list;
}

static cJSON *write_list(struct writer *writer, const struct field *field, struct any_list list) {
    bool is_named = field->type == FIELD_NAMED;
    cJSON *json = is_named ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < list.count; i++) {
        const char *data = list.items + (size_t)i * field->record->size;
        bool is_null = field->record->may_be_null && record_is_blank(field->record, data);
        add(writer, json, is_named ? pointer_load(data) : NULL,
            is_null ? cJSON_CreateNull() : write_record(writer, field->record, data));
    }
    return json;
}

static cJSON *write_pointer(struct writer *writer, const struct field *field, const void *data) {
    bool is_true = field->type == FIELD_SWITCH && record_is_blank(field->record, data);
    return is_true ? cJSON_CreateTrue() : write_record(writer, field->record, data);
}

static cJSON *write_field(struct writer *writer, const struct field *field, const void *data) {
    const void *value = (const char *)data + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        return write_number(*(const double *)value);
    case FIELD_WHOLE:
        return write_number(*(const int *)value);
    case FIELD_MAYBE:
    case FIELD_MAYBE_WHOLE:
    case FIELD_START:
        return write_number(((const tc_maybe *)value)->value);
    case FIELD_MAYBE_FLAG:
        return cJSON_CreateBool(((const tc_maybe *)value)->value != 0);
    case FIELD_FLAG:
    case FIELD_OPPOSITE:
        return cJSON_CreateBool(field->type == FIELD_FLAG);
    case FIELD_TEXT:
        return cJSON_CreateString(pointer_load(value));
    case FIELD_COLOUR:
        return write_colour(*(const uint32_t *)value);
    case FIELD_RECORD:
        return write_record(writer, field->record, value);
    case FIELD_POINTER:
    case FIELD_SWITCH:
        return write_pointer(writer, field, pointer_load(value));
    case FIELD_LIST:
    case FIELD_NAMED:
        return write_list(writer, field, list_load(value));
    default:
        return write_pair(writer, field, *(const tc_vec2 *)value);
    }
}

/* ---- The legend and the grid ---- */

static bool is_one_character(const char *text) {
    return *text && text[text_character_size(text, strlen(text))] == '\0';
}

static bool has_empty_cell(const tc_map_grid *grid) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->cells[i] == 0) {
            return true;
        }
    }
    return false;
}

/* Rows are text if each entry has a character of its own and a space is free for empty cells.
 * Otherwise they are lists of the entries' numbers. */
static bool rows_can_be_text(const tc_map *map) {
    bool has_blank = false;
    for (int i = 0; i < map->legend.count; i++) {
        const char *symbol = map->legend.items[i].symbol;
        if (!symbol || !is_one_character(symbol)) {
            return false;
        }
        has_blank |= *symbol == ' ';
    }
    bool has_empty = false;
    for (int i = 0; has_blank && i < map_storey_count(map); i++) {
        has_empty |= has_empty_cell(map_storey_grid(map, i));
    }
    return !has_empty;
}

static cJSON *write_legend(struct writer *writer) {
    cJSON *legend = cJSON_CreateObject();
    for (int i = 0; i < writer->map->legend.count; i++) {
        const tc_map_entry *entry = &writer->map->legend.items[i];
        char number[NUMBER_SIZE];
        (void)snprintf(number, sizeof number, "%d", i + 1);
        add(writer, legend, writer->has_text_rows ? entry->symbol : number,
            write_record(writer, &entry_record, entry));
    }
    if (writer->map->legend.count == 0) { /* or else the grid would be read as a plain level */
        add(writer, legend, " ", cJSON_CreateNull());
    }
    return legend;
}

static cJSON *write_text_row(const tc_map *map, const int32_t *cells, int width) {
    char text[MAX_GRID_SIDE * LONGEST_CHARACTER + 1];
    char *end = text;
    for (int i = 0; i < width; i++) {
        for (const char *at = cells[i] ? map->legend.items[cells[i] - 1].symbol : " "; *at; at++) {
            *end++ = *at;
        }
    }
    *end = '\0';
    return cJSON_CreateString(text);
}

static cJSON *write_rows(struct writer *writer, const tc_map_grid *grid) {
    cJSON *rows = cJSON_CreateArray();
    for (int j = 0; j < grid->height; j++) {
        const int32_t *cells = grid->cells + (ptrdiff_t)j * grid->width;
        add(writer, rows, NULL,
            writer->has_text_rows ? write_text_row(writer->map, cells, grid->width)
                                  : cJSON_CreateIntArray(cells, grid->width));
    }
    return rows;
}

static cJSON *write_storeys(struct writer *writer) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < writer->map->storeys.count; i++) {
        const tc_map_storey *storey = &writer->map->storeys.items[i];
        cJSON *item = write_rows(writer, &storey->grid);
        if (storey->z.given) {
            cJSON *object = cJSON_CreateObject();
            add(writer, object, "z", write_number(storey->z.value));
            add(writer, object, "grid", item);
            item = object;
        }
        add(writer, list, NULL, item);
    }
    return list;
}

static void add_apart(struct writer *writer, cJSON *object, const char *key) {
    const tc_map *map = writer->map;
    if (strcmp(key, "tiltcast") == 0) {
        add(writer, object, key, write_number(MAP_FORMAT));
    } else if (strcmp(key, "legend") == 0 &&
               map->legend.count + map->grid.width + map->storeys.count > 0) {
        add(writer, object, key, write_legend(writer));
    } else if (strcmp(key, "grid") == 0 && map->grid.width > 0) {
        add(writer, object, key, write_rows(writer, &map->grid));
    } else if (strcmp(key, "storeys") == 0 && map->storeys.count > 0) {
        add(writer, object, key, write_storeys(writer));
    }
}

/* ---- Records ---- */

/* Whether an object says no more than the value of its one member would alone. */
static bool can_be_short(const struct record *record, const cJSON *object) {
    const cJSON *only = object && object->child && !object->child->next ? object->child : NULL;
    if (!only || record != &material_record) {
        return only && record->shorthand && strcmp(only->string, record->shorthand) == 0;
    }
    return strcmp(only->string, "colour") == 0 ||
           (strcmp(only->string, "picture") == 0 && strchr(only->valuestring, '.'));
}

static cJSON *write_record(struct writer *writer, const struct record *record, const void *data) {
    if (record_is_bare(record)) {
        return write_field(writer, record->fields, data);
    }
    struct field_list fields;
    fields_list(record, &fields);
    cJSON *object = cJSON_CreateObject();
    for (const struct field *field = fields.items; field < fields.items + fields.count; field++) {
        if (field->type == FIELD_APART) {
            add_apart(writer, object, field->key);
        } else if (field->required || !field_is_blank(field, (const char *)data + field->offset)) {
            add(writer, object, field->key, write_field(writer, field, data));
        }
    }
    if (!can_be_short(record, object)) {
        return object;
    }
    cJSON *value = cJSON_DetachItemViaPointer(object, object->child);
    cJSON_Delete(object);
    return value;
}

/* Warnings were for whoever made the map. */
static bool has_no_errors(const tc_map *map, tc_report *report) {
    tc_report problems = {0};
    bool is_valid = tc_map_check(map, &problems);
    for (int i = 0; i < problems.problem_count; i++) {
        if (problems.problems[i].severity == TC_ERROR) {
            tc_report_add(report, TC_ERROR, "%s", problems.problems[i].text);
        }
    }
    tc_report_clear(&problems);
    return is_valid;
}

char *tc_map_print(const tc_map *map, tc_report *report) {
    if (!has_no_errors(map, report)) {
        return NULL;
    }
    struct writer writer = {.map = map, .has_text_rows = rows_can_be_text(map)};
    cJSON *document = write_record(&writer, &map_record, map);
    char *text = writer.out_of_memory ? NULL : cJSON_Print(document);
    cJSON_Delete(document);
    if (!text) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", map_file_name(map));
    }
    return text;
}

bool tc_map_save(const tc_map *map, const char *path, tc_report *report) {
    char *text = tc_map_print(map, report);
    if (!text) {
        return false;
    }
    size_t length = strlen(text);
    text[length] = '\n';
    bool is_saved = tc_file_write(path, text, length + 1, report);
    free(text);
    return is_saved;
}
