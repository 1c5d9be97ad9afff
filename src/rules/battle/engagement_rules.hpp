/// What a battle is fought for: its objectives, the forces that stand in their way, and the tempos at which a squad
/// can go about them. What each objective pays is the campaign's business, in rules/geo/engagement_terms.hpp.
#pragma once

#include "core/ref.hpp"
#include "core/time.hpp"
#include "rules/battle/ai_rules.hpp"
#include "rules/battle/doctrine_rules.hpp"
#include "rules/battle/force_rules.hpp"
#include "rules/common/site_kind.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lw::rules {

/// Its id is the tempo's name.
struct TempoRule {
    std::string id;
    Ref<DoctrineRule> doctrine;
    double fightWithinM = 0;   ///< An enemy on the way who is farther from the squad than this is passed by,
    double guardedWithinM = 0; ///< unless it is this near to the objective.
    double legM = 0;           ///< The squad closes up after going this far.
    Care care = Care::Direct;
    // These two scale a soldier's own, until the soldier is shot at or fires.
    double pace = 1;
    double visibility = 1;
};

enum class ObjectiveKind : std::uint8_t { Clear, Reach, Hold, Destroy, Carry, Escort, Free, Capture, Evacuate };
constexpr auto namesOf(ObjectiveKind /*tag*/) {
    return names("clear", "reach", "hold", "destroy", "carry", "escort", "free", "capture", "evacuate");
}

/// Where on the map something is put.
enum class Whereabouts : std::uint8_t {
    Heart,    ///< The middle room of the main structure.
    Inside,   ///< Its room on the ground floor that is farthest from there.
    Outside,  ///< In the open beside it.
    Outlying, ///< In the open, well away from it.
    Building, ///< In another building, well away from it.
    Edge,     ///< At the map's edge, far from the landing zones.
    Transport,
    Facilities ///< All those of a base.
};
constexpr auto namesOf(Whereabouts /*tag*/) {
    return names("heart", "inside", "outside", "outlying", "building", "edge", "transport", "facilities");
}

/// docs/battle-rules.md says what each member means for each kind.
struct ObjectiveRule {
    std::string id;
    std::string name;
    std::string description;
    ObjectiveKind kind = ObjectiveKind::Reach;
    bool main = false;
    int worth = 0;

    Whereabouts at = Whereabouts::Heart;
    std::string buildingUse; ///< The use of the prefab that it stands in. One is built if the place has none.
    Whereabouts to = Whereabouts::Transport;

    Ref<UnitRule> unit; ///< Whom it is about. May be nothing.
    Ref<CharacterRule> character;
    Ref<CharacterRule> groupLeader; ///< The character of the first of each group. May be nothing.
    Ref<UnitRule> vehicle;          ///< Each group rides in one. May be nothing.
    int groups = 1;
    int groupSize = 1;
    int need = 1; ///< Of its people, or of a base's facilities that may be lost.

    Duration work{};
    Duration spoil{}; ///< How long aliens need at it to make it fail. Zero if they cannot.
    std::optional<Duration> clock;
    bool clockWaitsForAlarm = false;
    bool aliensLeave = false; ///< When its clock runs out.
    bool unseen = false;      ///< It fails on the alarm.

    bool isAboutPeople() const {
        return kind == ObjectiveKind::Escort || kind == ObjectiveKind::Free || kind == ObjectiveKind::Evacuate;
    }
};

enum class ForceTrigger : std::uint8_t { Start, Alarm, Objective };
constexpr auto namesOf(ForceTrigger /*tag*/) {
    return names("start", "alarm", "objective");
}

/// Aliens besides the site's own crew, with something of their own to do. Objectives are named by their ids.
struct ForceRule {
    Ref<UnitRule> unit;           ///< With none, they are of the race's own mix.
    Ref<CharacterRule> character; ///< With none, each has its unit's own, and joins the crew.
    double count = 0;             ///< At an ordinary strength.
    double fromStrength = 0;      ///< Below it there are none.
    Whereabouts from = Whereabouts::Edge;
    std::string beside;   ///< They start at this objective instead.
    std::string makesFor; ///< This objective is their home.
    ForceTrigger trigger = ForceTrigger::Start;
    std::string triggeredBy; ///< The objective whose taking brings them.
    Duration after{};
    Duration every{};
    int waves = 1;

    bool isThereFromTheStart() const { return trigger == ForceTrigger::Start && after == Duration{}; }
};

struct EngagementRule {
    std::string id;
    std::string name;
    std::string briefing;
    SiteKind site = SiteKind::Landing; ///< It gives the map.
    SiteKind garrison = SiteKind::Landing;
    std::string interior;              ///< The use of a prefab that is the whole map, underground. May be empty.
    std::vector<std::string> placeIds; ///< Where it may be fought. With none, wherever its site may be.
    bool night = false;                ///< It is always fought in the dark.

    double crewShare = 1;          ///< Of the site's aliens, those who are its crew.
    std::optional<int> crewPerGun; ///< In place of its garrison's.
    int civilians = 0;             ///< Besides the people of its objectives.
    std::vector<ObjectiveRule> objectives;
    std::vector<ForceRule> forces;
    Ref<EngagementRule> next; ///< The stage that the squad goes on to if it wins. May be nothing.

    // What a loss takes off the score.
    int soldierWorth = 0;
    int vehicleWorth = 0;
    int civilianWorth = 0;

    // Outside a campaign.
    int usualDay = 0;
    int usualCrew = 0;
    double usualStrength = 1;
    std::string usualUfoId;

    /// Nothing if there is no such objective.
    Ref<ObjectiveRule> objective(std::string_view objectiveId) const;
    const ObjectiveRule& mainObjective() const;
    /// Its share of all their worth, out of 100.
    int pointsFor(const ObjectiveRule& met) const;
};

} // namespace lw::rules
