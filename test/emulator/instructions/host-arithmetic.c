// The host's own IEEE arithmetic, as a reference. Usage: host-arithmetic BITS OPERATION DIRECTION
// Reads three hex operands a line, and prints each result in hex, or "nan".
#include <fenv.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// An f16 multiply-add is exact in 113 bits, so it is rounded only once.
#define fma16(a, b, c) ((_Float16)((_Float128)(a) * (_Float128)(b) + (_Float128)(c)))

#define DEFINE(name, type, wider, fused)                                                      \
  static void name(const char *operation, uint64_t bits[3]) {                                 \
    type a, b, c, result;                                                                     \
    wider wide;                                                                               \
    memcpy(&a, &bits[0], sizeof a), memcpy(&b, &bits[1], sizeof b);                           \
    memcpy(&c, &bits[2], sizeof c), memcpy(&wide, &bits[0], sizeof wide);                     \
    if (!strcmp(operation, "add")) result = sizeof a == 2 ? fused(a, 1, b) : a + b;           \
    else if (!strcmp(operation, "mul")) result = a * b;                                       \
    else if (!strcmp(operation, "fma")) result = fused(a, b, c);                              \
    else result = wide;                                                                       \
    uint64_t out = 0;                                                                         \
    memcpy(&out, &result, sizeof result);                                                     \
    if (result != result) puts("nan");                                                        \
    else printf("%" PRIx64 "\n", out);                                                        \
  }

DEFINE(half, _Float16, float, fma16)
DEFINE(single, float, double, fmaf)
DEFINE(full, double, double, fma)

int main(int count, char **arguments) {
  static const int directions[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  if (count != 4) return 2;
  int width = atoi(arguments[1]);
  fesetround(directions[atoi(arguments[3])]);
  uint64_t bits[3];
  while (scanf("%" SCNx64 " %" SCNx64 " %" SCNx64, &bits[0], &bits[1], &bits[2]) == 3)
    (width == 16 ? half : width == 32 ? single : full)(arguments[2], bits);
  return 0;
}
