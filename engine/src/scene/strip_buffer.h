/* The strip z-buffer: where the sources meet, and the nearest surface wins. */
#ifndef SCENE_STRIP_BUFFER_H
#define SCENE_STRIP_BUFFER_H

#include "scene/beam.h"

enum tie_rule { TIES_TO_NEWCOMER, TIES_TO_HOLDER };

/* Moves what a source has found into the beam's strips. Each loses the rows that the other hides,
 * so that strips never overlap. */
void strips_merge_found(struct band *band, struct beam *beam, enum tie_rule rule)
    KERNEL(strips_merge_found);

/* The same for the beam's land, which loses ties, and stays in its own list. In each lane its
 * packets must be in order from the top down. */
void strips_meet_land(struct band *band, struct beam *beam) KERNEL(strips_meet_land);

/* Moves the land among the strips, for what takes it as planes like any other. */
void strips_take_land(struct beam *beam) KERNEL(strips_take_land);

/* As strips_merge_found, for one packet of the band's `rivals` and a list of others, which it
 * joins. */
void strips_add_rival(struct band *band, struct packet **rivals, struct packet *newcomer,
                      enum tie_rule rule) KERNEL(strips_add_rival);

/* Takes from the see-through walls the rows that the strips hide. */
void strips_clip_veils(struct band *band, struct beam *beam) KERNEL(strips_clip_veils);

/* Takes from some lanes of a packet the rows that are behind another's plane, and returns them. */
struct window strips_take_behind(const struct view *view, struct packet *packet,
                                 const struct packet *plane, vmask lanes)
    KERNEL(strips_take_behind);

/* In a pitched view the view distance is no one depth, so the sources go beyond it. This cuts all
 * but the landscape back; its painter does that by pixels. */
void strips_clip_far(const struct view *view, struct beam *beam) KERNEL(strips_clip_far);

#endif
