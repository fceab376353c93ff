/* The sun on the open landscape, with the shadows of its own hills. */
#include "light/bake/bake.h"
#include "world/land/terrain.h"

/* In units. Steps lengthen, since a hill has to be wide to matter from afar. */
static const double FIRST_STEP = 0.5, STEP_GROWTH = 1.06, FARTHEST_HILL = 256;
/* As rise over run: a shadow's edge has to be wider than a tile, or it would show as stairs. */
static const double SOFTNESS = 0.12;

struct survey {
    const struct landscape *land;
    const struct source *sun;
    uint32_t *lumels;
};

/* How much of the sun is above the skyline. */
static float sun_share(const struct survey *survey, tc_vec3 from) {
    tc_vec2 level = tc_vec2_under(survey->sun->position);
    tc_vec2 way = tc_vec2_unit(level);
    double rise = survey->sun->position.z / tc_vec2_length(level);
    double softness = tc_min(SOFTNESS * (1 + rise), rise);
    double skyline = rise - softness;
    double step = FIRST_STEP;
    double distance = 1;
    while (distance < FARTHEST_HILL && from.z + skyline * distance < survey->land->top_z &&
           skyline < rise + softness) {
        double z = terrain_height(survey->land, tc_vec2_moved(tc_vec2_under(from), way, distance));
        skyline = tc_max(skyline, (z - from.z) / distance);
        distance += step;
        step *= STEP_GROWTH;
    }
    float hidden = light_clamp((float)((skyline - rise + softness) / (2 * softness)), 0, 1);
    return 1 - LIGHT_EASED(hidden);
}

static void light_row(void *context, int row, int worker) {
    (void)worker;
    const struct survey *survey = context;
    const struct landscape *land = survey->land;
    int first = land->is_island ? -LAND_MARGIN : 0;
    for (int column = 0; column <= land->size[0]; column++) {
        int i = first + column;
        int j = first + row;
        float cosine = (float)tc_vec3_dot(land_corner_normal(land, i, j), survey->sun->position);
        float strength = LIGHT_BY_ANGLE(light_clamp, cosine) * LUMEL_ONE;
        /* An island's outermost tiles stand for all the sea beyond them. */
        bool is_open_sea = land->is_island && (column <= 1 || column >= land->size[0] - 1 ||
                                               row <= 1 || row >= land->size[1] - 1);
        if (strength > 0 && !is_open_sea) {
            strength *= sun_share(survey, (tc_vec3){i, j, land_corner_height(land, i, j)});
        }
        float colour[CHANNELS];
        for (int c = 0; c < CHANNELS; c++) {
            colour[c] = survey->sun->colour[c] * strength;
        }
        survey->lumels[(size_t)row * (size_t)(land->size[0] + 1) + (size_t)column] =
            lumel_pack(colour);
    }
}

bool land_light_bake(const struct bake *bake, const double shares[2]) {
    tc_world *world = bake->job->world;
    const struct landscape *land = world->landscape;
    struct survey survey = {land, &bake->sun,
                            JOB_DERIVED(bake->job, bake->kept, uint32_t,
                                        (size_t)(land->size[0] + 1) * (size_t)(land->size[1] + 1))};
    if (survey.lumels) {
        bake_run(bake, light_row, &survey, land->size[1] + 1, shares);
    }
    world->lightmaps.land.lumels = survey.lumels;
    return survey.lumels != NULL;
}
