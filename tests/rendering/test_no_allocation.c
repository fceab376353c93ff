/* Counts every allocation of the process: through a sanitizer's hook if one is linked, or else by
 * standing in front of the C library's allocator. */
#include <stdatomic.h>
#include <stdlib.h>

#include "reference/studio.h"
#include "rendering/random_frame.h"
#include "support/testing.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

static atomic_int allocations;

/* NOLINTBEGIN: the names are the C library's and the sanitizers' own. */
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)

void __sanitizer_malloc_hook(const volatile void *block, size_t size);

void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    allocations += block && size;
}

#else

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    allocations++;
    return __libc_memalign(alignment, size);
}

#endif
/* NOLINTEND */

enum { WIDTH = 320, HEIGHT = 200, VIEWS = 30 };

TEST(no_frame_allocates_not_even_the_first) {
    static uint32_t pixels[WIDTH * HEIGHT];
    struct rng rng = {1};
    tc_level *level = random_map(&rng, EVERYTHING | WITH_WATER | WITH_EFFECTS);
    allocations = 0;
    tc_renderer *renderer = tc_renderer_create(
        &(tc_renderer_options){.width = WIDTH, .height = HEIGHT, .threads = 3}, NULL);
    assert_true(allocations > 0);
    for (int i = 0; i < VIEWS; i++) {
        struct random_frame view;
        random_frame(&view, level, &rng, EVERYTHING | WITH_WATER | WITH_EFFECTS);
        view.frame.mode = (tc_view_mode)(i % (TC_VIEW_OUTLINE + 1));
        view.frame.colours = (int[]){0, 16, 64}[i % 3];
        view.objects[0].shadow = true;
        allocations = 0;
        tc_render(renderer, &view.frame, pixels, WIDTH);
        assert_int_equal(allocations, 0);
    }
    tc_renderer_destroy(renderer);
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_allocates_not_even_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
