#include "import/doom/level/map.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include <stb_ds.h>

enum record { THINGS, LINES, SIDES, VERTICES, SECTORS, RECORD_COUNT };
enum { MAX_RECORDS = 65535, LUMPS_IN_A_LEVEL = 12, MAX_LEVEL_LIST = 400 };

static const double FURTHEST = 32768; /* map units */

static const struct {
    const char *lump;
    size_t sizes[2]; /* in Doom's format and in Hexen's */
} layouts[RECORD_COUNT] = {
    {"THINGS", {10, 20}}, {"LINEDEFS", {14, 16}}, {"SIDEDEFS", {30, 30}},
    {"VERTEXES", {4, 4}}, {"SECTORS", {26, 26}},
};

/* ---- Finding a level ---- */

static void report_no_level(const struct wad *wad, const char *level, const char *path,
                            tc_report *report) {
    char list[MAX_LEVEL_LIST] = "";
    size_t length = 0;
    for (int i = 0; i < arrlen(wad->lumps) && length < sizeof list; i++) {
        if (wad_starts_level(wad, i)) {
            length += snprintf(list + length, sizeof list - length, " %s", wad->lumps[i].name.text);
        }
    }
    if (length > 0) {
        tc_report_add(report, TC_ERROR, "%s: there is no level %s; it has%s", path, level, list);
    } else {
        tc_report_add(report, TC_ERROR, "%s: it holds no Doom levels", path);
    }
}

static int find_level(const struct wad *wad, const char *level) {
    for (int i = 0; i < arrlen(wad->lumps); i++) {
        if (wad_starts_level(wad, i) &&
            (!level || strcasecmp(level, wad->lumps[i].name.text) == 0)) {
            return i;
        }
    }
    return WAD_NONE;
}

static const struct lump *level_lump(const struct wad *wad, int marker, const char *name) {
    for (int i = marker + 1;
         i <= marker + LUMPS_IN_A_LEVEL && i < arrlen(wad->lumps) && !wad_starts_level(wad, i);
         i++) {
        if (wad_name_is(wad->lumps[i].name, name)) {
            return &wad->lumps[i];
        }
    }
    return NULL;
}

/* ---- The binary formats ---- */

static tc_vec2 read_point(const uint8_t *bytes) {
    return (tc_vec2){wad_int16(bytes), wad_int16(bytes + 2)};
}

static struct doom_sector read_sector(const uint8_t *bytes) {
    return (struct doom_sector){.floor_z = wad_int16(bytes),
                                .ceiling_z = wad_int16(bytes + 2),
                                .flats = {{.name = wad_name_of(bytes + 4), .colour = DOOM_WHITE},
                                          {.name = wad_name_of(bytes + 12), .colour = DOOM_WHITE}},
                                .light = wad_int16(bytes + 20),
                                .colour = DOOM_WHITE,
                                .wall_colour = DOOM_WHITE,
                                .special = wad_uint16(bytes + 22),
                                .tag = wad_uint16(bytes + 24)};
}

static struct doom_side read_side(const uint8_t *bytes) {
    return (struct doom_side){.offset = read_point(bytes),
                              .parts = {[UPPER] = {.name = wad_name_of(bytes + 4)},
                                        [LOWER] = {.name = wad_name_of(bytes + 12)},
                                        [MIDDLE] = {.name = wad_name_of(bytes + 20)}},
                              .sector = wad_uint16(bytes + 28)};
}

static void read_arguments(int arguments[ARGUMENT_COUNT], const uint8_t *bytes) {
    for (int i = 0; i < ARGUMENT_COUNT; i++) {
        arguments[i] = bytes[i];
    }
}

static struct doom_thing read_thing(const uint8_t *bytes, bool is_hexen) {
    enum { SKILLS = ON_EASY | ON_NORMAL | ON_HARD, IN_SINGLE_PLAYER = 0x100 };
    const uint8_t *rest = bytes + (is_hexen ? 8 : 4);
    struct doom_thing thing = {.place = read_point(bytes + (is_hexen ? 2 : 0)),
                               .angle = wad_int16(rest),
                               .type = wad_uint16(rest + 2),
                               .flags = wad_uint16(rest + 4)};
    if (is_hexen) {
        thing.id = wad_uint16(bytes);
        thing.height = wad_int16(bytes + 6);
        thing.flags =
            (thing.flags & SKILLS) | (thing.flags & IN_SINGLE_PLAYER ? 0 : MULTIPLAYER_ONLY);
        read_arguments(thing.arguments, bytes + 15);
    }
    return thing;
}

static int hexen_line_flags(int flags) {
    enum { BLOCKS_PLAYERS = 0xC000 };
    static const int causes[8] = {LINE_IS_CROSSED, LINE_IS_USED, 0, LINE_IS_SHOT, LINE_IS_USED,
                                  LINE_IS_SHOT,    LINE_IS_USED, 0};
    return causes[flags >> 10 & 7] | (flags & BLOCKS_PLAYERS ? LINE_BLOCKS : 0);
}

static struct doom_line read_line(const uint8_t *bytes, bool is_hexen) {
    enum { SET_IDENTIFICATION = 121, TRANSLUCENT_LINE = 208, TELEPORT_LINE = 215 };
    const uint8_t *sides = bytes + (is_hexen ? 12 : 10);
    struct doom_line line = {.vertices = {wad_uint16(bytes), wad_uint16(bytes + 2)},
                             .flags = bytes[4],
                             .special = is_hexen ? bytes[6] : wad_uint16(bytes + 6),
                             .tag = is_hexen ? 0 : wad_uint16(bytes + 8),
                             .sides = {wad_uint16(sides), wad_uint16(sides + 2)},
                             .opacity = 1};
    if (is_hexen) {
        line.flags |= hexen_line_flags(wad_uint16(bytes + 4));
        read_arguments(line.arguments, bytes + 7);
        bool is_named = line.special == SET_IDENTIFICATION || line.special == TRANSLUCENT_LINE ||
                        line.special == TELEPORT_LINE;
        line.tag = is_named ? line.arguments[0] : 0;
        line.special = line.special == SET_IDENTIFICATION ? 0 : line.special;
    }
    return line;
}

static void add_record(struct doom_map *map, enum record kind, const uint8_t *bytes) {
    if (kind == THINGS) {
        arrput(map->things, read_thing(bytes, map->has_hexen_specials));
    } else if (kind == LINES) {
        arrput(map->lines, read_line(bytes, map->has_hexen_specials));
    } else if (kind == SIDES) {
        arrput(map->sides, read_side(bytes));
    } else if (kind == VERTICES) {
        arrput(map->vertices, ((struct doom_vertex){read_point(bytes), {NAN, NAN}}));
    } else {
        arrput(map->sectors, read_sector(bytes));
    }
}

static bool read_records(struct doom_map *map, const struct wad *wad, int marker, const char *path,
                         tc_report *report) {
    for (enum record kind = 0; kind < RECORD_COUNT; kind++) {
        const struct lump *lump = level_lump(wad, marker, layouts[kind].lump);
        size_t size = layouts[kind].sizes[map->has_hexen_specials];
        if (!lump || lump->size / size > MAX_RECORDS) {
            tc_report_add(report, TC_ERROR, "%s: %s: %s %s", path, map->name.text,
                          layouts[kind].lump, lump ? "has more than 65,535 records" : "is missing");
            return false;
        }
        for (size_t at = 0; at + size <= lump->size; at += size) {
            add_record(map, kind, lump->bytes + at);
        }
    }
    return true;
}

/* ---- What is the same for every format ---- */

static bool is_index(int index, ptrdiff_t count) {
    return index >= 0 && index < count;
}

static double within_reach(double coordinate) {
    return tc_clamp(coordinate, -FURTHEST, FURTHEST);
}

static tc_vec2 point_within_reach(tc_vec2 point) {
    return (tc_vec2){within_reach(point.x), within_reach(point.y)};
}

/* False if it is of no use. */
static bool settle_line(const struct doom_map *map, struct doom_line *line) {
    for (int i = 0; i < 2; i++) {
        if (!is_index(line->vertices[i], arrlen(map->vertices))) {
            return false;
        }
        const struct doom_vertex *vertex = &map->vertices[line->vertices[i]];
        line->ends[i] = point_within_reach(vertex->place);
        memcpy(line->heights[i], vertex->heights, sizeof vertex->heights);
        if (!is_index(line->sides[i], arrlen(map->sides)) ||
            !is_index(map->sides[line->sides[i]].sector, arrlen(map->sectors))) {
            line->sides[i] = WAD_NONE;
        }
    }
    return doom_distance(line->ends[0], line->ends[1]) > 0 && line->sides[FRONT] != WAD_NONE;
}

static void clear_dashes(struct wad_name *name) {
    if (name->text[strspn(name->text, "-")] == '\0') {
        *name = (struct wad_name){{0}};
    }
}

static void settle_side(struct doom_side *side) {
    side->offset = point_within_reach(side->offset);
    for (struct doom_paint *part = side->parts; part < side->parts + PART_COUNT; part++) {
        part->offset = point_within_reach(part->offset);
        clear_dashes(&part->name);
    }
}

/* ZDoom has Doom's sector types from 65 on, and Boom's bits three places higher. */
static int boom_special_of(int special) {
    enum { FIRST = 65, LAST = 81, BITS = 0x1F00, LAVA = 82, HOT_LAVA = 83, NUKAGE = 7, SLIME = 5 };
    int type = special & UINT8_MAX;
    int doom_type = type >= FIRST && type <= LAST ? type - FIRST + 1
                    : type == LAVA                ? NUKAGE
                    : type == HOT_LAVA            ? SLIME
                                                  : 0;
    return doom_type | (special & BITS) >> 3;
}

static void note_tag(struct doom_map *map, int tag, int sector) {
    if (tag != 0) {
        int *list = hmget(map->tagged, tag);
        arrput(list, sector);
        hmput(map->tagged, tag, list);
    }
}

static void settle_sector(struct doom_map *map, int index) {
    struct doom_sector *sector = &map->sectors[index];
    sector->floor_z = (int)within_reach(sector->floor_z);
    sector->ceiling_z = (int)fmax(within_reach(sector->ceiling_z), sector->floor_z);
    for (int flat = FLOOR; flat <= CEILING; flat++) {
        clear_dashes(&sector->flats[flat].name);
        if (!doom_plane_slopes(&sector->planes[flat])) {
            sector->planes[flat].z = flat == FLOOR ? sector->floor_z : sector->ceiling_z;
        }
    }
    sector->special = map->has_hexen_specials ? boom_special_of(sector->special) : sector->special;
    note_tag(map, sector->tag, index);
    for (int i = 0; i < MAX_MORE_TAGS; i++) {
        note_tag(map, sector->more_tags[i], index);
    }
}

static void settle(struct doom_map *map) {
    size_t kept = 0;
    for (int i = 0; i < arrlen(map->lines); i++) {
        if (settle_line(map, &map->lines[i])) {
            map->lines[kept++] = map->lines[i];
        } else {
            map->broken_lines++;
        }
    }
    arrsetlen(map->lines, kept);
    for (int i = 0; i < arrlen(map->sides); i++) {
        settle_side(&map->sides[i]);
    }
    for (int i = 0; i < arrlen(map->sectors); i++) {
        settle_sector(map, i);
    }
    for (int i = 0; i < arrlen(map->things); i++) {
        map->things[i].height = within_reach(map->things[i].height);
    }
}

bool doom_map_exists(const struct wad *wad, const char *level) {
    return find_level(wad, level) != WAD_NONE;
}

bool doom_map_read(struct doom_map *map, const struct wad *wad, const char *level, const char *path,
                   tc_report *report) {
    enum { EMPTY_BEHAVIOR_SIZE = 32 };
    int marker = find_level(wad, level);
    if (marker == WAD_NONE) {
        report_no_level(wad, level, path, report);
        return false;
    }
    const struct lump *text = level_lump(wad, marker, "TEXTMAP");
    const struct lump *behavior = level_lump(wad, marker, "BEHAVIOR");
    map->name = wad->lumps[marker].name;
    map->is_text = text != NULL;
    map->has_hexen_specials = behavior && !text;
    map->has_scripts = behavior && behavior->size > EMPTY_BEHAVIOR_SIZE;
    if (text ? !udmf_read(map, text, path, report)
             : !read_records(map, wad, marker, path, report)) {
        return false;
    }
    settle(map);
    return true;
}

void doom_map_free(struct doom_map *map) {
    for (int i = 0; i < hmlen(map->tagged); i++) {
        arrfree(map->tagged[i].value);
    }
    hmfree(map->tagged);
    arrfree(map->vertices);
    arrfree(map->lines);
    arrfree(map->sides);
    arrfree(map->sectors);
    arrfree(map->things);
}

const int *doom_sectors_tagged(const struct doom_map *map, int tag) {
    struct doom_tagged *tagged = map->tagged;
    return tagged ? hmget(tagged, tag) : NULL;
}

double doom_plane_z(const struct doom_plane *plane, tc_vec2 place) {
    return within_reach(plane->z + plane->slope.x * place.x + plane->slope.y * place.y);
}

bool doom_plane_slopes(const struct doom_plane *plane) {
    return plane->slope.x != 0 || plane->slope.y != 0;
}

int doom_line_sector(const struct doom_map *map, const struct doom_line *line, int side) {
    return line->sides[side] == WAD_NONE ? WAD_NONE : map->sides[line->sides[side]].sector;
}

int doom_sector_beyond(const struct doom_map *map, int line, int sector) {
    int front = doom_line_sector(map, &map->lines[line], FRONT);
    return front == sector ? doom_line_sector(map, &map->lines[line], BACK) : front;
}

/* An end that lies on the way counts as being to its right, so that a corner is crossed once. */
struct doom_crossing doom_line_crossing(const struct doom_line *line, tc_vec2 from, tc_vec2 way) {
    double left[2];
    double ahead[2];
    for (int i = 0; i < 2; i++) {
        tc_vec2 offset = tc_vec2_between(from, line->ends[i]);
        left[i] = way.x * offset.y - way.y * offset.x;
        ahead[i] = way.x * offset.x + way.y * offset.y;
    }
    double distance = (left[0] > 0) == (left[1] > 0)
                          ? -1
                          : ahead[0] + (ahead[1] - ahead[0]) * left[0] / (left[0] - left[1]);
    return (struct doom_crossing){distance < 0 ? INFINITY : distance, left[0] > 0 ? FRONT : BACK};
}

int doom_sector_seen_from(const struct doom_map *map, tc_vec2 place) {
    int sector = WAD_NONE;
    double nearest = INFINITY;
    for (int i = 0; i < arrlen(map->lines); i++) {
        struct doom_crossing crossing = doom_line_crossing(&map->lines[i], place, (tc_vec2){1, 0});
        if (crossing.distance < nearest) {
            nearest = crossing.distance;
            sector = doom_line_sector(map, &map->lines[i], crossing.side);
        }
    }
    return sector;
}

bool doom_line_is_one_sided(const struct doom_line *line) {
    return line->sides[BACK] == WAD_NONE;
}

bool doom_sector_has_sky(const struct doom_sector *sector) {
    return wad_name_is(sector->flats[CEILING].name, DOOM_SKY_FLAT);
}

double doom_distance(tc_vec2 a, tc_vec2 b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

tc_vec2 doom_point_beside(tc_vec2 from, tc_vec2 to, double distance) {
    double scale = distance / doom_distance(from, to);
    return (tc_vec2){(from.x + to.x) / 2 + (to.y - from.y) * scale,
                     (from.y + to.y) / 2 - (to.x - from.x) * scale};
}
