/* The groups of art. Each is made by a function called make_NAME, and needs
 * no other. */
#ifndef ART_GROUPS_H
#define ART_GROUPS_H

#define ART_GROUPS(GROUP)                                                                          \
    GROUP(aircraft)                                                                                \
    GROUP(ambience)                                                                                \
    GROUP(approach)                                                                                \
    GROUP(boats)                                                                                   \
    GROUP(buildings)                                                                               \
    GROUP(cave_materials)                                                                          \
    GROUP(cave_plan)                                                                               \
    GROUP(cave_props)                                                                              \
    GROUP(cloister)                                                                                \
    GROUP(coast)                                                                                   \
    GROUP(cockpit)                                                                                 \
    GROUP(creepers)                                                                                \
    GROUP(doors)                                                                                   \
    GROUP(effects)                                                                                 \
    GROUP(enemy_voices)                                                                            \
    GROUP(hall_materials)                                                                          \
    GROUP(harbour_fittings)                                                                        \
    GROUP(harbour_materials)                                                                       \
    GROUP(hill_house)                                                                              \
    GROUP(lens_works_furniture)                                                                    \
    GROUP(lens_works_surfaces)                                                                     \
    GROUP(island)                                                                                  \
    GROUP(lettering)                                                                               \
    GROUP(machines)                                                                                \
    GROUP(music)                                                                                   \
    GROUP(natural_materials)                                                                       \
    GROUP(petrel)                                                                                  \
    GROUP(pickups)                                                                                 \
    GROUP(props)                                                                                   \
    GROUP(scenery)                                                                                 \
    GROUP(ship_fittings)                                                                           \
    GROUP(ship_materials)                                                                          \
    GROUP(sounds)                                                                                  \
    GROUP(station_floors)                                                                          \
    GROUP(station_walls)                                                                           \
    GROUP(storm)                                                                                   \
    GROUP(weapons)

#define DECLARE_GROUP(name) void make_##name(void);
ART_GROUPS(DECLARE_GROUP)

#endif
