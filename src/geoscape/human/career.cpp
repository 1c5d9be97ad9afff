#include "geoscape/human/career.hpp"

#include "rules/battle/force_rules.hpp"

#include <utility>

namespace lw::geoscape {
namespace {

// So much of each makes an ordinary battle's lesson.
constexpr double ordinaryHits = 6;
constexpr double ordinarySecondsUnderFire = 8;
constexpr double ordinarySecondsUnseen = 20;
/// Merely being there teaches this much, and nothing more than the other.
constexpr double leastLesson = 0.2;
constexpr double mostLesson = 3;

bool isMet(const rules::Requirement& requirement, const Soldier& soldier, std::span<const DiaryEntry> done,
           Random& random) {
    const bool didIt =
        requirement.deed == rules::Deed::Fought || requirement.deed == rules::Deed::Killed ||
        std::ranges::any_of(done, [&](const DiaryEntry& entry) {
            return entry.deed == requirement.deed && (!requirement.enemy || entry.subject == requirement.enemy->id);
        });
    return didIt && soldier.timesDone(requirement.deed) >= requirement.count && random.chance(requirement.chance);
}

} // namespace

void learnFrom(Soldier& soldier, const rules::Exploits& exploits, int hits, double share) {
    const PerEnum<rules::Skill, double> use{
        {hits / ordinaryHits,
         exploits.secondsUnderFire / ordinarySecondsUnderFire + static_cast<double>(exploits.saved.size()),
         exploits.secondsUnseen / ordinarySecondsUnseen}};
    for (const rules::Skill skill : allOf<rules::Skill>()) {
        soldier.learn(skill, share * std::clamp(use[skill], leastLesson, mostLesson));
    }
}

void tire(Soldier& soldier, GameTime now, const rules::SoldieringRules& rules) {
    const Duration more = scaled(rules.fatigue, std::min(soldier.qualities.product(&rules::Quality::fatigue), 100.0));
    soldier.restedAt = std::min(std::max(soldier.restedAt, now) + more, now + rules.mostFatigue);
}

std::vector<Ref<rules::PerkRule>> takePerksDue(Soldier& soldier, const rules::GeoRules& rules) {
    std::vector<Ref<rules::PerkRule>>& perks = soldier.qualities.perks;
    std::vector<Ref<rules::PerkRule>> taken;
    for (int promotion = 1; promotion <= rules.promotionsAt(soldier.experience()); ++promotion) {
        const auto offered = rules.people.perksOffered(soldier.role, promotion);
        if (!offered.empty() && std::ranges::none_of(perks, [&](auto perk) { return perk->promotion == promotion; })) {
            taken.push_back(std::ranges::max(offered, {}, [&](auto perk) { return soldier.ceilings[perk->suits]; }));
            perks.push_back(taken.back());
        }
    }
    return taken;
}

void changeRole(Soldier& soldier, rules::Role role, const rules::GeoRules& rules) {
    if (std::exchange(soldier.role, role) != role && soldier.perksSettled < soldier.qualities.perks.size()) {
        soldier.qualities.perks.resize(soldier.perksSettled);
        takePerksDue(soldier, rules);
    }
}

std::optional<std::size_t> placeForPerk(const Soldier& soldier, const rules::PerkRule& perk) {
    for (std::size_t place = soldier.perksSettled; place < soldier.qualities.perks.size(); ++place) {
        if (soldier.qualities.perks[place]->promotion == perk.promotion &&
            perk.role.value_or(soldier.role) == soldier.role) {
            return place;
        }
    }
    return std::nullopt;
}

std::vector<Ref<rules::TraitRule>> earnTraits(Soldier& soldier, std::span<const DiaryEntry> done,
                                              const rules::PeopleRules& rules, Random& random) {
    // Every prisoner was taken lying wounded.
    const bool wentDown = std::ranges::any_of(done, [](const DiaryEntry& entry) {
        return entry.deed == rules::Deed::WentDown || entry.deed == rules::Deed::Rescued;
    });
    std::vector<Ref<rules::TraitRule>> gained;
    for (const bool mark : {true, false}) {
        std::vector<Ref<rules::TraitRule>> due;
        for (const rules::TraitRule& trait : *rules.traits) {
            if (trait.mark == mark && soldier.qualities.hasRoomFor(trait) &&
                (mark ? wentDown : trait.earned && isMet(*trait.earned, soldier, done, random))) {
                due.emplace_back(trait);
            }
        }
        if (!due.empty()) {
            soldier.qualities.traits.push_back(gained.emplace_back(random.pick(due)));
        }
    }
    return gained;
}

std::vector<std::string> earnMedals(Soldier& soldier, std::span<const DiaryEntry> done, const rules::PeopleRules& rules,
                                    Random& random) {
    std::vector<std::string> won;
    for (const rules::MedalRule& medal : rules.medals) {
        if (std::ranges::count(soldier.medals, medal.id) == 0 && isMet(medal.earned, soldier, done, random)) {
            soldier.medals.push_back(won.emplace_back(medal.id));
        }
    }
    return won;
}

} // namespace lw::geoscape
