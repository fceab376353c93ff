#include "map/materials.h"

#include "map/catalogue.h"
#include "map/material_definition.h"

/* One that is see-through may be in the level twice: as it is, and filled in to cover solids. */
struct known_material {
    struct material_definition definition;
    bool decoded, see_through;
    int32_t solid_number, see_through_number;
};

static struct known_material *learn(struct loader *loader, const char *name, const tc_json *json) {
    if (loader->known_materials.count == MAX_NAMES) {
        tc_json_error(json, "too many materials: the limit is %d", MAX_NAMES);
        return NULL;
    }
    struct known_material *material = SCRATCH_NEW(loader, struct known_material, 1);
    if (!loader_add_name(loader, &loader->known_materials, name, material)) {
        return NULL;
    }
    *material = (struct known_material){.definition = material_definition_read(loader, json),
                                        .solid_number = TC_NONE,
                                        .see_through_number = TC_NONE};
    return material;
}

bool materials_open(struct loader *loader) {
    catalogue_open(loader, &loader->materials, "materials");
    const struct name_table *definitions = &loader->materials.definitions;
    for (int i = 0; i < loader->materials.own_count; i++) {
        learn(loader, definitions->names[i], definitions->items[i]);
    }
    loader->art_materials = SCRATCH_NEW(loader, struct art_material, 2 * MAX_NAMES);
    return loader->art_materials != NULL;
}

static struct known_material *find(struct loader *loader, const tc_json *use, const char *name) {
    struct known_material *material = name_table_find(&loader->known_materials, name);
    if (material) {
        return material;
    }
    const tc_json *definition = name_table_find(&loader->materials.definitions, name);
    if (!definition && !material_definition_is_inline(name)) {
        catalogue_refuse(&loader->materials, use, name);
        return NULL;
    }
    return learn(loader, name, definition ? definition : use);
}

static struct known_material *find_decoded(struct loader *loader, const tc_json *use) {
    const char *name = tc_json_text(use, NULL);
    struct known_material *material = name ? find(loader, use, name) : NULL;
    if (material && !material->decoded) {
        material_definition_decode(loader, &material->definition, use);
        material->see_through = art_material_is_see_through(&material->definition.art);
        material->decoded = true;
    }
    return material;
}

int32_t materials_use(struct loader *loader, const tc_json *json, enum material_use use) {
    struct known_material *material = find_decoded(loader, json);
    if (!material) {
        return TC_NONE;
    }
    bool solid = use != USE_SHEET || !material->see_through;
    int32_t *number = solid ? &material->solid_number : &material->see_through_number;
    if (*number == TC_NONE) {
        *number = loader->level->material_count++;
        loader->art_materials[*number] = material->definition.art;
        loader->art_materials[*number].solid = solid;
    }
    loader->art_materials[*number].level |= use == USE_LEVEL;
    loader->art_materials[*number].upright |= use != USE_LEVEL;
    return *number;
}

bool materials_has_holes(struct loader *loader, const tc_json *json) {
    const struct known_material *material = find_decoded(loader, json);
    return material && material->see_through;
}

bool materials_is_see_through(const struct loader *loader, int32_t number) {
    return number != TC_NONE && !loader->art_materials[number].solid;
}
