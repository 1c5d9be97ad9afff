#include "cli/console_io.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "rules/reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

ExitStatus listRules(const CommonOptions& common, rules::Node& merged, const std::string& kind) {
    // The readers know every kind, even one of which there are no rules.
    rules::Problems none;
    rules::readRuleset(merged, none);
    std::vector<std::string_view> kinds(merged.askedChildren.begin(), merged.askedChildren.end());
    std::erase_if(kinds, [&](std::string_view tag) {
        return std::ranges::any_of(merged.children,
                                   [&](const rules::Node& node) { return node.tag == tag && node.id().empty(); });
    });
    if (std::ranges::find(kinds, kind) == kinds.end()) {
        std::ranges::sort(kinds);
        const std::string hint = didYouMean(kind, kinds);
        return printUsageError(
            {fmt::format("'{}' is not a kind of rule that has ids{}", kind,
                         hint.empty() ? fmt::format("; use one of: {}", fmt::join(kinds, ", ")) : hint)});
    }
    for (const rules::Node& node : merged.children) {
        if (node.tag == kind && print(common, Report().addText("id", node.id())) != ExitStatus::Success) {
            return ExitStatus::BadInput;
        }
    }
    return ExitStatus::Success;
}

} // namespace

ExitStatus runCheck(const CommonOptions& common, const CheckOptions& options) {
    return withStaticData(common, [&](const campaign::StaticData& staticData) {
        if (options.show.empty() && options.list.empty()) {
            const std::vector<Error> flaws = flawsInMods(common, *staticData.atlas);
            return flaws.empty() ? print(common, Report().add("problems", 0).add("mods", staticData.rules->mods))
                                 : printError(flaws);
        }
        auto merged =
            rules::mergeRules(dataFolder(), std::vector<std::filesystem::path>(common.mods.begin(), common.mods.end()));
        if (!merged) {
            return printError(merged.error());
        }
        if (!options.list.empty()) {
            return listRules(common, *merged, options.list);
        }
        const Result<Report> definition = definitionOf(*merged, options.show);
        return definition ? print(common, *definition) : printUsageError(definition.error());
    });
}

} // namespace lw::cli
