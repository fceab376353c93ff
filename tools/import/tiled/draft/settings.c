#include "import/tiled/draft/settings.h"

static void add_landscape(struct draft *draft) {
    const struct property_value *values = draft->properties.values;
    tc_map *map = draft->conversion->native;
    tc_map_landscape landscape = {
        .origin = {values[PROPERTY_ORIGIN_X].number + draft->mosaic.origin[0],
                   values[PROPERTY_ORIGIN_Z].number - draft->mosaic.origin[1]},
        .sea_z = values[PROPERTY_SEA_Z].number,
        .heightmap = tc_map_text(map, values[PROPERTY_HEIGHTMAP].text),
        .height = values[PROPERTY_LAND_HEIGHT].number,
        .island = values[PROPERTY_ISLAND].number != 0};
    if (landscape.heightmap) {
        landscape.origin = (tc_vec2){0, 0};
    }
    if (values[PROPERTY_LAND_PICTURE].is_set) {
        landscape.picture =
            tc_map_text(map, tile_art_named(&draft->art, values[PROPERTY_LAND_PICTURE].text));
    }
    map->landscape = tc_map_keep(map, &landscape, sizeof landscape);
}

static void add_sky(struct draft *draft) {
    const struct property_value *values = draft->properties.values;
    tc_map *map = draft->conversion->native;
    map->sky = (tc_map_sky){.zenith = property_colour(&values[PROPERTY_ZENITH]),
                            .horizon = property_colour(&values[PROPERTY_HORIZON]),
                            .ground = property_colour(&values[PROPERTY_GROUND]),
                            .repeats = values[PROPERTY_SKY_REPEATS].number,
                            .yaw = values[PROPERTY_SKY_YAW].number,
                            .top = property_maybe(&values[PROPERTY_SKY_TOP]),
                            .bottom = property_maybe(&values[PROPERTY_SKY_BOTTOM])};
    if (values[PROPERTY_SKY_PICTURE].is_set) {
        map->sky.picture =
            tc_map_text(map, tile_art_named(&draft->art, values[PROPERTY_SKY_PICTURE].text));
    }
}

static void add_light(tc_map *map, const struct properties *properties) {
    const struct property_value *values = properties->values;
    map->lighting =
        (tc_map_lighting){.light = property_maybe(&values[PROPERTY_LIGHT]),
                          .dimming = property_maybe(&values[PROPERTY_DIMMING]),
                          .fog_start = property_maybe(&values[PROPERTY_FOG_START]),
                          .land_shade = values[PROPERTY_LIGHTING_LAND_SHADE].number,
                          .dimming_distance = values[PROPERTY_LIGHTING_DIMMING_DISTANCE].number,
                          .corners = property_maybe(&values[PROPERTY_LIGHTING_CORNERS])};
    if (properties_any(properties, PROPERTY_SUN_YAW, PROPERTY_SUN_BRIGHTNESS)) {
        tc_map_sun sun = {.yaw = values[PROPERTY_SUN_YAW].number,
                          .elevation = property_maybe(&values[PROPERTY_SUN_ELEVATION]),
                          .colour = property_colour(&values[PROPERTY_SUN_COLOUR]),
                          .brightness = values[PROPERTY_SUN_BRIGHTNESS].number};
        map->sun = tc_map_keep(map, &sun, sizeof sun);
    }
}

void settings_read(struct draft *draft) {
    struct conversion *conversion = draft->conversion;
    const struct property_value *values = draft->properties.values;
    tc_map *map = conversion->native;
    properties_read_class(conversion, text_in(&conversion->map, "class"), &draft->properties);
    properties_read_from(conversion, &conversion->map, &draft->properties);
    map->name = tc_map_text(map, values[PROPERTY_NAME].text);
    map->script = conversion->for_format_1 ? NULL : tc_map_text(map, values[PROPERTY_SCRIPT].text);
    map->view_distance = values[PROPERTY_VIEW_DISTANCE].number;
    map->body = (tc_map_body){.radius = values[PROPERTY_BODY_RADIUS].number,
                              .height = values[PROPERTY_BODY_HEIGHT].number,
                              .eye = values[PROPERTY_BODY_EYE].number,
                              .step = property_maybe(&values[PROPERTY_BODY_STEP]),
                              .pace = values[PROPERTY_BODY_PACE].number};
    add_sky(draft);
    add_light(map, &draft->properties);
    if (values[PROPERTY_LANDSCAPE].is_set ? values[PROPERTY_LANDSCAPE].number != 0
                                          : values[PROPERTY_HEIGHTMAP].is_set) {
        add_landscape(draft);
    }
    if (values[PROPERTY_WALL].is_set) {
        draft->wall_material = tile_art_named(&draft->art, values[PROPERTY_WALL].text);
    }
    if (values[PROPERTY_FLOOR].is_set) {
        draft->floor_material = tile_art_named(&draft->art, values[PROPERTY_FLOOR].text);
    }
}
