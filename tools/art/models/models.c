#include "models/models.h"

#include "kit/wavefront.h"

enum { SINGLE_FRAMES = 4, WALK_FRAMES = 4, DEATH_FRAMES = 4, SPARKS = 5 };

/* Machines are small, and are met at arm's length. */
static const float MACHINE_FINENESS = 1.5F;

void model_save(const char *name, void (*draw)(struct pen pen)) {
    struct pen pen = pen_create();
    draw(pen);
    wavefront_save(pen.mesh, name);
}

struct pen plated(struct pen pen, uint32_t colour) {
    return clad(pen, &SKIN_PLATE, colour);
}

struct pen metal(struct pen pen, uint32_t colour) {
    return clad(pen, &SKIN_METAL, colour);
}

uint32_t eye_colour(struct pose pose) {
    return pose.attack < 0 ? WHITE_HOT : RED_LIGHT;
}

void add_eye(struct pen pen, struct pose pose, vec3s front, float radius) {
    add_rod(capped(pen, &SKIN_EYE, eye_colour(pose)), V(front.x - 1.5 * radius, front.y, front.z),
            front, radius, radius, 6);
}

void add_flash(struct pen pen, vec3s muzzle, float size) {
    struct pen fire = scaled(moved(pen, muzzle), size);
    for (int ray = 0; ray < 2; ray++) {
        add_sheet(lit(rolled(fire, 35 + 90 * (float)ray), AMBER_LIGHT), V(0.1, 0, 1.3),
                  V(0.1, 0.3, 0), V(0.1, 0, -1.3), V(0.1, -0.3, 0));
    }
    add_rod(lit(fire, WHITE_HOT), V(0, 0, 0), V(1.8, 0, 0), 0.45F, 0, 4);
}

static vec3s solid_middle(const struct face *faces, int count) {
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < 3 * count; i++) {
        sum = glms_vec3_add(sum, faces[i / 3].corners[i % 3]);
    }
    return glms_vec3_divs(sum, 3 * (float)count);
}

/* A solid tumbles outwards along an arc, from its place down to the ground. */
static void throw_solid(struct face *faces, int count, float progress) {
    int seed = faces->solid;
    vec3s from = solid_middle(faces, count);
    vec3s drift = V(noise_white(seed, 0, 1) - 0.7, noise_white(seed, 1, 1) - 0.5, 0);
    vec3s rest = glms_vec3_muladds(drift, from.z, V(from.x, from.y, 0.1 * from.z));
    vec3s place = glms_vec3_lerp(from, rest, progress);
    place.z += 1.8F * from.z * progress * (1 - progress);
    vec3s axis = V(drift.y, -drift.x, noise_white(seed, 2, 1) / 4);
    for (int i = 0; i < 3 * count; i++) {
        vec3s *corner = &faces[i / 3].corners[i % 3];
        vec3s arm = glms_vec3_rotate(glms_vec3_sub(*corner, from), GLM_PI_2f * progress, axis);
        *corner = glms_vec3_add(place, arm);
        corner->z = fmaxf(corner->z, 0.1F * (corner->z + 0.2F));
    }
}

void mesh_wreck(struct mesh *mesh, float progress) {
    int first = 0;
    for (int i = 0; i < mesh->face_count; i++) {
        struct face *face = &mesh->faces[i];
        if (face->paint.glows) {
            struct paint embers = {face->paint.skin ? &SKIN_FIREBOX : NULL, AMBER_LIGHT, true};
            face->paint = progress < 1 ? embers : (struct paint){.colour = SOOT};
        }
        if (i + 1 == mesh->face_count || face[1].solid != face->solid) {
            throw_solid(&mesh->faces[first], i + 1 - first, progress);
            first = i + 1;
        }
    }
}

static struct mesh *posed_mesh(void (*draw)(struct pen, struct pose), struct pose pose,
                               float recoil) {
    struct pen pen = finer(pen_create(), MACHINE_FINENESS);
    draw(rolled(pitched(pen, recoil), recoil / 2), pose);
    return pen.mesh;
}

/* It all shows at full brightness, and sparks fly from its middle. */
static struct mesh *flashed(struct mesh *mesh) {
    vec3s middle = solid_middle(mesh->faces, mesh->face_count);
    for (struct face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        face->paint.glows = true;
    }
    struct pen pen =
        lit((struct pen){.mesh = mesh, .pose = glms_translate_make(middle)}, WHITE_HOT);
    for (int spark = 0; spark < SPARKS; spark++) {
        struct pen ray = turned(rolled(scaled(pen, middle.z), 67 * (float)spark), 50);
        add_rod(ray, V(0.9, 0, 0), V(0.4, 0, 0), 0.03F, 0, 3);
    }
    return mesh;
}

void machine_save_some(const char *name, void (*draw)(struct pen pen, struct pose pose), int sets) {
    static const char *const walks[WALK_FRAMES] = {"walk0", "walk1", "walk2", "walk3"};
    static const char *const deaths[DEATH_FRAMES] = {"death0", "death1", "death2", "death3"};
    struct frame frames[SINGLE_FRAMES + WALK_FRAMES + DEATH_FRAMES];
    struct frame *next = frames;
    if (sets & FRAMES_STAND) {
        *next++ = (struct frame){"stand0", posed_mesh(draw, (struct pose){0}, 0)};
    }
    if (sets & FRAMES_WIND_UP) {
        *next++ = (struct frame){"attack0", posed_mesh(draw, (struct pose){.attack = -1}, 0)};
    }
    if (sets & FRAMES_STRIKE) {
        *next++ = (struct frame){"attack1", posed_mesh(draw, (struct pose){.attack = 1}, 0)};
    }
    if (sets & FRAMES_PAIN) {
        struct mesh *mesh = posed_mesh(draw, (struct pose){.stride = 0.5F}, 9);
        *next++ = (struct frame){"pain0", flashed(mesh)};
    }
    for (int i = 0; (sets & FRAMES_WALK) && i < WALK_FRAMES; i++) {
        float turn = 2 * GLM_PIf * (float)i / WALK_FRAMES;
        struct pose pose = {.stride = sinf(turn), .lift = cosf(turn), .walks = true};
        *next++ = (struct frame){walks[i], posed_mesh(draw, pose, 0)};
    }
    for (int i = 0; (sets & FRAMES_DEATH) && i < DEATH_FRAMES; i++) {
        struct mesh *mesh = posed_mesh(draw, (struct pose){.dies = true}, 0);
        mesh_wreck(mesh, (float)(i + 1) / DEATH_FRAMES);
        *next++ = (struct frame){deaths[i], mesh};
    }
    wavefront_save_frames(frames, (int)(next - frames), name);
}

void machine_save(const char *name, void (*draw)(struct pen pen, struct pose pose)) {
    machine_save_some(name, draw, FRAMES_ALL);
}
