#include "core/version.hpp"

namespace lw {

std::string_view version() {
    return LONGWATCH_VERSION;
}

} // namespace lw
