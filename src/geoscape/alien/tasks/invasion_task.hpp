/// Several UFOs with one purpose. A task owns its UFOs and sends them in the waves of its rule, each some time after
/// the one before has ended. A derived class says where to aim, when a wave may go, and what success brings.
#pragma once

#include "core/own_fields.hpp"
#include "geoscape/alien/mind/testimony.hpp"
#include "geoscape/alien/tasks/flight_plan.hpp"
#include "geoscape/craft/craft.hpp"
#include "rules/common/site_kind.hpp"

#include <map>

namespace lw::geoscape {

/// What a task would be worth to the Overmind beyond the worth in its rule, and why.
struct Appeal {
    double bonus = 0;
    Reason reason = Reason::None;
};

/// A task with data of its own derives through WithOwnFields, which saves it.
class InvasionTask : public OwnFields {
public:
    /// By a Warden and by countermeasures together.
    static constexpr int mostAddedEscorts = 2;

    virtual rules::TaskKind kind() const = 0;

    /// One place at which a task of this kind could be aimed now, if there is any.
    virtual std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const = 0;
    virtual Appeal appeal(TaskContext& /*context*/, const rules::TaskRule& /*rule*/,
                          const Objective& /*objective*/) const {
        return {};
    }

    /// Whether it means to meet the humans, so that expected danger neither moves it nor calls it off.
    virtual bool courtsDanger() const { return false; }

    /// What there is to fight over where one of its UFOs has landed.
    virtual rules::SiteKind landingSite() const { return rules::SiteKind::Landing; }

    /// Whether this UFO of its own would notice a base below it now.
    virtual bool isLookingForBases(const Craft& /*ufo*/) const { return false; }

    /// Whether its success takes the bloc that it is aimed at out of the council.
    virtual bool takesBloc() const { return false; }

    void start(TaskId id, const rules::TaskRule& rule, const Objective& objective, TaskContext& context,
               const std::optional<Commission>& commission = {});

    /// The first tick after `now` on which one of its UFOs has work. Its own work is done on sweeps.
    GameTime nextWork(GameTime now) const { return nextWorkOf(ufos_, now); }

    /// Both are called on each sweep and on the ticks that it asks for, and return whether a UFO entered a state. One
    /// moves its UFOs, and the other raises their events.
    bool update(const Airspace& sky, GameTime now) {
        return forUfosWithWork(now, [&](Craft& ufo) { return ufo.update(sky); });
    }
    bool sense(const Airspace& sky, GameTime now) {
        return forUfosWithWork(now, [&](Craft& ufo) { return ufo.sense(sky); });
    }

    /// Launches the next wave if it is due. Called each sweep.
    void coordinate(TaskContext& context);

    /// The one way in which a UFO leaves the task.
    void release(CraftId ufo, TaskContext& context);
    /// Returns whether that was all that it had to do, and it should now `succeed`.
    virtual bool onAircraftSeen(std::span<const Sighting> /*aircraft*/) { return false; }
    AirTestimony& testimony() { return testimony_; }

    /// By one of its UFOs.
    virtual void onAircraftDowned() {}
    virtual void onBaseDestroyed(earth::Position /*place*/, TaskContext& /*context*/) {}

    /// Ends it as a success, unless it has ended. The last wave does this, or the fall of the base that it attacks.
    void succeed(TaskContext& context);

    /// Sends no more waves, and turns back the UFOs that are out.
    void callOff(TaskContext& context, Reason why);

    TaskId id() const { return id_; }
    const rules::TaskRule& rule() const { return *rule_; }
    const Objective& objective() const { return objective_; }
    std::span<const Craft> ufos() const { return ufos_; }
    std::span<Craft> ufos() { return ufos_; }
    bool isDue(GameTime now) const { return dueAt_ && now >= *dueAt_; }
    bool isOver() const { return ended_ && ufos_.empty(); }
    bool succeeded() const { return succeeded_; }
    TaskBrief brief() const;
    const std::optional<Commission>& commission() const { return commission_; }
    /// What its UFOs signal in, if that is not the common code.
    virtual std::optional<OperationId> cipher() const {
        return commission_ ? std::optional(commission_->operation) : std::nullopt;
    }
    /// The Warden who is aboard this UFO of its own. May be nothing.
    Ref<rules::WardenRule> passengerOf(CraftId ufo) const {
        return ufo == flagship_ ? commission_->warden : MaybeRef<rules::WardenRule>();
    }
    std::size_t wave() const { return wave_; }
    std::optional<GameTime> dueAt() const { return dueAt_; }

    /// What the waves that have not been launched will cost.
    std::int64_t commitment(const TaskContext& context) const;

    void serialize(auto& archive, unsigned version) {
        fields(archive, id_, rule_, objective_, ufos_, wave_, dueAt_, sent_, done_, lost_);
        if (version >= 2) {
            fields(archive, costs_, commission_, flagship_, testimony_);
            checkLoaded(commission_ || !flagship_, "a Warden flies in no operation");
        } else {
            int aircraftDowned = 0;
            fields(archive, aircraftDowned);
            migrateFromFormat1(aircraftDowned);
        }
        fields(archive, ended_, succeeded_);
        OwnFields::serialize(archive, version);
        // A mod may have shortened the list since this was saved.
        if constexpr (isLoading<decltype(archive)>) {
            wave_ = std::min(wave_, rule_->waves.size() - 1);
        }
    }

protected:
    /// `Skip` lets the wave after go in its place. If there is none, the task has no more to do.
    enum class Clearance : std::uint8_t { Go, Wait, Skip, Abandon };

    /// Asked each sweep once the next wave is due. It may move the objective.
    virtual Clearance clear(TaskContext& /*context*/, const rules::Wave& /*wave*/) { return Clearance::Go; }
    virtual Reason whyAbandoned() const { return Reason::ObjectiveGone; }

    /// Whether the wave gets one more escort where danger is expected.
    virtual bool wantsEscort(const rules::Wave& wave) const { return wave.duty != rules::Duty::Hunt; }

    /// Where one UFO of the wave is to work.
    virtual earth::Position workplace(TaskContext& context, const rules::Wave& wave) const;

    /// Whether work counts only if the UFO that did it gets back, as when it carries off the proceeds.
    virtual bool mustGetAway() const { return true; }
    /// Whether the chance would pass while the Overmind saved up. As a stage, it is then paid for out of the ring.
    virtual bool cannotWait(const rules::Wave& /*wave*/) const { return false; }

    /// Whether the wave that has just ended did its part.
    virtual bool waveSucceeded() const { return done_ * 2 >= sent_; }
    virtual void onStarted(TaskContext& /*context*/) {}
    virtual void onWaveEnded(TaskContext& /*context*/, const rules::Wave& /*wave*/) {}

    /// What success brings beyond the figures in the rule.
    virtual void reward(TaskContext& /*context*/) {}

    void aimAt(const Objective& objective) { objective_ = objective; }
    bool isFinalWave() const { return wave_ + 1 == rule_->waves.size(); }
    bool allDidTheirWork() const { return done_ == sent_; }

private:
    template <class Act>
    bool forUfosWithWork(GameTime now, Act act) {
        bool any = false;
        for (Craft& ufo : ufos_) {
            any = (ufo.hasWorkAt(now) && act(ufo)) || any;
        }
        return any;
    }

    void migrateFromFormat1(int aircraftDowned);
    void schedule(TaskContext& context);
    void launchWhenAffordable(TaskContext& context);
    int addedEscorts(const TaskContext& context) const;
    void bringTestimonyHome(TaskContext& context);
    void launch(TaskContext& context, int escorts);
    CraftId launchUfo(TaskContext& context, const rules::CraftType& type, MissionKind mission, const FlightPlan& plan,
                      bool escorted);
    void endWave(TaskContext& context);
    void end(TaskContext& context, AlienEventKind how, Reason why);
    AlienEvent event(const TaskContext& context, AlienEventKind kind, Reason reason = Reason::None) const;

    TaskId id_;
    Ref<rules::TaskRule> rule_;
    Objective objective_;
    std::vector<Craft> ufos_;
    std::map<CraftId, int> costs_; ///< What was paid for each, of which a share comes back with it.
    std::size_t wave_ = 0;
    std::optional<GameTime> dueAt_; ///< Nothing while a wave is out.
    int sent_ = 0;                  ///< This and the next two count the present wave, without its escorts.
    int done_ = 0;
    int lost_ = 0;

    bool ended_ = false;
    bool succeeded_ = false;

    std::optional<Commission> commission_;
    std::optional<CraftId> flagship_;
    AirTestimony testimony_;
};

std::unique_ptr<InvasionTask> makeTask(rules::TaskKind kind);

/// What the rule's waves cost, from `firstWave` on, with the escorts that the rule itself asks for.
std::int64_t costOf(const rules::TaskRule& rule, const TaskContext& context, std::size_t firstWave = 0);

} // namespace lw::geoscape
