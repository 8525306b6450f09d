#include "engine/isa.h"

const char *
mino_isa_name (MinoIsa isa)
{
  return isa == MINO_ISA_AVX2 ? "avx2" : "scalar";
}

bool
mino_isa_supported (MinoIsa isa)
{
#ifdef MINO_HAVE_AVX2
  if (isa == MINO_ISA_AVX2)
    return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
           __builtin_cpu_supports ("bmi2") && __builtin_cpu_supports ("popcnt");
#endif
  return isa == MINO_ISA_SCALAR;
}

MinoIsa
mino_isa_best (void)
{
  return mino_isa_supported (MINO_ISA_AVX2) ? MINO_ISA_AVX2 : MINO_ISA_SCALAR;
}
