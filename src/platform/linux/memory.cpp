#include "platform/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <memory>

namespace lw::platform {

void preferLargePages(void* block, std::size_t bytes) {
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (std::align(largePage, largePage, block, bytes) != nullptr) {
        ::madvise(block, bytes / largePage * largePage, MADV_HUGEPAGE);
    }
}

void keepFreedMemory() {
    // The most that glibc allows for the first.
    constexpr int kept = 32 << 20;
    ::mallopt(M_MMAP_THRESHOLD, kept);
    ::mallopt(M_TRIM_THRESHOLD, 2 * kept);
}

} // namespace lw::platform
