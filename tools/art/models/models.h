/* The polygon objects. Each stands on its origin and faces +x. */
#ifndef ART_MODELS_MODELS_H
#define ART_MODELS_MODELS_H

#include "groups.h"
#include "kit/inks.h"
#include "kit/mesh.h"
#include "kit/noise.h"
#include "kit/output.h"

/* How a machine stands in one frame. */
struct pose {
    float stride; /* from -1 to 1: which legs lead */
    float lift;   /* from -1 to 1: which legs are off the ground */
    float attack; /* -1 wound up, 0 at rest, 1 striking */
    bool walks;
    bool dies; /* it is about to be thrown apart */
};

enum frame_set {
    FRAMES_STAND = 1 << 0,
    FRAMES_WIND_UP = 1 << 1,
    FRAMES_STRIKE = 1 << 2,
    FRAMES_PAIN = 1 << 3,
    FRAMES_WALK = 1 << 4,
    FRAMES_DEATH = 1 << 5,
    FRAMES_ALL = (1 << 6) - 1,
};

/* Draws a model with a new pen and writes it. */
void model_save(const char *name, void (*draw)(struct pen pen));

/* Writes a machine's walk, attack, pain and death frames into a folder of its name. */
void machine_save(const char *name, void (*draw)(struct pen pen, struct pose pose));

/* The same, with only the frames of those sets. */
void machine_save_some(const char *name, void (*draw)(struct pen pen, struct pose pose), int sets);

/* Riveted plate and smooth metal, which most models are made of. */
struct pen plated(struct pen pen, uint32_t colour);
struct pen metal(struct pen pen, uint32_t colour);

/* An eye turns white as its machine winds up, which is the player's warning. */
uint32_t eye_colour(struct pose pose);

/* A tube that looks forward, with an eye at the place given. */
void add_eye(struct pen pen, struct pose pose, vec3s front, float radius);

/* A star of fire at a muzzle that points forward. */
void add_flash(struct pen pen, vec3s muzzle, float size);

/* Throws the solids of a mesh apart and puts out its lights. At a progress of 1 they lie still. */
void mesh_wreck(struct mesh *mesh, float progress);

#endif
