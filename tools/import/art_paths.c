#include "import/art_paths.h"

static void visit(const char **text, enum art_type type, const struct art_visitor *visitor) {
    if (*text) {
        visitor->visit(visitor->context, text, type);
    }
}

void art_paths_of_material(tc_map_material *material, const struct art_visitor *visitor) {
    visit(&material->picture, ART_PICTURE, visitor);
    for (int i = 0; i < material->frame_pictures.count; i++) {
        visit(&material->frame_pictures.items[i], ART_PICTURE, visitor);
    }
}

static void visit_definitions(tc_map_art *art, const struct art_visitor *visitor) {
    for (int i = 0; i < art->materials.count; i++) {
        art_paths_of_material(&art->materials.items[i], visitor);
    }
    for (int i = 0; i < art->sprites.count; i++) {
        visit(&art->sprites.items[i].picture, ART_PICTURE, visitor);
    }
    for (int i = 0; i < art->models.count; i++) {
        visit(&art->models.items[i].path, ART_MODEL, visitor);
    }
}

static void visit_space(tc_map_space *space, const struct art_visitor *visitor) {
    const char **materials[] = {&space->wall, &space->floor,      &space->ceiling,     &space->top,
                                &space->side, &space->floor_side, &space->ceiling_side};
    for (size_t i = 0; i < sizeof materials / sizeof *materials; i++) {
        visit(materials[i], ART_MATERIAL, visitor);
    }
    if (space->water) {
        visit(&space->water->material, ART_MATERIAL, visitor);
    }
    for (int i = 0; i < space->slabs.count; i++) {
        tc_map_slab *slab = &space->slabs.items[i];
        visit(&slab->material, ART_MATERIAL, visitor);
        visit(&slab->top, ART_MATERIAL, visitor);
        visit(&slab->bottom, ART_MATERIAL, visitor);
        visit(&slab->side, ART_MATERIAL, visitor);
    }
}

static void visit_ring(tc_map_ring *ring, const struct art_visitor *visitor) {
    for (int i = 0; i < ring->edges.count; i++) {
        tc_map_edge *edge = &ring->edges.items[i];
        visit(&edge->lower.material, ART_MATERIAL, visitor);
        visit(&edge->upper.material, ART_MATERIAL, visitor);
        visit(&edge->middle.material, ART_MATERIAL, visitor);
    }
}

static void visit_sector(tc_map_sector *sector, const struct art_visitor *visitor) {
    visit_space(&sector->space, visitor);
    visit_ring(&sector->ring, visitor);
    for (int i = 0; i < sector->holes.count; i++) {
        visit_ring(&sector->holes.items[i], visitor);
    }
}

static void visit_painted(tc_map_painted *painted, const struct art_visitor *visitor) {
    visit(&painted->picture, ART_PICTURE, visitor);
    for (int i = 0; i < painted->colours.count; i++) {
        visit_space(&painted->colours.items[i].space, visitor);
    }
    if (painted->strips) {
        visit_space(&painted->strips->space, visitor);
    }
}

void art_paths_of_map(tc_map *map, const struct art_visitor *visitor) {
    visit_definitions(&map->art, visitor);
    visit(&map->sky.picture, ART_MATERIAL, visitor);
    if (map->painted) {
        visit_painted(map->painted, visitor);
    }
    if (map->landscape) {
        visit(&map->landscape->heightmap, ART_PICTURE, visitor);
        visit(&map->landscape->picture, ART_MATERIAL, visitor);
    }
    for (int i = 0; i < map->legend.count; i++) {
        visit_space(&map->legend.items[i].space, visitor);
    }
    for (int i = 0; i < map->walls.count; i++) {
        visit(&map->walls.items[i].face.material, ART_MATERIAL, visitor);
    }
    for (int i = 0; i < map->sectors.count; i++) {
        visit_sector(&map->sectors.items[i], visitor);
    }
}
