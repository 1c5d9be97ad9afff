/// Marks a function whose loops over pixels are free of branches and calls, so that the compiler turns them into
/// vector instructions. On x86 Linux it is built twice, and the loader picks the variant that the processor can run.
#pragma once

#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define LW_VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define LW_VECTORISED
#endif
