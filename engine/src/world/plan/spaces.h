/* Copying, placing and stacking the spaces of a plan. */
#ifndef WORLD_PLAN_SPACES_H
#define WORLD_PLAN_SPACES_H

#include "world/plan/planner.h"

/* In scratch memory, with absent ground and ceiling and one storey; its counts may grow by `extra`
 * each. Null after failing the job. */
struct space *spaces_draft(struct job *job, struct storey lowest, int extra);

extern const struct solid absent_ground;

/* Puts a solid after the others, and before those that are only seen. There must be room. */
void space_add_solid(struct space *space, struct solid solid);

/* Settles what follows from a space's solids and storeys, which are put in order at a point. */
void space_settle(struct space *space, tc_vec2 point);

/* These add a space to the plan, and give its number; EMPTY_SPACE if that fails. */

/* A copy of a draft whose movers count from 0. `first_mover` is the world's number for that, or
 * TC_NONE to leave them out. */
int32_t spaces_add_draft(struct planner *planner, const struct space *draft, int first_mover);
/* A copy whose planes have moved across the plan. */
int32_t spaces_add_shifted(struct planner *planner, int32_t number, tc_vec2 shift);
/* One storey of the grid over those below it. Their planes are those of cell (0, 0). */
int32_t spaces_add_stack(struct planner *planner, int32_t lower, int32_t upper);

bool space_has_slopes(const struct space *space);

#endif
