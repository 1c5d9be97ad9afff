/// What a notice does: stop the clock, show a card, or only go to the log.
#pragma once

#include "campaign/views/player_view.hpp"
#include "geoscape/common/notice.hpp"

namespace lw::campaign {

/// What a kind of notice does. All of them go to the log.
enum class Urgency : std::uint8_t { Pause, Notify, Log };
constexpr auto namesOf(Urgency /*tag*/) {
    return names("pause", "notify", "log");
}

using Urgencies = PerEnum<geoscape::NoticeKind, Urgency>;

constexpr Urgencies usualUrgencies() {
    using enum geoscape::NoticeKind;
    Urgencies urgencies;
    for (const geoscape::NoticeKind kind : allOf<geoscape::NoticeKind>()) {
        urgencies[kind] = stopsTheClock(kind) ? Urgency::Pause : Urgency::Log;
    }
    for (const geoscape::NoticeKind kind :
         {ContactLost,   UfoDestroyed, UfoSank,          UfoEscaped,           FuelLow,        AircraftDiverted,
          FacilityBuilt, Manufactured, DeliveryRerouted, DeliveryRefunded,     WreckRecovered, PrisonerFound,
          PrisonerDied,  LeadOpened,   OperationFoiled,  CountermeasureLapsed, DecoyUnmasked,  WardenSpoke,
          RequestLapsed, BlocReturned, RuseEnded,        PilotRescued,         PilotLost}) {
        urgencies[kind] = Urgency::Notify;
    }
    return urgencies;
}

/// What the player `wanted`, less whatever a deputy or standing orders see to. What has a screen of its own, such as a
/// battle or a dogfight that is watched, is only logged. `wasAnnounced` is whether its subject has been in the news.
Urgency urgencyOf(const geoscape::Notice& notice, const PlayerView& view, const Urgencies& wanted, bool wasAnnounced);

/// Whether a dogfight with this UFO stops the clock, to be watched.
bool isWatched(geoscape::ContactId contact, const PlayerView& view, const Urgencies& wanted);

/// Whether it lies beyond the range of every transport, however well fuelled.
bool isBeyondEveryTransport(const PlayerView& view, earth::Position place);

} // namespace lw::campaign
