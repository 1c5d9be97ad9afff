#include "cli/report.hpp"

#include "core/overloaded.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace lw::cli {
namespace {

using Json = nlohmann::ordered_json;

Json objectOf(const auto& pairs) {
    Json object = Json::object();
    for (const auto& [name, value] : pairs) {
        object[name] = value;
    }
    return object;
}

Json toJson(const Report::Value& value);

Json toJson(const Report& report) {
    Json object = Json::object();
    for (const auto& [key, value] : report.entries()) {
        object[key] = toJson(value);
    }
    return object;
}

Json toJson(const Report::Value& value) {
    return std::visit(Overloaded{[](const Report::Counts& counts) { return objectOf(counts); },
                                 [](const Report::Words& words) { return objectOf(words); },
                                 [](const std::vector<Report>& reports) {
                                     Json list = Json::array();
                                     for (const Report& report : reports) {
                                         list.push_back(toJson(report));
                                     }
                                     return list;
                                 },
                                 [](const auto& plain) { return Json(plain); }},
                      value);
}

std::string listed(const std::vector<std::string>& items) {
    return items.empty() ? "none" : fmt::format("{}", fmt::join(items, ", "));
}

std::string toText(const Report::Value& value) {
    return std::visit(
        Overloaded{
            [](std::nullptr_t) { return std::string("none"); },
            [](bool flag) { return std::string(flag ? "yes" : "no"); },
            [](double number) { return fmt::format("{:.6g}", number); },
            [](const std::vector<std::string>& items) { return listed(items); },
            [](const std::vector<int>& numbers) { return fmt::format("{}", fmt::join(numbers, ", ")); },
            [](const Report::Words& words) {
                std::vector<std::string> items;
                for (const auto& [name, word] : words) {
                    items.push_back(fmt::format("{} {}", name, word));
                }
                return listed(items);
            },
            [](const Report::Counts& counts) {
                std::vector<std::string> items;
                for (const auto& [name, count] : counts) {
                    if (count > 0) {
                        items.push_back(fmt::format("{} {}", name, count));
                    }
                }
                return listed(items);
            },
            [](const std::vector<Report>& reports) { return fmt::format("{}; --json lists them", reports.size()); },
            [](const auto& plain) { return fmt::to_string(plain); }},
        value);
}

} // namespace

Report& Report::add(std::string_view key, const Value& value) {
    entries_.emplace_back(key, value);
    return *this;
}

std::string Report::json() const {
    // A file name need not be valid UTF-8.
    return toJson(*this).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string Report::summary() const {
    std::size_t width = 0;
    for (const auto& entry : entries_) {
        width = std::max(width, entry.first.size());
    }
    std::string lines;
    for (const auto& [key, value] : entries_) {
        lines += fmt::format("{:{}}  {}\n", key, width, toText(value));
    }
    return lines;
}

} // namespace lw::cli
