#include "ui/screens/geoscape/campaign_scene.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui {

void addRoute(GlobeScene& scene, earth::Position from, const std::vector<earth::Position>& through, Colour colour) {
    for (const earth::Position& to : through) {
        scene.routes.push_back({from, to, colour, &to == &through.back()});
        from = to;
    }
}

void addFuelRange(GlobeScene& scene, const campaign::PlayerView& view, const campaign::AircraftView& aircraft) {
    // The true limit is an ellipse round the aircraft and its base. This is the circle about the aircraft inside it.
    const campaign::BaseView* base = findById(view.bases, aircraft.base);
    const Km reach = (aircraft.fuel - (base ? distance(aircraft.position, base->position) : Km{})) / 2;
    if (reach > Km{}) {
        scene.rings.push_back({{aircraft.position, reach}, palette::warning.faded(0.85F), true});
    }
}

CampaignScene sceneOf(const campaign::PlayerView& view, const Selection& selection) {
    CampaignScene shown{.scene = {.time = view.now}};
    GlobeScene& scene = shown.scene;
    const auto mark = [&](const auto& thing, Icon icon, Colour colour, std::optional<Degrees> course = {}) {
        shown.subjects.emplace_back(thing.id);
        scene.markers.push_back(
            {thing.position, icon, colour, nameOfSelected(view, thing.id), course, selection == shown.subjects.back()});
    };

    // What stands still comes first, since of two markers that overlap, the later is moved aside.
    for (const campaign::BaseView& base : view.bases) {
        mark(base, symbols::base, palette::accent);
        if (base.radarRange > Km{}) {
            scene.radarCover.push_back({base.position, base.radarRange});
        }
    }
    for (const campaign::SiteView& site : view.sites) {
        mark(site, symbolOf(site.kind), palette::warning);
        scene.markers.back().selected |= site.contact && selection == Selection(*site.contact);
    }
    for (const campaign::ContactView& contact : view.contacts) {
        if (std::ranges::count(view.sites, contact.id, &campaign::SiteView::contact) > 0) {
            continue;
        }
        mark(contact, symbolOf(contact, view), contact.tracked ? palette::danger : palette::muted);
        if (contact.tracked && !contact.landed) {
            const earth::Position ahead =
                travel(contact.position, contact.heading, std::max(Km{500}, contact.speed * 20min));
            scene.routes.push_back({contact.position, ahead, palette::danger.faded(0.7F)});
        }
    }
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        if (selection == Selection(aircraft.id)) {
            addFuelRange(scene, view, aircraft);
        }
        if (!isAtHome(aircraft)) {
            mark(aircraft, symbolOf(*aircraft.type), palette::accent, aircraft.heading);
            addRoute(scene, aircraft.position, aircraft.route, palette::accent);
            scene.rings.push_back({{aircraft.position, aircraft.type->sensors}, palette::accent.faded(0.3F)});
        }
    }
    for (const campaign::RumourView& rumour : view.rumours) {
        const bool selected = selection == shown.subjects.emplace_back(rumour.place);
        scene.markers.push_back(
            {rumour.place, emblems::talk, palette::warning.faded(0.8F), tr("Rumour"), {}, selected});
    }
    if (const auto* place = std::get_if<earth::Position>(&selection);
        place && std::ranges::count(shown.subjects, selection) == 0) {
        scene.markers.push_back({*place, icons::target, palette::text});
    }
    return shown;
}

} // namespace lw::ui
