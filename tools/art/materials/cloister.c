/* The cloister: its evening sky, its stained glass, and a globe that wears pictures. */
#include "kit/painting.h"
#include "materials/materials.h"

enum { GLOBE_MERIDIANS = 32, GLOBE_PARALLELS = 16 };

static const char FOLDER[] = "textures/cloister";

/* From straight up to the horizon. The clouds lie on a ceiling, and the sun is at the left edge:
 * a cloud is bright where it thins towards it. */
static vec4s evening_sky(float u, float v) {
    const float towards_sun = 0.006F;
    float elevation = (1 - v) * GLM_PI_2f;
    float reach = 0.2F * cosf(elevation) / (sinf(elevation) + 0.22F);
    float x = reach * cosf(2 * GLM_PIf * u);
    float y = reach * sinf(2 * GLM_PIf * u);
    float depth = painting_billows(x, y, 80);
    float lit =
        0.45F + 7 * (depth - painting_billows(x + towards_sun, y, 80)) - 2.2F * (depth - 0.56F);
    vec3s light = glms_vec3_lerp(rgb(0xF08878), rgb(0xFFD8A0), glm_smoothstep(0.4F, 1.1F, lit));
    vec3s colour = glms_vec3_lerp(rgb(0x483868), light, glm_smoothstep(-0.1F, 0.8F, lit));
    return glms_vec4(colour, glm_smoothstep(0.5F, 0.6F, depth) * glm_smoothstep(1, 0.9F, v));
}

/* Pieces of coloured glass in lead, round a sun. It is twice as tall as it is wide. */
static vec4s stained_glass(float u, float v) {
    static const uint32_t COOL[] = {BLUE_LIGHT, LAPIS, CYAN_LIGHT, BLUE_LIGHT, TEAL};
    static const uint32_t WARM[] = {AMBER_LIGHT, YELLOW, ORANGE, RED_LIGHT, AMBER_LIGHT};
    const float lead = 0.02F;
    struct noise_cell piece = noise_cells(u, v, 5, 10, 84);
    float outside_sun = hypotf(u - 0.5F, 2 * v - 0.8F) - 0.33F;
    float inside_frame = fminf(0.5F - fabsf(u - 0.5F), 1 - fabsf(2 * v - 1));
    if (piece.margin < 2 * lead || fabsf(outside_sun) < lead || inside_frame < 2 * lead) {
        return glms_vec4(rgb(SOOT), 1);
    }
    int choice = (int)(piece.chance * COUNT_OF(COOL)) % COUNT_OF(COOL);
    return glms_vec4(rgb((outside_sun < 0 ? WARM : COOL)[choice]), 0.7F - 0.5F * piece.margin);
}

static vec4s world_map(float u, float v) {
    float height = painting_billows(u, v / 2, 85) - 0.52F;
    float ice = glm_smoothstep(0.36F, 0.39F, fabsf(v - 0.5F) + 0.4F * height);
    vec3s sea = glms_vec3_lerp(rgb(LAPIS), rgb(ENAMEL_TEAL), glm_smoothstep(-0.07F, 0.02F, height));
    vec3s land = glms_vec3_lerp(rgb(LEAF), rgb(CONCRETE), glm_smoothstep(0.02F, 0.13F, height));
    return glms_vec4(glms_vec3_lerp(height > 0 ? land : sea, rgb(ENAMEL_WHITE), ice), 1);
}

/* Part of a ball about (0, 0.5, 0), between two latitudes, with a picture so many times round it.
 * Its faces count their corners back from the last one. */
static void write_zone(FILE *file, float radius, float latitude, int parallels, int repeats) {
    const int row = GLOBE_MERIDIANS + 1;
    int count = row * (parallels + 1);
    for (int corner = 0; corner < count; corner++) {
        int parallel = corner / row;
        float u = (float)(corner % row) / GLOBE_MERIDIANS;
        float v = (float)parallel / (float)parallels;
        float rise = glm_rad(latitude) * (2 * v - 1);
        (void)fprintf(file, "v %.4f %.4f %.4f\nvt %.4f %.4f\n",
                      radius * cosf(rise) * sinf(2 * GLM_PIf * u), 0.5F + radius * sinf(rise),
                      radius * cosf(rise) * cosf(2 * GLM_PIf * u), u * (float)repeats, v);
    }
    for (int face = 0; face < GLOBE_MERIDIANS * parallels; face++) {
        int low = face + face / GLOBE_MERIDIANS - count;
        int high = low + row;
        (void)fprintf(file, "f %d/%d %d/%d %d/%d %d/%d\n", low, low, low + 1, low + 1, high + 1,
                      high + 1, high, high);
    }
}

static void make_globe(void) {
    struct draft draft;
    draft_open(&draft);
    (void)fputs("mtllib globe.mtl\nusemtl world\n", draft.stream);
    write_zone(draft.stream, 0.5F, 90, GLOBE_PARALLELS, 1);
    (void)fputs("usemtl ring\n", draft.stream);
    write_zone(draft.stream, 0.66F, 7, 1, 8);
    draft_save(&draft, output_path(FOLDER, "globe", "obj").text);
    draft_open(&draft);
    (void)fputs("newmtl world\nmap_Kd globe.png\nnewmtl ring\nmap_Kd ../materials/balustrade.png\n",
                draft.stream);
    draft_save(&draft, output_path(FOLDER, "globe", "mtl").text);
    painting_save(FOLDER, "globe", 512, 256, world_map);
}

void make_cloister(void) {
    painting_save(FOLDER, "evening_sky", 1536, 384, evening_sky);
    painting_save(FOLDER, "stained_glass", 128, 256, stained_glass);
    make_globe();
}
