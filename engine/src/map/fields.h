/* Every key of the map format: where a tc_map keeps it, and what it may be. The JSON reader, the
 * validator and the JSON writer all work from these tables. */
#ifndef MAP_FIELDS_H
#define MAP_FIELDS_H

#include <string.h>

#include <tiltcast/map.h>

enum {
    MAP_FORMAT = 1,
    MAX_GRID_SIDE = 4096,
    MAX_STOREYS = 64,
    MAX_GRID_CELLS =
        2 * MAX_GRID_SIDE * MAX_GRID_SIDE, /* of all storeys, each as large as the largest */
    MAX_SHAPES = 500000,                   /* each of walls, sectors, sector edges and vertices */
    MIN_RING_POINTS = 3,
    MAX_THINGS = 100000,
    MAX_MARKS = 4096,
    MAX_RELAY_TAGS = 16, /* in one `target` or `when_all` */
    MAX_MOVERS = 20000,
    MAX_LIGHTS = 20000,
    MAX_NAMES = 65536,
    MAX_PAINTED_COLOURS = 256,
    MAX_COORDINATE = 100000,
    ZENITH = 90, /* degrees */
    MAX_FRAMES = 256,
    MAX_WAIT = 3600,       /* seconds */
    MAX_TEXT_BYTES = 1024, /* every cell of a grid may repeat a kind or a tag */
};

enum field_type {
    FIELD_END,
    FIELD_NUMBER,      /* double */
    FIELD_WHOLE,       /* int */
    FIELD_MAYBE,       /* tc_maybe */
    FIELD_MAYBE_WHOLE, /* tc_maybe */
    FIELD_MAYBE_FLAG,  /* tc_maybe, of 0 or 1 */
    FIELD_START,       /* tc_maybe: a yaw, or `true` for 0 */
    FIELD_FLAG,        /* bool */
    FIELD_OPPOSITE,    /* bool, which is true where the key is false */
    FIELD_TEXT,        /* of at most `high` bytes, if that is set */
    FIELD_COLOUR,      /* uint32_t */
    FIELD_PAIR,        /* tc_vec2 */
    FIELD_POINT,       /* the same; also an index into `vertices` */
    FIELD_SIZE,        /* the same; also one number for both */
    FIELD_HEIGHT,      /* the same; also one number for y */
    FIELD_RECORD,      /* a struct */
    FIELD_POINTER,     /* to a struct, or null */
    FIELD_SWITCH,      /* the same; also `true` for a struct of zeros, and `false` */
    FIELD_LIST,        /* TC_LIST of at most `high` items */
    FIELD_NAMED,       /* the same, as an object whose keys are the items' first members */
    FIELD_WITHIN,      /* no key: a struct whose keys stand among the others */
    FIELD_APART,       /* a key that has code of its own */
};

struct record;

/* Where two in a row have one key, the second is for a list. */
struct field {
    const char *key;
    enum field_type type;
    size_t offset;
    double low, high;
    const struct record *record;
    const char *required; /* what to give, if it may not be left out */
};

enum { MAX_RECORD_KEYS = 40 };

/* A kind of struct. One whose first field has no key, and is not within it, is no JSON object but
 * just the value of that field. */
struct record {
    const char *name; /* of its definition in the JSON Schema, if it has one */
    size_t size;
    const struct field *fields; /* to FIELD_END */
    const char *shorthand;      /* the key that any value but an object stands for */
    bool may_be_null;           /* in a list, for one that says nothing */
};

static inline bool record_is_bare(const struct record *record) {
    return !record->fields->key && record->fields->type != FIELD_WITHIN;
}

extern const struct record map_record, art_record, material_record, entry_record, storey_record;

/* A record's fields, with those of the structs within it in their place. */
struct field_list {
    struct field items[MAX_RECORD_KEYS];
    const char *keys[MAX_RECORD_KEYS + 1]; /* and then a null */
    int count;
};

void fields_list(const struct record *record, struct field_list *list);

/* A pointer of any type. */
static inline void *pointer_load(const void *value) {
    void *pointer = NULL;
    memcpy(&pointer, value, sizeof pointer);
    return pointer;
}

/* Whether a field holds its default: zero, null or no items. */
bool field_is_blank(const struct field *field, const void *value);
bool record_is_blank(const struct record *record, const void *data);

#endif
