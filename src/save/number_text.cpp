#include "save/number_text.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ios>
#include <iterator>
#include <memory>

namespace lw::save {
namespace {

class DoubleWriter final : public std::num_put<char> {
protected:
    using num_put::do_put;

    iter_type do_put(iter_type out, std::ios_base& format, char fill, double value) const override {
        std::array<char, 64> digits{};
        const auto [end, error] = std::to_chars(digits.begin(), digits.end(), value, std::chars_format::scientific,
                                                static_cast<int>(format.precision()));
        const bool scientific = (format.flags() & std::ios_base::floatfield) == std::ios_base::scientific;
        return scientific && error == std::errc() ? std::copy(digits.begin(), end, out)
                                                  : num_put::do_put(out, format, fill, value);
    }
};

} // namespace

std::locale writingLocale() {
    // A locale owns the facets that it is given.
    return {std::locale::classic(), std::make_unique<DoubleWriter>().release()};
}

TextBuffer::TextBuffer(const std::string& text) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a streambuf never writes to what it reads
    char* const first = const_cast<char*>(text.data());
    setg(first, first, first + text.size());
}

std::optional<double> TextBuffer::takeDouble() {
    const auto isSpace = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    double value = 0;
    const auto [end, error] = fast_float::from_chars(std::find_if_not(gptr(), egptr(), isSpace), egptr(), value);
    if (error != std::errc() || !std::isfinite(value)) {
        return std::nullopt;
    }
    setg(eback(), gptr() + (end - gptr()), egptr());
    return value;
}

} // namespace lw::save
