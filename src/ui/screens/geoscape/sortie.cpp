#include "ui/screens/geoscape/sortie.hpp"

#include "core/overloaded.hpp"

namespace lw::ui {

Selection sortieTarget(const campaign::PlayerView& view, const Selection& selection) {
    const Selected thing = lookUp(view, selection);
    const auto* contact = std::get_if<const campaign::ContactView*>(&thing);
    return contact && !(*contact)->tracked ? Selection((*contact)->position) : selection;
}

campaign::Command sortieCommand(const Selection& target, const Wing& wing, geoscape::Engagement engagement,
                                const campaign::Waypoints& via) {
    using campaign::Command;
    return std::visit(
        Overloaded{
            [&](std::monostate) -> Command { return campaign::Recall{wing.front()}; },
            [&](earth::Position place) -> Command { return campaign::Patrol{wing.front(), place, engagement, via}; },
            [&](geoscape::ContactId id) -> Command { return campaign::Intercept{wing, id, engagement, via}; },
            [&](geoscape::SiteId id) -> Command { return campaign::Deploy{wing.front(), id, via}; },
            [&](geoscape::CraftId id) -> Command { return campaign::Escort{wing.front(), id}; },
            [&](geoscape::BaseId id) -> Command { return campaign::Transfer{wing.front(), id}; }},
        target);
}

std::vector<const campaign::AircraftView*> sortieCandidates(const campaign::PlayerView& view, const Selection& target) {
    const auto* base = std::get_if<geoscape::BaseId>(&target);
    const bool needsSquad = std::holds_alternative<geoscape::SiteId>(target);
    std::vector<const campaign::AircraftView*> suited;
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        const bool isTransport = aircraft.type->role == rules::CraftRole::Transport;
        if (base ? aircraft.base != *base : isTransport == needsSquad && target != Selection(aircraft.id)) {
            suited.push_back(&aircraft);
        }
    }
    return suited;
}

bool canFlySortie(const campaign::Console& console, const campaign::PlayerView& view, const Selection& selection) {
    const Selection target = sortieTarget(view, selection);
    return std::ranges::any_of(sortieCandidates(view, target), [&](const campaign::AircraftView* aircraft) {
        const campaign::Command command = sortieCommand(target, {aircraft->id});
        // The check refuses every other sortie that is short of fuel, but lets a chase be tried.
        const auto* chase = std::get_if<campaign::Intercept>(&command);
        const auto forecast = chase ? console.forecastChase(*chase) : std::nullopt;
        return console.check(command) && (!forecast || forecast->fuelMargin >= Km{});
    });
}

} // namespace lw::ui
