#include "kit/mesh.h"

#include <assert.h>

#include "kit/output.h"

enum { MAX_SIDES = 16 };

struct ring {
    vec3s points[MAX_SIDES];
    int count;
};

struct pen pen_create(void) {
    return (struct pen){.mesh = allocate(1, sizeof(struct mesh)),
                        .pose = glms_mat4_identity(),
                        .texels = TEXELS_PER_UNIT};
}

static struct pen painted(struct pen pen, struct paint paint) {
    pen.paint = paint;
    pen.end = (struct paint){0};
    return pen;
}

struct pen clad(struct pen pen, const struct skin *skin, uint32_t colour) {
    return painted(pen, (struct paint){skin, colour, skin->glows});
}

struct pen inked(struct pen pen, uint32_t colour) {
    return painted(pen, (struct paint){.colour = colour});
}

struct pen lit(struct pen pen, uint32_t colour) {
    return painted(pen, (struct paint){.colour = colour, .glows = true});
}

struct pen capped(struct pen pen, const struct skin *skin, uint32_t colour) {
    pen.end = clad(pen, skin, colour).paint;
    return pen;
}

struct pen finer(struct pen pen, float times) {
    pen.texels *= times;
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
    return posed(finer(pen, scale), glms_scale_make(V(scale, scale, scale)));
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

/* Leaves out a point that is the same as the next, as at the tip of a cone. */
static struct ring without_repeats(const struct ring *ring) {
    struct ring kept = {0};
    for (int i = 0; i < ring->count; i++) {
        if (!glms_vec3_eqv(ring->points[i], ring->points[(i + 1) % ring->count])) {
            kept.points[kept.count++] = ring->points[i];
        }
    }
    return kept;
}

/* A polygon's corners in texels, as they are seen from outside with `up` at the top. */
static void flatten(struct pen pen, const struct ring *polygon, vec3s normal, vec3s up,
                    vec2s *places) {
    vec3s right = glms_vec3_crossn(up, normal);
    vec3s top = glms_vec3_cross(normal, right);
    for (int i = 0; i < polygon->count; i++) {
        vec3s point = glms_vec3_scale(polygon->points[i], pen.texels);
        places[i] = (vec2s){{glms_vec3_dot(point, right), glms_vec3_dot(point, top)}};
    }
}

/* Winds the polygon away from a point inside its solid, which stays right under a mirror. */
static void add_polygon(struct pen pen, const struct ring *outline, vec3s inside, vec3s up) {
    struct ring polygon = without_repeats(outline);
    if (polygon.count < 3) {
        return;
    }
    const vec3s *points = polygon.points;
    vec3s normal = face_normal(&(struct face){.corners = {points[0], points[1], points[2]}});
    bool backwards = glms_vec3_dot(normal, glms_vec3_sub(points[0], inside)) < 0;
    vec2s places[MAX_SIDES] = {0};
    if (pen.paint.skin) {
        flatten(pen, &polygon, backwards ? glms_vec3_negate(normal) : normal, up, places);
        pen.paint.skin = skin_lay(pen.paint.skin, places, polygon.count);
    }
    backwards = backwards != (glms_mat4_det(pen.pose) < 0);
    for (int last = 2; last < polygon.count; last++) {
        const int order[3] = {0, backwards ? last : last - 1, backwards ? last - 1 : last};
        struct face face = {
            .paint = pen.paint, .continues = last > 2, .solid = pen.mesh->solid_count};
        for (int i = 0; i < 3; i++) {
            face.corners[i] = glms_mat4_mulv3(pen.pose, points[order[i]], 1);
            face.places[i] = places[order[i]];
        }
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

/* The top of its picture is towards the side between its last point and its first. */
static void add_cap(struct pen pen, const struct ring *ring, vec3s inside) {
    vec3s top = glms_vec3_center(ring->points[0], ring->points[ring->count - 1]);
    add_polygon(pen, ring, inside, glms_vec3_sub(top, middle_between(ring, ring)));
}

/* Which way a picture's rows run on a solid: round it as on a tower, or along it as on a boat. */
enum grain { GRAIN_ROUND, GRAIN_ALONG };

static vec3s top_of_side(const vec3s corners[4], enum grain grain) {
    vec3s round =
        glms_vec3_sub(glms_vec3_add(corners[1], corners[2]), glms_vec3_add(corners[0], corners[3]));
    vec3s along =
        glms_vec3_sub(glms_vec3_add(corners[2], corners[3]), glms_vec3_add(corners[0], corners[1]));
    if (grain == GRAIN_ROUND) {
        return along;
    }
    vec3s square = glms_vec3_cross(glms_vec3_cross(along, round), along);
    return glms_vec3_scale(square, (square.z < 0 ? -1.0F : 1) / glms_vec3_norm(square));
}

/* Every solid is a shell over rings of points, closed at both ends. */
static void add_solid(struct pen pen, const struct ring *rings, int count, enum grain grain) {
    for (const struct ring *to = rings + 1; to < rings + count; to++) {
        const struct ring *from = to - 1;
        for (int i = 0; i < to->count; i++) {
            int next = (i + 1) % to->count;
            struct ring side = {
                {from->points[i], from->points[next], to->points[next], to->points[i]}, 4};
            add_polygon(pen, &side, middle_between(from, to), top_of_side(side.points, grain));
        }
    }
    add_cap(pen, &rings[0], middle_between(&rings[0], &rings[1]));
    pen.paint = pen.end.colour ? pen.end : pen.paint;
    add_cap(pen, &rings[count - 1], middle_between(&rings[count - 1], &rings[count - 2]));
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
    add_solid(pen, rings, 2, GRAIN_ROUND);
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
    add_solid(pen, rings, 2, GRAIN_ROUND);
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
    add_solid(pen, rings, count, GRAIN_ROUND);
}

void add_fin(struct pen pen, vec3s a, vec3s b, vec3s c, vec3s d) {
    const float half_thickness = 0.01F * glms_vec3_distance(a, c) + 0.002F;
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(c, a), glms_vec3_sub(d, b));
    struct ring rings[2] = {{{a, b, c, d}, 4}, {{a, b, c, d}, 4}};
    for (int i = 0; i < 4; i++) {
        rings[0].points[i] = glms_vec3_muladds(normal, half_thickness, rings[0].points[i]);
        rings[1].points[i] = glms_vec3_muladds(normal, -half_thickness, rings[1].points[i]);
    }
    add_solid(pen, rings, 2, GRAIN_ROUND);
}

void add_sheet(struct pen pen, vec3s a, vec3s b, vec3s c, vec3s d) {
    struct ring sheet = {{a, b, c, d}, 4};
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(c, a), glms_vec3_sub(d, b));
    add_cap(pen, &sheet, glms_vec3_sub(a, normal));
    add_cap(pen, &sheet, glms_vec3_add(a, normal));
    pen.mesh->solid_count++;
}

void add_decal(struct pen pen, vec3s middle, float width, float height) {
    float y = width / 2;
    float z = height / 2;
    add_sheet(moved(pen, middle), V(0, y, z), V(0, y, -z), V(0, -y, -z), V(0, -y, z));
}

void add_ridge(struct pen pen, vec3s base, vec3s size) {
    struct ring rings[2];
    for (int end = 0; end < 2; end++) {
        float y = base.y + size.y * ((float)end - 0.5F);
        rings[end] =
            (struct ring){{V(base.x - size.x / 2, y, base.z), V(base.x, y, base.z + size.z),
                           V(base.x + size.x / 2, y, base.z)},
                          3};
    }
    add_solid(pen, rings, 2, GRAIN_ALONG);
}

void add_lathe(struct pen pen, int sides, const struct turning *outline, int count) {
    assert(count >= 2 && count <= MAX_SIDES);
    struct ring rings[MAX_SIDES] = {0};
    for (int i = 0; i < count; i++) {
        float radius = outline[i].radius;
        rings[i] = ring_about(V(0, 0, outline[i].z), V(0, radius, 0), V(radius, 0, 0), sides);
    }
    add_solid(pen, rings, count, GRAIN_ROUND);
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
    add_solid(pen, rings, count, GRAIN_ALONG);
}

void add_wing(struct pen pen, float thickness, const struct chord *chords, int count) {
    assert(count >= 2 && count <= MAX_SIDES);
    struct ring rings[MAX_SIDES] = {0};
    for (int i = 0; i < count; i++) {
        const vec3s outline[] = {V(0, 0, 0), V(-0.33, 0, 0.7 * thickness), V(-1, 0, 0),
                                 V(-0.33, 0, -0.3 * thickness)};
        rings[i].count = COUNT_OF(outline);
        for (int point = 0; point < rings[i].count; point++) {
            rings[i].points[point] =
                glms_vec3_muladds(outline[point], chords[i].length, chords[i].front);
        }
    }
    add_solid(pen, rings, count, GRAIN_ALONG);
}
