#include "import/tiled/files/xml.h"

#include <expat.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_VALUES = 5000000, MAX_DEPTH = TC_JSON_MAX_DEPTH };

enum treatment {
    IGNORED, /* with all that is inside it */
    LISTED,  /* an object in its parent's list `key` */
    MERGED,  /* its attributes and children go to its parent */
    MEMBER,  /* an object under its own name */
    IMAGE,
    POINTS,
    FLAG,
    CELL,
};

static const struct element {
    const char *name;
    enum treatment treatment;
    const char *key;
    const char *type;     /* the layer's, in JSON */
    const char *text_key; /* where the text inside it goes */
} elements[] = {
    {"layer", LISTED, "layers", "tilelayer", NULL},
    {"objectgroup", LISTED, "layers", "objectgroup", NULL},
    {"group", LISTED, "layers", "group", NULL},
    {"imagelayer", LISTED, "layers", "imagelayer", NULL},
    {"tileset", LISTED, "tilesets", NULL, NULL},
    {"tile", LISTED, "tiles", NULL, NULL},
    {"object", LISTED, "objects", NULL, NULL},
    {"frame", LISTED, "animation", NULL, NULL},
    {"property", LISTED, "properties", NULL, "value"},
    {"objecttype", LISTED, "propertyTypes", NULL, NULL},
    {"chunk", LISTED, "chunks", NULL, "data"},
    {"data", MERGED, NULL, NULL, "data"},
    {"properties", MERGED, NULL, NULL, NULL},
    {"animation", MERGED, NULL, NULL, NULL},
    {"tileoffset", MEMBER, NULL, NULL, NULL},
    {"image", IMAGE, NULL, NULL, NULL},
    {"polygon", POINTS, NULL, NULL, NULL},
    {"polyline", POINTS, NULL, NULL, NULL},
    {"point", FLAG, NULL, NULL, NULL},
    {"ellipse", FLAG, NULL, NULL, NULL},
    {"capsule", FLAG, NULL, NULL, NULL},
    {"text", FLAG, NULL, NULL, NULL},
};
static const struct element cell_element = {"tile", CELL, "data", NULL, NULL};
static const struct element ignored_element = {"", IGNORED, NULL, NULL, NULL};

struct open_element {
    const struct element *element;
    tc_json_value *object; /* that takes its children; null if they are ignored */
};

struct reader {
    XML_Parser parser;
    tc_json_value *root;
    struct open_element open[MAX_DEPTH];
    int depth;
    char *text; /* a list: what has been read since the last tag */
    int value_count;
    const char *fault;
};

static void stop(struct reader *reader, const char *fault) {
    reader->fault = fault;
    XML_StopParser(reader->parser, XML_FALSE);
}

static bool count_values(struct reader *reader, int count) {
    reader->value_count += count;
    if (reader->value_count > MAX_VALUES) {
        stop(reader, "more than 5,000,000 values, which is the limit; save tile layers as base64");
    }
    return !reader->fault;
}

static bool is_text_attribute(const char *name) {
    static const char *const names[] = {"name",   "type",     "class",       "value",
                                        "source", "template", "propertytype"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void add_number_or_text(tc_json_value *parent, const char *key, const char *text) {
    size_t length = strspn(text, "-0123456789") ? strspn(text, "-+.eE0123456789") : 0;
    char *end = NULL;
    double number = strtod(text, &end);
    if (length > 0 && end == text + length && end[strspn(end, " ")] == '\0') {
        tc_json_add_number(parent, key, number);
    } else {
        tc_json_add_text(parent, key, text);
    }
}

static void copy_attributes(struct reader *reader, tc_json_value *object, const char **attributes) {
    for (; *attributes && count_values(reader, 1); attributes += 2) {
        if (strcmp(attributes[0], "default") == 0) { /* of an object type's property */
            tc_json_add_text(object, "value", attributes[1]);
        } else if (is_text_attribute(attributes[0])) {
            tc_json_add_text(object, attributes[0], attributes[1]);
        } else {
            add_number_or_text(object, attributes[0], attributes[1]);
        }
    }
}

static const char *attribute(const char **attributes, const char *name, const char *fallback) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return fallback;
}

static void add_points(struct reader *reader, tc_json_value *list, const char *text) {
    while (*(text += strspn(text, " ")) && count_values(reader, 3)) {
        char *end = NULL;
        double x = strtod(text, &end);
        if (*end != ',') {
            stop(reader, "bad points; they should be like \"0,0 16,0 16,8\"");
            return;
        }
        tc_json_value *point = tc_json_add_object(list, NULL);
        tc_json_add_number(point, "x", x);
        tc_json_add_number(point, "y", strtod(end + 1, &end));
        text = end;
    }
}

static tc_json_value *add_listed(struct reader *reader, const struct element *element,
                                 tc_json_value *parent, const char **attributes) {
    tc_json_value *object = tc_json_add_object(tc_json_open_list(parent, element->key), NULL);
    if (element->type) {
        tc_json_add_text(object, "type", element->type);
    }
    copy_attributes(reader, object, attributes);
    return object;
}

static tc_json_value *add_element(struct reader *reader, const struct element *element,
                                  tc_json_value *parent, const char **attributes) {
    switch (element->treatment) {
    case LISTED:
        return add_listed(reader, element, parent, attributes);
    case MERGED:
        copy_attributes(reader, parent, attributes);
        return parent;
    case MEMBER:
        copy_attributes(reader, tc_json_add_object(parent, element->name), attributes);
        return NULL;
    case IMAGE:
        tc_json_add_text(parent, "image", attribute(attributes, "source", ""));
        tc_json_add_text(parent, "transparentcolor", attribute(attributes, "trans", ""));
        return NULL;
    case POINTS:
        add_points(reader, tc_json_open_list(parent, element->name),
                   attribute(attributes, "points", ""));
        return NULL;
    case FLAG:
        tc_json_add_bool(parent, element->name, true);
        return NULL;
    case CELL:
        add_number_or_text(tc_json_open_list(parent, element->key), NULL,
                           attribute(attributes, "gid", "0"));
        return NULL;
    default:
        return NULL;
    }
}

static const struct element *find_element(const struct open_element *parent, const char *name) {
    const char *text_key = parent->element->text_key;
    if (parent->object && text_key && strcmp(text_key, "data") == 0 && strcmp(name, "tile") == 0) {
        return &cell_element;
    }
    for (size_t i = 0; parent->object && i < sizeof elements / sizeof *elements; i++) {
        if (strcmp(name, elements[i].name) == 0) {
            return &elements[i];
        }
    }
    return &ignored_element;
}

static void open_element(void *context, const char *name, const char **attributes) {
    struct reader *reader = context;
    arrfree(reader->text);
    if (reader->depth == MAX_DEPTH) {
        stop(reader, "nested more than 64 deep, which is the limit");
    } else if (reader->depth == 0) {
        tc_json_add_text(reader->root, "type", name);
        copy_attributes(reader, reader->root, attributes);
        reader->open[reader->depth++] = (struct open_element){&ignored_element, reader->root};
    } else if (count_values(reader, 1)) {
        const struct open_element *parent = &reader->open[reader->depth - 1];
        const struct element *element = find_element(parent, name);
        tc_json_value *object = add_element(reader, element, parent->object, attributes);
        reader->open[reader->depth++] = (struct open_element){element, object};
    }
}

static void add_text(void *context, const char *text, int length) {
    struct reader *reader = context;
    if (!reader->fault && length > 0 && reader->open[reader->depth - 1].element->text_key) {
        memcpy(arraddnptr(reader->text, length), text, (size_t)length);
    }
}

static void close_element(void *context, const char *name) {
    (void)name;
    struct reader *reader = context;
    if (reader->fault) {
        return;
    }
    const struct open_element *closed = &reader->open[--reader->depth];
    if (reader->text) {
        arrput(reader->text, '\0');
        tc_json_add_text(closed->object, closed->element->text_key, reader->text);
        arrfree(reader->text);
    }
}

tc_json_value *xml_parse(const char *text, size_t size, const char *file, tc_report *report) {
    struct reader reader = {.parser = XML_ParserCreate(NULL), .root = tc_json_create()};
    if (!reader.parser) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", file);
        tc_json_free(reader.root);
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reader.parser, add_text);
    if (XML_Parse(reader.parser, text, (int)size, XML_TRUE) != XML_STATUS_OK) {
        tc_report_add(
            report, TC_ERROR, "%s: line %lu, column %lu: bad XML: %s", file,
            XML_GetCurrentLineNumber(reader.parser), XML_GetCurrentColumnNumber(reader.parser) + 1,
            reader.fault ? reader.fault : XML_ErrorString(XML_GetErrorCode(reader.parser)));
        tc_json_free(reader.root);
        reader.root = NULL;
    }
    XML_ParserFree(reader.parser);
    arrfree(reader.text);
    return reader.root;
}
