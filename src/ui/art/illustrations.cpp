#include "ui/art/illustrations.hpp"

#include "core/files.hpp"
#include "rules/ruleset.hpp"

namespace lw::ui {
namespace {

PictureChoice forCraft(const std::string& kind, const rules::CraftType& craft) {
    constexpr PerEnum<rules::CraftRole, const char*> usual{{"interceptor", "transport", "scout"}};
    return {kind + craft.id, kind + usual[craft.role]};
}

void append(PictureChoice& choice, const PictureChoice& more) {
    choice.insert(choice.end(), more.begin(), more.end());
}

} // namespace

Gallery::Files picturesUnder(const rules::PictureRules& rules) {
    Gallery::Files files = Gallery::filesIn(dataFolder() / "pictures");
    for (const auto& [name, file] : rules.files) {
        files[name] = file;
    }
    for (const auto& [name, original] : rules.synonyms) {
        if (const auto found = files.find(original); found != files.end()) {
            files[name] = found->second;
        }
    }
    return files;
}

std::string firstOf(const PictureChoice& choice, const Gallery& gallery) {
    const auto found = std::ranges::find_if(choice, [&](const std::string& name) { return gallery.has(name); });
    return found == choice.end() ? std::string() : *found;
}

PictureChoice illustrationOf(const rules::CraftType& craft) {
    return forCraft("craft-", craft);
}

PictureChoice illustrationOf(const rules::FacilityType& facility) {
    return {"facility-" + facility.id};
}

PictureChoice illustrationOf(const rules::ItemRule& item) {
    return {"item-" + item.id};
}

PictureChoice illustrationOf(const rules::OperationRule& operation) {
    return {"operation-" + operation.id, "war-room"};
}

PictureChoice illustrationOf(const rules::ProjectRule& project) {
    return project.item ? illustrationOf(*project.item) : illustrationOf(*project.aircraft);
}

PictureChoice illustrationOf(const rules::UnitRule& alien) {
    return {"alien-" + alien.id, "unknown-alien"};
}

PictureChoice illustrationOf(rules::SiteKind site, Ref<rules::EngagementRule> engagement) {
    return {engagement ? "engagement-" + engagement->id : std::string(), "site-" + std::string(nameOf(site))};
}

PictureChoice illustrationOf(const rules::TopicRule& topic, const rules::GeoRules& rules) {
    PictureChoice choice{"topic-" + topic.id};
    const auto addUnlocked = [&](const auto& catalog) {
        for (const auto& rule : catalog) {
            append(choice, rule.needs == Ref(topic) ? illustrationOf(rule) : PictureChoice());
        }
    };
    const PictureChoice specimen = topic.specimen ? illustrationOf(*topic.specimen->item) : PictureChoice();
    append(choice, topic.weakness ? specimen : PictureChoice());
    addUnlocked(rules.projects);
    addUnlocked(rules.facilities);
    addUnlocked(rules.craft);
    addUnlocked(rules.items);
    append(choice, specimen);
    append(choice, topic.guardsAgainst ? illustrationOf(*topic.guardsAgainst) : PictureChoice{"facility-laboratory"});
    return choice;
}

PictureChoice spriteFromAbove(const rules::CraftType& craft) {
    return forCraft("above-", craft);
}

PictureChoice spriteParked(const rules::CraftType& aircraft) {
    return forCraft("parked-", aircraft);
}

PictureChoice roomOf(const rules::FacilityType& facility) {
    const std::array<std::pair<bool, const char*>, 8> likenesses{
        {{facility.berths > 0, "room-hangar"},
         {facility.cells > 0, "room-containment"},
         {facility.benches[rules::Staff::Scientist] > 0, "room-laboratory"},
         {facility.benches[rules::Staff::Engineer] > 0, "room-workshop"},
         {facility.beds > 0, "room-quarters"},
         {facility.radarRange > Km{}, "room-radar"},
         {static_cast<bool>(facility.gun), "room-battery"},
         {true, "room-stores"}}};
    return {"room-" + facility.id, std::ranges::find(likenesses, true, &std::pair<bool, const char*>::first)->second};
}

} // namespace lw::ui
