/* Drawing a level into the caller's own 32-bit pixels. */
#ifndef TILTCAST_RENDER_H
#define TILTCAST_RENDER_H

#include <tiltcast/level.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tc_renderer tc_renderer;
struct tc_object_list; /* see <tiltcast/object_processor.h> */

enum { TC_MAX_FRAME_SIDE = 8192, TC_MAX_THREADS = 64 };

typedef enum tc_isa { TC_ISA_BEST, TC_ISA_BASELINE, TC_ISA_AVX2, TC_ISA_AVX512 } tc_isa;

/* Whether this build and this processor can run an instruction set, and its name. */
bool tc_isa_available(tc_isa isa);
const char *tc_isa_name(tc_isa isa);

/* Zero in a field means its default. The picture is the same for any `threads` and `isa`. */
typedef struct tc_renderer_options {
    int width, height; /* of the frame, in pixels; required */
    int threads;       /* default: one for each usable processor, up to 8 */
    tc_isa isa;
    int pixel_size; /* frame pixels across one pixel of the view; default 1 */
} tc_renderer_options;

/* Takes all the memory that frames will need. Returns null after adding an error. */
tc_renderer *tc_renderer_create(const tc_renderer_options *options, tc_report *report);
void tc_renderer_destroy(tc_renderer *renderer);
/* The options in force, with the defaults filled in. */
const tc_renderer_options *tc_renderer_describe(const tc_renderer *renderer);

typedef struct tc_camera {
    tc_vec3 position; /* of the eye */
    double yaw;
    double pitch; /* positive looks up; from -90 to 90 */
    double roll;  /* positive turns the picture clockwise */
    double fov;   /* horizontal; 0 gives 90 at 16:9, and more in a wider frame */
} tc_camera;

/* The eye of a player who stands at the start. */
tc_camera tc_camera_at_start(const tc_level *level);

/* Where a point shows in a frame of this size: x and y in pixels from its top left corner, and z
 * its depth along the view. One that is not ahead has z <= 0, and lies far out on its own side. */
tc_vec3 tc_camera_project(const tc_camera *camera, int width, int height, tc_vec3 point);
/* The way from the eye through such a place, for a depth of 1. A pixel's centre is at + 0.5. */
tc_vec3 tc_camera_ray(const tc_camera *camera, int width, int height, tc_vec2 place);

typedef enum tc_view_mode {
    TC_VIEW_TEXTURED,
    TC_VIEW_FLAT,    /* each material as its mean colour, lit */
    TC_VIEW_UNLIT,   /* no lighting and no fog */
    TC_VIEW_DEPTH,   /* white near, black far */
    TC_VIEW_OUTLINE, /* the ends of the strips */
} tc_view_mode;

/* An upright picture that faces the eye. */
typedef struct tc_sprite {
    int sprite;       /* from tc_level_find_sprite */
    tc_vec3 position; /* of the middle of its lower edge */
    float yaw;        /* picks among its facing directions */
    float scale;      /* 0 means 1 */
    float time;       /* seconds into its animation */
    float darkness;   /* 0 is full light and 1 is black */
    bool glows;       /* it ignores darkness and dimming, but not the fog */
    float clearness;  /* 0 is as its picture has it, and 1 is unseen */
} tc_sprite;

/* A triangle model. It is rolled, then pitched, then turned, in the same senses as a camera. */
typedef struct tc_polygon_object {
    int model; /* from tc_level_find_model */
    tc_vec3 position;
    float yaw, pitch, roll;
    float scale; /* 0 means 1 */
    float darkness;
    bool shadow; /* on the ground below it */
    bool glows;  /* as a sprite's */
} tc_polygon_object;

/* A square dot that is never smaller than a pixel. */
typedef struct tc_particle {
    tc_vec3 position;
    float size;      /* units */
    uint32_t colour; /* 0xRRGGBB */
    bool shadow;
    bool is_soft;    /* round, and clearer towards its rim */
    bool adds;       /* its colour is added to what is behind it */
    bool is_lit;     /* it takes the light of its place, where others glow */
    float clearness; /* as a sprite's */
} tc_particle;

/* A light that may move from frame to frame. It fades to nothing at `radius`. */
typedef struct tc_light {
    tc_vec3 position;
    uint32_t colour; /* 0xRRGGBB */
    float radius;
    float brightness; /* 0 means 1 */
    float cone;       /* degrees across its beam; 0 shines all round */
    float yaw, pitch; /* of that beam */
} tc_light;

/* A sprite's picture that lies on the walls, floors and landscape at a place. */
typedef struct tc_mark {
    int sprite;
    tc_vec3 position;      /* of its middle */
    float yaw, pitch;      /* the way that it faces: on a floor its pitch is 90 */
    float roll;            /* degrees clockwise */
    float scale;           /* 0 means 1 */
    float time, clearness; /* as a sprite's */
} tc_mark;

/* All that a frame shows. Only `level` and `camera` are required. */
typedef struct tc_frame {
    const tc_level *level;
    tc_camera camera;
    double time; /* seconds, for animated materials and decorations */
    tc_view_mode mode;
    int colours; /* 16, 64 or 256 for the whole frame; 0 is full colour */
    const tc_sprite *sprites;
    int sprite_count;
    const tc_polygon_object *objects;
    int object_count;
    const tc_particle *particles;
    int particle_count;
    const struct tc_object_list *flat;    /* objects that tilt with the view */
    const struct tc_object_list *overlay; /* objects over the view, which stay level */
    const tc_light *lights;
    int light_count;
    const tc_mark *marks;
    int mark_count;
} tc_frame;

/* Draws 0xFFRRGGBB pixels in rows that start `pitch` pixels apart. It allocates nothing. Several
 * renderers may draw one level at once, as long as its state does not change meanwhile. */
void tc_render(tc_renderer *renderer, const tc_frame *frame, uint32_t *pixels, int pitch);

/* The red, green and blue of all the light on a thing at a point, such as a held weapon: that of
 * its space, the lamps, the sun and the frame's own lights. 1 is full light, and it may be more. */
void tc_frame_light_at(const tc_frame *frame, tc_vec3 point, float colour[3]);

typedef enum tc_stage {
    TC_STAGE_GRID, /* and painted maps */
    TC_STAGE_POLYGONS,
    TC_STAGE_LANDSCAPE,
    TC_STAGE_FLOORS, /* and slopes and the landscape */
    TC_STAGE_WALLS,
    TC_STAGE_THINGS, /* sprites, objects, particles and see-through walls */
    TC_STAGE_VIDEO,  /* the Object Processor: tilt, gradient and overlay */
    TC_STAGE_COUNT,
} tc_stage;

const char *tc_stage_name(tc_stage stage);

/* As tc_render, and adds each stage's milliseconds, averaged over the threads, to `stage_ms`.
 * Reading the clock makes it a little slower. */
void tc_render_timed(tc_renderer *renderer, const tc_frame *frame, uint32_t *pixels, int pitch,
                     double stage_ms[TC_STAGE_COUNT]);

#ifdef __cplusplus
}
#endif

#endif
