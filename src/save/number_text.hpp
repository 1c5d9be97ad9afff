/// The doubles in an archive's text. A stream would take them through printf and strtod, which would be most of the
/// time that a save or a load takes; <charconv> gives the same text and the same bits.
#pragma once

#include <locale>
#include <optional>
#include <streambuf>
#include <string>

namespace lw::save {

/// The classic locale, but quicker to write a double.
std::locale writingLocale();

/// Text for a stream to read, from which a double can also be taken directly.
class TextBuffer final : public std::streambuf {
public:
    /// The text must outlive it.
    explicit TextBuffer(const std::string& text);

    /// After any white space. Nothing if there is no finite number there.
    std::optional<double> takeDouble();
};

} // namespace lw::save
