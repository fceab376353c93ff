#include <tiltcast/render.h>

/* Each variant asks for every feature that it is compiled with. */
bool tc_isa_available(tc_isa isa) {
#if defined(__x86_64__)
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2");
    if (isa == TC_ISA_AVX2) {
        return avx2;
    }
    if (isa == TC_ISA_AVX512) {
        return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512vbmi");
    }
#endif
    return isa == TC_ISA_BEST || isa == TC_ISA_BASELINE;
}

const char *tc_isa_name(tc_isa isa) {
    static const char *const names[] = {
        [TC_ISA_BEST] = "best",
        [TC_ISA_BASELINE] = "baseline",
        [TC_ISA_AVX2] = "avx2",
        [TC_ISA_AVX512] = "avx512",
    };
    return (unsigned)isa <= TC_ISA_AVX512 ? names[isa] : "";
}
