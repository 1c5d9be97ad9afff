/// The ways of support/results.hpp to assert on a Result, for a command's Verdict.
#pragma once

#include "support/results.hpp"
#include "words/refusals.hpp"

namespace lw::test {

/// The refusal in English, or "(no error)".
inline std::string errorOf(const campaign::Verdict& verdict) {
    return verdict ? "(no error)" : refusalOf(verdict).english();
}

inline testing::AssertionResult succeeds(const campaign::Verdict& verdict) {
    return verdict ? testing::AssertionSuccess() : testing::AssertionFailure() << errorOf(verdict);
}

inline void must(const campaign::Verdict& verdict) {
    if (!verdict) {
        throw std::runtime_error(errorOf(verdict));
    }
}

} // namespace lw::test
