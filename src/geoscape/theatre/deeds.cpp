#include "geoscape/theatre/deeds.hpp"

#include "core/find.hpp"
#include "rules/battle/force_rules.hpp"

namespace lw::geoscape {
namespace {

using rules::Deed;
using rules::Exploits;

constexpr int manyKills = 4;
constexpr double longShotM = 45;
constexpr double closeKillM = 3;
constexpr int longUnderFireS = 5;

class DeedFinder {
public:
    DeedFinder(const Soldier& soldier, const Aftermath& aftermath, std::span<const Soldier> squad)
        : soldier_(soldier), aftermath_(aftermath), squad_(squad),
          own_(*findOrNull(aftermath.squad, soldier.id, &Aftermath::Veteran::soldier)) {}

    void findKills() {
        const std::vector<Exploits::Kill>& kills = own_.exploits.kills;
        if (kills.empty()) {
            return;
        }
        const auto [nearest, farthest] = std::ranges::minmax(kills, {}, &Exploits::Kill::metres);
        const auto great = std::ranges::find_if(kills, [&](const Exploits::Kill& kill) {
            return kill.unit == aftermath_.greatest &&
                   (kill.unit->seat || kill.unit->vehicle || kill.unit->steadiesM > 0);
        });
        addIf(soldier_.kills() == 0, {.deed = Deed::FirstKill, .subject = kills.front().unit->id});
        addIf(own_.kills >= manyKills, {.deed = Deed::ManyKills, .count = own_.kills});
        addIf(own_.kills > 1 && own_.kills < manyKills &&
                  isAlone([&](const auto& mate) { return mate.kills >= own_.kills; }),
              {.deed = Deed::MostKills, .count = own_.kills});
        addIf(farthest.metres >= longShotM,
              {.deed = Deed::LongShot, .subject = farthest.unit->id, .count = static_cast<int>(farthest.metres)});
        addIf(nearest.metres <= closeKillM, {.deed = Deed::CloseKill, .subject = nearest.unit->id});
        if (great != kills.end()) {
            deeds.push_back({.deed = Deed::GreatKill, .subject = great->unit->id});
        }
    }

    void findHelp() {
        for (const Aftermath::Veteran& mate : aftermath_.squad) {
            const Soldier* known = findOrNull(squad_, mate.soldier, &Soldier::id);
            if (!known || &mate == &own_) {
                continue;
            }
            const std::uint32_t tag = mate.soldier.number;
            addIf(!mate.dead && std::ranges::count(own_.exploits.saved, tag) > 0, {Deed::SavedMate, known->name});
            addIf(!mate.dead && std::ranges::count(own_.exploits.carriedOut, tag) > 0, {Deed::CarriedOut, known->name});
            addIf(std::ranges::count(mate.exploits.saved, soldier_.id.number) > 0, {Deed::WasSaved, known->name});
            addIf(own_.exploits.succeeded == tag, {Deed::TookCommand, known->name});
        }
    }

    void findTheRest() {
        const Exploits& exploits = own_.exploits;
        const auto all = static_cast<int>(aftermath_.squad.size());
        addIf(soldier_.battles() == 0, {Deed::FirstBattle});
        addIf(exploits.wentDown, {.deed = Deed::WentDown, .subject = exploits.lastHitBy ? exploits.lastHitBy->id : ""});
        addIf(exploits.panicked, {Deed::Panicked});
        addIf(all > 1 && isAlone([](const auto& mate) { return !mate.dead; }),
              {.deed = Deed::SoleSurvivor, .count = all});
        addIf(own_.led && aftermath_.won && own_.health >= 1 &&
                  isAlone([](const auto& mate) { return mate.led || mate.health < 1; }),
              {Deed::LedUnhurt});
        addIf(exploits.secondsUnderFire >= longUnderFireS && isAlone([&](const auto& mate) {
                  return !mate.dead && mate.exploits.secondsUnderFire > exploits.secondsUnderFire;
              }),
              {.deed = Deed::UnderFire, .count = exploits.secondsUnderFire});
        for (const Ref<rules::UnitRule> unit : exploits.stunned) {
            addIf(std::ranges::count(aftermath_.captives, unit) > 0, {.deed = Deed::TookAlive, .subject = unit->id});
        }
        for (const Ref<rules::TraitRule> trait : soldier_.qualities.traits) {
            addIf(std::ranges::count(exploits.shown, trait->id) > 0, {.deed = Deed::Habit, .subject = trait->id});
        }
    }

    std::vector<DiaryEntry> deeds;

private:
    void addIf(bool done, DiaryEntry entry) {
        if (done) {
            deeds.push_back(std::move(entry));
        }
    }
    /// Whether it is true of no mate.
    bool isAlone(auto holds) const {
        return std::ranges::none_of(aftermath_.squad,
                                    [&](const Aftermath::Veteran& mate) { return &mate != &own_ && holds(mate); });
    }

    const Soldier& soldier_;
    const Aftermath& aftermath_;
    std::span<const Soldier> squad_;
    const Aftermath::Veteran& own_;
};

} // namespace

std::vector<DiaryEntry> deedsOf(const Soldier& soldier, const Aftermath& aftermath, std::span<const Soldier> squad) {
    DeedFinder finder(soldier, aftermath, squad);
    finder.findTheRest();
    finder.findKills();
    finder.findHelp();
    return std::move(finder.deeds);
}

} // namespace lw::geoscape
