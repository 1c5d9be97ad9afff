/// What the player is told of the geoscape, as typed values that the faces turn into sentences.
#pragma once

#include "core/money.hpp"
#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "geoscape/common/labels.hpp"
#include "geoscape/common/leads.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace lw::geoscape {

/// Beside each kind are the members of Notice that it fills.
enum class NoticeKind : std::uint8_t {
    // These stop the clock on their tick.
    UfoDetected,        ///< contact
    ContactLost,        ///< contact
    SiteOpened,         ///< site; contact, for a UFO that crashed or landed
    DogfightStarted,    ///< aircraft, contact; count: 1 if it goes on from one that has just been fought there
    UfoDestroyed,       ///< contact
    UfoSank,            ///< contact
    UfoEscaped,         ///< contact
    AircraftLost,       ///< aircraft
    BattleDue,          ///< site; aircraft, or the base that is attacked
    BaseLost,           ///< base
    BlocLeft,           ///< subject
    MonthEnded,         ///< amount: funding less upkeep
    ResearchDone,       ///< topic, subject
    BaseSpotted,        ///< base: a scout has found it, and an attack may follow
    BlocWavering,       ///< subject: it will leave at the next review unless it is calmed
    CouncilWarning,     ///< count: the campaign is lost if this many more blocs leave, and they may
    InDebt,             ///< amount: the campaign is lost if the debt lasts
    AssaultInbound,     ///< contact, base
    RequestMade,        ///< subject
    OperationSucceeded, ///< hindsight
    CountermeasureSeen, ///< subject
    CampaignWon,        ///<
    CampaignLost,       ///<
    // These only go to the log.
    FuelLow,              ///< aircraft
    AircraftHome,         ///< aircraft, base
    AircraftReady,        ///< aircraft, base
    AircraftDiverted,     ///< aircraft, and its new base
    UfoLeft,              ///< contact
    SiteClosed,           ///< site
    FacilityBuilt,        ///< base, subject
    BattleWon,            ///< site, amount: what the salvage would sell for
    BattleLost,           ///< site
    PanicRose,            ///< subject: the bloc; count: its panic now
    Manufactured,         ///< base, subject, count
    Delivered,            ///< base, subject, count
    DeliveryRerouted,     ///< its new base, subject, count
    DeliveryRefunded,     ///< subject, count, amount
    Restocked,            ///< base, amount
    LeftToLocals,         ///< site, amount
    Rumour,               ///< subject: the nearest city; count: 1 if it is of an outpost
    WreckRecovered,       ///< site, amount: what the salvage would sell for
    PrisonerFound,        ///< site; subject: the soldier who is held there
    PrisonerDied,         ///< subject
    LeadOpened,           ///< lead
    OperationFoiled,      ///< hindsight
    CountermeasureLapsed, ///< subject
    DecoyUnmasked,        ///< contact
    WardenSpoke,          ///< transmission
    RequestLapsed,        ///< subject
    BlocReturned,         ///< subject
    RuseEnded,            ///< subject
    PilotRescued,         ///< subject
    PilotLost,            ///< subject
};
constexpr auto namesOf(NoticeKind /*tag*/) {
    return names("ufo-detected", "contact-lost", "site-opened", "dogfight-started", "ufo-destroyed", "ufo-sank",
                 "ufo-escaped", "aircraft-lost", "battle-due", "base-lost", "bloc-left", "month-ended", "research-done",
                 "base-spotted", "bloc-wavering", "council-warning", "in-debt", "assault-inbound", "request-made",
                 "operation-succeeded", "countermeasure-seen", "campaign-won", "campaign-lost", "fuel-low",
                 "aircraft-home", "aircraft-ready", "aircraft-diverted", "ufo-left", "site-closed", "facility-built",
                 "battle-won", "battle-lost", "panic-rose", "manufactured", "delivered", "delivery-rerouted",
                 "delivery-refunded", "restocked", "left-to-locals", "rumour", "wreck-recovered", "prisoner-found",
                 "prisoner-died", "lead-opened", "operation-foiled", "countermeasure-lapsed", "decoy-unmasked",
                 "warden-spoke", "request-lapsed", "bloc-returned", "ruse-ended", "pilot-rescued", "pilot-lost");
}

constexpr bool stopsTheClock(NoticeKind kind) {
    return kind <= NoticeKind::CampaignLost;
}

struct Notice {
    NoticeKind kind{};
    std::optional<earth::Position> place;
    std::optional<ContactLabel> contact;
    std::optional<AircraftLabel> aircraft;
    std::optional<SiteLabel> site;
    std::optional<BaseLabel> base;
    Ref<rules::TopicRule> topic;
    Subject subject;
    int count = 0;
    Money amount;
    GameTime time;
    std::optional<LeadId> lead;
    std::optional<Hindsight> hindsight;
    std::optional<Transmission> transmission;
};

/// The notices that have not been read. It is not saved.
class NoticeQueue {
public:
    void post(Notice notice) {
        urgent_ = urgent_ || stopsTheClock(notice.kind);
        unread_.push_back(std::move(notice));
    }

    /// Whether a notice that stops the clock was posted since this was last asked.
    bool takeUrgency() { return std::exchange(urgent_, false); }
    std::vector<Notice> takeUnread() { return std::exchange(unread_, {}); }

private:
    std::vector<Notice> unread_;
    bool urgent_ = false;
};

} // namespace lw::geoscape
