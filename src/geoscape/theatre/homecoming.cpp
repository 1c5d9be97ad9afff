#include "geoscape/theatre/homecoming.hpp"

#include "core/find.hpp"
#include "geoscape/human/bonds.hpp"
#include "geoscape/human/career.hpp"
#include "geoscape/human/mourning.hpp"
#include "geoscape/theatre/deeds.hpp"
#include "geoscape/theatre/engagements.hpp"
#include "geoscape/theatre/prisoners.hpp"
#include "rules/battle/force_rules.hpp"

#include <set>

namespace lw::geoscape {
namespace {

using rules::Deed;

constexpr std::size_t mostMoments = 3;
/// A battle leaves at most this many entries in a diary, besides those that are always entered.
constexpr std::size_t mostEntriesOfABattle = 2;

/// From a quarter, for a few aliens who hurt nobody, to half as much again as an even fight.
double challengeOf(const Aftermath& aftermath) {
    double harm = 0;
    for (const Aftermath::Veteran& veteran : aftermath.squad) {
        harm += 1 - veteran.health;
    }
    const double odds = aftermath.aliens / std::max(1.0, static_cast<double>(aftermath.squad.size()));
    return std::clamp(std::min(odds, 1.0) * (0.5 + harm / 2), 0.25, 1.5);
}

/// Later entries would make no sense without these.
bool isAlwaysEntered(Deed deed) {
    using enum Deed;
    return deed == FirstBattle || deed == Bonded || deed == Bereaved || deed == WentDown || deed == WasSaved;
}

/// A first battle and a first kill open a day's entries, and wounds, friendships and grief close them.
std::ptrdiff_t placeInStory(Deed deed) {
    using enum Deed;
    constexpr std::array closing{WentDown, WasSaved, SoleSurvivor, Bonded, Bereaved};
    if (deed == FirstBattle || deed == FirstKill) {
        return deed == FirstBattle ? -3 : -2;
    }
    return std::ranges::count(closing, deed) > 0 ? std::ranges::find(closing, deed) - closing.begin() : -1;
}

class HomecomingWriter {
public:
    HomecomingWriter(const Theatre& theatre, const Aftermath& aftermath)
        : theatre_(theatre), aftermath_(aftermath), rules_(*theatre.setting.rules),
          site_(*theatre.sites.find(theatre.encounter->site)),
          base_(*theatre.humans.bases.find(theatre.encounter->base)), place_(theatre.setting.cityNear(site_.position)),
          random_({mixBits(theatre.setting.setup.seed.value) +
                   static_cast<std::uint64_t>(theatre.humans.log.battles.allFought())},
                  "homecoming") {
        result.diarist = theatre.humans.log.diarist;
    }

    void write() {
        sortOut();
        settlePrisoner();
        formBonds();
        for (Soldier& soldier : result.home) {
            for (const Soldier& lost : result.dead) {
                if (grieve(soldier, lost.id, theatre_.now() + rules_.people.soldiering.grief)) {
                    deeds_[soldier.id].push_back({Deed::Bereaved, lost.name});
                }
            }
        }
        const std::vector<Told> moments = chooseMoments();
        for (Soldier* soldier : everyone()) {
            enterDeeds(*soldier, moments);
        }
        std::ranges::sort(result.moments, {},
                          [](const BattleMoment& moment) { return std::pair(moment.entry.deed, moment.soldier); });
        std::ranges::for_each(result.home, [&](Soldier& soldier) { advance(soldier); });
        std::ranges::for_each(result.taken, [&](Soldier& soldier) { promote(soldier); });
        if (result.freed) {
            result.freed->fitAt = theatre_.now() + hospitalFor(0.5);
            reward(*result.freed);
        }
    }

    Homecoming result;

private:
    using Told = std::pair<SoldierId, Deed>;

    const Aftermath::Veteran& veteranOf(const Soldier& soldier) const {
        return *findOrNull(aftermath_.squad, soldier.id, &Aftermath::Veteran::soldier);
    }

    std::vector<Soldier*> everyone() {
        std::vector<Soldier*> all;
        for (std::vector<Soldier>* group : {&result.home, &result.dead, &result.taken}) {
            std::ranges::transform(*group, std::back_inserter(all), [](Soldier& soldier) { return &soldier; });
        }
        for (std::optional<Soldier>* prisoner : {&result.freed, &result.notFreed}) {
            if (*prisoner) {
                all.push_back(&**prisoner);
            }
        }
        return all;
    }

    /// They take one at most, and nobody where the rules give no way to free a prisoner.
    bool isTaken(const Aftermath::Veteran& veteran) {
        return veteran.leftAlive && result.taken.empty() && site_.kind != rules::SiteKind::Finale &&
               canFreePrisoners(rules_) && random_.chance(rules_.people.soldiering.takenChance);
    }

    void sortOut() {
        for (const Aftermath::Veteran& veteran : aftermath_.squad) {
            const Soldier* before = findOrNull(base_.soldiers(), veteran.soldier, &Soldier::id);
            if (!before) {
                continue;
            }
            Soldier soldier = *before;
            soldier.addService({theatre_.now(), site_.kind, place_, aftermath_.won, veteran.health < 1, veteran.kills});
            soldier.perksSettled = soldier.qualities.perks.size();
            if (!veteran.dead) {
                deeds_[soldier.id] = deedsOf(*before, aftermath_, base_.soldiers());
                result.home.push_back(std::move(soldier));
            } else if (isTaken(veteran)) {
                deeds_[soldier.id] = {{Deed::Taken}};
                result.taken.push_back(std::move(soldier));
            } else {
                deeds_[soldier.id] = {
                    {.deed = Deed::Fell, .subject = veteran.exploits.lastHitBy ? veteran.exploits.lastHitBy->id : ""}};
                result.dead.push_back(std::move(soldier));
            }
        }
    }

    /// The aliens give no second chance.
    void settlePrisoner() {
        if (!site_.prisoner || !aftermath_.objectivesMet) {
            return;
        }
        const auto frees = [&](const Stake& stake) {
            return !stake.prisoner.empty() && std::ranges::count(*aftermath_.objectivesMet, stake.objectiveId) > 0;
        };
        const Prisoner& prisoner = *findOrNull(theatre_.humans.prisoners, *site_.prisoner,
                                               [](const Prisoner& each) { return each.soldier.id; });
        const bool freed = std::ranges::any_of(stakesOf(theatre_, site_), frees);
        (freed ? result.freed : result.notFreed) = prisoner.soldier;
        deeds_[prisoner.soldier.id] = {{.deed = freed ? Deed::Rescued : Deed::NotRescued,
                                        .count = static_cast<int>(inDays(theatre_.now() - prisoner.takenAt))}};
    }

    void formBonds() {
        const auto savesOf = [&](const Soldier& saver, const Soldier& saved) {
            const rules::Exploits& exploits = veteranOf(saver).exploits;
            return static_cast<int>(std::ranges::count(exploits.saved, saved.id.number) +
                                    std::ranges::count(exploits.carriedOut, saved.id.number));
        };
        for (auto one = result.home.begin(); one != result.home.end(); ++one) {
            for (auto other = one + 1; other != result.home.end(); ++other) {
                if (drawCloser(*one, *other, savesOf(*one, *other) + savesOf(*other, *one), rules_.people.soldiering)) {
                    deeds_[one->id].push_back({Deed::Bonded, other->name});
                    deeds_[other->id].push_back({Deed::Bonded, one->name});
                }
            }
        }
    }

    bool canBeTold(const DiaryEntry& entry, const Soldier& soldier) const {
        DiaryEntry worded = entry;
        Diarist().word(worded, soldier, rules_.people);
        return !worded.line.empty();
    }

    /// A save is told of the one who made it, and a habit only once.
    bool canBeMoment(const DiaryEntry& entry, const Soldier& soldier) const {
        return entry.deed != Deed::WasSaved && (entry.deed != Deed::Habit || isNews(entry, soldier)) &&
               canBeTold(entry, soldier);
    }

    /// The weightiest deeds, news first, with no kind or soldier twice. The dead with the longest service come first.
    std::vector<Told> chooseMoments() {
        std::set<std::tuple<bool, Deed, int, SoldierId>> claims;
        for (const Soldier* soldier : everyone()) {
            for (const DiaryEntry& entry : deeds_[soldier->id]) {
                if (canBeMoment(entry, *soldier)) {
                    claims.emplace(!isNews(entry, *soldier), entry.deed, -soldier->experience(), soldier->id);
                }
            }
        }
        std::vector<Told> chosen;
        for (const auto& [stale, deed, rank, soldier] : claims) {
            const bool repeats =
                std::ranges::count(chosen, soldier, &Told::first) + std::ranges::count(chosen, deed, &Told::second) > 0;
            if (!repeats && chosen.size() < (stale ? mostMoments - 1 : mostMoments)) {
                chosen.emplace_back(soldier, deed);
            }
        }
        return chosen;
    }

    const DiaryEntry& enter(Soldier& soldier, DiaryEntry entry) {
        entry.time = theatre_.now();
        entry.place = place_;
        return result.diarist.write(std::move(entry), soldier, rules_.people);
    }

    void enterDeeds(Soldier& soldier, std::span<const Told> moments) {
        std::multimap<Deed, DiaryEntry> byClaim;
        for (const DiaryEntry& entry : deeds_[soldier.id]) {
            ++soldier.deeds[entry.deed];
            byClaim.emplace(entry.deed, entry);
        }
        const Told* moment = findOrNull(moments, soldier.id, &Told::first);
        std::multimap<std::ptrdiff_t, DiaryEntry> inOrder;
        for (const auto& [deed, entry] : byClaim) {
            const bool hasRoom = inOrder.size() < mostEntriesOfABattle || isAlwaysEntered(deed);
            const bool isMoment = moment != nullptr && moment->second == deed && canBeMoment(entry, soldier);
            if (isMoment || (hasRoom && isNews(entry, soldier) && canBeTold(entry, soldier))) {
                inOrder.emplace(placeInStory(deed), entry);
            }
        }
        for (const auto& [place, entry] : inOrder) {
            const DiaryEntry& written = enter(soldier, entry);
            if (moment && moment->second == entry.deed) {
                result.moments.push_back({soldier.id, soldier.callSign(), written});
                moment = nullptr;
            }
        }
    }

    Duration hospitalFor(double health) const {
        const double healing = base_.facilities().output(&rules::FacilityType::healing) +
                               theatre_.humans.research.factor(rules::Bonus::Healing);
        return scaled(rules_.campaign.healing, (1 - health) / healing);
    }

    Spoils::Survivor reward(Soldier& soldier) {
        Spoils::Survivor gains{.soldier = soldier.id, .role = soldier.role};
        gains.gained.traits = earnTraits(soldier, deeds_[soldier.id], rules_.people, random_);
        gains.medals = earnMedals(soldier, deeds_[soldier.id], rules_.people, random_);
        for (const Ref<rules::TraitRule> trait : gains.gained.traits) {
            enter(soldier, {.deed = Deed::Changed, .subject = trait->id});
        }
        for (const std::string& medal : gains.medals) {
            enter(soldier, {.deed = Deed::Decorated, .subject = medal});
        }
        return gains;
    }

    /// Returns the new rank, which may be nothing, and the new perks.
    std::pair<Ref<rules::RankRule>, std::vector<Ref<rules::PerkRule>>> promote(Soldier& soldier) {
        Ref<rules::RankRule> rank = rules_.rankAt(soldier.experience());
        if (rank && rank != rules_.rankAt(findOrNull(base_.soldiers(), soldier.id, &Soldier::id)->experience())) {
            enter(soldier, {.deed = Deed::Promoted, .subject = rank->id});
        } else {
            rank = {};
        }
        return {rank, takePerksDue(soldier, rules_)};
    }

    void advance(Soldier& soldier) {
        const Aftermath::Veteran& veteran = veteranOf(soldier);
        const Soldier& before = *findOrNull(base_.soldiers(), soldier.id, &Soldier::id);
        learnFrom(soldier, veteran.exploits, veteran.hits,
                  rules_.campaign.learning * theatre_.humans.research.factor(rules::Bonus::Training) *
                      challengeOf(aftermath_));
        Spoils::Survivor& gains = result.survivors.emplace_back(reward(soldier));
        for (const rules::Skill skill : allOf<rules::Skill>()) {
            gains.learnt[skill] = soldier.skill(skill) - before.skill(skill);
        }
        std::tie(gains.promotion, gains.gained.perks) = promote(soldier);
        // Whoever goes on to another stage has no time to feel it.
        if (!goesOn(site_, aftermath_)) {
            gains.hospital = hospitalFor(veteran.health);
            tire(soldier, theatre_.now(), rules_.people.soldiering);
        }
        soldier.fitAt = theatre_.now() + gains.hospital;
    }

    const Theatre& theatre_;
    const Aftermath& aftermath_;
    const rules::GeoRules& rules_;
    const Site& site_;
    const HumanBase& base_;
    std::string place_;
    Random random_;
    std::map<SoldierId, std::vector<DiaryEntry>> deeds_;
};

} // namespace

bool goesOn(const Site& site, const Aftermath& aftermath) {
    return aftermath.won && aftermath.objectivesMet && site.engagement && site.engagement->next;
}

Homecoming homecomingOf(const Theatre& theatre, const Aftermath& aftermath) {
    HomecomingWriter writer(theatre, aftermath);
    writer.write();
    return std::move(writer.result);
}

} // namespace lw::geoscape
