/* Tilting a still picture over a horizon gradient, as the original Jaguar demo does. */
#ifndef TILTCAST_TILT_H
#define TILTCAST_TILT_H

#include <tiltcast/picture.h>
#include <tiltcast/render.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tc_tilter tc_tilter;

/* Keeps a copy of the picture. Pixels whose alpha is
 * below 128 show the gradient. With no roll the picture is centred in the frame, enlarged by the
 * greatest whole number that fits, or shrunk to fit. Returns null after adding an error. */
tc_tilter *tc_tilter_create(const tc_picture *picture, const tc_renderer_options *options,
                            tc_report *report);
void tc_tilter_destroy(tc_tilter *tilter);

typedef struct tc_tilt_view {
    double roll;    /* degrees clockwise */
    double horizon; /* pixels below the centre of the frame, before the roll */
    double fov;     /* horizontal, which sets the spread of the gradient; default 90 */
    int colours;    /* as in tc_frame */
    const struct tc_object_list *overlay;
} tc_tilt_view;

/* Draws 0xFFRRGGBB pixels in rows that start `pitch` pixels apart. It allocates nothing. */
void tc_tilter_draw(tc_tilter *tilter, const tc_tilt_view *view, uint32_t *pixels, int pitch);

#ifdef __cplusplus
}
#endif

#endif
