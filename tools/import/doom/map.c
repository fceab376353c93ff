#include "import/doom/map.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include <stb_ds.h>

enum record { THINGS, LINES, SIDES, VERTICES, SECTORS, RECORD_COUNT };
enum { MAX_RECORDS = 65535, LUMPS_IN_A_LEVEL = 11, MAX_LEVEL_LIST = 400 };

static const struct {
    const char *lump;
    size_t size;
} layouts[RECORD_COUNT] = {
    {"THINGS", 10}, {"LINEDEFS", 14}, {"SIDEDEFS", 30}, {"VERTEXES", 4}, {"SECTORS", 26},
};

struct records {
    const uint8_t *bytes[RECORD_COUNT];
    int counts[RECORD_COUNT];
};

static bool starts_level(const struct wad *wad, int lump) {
    return lump + 1 < arrlen(wad->lumps) && (wad_name_is(wad->lumps[lump + 1].name, "THINGS") ||
                                             wad_name_is(wad->lumps[lump + 1].name, "TEXTMAP"));
}

static void report_no_level(const struct wad *wad, int first_lump, const char *level,
                            const char *path, tc_report *report) {
    char list[MAX_LEVEL_LIST] = "";
    size_t length = 0;
    for (int i = first_lump; i < arrlen(wad->lumps) && length < sizeof list; i++) {
        if (starts_level(wad, i)) {
            length += snprintf(list + length, sizeof list - length, " %s", wad->lumps[i].name.text);
        }
    }
    if (length > 0) {
        tc_report_add(report, TC_ERROR, "%s: there is no level %s; it has%s", path, level, list);
    } else {
        tc_report_add(report, TC_ERROR, "%s: this WAD has no levels", path);
    }
}

static int find_level(const struct wad *wad, int first_lump, const char *level) {
    for (int i = first_lump; i < arrlen(wad->lumps); i++) {
        if (starts_level(wad, i) && (!level || strcasecmp(level, wad->lumps[i].name.text) == 0)) {
            return i;
        }
    }
    return WAD_NONE;
}

static const struct lump *level_lump(const struct wad *wad, int marker, const char *name) {
    for (int i = marker + 1;
         i <= marker + LUMPS_IN_A_LEVEL && i < arrlen(wad->lumps) && !starts_level(wad, i); i++) {
        if (wad_name_is(wad->lumps[i].name, name)) {
            return &wad->lumps[i];
        }
    }
    return NULL;
}

static bool find_records(const struct wad *wad, int marker, struct records *records,
                         const char *path, tc_report *report) {
    const char *level = wad->lumps[marker].name.text;
    if (level_lump(wad, marker, "TEXTMAP") || level_lump(wad, marker, "BEHAVIOR")) {
        tc_report_add(report, TC_ERROR,
                      "%s: %s is in the UDMF or Hexen format; save it in the Doom format", path,
                      level);
        return false;
    }
    for (int kind = 0; kind < RECORD_COUNT; kind++) {
        const struct lump *lump = level_lump(wad, marker, layouts[kind].lump);
        if (!lump || lump->size / layouts[kind].size > MAX_RECORDS) {
            tc_report_add(report, TC_ERROR, "%s: %s: %s %s", path, level, layouts[kind].lump,
                          lump ? "has more than 65,535 records" : "is missing");
            return false;
        }
        records->bytes[kind] = lump->bytes;
        records->counts[kind] = (int)(lump->size / layouts[kind].size);
    }
    return true;
}

static const uint8_t *record_at(const struct records *records, enum record kind, int index) {
    return records->bytes[kind] + index * layouts[kind].size;
}

static tc_vec2 read_point(const uint8_t *bytes) {
    return (tc_vec2){wad_int16(bytes), wad_int16(bytes + 2)};
}

static struct wad_name read_texture_name(const uint8_t *bytes) {
    return wad_name_of(bytes[0] == '-' ? (const uint8_t *)"" : bytes);
}

static struct doom_sector read_sector(const uint8_t *bytes) {
    int floor_z = wad_int16(bytes);
    int ceiling_z = wad_int16(bytes + 2);
    return (struct doom_sector){.floor_z = floor_z,
                                .ceiling_z = ceiling_z > floor_z ? ceiling_z : floor_z,
                                .floor = wad_name_of(bytes + 4),
                                .ceiling = wad_name_of(bytes + 12),
                                .light = wad_int16(bytes + 20),
                                .special = wad_uint16(bytes + 22),
                                .tag = wad_uint16(bytes + 24)};
}

static struct doom_side read_side(const uint8_t *bytes) {
    return (struct doom_side){.x_offset = wad_int16(bytes),
                              .y_offset = wad_int16(bytes + 2),
                              .upper = read_texture_name(bytes + 4),
                              .lower = read_texture_name(bytes + 12),
                              .middle = read_texture_name(bytes + 20),
                              .sector = wad_uint16(bytes + 28)};
}

static struct doom_thing read_thing(const uint8_t *bytes) {
    return (struct doom_thing){read_point(bytes), wad_int16(bytes + 4), wad_uint16(bytes + 6),
                               wad_uint16(bytes + 8)};
}

static int read_side_index(const struct records *records, const uint8_t *bytes) {
    int side = wad_uint16(bytes);
    bool is_valid = side < records->counts[SIDES] &&
                    read_side(record_at(records, SIDES, side)).sector < records->counts[SECTORS];
    return is_valid ? side : WAD_NONE;
}

static bool read_line(const struct records *records, const uint8_t *bytes, struct doom_line *line) {
    *line = (struct doom_line){.flags = wad_uint16(bytes + 4),
                               .special = wad_uint16(bytes + 6),
                               .tag = wad_uint16(bytes + 8)};
    for (int i = 0; i < 2; i++) {
        int vertex = wad_uint16(bytes + 2 * i);
        if (vertex >= records->counts[VERTICES]) {
            return false;
        }
        line->ends[i] = read_point(record_at(records, VERTICES, vertex));
        line->sides[i] = read_side_index(records, bytes + 10 + 2 * i);
    }
    return doom_distance(line->ends[0], line->ends[1]) > 0 && line->sides[FRONT] != WAD_NONE;
}

static void read_records(struct doom_map *map, const struct records *records) {
    for (int i = 0; i < records->counts[SECTORS]; i++) {
        arrput(map->sectors, read_sector(record_at(records, SECTORS, i)));
    }
    for (int i = 0; i < records->counts[SIDES]; i++) {
        arrput(map->sides, read_side(record_at(records, SIDES, i)));
    }
    for (int i = 0; i < records->counts[THINGS]; i++) {
        arrput(map->things, read_thing(record_at(records, THINGS, i)));
    }
    for (int i = 0; i < records->counts[LINES]; i++) {
        struct doom_line line;
        if (read_line(records, record_at(records, LINES, i), &line)) {
            arrput(map->lines, line);
        } else {
            map->broken_lines++;
        }
    }
}

bool doom_map_read(struct doom_map *map, const struct wad *wad, int first_lump, const char *level,
                   const char *path, tc_report *report) {
    int marker = find_level(wad, first_lump, level);
    if (marker == WAD_NONE) {
        report_no_level(wad, first_lump, level, path, report);
        return false;
    }
    struct records records;
    if (!find_records(wad, marker, &records, path, report)) {
        return false;
    }
    map->name = wad->lumps[marker].name;
    read_records(map, &records);
    return true;
}

void doom_map_free(struct doom_map *map) {
    arrfree(map->lines);
    arrfree(map->sides);
    arrfree(map->sectors);
    arrfree(map->things);
}

int doom_line_sector(const struct doom_map *map, const struct doom_line *line, int side) {
    return line->sides[side] == WAD_NONE ? WAD_NONE : map->sides[line->sides[side]].sector;
}

bool doom_line_is_one_sided(const struct doom_line *line) {
    return line->sides[BACK] == WAD_NONE;
}

bool doom_sector_has_sky(const struct doom_sector *sector) {
    return wad_name_is(sector->ceiling, DOOM_SKY_FLAT);
}

double doom_distance(tc_vec2 a, tc_vec2 b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

tc_vec2 doom_point_beside(tc_vec2 from, tc_vec2 to, double distance) {
    double scale = distance / doom_distance(from, to);
    return (tc_vec2){(from.x + to.x) / 2 + (to.y - from.y) * scale,
                     (from.y + to.y) / 2 - (to.x - from.x) * scale};
}
