#include "words/refusals.hpp"

namespace lw {

Text refusalOf(const campaign::Verdict& verdict) {
    return verdict ? Text() : verbatim(verdict.error().cause);
}

} // namespace lw
