#include "reference/studio_art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <stb_image_write.h>
#include <tiltcast/files.h>
#include <tiltcast/picture.h>

#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { MOST_PIXELS = 32 * 64, CAVE_SIDE = 32 };

static const char *const sections[] = {
    "'sky': {'zenith': '#ff00ff', 'horizon': '#ff00ff', 'ground': '#ff00ff'},\n",
    "'materials': {'red': '#e02020', 'green': '#20c040', 'blue': '#2030e0', 'white': '#f0f0f0',\n"
    "  'grey': '#808080', 'blocks': 'blocks.png', 'odd': 'odd.png', 'grate': 'grate.png',\n"
    "  'wide': {'picture': 'wide.png', 'size': [2, 0.5]},\n"
    "  'lamp': {'picture': 'lamp.png', 'glow': true},\n"
    "  'flicker': {'picture': 'flicker.png', 'frames': 2, 'fps': 1},\n"
    "  'glass': {'glass': '#00ffff'}, 'stained': {'picture': 'grate.png', 'glass': '#ffff00'}},\n",
    "'sprites': {'post': {'picture': 'post.png', 'size': [0.5, 1]},\n"
    "  'walker': {'picture': 'walker.png', 'frames': 2, 'directions': 4, 'fps': 1, 'size': 0.7},\n"
    "  'spark': {'picture': 'lamp.png', 'size': 0.3, 'glow': true}},\n",
    "'models': {'cube': 'cube.obj', 'kite': 'kite.obj'},\n"};

const char *studio_art_keys(const char *own_keys) {
    const char *keys = "";
    for (int i = 0; i < COUNT_OF(sections); i++) {
        const char *name = text_of("%.*s:", (int)strcspn(sections[i], ":"), sections[i]);
        keys = strstr(own_keys, name) ? keys : text_of("%s%s", keys, sections[i]);
    }
    return keys;
}

/* Blocks that each have a colour found nowhere else, so that a wrong texel cannot pass for right.
 */
static const struct patchwork {
    const char *name;
    int width, height;
    int across, down; /* blocks */
    bool holes;
} patchworks[] = {
    {"blocks.png", 16, 16, 4, 4, false}, {"odd.png", 24, 20, 3, 2, false},
    {"wide.png", 64, 8, 4, 2, false},    {"lamp.png", 8, 8, 2, 2, false},
    {"flicker.png", 16, 8, 4, 2, false}, {"grate.png", 16, 16, 4, 4, true},
    {"post.png", 12, 24, 3, 3, true},    {"walker.png", 32, 64, 4, 8, true},
};

static const char *const text_files[][2] = {
    {"paint.mtl", "newmtl a\nKd 1 0.2 0\nnewmtl b\nKd 0 0.5 0.5\nnewmtl c\nKd 0.3 0.1 0.6\n"
                  "newmtl light\nKd 1 1 1\nKe 1 1 0.2\n"},
    {"cube.obj", "mtllib paint.mtl\nv -.5 -.5 -.5\nv .5 -.5 -.5\nv .5 .5 -.5\nv -.5 .5 -.5\n"
                 "v -.5 -.5 .5\nv .5 -.5 .5\nv .5 .5 .5\nv -.5 .5 .5\n"
                 "usemtl a\nf 5 6 7 8\nf 4 8 7 3\nusemtl b\nf 1 4 3 2\nf 2 3 7 6\n"
                 "usemtl c\nf 1 5 8 4\nf 1 2 6 5\n"},
    {"poster.mtl", "newmtl a\nKd 1 1 1\nmap_Kd grate.png\n"},
    {"poster.obj", "mtllib poster.mtl\nv -.5 -.5 0\nv .5 -.5 0\nv .5 .5 0\nv -.5 .5 0\n"
                   "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl a\nf 1/1 2/2 3/3 4/4\n"},
    {"sign.mtl", "newmtl sign\nmap_Kd blocks.png\n"},
    {"sign.obj", "mtllib sign.mtl\nv -.5 -.5 0\nv .5 -.5 0\nv .5 .5 0\nv -.5 .5 0\n"
                 "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl sign\nf 1/1 2/2 3/3 4/4\n"},
    {"prism.obj", "v -.5 -.5 0 1 0 0\nv .5 -.5 0 0 1 0\nv 0 .5 0 0 0 1\nf 1 2 3\n"},
    {"kite.obj", "mtllib paint.mtl\nv 0 0 .8\nv .6 .1 -.4\nv 0 0 -.2\nv -.4 .2 -.5\nv 0 .5 -.4\n"
                 "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\nusemtl light\nf 1 3 5\n"},
};

static void save(const char *folder, const char *name, tc_picture picture) {
    assert_true(tc_picture_save_png(&picture, text_of("%s/%s", folder, name), NULL));
}

static void write_patchwork(const char *folder, const struct patchwork *patchwork, uint64_t seed) {
    uint32_t pixels[MOST_PIXELS];
    for (int i = 0; i < patchwork->width * patchwork->height; i++) {
        int column = i % patchwork->width * patchwork->across / patchwork->width;
        int row = i / patchwork->width * patchwork->down / patchwork->height;
        struct rng rng = {seed * 1000 + (uint64_t)(row * patchwork->across + column)};
        bool hole = patchwork->holes && (column + row) % 2 == 1;
        pixels[i] = hole ? 0 : rng_next(&rng) | 0xFF000000U;
    }
    save(folder, patchwork->name, (tc_picture){patchwork->width, patchwork->height, pixels});
}

/* A broken ring of wall round a floor with a dais and a pillar. */
static uint32_t cave_pixel(int x, int y) {
    double radius = hypot(x - 15.5, y - 15.5);
    if (radius > 15) {
        return 0;
    }
    if (radius > 13 && abs(x - 16) > 4) {
        return 0xFF000000U;
    }
    if (hypot(x - 20, y - 11) < 2.5) {
        return 0xFFFF0000U;
    }
    return hypot(x - 11, y - 19) < 4.5 ? 0xFF0000FFU : 0xFFFFFFFFU;
}

/* A PNG of 8-bit grey and alpha has the bytes of one of 16-bit grey, but for its header. */
static void relabel_as_16_bits(const char *path) {
    enum { HEADER_START = 12, DEPTH = 24, COLOUR_TYPE = 25, HEADER_END = 29 };
    size_t size = 0;
    uint8_t *png = (uint8_t *)contents_of(path, &size);
    png[DEPTH] = 16;
    png[COLOUR_TYPE] = 0;
    uint32_t check = UINT32_MAX;
    for (int bit = HEADER_START * 8; bit < HEADER_END * 8; bit++) {
        check = check >> 1 ^ ((check ^ png[bit / 8] >> bit % 8) & 1 ? 0xEDB88320U : 0);
    }
    for (int i = 0; i < 4; i++) {
        png[HEADER_END + i] = (uint8_t)(~check >> (24 - 8 * i));
    }
    assert_true(tc_file_write(path, png, size, NULL));
}

/* Waves with noise on them, and flat sea in their troughs. They do not meet at the edges. */
static void write_heightmap(const char *folder, int width, int height, int depth) {
    uint8_t *bytes = malloc((size_t)width * (size_t)height * (size_t)depth);
    assert_non_null(bytes);
    struct rng rng = {(uint64_t)width};
    for (int i = 0; i < width * height; i++) {
        int row = i / width;
        double wave = 0.25 + 0.4 * sin(i % width * 0.45 + 0.6) * cos(row * 0.3);
        int grey = (int)(fmax(wave + rng_real(&rng, 0, 0.3), 0) * UINT16_MAX);
        for (int byte = 0; byte < depth; byte++) {
            bytes[i * depth + byte] = (uint8_t)(byte == 0 ? grey >> 8 : grey);
        }
    }
    const char *path = text_of("%s/hills-%dx%d.png", folder, width, height);
    assert_true(stbi_write_png(path, width, height, depth, bytes, 0));
    if (depth == 2) {
        relabel_as_16_bits(path);
    }
    free(bytes);
}

void studio_art_write(const char *folder) {
    assert_true(tc_folder_create(folder, NULL));
    for (int i = 0; i < COUNT_OF(patchworks); i++) {
        write_patchwork(folder, &patchworks[i], (uint64_t)i + 1);
    }
    for (int i = 0; i < COUNT_OF(text_files); i++) {
        assert_true(tc_file_write(text_of("%s/%s", folder, text_files[i][0]), text_files[i][1],
                                  strlen(text_files[i][1]), NULL));
    }
    write_heightmap(folder, 1, 1, 1);
    write_heightmap(folder, 3, 5, 1);
    write_heightmap(folder, 16, 16, 1);
    write_heightmap(folder, 257, 130, 2);
    uint32_t cave[CAVE_SIDE * CAVE_SIDE];
    for (int i = 0; i < COUNT_OF(cave); i++) {
        cave[i] = cave_pixel(i % CAVE_SIDE, i / CAVE_SIDE);
    }
    save(folder, "cave.png", (tc_picture){CAVE_SIDE, CAVE_SIDE, cave});
}
