#include "ui/screens/geoscape/globe_list.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"

namespace lw::ui {
namespace {

ListEntry entryFor(const campaign::PlayerView& view, const campaign::ContactView& contact) {
    if (!contact.tracked) {
        return {.control = {.tip = tr("Where it was last seen. A search may find it again.")},
                .icon = symbolOf(contact, view),
                .colour = palette::muted,
                .detail = view.now - contact.seenAt < 1min
                              ? tr("Just lost")
                              : tr("Lost {span} ago", {{"span", showSpan(view.now - contact.seenAt)}})};
    }
    const Text speed = contact.speed > Kmh{} ? formatSpeed(contact.speed) : Text();
    return {.control = {.tip = tr("A UFO on the radar, and its speed.")},
            .icon = symbolOf(contact, view),
            .colour = palette::danger,
            .detail = nameOfUfoType(*contact.type, view),
            .note = contact.landed ? trc("UFO", "Landed") : speed};
}

ListEntry entryFor(const campaign::PlayerView& view, const campaign::SiteView& site) {
    const Text stronghold = site.kind == rules::SiteKind::Finale ? tr("The Overmind's seat") : tr("Outpost");
    const Text held = site.lair ? shownName(*site.warden) : stronghold;
    const Text ground = site.aircraftLost ? tr("Our pilot") : held;
    return {.control = {.tip = site.endsAt ? tr("Aliens on the ground, and how long they will stay.")
                                           : tr("Aliens on the ground.")},
            .icon = symbolOf(site.kind),
            .colour = palette::warning,
            .detail = site.ufo ? nameOfUfoType(*site.ufo, view) : ground,
            .note = site.endsAt ? showSpan(*site.endsAt - view.now) : Text()};
}

ListEntry entryFor(const campaign::PlayerView& view, const campaign::AircraftView& aircraft) {
    return {.control = {.tip = tr("What it is doing, and how full its tanks are.")},
            .icon = symbolOf(*aircraft.type),
            .colour = colourOf(aircraft),
            .detail = activityOf(view, aircraft),
            .note = tr("Fuel {share}", {{"share", formatShare(aircraft.fuel / aircraft.type->range)}})};
}

ListEntry entryFor(const campaign::PlayerView& view, const campaign::BaseView& base) {
    return {.control = {.tip = tr("Who is stationed there.")},
            .icon = symbols::base,
            .detail = joined({trn("{count} aircraft", "{count} aircraft",
                                  std::ranges::count(view.aircraft, base.id, &campaign::AircraftView::base)),
                              trn("{count} soldier", "{count} soldiers", base.soldiers)},
                             ", ")};
}

ListEntry entryFor(const campaign::PlayerView& view, const campaign::RumourView& rumour) {
    return {.control = {.tip = tr("What people say, and how long ago. A patrol may find it.")},
            .icon = emblems::talk,
            .colour = palette::warning,
            .detail = joined({rumour.outpost ? tr("Something has dug in") : tr("Lights came down"),
                              formatDays(view.now - rumour.time + 1s)},
                             " · "),
            .wraps = true};
}

std::pair<Text, Selection> identityOf(const campaign::PlayerView& /*view*/, const campaign::RumourView& rumour) {
    return {tr("Near {city}", {{"city", placeName(rumour.city)}}), rumour.place};
}

std::pair<Text, Selection> identityOf(const campaign::PlayerView& view, const auto& thing) {
    return {nameOfSelected(view, thing.id), thing.id};
}

} // namespace

std::optional<ControlId> GlobeList::idOfRow(const Selection& subject) {
    if (const auto* contact = std::get_if<geoscape::ContactId>(&subject)) {
        return guided::contactRow(contact->number);
    }
    const auto* site = std::get_if<geoscape::SiteId>(&subject);
    return site ? std::optional(guided::siteRow(site->number)) : std::nullopt;
}

std::optional<Selection> GlobeList::show(Ui& ui, Rect area, const campaign::PlayerView& view,
                                         const Selection& selection) {
    std::optional<Selection> clicked;
    const Rect body =
        panel(ui, area.takeTop(std::min(area.h, scroller_.contentHeight() + 2 * space::small)), space::small);
    scroller_.show(ui, body, [&](Rect& rest) {
        const auto section = [&](const Text& caption, const auto& things) {
            Rect heading = rest.takeTop(30).inset(space::small);
            takeCaption(ui, heading, caption);
            for (const auto& thing : things) {
                ListEntry spec = entryFor(view, thing);
                const auto [name, subject] = identityOf(view, thing);
                spec.control.label = name;
                spec.control.tip = joined({asSentence(name), spec.control.tip}, " ");
                spec.control.id = idOfRow(subject);
                spec.selected = selection == subject;
                if (entry(ui, rest.takeTop(entryHeight(ui, rest.w, spec)), spec)) {
                    clicked = subject;
                }
            }
        };
        section(tr("Contacts"), view.contacts);
        if (view.contacts.empty()) {
            label(ui, rest.takeTop(24, space::tiny).inset(space::small, 0), tr("The radar is clear."),
                  {Type::Body, palette::muted});
        }
        if (!view.sites.empty()) {
            section(tr("Sites"), view.sites);
        }
        if (!view.aircraft.empty()) {
            section(trc("plural", "Aircraft"), view.aircraft);
        }
        section(tr("Bases"), view.bases);
        if (!view.rumours.empty()) {
            section(tr("Rumours"), view.rumours);
        }
    });
    return clicked;
}

} // namespace lw::ui
