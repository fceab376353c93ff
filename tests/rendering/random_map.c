#include "rendering/random_map.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include <tiltcast/world.h>

#include "reference/studio.h"
#include "support/testing.h"

enum { MOST_TEXT = 1 << 16, PLOT = 4, MOST_CORNERS = 8 };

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

static void put_space(struct writer *out, double wall_chance) {
    if (rng_chance(out->rng, wall_chance)) {
        put_material(out, "wall", false);
        put_height(out, "top_z", 3, 20);
    } else {
        if (rng_chance(out->rng, 0.9)) {
            put_material(out, "floor", false);
            put_height(out, "floor_z", -3, 3);
        }
        if (rng_chance(out->rng, 0.4)) {
            put_material(out, "ceiling", false);
            put_height(out, "ceiling_z", 7, 12);
            put_height(out, "top_z", 12, 15);
        }
    }
    if (rng_chance(out->rng, 0.5)) {
        put_material(out, "side", false);
    }
    if (out->ingredients & WITH_REGION_LIGHT) {
        put_number(out, "light", 0.2, 1);
    }
}

static void put_grid(struct writer *out) {
    static const char cells[] = "aaaaaaaaaabbbccde  WXDLP";
    const int mover_count = 3;
    put(out, "\n'legend':{");
    for (const char *name = "abcdeWX"; *name; name++) {
        put(out, "\n'%c':{", *name);
        put_space(out, *name < 'a');
        close_with(out, '}');
    }
    put(out, "'D':{'floor':'grey','ceiling':'red','side':'blocks','top_z':1.5,'door':true},"
             "'L':{'floor':'odd','side':'blocks','lift':{'to_z':1}},"
             "'P':{'wall':'blocks','floor':'green','top_z':0.9,"
             "'push':{'direction':'east','distance':1}}},\n'grid':[");
    int kinds = COUNT_OF(cells) - 1 - (out->ingredients & WITH_MOVERS ? 0 : mover_count);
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
             "'#ffffff':{'floor':'odd','floor_z':0.05},"
             "'#0000ff':{'floor':'blue','floor_z':0.3,'ceiling':'blocks','ceiling_z':1.1,"
             "'top_z':1.2,'side':'odd'},"
             "'#ff0000':{'wall':'blocks','top_z':0.8,'column':100}}},");
}

static void put_landscape(struct writer *out) {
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

tc_level *random_map(struct rng *rng, unsigned ingredients) {
    static const struct {
        enum ingredient ingredient;
        void (*put)(struct writer *);
    } parts[] = {{WITH_GRID, put_grid},
                 {WITH_SECTORS, put_sectors},
                 {WITH_WALLS, put_walls},
                 {WITH_PAINTED, put_painted},
                 {WITH_LANDSCAPE, put_landscape}};
    struct writer out = {.rng = rng, .ingredients = ingredients};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (ingredients & parts[i].ingredient) {
            parts[i].put(&out);
        }
    }
    put_air(&out);
    tc_level *level = studio_load(out.text);
    for (int mover = 0; mover < tc_level_describe(level)->mover_count; mover++) {
        tc_mover_set_position(level, mover, rng_real(rng, 0, 1));
    }
    return level;
}
