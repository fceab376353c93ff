#include "import/doom/art/animation.h"

#include <math.h>

#include <stb_ds.h>

#include "import/doom/files/scanner.h"

enum { USUAL_TICS = 8, MAX_ANIMATIONS = 2000 };

static const struct run {
    bool is_flat;
    const char *first, *last;
} runs[] = {
    {true, "NUKAGE1", "NUKAGE3"},    {true, "FWATER1", "FWATER4"},
    {true, "SWATER1", "SWATER4"},    {true, "LAVA1", "LAVA4"},
    {true, "BLOOD1", "BLOOD3"},      {true, "RROCK05", "RROCK08"},
    {true, "SLIME01", "SLIME04"},    {true, "SLIME05", "SLIME08"},
    {true, "SLIME09", "SLIME12"},    {false, "BLODGR1", "BLODGR4"},
    {false, "SLADRIP1", "SLADRIP3"}, {false, "BLODRIP1", "BLODRIP4"},
    {false, "FIREWALA", "FIREWALL"}, {false, "GSTFONT1", "GSTFONT3"},
    {false, "FIRELAV3", "FIRELAVA"}, {false, "FIREMAG1", "FIREMAG3"},
    {false, "FIREBLU1", "FIREBLU2"}, {false, "ROCKRED1", "ROCKRED3"},
    {false, "BFALL1", "BFALL4"},     {false, "SFALL1", "SFALL4"},
    {false, "WFALL1", "WFALL4"},     {false, "DBRAIN1", "DBRAIN4"},
};

static void add(struct animation **all, struct animation animation) {
    animation.tics = animation.tics >= 1 ? fmin(animation.tics, UINT16_MAX) : USUAL_TICS;
    if (animation.count > 1 && arrlen(*all) < MAX_ANIMATIONS) {
        arrput(*all, animation);
    }
}

static const struct texture_table *table_of(const struct graphics *graphics, bool is_flat,
                                            struct wad_name name) {
    const struct texture *texture = textures_find(&graphics->textures, is_flat, name);
    const struct texture_table *flats = &graphics->textures.flats;
    int place = name_index_find(flats->index, name);
    return place != WAD_NONE && texture == &flats->list[place] ? flats : &graphics->textures.walls;
}

static void add_run(struct animation **all, const struct graphics *graphics, bool is_flat,
                    const struct wad_name ends[2], double tics) {
    const struct texture_table *table = table_of(graphics, is_flat, ends[0]);
    int first = name_index_find(table->index, ends[0]);
    int count = name_index_find(table->index, ends[1]) - first + 1;
    struct animation animation = {.tics = tics};
    for (int i = 0; first != WAD_NONE && count <= ANIMATION_MAX_FRAMES && i < count; i++) {
        animation.frames[animation.count++] = table->list[first + i].name;
    }
    add(all, animation);
}

static void read_animated(struct animation **all, const struct graphics *graphics,
                          const struct lump *lump) {
    enum { RECORD_SIZE = 23, LAST_RECORD = 255 };
    for (size_t at = 0; at + RECORD_SIZE <= lump->size && lump->bytes[at] != LAST_RECORD;
         at += RECORD_SIZE) {
        const uint8_t *record = lump->bytes + at;
        const struct wad_name ends[] = {wad_name_of(record + 10), wad_name_of(record + 1)};
        add_run(all, graphics, !(record[0] & 1), ends, wad_uint32(record + 19));
    }
}

/* Of a random time, the least. */
static double take_tics(struct scanner *scanner) {
    bool has_time = scanner_take(scanner, "tics") || scanner_take(scanner, "rand");
    double tics = has_time ? scanner_take_number(scanner) : 0;
    scanner_take_number(scanner);
    return tics;
}

/* A frame is named, or counted from the animation's own picture, which is 1. */
static struct wad_name take_frame(struct scanner *scanner, const struct texture_table *table,
                                  struct wad_name base) {
    double place = name_index_find(table->index, base) + scanner_number(scanner) - 1;
    struct wad_name name = scanner_take_name(scanner);
    return place >= 0 && place < (double)arrlen(table->list) ? table->list[(int)place].name : name;
}

static void take_definition(struct animation **all, const struct graphics *graphics,
                            struct scanner *scanner, bool is_flat) {
    scanner_take(scanner, "optional");
    struct wad_name ends[2] = {scanner_take_name(scanner)};
    const struct texture_table *table = table_of(graphics, is_flat, ends[0]);
    scanner_take(scanner, "allowdecals");
    if (scanner_take(scanner, "range")) {
        ends[1] = take_frame(scanner, table, ends[0]);
        add_run(all, graphics, is_flat, ends, take_tics(scanner));
    }
    struct animation animation = {0};
    while (animation.count < ANIMATION_MAX_FRAMES && scanner_take(scanner, "pic")) {
        animation.frames[animation.count++] = take_frame(scanner, table, ends[0]);
        animation.tics += (take_tics(scanner) - animation.tics) / animation.count;
    }
    add(all, animation);
}

static void read_animdefs(struct animation **all, const struct graphics *graphics,
                          const struct lump *lump) {
    for (struct scanner scanner = scanner_open(lump, true); !scanner.is_over;) {
        bool is_flat = scanner_take(&scanner, "flat");
        if (is_flat || scanner_take(&scanner, "texture")) {
            take_definition(all, graphics, &scanner, is_flat);
        } else {
            scanner_next(&scanner);
        }
    }
}

struct animation *animations_read(const struct graphics *graphics) {
    struct animation *all = NULL;
    for (int i = 0; i < LENGTH_OF(runs); i++) {
        const struct wad_name ends[] = {wad_name_of(runs[i].first), wad_name_of(runs[i].last)};
        add_run(&all, graphics, runs[i].is_flat, ends, USUAL_TICS);
    }
    const struct lump *animated = wad_find(graphics->wad, WAD_GENERAL, wad_name_of("ANIMATED"));
    if (animated) {
        read_animated(&all, graphics, animated);
    }
    for (int i = 0; i < arrlen(graphics->wad->lumps); i++) {
        if (wad_name_is(graphics->wad->lumps[i].name, "ANIMDEFS")) {
            read_animdefs(&all, graphics, &graphics->wad->lumps[i]);
        }
    }
    return all;
}

struct animation animation_of(const struct animation *all, struct wad_name name) {
    for (ptrdiff_t i = arrlen(all) - 1; i >= 0; i--) {
        for (int place = 0; place < all[i].count; place++) {
            if (!wad_name_is(all[i].frames[place], name.text)) {
                continue;
            }
            struct animation animation = all[i];
            for (int frame = 0; frame < animation.count; frame++) {
                animation.frames[frame] = all[i].frames[(place + frame) % animation.count];
            }
            return animation;
        }
    }
    return (struct animation){{name}, 1, USUAL_TICS};
}
