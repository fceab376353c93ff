#include "map/keys.h"

#include <stddef.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define SPACE_KEYS                                                                                 \
    "wall", "floor", "floor_z", "ceiling", "ceiling_z", "top_z", "side", "floor_side",             \
        "ceiling_side", "light", "door", "lift", "exit", "secret", "damage", "target"
#define MOVER_KEYS "speed", "wait", "tag", "key", "secret"
#define FACING_KEYS "material", "u_offset", "v_offset"
#define THING_KEYS                                                                                 \
    "z", "yaw", "kind", "sprite", "model", "scale", "radius", "tag", "target", "text", "difficulty"

const struct key_table key_tables[KEY_SET_COUNT] = {
    [KEYS_MAP] = {"map", KEYS("tiltcast", "name", "materials", "sprites", "models", "legend",
                              "grid", "map", "tiles", "data", "width", "height", "vertices",
                              "walls", "sectors", "painted", "landscape", "things", "start", "body",
                              "sky", "lighting", "view_distance")},
    [KEYS_MATERIAL] = {"material", KEYS("picture", "colour", "frames", "fps", "size", "glow",
                                        "glass", "opacity")},
    [KEYS_SPRITE] = {"sprite", KEYS("picture", "frames", "directions", "fps", "size", "glow")},
    [KEYS_LEGEND_ENTRY] = {"legend_entry", KEYS(SPACE_KEYS, "push", "thing", "start")},
    [KEYS_SECTOR] = {"sector", KEYS(SPACE_KEYS, "outline", "edges", "holes")},
    [KEYS_PAINTED_ENTRY] = {"painted_entry", KEYS(SPACE_KEYS, "column")},
    [KEYS_DOOR] = {"door", KEYS(MOVER_KEYS, "to_z")},
    [KEYS_LIFT] = {"lift", KEYS(MOVER_KEYS, "to_z")},
    [KEYS_PUSH] = {"push", KEYS(MOVER_KEYS, "direction", "distance")},
    [KEYS_WALL] = {"wall", KEYS(FACING_KEYS, "from", "to", "bottom_z", "top_z", "light", "blocks")},
    [KEYS_HOLE] = {"hole", KEYS("outline", "edges")},
    [KEYS_EDGE] = {"edge", KEYS("lower", "upper", "middle")},
    [KEYS_FACING] = {"facing", KEYS(FACING_KEYS)},
    [KEYS_MIDDLE] = {"middle", KEYS(FACING_KEYS, "bottom_z", "top_z", "blocks")},
    [KEYS_PAINTED] = {"painted", KEYS("picture", "pixels_per_unit", "origin", "colours", "strips")},
    [KEYS_LANDSCAPE] = {"landscape", KEYS("origin", "sea_z", "scenery")},
    [KEYS_SCENERY] = {"scenery", KEYS("count", "seed", "kinds")},
    [KEYS_SCENERY_KIND] = {"scenery_kind", KEYS("model", "sprite", "wreck", "scale", "weight")},
    [KEYS_THING] = {"thing", KEYS("x", "y", THING_KEYS)},
    [KEYS_CELL_THING] = {"cell_thing", KEYS(THING_KEYS)},
    [KEYS_START] = {"start", KEYS("x", "y", "z", "yaw")},
    [KEYS_BODY] = {"body", KEYS("radius", "height", "eye", "step")},
    [KEYS_SKY] = {"sky", KEYS("zenith", "horizon", "ground")},
    [KEYS_LIGHTING] = {"lighting",
                       KEYS("light", "land_shade", "dimming", "dimming_distance", "fog_start")},
};
