/// Alters a file of rules and reads it over the base game, for the fuzzer and for its quick seeded version.
#pragma once

#include "core/files.hpp"
#include "core/random.hpp"
#include "rules/reading.hpp"
#include "rules/xml/mod_files.hpp"
#include "rules/xml/parser.hpp"

#include <algorithm>

namespace lw::test {

/// One edit that mostly leaves the XML well formed, so that it gets as far as the readers.
inline std::string withAlteredXml(std::string text, Random& random) {
    const auto somewhere = [&](std::string_view from, char to) {
        const std::size_t start = std::min(text.find(from, random.index(text.size() + 1)), text.size());
        const std::size_t inside = std::min(start + from.size(), text.size());
        return std::pair(inside, std::min(text.find(to, inside), text.size()) - inside);
    };
    constexpr std::array extremes{"",       "0",          "-1",  "1",    "0.5",  "1,5",  "1e308",
                                  "1e-320", "4294967296", "nan", "true", "&#0;", "{}%n", "é"};
    constexpr std::array directives{R"(remove="true" )", R"(list="append" )", R"(list="replace" )", R"(id="scout" )"};
    const auto [value, valueLength] = somewhere("=\"", '"');
    const auto [otherValue, otherLength] = somewhere("=\"", '"');
    const auto [line, lineLength] = somewhere("\n", '\n');
    const auto [otherLine, otherLineLength] = somewhere("\n", '\n');
    switch (random.index(7)) {
    case 0:
    case 1: return text.replace(value, valueLength, random.pick(extremes));
    case 2:
    case 3: return text.replace(value, valueLength, text.substr(otherValue, otherLength));
    case 4: return text.erase(line, lineLength);
    case 5: return text.insert(otherLine + otherLineLength, text.substr(line, lineLength));
    default: return text.insert(somewhere("\" ", ' ').first, random.pick(directives));
    }
}

/// With `afresh`, each rule in the file takes the place of the base game's, so that what it leaves out is missing.
inline rules::Problems problemsInMod(std::string_view bytes, bool afresh) {
    static const rules::Node baseGame = rules::mergeRules(dataFolder(), {}).value();
    const std::string file = (dataFolder() / "rules/altered.xml").string();
    rules::Problems problems;
    const Result<rules::Node> mod = rules::parseXml(bytes, file, "rules", problems);
    rules::Node merged = mod ? baseGame : rules::Node{};
    for (rules::Node& rule : merged.children) {
        const auto isSame = [&](const rules::Node& given) { return given.tag == rule.tag && given.id() == rule.id(); };
        if (afresh && std::ranges::any_of(mod->children, isSame)) {
            rule.children.clear();
            std::erase_if(rule.attributes, [](const rules::Attribute& attribute) { return attribute.name != "id"; });
        }
    }
    rules::mergeModText(merged, bytes, file, problems);
    if (mod) {
        rules::readRuleset(merged, problems);
    }
    return problems;
}

} // namespace lw::test
