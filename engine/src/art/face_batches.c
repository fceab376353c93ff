#include "art/face_batches.h"

#include <string.h>

#include <cglm/vec3.h>

#include "base/arena.h"

#include "art/textures/texture.h"

static uint64_t hash_edge(const float from[3], const float to[3]) {
    const uint64_t multiplier = 0x9E3779B97F4A7C15U;
    uint64_t hash = 0;
    for (int index = 0; index < 6; index++) {
        float value = (index < 3 ? from : to)[index % 3] + 0.0F; /* makes -0 into 0 */
        uint32_t bits = 0;
        memcpy(&bits, &value, sizeof bits);
        hash = (hash ^ hash >> 32 ^ bits) * multiplier + 1;
    }
    return hash;
}

/* Closed: every edge is also there the other way round, and the normals enclose a volume. */
static bool is_closed(const struct model *model) {
    uint64_t unmatched = 0;
    double volume = 0;
    for (int number = 0; number < model->triangle_count; number++) {
        struct model_triangle triangle = model->triangles[number];
        vec3 edges[3];
        for (int corner = 0; corner < 3; corner++) {
            float *from = model->vertices[triangle.corners[corner]];
            float *to = model->vertices[triangle.corners[(corner + 1) % 3]];
            unmatched += hash_edge(from, to) - hash_edge(to, from);
            glm_vec3_sub(to, from, edges[corner]);
        }
        glm_vec3_cross(edges[0], edges[1], edges[2]);
        volume += glm_vec3_norm(edges[2]) *
                  glm_vec3_dot(triangle.normal, model->vertices[triangle.corners[0]]);
    }
    return unmatched == 0 && volume > 0;
}

static bool has_holes(const struct model *model) {
    bool found = false;
    for (int i = 0; i < model->picture_count; i++) {
        found |= model->textures[i]->has_holes;
    }
    return found;
}

static uint32_t flagged_colour(const struct model_triangle *triangle,
                               const struct texture *texture) {
    const uint32_t *tints = triangle->tints;
    uint32_t flags = (triangle->glows ? FACE_GLOWS : 0) | (texture ? FACE_HAS_PICTURE : 0) |
                     (texture && texture->has_holes ? FACE_HAS_HOLES : 0);
    if (tints[0] != tints[1] || tints[0] != tints[2]) {
        return triangle->colour | flags | FACE_IS_TINTED;
    }
    int channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        channels[c] =
            colour_channel(triangle->colour, c) * colour_channel(tints[0], c) / CHANNEL_MAX;
    }
    return colour_pack(channels) | flags;
}

static void lay_picture(struct face_batch *batch, int place, const struct model_triangle *triangle,
                        const struct texture *texture) {
    const float most_pictures = 16000; /* so that 65,536ths of them fit an integer */
    for (int axis = 0; axis < 2; axis++) {
        float origin = floorf(triangle->uv[0][axis]);
        for (int corner = 0; corner < 3; corner++) {
            batch->uv[corner][axis][place] =
                glm_clamp(triangle->uv[corner][axis] - origin, -most_pictures, most_pictures);
        }
        batch->sizes[axis][place] = (float)texture->mips[0].size[axis];
    }
}

static void add_face(const struct model *model, int number, struct face_batch *batches) {
    const struct model_triangle *triangle = &model->triangles[number];
    struct face_batch *batch = &batches[number / FACE_BATCH];
    int place = number % FACE_BATCH;
    for (int axis = 0; axis < 3; axis++) {
        for (int corner = 0; corner < 3; corner++) {
            batch->corners[corner][axis][place] = model->vertices[triangle->corners[corner]][axis];
        }
        batch->normals[axis][place] = triangle->normal[axis];
    }
    const struct texture *texture = model_texture(model, number);
    batch->colours[place] = (int32_t)flagged_colour(triangle, texture);
    if (texture) {
        lay_picture(batch, place, triangle, texture);
    }
}

static void measure(struct model *model) {
    model->girth = 0;
    model->heights[0] = model->radius;
    model->heights[1] = -model->radius;
    for (int i = 0; i < model->vertex_count; i++) {
        const float *vertex = model->vertices[i];
        model->girth = glm_max(model->girth, sqrtf(vertex[0] * vertex[0] + vertex[1] * vertex[1]));
        model->heights[0] = glm_min(model->heights[0], vertex[2]);
        model->heights[1] = glm_max(model->heights[1], vertex[2]);
    }
}

bool face_batches_build(struct model *model, struct arena *arena) {
    struct face_batch *batches =
        ARENA_NEW(arena, struct face_batch, (size_t)model->triangle_count / FACE_BATCH + 1);
    for (int number = 0; batches && number < model->triangle_count; number++) {
        add_face(model, number, batches);
    }
    model->batches = batches;
    measure(model);
    model->closed = !has_holes(model) && is_closed(model);
    return batches != NULL;
}
