/* The way out of a frame: from the upright chunky buffer, through the tilt, to 32-bit pixels. */
#ifndef VIDEO_VIDEO_H
#define VIDEO_VIDEO_H

#include "base/thread_pool.h"
#include "video/frame.h"

struct video;

/* The options have their defaults filled in. Returns null if memory runs out. */
struct video *video_create(const tc_renderer_options *options);
void video_destroy(struct video *video);

/* The most columns and rows that the flat picture has at any roll. */
void video_largest_picture(const struct video *video, int *width, int *height);

/* Lays out the flat picture for a roll, in degrees. */
const struct chunky *video_begin(struct video *video, double roll);

/* Shows what has been painted since video_begin. */
void video_present(struct video *video, struct thread_pool *pool, const struct video_frame *frame);

#endif
