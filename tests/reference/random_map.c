#include "reference/random_map.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/world.h>

#include "reference/studio.h"
#include "support/testing.h"

enum { MOST_TEXT = 1 << 16, PLOT = 4, MOST_CORNERS = 8, USUAL_MAPS = 3, LAMPS = 6 };

struct writer {
    struct rng *rng;
    unsigned ingredients;
    char text[MOST_TEXT];
    int length;
};

__attribute__((format(printf, 2, 3))) static void put(struct writer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    out->length +=
        vsnprintf(out->text + out->length, (size_t)(MOST_TEXT - out->length), format, arguments);
    va_end(arguments);
    assert_true(out->length < MOST_TEXT);
}

/* Every item is followed by a comma; this takes back the last one. */
static void close_with(struct writer *out, char bracket) {
    out->length -= out->text[out->length - 1] == ',';
    put(out, "%c,", bracket);
}

static void put_number(struct writer *out, const char *key, double low, double high) {
    put(out, "'%s':%.3f,", key, rng_real(out->rng, low, high));
}

/* In eighths, so that surfaces often coincide. */
static void put_height(struct writer *out, const char *key, int low, int high) {
    put(out, "'%s':%g,", key, rng_int(out->rng, low, high) / 8.0);
}

static void put_material(struct writer *out, const char *key, bool thin) {
    static const char *const solid[] = {"red",    "green", "blue", "white", "grey",    "blocks",
                                        "blocks", "odd",   "wide", "lamp",  "flicker", "sky"};
    static const char *const clear[] = {"grate", "glass", "stained"};
    bool veil = thin && out->ingredients & WITH_VEILS && rng_chance(out->rng, 0.7);
    put(out, "'%s':'%s',", key,
        veil ? clear[rng_int(out->rng, 0, COUNT_OF(clear) - 1)]
             : solid[rng_int(out->rng, 0, COUNT_OF(solid) - 1)]);
}

/* Some run along an axis, and some are steep or all but upright. */
static void put_slope(struct writer *out, const char *key) {
    static const double steepest[] = {0.1, 0.2, 0.2, 0.4, 0.4, 0.4, 1, 3, 60};
    if (!(out->ingredients & WITH_SLOPES) || rng_chance(out->rng, 0.4)) {
        return;
    }
    double most = steepest[rng_int(out->rng, 0, COUNT_OF(steepest) - 1)];
    double slope[2];
    for (int axis = 0; axis < 2; axis++) {
        slope[axis] = rng_chance(out->rng, 0.3) ? 0 : rng_real(out->rng, -most, most);
    }
    put(out, "'%s':[%.3f,%.3f],", key, slope[0], slope[1]);
}

static void put_slab_materials(struct writer *out) {
    static const char *const keys[] = {"top", "bottom", "side"};
    put_material(out, "material", false);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (rng_chance(out->rng, 0.4)) {
            put_material(out, keys[i], false);
        }
    }
}

/* Anywhere: with no thickness, as a wedge, or through the floor and other slabs. */
static void put_wild_slab(struct writer *out) {
    int bottom = rng_int(out->rng, -2, 26);
    put_height(out, "bottom_z", bottom, bottom);
    put_height(out, "top_z", bottom, bottom + 3);
    if (out->ingredients & WITH_SLOPES && rng_chance(out->rng, 0.3)) {
        double east = rng_real(out->rng, -1, 1);
        put(out, "'bottom_slope':[%.3f,0.25],'top_slope':[%.3f,0.25],", east, east);
    } else {
        put_slope(out, "bottom_slope");
        put_slope(out, "top_slope");
    }
}

static void put_slabs(struct writer *out) {
    put(out, "'slabs':[");
    for (int slab = rng_int(out->rng, 0, 3); slab > 0; slab--) {
        put(out, "{");
        put_slab_materials(out);
        if (out->ingredients & WITH_REGION_LIGHT) {
            put_height(out, "bottom_z", 15 + 6 * slab, 16 + 6 * slab);
            put_height(out, "top_z", 16 + 6 * slab, 17 + 6 * slab);
            put_number(out, "light", 0.2, 1);
        } else {
            put_wild_slab(out);
        }
        close_with(out, '}');
    }
    close_with(out, ']');
}

/* Where storeys have lights they must not reach into each other, or nothing says whose falls. */
static void put_top(struct writer *out, int low, int high) {
    if (!(out->ingredients & WITH_STOREYS && out->ingredients & WITH_REGION_LIGHT)) {
        put_height(out, "top_z", low, high);
    }
}

static void put_water(struct writer *out) {
    if (out->ingredients & WITH_WATER && rng_chance(out->rng, 0.5)) {
        put(out, "'water':{'material':'%s','z':0.43},",
            rng_chance(out->rng, 0.5) ? "glass" : "stained");
    }
}

static void put_space(struct writer *out, double wall_chance) {
    if (rng_chance(out->rng, wall_chance)) {
        put_material(out, "wall", false);
        put_top(out, 3, 20);
        put_slope(out, "top_slope");
    } else {
        if (rng_chance(out->rng, 0.9)) {
            put_material(out, "floor", false);
            put_height(out, "floor_z", out->ingredients & WITH_STOREYS ? -2 : -3, 3);
            put_slope(out, "floor_slope");
            put_water(out);
        }
        if (rng_chance(out->rng, 0.4)) {
            put_material(out, "ceiling", false);
            put_height(out, "ceiling_z", 7, 12);
            put_top(out, 12, 15);
            put_slope(out, "ceiling_slope");
            put_slope(out, "top_slope");
        }
    }
    if (rng_chance(out->rng, 0.5)) {
        put_material(out, "side", false);
    }
    if (out->ingredients & WITH_REGION_LIGHT) {
        put_number(out, "light", 0.2, 1);
    }
    if (out->ingredients & WITH_SLABS) {
        put_slabs(out);
    }
}

static void put_rows(struct writer *out, const char *cells) {
    const int mover_count = 3;
    int kinds = (int)strlen(cells) - (out->ingredients & WITH_MOVERS ? 0 : mover_count);
    put(out, "[");
    for (int row = 0; row < RANDOM_MAP_SIDE; row++) {
        put(out, "\n'");
        for (int column = 0, kind = 0; column < RANDOM_MAP_SIDE; column++) {
            /* A push-wall is followed by floor, to slide onto. */
            kind = cells[kind] == 'P' ? 0 : rng_int(out->rng, 0, kinds - 1);
            put(out, "%c", cells[kind]);
        }
        put(out, "a',");
    }
    close_with(out, ']');
}

static void put_grid(struct writer *out) {
    put(out, "\n'legend':{");
    for (const char *name = "abcdeWX"; *name; name++) {
        put(out, "\n'%c':{", *name);
        put_space(out, *name < 'a');
        close_with(out, '}');
    }
    put(out, "'D':{'floor':'grey','ceiling':'red','side':'blocks','top_z':1.5,'door':true,");
    put_slope(out, "floor_slope");
    close_with(out, '}');
    put(out, "'L':{'floor':'odd','side':'blocks','lift':{'to_z':1},");
    put_slope(out, "floor_slope");
    if (out->ingredients & WITH_SLABS) {
        put(out, "'slabs':[{'material':'wide','bottom_z':1.25,'top_z':1.375,'lift':{'to_z':2.5},");
        put_slope(out, "top_slope");
        close_with(out, '}');
        close_with(out, ']');
    }
    close_with(out, '}');
    put(out, "'P':{'wall':'blocks','floor':'green','top_z':0.9,"
             "'push':{'direction':'east','distance':1}}},\n");
    put(out, out->ingredients & WITH_STOREYS ? "'storeys':[" : "'grid':");
    put_rows(out, "aaaaaaaaaabbbccde  WXDLP");
    if (out->ingredients & WITH_STOREYS) {
        put_rows(out, "aaaabbc         WDLP");
        put(out, "{'z':4.25,'grid':");
        put_rows(out, "adde            XDLP");
        close_with(out, '}');
        close_with(out, ']');
    }
}

static void put_facing(struct writer *out, bool thin) {
    put_material(out, "material", thin);
    if (rng_chance(out->rng, 0.5)) {
        put_number(out, "u_offset", -2, 2);
        put_number(out, "v_offset", -2, 2);
    }
}

static void put_edges(struct writer *out, int count) {
    static const char *const parts[] = {"lower", "upper", "middle"};
    put(out, "'edges':[");
    for (int edge = 0; edge < count && out->ingredients & WITH_EDGES; edge++) {
        put(out, "{");
        for (int part = 0; part < COUNT_OF(parts); part++) {
            if (rng_chance(out->rng, 0.25)) {
                put(out, "'%s':{", parts[part]);
                put_facing(out, part == 2);
                close_with(out, '}');
            }
        }
        close_with(out, '}');
    }
    close_with(out, ']');
}

/* A concave ring that winds either way, between `radius` and half of it from its centre. */
static int put_star(struct writer *out, double x, double y, double radius) {
    int count = rng_int(out->rng, 5, MOST_CORNERS);
    double turn = (rng_chance(out->rng, 0.5) ? 2 : -2) * M_PI / count;
    double start = rng_real(out->rng, 0, 1);
    put(out, "[");
    for (int i = 0; i < count; i++) {
        double reach = rng_real(out->rng, radius / 2, radius);
        put(out, "[%.3f,%.3f],", x + reach * cos(start + i * turn),
            y + reach * sin(start + i * turn));
    }
    close_with(out, ']');
    return count;
}

static void put_star_sector(struct writer *out, double x, double y, double radius) {
    put(out, "\n{'outline':");
    put_edges(out, put_star(out, x, y, radius));
    put_space(out, 0.15);
    close_with(out, '}');
}

/* Neighbouring squares share their edges, which also lie on the grid's lines. */
static void put_square_sector(struct writer *out, int x, int y) {
    put(out, "\n{'outline':[[%d,%d],[%d,%d],[%d,%d],[%d,%d]],", x, y, x + PLOT, y, x + PLOT,
        y + PLOT, x, y + PLOT);
    put_edges(out, 4);
    put_space(out, 0);
    if (rng_chance(out->rng, 0.3)) {
        put(out, "'holes':[");
        put_star(out, x + 0.45, y + 0.45, 0.4);
        close_with(out, ']');
    }
    close_with(out, '}');
}

static void put_sectors(struct writer *out) {
    put(out, "\n'sectors':[");
    for (int y = 0; y < RANDOM_MAP_SIDE; y += PLOT) {
        for (int x = 0; x < RANDOM_MAP_SIDE; x += PLOT) {
            if (rng_chance(out->rng, 0.5)) {
                put_star_sector(out, x + 2.4, y + 2.4, 0.55);
            }
            if (rng_chance(out->rng, 0.6)) {
                put_square_sector(out, x, y);
            }
            if (rng_chance(out->rng, 0.6)) {
                put_star_sector(out, x + 2.4, y + 2.4, 1.5);
            }
        }
    }
    close_with(out, ']');
}

static void put_walls(struct writer *out) {
    put(out, "\n'walls':[");
    for (int i = 0; i < RANDOM_MAP_SIDE; i++) {
        double x = rng_real(out->rng, 0, RANDOM_MAP_SIDE);
        double y = rng_real(out->rng, 0, RANDOM_MAP_SIDE);
        double east = rng_real(out->rng, -3, 3);
        double south = rng_real(out->rng, -3, 3);
        if (rng_chance(out->rng, 0.2)) {
            x = i; /* on a line of the grid */
            east = 0;
        }
        put(out, "\n{'from':[%.3f,%.3f],'to':[%.3f,%.3f],", x, y, x + east, y + south);
        put_facing(out, true);
        put_height(out, "top_z", 5, 20);
        if (rng_chance(out->rng, 0.4)) {
            put_height(out, "bottom_z", -4, 4);
        }
        put_number(out, "light", 0.3, 1);
        close_with(out, '}');
    }
    close_with(out, ']');
}

/* Its heights are its own: nothing says which of two surfaces in one place shows. */
static void put_painted(struct writer *out) {
    put(out, "\n'painted':{'picture':'cave.png','pixels_per_unit':%d,", rng_int(out->rng, 3, 8));
    put(out, "'origin':[%.3f,", rng_real(out->rng, 0, 3));
    put(out, "%.3f],", rng_real(out->rng, 0, 3));
    put(out, "'colours':{'#000000':{'wall':'blocks','top_z':1.3},"
             "'#ff0000':{'wall':'blocks','top_z':0.8,'column':100},"
             "'#0000ff':{'floor':'blue','floor_z':0.3,'ceiling':'blocks','ceiling_z':1.1,"
             "'top_z':1.2,'side':'odd',");
    put_slope(out, "ceiling_slope");
    close_with(out, '}');
    put(out, "'#ffffff':{'floor':'odd','floor_z':0.05,");
    put_slope(out, "floor_slope");
    close_with(out, '}');
    close_with(out, '}');
    close_with(out, '}');
}

static void put_heightmap(struct writer *out) {
    static const char *const sizes[] = {"1x1", "3x5", "16x16", "257x130", "257x130"};
    put(out, "\n'landscape':{'heightmap':'hills-%s.png',",
        sizes[rng_int(out->rng, 0, COUNT_OF(sizes) - 1)]);
    put_number(out, "height", 0.5, 4);
    put_number(out, "sea_z", -3, -1);
    put(out, "'island':%s,", rng_chance(out->rng, 0.4) ? "true" : "false");
    put(out, "%s", rng_chance(out->rng, 0.4) ? "'picture':'odd'," : "");
    close_with(out, '}');
}

static void put_landscape(struct writer *out) {
    if (out->ingredients & WITH_HEIGHTMAP) {
        put_heightmap(out);
        return;
    }
    int reach = rng_chance(out->rng, 0.3) ? 8 : 255; /* often by the launchpad */
    put(out, "\n'landscape':{'origin':[%d,", rng_int(out->rng, -reach, reach));
    put(out, "%d],", rng_int(out->rng, -reach, reach));
    put_number(out, "sea_z", -3, -0.4);
    close_with(out, '}');
}

static void put_air(struct writer *out) {
    put(out, "\n'start':{'x':1.5,'y':1.5,'z':30},'lighting':{");
    put_number(out, "light", 0.6, 1);
    put_number(out, "dimming", 0, 0.9);
    put_number(out, "dimming_distance", 2, 10);
    put_number(out, "fog_start", 0.1, 0.9);
    close_with(out, '}');
    put(out, "'view_distance':%d", rng_int(out->rng, 8, 40));
}

static void put_effects(struct writer *out) {
    put(out,
        "\n'models':{'cube':'cube.obj','kite':'kite.obj','poster':'poster.obj',"
        "'prism':'prism.obj'},'sky':{'picture':'stained','repeats':3,'top':70,'bottom':-10},"
        "'sun':{'yaw':%d,'brightness':0.4},'lights':[",
        rng_int(out->rng, 0, 359));
    for (int i = 0; i < LAMPS; i++) {
        put(out, "{'z':0.7,'radius':3,'colour':'#ffc080','flicker':%g,", i % 2 * 0.5);
        put_number(out, "x", 0, RANDOM_MAP_SIDE);
        put_number(out, "y", 0, RANDOM_MAP_SIDE);
        close_with(out, '}');
    }
    close_with(out, ']');
}

int random_map_count(void) {
    const char *wanted = getenv("TILTCAST_RANDOM_MAPS");
    return wanted ? (int)strtol(wanted, NULL, 10) : USUAL_MAPS;
}

tc_level *random_map(struct rng *rng, unsigned ingredients) {
    static const struct {
        enum ingredient ingredient;
        void (*put)(struct writer *);
    } parts[] = {{WITH_GRID, put_grid},           {WITH_SECTORS, put_sectors},
                 {WITH_WALLS, put_walls},         {WITH_PAINTED, put_painted},
                 {WITH_LANDSCAPE, put_landscape}, {WITH_EFFECTS, put_effects}};
    struct writer out = {.rng = rng, .ingredients = ingredients};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (ingredients & parts[i].ingredient) {
            parts[i].put(&out);
        }
    }
    put_air(&out);
    tc_level *level = studio_load(out.text);
    for (int mover = 0; mover < tc_level_describe(level)->mover_count; mover++) {
        tc_mover_set_position(level, mover, rng_real(rng, 0.01, 0.99));
    }
    return level;
}
