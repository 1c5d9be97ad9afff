/// How bad input is reported. Exceptions are kept for faults in the program itself.
#pragma once

#include <tl/expected.hpp>

#include <memory>
#include <string>
#include <utility>

namespace lw {

struct TypedFailure;

struct Error {
    std::string cause; ///< In English, for the command line and for modders. A player reads words/errors.hpp instead.
    std::string file;  ///< Empty if no file is to blame.
    int line = 0;      ///< 0 if no line is.
    std::shared_ptr<const TypedFailure> failure; ///< Null unless it is one of core/failures.hpp.

    /// "file:line: cause", without the parts that are not known.
    std::string describe() const;

    /// The same error, blamed on another file and line.
    Error in(std::string otherFile, int otherLine = 0) const {
        return {cause, std::move(otherFile), otherLine, failure};
    }

    friend bool operator==(const Error& a, const Error& b) {
        return a.cause == b.cause && a.file == b.file && a.line == b.line;
    }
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
