/* The Universal Doom Map Format: a level as text. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "import/doom/files/scanner.h"
#include "import/doom/level/map.h"

enum { MAX_RECORDS = 500000, USUAL_LIGHT = 160, USUAL_DAMAGE_INTERVAL = 32 };

/* One block of any kind, with the keys that only make sense together. */
struct block {
    struct doom_vertex vertex;
    struct doom_line line;
    struct doom_side side;
    struct doom_sector sector;
    struct doom_thing thing;
    double equations[2][4];
    int damage, damage_interval, is_faint, is_translucent, is_single;
    struct wad_name style, more_tags;
};

enum value { WHOLE, REAL, NAME, FLAG };

struct key {
    const char *name;
    size_t offset;
    enum value value;
    int flag;
};

#define AT(member) offsetof(struct block, member)
#define ARGUMENT(list, number)                                                                     \
    { "arg" #number, AT(list) + (number) * sizeof(int), WHOLE, 0 }
#define ARGUMENTS(list)                                                                            \
    ARGUMENT(list, 0), ARGUMENT(list, 1), ARGUMENT(list, 2), ARGUMENT(list, 3), ARGUMENT(list, 4)
#define PART(word, part)                                                                           \
    {"offsetx_" word, AT(side.parts[part].offset.x), REAL, 0},                                     \
        {"offsety_" word, AT(side.parts[part].offset.y), REAL, 0},                                 \
        {"scalex_" word, AT(side.parts[part].scale.x), REAL, 0}, {                                 \
        "scaley_" word, AT(side.parts[part].scale.y), REAL, 0                                      \
    }
#define FLAT(word, flat)                                                                           \
    {"texture" word, AT(sector.flats[flat].name), NAME, 0},                                        \
        {"xpanning" word, AT(sector.flats[flat].offset.x), REAL, 0},                               \
        {"ypanning" word, AT(sector.flats[flat].offset.y), REAL, 0},                               \
        {"xscale" word, AT(sector.flats[flat].scale.x), REAL, 0},                                  \
        {"yscale" word, AT(sector.flats[flat].scale.y), REAL, 0},                                  \
        {"rotation" word, AT(sector.flats[flat].rotation), REAL, 0},                               \
        {"color_" word, AT(sector.flats[flat].colour), WHOLE, 0},                                  \
        {word "plane_a", AT(equations[flat][0]), REAL, 0},                                         \
        {word "plane_b", AT(equations[flat][1]), REAL, 0},                                         \
        {word "plane_c", AT(equations[flat][2]), REAL, 0}, {                                       \
        word "plane_d", AT(equations[flat][3]), REAL, 0                                            \
    }

static const struct key vertex_keys[] = {
    {"x", AT(vertex.place.x), REAL, 0},
    {"y", AT(vertex.place.y), REAL, 0},
    {"zfloor", AT(vertex.heights[FLOOR]), REAL, 0},
    {"zceiling", AT(vertex.heights[CEILING]), REAL, 0},
    {0},
};

static const struct key line_keys[] = {
    {"v1", AT(line.vertices[0]), WHOLE, 0},
    {"v2", AT(line.vertices[1]), WHOLE, 0},
    {"sidefront", AT(line.sides[FRONT]), WHOLE, 0},
    {"sideback", AT(line.sides[BACK]), WHOLE, 0},
    {"id", AT(line.tag), WHOLE, 0},
    {"special", AT(line.special), WHOLE, 0},
    {"locknumber", AT(line.lock), WHOLE, 0},
    {"blocking", AT(line.flags), FLAG, LINE_BLOCKS},
    {"blockplayers", AT(line.flags), FLAG, LINE_BLOCKS},
    {"blockeverything", AT(line.flags), FLAG, LINE_BLOCKS},
    {"dontpegtop", AT(line.flags), FLAG, LINE_UPPER_UNPEGGED},
    {"dontpegbottom", AT(line.flags), FLAG, LINE_LOWER_UNPEGGED},
    {"wrapmidtex", AT(line.flags), FLAG, LINE_WRAPS},
    {"playercross", AT(line.flags), FLAG, LINE_IS_CROSSED},
    {"anycross", AT(line.flags), FLAG, LINE_IS_CROSSED},
    {"playeruse", AT(line.flags), FLAG, LINE_IS_USED},
    {"playeruseback", AT(line.flags), FLAG, LINE_IS_USED},
    {"playerpush", AT(line.flags), FLAG, LINE_IS_USED},
    {"impact", AT(line.flags), FLAG, LINE_IS_SHOT},
    {"missilecross", AT(line.flags), FLAG, LINE_IS_SHOT},
    {"alpha", AT(line.opacity), REAL, 0},
    {"transparent", AT(is_faint), WHOLE, 0},
    {"translucent", AT(is_translucent), WHOLE, 0},
    {"renderstyle", AT(style), NAME, 0},
    ARGUMENTS(line.arguments),
    {0},
};

static const struct key side_keys[] = {
    {"sector", AT(side.sector), WHOLE, 0},
    {"texturetop", AT(side.parts[UPPER].name), NAME, 0},
    {"texturemiddle", AT(side.parts[MIDDLE].name), NAME, 0},
    {"texturebottom", AT(side.parts[LOWER].name), NAME, 0},
    {"offsetx", AT(side.offset.x), REAL, 0},
    {"offsety", AT(side.offset.y), REAL, 0},
    {"xscroll", AT(side.scroll.x), REAL, 0},
    {"yscroll", AT(side.scroll.y), REAL, 0},
    PART("top", UPPER),
    PART("mid", MIDDLE),
    PART("bottom", LOWER),
    {0},
};

static const struct key sector_keys[] = {
    {"heightfloor", AT(sector.floor_z), WHOLE, 0},
    {"heightceiling", AT(sector.ceiling_z), WHOLE, 0},
    {"lightlevel", AT(sector.light), WHOLE, 0},
    {"lightcolor", AT(sector.colour), WHOLE, 0},
    {"color_walltop", AT(sector.wall_colour), WHOLE, 0},
    {"special", AT(sector.special), WHOLE, 0},
    {"id", AT(sector.tag), WHOLE, 0},
    {"moreids", AT(more_tags), NAME, 0},
    {"damageamount", AT(damage), WHOLE, 0},
    {"damageinterval", AT(damage_interval), WHOLE, 0},
    FLAT("floor", FLOOR),
    FLAT("ceiling", CEILING),
    {0},
};

static const struct key thing_keys[] = {
    {"x", AT(thing.place.x), REAL, 0},
    {"y", AT(thing.place.y), REAL, 0},
    {"height", AT(thing.height), REAL, 0},
    {"angle", AT(thing.angle), WHOLE, 0},
    {"type", AT(thing.type), WHOLE, 0},
    {"id", AT(thing.id), WHOLE, 0},
    {"skill2", AT(thing.flags), FLAG, ON_EASY},
    {"skill3", AT(thing.flags), FLAG, ON_NORMAL},
    {"skill4", AT(thing.flags), FLAG, ON_HARD},
    {"single", AT(is_single), WHOLE, 0},
    ARGUMENTS(thing.arguments),
    {0},
};

static void add_vertex(struct doom_map *map, struct block *block) {
    arrput(map->vertices, block->vertex);
}

static void add_line(struct doom_map *map, struct block *block) {
    struct doom_line *line = &block->line;
    line->opacity *= block->is_faint ? 0.25 : block->is_translucent ? 0.75 : 1;
    line->flags |= wad_name_is(block->style, "ADD") ? LINE_ADDS : 0;
    line->tag = line->tag > 0 ? line->tag : map->has_hexen_specials ? 0 : line->arguments[0];
    arrput(map->lines, *line);
}

static void add_side(struct doom_map *map, struct block *block) {
    arrput(map->sides, block->side);
}

static void add_sector(struct doom_map *map, struct block *block) {
    struct doom_sector *sector = &block->sector;
    for (int flat = FLOOR; flat <= CEILING; flat++) {
        const double *terms = block->equations[flat]; /* of a x + b y + c z + d = 0 */
        if (terms[2] != 0) {
            sector->planes[flat] = (struct doom_plane){
                -terms[3] / terms[2], {-terms[0] / terms[2], -terms[1] / terms[2]}};
        }
    }
    char *rest = block->more_tags.text;
    for (int i = 0; i < MAX_MORE_TAGS; i++) {
        sector->more_tags[i] = (int)strtol(rest, &rest, 10);
    }
    sector->damage =
        fmax(block->damage, 0) * USUAL_DAMAGE_INTERVAL / fmax(block->damage_interval, 1);
    arrput(map->sectors, *sector);
}

static void add_thing(struct doom_map *map, struct block *block) {
    block->thing.flags |= block->is_single ? 0 : MULTIPLAYER_ONLY;
    arrput(map->things, block->thing);
}

static const struct kind {
    const char *name;
    const struct key *keys;
    void (*add)(struct doom_map *map, struct block *block);
} kinds[] = {
    {"vertex", vertex_keys, add_vertex}, {"linedef", line_keys, add_line},
    {"sidedef", side_keys, add_side},    {"sector", sector_keys, add_sector},
    {"thing", thing_keys, add_thing},
};

static void store(struct block *block, const struct key *key, const struct scanner *value) {
    void *field = (char *)block + key->offset;
    double number = scanner_number(value);
    if (key->value == NAME) {
        *(struct wad_name *)field = wad_long_name(value->text, value->length);
    } else if (isnan(number)) {
        return;
    } else if (key->value == REAL) {
        *(double *)field = number;
    } else if (key->value == WHOLE) {
        *(int *)field = (int)number;
    } else if (number != 0) {
        *(int *)field |= key->flag;
    }
}

static bool read_fields(struct scanner *scanner, const struct key *keys, struct block *block) {
    while (!scanner_take(scanner, "}")) {
        const struct key *key = keys;
        while (key && key->name && !scanner_is(scanner, key->name)) {
            key++;
        }
        scanner_next(scanner);
        if (!scanner_take(scanner, "=")) {
            return false;
        }
        if (key && key->name) {
            store(block, key, scanner);
        }
        scanner_next(scanner);
        if (!scanner_take(scanner, ";")) {
            return false;
        }
    }
    return true;
}

/* A block of an unknown kind is read and dropped. */
static bool read_block(struct doom_map *map, struct scanner *scanner, const struct kind *kind) {
    struct block block = {
        .vertex.heights = {NAN, NAN},
        .line = {.sides = {WAD_NONE, WAD_NONE}, .opacity = 1},
        .sector = {.light = USUAL_LIGHT,
                   .colour = DOOM_WHITE,
                   .wall_colour = DOOM_WHITE,
                   .flats = {{.colour = DOOM_WHITE}, {.colour = DOOM_WHITE}}},
        .damage_interval = USUAL_DAMAGE_INTERVAL,
    };
    bool is_sound = read_fields(scanner, kind ? kind->keys : NULL, &block);
    if (is_sound && kind) {
        kind->add(map, &block);
    }
    return is_sound;
}

static bool read_setting(struct doom_map *map, struct scanner *scanner, bool is_namespace) {
    struct wad_name value = scanner_take_name(scanner);
    if (is_namespace) {
        map->has_hexen_specials = !wad_name_is(value, "DOOM") && !wad_name_is(value, "HERETIC") &&
                                  !wad_name_is(value, "STRIFE") &&
                                  !wad_name_is(value, "ZDOOMTRANSLATED");
    }
    return scanner_take(scanner, ";");
}

bool udmf_read(struct doom_map *map, const struct lump *text, const char *path, tc_report *report) {
    struct scanner scanner = scanner_open(text, false);
    int counts[LENGTH_OF(kinds)] = {0};
    while (!scanner.is_over) {
        bool is_namespace = scanner_is(&scanner, "namespace");
        const struct kind *kind = NULL;
        for (int i = 0; i < LENGTH_OF(kinds); i++) {
            kind = scanner_is(&scanner, kinds[i].name) ? &kinds[i] : kind;
        }
        if (kind && ++counts[kind - kinds] > MAX_RECORDS) {
            tc_report_add(report, TC_ERROR, "%s: %s: TEXTMAP has more than 500,000 of \"%s\"", path,
                          map->name.text, kind->name);
            return false;
        }
        scanner_next(&scanner);
        bool is_sound = scanner_take(&scanner, "=")
                            ? read_setting(map, &scanner, is_namespace)
                            : scanner_take(&scanner, "{") && read_block(map, &scanner, kind);
        if (!is_sound) {
            tc_report_add(report, TC_ERROR, "%s: %s: TEXTMAP, line %d: %s", path, map->name.text,
                          scanner.line,
                          scanner.is_over ? "it is cut short" : "expected KEY = VALUE; or a block");
            return false;
        }
    }
    return true;
}
