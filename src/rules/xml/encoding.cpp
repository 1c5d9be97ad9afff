#include "rules/xml/encoding.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace lw::rules {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The value of `encoding` in an `<?xml ...?>` declaration, or nothing.
std::string_view declaredEncoding(std::string_view bytes) {
    const std::string_view head = trim(bytes).starts_with("<?xml") ? bytes.substr(0, bytes.find("?>")) : "";
    const std::size_t open = head.find_first_of("\"'", head.find("encoding"));
    if (open == std::string_view::npos) {
        return {};
    }
    return head.substr(open + 1, head.find(head[open], open + 1) - open - 1);
}

/// Western text has its accents in ones and twos, which are not UTF-8 by chance. A file with runs that are UTF-8 has
/// been saved both ways, and one with long runs that are not is in another script's code page.
bool looksWestern(std::string_view bytes) {
    constexpr std::ptrdiff_t longestRun = 3;
    const auto isHigh = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
    for (std::string_view rest = bytes; !rest.empty();) {
        rest = {std::ranges::find_if(rest, isHigh), rest.end()};
        const std::string_view run(rest.begin(), std::ranges::find_if_not(rest, isHigh));
        if (!run.empty() && (std::ssize(run) > longestRun || isUtf8(run))) {
            return false;
        }
        rest.remove_prefix(run.size());
    }
    return true;
}

std::string detectEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return "UTF-32";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return "UTF-16";
    }
    // XML begins with an ASCII character, so UTF-16 without a mark still shows its byte order.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
    }
    if (bytes.starts_with(byteOrderMark) || isUtf8(bytes)) {
        return "UTF-8";
    }
    // Editors keep a declaration of Unicode or Latin-1 when they save in the Windows code page.
    std::string declared(declaredEncoding(bytes));
    std::ranges::transform(declared, declared.begin(), [](char c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; });
    const bool stale = declared.empty() || declared.starts_with("UTF") || declared == "ISO-8859-1";
    if (!stale) {
        return declared;
    }
    // Read as UTF-8, what cannot be guessed is refused at its first bad line.
    return declared == "ISO-8859-1" || looksWestern(bytes) ? "WINDOWS-1252" : "UTF-8";
}

Result<std::string> convert(std::string bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        return fail(fmt::format("the encoding '{}' is not known; save the file as UTF-8", encoding), {}, 1);
    }
    std::string text(bytes.size() * 4, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    if (unread > 0) {
        const auto line = static_cast<int>(std::ranges::count(text, '\n')) + 1;
        return fail(fmt::format("the text is not valid {}; save the file as UTF-8", encoding), {}, line);
    }
    return text;
}

Result<std::string> tidyLines(std::string_view text) {
    while (text.starts_with(byteOrderMark)) {
        text.remove_prefix(byteOrderMark.size());
    }
    std::string tidy;
    tidy.reserve(text.size());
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
        tidy += letter;
    }
    return tidy;
}

} // namespace

Result<std::string> toCleanUtf8(std::string_view bytes) {
    return convert(std::string(bytes), detectEncoding(bytes)).and_then(tidyLines);
}

} // namespace lw::rules
