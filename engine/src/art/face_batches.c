#include "art/face_batches.h"

#include <string.h>

#include <cglm/vec3.h>

#include "base/arena.h"

enum { REMEMBERED_COLOURS = 251 };

/* A model has few colours and many triangles, and finding a nearest colour is slow. */
struct colour_memory {
    struct remembered_colour {
        bool known;
        uint32_t colour;
        uint8_t indices[FACE_OWN_COLOUR + 1];
    } entries[REMEMBERED_COLOURS];
};

static const uint8_t *indices_of(const struct palette *palette, struct colour_memory *memory,
                                 uint32_t colour) {
    struct remembered_colour *entry = &memory->entries[colour % REMEMBERED_COLOURS];
    if (!entry->known || entry->colour != colour) {
        *entry = (struct remembered_colour){.known = true, .colour = colour};
        for (int brightness = 0; brightness <= MAX_FACE_BRIGHTNESS; brightness++) {
            entry->indices[brightness] = palette_nearest(palette, face_colour(colour, brightness));
        }
        entry->indices[FACE_OWN_COLOUR] = palette_nearest(palette, colour);
    }
    return entry->indices;
}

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

static void add_face(const struct model *model, int number, const uint8_t *indices,
                     struct face_batch *batches) {
    const struct model_triangle *triangle = &model->triangles[number];
    struct face_batch *batch = &batches[number / FACE_BATCH];
    int place = number % FACE_BATCH;
    for (int axis = 0; axis < 3; axis++) {
        for (int corner = 0; corner < 3; corner++) {
            batch->corners[corner][axis][place] = model->vertices[triangle->corners[corner]][axis];
        }
        batch->normals[axis][place] = triangle->normal[axis];
    }
    memcpy(batch->colours[place], indices, sizeof batch->colours[place]);
    if (triangle->glows) {
        memset(batch->colours[place], indices[FACE_OWN_COLOUR], sizeof batch->colours[place]);
    }
    batch->glows[place] = triangle->glows;
}

bool face_batches_build(struct model *models, int count, const struct palette *palette,
                        struct arena *arena) {
    struct colour_memory memory = {0};
    for (int index = 0; index < count; index++) {
        struct model *model = &models[index];
        struct face_batch *batches =
            ARENA_NEW(arena, struct face_batch, (size_t)model->triangle_count / FACE_BATCH + 1);
        if (!batches) {
            return false;
        }
        for (int number = 0; number < model->triangle_count; number++) {
            add_face(model, number, indices_of(palette, &memory, model->triangles[number].colour),
                     batches);
        }
        model->batches = batches;
        model->closed = is_closed(model);
    }
    return true;
}
