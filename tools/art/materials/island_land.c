#include "materials/island_land.h"

#include "materials/materials.h"

enum { TILES = 240 };

static const float WHITE_HEIGHT = 25.5F, SEA_BED = 1.2F; /* units */

/* A rise in the ground round a line. Its top is level out to `flat`, and it ends at `reach`. */
struct rise {
    vec2s from, to;
    float flat, reach, height;
};

static const struct rise HILLS[] = {
    {{{100, 100}}, {{125, 95}}, 22, 62, 4.6F}, /* the body of the island */
    {{{90, 115}}, {{58, 165}}, 6, 28, 3.2F},   /* the links */
    {{{98, 88}}, {{98, 88}}, 2, 36, 11},       /* the windmills' hill */
    {{{70, 72}}, {{62, 62}}, 4, 24, 6},        /* the wood */
    {{{130, 70}}, {{138, 78}}, 1, 20, 12},     /* the crag */
    {{{150, 105}}, {{185, 126}}, 3, 22, 7},    /* the neck of the headland */
    {{{122, 135}}, {{128, 172}}, 3, 17, 4},    /* the harbour's western arm */
};

/* These set the height, whatever the hills do: the headland, the village and the harbour. */
static const struct rise SHELVES[] = {
    {{{195, 138}}, {{214, 138}}, 11.5F, 16, 9},
    {{{136, 129}}, {{160, 129}}, 7, 13, 1},
    {{{148, 148}}, {{160, 148}}, 10, 13, -1},
};

static const struct rise WOOD = {{{76, 82}}, {{62, 62}}, 9, 17, 1};
static const struct rise FIELDS = {{{112, 116}}, {{140, 108}}, 11, 13, 1};
static const struct rise LANES[] = {
    {{{134, 130}}, {{162, 130}}, 0.8F, 1.8F, 1},
    {{{162, 130}}, {{172, 120}}, 0.4F, 1.4F, 1},
    {{{172, 120}}, {{190, 136}}, 0.4F, 1.4F, 1},
    {{{134, 130}}, {{102, 94}}, 0.4F, 1.4F, 1},
};

static float share_of(const struct rise *rise, vec2s point) {
    vec2s line = glms_vec2_sub(rise->to, rise->from);
    float along =
        glms_vec2_dot(glms_vec2_sub(point, rise->from), line) / fmaxf(1, glms_vec2_norm2(line));
    float distance =
        glms_vec2_distance(point, glms_vec2_lerp(rise->from, rise->to, glm_clamp_zo(along)));
    return glm_smoothstep(rise->reach, rise->flat, distance);
}

static float lumps(vec2s point, int across, int seed) {
    return noise_clouds(point.x / TILES, point.y / TILES, across, across, seed) - 0.5F;
}

/* The place, moved a little, so that no outline is regular. */
static vec2s strayed(vec2s point, float reach) {
    return glms_vec2_add(
        point, glms_vec2_scale((vec2s){{lumps(point, 12, 160), lumps(point, 12, 161)}}, reach));
}

static float height_at(int i, int j) {
    vec2s point = {{(float)i, (float)j}};
    float height = 0;
    for (int hill = 0; hill < COUNT_OF(HILLS); hill++) {
        height += HILLS[hill].height * share_of(&HILLS[hill], strayed(point, 20));
    }
    height = height * (1 + 0.35F * lumps(point, 24, 162)) - SEA_BED;
    for (int shelf = 0; shelf < COUNT_OF(SHELVES); shelf++) {
        float share = share_of(&SHELVES[shelf], point);
        share += 3 * share * (1 - share) * lumps(point, 60, 163);
        height = glm_lerp(height, SHELVES[shelf].height, glm_clamp_zo(share));
    }
    return glm_clamp(height, 0, WHITE_HEIGHT);
}

static vec3s field_colour(vec2s point, vec3s grass) {
    static const uint32_t CROPS[] = {0xD8BC58, 0x88B848, 0x9C7848, 0xB8C860, 0x60A050};
    struct noise_cell field = noise_cells(point.x / TILES, point.y / TILES, 22, 22, 164);
    vec3s crop = rgb(field.margin < 0.06F ? 0x386C3C : CROPS[(int)(field.chance * 4.99F)]);
    return glms_vec3_lerp(grass, crop, share_of(&FIELDS, strayed(point, 10)));
}

static vec3s turf_colour(vec2s point, float height) {
    vec3s turf = glms_vec3_lerpc(rgb(0x98B858), rgb(0x4C9048), height / 7 + lumps(point, 30, 165));
    turf = glms_vec3_lerpc(turf, rgb(0x94688C), (height - 11) / 4 + 2 * lumps(point, 40, 166));
    turf = glms_vec3_lerp(turf, rgb(0x285838), share_of(&WOOD, strayed(point, 14)));
    turf = field_colour(point, turf);
    for (int lane = 0; lane < COUNT_OF(LANES); lane++) {
        turf = glms_vec3_lerp(turf, rgb(CONCRETE), share_of(&LANES[lane], strayed(point, 4)));
    }
    return turf;
}

static vec3s tile_colour(int i, int j) {
    vec2s point = {{(float)i + 0.5F, (float)j + 0.5F}};
    vec4s corners = {
        {height_at(i, j), height_at(i + 1, j), height_at(i, j + 1), height_at(i + 1, j + 1)}};
    float top = glms_vec4_max(corners);
    float steepness = top - glms_vec4_min(corners);
    float chance = noise_white(i, j, 167);
    if (top < 0.05F) {
        return rgb(0x34587C);
    }
    vec3s sand = glms_vec3_lerpc(rgb(0xB8A888), rgb(0xF0DCA8), 2 * top);
    vec3s colour = glms_vec3_lerpc(sand, turf_colour(point, top), 4 * (top - 0.7F) + chance - 0.5F);
    vec3s rock = glms_vec3_lerp(rgb(0x787080), rgb(0xB0A49C), chance);
    colour = glms_vec3_lerpc(colour, rock, 3 * (steepness - 1.05F));
    return glms_vec3_scale(colour, 0.95F + 0.07F * chance);
}

void island_land_save(const char *folder) {
    struct image heights = image_create(TILES, TILES);
    struct image colours = image_create(TILES, TILES);
    for (int tile = 0; tile < TILES * TILES; tile++) {
        int i = tile % TILES;
        int j = tile / TILES;
        image_plot(heights, i, j, glms_vec3_fill(height_at(i, j) / WHITE_HEIGHT));
        image_plot(colours, i, j, tile_colour(i, j));
    }
    image_save(heights, folder, "heights");
    image_save(colours, folder, "colours");
}
