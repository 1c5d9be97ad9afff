#include "battle/comms/events.hpp"

namespace lw::battle {
namespace {

/// Lists the members of each kind of event.
class Flattener {
public:
    explicit Flattener(std::vector<TraceField>& fields) : fields_(fields) {}

    void operator()(const PhaseBegan& e) {
        add("event", "phase", "side", e.side, "manoeuvre", e.manoeuvre, "phase", e.phase);
    }
    void operator()(const GoImminent& /*e*/) { add("event", "go-imminent"); }
    void operator()(const ContactMade& e) { add("event", "contact", "x", e.at.x, "y", e.at.y); }
    void operator()(const StateEntered& e) {
        add("event", "state", "agent", e.agent, "character", e.character, "state", e.state);
    }
    void operator()(const DangerHeeded& e) { add("event", "danger", "agent", e.agent, "cause", e.cause); }
    void operator()(const SignalSent& e) {
        add("event", "signal", "agent", e.agent, "signal", e.signal, "gesture", e.gesture);
    }
    void operator()(const TurnPassed& e) {
        std::string movers;
        for (const AgentId mover : e.movers) {
            movers += (movers.empty() ? "" : " ") + std::to_string(mover.number);
        }
        add("event", "turn", "side", e.side, "group", std::int64_t{e.group}, "movers", movers);
    }
    void operator()(const ShotFired& e) {
        add("event", "shot", "agent", e.agent, "weapon", e.weapon, "x", e.from.x, "y", e.from.y, "to_x", e.to.x, "to_y",
            e.to.y, "level", std::int64_t{e.from.level});
        if (e.hit) {
            add("hit", *e.hit);
        }
    }
    void operator()(const Exploded& e) { add("event", "explosion", "weapon", e.weapon, "x", e.at.x, "y", e.at.y); }
    void operator()(const StatusChanged& e) {
        add("event", "status", "agent", e.agent, "side", e.side, "status", e.status);
    }
    void operator()(const Panicked& e) { add("event", "panic", "agent", e.agent); }
    void operator()(const AidGiven& e) { add("event", "first-aid", "agent", e.agent, "patient", e.patient); }
    void operator()(const GunManned& e) { add("event", "gun-manned", "agent", e.agent); }
    void operator()(const RoleTaken& e) { add("event", "role-taken", "agent", e.agent, "role", e.role); }
    void operator()(const Arrived& e) {
        add("event", "arrival", "agent", e.agent, "side", e.side, "unit", e.unit, "x", e.at.x, "y", e.at.y);
    }
    void operator()(const Summoned& e) { add("event", "summons", "agent", e.by, "unit", e.unit); }
    void operator()(const Lifted& e) { add("event", "lift", "agent", e.agent, "patient", e.patient); }
    void operator()(const FellThrough& e) { add("event", "fall", "agent", e.agent); }
    void operator()(const RescueOrdered& e) { add("event", "rescue", "agent", e.agent, "patient", e.patient); }
    void operator()(const Dragged& e) { add("event", "drag", "agent", e.agent, "patient", e.patient); }
    void operator()(const SentAloft& e) {
        add("event", "sent-aloft", "agent", e.agent, "x", e.to.x, "y", e.to.y, "level", std::int64_t{e.to.level});
    }
    void operator()(const Stacked& e) {
        add("event", "stacked", "side", e.side, "members", std::int64_t{e.members}, "expects_enemy", e.expectsEnemy);
        addPlace(e.at);
    }
    void operator()(const WentIn& e) {
        add("event", "went-in", "side", e.side, "members", std::int64_t{e.members}, "entries", std::int64_t{e.entries},
            "expects_enemy", e.expectsEnemy);
        addPlace(e.at);
    }
    void operator()(const WallBlown& e) {
        add("event", "wall-blown", "side", e.side);
        addPlace(e.at);
    }
    void operator()(const CallHeard& e) {
        add("event", "call-heard");
        addPlace(e.at);
    }
    void operator()(const AlarmRaised& /*e*/) { add("event", "alarm"); }
    void operator()(const ObjectiveSettled& e) { add("event", "objective", "objective", e.id, "status", e.status); }
    void operator()(const ObjectiveInHand& e) { add("event", "objective-in-hand", "objective", e.id); }
    void operator()(const ObjectiveThreatened& e) { add("event", "objective-threatened", "objective", e.id); }
    void operator()(const ReinforcementsSeen& e) {
        add("event", "reinforcements");
        addPlace(e.at);
    }
    void operator()(const FacilityDamaged& e) { add("event", "facility-damaged", "room", std::int64_t{e.room}); }
    void operator()(const Boarded& e) { add("event", "boarded", "agent", e.agent, "vehicle", e.vehicle); }
    void operator()(const BailedOut& e) {
        add("event", "bailed-out", "agent", e.agent, "vehicle", e.vehicle, "prone", e.prone);
    }
    void operator()(const StageBegan& e) {
        add("event", "stage", "agent", e.agent, "stage", static_cast<std::int64_t>(e.stage) + 1);
    }
    void operator()(const QualityShown& e) { add("event", "quality", "agent", e.agent, "quality", e.quality); }
    void operator()(const FriendFell& e) { add("event", "friend-fell", "agent", e.agent, "fallen", e.fallen); }
    void operator()(const Ended& e) { add("event", "end", "outcome", e.outcome); }

private:
    void addPlace(Spot at) { add("x", at.x, "y", at.y, "level", std::int64_t{at.level}); }

    /// Names and values, by turns.
    template <class Value, class... Rest>
    void add(std::string_view name, const Value& value, const Rest&... rest) {
        if constexpr (NamedEnum<Value>) {
            fields_.push_back({name, std::string(nameOf(value))});
        } else if constexpr (std::is_same_v<Value, AgentId>) {
            fields_.push_back({name, std::int64_t{value.number}});
        } else if constexpr (std::is_arithmetic_v<Value>) {
            fields_.push_back({name, value});
        } else {
            fields_.push_back({name, std::string(value)});
        }
        if constexpr (sizeof...(rest) > 0) {
            add(rest...);
        }
    }

    std::vector<TraceField>& fields_;
};

} // namespace

std::vector<Event> observedAmong(std::vector<Event> events) {
    std::erase_if(events, [](const Event& event) { return !event.observed; });
    for (Event& event : events) {
        if (auto* shot = std::get_if<ShotFired>(&event.what)) {
            shot->hit.reset();
        }
    }
    return events;
}

std::vector<TraceField> traceFields(const Event& event) {
    std::vector<TraceField> fields{{"seconds", inSeconds(event.at)}};
    std::visit(Flattener(fields), event.what);
    return fields;
}

} // namespace lw::battle
