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
    if (kind_ == CommanderKind::Person) {
        return;
    }
    if (console.battle() != nullptr && !console.submit(campaign::ConcludeBattle{})) {
        return;
    }
    const campaign::PlayerView view = console.view();
    if (view.encounter || view.standing != geoscape::Standing::Running) {
        return;
    }
    if (view.bases.empty()) {
        placeFirstBase(console, *world.atlas, random_);
    } else if (kind_ == CommanderKind::Standard) {
        directInterceptors(console, view);
        directTransports(console, view);
        if (view.now.time_since_epoch() % oneDay == Duration::zero()) {
            keepUpStrength(console, world.rules->geo);
        }
    }
}

} // namespace lw::commander
