#include "ui/screens/geoscape/selection.hpp"

#include "core/overloaded.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "words/names.hpp"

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

Text nameOfSelected(const campaign::PlayerView& view, const Selection& selection) {
    return std::visit(Overloaded{[](const campaign::ContactView* contact) { return shownName(*contact); },
                                 [](const campaign::SiteView* site) { return shownName(*site); },
                                 [](const campaign::AircraftView* aircraft) { return shownName(*aircraft); },
                                 [](const campaign::BaseView* base) { return verbatim(base->name); },
                                 [](auto /*placeOrNothing*/) { return Text(); }},
                      lookUp(view, selection));
}

std::optional<Button> sortieButton(const campaign::PlayerView& view, const Selection& target) {
    using Offered = std::optional<Button>;
    const auto offer = [](Text verb, std::string_view kind) {
        return Offered(Button{.label = std::move(verb), .id = guided::planSortie(kind)});
    };
    return std::visit(Overloaded{[](std::monostate) { return Offered(); },
                                 [&](earth::Position) { return offer(tr("Patrol here"), "patrol"); },
                                 [&](const campaign::ContactView* contact) {
                                     return contact->tracked ? offer(tr("Intercept"), "intercept")
                                                             : offer(trc("verb", "Search"), "search");
                                 },
                                 [&](const campaign::SiteView*) { return offer(tr("Send squad"), "deploy"); },
                                 [&](const campaign::AircraftView* aircraft) {
                                     return isAtHome(*aircraft) ? Offered() : offer(trc("verb", "Escort"), "escort");
                                 },
                                 [&](const campaign::BaseView*) {
                                     return view.bases.size() > 1 ? offer(tr("Transfer here"), "transfer") : Offered();
                                 }},
                      lookUp(view, target));
}

} // namespace lw::ui
