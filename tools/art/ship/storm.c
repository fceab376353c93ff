/* The storm round the Marigold. Its sea and sky are models, so that they can roll against her. */
#include "models/models.h"

enum { SPOKES = 32, PICTURE_SIDE = 256, SHADES = 14 };

static const char FOLDER[] = "textures/storm";
static const float HORIZON = 150; /* units */

/* A corner of a round model, whose tint multiplies its picture. */
struct corner {
    vec3s place, tint;
    vec2s spot;
};

/* Writes a model of rings round its origin, which glows, and has a picture of its own name. */
static void save_rings(const char *name, int rings, struct corner corner_at(int ring, int spoke)) {
    struct draft draft;
    draft_open(&draft);
    (void)fprintf(draft.stream, "mtllib %s.mtl\nusemtl %s\n", name, name);
    for (int i = 0; i < rings * SPOKES; i++) {
        struct corner at = corner_at(i / SPOKES, i % SPOKES);
        (void)fprintf(draft.stream, "v %.2f %.2f %.2f %.2f %.2f %.2f\nvt %.3f %.3f\n", at.place.y,
                      at.place.z, at.place.x, at.tint.r, at.tint.g, at.tint.b, at.spot.x,
                      at.spot.y);
    }
    for (int i = 0; i < (rings - 1) * SPOKES; i++) {
        int first = i + 1;
        int next = i - i % SPOKES + (i + 1) % SPOKES + 1;
        (void)fprintf(draft.stream, "f %d/%d %d/%d %d/%d %d/%d\n", first, first, first + SPOKES,
                      first + SPOKES, next + SPOKES, next + SPOKES, next, next);
    }
    draft_save(&draft, output_path(FOLDER, name, "obj").text);
    draft_open(&draft);
    (void)fprintf(draft.stream, "newmtl %s\nKe 1 1 1\nmap_Kd %s.png\n", name, name);
    draft_save(&draft, output_path(FOLDER, name, "mtl").text);
}

/* A picture of a few shades between two colours. */
static void save_shades(const char *name, uint32_t dark, uint32_t pale,
                        float shade(float u, float v)) {
    struct image image = image_create(PICTURE_SIDE, PICTURE_SIDE);
    for (int y = 0; y < PICTURE_SIDE; y++) {
        for (int x = 0; x < PICTURE_SIDE; x++) {
            float value = glm_clamp_zo(shade((float)x / PICTURE_SIDE, (float)y / PICTURE_SIDE));
            image_plot(image, x, y,
                       glms_vec3_lerp(rgb(dark), rgb(pale), roundf(value * SHADES) / SHADES));
        }
    }
    image_save(image, FOLDER, name);
}

static float lumps(float u, float v, int seed) {
    return 0.65F * noise_clouds(u, v, 3, 4, seed) + 0.35F * noise_clouds(u, v, 11, 13, seed + 1);
}

/* A cloud is pale where it thins towards the dawn. */
static float cloud_shade(float u, float v) {
    float depth = lumps(u, v, 140);
    return 0.5F + 4.5F * (depth - lumps(u + 0.012F, v, 140)) - 2 * (depth - 0.5F);
}

/* Foam lies in a net over the higher water. */
static float sea_shade(float u, float v) {
    float height = lumps(u, v, 142);
    float ripple = noise_clouds(u, v, 14, 30, 144);
    struct noise_cell cell = noise_cells(u + 0.05F * ripple, v + 0.1F * height, 11, 17, 145);
    float foam = glm_smoothstep(0, 0.08F, 1.1F * (height - 0.53F) - cell.margin + 0.04F);
    return 0.5F * height + 0.35F * ripple - 0.22F + 0.6F * foam;
}

static vec3s outwards(int spoke) {
    float angle = 2 * GLM_PIf * (float)spoke / SPOKES;
    return V(cosf(angle), sinf(angle), 0);
}

/* From 1 in the east, where the dawn is coming, to 0. */
static float dawn_at(int spoke) {
    return glm_smoothstep(0.3F, 1, outwards(spoke + 2).x);
}

static const float ELEVATIONS[] = {90, 60, 42, 30, 21, 14, 9, 5, 2, 0, -4};

static struct corner sky_corner(int ring, int spoke) {
    float elevation = glm_rad(ELEVATIONS[ring]);
    vec3s way = glms_vec3_scale(outwards(spoke), cosf(elevation));
    float reach = 0.75F / (sinf(elevation) + 0.2F);
    vec3s low = glms_vec3_lerp(rgb(0x8CA8C0), rgb(0xFFC0A0), dawn_at(spoke));
    return (struct corner){
        glms_vec3_scale(V(way.x, way.y, sinf(elevation)), HORIZON),
        glms_vec3_lerp(low, rgb(0x44506E), glm_smoothstep(0, 19, ELEVATIONS[ring])),
        {{way.x * reach, way.y * reach}}};
}

static const float SEA_RINGS[] = {0, 6, 9, 12, 15, 19, 24, 30, 38, 50, 70, 100, 145};

/* The waves are low by the hull, so that they do not come up through it. */
static struct corner sea_corner(int ring, int spoke) {
    const float tile = 15;
    vec3s place = glms_vec3_scale(outwards(spoke), SEA_RINGS[ring]);
    float wave = ring > 0 ? noise_white(ring, spoke, 146) : 0.5F;
    place.z = (wave - 0.5F) * (0.4F + 1.7F * glm_smoothstep(7, 22, fabsf(place.y)));
    vec3s near = glms_vec3_lerp(rgb(0x506880), rgb(0xB0CCD8), wave);
    vec3s far = glms_vec3_lerp(rgb(0x485C78), rgb(0x988488), dawn_at(spoke));
    return (struct corner){place,
                           glms_vec3_lerp(near, far, glm_smoothstep(20, 100, SEA_RINGS[ring])),
                           {{place.x / tile, place.y / tile}}};
}

/* One triangle, with its point at the top. */
static void add_streak(struct pen pen, float length, float width) {
    struct face face = {.corners = {V(0, 0, length), V(0, -width, 0), V(0, width, 0)},
                        .paint = pen.paint};
    for (int corner = 0; corner < 3; corner++) {
        face.corners[corner] = glms_mat4_mulv3(pen.pose, face.corners[corner], 1);
    }
    pen.mesh->faces[pen.mesh->face_count++] = face;
}

/* Streaks that face its axis, where the eye is. */
static void draw_rain(struct pen pen) {
    enum { DROPS = 420 };
    for (int drop = 0; drop < DROPS; drop++) {
        float out = 1.3F + 4.5F * noise_white(drop, 0, 147);
        float z = out * (2.6F * noise_white(drop, 1, 147) - 1);
        struct pen aside = turned(lit(pen, 0x7C90AC), 360 * noise_white(drop, 2, 147));
        add_streak(moved(aside, V(out, 0, z)), 0.42F, 0.0008F * out + 0.001F);
    }
}

static void add_fork(struct pen pen, vec3s from, int joints, float width, int seed) {
    for (int joint = 0; joint < joints; joint++) {
        vec3s to = V(0, from.y + 9 * (noise_white(joint, seed, 148) - 0.5F), from.z - 4);
        add_sheet(pen, V(0, from.y - width, from.z), V(0, from.y + width, from.z),
                  V(0, to.y + width, to.z), V(0, to.y - width, to.z));
        from = to;
    }
}

static void draw_lightning(struct pen pen) {
    add_fork(lit(pen, WHITE_HOT), V(0, 0, 48), 13, 0.32F, 0);
    add_fork(lit(pen, MARBLE), V(0, 0, 48), 7, 0.14F, 1);
    add_fork(lit(pen, MARBLE), V(0, 0, 48), 9, 0.1F, 2);
}

/* Dark water, with a net of dim crests. */
static void draw_ripples(struct relief water, uint32_t colour) {
    for (int y = 0; y < water.height; y++) {
        for (int x = 0; x < water.width; x++) {
            float u = (float)x / (float)water.width;
            float v = (float)y / (float)water.height;
            float swirl = noise_clouds(u, v, 5, 5, 149);
            struct noise_cell cell = noise_cells(u + 0.12F * swirl, v + 0.12F * swirl, 5, 8, 150);
            float crest = 1 - glm_smoothstep(0, 0.16F, cell.margin);
            vec3s depth = glms_vec3_lerp(rgb(0x0A1C22), rgb(colour), 0.7F * swirl);
            relief_at(water, x, y)->colour = glms_vec3_lerp(depth, rgb(TEAL), 0.7F * crest * swirl);
        }
    }
}

/* As wide as the inside of the hull, and as long as the engine room. It glows, since no lamp
 * reaches its origin under the floor. It is a block, since both sides of a lone sheet are drawn. */
static void draw_bilge(struct pen pen) {
    static const struct skin RIPPLES = {.name = "ripples",
                                        .draw = draw_ripples,
                                        .side = 128,
                                        .lay = LAY_TILED,
                                        .course = 1,
                                        .glows = true};
    add_block(clad(pen, &RIPPLES, TEAL_DARK), V(0, 0, -0.1), V(15.2, 10.8, 0.2), 1);
}

void make_storm(void) {
    save_shades("sky", 0x50566C, 0xFFFFFF, cloud_shade);
    save_shades("sea", 0x14303C, 0xF0FCFF, sea_shade);
    save_rings("sky", COUNT_OF(ELEVATIONS), sky_corner);
    save_rings("sea", COUNT_OF(SEA_RINGS), sea_corner);
    model_save("storm_bilge", draw_bilge);
    model_save("storm_rain", draw_rain);
    model_save("storm_lightning", draw_lightning);
}
