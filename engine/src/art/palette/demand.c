/* Every material weighs the same, whatever the size of its picture, so none is starved. The colours
 * of the art are then viewed under a spread of light, fog and glass, as play would show them. */
#include "art/palette/demand.h"

#include <math.h>

#include "art/palette/shading.h"
#include "lander/face_light.h"
#include "lander/look.h"

enum { SAMPLES_PER_SUBJECT = 2048, VIEWS = 24000, MAX_PANES = 16 };

/* Weights, where all the materials together weigh 1. */
#define SPRITES_WEIGHT 0.2F
#define MODELS_WEIGHT 0.15F
#define PARTICLES_WEIGHT 0.01F
#define LANDSCAPE_WEIGHT 1.0F

/* Shares of the views of a colour. */
#define FULL_LIGHT_SHARE 0.2F
#define LEAST_FOG_SHARE 0.06F
#define GLASS_SHARE 0.06F

#define TYPICAL_DEPTH 4.0F

/* Flame from white to red, smoke, and spray. */
static const uint32_t particle_colours[] = {0xFFFFFF, 0xFFEE55, 0xFF9922, 0xDD2211, 0x444444,
                                            0x777777, 0xAAAAAA, 0x8888DD, 0xCCCCFF};

struct survey {
    const struct art_source *source;
    const struct art_material *panes[MAX_PANES];
    int pane_count;
    uint32_t view_count;
    struct histogram art;    /* what the light falls on */
    struct histogram demand; /* what is seen */
};

/* Number n of a sequence that covers 0 to 1 evenly, and independently in each dimension. The steps
 * are the fractions of the roots of 2, 3, 5 and 7. */
static float scatter(uint32_t n, int dimension) {
    static const uint32_t steps[] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A};
    return (float)(n * steps[dimension] >> 8) / (1 << 24);
}

static struct histogram *histogram_for(struct survey *survey, bool glows) {
    return glows ? &survey->demand : &survey->art;
}

static void sample_pictures(struct histogram *histogram, const struct art_picture *pictures,
                            int count, float weight) {
    uint32_t seen[SAMPLES_PER_SUBJECT];
    int seen_count = 0;
    for (int n = 0; n < SAMPLES_PER_SUBJECT; n++) {
        const struct art_picture *picture = &pictures[(int64_t)n * count / SAMPLES_PER_SUBJECT];
        int x = (int)(scatter((uint32_t)n, 0) * (double)picture->width);
        int y = (int)(scatter((uint32_t)n, 1) * (double)picture->height);
        seen[seen_count] = art_picture_row(picture, y)[x];
        seen_count += !pixel_is_hole(seen[seen_count]);
    }
    for (int i = 0; i < seen_count; i++) {
        histogram_add(histogram, seen[i], weight / (float)seen_count);
    }
}

static void survey_material(struct survey *survey, const struct art_material *material) {
    struct histogram *histogram = histogram_for(survey, material->glows);
    float weight = 1 / (float)survey->source->material_count;
    if (material->frame_count > 0) {
        sample_pictures(histogram, material->frames, material->frame_count, weight);
    } else if (!material->sky) {
        histogram_add(histogram, material->colour, weight);
    }
    if (material->glass && survey->pane_count < MAX_PANES) {
        survey->panes[survey->pane_count++] = material;
        uint32_t tinted_sky =
            colour_mix(survey->source->atmosphere.horizon, material->tint, material->opacity);
        histogram_add(&survey->demand, tinted_sky, weight * GLASS_SHARE);
    }
}

static void survey_sprite(struct survey *survey, const struct art_sprite *sprite) {
    sample_pictures(histogram_for(survey, sprite->settings.glows), sprite->pictures,
                    art_sprite_length(sprite),
                    SPRITES_WEIGHT / (float)survey->source->sprite_count);
}

static void survey_model(struct survey *survey, const struct model *model) {
    float weight = MODELS_WEIGHT / (float)survey->source->model_count;
    for (int i = 0; i < model->triangle_count; i++) {
        const struct model_triangle *face = &model->triangles[i];
        int brightness = i % MAX_FACE_BRIGHTNESS; /* a model may be turned any way */
        histogram_add(histogram_for(survey, face->glows),
                      face->glows ? face->colour : face_colour(face->colour, brightness),
                      weight / (float)model->triangle_count);
    }
}

/* Far tiles cover less of the screen, and steep ones are rare. */
static void survey_landscape(struct survey *survey) {
    for (int step = 0; step < LAND_STEPS; step++) {
        float weight = LANDSCAPE_WEIGHT / (float)(step + LAND_STEPS / 8.0F) / 12;
        for (int look = 0; look < LOOK_COUNT; look++) {
            int slope = look % LOOK_SLOPES;
            if (slope <= 2) {
                histogram_add(&survey->demand,
                              shading_land_colour((uint8_t)look, step, &survey->source->atmosphere),
                              weight / (float)(1 << (3 * slope)));
            }
        }
    }
}

/* A third of the views through glass go through two panes, as every view through a block does. */
static uint32_t through_glass(const struct survey *survey, uint32_t n, uint32_t colour) {
    const struct art_material *pane =
        survey->panes[(int)(scatter(n, 3) * (double)survey->pane_count)];
    float draw = scatter(n, 2);
    for (int panes = (draw < GLASS_SHARE) + (draw < GLASS_SHARE / 3); panes > 0; panes--) {
        colour = colour_mix(colour, pane->tint, pane->opacity);
    }
    return colour;
}

/* The share of a view that lies beyond a depth falls about as its inverse. */
static float fog_share(const struct atmosphere *air) {
    float clear_depth = air->fog_start * air->view_distance;
    return LEAST_FOG_SHARE + TYPICAL_DEPTH / 2 / (TYPICAL_DEPTH + clear_depth);
}

/* Regions may have any light, though the brighter ones show more. Fog lies only on what is far,
 * and so dimmed, and mostly under the level's own light; thin fog shows more than thick. */
static uint32_t next_view(struct survey *survey, uint32_t colour) {
    const struct atmosphere *air = &survey->source->atmosphere;
    uint32_t n = survey->view_count++;
    float rank = fminf(scatter(n, 0) / (1 - FULL_LIGHT_SHARE), 1);
    float light = (rank + sqrtf(rank)) / 2;
    float into_fog = scatter(n, 1) / fog_share(air);
    int fog = 0;
    if (into_fog < 1) {
        fog = 1 + (int)(into_fog * into_fog * (FOG_LEVELS - 2));
        float depth = air->view_distance;
        light = air->light * (1 - air->dimming * depth / (depth + air->dimming_distance));
    }
    colour = shading_colour(colour, (int)(light * (LIGHT_LEVELS - 1) + 0.5F), fog, air->horizon);
    return survey->pane_count > 0 ? through_glass(survey, n, colour) : colour;
}

static void view_art(struct survey *survey) {
    for (int i = 0; i < survey->art.count; i++) {
        const struct colour_mean *bin = &survey->art.bins[i];
        uint32_t colour = colour_mean_value(bin);
        int views = 1 + (int)(bin->weight * VIEWS);
        for (int view = 0; view < views; view++) {
            histogram_add(&survey->demand, next_view(survey, colour), bin->weight / (float)views);
        }
    }
}

static void survey_particles(struct survey *survey) {
    const size_t count = sizeof particle_colours / sizeof *particle_colours;
    for (size_t i = 0; i < count; i++) {
        histogram_add(&survey->demand, particle_colours[i], PARTICLES_WEIGHT / (float)count);
    }
}

const struct histogram *demand_estimate(const struct art_source *source, struct arena *scratch) {
    struct survey *survey = ARENA_NEW(scratch, struct survey, 1);
    if (!survey) {
        return NULL;
    }
    survey->source = source;
    for (int i = 0; i < source->material_count; i++) {
        survey_material(survey, &source->materials[i]);
    }
    for (int i = 0; i < source->sprite_count; i++) {
        survey_sprite(survey, &source->sprites[i]);
    }
    for (int i = 0; i < source->model_count; i++) {
        survey_model(survey, &source->models[i]);
    }
    if (source->has_landscape) {
        survey_landscape(survey);
    }
    survey_particles(survey);
    view_art(survey);
    return &survey->demand;
}
