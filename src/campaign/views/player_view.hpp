/// The geoscape as the player knows it: a snapshot of values, with nothing in it that has not been detected. The UI
/// and the computer player read nothing else.
#pragma once

#include "earth/sphere.hpp"
#include "geoscape/common/acquaintance.hpp"
#include "geoscape/common/dealings.hpp"
#include "geoscape/common/ids.hpp"
#include "geoscape/common/labels.hpp"
#include "geoscape/common/records.hpp"
#include "geoscape/common/setup.hpp"
#include "geoscape/common/spoils.hpp"
#include "geoscape/craft/machine/terms.hpp"
#include "rules/common/site_kind.hpp"
#include "rules/geo/geo_rules.hpp"

#include <optional>

namespace lw::campaign {

struct BaseView {
    geoscape::BaseId id;
    std::string name;
    earth::Position position;
    Km radarRange;
    int soldiers = 0;
    geoscape::StandingOrders orders;
    double danger = 0; ///< How near the enemy may be to finding it. It is 1 once a scout has.
    std::optional<GameTime> radarOffUntil;
};

struct WeaponView {
    Ref<rules::AirWeapon> type;
    int rounds = 0;
};

using geoscape::Service;

struct AircraftView {
    geoscape::CraftId id;
    Ref<rules::CraftType> type;
    geoscape::BaseId base;
    geoscape::MissionKind mission{};
    geoscape::StateKind state{};
    geoscape::Stance stance{};
    earth::Position position;
    Degrees heading;
    Kmh speed;
    std::vector<earth::Position> route; ///< The waypoints ahead, then the destination or meeting point.
    Km fuel;                            ///< The distance that it can still fly.
    double hull = 1;                    ///< The share that is left.
    std::vector<WeaponView> weapons;
    Service service{};
    int squad = 0; ///< The soldiers aboard or, in its base, those who would board.
    std::optional<geoscape::ContactId> prey;
    std::optional<geoscape::SiteId> site;
    bool cripples = false;
    geoscape::Pilot pilot; ///< Has no name in the hour that the aircraft arrives.
};

/// A UFO on the radar or, when not `tracked`, where one was last seen.
struct ContactView {
    geoscape::ContactId id;
    Ref<rules::CraftType> type;
    bool tracked = false;
    bool landed = false;
    earth::Position position;
    Degrees heading;
    Kmh speed;
    GameTime seenAt;
    std::optional<geoscape::LeadId> lead;
    std::optional<geoscape::BaseId> boundFor; ///< It is coming to attack that base.
    bool fighter = false;
    int escorts = 0;           ///< The other fighters that are tracked near it.
    bool bait = false;         ///< The analysts take it for part of an operation that is out to kill aircraft.
    bool routine = false;      ///< It is of a familiar type, has no escort in sight, and is not taken for bait.
    bool leftToOrders = false; ///< The nearest base's standing orders cover it.
};

struct SiteView {
    geoscape::SiteId id;
    rules::SiteKind kind{};
    earth::Position position;
    Ref<rules::CraftType> ufo;                  ///< Nothing for an outpost.
    std::optional<GameTime> endsAt;             ///< Known only for a crash site.
    bool minor = false;                         ///< It can be left to local forces.
    std::optional<geoscape::ContactId> contact; ///< The UFO that stands there, while it is tracked.
    std::optional<GameTime> raidFailedAt;
    Ref<rules::EngagementRule> engagement; ///< What a squad would be fighting for. May be nothing.
    bool aircraftLost = false;             ///< It is where one of ours came down.
    bool needsNoBattle = false;
    std::string prisoner;          ///< The name of a soldier who is held there, if any.
    std::string pilot;             ///< The name of one who is down there, if any.
    Ref<rules::WardenRule> warden; ///< Whose voice is heard there. May be nothing.
    bool lair = false;
    bool ofOperation = false;
    bool leftToOrders = false; ///< It is a minor wreck or an errand's landing, of a UFO that standing orders cover.
};

using RumourView = geoscape::Rumour;

struct ShotView {
    GameTime time;
    geoscape::CraftId aircraft; ///< The one that fired, or was fired at.
    bool byUfo = false;
    Ref<rules::AirWeapon> weapon;
    bool hit = false;
};

/// One UFO and every aircraft that is fighting it, whichever side attacked.
struct DogfightView {
    struct Fighter {
        geoscape::CraftId aircraft;
        Km gap;
    };

    geoscape::ContactId contact;
    double ufoHull = 1; ///< The share that is left.
    bool ufoFleeing = false;
    std::vector<Fighter> fighters;
    std::vector<ShotView> shots; ///< Those of the last minute, oldest first.
};

struct BlocView {
    Ref<rules::BlocRule> bloc;
    double panic = 0; ///< From 0 to 100.
    bool left = false;
    bool wavering = false; ///< It leaves at the next review unless its panic falls.
    Money funding;         ///< A month, at this panic.
    double activity = 0;   ///< UFOs detected over it; each counts for half as much after a month.
    bool plagued = false;
};

/// Where the battle that is under way is being fought.
struct EncounterView {
    geoscape::SiteLabel site;
    std::optional<geoscape::BaseLabel> attackedBase;
    earth::Position position;
    Ref<rules::GradeRule> grade; ///< Of the aliens. May be nothing.
    std::vector<geoscape::Stake> stakes;
    Ref<rules::WardenRule> warden;                               ///< May be nothing.
    std::vector<Ref<rules::CountermeasureRule>> countermeasures; ///< Those of the ground.
};

struct PlayerView {
    GameTime now;
    Duration elapsed{};
    geoscape::Standing standing{};
    std::optional<geoscape::Defeat> defeat;
    PerEnum<geoscape::Department, bool> delegated;
    Ref<rules::Difficulty> difficulty;
    Money funds;
    Money monthlyFunding;
    Money monthlyUpkeep;
    Money nextBasePrice;
    Ref<rules::TopicRule> researching; ///< Nothing if no topic in the queue can be worked on.
    int ufosDowned = 0;
    int battlesFought = 0;
    int battlesWon = 0;
    std::vector<BaseView> bases;
    std::vector<AircraftView> aircraft;
    std::vector<ContactView> contacts;
    std::vector<SiteView> sites;
    std::vector<DogfightView> dogfights;
    std::vector<BlocView> blocs;
    std::vector<RumourView> rumours;
    std::optional<EncounterView> encounter;
    double design = 0; ///< How much of the ring is built, from 0 to 100.
    std::vector<geoscape::Request> requests;
    geoscape::Acquaintance met;
};

/// The item of a view's list with this id, or null.
template <class Item, class IdType>
const Item* findById(const std::vector<Item>& items, IdType id) {
    for (const Item& item : items) {
        if (item.id == id) {
            return &item;
        }
    }
    return nullptr;
}

using geoscape::Shortage;

/// How a sortie should go, worked out from what the player knows.
struct Forecast {
    earth::Position meeting;
    std::optional<Duration> arrival; ///< Nothing if the UFO cannot be caught on its present course.
    Km fuelMargin;                   ///< What is left on getting home. Negative if it must turn back first.
    std::optional<double> odds;      ///< For an interception: the chance of downing the UFO once it is caught.
    bool oddsAreGuessed = false;     ///< The UFO or an escort is of a type that has not been met.

    // For a deployment.
    std::vector<geoscape::SoldierId> squad;
    int seatsOfVehicles = 0;
    std::vector<Shortage> shortages;
    bool roomForCaptives = false;
    int garrison = 0;              ///< The fit soldiers who would stay to defend the base.
    int tired = 0;                 ///< Of the squad.
    bool baseIsThreatened = false; ///< An assault ship is bound for it.
    int fighters = 0;              ///< Those that are tracked over the site, or with the prey.
};

/// Whether a battle there and then is fought in the dark.
bool isNightAt(earth::Position place, GameTime time);

} // namespace lw::campaign
