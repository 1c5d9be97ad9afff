/// Holds the manual's reference to what the readers really ask for.
#include "core/files.hpp"
#include "rules/reading.hpp"
#include "support/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <sstream>
#include <utility>

namespace lw::rules {
namespace {

using Words = std::set<std::string>;

/// For each kind of element, by its own tag and its parent's: that tag, its attributes and the tags of its children.
/// A longer path would have no end, since the steps of a place hold one another.
using Vocabulary = std::map<std::string, Words>;

void noteWhatWasAsked(const Node& parent, const std::string& path, Vocabulary& vocabulary) {
    for (const Node& node : parent.children) {
        Words& words = vocabulary[path + node.tag];
        words.insert(node.tag);
        words.insert(node.askedAttributes.begin(), node.askedAttributes.end());
        words.insert(node.askedChildren.begin(), node.askedChildren.end());
        noteWhatWasAsked(node, node.tag + "/", vocabulary);
    }
}

/// Gives an empty one of each element that is asked for and that the game's own files never use.
bool addUnusedElements(Node& node, const std::string& path, Vocabulary& vocabulary) {
    bool added = false;
    for (Node& child : node.children) {
        added = addUnusedElements(child, child.tag + "/", vocabulary) || added;
    }
    for (const std::string& tag : node.askedChildren) {
        if (vocabulary.try_emplace(path + tag).second) {
            node.children.push_back({.tag = tag});
            added = true;
        }
    }
    return added;
}

Vocabulary vocabularyOfTheReaders() {
    Node merged = mergeRules(dataFolder(), {}).value();
    Vocabulary vocabulary;
    do {
        Problems ofTheEmptyElements;
        readRuleset(merged, ofTheEmptyElements);
        noteWhatWasAsked(merged, "", vocabulary);
    } while (addUnusedElements(merged, "", vocabulary));
    return vocabulary;
}

/// The words in backquotes, from each heading to the next.
std::vector<Words> sectionsOf(const std::string& page) {
    std::vector<Words> sections(1);
    std::istringstream lines(page);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) {
            sections.emplace_back();
        }
        bool quoted = false;
        std::string word;
        for (const char letter : line) {
            if (quoted && (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-')) {
                word += letter;
            } else {
                sections.back().insert(std::exchange(word, {}));
                quoted = quoted != (letter == '`');
            }
        }
    }
    return sections;
}

/// An element is described if one section has all of its words. Otherwise the nearest section's gaps are listed.
std::vector<std::string> gapsIn(const std::string& reference) {
    const std::vector<Words> sections = sectionsOf(reference);
    std::vector<std::string> gaps;
    for (const auto& [path, words] : vocabularyOfTheReaders()) {
        Words fewest = words;
        for (const Words& section : sections) {
            Words missing;
            std::ranges::set_difference(words, section, std::inserter(missing, missing.end()));
            missing.erase("id");
            fewest = missing.size() < fewest.size() ? missing : fewest;
        }
        if (!fewest.empty()) {
            gaps.push_back(fmt::format("{} lacks {}", path, fmt::join(fewest, ", ")));
        }
    }
    return gaps;
}

std::string referencePages() {
    return test::must(readFile(MANUAL "/geoscape-rules.md", mebibyte)) +
           test::must(readFile(MANUAL "/terrain.md", mebibyte)) + test::must(readFile(MANUAL "/prefabs.md", mebibyte)) +
           test::must(readFile(MANUAL "/places.md", mebibyte)) +
           test::must(readFile(MANUAL "/engagements.md", mebibyte)) +
           test::must(readFile(MANUAL "/soldier-rules.md", mebibyte)) +
           test::must(readFile(MANUAL "/war-rules.md", mebibyte)) +
           test::must(readFile(MANUAL "/pictures.md", mebibyte)) +
           test::must(readFile(MANUAL "/battle-rules.md", mebibyte));
}

} // namespace

TEST(RulesReference, HasEveryElementAndAttributeThatIsRead) {
    const std::vector<std::string> gaps = gapsIn(referencePages());
    EXPECT_TRUE(gaps.empty()) << fmt::to_string(fmt::join(gaps, "\n"));
}

TEST(RulesReference, IsFoundWantingWhenAnAttributeIsTakenOut) {
    std::string pages = referencePages();
    const std::string attribute = "`rearm-hours`";
    pages.erase(pages.find(attribute), attribute.size());
    EXPECT_THAT(gapsIn(pages), testing::Contains("air-weapon lacks rearm-hours"));
}

} // namespace lw::rules
