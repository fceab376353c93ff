/* Skips a kernel suite, before any of its code runs, on a processor that cannot run it. */
#include <stdlib.h>
#include <string.h>

#include <tiltcast/render.h>

__attribute__((constructor)) static void skip_unless_runnable(void) {
    for (tc_isa isa = TC_ISA_BASELINE; isa <= TC_ISA_AVX512; isa++) {
        if (strcmp(tc_isa_name(isa), NEEDED_ISA) == 0 && !tc_isa_available(isa)) {
            exit(SKIPPED_STATUS);
        }
    }
}
