/* Objects that are painted into the flat picture, and so tilt with it. */
#ifndef VIDEO_FLAT_OBJECTS_H
#define VIDEO_FLAT_OBJECTS_H

#include "base/thread_pool.h"
#include "video/frame.h"
#include "video/kernels.h"

/* The list is laid out on the frame as it would be with no roll, and may reach beyond it. */
struct flat_objects {
    const struct flat_kernels *kernels;
    const struct video_frame *frame;
    const struct chunky *flat;
    const uint32_t *ramp; /* the gradient on each flat row */
    int frame_width, frame_height;
};

void flat_objects_paint(struct flat_objects objects, struct thread_pool *pool);

#endif
