#include "words/catalogue.hpp"

namespace lw::words {

std::string_view lookUp(const char* /*context*/, const char* message) {
    return message;
}

std::string_view lookUp(const char* one, const char* many, std::int64_t count) {
    return count == 1 ? one : many;
}

} // namespace lw::words
