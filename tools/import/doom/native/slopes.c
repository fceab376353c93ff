/* Each of ZDoom's ways to tilt a floor or a ceiling. */
#include <math.h>

#include <stb_ds.h>

#include "import/doom/level/fittings.h"
#include "import/doom/native/conversion.h"

/* Types of thing. Each is for a floor, and the next is for a ceiling. */
enum { VERTEX_HEIGHT = 1504, TO_LINE = 9500, TILT = 9502, COPY = 9510 };

static const double STEEPEST = 500;

bool doom_slopes_use_thing(int type) {
    type &= ~1;
    return type == VERTEX_HEIGHT || type == TO_LINE || type == TILT || type == COPY;
}

static void set_through(struct doom_plane *plane, tc_vec3 a, tc_vec3 b, tc_vec3 c) {
    tc_vec3 u = tc_vec3_minus(b, a);
    tc_vec3 v = tc_vec3_minus(c, a);
    double area = u.x * v.y - u.y * v.x;
    if (area != 0) {
        plane->slope = (tc_vec2){(u.z * v.y - u.y * v.z) / area, (u.x * v.z - u.z * v.x) / area};
        plane->z = a.z - plane->slope.x * a.x - plane->slope.y * a.y;
    }
}

static int height_of(const struct doom_sector *sector, int flat) {
    return flat == FLOOR ? sector->floor_z : sector->ceiling_z;
}

/* For each sector, every line that has it on a side. */
static int **find_borders(const struct doom_map *map) {
    int **borders = NULL;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        arrput(borders, NULL);
    }
    for (int i = 0; borders && i < 2 * arrlen(map->lines); i++) {
        int sector = doom_line_sector(map, &map->lines[i / 2], i % 2);
        if (sector != WAD_NONE) {
            arrput(borders[sector], i / 2);
        }
    }
    return borders;
}

static tc_vec2 furthest_corner(const struct doom_map *map, const int *border,
                               const struct doom_line *from) {
    tc_vec2 way = tc_vec2_between(from->ends[0], from->ends[1]);
    tc_vec2 furthest = from->ends[0];
    double most = 0;
    for (int i = 0; i < 2 * arrlen(border); i++) {
        tc_vec2 corner = map->lines[border[i / 2]].ends[i % 2];
        tc_vec2 offset = tc_vec2_between(from->ends[0], corner);
        double distance = fabs(offset.x * way.y - offset.y * way.x);
        furthest = distance > most ? corner : furthest;
        most = fmax(most, distance);
    }
    return furthest;
}

/* One side's plane meets the other's height at the line, and keeps its own at its far corner. */
static void align(struct doom_map *map, int **borders, const struct doom_line *line) {
    for (int flat = FLOOR; flat <= CEILING && !doom_line_is_one_sided(line); flat++) {
        int choice = line->arguments[flat] & 3;
        choice = flat == CEILING && choice == 0 ? line->arguments[FLOOR] >> 2 & 3 : choice;
        if (choice != 1 && choice != 2) {
            continue;
        }
        int own = doom_line_sector(map, line, choice - 1);
        int z = height_of(&map->sectors[doom_line_sector(map, line, 2 - choice)], flat);
        tc_vec2 corner = furthest_corner(map, borders[own], line);
        set_through(&map->sectors[own].planes[flat], tc_vec3_over(line->ends[0], z),
                    tc_vec3_over(line->ends[1], z),
                    tc_vec3_over(corner, height_of(&map->sectors[own], flat)));
    }
}

static void copy_tagged(struct doom_map *map, int sector, int flat, int tag) {
    const int *models = doom_sectors_tagged(map, tag);
    if (models && sector != WAD_NONE) {
        map->sectors[sector].planes[flat] = map->sectors[models[0]].planes[flat];
    }
}

/* Four tags to copy from, and then two bits for each flat: to the back, or to the front. */
static void copy_at_line(struct doom_map *map, const struct doom_line *line) {
    const int sectors[] = {doom_line_sector(map, line, FRONT), doom_line_sector(map, line, BACK)};
    for (int flat = FLOOR; flat <= CEILING; flat++) {
        copy_tagged(map, sectors[FRONT], flat, line->arguments[flat]);
        copy_tagged(map, sectors[BACK], flat, line->arguments[2 + flat]);
        int share = line->arguments[4] >> 2 * flat & 3;
        if ((share == 1 || share == 2) && sectors[BACK] != WAD_NONE) {
            map->sectors[sectors[2 - share]].planes[flat] =
                map->sectors[sectors[share - 1]].planes[flat];
        }
    }
}

static void slope_to_lines(struct doom_map *map, const int *border, int id,
                           struct doom_plane *plane, tc_vec3 point) {
    for (int i = 0; i < arrlen(border) && id != 0; i++) {
        const tc_vec2 *ends = map->lines[border[i]].ends;
        if (map->lines[border[i]].tag == id) {
            set_through(plane, tc_vec3_over(ends[0], doom_plane_z(plane, ends[0])),
                        tc_vec3_over(ends[1], doom_plane_z(plane, ends[1])), point);
        }
    }
}

/* The argument is the normal's elevation, with 90 for level; it leans as the thing faces. */
static void tilt(struct doom_plane *plane, const struct doom_thing *thing, double z) {
    double rise = -1 / tan(tc_clamp(thing->arguments[0], 1, 179) * M_PI / 180);
    rise *= thing->arguments[0] == 90 ? 0 : thing->type == TILT ? 1 : -1;
    double angle = thing->angle * M_PI / 180;
    plane->slope = (tc_vec2){rise * cos(angle), rise * sin(angle)};
    plane->z = z - plane->slope.x * thing->place.x - plane->slope.y * thing->place.y;
}

static void apply_thing(struct conversion *conversion, int **borders,
                        const struct doom_thing *thing) {
    struct doom_map *map = &conversion->map;
    const struct doom_sector *found = doom_sector_at(conversion, thing->place);
    if (!found) {
        return;
    }
    int sector = (int)(found - map->sectors);
    int flat = thing->type & 1;
    struct doom_plane *plane = &map->sectors[sector].planes[flat];
    double z = doom_plane_z(plane, thing->place) + thing->height;
    if (thing->type - flat == TO_LINE) {
        slope_to_lines(map, borders[sector], thing->arguments[0], plane,
                       tc_vec3_over(thing->place, z));
    } else if (thing->type - flat == TILT) {
        tilt(plane, thing, z);
    } else {
        copy_tagged(map, sector, flat, thing->arguments[0]);
    }
}

static void apply_things(struct conversion *conversion, int **borders, int type) {
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        if ((conversion->map.things[i].type & ~1) == type) {
            apply_thing(conversion, borders, &conversion->map.things[i]);
        }
    }
}

static void give_vertices_heights(struct doom_map *map) {
    struct {
        tc_vec3 key; /* the place, and the flat */
        double value;
    } *heights = NULL;
    for (int i = 0; i < arrlen(map->things); i++) {
        const struct doom_thing *thing = &map->things[i];
        if ((thing->type & ~1) == VERTEX_HEIGHT) {
            hmput(heights, tc_vec3_over(thing->place, thing->type & 1), thing->height);
        }
    }
    for (int i = 0; heights && i < 4 * arrlen(map->lines); i++) {
        struct doom_line *line = &map->lines[i / 4];
        ptrdiff_t found = hmgeti(heights, tc_vec3_over(line->ends[i / 2 % 2], i % 2));
        if (found >= 0) {
            line->heights[i / 2 % 2][i % 2] = heights[found].value;
        }
    }
    hmfree(heights);
}

/* Only a sector of three lines takes the heights of its corners. */
static void slope_triangle(struct doom_map *map, int sector, const int *border, int flat) {
    const struct doom_line *first = &map->lines[border[0]];
    const struct doom_line *second = &map->lines[border[1]];
    int third = doom_distance(second->ends[0], first->ends[0]) == 0 ||
                doom_distance(second->ends[0], first->ends[1]) == 0;
    tc_vec3 corners[] = {tc_vec3_over(first->ends[0], first->heights[0][flat]),
                         tc_vec3_over(first->ends[1], first->heights[1][flat]),
                         tc_vec3_over(second->ends[third], second->heights[third][flat])};
    bool is_given = false;
    for (int i = 0; i < LENGTH_OF(corners); i++) {
        is_given |= !isnan(corners[i].z);
        corners[i].z = isnan(corners[i].z) ? height_of(&map->sectors[sector], flat) : corners[i].z;
    }
    if (is_given) {
        set_through(&map->sectors[sector].planes[flat], corners[0], corners[1], corners[2]);
    }
}

static void settle(struct conversion *conversion, int index, const int *border) {
    struct doom_sector *sector = &conversion->map.sectors[index];
    struct travel *travel = &conversion->movers.travels[index];
    for (int flat = FLOOR; flat <= CEILING; flat++) {
        struct doom_plane *plane = &sector->planes[flat];
        if (!(fabs(plane->slope.x) + fabs(plane->slope.y) <= STEEPEST) || !isfinite(plane->z)) {
            *plane = (struct doom_plane){.z = height_of(sector, flat)};
        }
        int *low = flat == FLOOR ? &travel->lowest_floor : &travel->lowest_ceiling;
        int *high = flat == FLOOR ? &travel->highest_floor : &travel->highest_ceiling;
        double rises[] = {0, 0}; /* the least and the most, over its own height */
        for (int i = 0; i < 2 * arrlen(border); i++) {
            double z = doom_plane_z(plane, conversion->map.lines[border[i / 2]].ends[i % 2]);
            rises[0] = fmin(rises[0], z - height_of(sector, flat));
            rises[1] = fmax(rises[1], z - height_of(sector, flat));
        }
        *low += (int)floor(rises[0]);
        *high += (int)ceil(rises[1]);
    }
}

static void apply_lines(struct doom_map *map, int **borders, enum fitting fitting) {
    for (int i = 0; i < arrlen(map->lines); i++) {
        if (fitting_of(map, &map->lines[i]) == fitting && fitting == FITTING_ALIGN) {
            align(map, borders, &map->lines[i]);
        } else if (fitting_of(map, &map->lines[i]) == fitting) {
            copy_at_line(map, &map->lines[i]);
        }
    }
}

void doom_slopes_find(struct conversion *conversion) {
    struct doom_map *map = &conversion->map;
    int **borders = map->has_hexen_specials || map->is_text ? find_borders(map) : NULL;
    if (!borders) {
        return;
    }
    apply_lines(map, borders, FITTING_ALIGN);
    apply_things(conversion, borders, TO_LINE);
    apply_things(conversion, borders, TILT);
    give_vertices_heights(map);
    for (int i = 0; i < 2 * arrlen(borders); i++) {
        if (arrlen(borders[i / 2]) == 3) {
            slope_triangle(map, i / 2, borders[i / 2], i % 2);
        }
    }
    apply_things(conversion, borders, COPY);
    apply_lines(map, borders, FITTING_COPY);
    for (int i = 0; i < arrlen(borders); i++) {
        settle(conversion, i, borders[i]);
        arrfree(borders[i]);
    }
    arrfree(borders);
}
