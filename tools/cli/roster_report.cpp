#include "cli/roster_report.hpp"

#include "geoscape/human/bonds.hpp"
#include "words/diary.hpp"

#include <cmath>

namespace lw::cli {
namespace {

std::vector<std::string> idsOf(const auto& rules) {
    std::vector<std::string> ids;
    std::ranges::transform(rules, std::back_inserter(ids), [](const auto& rule) { return rule->id; });
    return ids;
}

std::vector<std::string> linesOf(const auto& someone, const rules::Ruleset& rules) {
    std::vector<std::string> lines;
    std::ranges::transform(someone.diary, std::back_inserter(lines), [&](const geoscape::DiaryEntry& entry) {
        return formatIsoTime(entry.time).substr(0, 10) + " " +
               wordEntry(entry, verbatim(someone.name), rules).english();
    });
    return lines;
}

} // namespace

std::vector<Report> rosterOf(const geoscape::Humans& humans, const rules::Ruleset& rules, bool withDiaries) {
    std::vector<Report> roster;
    for (const geoscape::HumanBase& base : humans.bases) {
        for (const geoscape::Soldier& soldier : base.soldiers()) {
            Report& entry = roster.emplace_back().add("name", soldier.name).addText("role", nameOf(soldier.role));
            for (const rules::Skill skill : allOf<rules::Skill>()) {
                entry.add(nameOf(skill), std::int64_t{std::llround(100 * soldier.skill(skill))});
            }
            entry.add("battles", soldier.battles())
                .add("kills", soldier.kills())
                .add("traits", idsOf(soldier.qualities.traits))
                .add("perks", idsOf(soldier.qualities.perks))
                .add("bonds", std::ssize(friendsOf(soldier)))
                .add("medals", soldier.medals);
            if (withDiaries) {
                entry.add("diary", linesOf(soldier, rules));
            }
        }
    }
    return roster;
}

std::vector<Report> memorialOf(const geoscape::Humans& humans, const rules::Ruleset& rules) {
    std::vector<Report> memorial;
    for (const geoscape::Fallen& fallen : humans.log.memorial) {
        memorial.emplace_back()
            .add("name", fallen.name)
            .addText("death", nameOf(fallen.death))
            .add("battles", fallen.battles)
            .add("kills", fallen.kills)
            .add("epitaph", wordEntry(fallen.epitaph, verbatim(fallen.name), rules).english())
            .add("diary", linesOf(fallen, rules));
    }
    return memorial;
}

} // namespace lw::cli
