/// Ways to assert on a Result that show its error when the assertion fails.
#pragma once

#include "core/result.hpp"

#include <gmock/gmock.h>

namespace lw::test {

template <class T>
testing::AssertionResult succeeds(const Result<T>& result) {
    return result ? testing::AssertionSuccess() : testing::AssertionFailure() << result.error().describe();
}

/// The error as the user reads it, or "(no error)".
template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "(no error)" : result.error().describe();
}

/// The value of a result that a test relies on.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().describe());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace lw::test
