/* Objects that tilt with the view. */
#ifndef VIDEO_FLAT_OBJECTS_H
#define VIDEO_FLAT_OBJECTS_H

#include "base/thread_pool.h"
#include "video/frame_colours.h"

/* The list is laid out on the frame as it would be with no roll, and may reach beyond it. */
struct flat_objects {
    const struct video_frame *frame;
    const struct tilt *tilt;
    const struct frame_colours *colours;
    uint32_t *pixels; /* of the view, which has been painted */
    ptrdiff_t pitch;
};

void flat_objects_paint(struct flat_objects objects, struct thread_pool *pool);

#endif
