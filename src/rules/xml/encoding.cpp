#include "rules/xml/encoding.hpp"

#include "core/text.hpp"

#include <boost/locale/encoding.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace lw::rules {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr const char* windows1252 = "WINDOWS-1252";

/// The value of `encoding` in an `<?xml ...?>` declaration, or nothing.
std::string_view declaredEncoding(std::string_view bytes) {
    const std::string_view head = trim(bytes).starts_with("<?xml") ? bytes.substr(0, bytes.find("?>")) : "";
    const std::size_t open = head.find_first_of("\"'", head.find("encoding"));
    if (open == std::string_view::npos) {
        return {};
    }
    return head.substr(open + 1, head.find(head[open], open + 1) - open - 1);
}

/// Nothing if the file is not Unicode and declares no other encoding.
std::optional<std::string> encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return "UTF-32";
    }
    // XML begins with an ASCII character, so UTF-16 without a mark still shows itself, and its byte order.
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
        (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))) {
        return "UTF-16";
    }
    if (bytes.starts_with(byteOrderMark) || isUtf8(bytes)) {
        return "UTF-8";
    }
    // Editors keep a declaration of Unicode or Latin-1 when they save in the Windows code page.
    const std::string declared = inLowerCase(declaredEncoding(bytes));
    if (declared.empty() || declared.starts_with("utf")) {
        return std::nullopt;
    }
    return declared == "iso-8859-1" ? windows1252 : std::string(declaredEncoding(bytes));
}

/// Boost's converters take these encodings from the system, and Windows has no code page for them.
template <class Unit>
std::string fromWideUnits(std::string_view bytes) {
    if (bytes.size() % sizeof(Unit) != 0) {
        throw boost::locale::conv::conversion_error();
    }
    const bool isBigEndian = bytes.starts_with('\0') || bytes.starts_with('\xFE');
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        Unit& unit = units[i / sizeof(Unit)];
        const std::size_t place = isBigEndian ? sizeof(Unit) - 1 - i % sizeof(Unit) : i % sizeof(Unit);
        unit |= static_cast<Unit>(static_cast<Unit>(static_cast<unsigned char>(bytes[i])) << 8 * place);
    }
    return boost::locale::conv::utf_to_utf<char>(units, boost::locale::conv::stop);
}

Result<std::string> convertToUtf8(std::string_view bytes, const std::string& encoding) {
    if (encoding == "UTF-8" && isUtf8(bytes)) {
        return std::string(bytes);
    }
    namespace conv = boost::locale::conv;
    try {
        if (encoding == "UTF-16") {
            return fromWideUnits<char16_t>(bytes);
        }
        if (encoding == "UTF-32") {
            return fromWideUnits<char32_t>(bytes);
        }
        return conv::to_utf<char>(bytes.data(), bytes.data() + bytes.size(), encoding, conv::stop);
    } catch (const conv::invalid_charset_error&) {
        return fail(fmt::format("the encoding '{:.64}' is not known; save the file as UTF-8", encoding));
    } catch (const conv::conversion_error&) {
        return fail(fmt::format("the text is not valid {}; save the file as UTF-8", encoding));
    }
}

/// Boost does not say where a conversion stopped. 0 for UTF-16 and UTF-32, which cannot be cut at a line feed's byte.
int firstInvalidLine(std::string_view bytes, const std::string& encoding) {
    if (encoding == "UTF-16" || encoding == "UTF-32") {
        return 0;
    }
    const auto linesBefore = [&](const char& byte) {
        return bytes.substr(0, bytes.substr(0, static_cast<std::size_t>(&byte - bytes.data())).rfind('\n') + 1);
    };
    const auto* after = std::ranges::partition_point(
        bytes, [&](const char& byte) { return convertToUtf8(linesBefore(byte), encoding).has_value(); });
    return static_cast<int>(std::count(bytes.begin(), std::max(after, bytes.begin() + 1) - 1, '\n')) + 1;
}

Result<std::string> withPlainLineEnds(std::string_view text) {
    while (text.starts_with(byteOrderMark)) {
        text.remove_prefix(byteOrderMark.size());
    }
    std::string plain;
    plain.reserve(text.size());
    int line = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i).starts_with("\r\n")) {
            continue;
        }
        const char letter = text[i] == '\r' ? '\n' : text[i];
        if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t') {
            return fail(fmt::format("control character {} has no place in XML", static_cast<int>(letter)), {}, line);
        }
        line += letter == '\n' ? 1 : 0;
        plain += letter;
    }
    return plain;
}

} // namespace

Result<DecodedText> decodeText(std::string_view bytes) {
    const std::optional<std::string> known = encodingOf(bytes);
    const std::string encoding = known.value_or(windows1252);
    return convertToUtf8(bytes, encoding)
        .map_error([&](const Error& error) { return error.in({}, firstInvalidLine(bytes, encoding)); })
        .and_then(withPlainLineEnds)
        .map([&](std::string text) { return DecodedText{std::move(text), !known}; });
}

} // namespace lw::rules
