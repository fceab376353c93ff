#include "models/models.h"

#include "kit/wavefront.h"

#define FOLDER "textures/models"

enum { WALK_FRAMES = 4, DEATH_FRAMES = 4, NAME_SIZE = 64 };

void model_save(const char *name, void (*draw)(struct pen pen)) {
    struct pen pen = pen_create();
    draw(pen);
    wavefront_save(pen.mesh, FOLDER, name);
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
        if (face->glows) {
            face->glows = progress < 1;
            face->colour = face->glows ? AMBER_LIGHT : SOOT;
        }
        if (i + 1 == mesh->face_count || face[1].solid != face->solid) {
            throw_solid(&mesh->faces[first], i + 1 - first, progress);
            first = i + 1;
        }
    }
}

static void save_frame(struct mesh *mesh, const char *machine, const char *action, int number) {
    char folder[NAME_SIZE];
    char name[NAME_SIZE];
    snprintf(folder, sizeof folder, FOLDER "/%s", machine);
    snprintf(name, sizeof name, "%s%d", action, number);
    wavefront_save(mesh, folder, name);
}

static struct mesh *posed_mesh(void (*draw)(struct pen, struct pose), struct pose pose,
                               float recoil) {
    struct pen pen = pen_create();
    draw(rolled(pitched(pen, recoil), recoil / 2), pose);
    return pen.mesh;
}

/* Every light flares, and so does every third solid. */
static struct mesh *flashed(struct mesh *mesh) {
    for (struct face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        if (face->glows || face->solid % 3 == 0) {
            face->colour = face->glows ? WHITE_HOT : AMBER_LIGHT;
            face->glows = true;
        }
    }
    return mesh;
}

void machine_save(const char *name, void (*draw)(struct pen pen, struct pose pose)) {
    for (int frame = 0; frame < WALK_FRAMES; frame++) {
        float turn = 2 * GLM_PIf * (float)frame / WALK_FRAMES;
        struct pose pose = {.stride = sinf(turn), .lift = cosf(turn)};
        save_frame(posed_mesh(draw, pose, 0), name, "walk", frame);
    }
    save_frame(posed_mesh(draw, (struct pose){0}, 0), name, "stand", 0);
    save_frame(posed_mesh(draw, (struct pose){.attack = -1}, 0), name, "attack", 0);
    save_frame(posed_mesh(draw, (struct pose){.attack = 1}, 0), name, "attack", 1);
    save_frame(flashed(posed_mesh(draw, (struct pose){.stride = 0.5F}, 12)), name, "pain", 0);
    for (int frame = 0; frame < DEATH_FRAMES; frame++) {
        struct mesh *mesh = posed_mesh(draw, (struct pose){0}, 0);
        mesh_wreck(mesh, (float)(frame + 1) / DEATH_FRAMES);
        save_frame(mesh, name, "death", frame);
    }
}
