/// The controls that lessons point at. The screen that shows one gives it the id from here.
#pragma once

#include "ui/kit/input/control.hpp"

namespace lw::ui::guided {

// On the globe.
inline constexpr ControlId establishBase("establish-base");
inline constexpr ControlId nextEvent("next-event");
inline constexpr ControlId dismissAlert("dismiss-alert");
inline constexpr ControlId launch("launch");
inline constexpr ControlId cancelSortie("cancel-sortie");
inline constexpr ControlId fight("fight");
inline constexpr ControlId objective("objective");
inline constexpr ControlId finishGuide("finish-guide");

/// The button that opens the launch dialog, on an alert or a card, for one kind of sortie.
constexpr ControlId planSortie(std::string_view kind) {
    return ControlId("plan-sortie", kind);
}

/// The rows of the list beside the globe.
inline ControlId contactRow(std::uint64_t contact) {
    return ControlId("contact-row", std::to_string(contact));
}
inline ControlId siteRow(std::uint64_t site) {
    return ControlId("site-row", std::to_string(site));
}

// In the command centre.
inline constexpr ControlId addToQueue("add-to-queue");
inline constexpr ControlId backToGlobe("back-to-globe");

// Before a battle.
inline constexpr ControlId beginBattle("begin-battle");

} // namespace lw::ui::guided
