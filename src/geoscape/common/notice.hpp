/// What the player is told of the geoscape, as typed values that the faces turn into sentences.
#pragma once

#include "core/money.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "geoscape/common/ids.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lw::rules {
struct TopicRule;
}

namespace lw::geoscape {

/// Beside each kind are the members of Notice that it fills.
enum class NoticeKind : std::uint8_t {
    // These stop the clock on their tick.
    UfoDetected,     ///< contact
    ContactLost,     ///< contact
    SiteOpened,      ///< site; contact, for a UFO that crashed or landed
    DogfightStarted, ///< aircraft, contact
    UfoDestroyed,    ///< contact
    UfoSank,         ///< contact
    UfoEscaped,      ///< contact
    AircraftLost,    ///< aircraft
    BattleDue,       ///< site; aircraft, or the base that is attacked
    BaseLost,        ///< base
    BlocLeft,        ///< subject
    MonthEnded,      ///< amount: funding less upkeep
    ResearchDone,    ///< topic, subject
    BaseSpotted,     ///< base: a scout has found it, and an attack may follow
    BlocWavering,    ///< subject: it will leave at the next review unless it is calmed
    CouncilWarning,  ///< count: the campaign is lost if this many more blocs leave, and they may
    InDebt,          ///< amount: the campaign is lost if the debt lasts
    CampaignWon,     ///<
    CampaignLost,    ///<
    // These only go to the log.
    FuelLow,          ///< aircraft
    AircraftHome,     ///< aircraft, base
    AircraftReady,    ///< aircraft, base
    AircraftDiverted, ///< aircraft, and its new base
    UfoLeft,          ///< contact
    SiteClosed,       ///< site
    FacilityBuilt,    ///< base, subject
    BattleWon,        ///< site, amount: what the salvage would sell for
    BattleLost,       ///< site
    PanicRose,        ///< subject: the bloc; count: its panic now
    Manufactured,     ///< base, subject, count
    Delivered,        ///< base, subject, count
    DeliveryRerouted, ///< its new base, subject, count
    DeliveryRefunded, ///< subject, count, amount
    Restocked,        ///< base, amount
    LeftToLocals,     ///< site, amount
    Rumour,           ///< subject: the nearest city; count: 1 if it is of an outpost
};
constexpr auto namesOf(NoticeKind /*tag*/) {
    return names("ufo-detected", "contact-lost", "site-opened", "dogfight-started", "ufo-destroyed", "ufo-sank",
                 "ufo-escaped", "aircraft-lost", "battle-due", "base-lost", "bloc-left", "month-ended", "research-done",
                 "base-spotted", "bloc-wavering", "council-warning", "in-debt", "campaign-won", "campaign-lost",
                 "fuel-low", "aircraft-home", "aircraft-ready", "aircraft-diverted", "ufo-left", "site-closed",
                 "facility-built", "battle-won", "battle-lost", "panic-rose", "manufactured", "delivered",
                 "delivery-rerouted", "delivery-refunded", "restocked", "left-to-locals", "rumour");
}

constexpr bool stopsTheClock(NoticeKind kind) {
    return kind <= NoticeKind::CampaignLost;
}

/// The name is kept beside the id because the thing may be gone by the time that it is read.
template <class IdType>
struct Named {
    IdType id;
    std::string name;
};

struct Notice {
    NoticeKind kind{};
    std::optional<earth::Position> place;
    std::optional<Named<ContactId>> contact;
    std::optional<Named<CraftId>> aircraft;
    std::optional<Named<SiteId>> site;
    std::optional<Named<BaseId>> base;
    Ref<rules::TopicRule> topic;
    std::string subject;
    int count = 0;
    Money amount;
    GameTime time;
};

/// The geoscape's clock, and the notices that have not been read. Only the clock is state.
class Newsdesk {
public:
    Newsdesk() = default;
    explicit Newsdesk(GameTime now) : now_(now) {}

    GameTime now() const { return now_; }
    void advanceTo(GameTime time) { now_ = time; }

    void post(Notice notice) {
        notice.time = now_;
        urgent_ = urgent_ || stopsTheClock(notice.kind);
        unread_.push_back(std::move(notice));
    }

    /// Whether a notice that stops the clock was posted since this was last asked.
    bool takeUrgency() { return std::exchange(urgent_, false); }
    std::vector<Notice> takeUnread() { return std::exchange(unread_, {}); }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, now_); }

private:
    GameTime now_;
    std::vector<Notice> unread_;
    bool urgent_ = false;
};

} // namespace lw::geoscape
