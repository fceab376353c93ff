#include "import/tiled/tiles/tile_art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "import/tiled/files/gid.h"

enum { MAX_FRAMES = 64, MAX_STEPS = 256, MILLISECONDS = 1000, MAX_SPRITE_SIZE = 256 };

/* Frames at an even rate. */
struct film {
    struct cutting frames[MAX_FRAMES];
    int count;
    double frames_per_second;
    int width, height; /* of a frame, once turned */
};

static int64_t common_divisor(int64_t a, int64_t b) {
    while (b) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static int duration_of(const tc_json *step) {
    int duration = integer_in(step, "duration", 0, 0);
    return duration ? duration : 1;
}

/* Tiled gives each step its own duration, so a long one is shown for several frames. */
static void animate(struct tilesets *tilesets, const struct tile *tile, const tc_json *steps,
                    struct film *film) {
    int64_t total = 0;
    int64_t tick = 0;
    for (tc_json step = tc_json_first(steps); step.value; tc_json_next(&step)) {
        total += duration_of(&step);
        tick = common_divisor(duration_of(&step), tick);
    }
    int fitting =
        (int)fmin(TC_MAX_PICTURE_SIDE, (double)TC_MAX_PICTURE_PIXELS / film->height) / film->width;
    int count = (int)fmin((double)total / (double)tick, fmin(MAX_FRAMES, fitting));
    int64_t elapsed = 0;
    film->count = 0;
    for (tc_json step = tc_json_first(steps); step.value; tc_json_next(&step)) {
        uint32_t gid = tile->first_gid + (uint32_t)integer_in(&step, "tileid", 0, 0);
        elapsed += duration_of(&step);
        while (film->count * total < elapsed * count) {
            film->frames[film->count++] =
                variation_apply(&tile->variation, tilesets_find(tilesets, gid)->picture);
        }
    }
    film->frames_per_second = (double)MILLISECONDS * count / (double)total;
}

/* A photo that is used as a tile is sampled down to what a frame may be. */
static struct film film_of(const struct cutting *picture, uint32_t gid) {
    const double longest_side = sqrt(TC_MAX_PICTURE_PIXELS);
    double scale = fmin(1, longest_side / fmax(picture->width, picture->height));
    int width = (int)fmax(1, picture->width * scale);
    int height = (int)fmax(1, picture->height * scale);
    bool swaps = gid & GID_SWAP_AXES;
    return (struct film){.frames = {*picture},
                         .count = 1,
                         .width = swaps ? height : width,
                         .height = swaps ? width : height};
}

static uint32_t turned_pixel(const struct film *film, int frame, uint32_t gid, int x, int y) {
    const struct cutting *picture = &film->frames[frame];
    double across = ((gid & GID_MIRROR_X ? film->width - 1 - x : x) + 0.5) / film->width;
    double down = ((gid & GID_MIRROR_Y ? film->height - 1 - y : y) + 0.5) / film->height;
    bool swaps = gid & GID_SWAP_AXES;
    return cutting_pixel(picture, (int)((swaps ? down : across) * picture->width),
                         (int)((swaps ? across : down) * picture->height));
}

/* Stores the frames side by side, and gives the file's name. */
static const char *store(struct conversion *conversion, const struct film *film, uint32_t gid,
                         const char *name) {
    const char *path = conversion_format(conversion, "pictures/%s.png", name);
    tc_picture strip = {film->width * film->count, film->height, NULL};
    if (!images_reserve(conversion, (int64_t)strip.width * strip.height)) {
        return "";
    }
    strip.pixels = calloc((size_t)strip.width * (size_t)strip.height, sizeof *strip.pixels);
    for (int y = 0; strip.pixels && y < strip.height; y++) {
        for (int x = 0; x < strip.width; x++) {
            strip.pixels[y * strip.width + x] =
                turned_pixel(film, x / film->width, gid, x % film->width, y);
        }
    }
    path = import_add_picture(conversion->import, path, &strip);
    free(strip.pixels);
    return path;
}

static const char *name_of(struct conversion *conversion, const char *kind, uint32_t gid) {
    return conversion_format(conversion, "%s-%u%s%s%s", kind, gid_tile(gid),
                             gid & GID_SWAP_AXES ? "d" : "", gid & GID_MIRROR_X ? "h" : "",
                             gid & GID_MIRROR_Y ? "v" : "");
}

static tc_maybe opacity_of(const struct tile *tile) {
    enum { FULL = 255 };
    uint32_t alpha = tile->variation.tint >> ALPHA_SHIFT;
    return (tc_maybe){alpha < FULL, alpha < FULL ? round(100.0 * alpha / FULL) / 100 : 0};
}

/* Stores a tile's picture, and gives what materials and sprites have in common. */
static tc_map_sprite look_of(struct tile_art *art, const char *name, uint32_t gid) {
    struct conversion *conversion = art->tilesets->conversion;
    const struct tile *tile = tilesets_find(art->tilesets, gid);
    struct film film = film_of(&tile->picture, gid);
    tc_json steps = tc_json_member(&tile->json, "animation");
    if (tc_json_list(&steps, MAX_STEPS) > 0) {
        animate(art->tilesets, tile, &steps, &film);
    }
    return (tc_map_sprite){.name = tc_map_text(conversion->native, name),
                           .picture = store(conversion, &film, gid, name),
                           .frames = film.count > 1 ? film.count : 0,
                           .fps = {film.count > 1, film.frames_per_second},
                           .opacity = opacity_of(tile),
                           .adds = tile->properties.values[PROPERTY_MATERIAL_ADDS].number != 0,
                           .glow = tile->properties.values[PROPERTY_GLOW].number != 0};
}

const char *tile_art_material(struct tile_art *art, uint32_t gid) {
    const char *name = hmget(art->materials, gid);
    if (!name) {
        name = name_of(art->tilesets->conversion, "tile", gid);
        tc_map *map = art->tilesets->conversion->native;
        const struct tile *tile = tilesets_find(art->tilesets, gid);
        tc_map_material material = import_material_like(look_of(art, name, gid));
        material.glass = property_colour(&tile->properties.values[PROPERTY_GLASS]);
        tc_map_shine shine = {.radius =
                                  tile->properties.values[PROPERTY_MATERIAL_GIVES_LIGHT].number};
        material.gives_light = shine.radius > 0 ? tc_map_keep(map, &shine, sizeof shine) : NULL;
        TC_MAP_ADD(map, map->art.materials, material);
        hmput(art->materials, gid, name);
        shputs(art->coats, ((struct coat){(char *)name, tile->picture, gid_turns(gid)}));
    }
    return name;
}

/* Stretched to the size of `whole`. */
static uint32_t coat_pixel(const struct coat *coat, const struct cutting *whole, int index) {
    struct film film = {.frames = {coat->picture}, .width = whole->width, .height = whole->height};
    return turned_pixel(&film, 0, coat->turns, index % whole->width, index / whole->width);
}

static uint32_t pixel_over(uint32_t under, uint32_t over) {
    enum { FULL = 255 };
    uint32_t alpha = over >> ALPHA_SHIFT;
    uint32_t opaque = over | (uint32_t)FULL << ALPHA_SHIFT;
    uint32_t mixed = 0;
    for (int shift = 0; shift <= ALPHA_SHIFT; shift += 8) {
        uint32_t sum = (opaque >> shift & FULL) * alpha + (under >> shift & FULL) * (FULL - alpha);
        mixed |= (sum + FULL / 2) / FULL << shift;
    }
    return mixed;
}

/* Its pixels are null after an error. */
static struct cutting blend_coats(struct conversion *conversion, const struct coat *under,
                                  const struct coat *over, uint32_t alpha) {
    int width = (int)fmax(under->picture.width, over->picture.width);
    int height = (int)fmax(under->picture.height, over->picture.height);
    uint32_t *pixels =
        images_reserve(conversion, (int64_t)width * height)
            ? conversion_keep(conversion, calloc((size_t)width * (size_t)height, sizeof *pixels))
            : NULL;
    struct cutting blend = {pixels, width, height, width, -1, 0};
    for (int i = 0; pixels && i < width * height; i++) {
        pixels[i] = pixel_over(coat_pixel(under, &blend, i),
                               pixel_tinted(coat_pixel(over, &blend, i), alpha | ~ALPHA_BITS));
    }
    return blend;
}

const char *tile_art_blend(struct tile_art *art, const char *under, uint32_t gid) {
    struct conversion *conversion = art->tilesets->conversion;
    if (shgeti(art->coats, under) < 0) {
        return under;
    }
    const struct tile *tile = tilesets_find(art->tilesets, gid);
    struct coat over = {NULL, tile->picture, gid_turns(gid)};
    struct cutting blend = blend_coats(conversion, shgetp(art->coats, under), &over,
                                       tile->variation.tint & ALPHA_BITS);
    if (!blend.pixels) {
        return under;
    }
    const char *name = name_of(conversion, "blend", (uint32_t)shlen(art->coats));
    struct film film = film_of(&blend, 0);
    tc_map_material material = {.name = tc_map_text(conversion->native, name),
                                .picture = store(conversion, &film, 0, name)};
    TC_MAP_ADD(conversion->native, conversion->native->art.materials, material);
    shputs(art->coats, ((struct coat){(char *)name, blend, 0}));
    return name;
}

const char *tile_art_sprite(struct tile_art *art, uint32_t gid) {
    const char *name = hmget(art->sprites, gid);
    if (!name) {
        struct conversion *conversion = art->tilesets->conversion;
        name = name_of(conversion, "sprite", gid);
        double height =
            tilesets_find(art->tilesets, gid)->picture.height / conversion->cell_size[1];
        tc_map_sprite sprite = look_of(art, name, gid);
        sprite.size.y = tc_clamp(height, 1.0 / MAX_SPRITE_SIZE, MAX_SPRITE_SIZE);
        TC_MAP_ADD(conversion->native, conversion->native->art.sprites, sprite);
        hmput(art->sprites, gid, name);
    }
    return name;
}

const char *tile_art_named(struct tile_art *art, const char *material) {
    struct conversion *conversion = art->tilesets->conversion;
    if (!strchr(material, '.') || conversion_game_has(conversion, "materials", material)) {
        return material;
    }
    if (!shget(art->pictures, material)) {
        struct cutting picture =
            images_open(conversion, &art->tilesets->images, &conversion->map, material);
        picture = picture.pixels ? picture : cutting_placeholder();
        struct film film = film_of(&picture, 0);
        const char *name = name_of(conversion, "picture", (uint32_t)shlen(art->pictures));
        const char *path = store(conversion, &film, 0, name);
        shput(art->pictures, material, path);
    }
    return shget(art->pictures, material);
}

const char *tile_art_model(struct tile_art *art, const char *model, double height) {
    struct conversion *conversion = art->tilesets->conversion;
    if (conversion_game_has(conversion, "models", model)) {
        return model;
    }
    const char *name =
        height > 0 ? conversion_format(conversion, "%g high: %s", height, model) : model;
    if (shgeti(art->models, name) < 0) {
        tc_map *map = conversion->native;
        TC_MAP_ADD(map, map->art.models,
                   (tc_map_model){tc_map_text(map, name), tc_map_text(map, model), height});
        shput(art->models, name, model);
    }
    return name;
}

void tile_art_release(struct tile_art *art) {
    hmfree(art->materials);
    hmfree(art->sprites);
    shfree(art->pictures);
    shfree(art->models);
    shfree(art->coats);
}
