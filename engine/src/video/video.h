/* The way out of a frame: from the flat pictures, through the tilt, to 32-bit pixels. */
#ifndef VIDEO_VIDEO_H
#define VIDEO_VIDEO_H

#include <tiltcast/render.h>

#include "base/thread_pool.h"
#include "video/tilt.h"

struct video;

/* The options have their defaults filled in. Returns null if memory runs out. */
struct video *video_create(const tc_renderer_options *options);
void video_destroy(struct video *video);

/* Of a flat picture, at any attitude. */
int video_most_rows(const struct video *video);

/* Lays out the flat pictures. The attitude's numbers are finite. */
const struct tilt *video_begin(struct video *video, struct attitude attitude);

/* Shows what has been painted since video_begin. */
void video_present(struct video *video, struct thread_pool *pool, const struct video_frame *frame);

#endif
