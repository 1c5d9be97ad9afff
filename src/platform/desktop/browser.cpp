#include "platform/browser.hpp"

namespace lw::platform {

Browser* browser() {
    return nullptr;
}

} // namespace lw::platform
