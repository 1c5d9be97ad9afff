#include "ui/screens/geoscape/roster.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

Entry entryFor(const campaign::PlayerView& view, const campaign::ContactView& contact) {
    if (!contact.tracked) {
        return {.control = {.tip = "Where it was last seen. A search may find it again."},
                .icon = symbolOf(contact),
                .colour = palette::muted,
                .detail = view.now - contact.seenAt < 1min ? "Just lost"
                                                           : "Lost " + formatSpan(view.now - contact.seenAt) + " ago"};
    }
    const std::string speed = contact.speed > Kmh{} ? formatSpeed(contact.speed) : "";
    return {.control = {.tip = "A UFO on the radar, and its speed."},
            .icon = symbolOf(contact),
            .colour = palette::danger,
            .detail = contact.type->name,
            .note = contact.landed ? "Landed" : speed};
}

Entry entryFor(const campaign::PlayerView& view, const campaign::SiteView& site) {
    return {.control = {.tip = site.endsAt ? "Aliens on the ground, and how long they will stay."
                                           : "Aliens on the ground."},
            .icon = symbolOf(site.kind),
            .colour = palette::warning,
            .detail = site.ufo ? site.ufo->name
                               : std::string(site.kind == rules::SiteKind::Finale ? "The Overmind's seat" : "Outpost"),
            .note = site.endsAt ? formatSpan(*site.endsAt - view.now) : ""};
}

Entry entryFor(const campaign::PlayerView& view, const campaign::AircraftView& aircraft) {
    return {.control = {.tip = "What it is doing, and how full its tanks are."},
            .icon = symbolOf(*aircraft.type),
            .colour = colourOf(aircraft),
            .detail = activityOf(view, aircraft),
            .note = "Fuel " + formatShare(aircraft.fuel / aircraft.type->range)};
}

Entry entryFor(const campaign::PlayerView& view, const campaign::BaseView& base) {
    return {.control = {.tip = "Who is stationed there."},
            .icon = symbols::base,
            .detail = fmt::format("{} aircraft, {}",
                                  std::ranges::count(view.aircraft, base.id, &campaign::AircraftView::base),
                                  counted(base.soldiers, "soldier"))};
}

Entry entryFor(const campaign::PlayerView& view, const campaign::RumourView& rumour) {
    return {.control = {.tip = "What people say, and how long ago. A patrol may find it."},
            .icon = emblems::talk,
            .colour = palette::warning,
            .detail = (rumour.outpost ? "Something has dug in · " : "Lights came down · ") +
                      formatDays(view.now - rumour.time + 1s)};
}

std::pair<std::string, Selection> identityOf(const campaign::RumourView& rumour) {
    return {"Near " + rumour.city, rumour.place};
}

std::pair<std::string, Selection> identityOf(const auto& thing) {
    return {thing.name, thing.id};
}

} // namespace

std::optional<Selection> Roster::show(Ui& ui, Rect area, const campaign::PlayerView& view, const Selection& selection) {
    std::optional<Selection> clicked;
    const Rect body =
        panel(ui, area.takeTop(std::min(area.h, scroller_.contentHeight() + 2 * space::small)), space::small);
    scroller_.show(ui, body, [&](Rect& rest) {
        const auto section = [&](std::string_view caption, const auto& things) {
            Rect heading = rest.takeTop(30).inset(space::small);
            takeCaption(ui, heading, caption);
            for (const auto& thing : things) {
                Entry spec = entryFor(view, thing);
                const auto [name, subject] = identityOf(thing);
                spec.control.label = name;
                spec.control.tip = name + ". " + spec.control.tip;
                spec.selected = selection == subject;
                if (entry(ui, rest.takeTop(Entry::height), spec)) {
                    clicked = subject;
                }
            }
        };
        section("Contacts", view.contacts);
        if (view.contacts.empty()) {
            label(ui, rest.takeTop(24, space::tiny).inset(space::small, 0), "The radar is clear.",
                  {Type::Body, palette::muted});
        }
        if (!view.sites.empty()) {
            section("Sites", view.sites);
        }
        if (!view.aircraft.empty()) {
            section("Aircraft", view.aircraft);
        }
        section("Bases", view.bases);
        if (!view.rumours.empty()) {
            section("Rumours", view.rumours);
        }
    });
    return clicked;
}

} // namespace lw::ui
