#include "words/catalogue_file.hpp"

#include "core/utf8.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/locale/gnu_gettext.hpp>

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace lw::words {
namespace {

namespace gnu = boost::locale::gnu_gettext;
using MessageFacet = boost::locale::message_format<char>;

// Where the 32-bit fields lie in the header of a .mo file.
constexpr std::size_t moCountAt = 8;
constexpr std::size_t moOriginalsAt = 12;
constexpr std::size_t moTranslationsAt = 16;
constexpr std::size_t moHashSizeAt = 20;
constexpr std::size_t moHeaderBytes = 28;

/// Boost follows the file's offsets unchecked, so one that is cut short must be refused before it gets there.
Result<std::vector<std::string_view>> translationsIn(std::string_view bytes) {
    const bool bigEndian = bytes.starts_with("\x95\x04\x12\xDE");
    if (bytes.size() < moHeaderBytes || !(bigEndian || bytes.starts_with("\xDE\x12\x04\x95"))) {
        return fail("it is not a .mo file, as msgfmt makes them");
    }
    const auto field = [&](std::uint64_t at) {
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < 4; ++i) {
            value =
                value << 8U | static_cast<unsigned char>(bytes[static_cast<std::size_t>(at) + (bigEndian ? i : 3 - i)]);
        }
        return value;
    };
    const auto isWhole = [&](std::uint64_t entry) {
        const std::uint64_t end =
            entry + 8 <= bytes.size() ? std::uint64_t{field(entry)} + field(entry + 4) : bytes.size();
        return end < bytes.size() && bytes[static_cast<std::size_t>(end)] == '\0';
    };
    std::vector<std::string_view> translations;
    // Boost reads the first entry, which declares the encoding, even if the count is zero.
    for (std::uint64_t i = 0; i < std::max<std::uint64_t>(field(moCountAt), 1); ++i) {
        const std::uint64_t entry = field(moTranslationsAt) + 8 * i;
        if (!isWhole(field(moOriginalsAt) + 8 * i) || !isWhole(entry)) {
            return fail("it is damaged or cut short");
        }
        translations.push_back(bytes.substr(field(entry + 4), field(entry)));
    }
    return translations;
}

/// Some versions of Boost refuse broken UTF-8, and others drop the broken bytes and show the rest.
Result<> checkUtf8(const std::vector<std::string_view>& translations) {
    if (boost::icontains(translations.front(), "charset=UTF-8") && !std::ranges::all_of(translations, isUtf8)) {
        return fail("its text is not in the charset that its header must declare");
    }
    return {};
}

} // namespace

Result<CatalogueFile> CatalogueFile::parse(std::string_view bytes) {
    if (const Result<> whole = translationsIn(bytes).and_then(checkUtf8); !whole) {
        return fail(whole.error());
    }
    gnu::messages_info info;
    info.language = "any";
    info.encoding = "UTF-8";
    info.domains.emplace_back("longwatch");
    info.paths.emplace_back(".");
    info.callback = [&](const std::string& /*file*/, const std::string& /*encoding*/) {
        std::vector<char> copy(bytes.begin(), bytes.end());
        // With no hash table Boost decodes every message now, so that no fault is left for a look-up to meet.
        std::fill_n(copy.begin() + moHashSizeAt, 4, '\0');
        return copy;
    };
    try {
        return CatalogueFile(std::locale(std::locale::classic(), gnu::create_messages_facet<char>(info)));
    } catch (const std::runtime_error& fault) {
        return fail(std::string("its text is not in the charset that its header must declare (") + fault.what() + ")");
    }
}

const char* CatalogueFile::find(const char* context, const char* message) const {
    return std::use_facet<MessageFacet>(messages_).get(0, context, message);
}

const char* CatalogueFile::findPlural(const char* one, std::int64_t count) const {
    // Boost counts in an int, and no language's rule looks beyond the last six digits of a large number.
    constexpr std::int64_t million = 1'000'000;
    const std::int64_t small = std::abs(count % million) + (count / million == 0 ? 0 : million);
    return std::use_facet<MessageFacet>(messages_).get(0, nullptr, one, static_cast<int>(small));
}

} // namespace lw::words
