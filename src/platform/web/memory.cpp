#include "platform/memory.hpp"

namespace lw::platform {

void preferLargePages(void* /*block*/, std::size_t /*bytes*/) {}

void keepFreedMemory() {}

} // namespace lw::platform
