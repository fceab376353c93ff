#include "kit/studio.h"

#include <stdlib.h>

#include "kit/noise.h"
#include "kit/output.h"

enum { FINENESS = 3 }; /* samples along each side of a pixel */

struct sample {
    const struct face *face; /* or null */
    vec2s place;             /* on its skin */
    float nearness;          /* 1 / depth, which is linear across the picture */
};

struct film {
    struct sample *samples;
    int width, height;
};

static struct sample *sample_at(struct film film, int x, int y) {
    x = (int)glm_clamp((float)x, 0, (float)film.width - 1);
    y = (int)glm_clamp((float)y, 0, (float)film.height - 1);
    return &film.samples[y * film.width + x];
}

/* A column and a row of the film, and the nearness. */
static vec3s project(vec3s point, struct lens lens) {
    float scale = lens.focal_length / point.x;
    return V(FINENESS * ((float)lens.width / 2 - point.y * scale),
             FINENESS * (lens.horizon - point.z * scale), 1 / point.x);
}

/* Twice the signed area of a triangle on the film. */
static float area(vec3s a, vec3s b, vec3s c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static vec2s place_on(const struct face *face, vec3s shares) {
    vec2s place = glms_vec2_zero();
    for (int i = 0; i < 3; i++) {
        place = glms_vec2_muladds(face->places[i], shares.raw[i], place);
    }
    return place;
}

static void expose_face(struct film film, const struct face *face, struct lens lens) {
    vec3s a = project(face->corners[0], lens);
    vec3s b = project(face->corners[1], lens);
    vec3s c = project(face->corners[2], lens);
    vec3s low = glms_vec3_maxv(glms_vec3_minv(a, glms_vec3_minv(b, c)), V(0, 0, 0));
    vec3s high = glms_vec3_minv(glms_vec3_maxv(a, glms_vec3_maxv(b, c)),
                                V(film.width - 1, film.height - 1, 0));
    for (int y = (int)low.y; y <= (int)high.y; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            vec3s point = V(x + 0.5, y + 0.5, 0);
            vec3s weights = glms_vec3_divs(
                V(area(b, c, point), area(c, a, point), area(a, b, point)), area(a, b, c));
            float nearness = glms_vec3_dot(weights, V(a.z, b.z, c.z));
            if (glms_vec3_min(weights) >= 0 && nearness > sample_at(film, x, y)->nearness) {
                vec3s shares = glms_vec3_divs(glms_vec3_mul(weights, V(a.z, b.z, c.z)), nearness);
                *sample_at(film, x, y) = (struct sample){face, place_on(face, shares), nearness};
            }
        }
    }
}

/* The share of nearby samples where another solid stands in front: a soft contact shadow. */
static float crowding(struct film film, int x, int y) {
    const struct sample *own = sample_at(film, x, y);
    int hidden = 0;
    for (int i = 0; i < 25; i++) {
        const struct sample *near =
            sample_at(film, x + (i % 5 - 2) * FINENESS, y + (i / 5 - 3) * FINENESS);
        hidden += near->face && near->face->solid != own->face->solid && !near->face->paint.glows &&
                  near->nearness > own->nearness * 1.003F;
    }
    return (float)hidden / 25;
}

/* Whether a sharp edge of the same solid lies just towards the light, where it glints. */
static bool on_crease(struct film film, int x, int y) {
    const struct face *own = sample_at(film, x, y)->face;
    const struct face *beside = sample_at(film, x - 2, y - 2)->face;
    return beside && beside->solid == own->solid &&
           glms_vec3_dot(face_normal(own), face_normal(beside)) < 0.82F;
}

static vec3s surface_colour(const struct sample *sample) {
    struct paint paint = sample->face->paint;
    if (!paint.skin) {
        return rgb(paint.colour);
    }
    vec2s pixel = glms_vec2_scale(sample->place, (float)paint.skin->side);
    return image_at(skin_picture(paint.skin, paint.colour), (int)floorf(pixel.x),
                    (int)floorf(-pixel.y))
        ->colour;
}

static vec3s develop_sample(struct film film, int x, int y) {
    const vec3s warm = {{0.86F, 0.8F, 0.68F}};
    const vec3s cool = {{0.3F, 0.36F, 0.48F}};
    const struct face *face = sample_at(film, x, y)->face;
    vec3s surface = surface_colour(sample_at(film, x, y));
    if (face->paint.glows) {
        return surface;
    }
    float key = fmaxf(glms_vec3_dot(face_normal(face), V(-0.42, 0.5, 0.76)), 0);
    float patina = noise_clouds((float)x / 512, (float)y / 512, 12, 12, face->solid);
    float clear = (1 - 0.9F * crowding(film, x, y)) * (0.88F + 0.24F * patina);
    vec3s colour = glms_vec3_mul(surface, glms_vec3_muladds(warm, key, cool));
    float glint = 0.16F * powf(key, 8) + (on_crease(film, x, y) ? 0.08F + 0.2F * key : 0);
    return glms_vec3_scale(glms_vec3_muladds(warm, glint, colour), clear);
}

static struct pixel develop_pixel(struct film film, int x, int y) {
    vec3s sum = glms_vec3_zero();
    int covered = 0;
    for (int row = y * FINENESS; row < (y + 1) * FINENESS; row++) {
        for (int column = x * FINENESS; column < (x + 1) * FINENESS; column++) {
            if (sample_at(film, column, row)->face) {
                sum = glms_vec3_add(sum, develop_sample(film, column, row));
                covered++;
            }
        }
    }
    return (struct pixel){glms_vec3_divs(sum, fmaxf((float)covered, 1)),
                          2 * covered > FINENESS * FINENESS};
}

struct image studio_shoot(struct mesh *mesh, struct lens lens) {
    struct film film = {.width = lens.width * FINENESS, .height = lens.height * FINENESS};
    film.samples = allocate(film.width * film.height, sizeof *film.samples);
    for (int i = 0; i < mesh->face_count; i++) {
        expose_face(film, &mesh->faces[i], lens);
    }
    struct image image = image_create(lens.width, lens.height);
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = develop_pixel(film, i % image.width, i / image.width);
    }
    free(film.samples);
    free(mesh);
    return image;
}
