/* The native form of what tiles and objects ask for. */
#ifndef TILED_DRAFT_H
#define TILED_DRAFT_H

#include "import/tiled/draft/draft_state.h"

/* The keys of a legend entry or a sector. */
struct properties draft_space(struct draft *draft, const struct piece *piece);

/* The material of a piece that is a wall. */
const char *draft_wall_material(struct draft *draft, const struct piece *piece);

/* The piece's `kind`, or its class or name if the game has such a kind; else null. */
const char *draft_kind(const struct draft *draft, const struct piece *piece);

/* The keys of a thing, without its place. */
struct properties draft_thing(struct draft *draft, const struct piece *piece);

/* The higher, the more surely it was meant as the player's. */
int draft_rank_start(const struct piece *piece);

/* Sets the start, unless a piece that says so more plainly has. */
void draft_offer_start(struct draft *draft, const struct piece *piece, const double place[2],
                       double yaw);

void draft_add_wall(struct draft *draft, const double from[2], const double to[2],
                    const char *material, const struct properties *properties);

#endif
