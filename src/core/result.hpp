/// How bad input is reported. Exceptions are kept for faults in the program itself.
#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace lw {

struct Error {
    std::string cause;
    std::string file; ///< Empty if no file is to blame.
    int line = 0;     ///< 0 if no line is.

    /// "file:line: cause", less the parts that are not known.
    std::string describe() const;

    friend bool operator==(const Error&, const Error&) = default;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string cause, std::string file = {}, int line = 0) {
    return tl::unexpected(Error{std::move(cause), std::move(file), line});
}

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

} // namespace lw
