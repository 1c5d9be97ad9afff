/// One compiled gettext catalogue, read by Boost.Locale. It needs no locale of the system.
#pragma once

#include "core/result.hpp"

#include <cstdint>
#include <locale>
#include <string_view>

namespace lw::words {

class CatalogueFile {
public:
    /// From the bytes of a .mo file, in any encoding that its header declares.
    static Result<CatalogueFile> parse(std::string_view bytes);

    /// Each gives UTF-8, or null if the file lacks the message. `context` may be null.
    const char* find(const char* context, const char* message) const;
    const char* findPlural(const char* one, std::int64_t count) const;

private:
    explicit CatalogueFile(const std::locale& messages) : messages_(messages) {}

    std::locale messages_; ///< Only as the owner of Boost's facet.
};

} // namespace lw::words
