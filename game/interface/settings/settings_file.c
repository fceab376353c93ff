#include "interface/settings/settings_file.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cJSON.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>

enum { FORMAT = 2, MAX_FILE_BYTES = 1 << 20, NUMBER_SIZE = 32 };

static const char FORMAT_KEY[] = "tiltcast_settings";
static const char BINDINGS_KEY[] = "bindings";

/* Choices such as "64", and keys such as "1", are as often typed with no quotes. */
static tc_json number_as_text(const tc_json *json, tc_json_value *holder) {
    tc_json text = *json;
    if (tc_json_type_of(json) == TC_JSON_NUMBER) {
        char digits[NUMBER_SIZE];
        snprintf(digits, sizeof digits, "%g", tc_json_number(json, -INFINITY, INFINITY, INFINITY));
        text.value = tc_json_add_text(holder, "", digits);
    }
    return text;
}

static int read_value(const tc_json *json, const setting_info *info) {
    if (info->type == SETTING_IS_SWITCH) {
        return tc_json_bool(json, info->initial);
    }
    if (info->type == SETTING_IS_RANGE) {
        return tc_json_integer(json, info->low, info->high, info->initial);
    }
    tc_json_value *holder = tc_json_create();
    tc_json text = number_as_text(json, holder);
    int choice = tc_json_choice(&text, info->choices, info->initial);
    tc_json_free(holder);
    return choice;
}

static button_code read_button(const tc_json *json) {
    tc_json_value *holder = tc_json_create();
    tc_json text = number_as_text(json, holder);
    const char *name = tc_json_text(&text, NULL);
    button_code button = name ? button_from_name(name) : BUTTON_NONE;
    if (name && button == BUTTON_NONE) {
        tc_json_error(json,
                      "no button is named \"%s\"; use a name such as \"W\", \"Left Shift\", "
                      "\"Mouse Left\", \"Wheel Up\" or \"Pad A\"",
                      name);
    } else if (button_is_reserved(button)) {
        tc_json_error(json, "\"%s\" always opens the menu; choose another button", name);
        button = BUTTON_NONE;
    }
    tc_json_free(holder);
    return button;
}

static void read_binding(const tc_json *json, control which, bindings *typed) {
    button_code button = read_button(json);
    control taken = bindings_find(typed, button);
    if (taken != CONTROL_NONE && taken != which) {
        tc_json_error(json, "\"%s\" is also given to \"%s\"; take it from one of them",
                      button_name(button), control_key(taken));
    } else if (button != BUTTON_NONE) {
        bindings_add(typed, which, button);
    }
}

/* Returns whether the row replaces the control's default buttons: all but a faulty one does. */
static bool read_row(const tc_json *row, control which, bindings *typed) {
    if (tc_json_type_of(row) != TC_JSON_LIST) {
        read_binding(row, which, typed);
    } else if (tc_json_list(row, BUTTONS_PER_CONTROL) > 0) {
        for (tc_json item = tc_json_first(row); item.value; tc_json_next(&item)) {
            read_binding(&item, which, typed);
        }
    }
    bool empty = tc_json_type_of(row) == TC_JSON_LIST && !tc_json_first(row).value;
    return empty || typed->buttons[which][0] != BUTTON_NONE;
}

static void add_row(bindings *keys, const bindings *from, control which) {
    for (int slot = 0; slot < BUTTONS_PER_CONTROL && from->buttons[which][slot]; slot++) {
        bindings_add(keys, which, from->buttons[which][slot]);
    }
}

static void read_bindings(const tc_json *json, bindings *keys) {
    const char *names[CONTROL_COUNT + 1] = {0};
    for (control which = 0; which < CONTROL_COUNT; which++) {
        names[which] = control_key(which);
    }
    if (!tc_json_object(json, names)) {
        return;
    }
    bindings typed = {0};
    for (control which = 0; which < CONTROL_COUNT; which++) {
        tc_json row = tc_json_member(json, names[which]);
        if (read_row(&row, which, &typed)) {
            bindings_clear(keys, which);
        }
        add_row(keys, &typed, which);
    }
}

static void read_document(const tc_json *root, settings *chosen) {
    const char *keys[SETTING_COUNT + 3] = {[SETTING_COUNT] = FORMAT_KEY, BINDINGS_KEY};
    for (setting which = 0; which < SETTING_COUNT; which++) {
        keys[which] = setting_describe(which)->key;
    }
    if (!tc_json_object(root, keys)) {
        return;
    }
    tc_json place = tc_json_member(root, FORMAT_KEY);
    int format = tc_json_integer(&place, 1, INT_MAX, 1);
    if (format > FORMAT) {
        tc_json_warn(&place, "these settings are from a later version; some may not be used");
    }
    for (setting which = 0; which < SETTING_COUNT; which++) {
        tc_json value = tc_json_member(root, keys[which]);
        chosen->values[which] = read_value(&value, setting_describe(which));
    }
    if (format == 1 &&
        chosen->values[SETTING_COLOURS] == COLOURS_256) { /* then the most there were */
        chosen->values[SETTING_COLOURS] = COLOURS_FULL;
    }
    tc_json rows = tc_json_member(root, BINDINGS_KEY);
    read_bindings(&rows, &chosen->keys);
}

/* With no text, they are the defaults. */
void settings_parse(settings *chosen, const char *text, size_t size, const char *file,
                    tc_report *report) {
    tc_json_value *document = text ? tc_json_parse(text, size, file, report) : NULL;
    tc_json root = tc_json_root(document, file, report);
    settings_reset(chosen);
    read_document(&root, chosen);
    tc_json_free(document);
}

/* Gives the file's text, to free with free(). Null if there is no file, or after adding an error.
 */
static char *load_settings(settings *chosen, const char *path, tc_report *report) {
    size_t size = 0;
    char *text = tc_file_exists(path) ? tc_file_read(path, MAX_FILE_BYTES, &size, report) : NULL;
    settings_parse(chosen, text, size, path, report);
    return text;
}

void settings_load(settings *chosen, const char *path, tc_report *report) {
    free(load_settings(chosen, path, report));
}

static cJSON *write_value(const setting_info *info, int value) {
    switch (info->type) {
    case SETTING_IS_SWITCH:
        return cJSON_CreateBool(value);
    case SETTING_IS_RANGE:
        return cJSON_CreateNumber(value);
    default:
        return cJSON_CreateString(info->choices[value]);
    }
}

static cJSON *set_member(cJSON *object, const char *key, cJSON *value) {
    if (!cJSON_GetObjectItem(object, key)) {
        cJSON_AddItemToObject(object, key, value);
    } else {
        cJSON_ReplaceItemInObject(object, key, value);
    }
    return value;
}

/* Whatever else the document has, such as a comment, stays. */
static void write_document(cJSON *document, const settings *chosen) {
    set_member(document, FORMAT_KEY, cJSON_CreateNumber(FORMAT));
    for (setting which = 0; which < SETTING_COUNT; which++) {
        const setting_info *info = setting_describe(which);
        set_member(document, info->key, write_value(info, chosen->values[which]));
    }
    cJSON *rows = cJSON_GetObjectItem(document, BINDINGS_KEY);
    if (!cJSON_IsObject(rows)) {
        rows = set_member(document, BINDINGS_KEY, cJSON_CreateObject());
    }
    for (control which = 0; which < CONTROL_COUNT; which++) {
        cJSON *row = set_member(rows, control_key(which), cJSON_CreateArray());
        const button_code *buttons = chosen->keys.buttons[which];
        for (int slot = 0; slot < BUTTONS_PER_CONTROL && buttons[slot]; slot++) {
            cJSON_AddItemToArray(row, cJSON_CreateString(button_name(buttons[slot])));
        }
    }
}

static void apply_changes(settings *merged, const settings *chosen,
                          const settings_changes *changes) {
    for (setting which = 0; which < SETTING_COUNT; which++) {
        if (changes->values[which]) {
            merged->values[which] = chosen->values[which];
        }
    }
    for (control which = 0; which < CONTROL_COUNT; which++) {
        if (changes->keys[which]) {
            bindings_clear(&merged->keys, which);
            add_row(&merged->keys, &chosen->keys, which);
        }
    }
}

static bool keep_old_file(const char *path, tc_report *report) {
    char backup[TC_PATH_SIZE];
    int number = 0;
    do {
        snprintf(backup, sizeof backup, "%s.%d.bak", path, ++number);
    } while (tc_file_exists(backup));
    size_t size = 0;
    char *text = tc_file_read(path, MAX_FILE_BYTES, &size, report);
    bool kept = text && tc_file_write(backup, text, size, report);
    free(text);
    if (kept) {
        tc_report_add(report, TC_WARNING, "the settings file had faults, so it was kept as %s",
                      backup);
    }
    return kept;
}

static bool save_document(const char *path, const cJSON *document, tc_report *report) {
    char *text = cJSON_Print(document);
    if (!text) {
        tc_report_add(report, TC_ERROR, "%s: cannot write: out of memory", path);
        return false;
    }
    size_t length = strlen(text);
    text[length] = '\n';
    bool saved = tc_file_write(path, text, length + 1, report);
    cJSON_free(text);
    return saved;
}

bool settings_save(const settings *chosen, const settings_changes *changes, const char *path,
                   tc_report *report) {
    tc_report faults = {0};
    settings merged;
    char *text = load_settings(&merged, path, &faults);
    cJSON *document = cJSON_Parse(text);
    free(text);
    bool has_faults = faults.error_count + faults.warning_count > 0;
    tc_report_clear(&faults);
    apply_changes(&merged, chosen, changes);
    const settings *written = cJSON_IsObject(document) ? &merged : chosen;
    if (has_faults || !cJSON_IsObject(document)) {
        cJSON_Delete(document);
        document = cJSON_CreateObject();
    }
    write_document(document, written);
    bool saved =
        (!has_faults || keep_old_file(path, report)) && save_document(path, document, report);
    cJSON_Delete(document);
    return saved;
}
