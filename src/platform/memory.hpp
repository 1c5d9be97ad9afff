/// Advice to the system about memory. It changes how fast a program runs and nothing else, and only Linux takes it.
#pragma once

#include <cstddef>

namespace lw::platform {

/// For a block that is yet to be written. Megabytes are then mapped with a few faults instead of thousands.
void preferLargePages(void* block, std::size_t bytes);

/// For a program that makes and drops one battle after another: freed memory is used again, and not given back.
void keepFreedMemory();

} // namespace lw::platform
