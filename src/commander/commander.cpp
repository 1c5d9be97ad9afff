#include "commander/commander.hpp"

#include "battle/battle.hpp"
#include "commander/siting.hpp"
#include "commander/strategy.hpp"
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

void Commander::seeToBattle(campaign::Console& console, const campaign::StaticData& world) const {
    if (console.battle()->finished()) {
        std::ignore = console.submit(campaign::ConcludeBattle{});
    }
    const battle::Battle* const due = console.battle();
    if (!due || due->elapsed() > Duration{} || !due->orders().empty()) {
        return;
    }
    std::vector<battle::Order> orders = strategyOf(kind_)->openBattle(due->view(), *world.rules);
    if (tactic_ != battle::Tactic::Auto) {
        orders.emplace_back(battle::order::SetTactic{tactic_});
    }
    for (const battle::Order& order : orders) {
        std::ignore = console.submit(campaign::GiveOrder{order});
    }
}

void Commander::act(campaign::Console& console, const campaign::StaticData& world) {
    if (console.battle() != nullptr && kind_ != CommanderKind::Person) {
        seeToBattle(console, world);
    }
    if (console.battle() != nullptr) {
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
    const std::unique_ptr<Strategy> strategy = strategyOf(kind_);
    strategy->act({console, view, world, strategy->policies(world.rules->geo)});
}

} // namespace lw::commander
