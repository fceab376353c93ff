#include "art/faces.h"

#include <cglm/box.h>
#include <cglm/vec3.h>

#include "art/textures/texture.h"
#include "base/hash.h"
#include "base/numbers.h"

static const uint16_t WHITE_TEXELS[2] = {UINT16_MAX, UINT16_MAX};
static const struct texture WHITE = {WHITE_TEXELS, .mips = {{.size = {1, 1}}}, .mip_count = 1};

/* Adding 0 makes -0 into 0. */
static uint64_t hash_edge(const float from[3], const float to[3]) {
    return HASH_NUMBERS(0, from[0] + 0.0, from[1] + 0.0, from[2] + 0.0, to[0] + 0.0, to[1] + 0.0,
                        to[2] + 0.0);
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

static void lay_picture(struct face *face, const struct model_triangle *triangle) {
    const float most_pictures = 16000; /* so that 65,536ths of them fit an integer */
    for (int axis = 0; axis < 2; axis++) {
        float origin = floorf(triangle->uv[0][axis]);
        for (int corner = 0; corner < 3; corner++) {
            face->uv[axis].corners[corner] =
                glm_clamp(triangle->uv[corner][axis] - origin, -most_pictures, most_pictures);
        }
        face->uv[axis].size = (float)face->texture->mips[0].size[axis];
    }
}

static struct face face_of(const struct model *model, const struct model_triangle *triangle) {
    const struct texture *texture =
        triangle->picture >= 0 ? model->textures[triangle->picture] : NULL;
    struct face face = {.colour = flagged_colour(triangle, texture),
                        .texture = texture ? texture : &WHITE};
    for (int corner = 0; corner < 3; corner++) {
        glm_vec3_copy(model->vertices[triangle->corners[corner]], face.corners[corner].place);
        face.corners[corner].normal = triangle->normal[corner];
        face.tints[corner] = triangle->tints[corner];
    }
    if (texture) {
        lay_picture(&face, triangle);
    }
    return face;
}

static struct face_group group_of(struct face *faces, int count) {
    struct face_group group = {0};
    vec3 box[2];
    glm_aabb_invalidate(box);
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            group.normals[axis][i] = faces[i].corners[axis].normal;
            group.offsets[i] += group.normals[axis][i] * faces[i].corners[0].place[axis];
            glm_vec3_minv(box[0], faces[i].corners[axis].place, box[0]);
            glm_vec3_maxv(box[1], faces[i].corners[axis].place, box[1]);
        }
    }
    glm_aabb_center(box, group.middle);
    group.radius = glm_aabb_radius(box);
    return group;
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

bool model_prepare_faces(struct model *model, struct arena *arena) {
    int count = model->triangle_count;
    struct face *faces = ARENA_NEW(arena, struct face, count);
    struct face_group *groups = ARENA_NEW(arena, struct face_group, blocks_in(count, FACE_GROUP));
    if (!faces || !groups) {
        return false;
    }
    for (int number = 0; number < count; number++) {
        faces[number] = face_of(model, &model->triangles[number]);
    }
    for (int first = 0; first < count; first += FACE_GROUP) {
        groups[first / FACE_GROUP] = group_of(faces + first, int_min(count - first, FACE_GROUP));
    }
    model->faces = faces;
    model->groups = groups;
    measure(model);
    model->closed = !has_holes(model) && is_closed(model);
    return true;
}
