#include "ui/screens/geoscape/selection.hpp"

#include "core/overloaded.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui {

Selected lookUp(const campaign::PlayerView& view, const Selection& selection) {
    const auto among = [](const auto& items, auto id) {
        const auto* item = findById(items, id);
        return item ? Selected(item) : Selected();
    };
    return std::visit(Overloaded{[&](geoscape::ContactId id) { return among(view.contacts, id); },
                                 [&](geoscape::SiteId id) { return among(view.sites, id); },
                                 [&](geoscape::CraftId id) { return among(view.aircraft, id); },
                                 [&](geoscape::BaseId id) { return among(view.bases, id); },
                                 [](auto placeOrNothing) { return Selected(placeOrNothing); }},
                      selection);
}

std::optional<earth::Position> placeOf(const campaign::PlayerView& view, const Selection& selection) {
    using Place = std::optional<earth::Position>;
    return std::visit(Overloaded{[](std::monostate) { return Place(); },
                                 [](earth::Position place) { return Place(place); },
                                 [](const auto* thing) { return Place(thing->position); }},
                      lookUp(view, selection));
}

const campaign::AircraftView* sentTo(const campaign::PlayerView& view, const Selection& target) {
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        if (isBusy(aircraft) && ((aircraft.prey && target == Selection(*aircraft.prey)) ||
                                 (aircraft.site && target == Selection(*aircraft.site)))) {
            return &aircraft;
        }
    }
    return nullptr;
}

std::string_view sortieVerb(const campaign::PlayerView& view, const Selection& target) {
    return std::visit(
        Overloaded{[](std::monostate) { return ""; }, [](earth::Position) { return "Patrol here"; },
                   [](const campaign::ContactView* contact) { return contact->tracked ? "Intercept" : "Search"; },
                   [](const campaign::SiteView*) { return "Send squad"; },
                   [](const campaign::AircraftView* aircraft) { return isAtHome(*aircraft) ? "" : "Escort"; },
                   [&](const campaign::BaseView*) { return view.bases.size() > 1 ? "Transfer here" : ""; }},
        lookUp(view, target));
}

} // namespace lw::ui
