#include "commander/commander.hpp"

#include "commander/staff.hpp"
#include "earth/atlas.hpp"
#include "rules/ruleset.hpp"

namespace lw::commander {
namespace {

/// Any of the world's larger cities that the console accepts.
void placeFirstBase(campaign::Console& console, const earth::Atlas& atlas, Random& random) {
    const auto cities = atlas.cities().first(std::min<std::size_t>(300, atlas.cities().size()));
    const std::size_t first = random.index(cities.size());
    for (std::size_t i = 0; i < cities.size(); ++i) {
        const earth::City& city = cities[(first + i) % cities.size()];
        if (console.submit(campaign::PlaceBase{city.position, city.name})) {
            return;
        }
    }
}

} // namespace

void Commander::act(campaign::Console& console, const campaign::World& world) {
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
            placeFirstBase(console, *world.atlas, random_);
        }
        return;
    }
    const auto runs = [&](geoscape::Desk desk) { return kind_ == CommanderKind::Standard || view.delegated[desk]; };
    if (runs(geoscape::Desk::Interception)) {
        directInterceptors(console, view);
    }
    if (kind_ == CommanderKind::Standard) {
        directTransports(console, view, world);
    }
    if (runs(geoscape::Desk::Research) && !view.researching && view.now.time_since_epoch() % 3h == Duration::zero()) {
        directResearch(console, world.rules->geo);
    }
    if (runs(geoscape::Desk::Supply) && view.now.time_since_epoch() % oneDay == Duration::zero()) {
        directSupply(console, world);
    }
}

} // namespace lw::commander
