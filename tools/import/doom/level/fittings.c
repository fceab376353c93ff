#include "import/doom/level/fittings.h"

#include <stb_ds.h>

static const double BOOM_OPACITY = 0.66;

/* A scroller's way is what it adds to the side's offset in a tic; Hexen's at a speed of 64. */
static const struct row {
    bool is_hexen;
    int special;
    enum fitting fitting;
    tc_vec2 way;
} rows[] = {
    {false, 48, FITTING_SCROLL, {1, 0}},       {false, 85, FITTING_SCROLL, {-1, 0}},
    {false, 255, FITTING_SCROLL, {0, 0}},      {false, 242, FITTING_WATER, {0, 0}},
    {false, 260, FITTING_TRANSLUCENT, {0, 0}}, {false, 271, FITTING_SKY, {0, 0}},
    {false, 272, FITTING_SKY, {0, 0}},         {true, 100, FITTING_SCROLL, {1, 0}},
    {true, 101, FITTING_SCROLL, {-1, 0}},      {true, 102, FITTING_SCROLL, {0, 1}},
    {true, 103, FITTING_SCROLL, {0, -1}},      {true, 225, FITTING_SCROLL, {0, 0}},
    {true, 118, FITTING_COPY, {0, 0}},         {true, 160, FITTING_3D_FLOOR, {0, 0}},
    {true, 181, FITTING_ALIGN, {0, 0}},        {true, 208, FITTING_TRANSLUCENT, {0, 0}},
    {true, 209, FITTING_WATER, {0, 0}},        {true, 212, FITTING_COLOUR, {0, 0}},
    {false, 252, FITTING_CONVEYOR, {0, 0}},    {false, 253, FITTING_CONVEYOR, {0, 0}},
};

static const struct row *row_of(const struct doom_map *map, const struct doom_line *line) {
    for (int i = 0; line->special != 0 && i < LENGTH_OF(rows); i++) {
        if (rows[i].is_hexen == map->has_hexen_specials && rows[i].special == line->special) {
            return &rows[i];
        }
    }
    return NULL;
}

enum fitting fitting_of(const struct doom_map *map, const struct doom_line *line) {
    const struct row *row = row_of(map, line);
    return row ? row->fitting : FITTING_NONE;
}

/* One with no way of its own takes its speed from the side's offsets. */
static void scroll(struct doom_map *map, const struct doom_line *line) {
    enum { WHOLE_SPEED = 64 };
    struct doom_side *side = &map->sides[line->sides[FRONT]];
    tc_vec2 way = row_of(map, line)->way;
    double speed = map->has_hexen_specials ? (double)line->arguments[0] / WHOLE_SPEED : 1;
    side->scroll = way.x == 0 && way.y == 0 ? (tc_vec2){-side->offset.x, side->offset.y}
                                            : (tc_vec2){way.x * speed, way.y * speed};
}

static void make_translucent(const struct doom_map *map, struct doom_line *line,
                             const struct doom_line *model) {
    line->opacity =
        map->has_hexen_specials ? (double)model->arguments[1] / UINT8_MAX : BOOM_OPACITY;
    line->flags |= map->has_hexen_specials && model->arguments[2] == 1 ? LINE_ADDS : 0;
}

static void apply_translucency(struct doom_map *map) {
    struct {
        int key;
        const struct doom_line *value;
    } *models = NULL;
    for (int i = 0; i < arrlen(map->lines); i++) {
        struct doom_line *line = &map->lines[i];
        int tag = map->has_hexen_specials ? line->arguments[0] : line->tag;
        if (fitting_of(map, line) == FITTING_TRANSLUCENT && tag == 0) {
            make_translucent(map, line, line);
        } else if (fitting_of(map, line) == FITTING_TRANSLUCENT) {
            hmput(models, tag, line);
        }
    }
    for (int i = 0; models && i < arrlen(map->lines); i++) {
        const struct doom_line *model = hmget(models, map->lines[i].tag);
        if (model) {
            make_translucent(map, &map->lines[i], model);
        }
    }
    hmfree(models);
}

static void colour(struct doom_map *map, const int *arguments) {
    const int *sectors = doom_sectors_tagged(map, arguments[0]);
    for (int i = 0; i < arrlen(sectors); i++) {
        map->sectors[sectors[i]].colour = (arguments[1] & UINT8_MAX) << 16 |
                                          (arguments[2] & UINT8_MAX) << 8 |
                                          (arguments[3] & UINT8_MAX);
    }
}

void fittings_apply(struct doom_map *map) {
    for (int i = 0; i < arrlen(map->lines); i++) {
        const struct doom_line *line = &map->lines[i];
        if (fitting_of(map, line) == FITTING_SCROLL) {
            scroll(map, line);
        } else if (fitting_of(map, line) == FITTING_COLOUR) {
            colour(map, line->arguments);
        }
    }
    if (!map->for_format_1) {
        apply_translucency(map);
    }
}
