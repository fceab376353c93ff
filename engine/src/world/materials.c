#include "world/materials.h"

#include "art/needs.h"
#include "art/textures/mip_chain.h"
#include "base/numbers.h"

/* It never changes, so levels share it, and one may be drawn while another is given new pixels. */
struct given_picture {
    struct arena *arena;
    atomic_int users;
    struct texture texture;
};

static void let_go(struct given_picture *picture) {
    if (picture && atomic_fetch_sub(&picture->users, 1) == 1) {
        arena_destroy(picture->arena);
    }
}

static void put_material(struct material *place, const struct material *material) {
    struct given_picture *old = place->given;
    if (material->given) {
        atomic_fetch_add(&material->given->users, 1);
    }
    *place = *material;
    let_go(old);
}

void materials_copy(tc_level *level, const struct material *materials) {
    for (int i = 0; i < level->world->material_count; i++) {
        put_material(&level->materials[i], &materials[i]);
    }
}

static bool can_stand_in(const tc_world *world, int32_t number, int32_t other) {
    if (number == TC_NONE || other == TC_NONE) {
        return number == TC_NONE;
    }
    const struct material *wanted = &world->materials[number];
    const struct material *offered = &world->materials[other];
    return offered->frames->has_rows >= wanted->frames->has_rows;
}

bool tc_level_swap_material(tc_level *level, const char *name, const char *other) {
    const tc_world *world = level->world;
    if (!name || !other) {
        return false;
    }
    const struct material_numbers *from = name_table_find(&world->material_names, name);
    const struct material_numbers *to = name_table_find(&world->material_names, other);
    if (!from || !to) {
        return false;
    }
    int32_t sheet = to->see_through == TC_NONE ? to->solid : to->see_through;
    if (!can_stand_in(world, from->solid, to->solid) ||
        !can_stand_in(world, from->see_through, sheet)) {
        return false;
    }
    if (from->solid != TC_NONE) {
        put_material(&level->materials[from->solid], &world->materials[to->solid]);
    }
    if (from->see_through != TC_NONE) {
        put_material(&level->materials[from->see_through], &world->materials[sheet]);
    }
    return true;
}

/* With one user, and laid out as a material's own. Null when memory runs out. */
static struct given_picture *picture_for(const struct material *material,
                                         const tc_picture *picture) {
    struct texture_recipe recipe = {.alpha = material->kind == MATERIAL_SEE_THROUGH ? ALPHA_BLENDED
                                                                                    : ALPHA_FILLED,
                                    .backing = material->backing,
                                    .has_rows = material->frames->has_rows,
                                    .repeats = true};
    struct art_picture source = {picture->pixels, picture->width, picture->height, picture->width};
    struct arena *arena = arena_create();
    struct given_picture *given = arena ? ARENA_NEW(arena, struct given_picture, 1) : NULL;
    if (!given || !mip_chain_build(&given->texture, &source, recipe, arena)) {
        arena_destroy(arena);
        return NULL;
    }
    given->arena = arena;
    given->users = 1;
    return given;
}

bool tc_level_set_picture(tc_level *level, const char *material, const tc_picture *picture) {
    const tc_world *world = level->world;
    const struct material_numbers *found =
        material ? name_table_find(&world->material_names, material) : NULL;
    if (!found || !picture || !picture->pixels || int_min(picture->width, picture->height) < 1 ||
        int_max(picture->width, picture->height) > MAX_TEXTURE_SIDE) {
        return false;
    }
    enum { FORMS = 2 };
    const int32_t numbers[FORMS] = {found->solid, found->see_through};
    struct given_picture *made[FORMS] = {NULL, NULL};
    bool has_all = true;
    for (int i = 0; i < FORMS && has_all; i++) {
        if (numbers[i] != TC_NONE) {
            const struct material *own = &world->materials[numbers[i]];
            made[i] = own->kind == MATERIAL_SKY ? NULL : picture_for(own, picture);
            has_all = made[i] != NULL;
        }
    }
    for (int i = 0; i < FORMS; i++) {
        if (has_all && made[i]) {
            struct material shown = world->materials[numbers[i]];
            shown.given = made[i];
            shown.frames = &made[i]->texture;
            shown.frame_count = 1;
            put_material(&level->materials[numbers[i]], &shown);
        }
        let_go(made[i]);
    }
    return has_all;
}
