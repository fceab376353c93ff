/* The keys that each kind of object in a map may have. */
#ifndef MAP_KEYS_H
#define MAP_KEYS_H

enum key_set {
    KEYS_MAP,
    KEYS_MATERIAL,
    KEYS_SPRITE,
    KEYS_LEGEND_ENTRY,
    KEYS_SECTOR,
    KEYS_PAINTED_ENTRY,
    KEYS_DOOR,
    KEYS_LIFT,
    KEYS_PUSH,
    KEYS_WALL,
    KEYS_HOLE,
    KEYS_EDGE,
    KEYS_FACING,
    KEYS_MIDDLE,
    KEYS_PAINTED,
    KEYS_LANDSCAPE,
    KEYS_SCENERY,
    KEYS_SCENERY_KIND,
    KEYS_THING,
    KEYS_CELL_THING,
    KEYS_START,
    KEYS_BODY,
    KEYS_SKY,
    KEYS_LIGHTING,
    KEY_SET_COUNT,
};

struct key_table {
    const char *name;        /* of its definition in the JSON Schema */
    const char *const *keys; /* ends in null */
};

extern const struct key_table key_tables[KEY_SET_COUNT];

#endif
