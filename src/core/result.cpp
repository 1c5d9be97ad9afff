#include "core/result.hpp"

#include <fmt/format.h>

namespace lw {

std::string Error::describe() const {
    if (file.empty()) {
        return cause;
    }
    return line > 0 ? fmt::format("{}:{}: {}", file, line, cause) : fmt::format("{}: {}", file, cause);
}

} // namespace lw
