#include "commander/commander.hpp"

#include "commander/departments.hpp"
#include "commander/siting.hpp"
#include "rules/ruleset.hpp"

namespace lw::commander {
namespace {

/// The best of a few large cities, so that campaigns differ and none starts in a remote place.
void placeFirstBase(campaign::Console& console, const campaign::StaticData& world, Random& random) {
    constexpr int considered = 4;
    constexpr int attempts = 20;
    const auto cities = largeCities(*world.atlas);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::vector<earth::City> candidates;
        std::generate_n(std::back_inserter(candidates), considered, [&] { return random.pick(cities); });
        const earth::City city =
            bestPlaceForABase(console.view(), *world.atlas, candidates, world.rules->geo.commander.expansion);
        if (console.submit(campaign::PlaceBase{city.position, city.name})) {
            return;
        }
    }
}

} // namespace

void Commander::act(campaign::Console& console, const campaign::StaticData& world) {
    if (console.battle() != nullptr &&
        (kind_ == CommanderKind::Person || !console.submit(campaign::ConcludeBattle{}))) {
        return;
    }
    const campaign::PlayerView view = console.view();
    if (view.encounter || view.standing != geoscape::Standing::Running) {
        return;
    }
    if (view.bases.empty()) {
        if (kind_ != CommanderKind::Person) {
            placeFirstBase(console, world, random_);
        }
        return;
    }
    const auto runs = [&](geoscape::Department department) {
        return kind_ == CommanderKind::Standard || view.delegated[department];
    };
    if (runs(geoscape::Department::Interception)) {
        directInterceptors(console, view, world.rules->geo.commander.interception);
    }
    if (kind_ == CommanderKind::Standard) {
        directTransports(console, view, world);
    }
    if (runs(geoscape::Department::Research) && !view.researching &&
        view.now.time_since_epoch() % 3h == Duration::zero()) {
        directResearch(console, world.rules->geo);
    }
    if (runs(geoscape::Department::Supply) && view.now.time_since_epoch() % oneDay == Duration::zero()) {
        directSupply(console, world, kind_ == CommanderKind::Standard ? Authority::Full : Authority::Delegated);
    }
}

} // namespace lw::commander
