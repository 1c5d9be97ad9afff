#include "rules/picture_rules.hpp"

#include "core/text.hpp"
#include "rules/ruleset.hpp"
#include "rules/xml/element.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

using PictureNames = std::vector<std::string>;

PictureNames picturesIn(const std::filesystem::path& folder) {
    PictureNames all;
    std::error_code absent;
    for (const auto& file : std::filesystem::directory_iterator(folder, absent)) {
        all.push_back(file.path().stem().string());
    }
    std::ranges::sort(all);
    return all;
}

/// Those by which the screens ask for the picture of a rule.
PictureNames picturesWantedBy(const Ruleset& rules) {
    PictureNames all;
    const auto add = [&](const auto& catalog, std::initializer_list<const char*> kinds) {
        for (const auto& rule : catalog) {
            std::ranges::transform(kinds, std::back_inserter(all),
                                   [&](const char* kind) { return kind + ("-" + rule.id); });
        }
    };
    add(rules.battle.units, {"alien", "figure"});
    add(rules.battle.engagements, {"engagement"});
    add(rules.geo.craft, {"craft", "above", "parked"});
    add(rules.geo.facilities, {"facility", "room"});
    add(rules.geo.items, {"item"});
    add(rules.geo.operations, {"operation"});
    add(rules.geo.requests, {"request"});
    add(rules.geo.topics, {"topic"});
    return all;
}

void rejectUnlessAmong(const Element& element, std::string_view attribute, const PictureNames& known,
                       std::string_view cause) {
    if (const std::string name = element.text(attribute); std::ranges::count(known, name) == 0) {
        element.reject(attribute, std::string(cause) +
                                      didYouMean(name, std::vector<std::string_view>(known.begin(), known.end())));
    }
}

} // namespace

PictureRules readPictureRules(const Element& root) {
    PictureRules pictures;
    for (const Element& element : root.children("picture")) {
        const std::string sameAs = element.text("same-as", "");
        if (element.has("file") || sameAs.empty()) {
            pictures.files[element.id()] = element.picture("file");
        } else {
            pictures.synonyms[element.id()] = sameAs;
        }
    }
    for (const Element& element : root.children("opening")) {
        pictures.opening.push_back({element.id(), element.text("picture"), element.text("text")});
    }
    return pictures;
}

void rejectStrayPictures(const Element& root, const Ruleset& rules, const std::filesystem::path& shippedFolder) {
    PictureNames present = picturesIn(shippedFolder);
    PictureNames shown = picturesWantedBy(rules);
    shown.insert(shown.end(), present.begin(), present.end());
    std::ranges::transform(rules.pictures.opening, std::back_inserter(shown), &OpeningScene::picture);
    for (const auto& [name, original] : rules.pictures.synonyms) {
        shown.push_back(original);
    }
    for (const auto& [name, file] : rules.pictures.files) {
        present.push_back(name);
    }
    for (const Element& element : root.children("picture")) {
        rejectUnlessAmong(element, "id", shown, "is a name that no screen asks for");
        if (!element.has("file")) {
            rejectUnlessAmong(element, "same-as", present, "names no picture that has a file");
        }
    }
    for (const Element& element : root.children("opening")) {
        rejectUnlessAmong(element, "picture", present, "names no picture that has a file");
    }
}

} // namespace lw::rules
