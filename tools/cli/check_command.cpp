#include "cli/console_io.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "rules/xml/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lw::cli {
namespace {

Report::Value valueOf(const rules::Attribute& attribute) {
    const bool isText = attribute.name == "id" || attribute.name == "name";
    const std::optional<double> number = isText ? std::nullopt : parseNumber(attribute.value);
    if (!number) {
        return attribute.value;
    }
    return *number == std::floor(*number) && std::abs(*number) < 1e15
               ? Report::Value(std::int64_t{std::llround(*number)})
               : *number;
}

std::string inShort(const rules::Node& node) {
    std::string text = node.tag;
    for (const rules::Attribute& attribute : node.attributes) {
        text += fmt::format(" {}=\"{}\"", attribute.name, attribute.value);
    }
    return text;
}

Result<Report> definitionOf(const rules::Node& rules, std::string_view wanted) {
    std::vector<std::string> known;
    for (const rules::Node& node : rules.children) {
        known.push_back(node.id().empty() ? node.tag : fmt::format("{}/{}", node.tag, node.id()));
        if (known.back() != wanted) {
            continue;
        }
        Report report;
        for (const rules::Attribute& attribute : node.attributes) {
            report.add(attribute.name, valueOf(attribute));
        }
        std::vector<std::string> children;
        std::ranges::transform(node.children, std::back_inserter(children), inShort);
        return children.empty() ? report : report.add("children", children);
    }
    return fail(fmt::format("there is no '{}' in the rules{}", wanted,
                            didYouMean(wanted, std::vector<std::string_view>(known.begin(), known.end()))));
}

} // namespace

ExitStatus runCheck(const CommonOptions& common, const std::string& show) {
    return withStaticData(common, [&](const campaign::StaticData& staticData) {
        if (show.empty()) {
            const std::vector<Error> flaws = flawsInMods(common, *staticData.atlas);
            return flaws.empty() ? print(common, Report().add("problems", 0).add("mods", staticData.rules->mods))
                                 : printError(flaws);
        }
        const auto merged =
            rules::mergeRules(dataFolder(), std::vector<std::filesystem::path>(common.mods.begin(), common.mods.end()));
        if (!merged) {
            return printError(merged.error());
        }
        const Result<Report> definition = definitionOf(*merged, show);
        return definition ? print(common, *definition) : printUsageError(definition.error());
    });
}

} // namespace lw::cli
