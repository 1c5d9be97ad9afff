/// One result, as named values in order, which print as a line of JSON or as a readable summary.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace lw::cli {

class Report {
public:
    using Counts = std::vector<std::pair<std::string, std::int64_t>>;
    using Words = std::vector<std::pair<std::string, std::string>>;
    using Value = std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string,
                               std::vector<std::string>, std::vector<int>, Counts, Words, std::vector<Report>>;

    Report& add(std::string_view key, const Value& value);
    Report& addText(std::string_view key, std::string_view text) { return add(key, std::string(text)); }

    /// Each ends in a newline.
    std::string json() const;
    std::string summary() const;

    const std::vector<std::pair<std::string, Value>>& entries() const { return entries_; }

private:
    std::vector<std::pair<std::string, Value>> entries_;
};

} // namespace lw::cli
