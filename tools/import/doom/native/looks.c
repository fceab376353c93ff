/* The material of each surface, as its sector lights it and its own settings place it. */
#include <math.h>

#include <stb_ds.h>

#include "import/doom/native/conversion.h"

enum { BLINK_DEPTHS = 4, OPACITIES = 20, LONGEST_SHIFT = 1 << 20, FASTEST_SCROLL = 64 };

static enum blink blink_of(const struct doom_sector *sector) {
    static const enum blink blinks[] = {
        [1] = BLINK_RANDOM, [2] = BLINK_FAST,  [3] = BLINK_SLOW,  [4] = BLINK_FAST,
        [8] = BLINK_GLOW,   [12] = BLINK_SLOW, [13] = BLINK_FAST, [17] = BLINK_FIRE};
    int type = sector_type_of(sector);
    return type < LENGTH_OF(blinks) ? blinks[type] : BLINK_NONE;
}

bool looks_blinks(const struct doom_sector *sector) {
    return blink_of(sector) != BLINK_NONE;
}

void looks_prepare(struct conversion *conversion) {
    const struct doom_map *map = &conversion->map;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        const int *lines = conversion->movers.lines_of[i];
        int darkest = map->sectors[i].light;
        for (int j = 0; j < 2 * arrlen(lines); j++) {
            int light = map->sectors[doom_line_sector(map, &map->lines[lines[j / 2]], j % 2)].light;
            darkest = light < darkest ? light : darkest;
        }
        arrput(conversion->darkest, darkest);
    }
}

/* A light blinks down to its darkest neighbour's. A strobe with none darker goes out. */
static void add_blinking(const struct conversion *conversion, const struct doom_sector *sector,
                         struct retouch *retouch) {
    enum blink blink = blink_of(sector);
    if (blink == BLINK_NONE) {
        return;
    }
    int darkest = conversion->darkest[sector - conversion->map.sectors];
    bool goes_out = darkest == sector->light && (blink == BLINK_FAST || blink == BLINK_SLOW);
    double bright = lighting_of_sector(conversion->dimming, sector->light);
    double dark = lighting_of_sector(conversion->dimming, goes_out ? 0 : darkest);
    double depth =
        bright > dark ? fmin(ceil(BLINK_DEPTHS * (1 - dark / bright)), BLINK_DEPTHS - 0.5) : 0;
    retouch->blink = depth > 0 ? (int)blink : BLINK_NONE;
    retouch->blink_depth = (float)(depth / BLINK_DEPTHS);
}

static int absorbed_by(int first, int second) {
    int absorbed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int left = (first >> shift & UINT8_MAX) * (second >> shift & UINT8_MAX) / UINT8_MAX;
        absorbed |= (UINT8_MAX - left) << shift;
    }
    return absorbed;
}

static float scale_of(double given) {
    return fabs(given) == 1 ? 0 : (float)fabs(given);
}

static struct art_look look_of(const struct conversion *conversion,
                               const struct doom_sector *sector, const struct doom_paint *paint,
                               int colour, double opacity) {
    struct art_look look = {
        .name = paint->name,
        .retouch = {.absorbed = absorbed_by(sector->colour, colour),
                    .flips_x = paint->scale.x < 0,
                    .flips_y = paint->scale.y < 0},
        .scale_x = scale_of(paint->scale.x),
        .scale_y = scale_of(paint->scale.y),
        .clearness = (float)(1 - round(tc_clamp(opacity, 0, 1) * OPACITIES) / OPACITIES)};
    add_blinking(conversion, sector, &look.retouch);
    return look;
}

static int shift_of(double offset, double unit, double size) {
    int texels = (int)fmax(round(size / unit), 1);
    return ((int)round(tc_clamp(offset / unit, -LONGEST_SHIFT, LONGEST_SHIFT)) % texels + texels) %
           texels;
}

/* Our floors have no offsets, so the picture itself is moved, and turned by the nearest quarter. */
const char *looks_flat(struct conversion *conversion, const struct doom_sector *sector, int flat,
                       double opacity) {
    const struct doom_paint *paint = &sector->flats[flat];
    struct art_look look = look_of(conversion, sector, paint, paint->colour, opacity);
    look.use = ART_FLAT;
    if (paint->offset.x != 0 || paint->offset.y != 0) {
        struct art_item plain =
            doom_art_material(&conversion->art, (struct art_look){.name = look.name,
                                                                  .use = ART_FLAT,
                                                                  .scale_x = look.scale_x,
                                                                  .scale_y = look.scale_y});
        if (plain.name) {
            look.retouch.shift_x = shift_of(paint->offset.x, plain.texel.x, plain.width);
            look.retouch.shift_y = shift_of(paint->offset.y, plain.texel.y, plain.height);
        }
    }
    look.retouch.quarter_turns = (int)round(paint->rotation / 90) & 3;
    return doom_art_material(&conversion->art, look).name;
}

struct art_item looks_wall(struct conversion *conversion, const struct doom_sector *sector,
                           const struct doom_side *side, int part, const struct doom_line *grate) {
    if (side->parts[part].name.text[0] == '\0') {
        return (struct art_item){0};
    }
    struct art_look look = look_of(conversion, sector, &side->parts[part], sector->wall_colour,
                                   grate ? grate->opacity : 1);
    look.use = grate ? ART_GRATE : ART_WALL;
    look.adds = grate && grate->flags & LINE_ADDS;
    look.retouch.scroll_x = (float)tc_clamp(side->scroll.x + 0.0, -FASTEST_SCROLL, FASTEST_SCROLL);
    look.retouch.scroll_y = (float)tc_clamp(side->scroll.y + 0.0, -FASTEST_SCROLL, FASTEST_SCROLL);
    return doom_art_material(&conversion->art, look);
}
