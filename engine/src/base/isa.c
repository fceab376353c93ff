#include "base/isa.h"

/* Asks about every feature that a build of the kernels is compiled with. */
tc_isa isa_best(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                    __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                    __builtin_cpu_supports("avx512vbmi");
        return wide ? TC_ISA_AVX512 : TC_ISA_AVX2;
    }
#endif
    return TC_ISA_BASELINE;
}

/* Each instruction set includes those before it. */
bool tc_isa_available(tc_isa isa) {
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("sse4.1")) {
        return false;
    }
#endif
    return (unsigned)isa <= (unsigned)isa_best();
}

const char *tc_isa_name(tc_isa isa) {
    static const char *const names[] = {"best", "baseline", "avx2", "avx512"};
    return (unsigned)isa <= TC_ISA_AVX512 ? names[isa] : "unknown";
}
