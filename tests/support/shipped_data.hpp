/// Where the test helpers find the game's data.
#pragma once

#include "core/files.hpp"

namespace lw::test {

/// The installed package defines LONGWATCH_DATA_DIR, since an outside project's programs have no data beside them.
inline std::filesystem::path shippedData() {
#ifdef LONGWATCH_DATA_DIR
    return LONGWATCH_DATA_DIR;
#else
    return dataFolder();
#endif
}

} // namespace lw::test
