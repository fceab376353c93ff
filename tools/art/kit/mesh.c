#include "kit/mesh.h"

#include <assert.h>

#include "kit/output.h"

enum { MAX_SIDES = 16 };

struct ring {
    vec3s points[MAX_SIDES];
    int count;
};

struct pen pen_create(void) {
    return (struct pen){.mesh = allocate(1, sizeof(struct mesh)), .pose = glms_mat4_identity()};
}

struct pen inked(struct pen pen, uint32_t colour) {
    pen.colour = colour;
    pen.glows = false;
    return pen;
}

struct pen lit(struct pen pen, uint32_t colour) {
    pen.colour = colour;
    pen.glows = true;
    return pen;
}

static struct pen posed(struct pen pen, mat4s change) {
    pen.pose = glms_mat4_mul(pen.pose, change);
    return pen;
}

struct pen moved(struct pen pen, vec3s offset) {
    return posed(pen, glms_translate_make(offset));
}

struct pen scaled(struct pen pen, float scale) {
    return posed(pen, glms_scale_make(V(scale, scale, scale)));
}

struct pen turned(struct pen pen, float degrees) {
    return posed(pen, glms_rotate_make(glm_rad(degrees), V(0, 0, 1)));
}

struct pen pitched(struct pen pen, float degrees) {
    return posed(pen, glms_rotate_make(glm_rad(degrees), V(0, -1, 0)));
}

struct pen rolled(struct pen pen, float degrees) {
    return posed(pen, glms_rotate_make(glm_rad(degrees), V(1, 0, 0)));
}

struct pen sided(struct pen pen, int side) {
    return posed(pen, glms_scale_make(V(1, side ? -1 : 1, 1)));
}

static vec3s face_cross(const struct face *face) {
    return glms_vec3_cross(glms_vec3_sub(face->corners[1], face->corners[0]),
                           glms_vec3_sub(face->corners[2], face->corners[0]));
}

vec3s face_normal(const struct face *face) {
    return glms_vec3_normalize(face_cross(face));
}

/* Winds the face away from a point inside its solid, which stays right under a mirror. */
static void add_face(struct pen pen, vec3s inside, vec3s a, vec3s b, vec3s c) {
    struct face face = {{a, b, c}, pen.colour, pen.glows, pen.mesh->solid_count};
    for (int i = 0; i < 3; i++) {
        face.corners[i] = glms_mat4_mulv3(pen.pose, face.corners[i], 1);
    }
    vec3s outward = glms_vec3_sub(face.corners[0], glms_mat4_mulv3(pen.pose, inside, 1));
    if (glms_vec3_dot(face_cross(&face), outward) < 0) {
        vec3s second = face.corners[1];
        face.corners[1] = face.corners[2];
        face.corners[2] = second;
    }
    bool has_area = glms_vec3_norm(face_cross(&face)) > 1e-7F;
    if (has_area) {
        assert(pen.mesh->face_count < MAX_FACES);
        pen.mesh->faces[pen.mesh->face_count++] = face;
    }
}

static vec3s middle_between(const struct ring *from, const struct ring *to) {
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < from->count; i++) {
        sum = glms_vec3_addadd(from->points[i], to->points[i], sum);
    }
    return glms_vec3_divs(sum, 2 * (float)from->count);
}

static void add_cap(struct pen pen, const struct ring *ring, const struct ring *neighbour) {
    vec3s inside = middle_between(ring, neighbour);
    for (int i = 2; i < ring->count; i++) {
        add_face(pen, inside, ring->points[0], ring->points[i - 1], ring->points[i]);
    }
}

/* Every solid is a skin over rings of points, closed at both ends. */
static void add_solid(struct pen pen, const struct ring *rings, int count) {
    for (const struct ring *to = rings + 1; to < rings + count; to++) {
        const struct ring *from = to - 1;
        vec3s inside = middle_between(from, to);
        for (int i = 0; i < to->count; i++) {
            int next = (i + 1) % to->count;
            add_face(pen, inside, from->points[i], from->points[next], to->points[next]);
            add_face(pen, inside, from->points[i], to->points[next], to->points[i]);
        }
    }
    add_cap(pen, &rings[0], &rings[1]);
    add_cap(pen, &rings[count - 1], &rings[count - 2]);
    pen.mesh->solid_count++;
}

/* A regular polygon with a flat side towards `up`. */
static struct ring ring_about(vec3s middle, vec3s across, vec3s up, int sides) {
    struct ring ring = {.count = sides};
    for (int i = 0; i < sides; i++) {
        float angle = GLM_PIf * (float)(2 * i + 1) / (float)sides;
        ring.points[i] =
            glms_vec3_muladds(across, sinf(angle), glms_vec3_muladds(up, cosf(angle), middle));
    }
    return ring;
}

void add_block(struct pen pen, vec3s middle, vec3s size, float taper) {
    struct ring rings[2];
    for (int end = 0; end < 2; end++) {
        float reach = GLM_SQRT1_2f * (end ? taper : 1);
        rings[end] = ring_about(V(middle.x, middle.y, middle.z + size.z * ((float)end - 0.5F)),
                                V(size.x * reach, 0, 0), V(0, size.y * reach, 0), 4);
    }
    add_solid(pen, rings, 2);
}

void add_rod(struct pen pen, vec3s from, vec3s to, float from_radius, float to_radius, int sides) {
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    vec3s across = glms_vec3_crossn(along, fabsf(along.z) > 0.9F ? V(1, 0, 0) : V(0, 0, 1));
    vec3s up = glms_vec3_cross(across, along);
    struct ring rings[2];
    for (int end = 0; end < 2; end++) {
        float radius = end ? to_radius : from_radius;
        rings[end] = ring_about(end ? to : from, glms_vec3_scale(across, radius),
                                glms_vec3_scale(up, radius), sides);
    }
    add_solid(pen, rings, 2);
}

void add_ball(struct pen pen, vec3s middle, vec3s radii, int sides) {
    struct ring rings[MAX_SIDES] = {0};
    int count = sides / 2 + 1;
    for (int i = 0; i < count; i++) {
        float angle = GLM_PIf * ((float)i + 0.4F) / ((float)count - 0.2F);
        rings[i] =
            ring_about(V(middle.x, middle.y, middle.z - radii.z * cosf(angle)),
                       V(0, radii.y * sinf(angle), 0), V(radii.x * sinf(angle), 0, 0), sides);
    }
    add_solid(pen, rings, count);
}

void add_fin(struct pen pen, vec3s a, vec3s b, vec3s c, vec3s d) {
    const float half_thickness = 0.01F * glms_vec3_distance(a, c) + 0.002F;
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(c, a), glms_vec3_sub(d, b));
    struct ring rings[2] = {{{a, b, c, d}, 4}, {{a, b, c, d}, 4}};
    for (int i = 0; i < 4; i++) {
        rings[0].points[i] = glms_vec3_muladds(normal, half_thickness, rings[0].points[i]);
        rings[1].points[i] = glms_vec3_muladds(normal, -half_thickness, rings[1].points[i]);
    }
    add_solid(pen, rings, 2);
}

void add_hull(struct pen pen, const struct rib *ribs, int count) {
    static const float outline[8][2] = {{0.6F, 1},   {1, 0.6F},   {1, -0.6F}, {0.6F, -1},
                                        {-0.6F, -1}, {-1, -0.6F}, {-1, 0.6F}, {-0.6F, 1}};
    struct ring rings[MAX_SIDES] = {0};
    for (int i = 0; i < count; i++) {
        rings[i].count = COUNT_OF(outline);
        for (int point = 0; point < rings[i].count; point++) {
            rings[i].points[point] = V(ribs[i].x, outline[point][0] * ribs[i].half_width,
                                       ribs[i].z + outline[point][1] * ribs[i].half_height);
        }
    }
    add_solid(pen, rings, count);
}
