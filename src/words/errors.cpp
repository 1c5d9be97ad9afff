#include "words/errors.hpp"

namespace lw {

Text explain(const Error& error) {
    return verbatim(error.describe());
}

} // namespace lw
