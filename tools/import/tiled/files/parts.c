#include "import/tiled/files/parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "import/tiled/files/xml.h"

enum { MAX_PROJECT_BYTES = 256 << 20, MAX_PATH_LENGTH = 4096 };

static const char script_start[] = "(function";

static const char *skip_lead(const char *text) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    text += strncmp(text, byte_order_mark, strlen(byte_order_mark)) ? 0 : strlen(byte_order_mark);
    return text + strspn(text, " \t\r\n");
}

static bool is_script(const char *text) {
    return strncmp(skip_lead(text), script_start, strlen(script_start)) == 0;
}

bool parts_recognise(const char *text, size_t size) {
    (void)size;
    char first = *skip_lead(text);
    return first == '<' || ((first == '{' || is_script(text)) && strstr(text, "\"tilewidth\"") &&
                            (strstr(text, "\"layers\"") || strstr(text, "\"tilecount\"")));
}

/* The map is the last argument in (function(name, data) { ... })("name", { ... }); */
static tc_json_value *parse_script(const char *text, size_t size, const char *path,
                                   tc_report *report) {
    const char *call = strstr(text, "})(");
    const char *start = call ? strchr(call, '{') : NULL;
    const char *end = start ? strrchr(start, '}') : NULL;
    return end ? tc_json_parse(start, (size_t)(end + 1 - start), path, report)
               : tc_json_parse(text, size, path, report);
}

tc_json parts_parse(struct conversion *conversion, const char *text, size_t size, const char *path,
                    tc_report *report) {
    tc_json_value *document = *skip_lead(text) == '<' ? xml_parse(text, size, path, report)
                              : is_script(text)       ? parse_script(text, size, path, report)
                                                      : tc_json_parse(text, size, path, report);
    return tc_json_root(conversion_keep_document(conversion, document), path, report);
}

/* A path from a drive letter is tried with ever fewer of its folders. */
static const char *next_try(const char *name) {
    const char *separator = strpbrk(name, "/\\");
    return separator ? separator + strspn(separator, "/\\") : NULL;
}

const char *parts_locate(struct conversion *conversion, const tc_json *place, const char *name) {
    if (strnlen(name, MAX_PATH_LENGTH) == MAX_PATH_LENGTH) {
        return name;
    }
    bool has_drive = isalpha((unsigned char)name[0]) && name[1] == ':';
    for (const char *rest = name; rest; rest = has_drive ? next_try(rest) : NULL) {
        char *path = tc_path_find_beside(place->file, rest);
        if (tc_file_exists(path)) {
            return conversion_keep(conversion, path);
        }
        free(path);
    }
    const char *path = conversion_keep(conversion, tc_path_beside(place->file, name));
    return path ? path : name;
}

const char *parts_name_from_map(struct conversion *conversion, const tc_json *place,
                                const char *name) {
    const char *map = conversion->map.file;
    const char *path = parts_locate(conversion, place, name);
    size_t folder_length = (size_t)(tc_path_file_name(map) - map);
    return strncmp(path, map, folder_length) == 0 ? path + folder_length : name;
}

char *parts_read(struct conversion *conversion, const tc_json *place, const char *path,
                 const char *cure, size_t *size) {
    if (conversion->bytes_read > MAX_PROJECT_BYTES) {
        tc_json_error(place, "the map's files come to more than %d MiB; use fewer or smaller ones",
                      MAX_PROJECT_BYTES >> 20);
        return NULL;
    }
    tc_report report = {0};
    char *bytes = tc_file_read(path, TC_JSON_MAX_BYTES, size, &report);
    if (bytes) {
        conversion->bytes_read += *size;
        import_add_source(conversion->import, path);
    } else {
        tc_json_warn(place, "%s; %s", tc_report_first_error(&report), cure);
    }
    tc_report_clear(&report);
    return bytes;
}

tc_json parts_open(struct conversion *conversion, const tc_json *place, const char *path,
                   const char *cure) {
    size_t size = 0;
    char *text = parts_read(conversion, place, path, cure, &size);
    tc_json part = text ? parts_parse(conversion, text, size, path, place->report)
                        : tc_json_root(NULL, path, place->report);
    free(text);
    return part;
}
