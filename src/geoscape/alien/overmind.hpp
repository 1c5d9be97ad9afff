/// The alien planner. It owns the tasks, and through them every UFO. It is never handed the humans' side: it learns
/// only through `observe`, and through what becomes of its own UFOs and outposts.
#pragma once

#include "geoscape/alien/operations.hpp"
#include "geoscape/alien/tasks/invasion_task.hpp"

namespace lw::geoscape {

/// What the blocs need to know of a task that succeeded.
struct TaskSuccess {
    Ref<rules::TaskRule> rule;
    Ref<rules::BlocRule> bloc;
    bool takesBloc = false;
};

/// A task that signals in a cipher has begun or ended. Whether anyone notices is for the theatre to say.
struct StageNews {
    enum class Kind : std::uint8_t { Began, Succeeded, Failed };

    Kind kind{};
    OperationId cipher;
    rules::TaskKind task{};
    earth::Position place;
};

class Overmind final : public Airspace {
public:
    struct OwnedTask {
        std::unique_ptr<InvasionTask> task;

        InvasionTask* operator->() const { return task.get(); }
        GameTime nextWork(GameTime now) const { return task->nextWork(now); }
        void serialize(auto& archive, unsigned /*version*/) { fieldByKind(archive, task, makeTask); }
    };

    /// It begins no task that could put more than this in the air at once, whatever each rule allows.
    static constexpr int mostUfos = 300;

    /// Only for loading into.
    Overmind() = default;
    Overmind(const rules::GeoRules& rules, const earth::Atlas& atlas, const Setup& setup);

    /// The next sweep, or the first tick before it on which a task has work.
    GameTime nextWork(GameTime now) const { return agenda_.nextWork(tasks_, now); }

    /// Notes which tasks have work before the next sweep, so that the ticks until then pass over the rest. Whoever
    /// changes a task or a UFO afterwards draws it up again, or drops it.
    void drawUpAgenda(GameTime now) { agenda_.drawUp(tasks_, now); }
    void dropAgenda() { agenda_.drop(); }

    /// Called on every tick that is run. Updates its tasks, and on a sweep also earns, plans and launches. Returns
    /// whether a UFO entered a state.
    bool update(GameTime now);

    /// Raises its UFOs' events. Returns whether one entered a state.
    bool sense();

    void observe(std::vector<Sighting> aircraft);

    /// A shot at one of its UFOs. It learns from that only if one of the wave gets home, or an outpost is near.
    void onFiredAt(CraftId ufo, const rules::Habits& shown, double weight);
    /// It learns from a battle only if someone lived through it, or an outpost that still stands is near.
    void onBattle(earth::Position place, const GroundTestimony& testimony);

    /// What a ruse tells it. Nothing else of it can be reached from outside.
    Beliefs& beliefsToMislead() { return beliefs_; }

    /// Returns whether that was news to it.
    bool observeBase(earth::Position place);
    void onBaseDestroyed(earth::Position place);
    void onAircraftDowned(CraftId byUfo);
    void loseOutpost(OutpostId id, Reason reason);
    void changeDesign(double by) { assets_.changeDesign(by); }
    void onWardenFled(const rules::WardenRule& warden) {
        assets_.wardensAway[warden.id] = now_ + rules_->plotting.wardenAway;
    }
    /// Its operations end with it.
    void loseWarden(const rules::WardenRule& warden);
    /// Everyone can see who sits on the council.
    void onBlocChanged(Ref<rules::BlocRule> bloc, bool left);

    /// Takes a UFO that has crashed or gone from its task.
    void release(CraftId ufo);

    /// Drops the tasks that are over, and returns those that succeeded.
    std::vector<TaskSuccess> retireTasks();

    /// Starts a task whatever its plans and its budget.
    InvasionTask& start(const rules::TaskRule& rule, const Objective& objective, Reason reason,
                        const std::optional<Commission>& commission = {});
    /// The same for an operation.
    OperationId begin(const rules::OperationRule& rule, const Objective& aim);
    void conclude(OperationId id, OperationOutcome outcome);
    /// Since the last call. None of it is saved.
    std::vector<StageNews> takeStageNews() { return std::exchange(stageNews_, {}); }

    /// Null if there is no such UFO.
    const Craft* find(CraftId ufo) const;
    Craft* find(CraftId ufo);
    /// What a UFO of its own is doing.
    rules::TaskKind taskOf(CraftId ufo) const { return ownerOf(ufo)->kind(); }
    const InvasionTask& taskFlying(CraftId ufo) const { return *ownerOf(ufo); }

    void forEachUfo(auto visit) {
        for (const OwnedTask& task : tasks_) {
            std::ranges::for_each(task->ufos(), visit);
        }
    }

    void forEachUfo(auto visit) const {
        for (const OwnedTask& task : tasks_) {
            std::ranges::for_each(std::as_const(*task.task).ufos(), visit);
        }
    }

    const std::vector<OwnedTask>& tasks() const { return tasks_; }
    const Beliefs& beliefs() const { return beliefs_; }
    const Operations& operations() const { return operations_; }
    /// The scores of its last choice of a task. They are not saved.
    const std::vector<Weighing>& weighed() const { return weighed_; }
    const Assets& assets() const { return assets_; }
    const Journal& journal() const { return journal_; }
    BeliefSnapshot snapshot() const;
    /// When the invasion began, whatever the rules have said since.
    GameTime startedAt() const { return start_; }
    /// What it earns in a day by now, without its outposts.
    double income() const {
        return setup_.difficulty->alienIncome + setup_.difficulty->alienGrowth / 30 * inDays(now_ - start_);
    }
    std::vector<AlienEvent> takeEvents() { return journal_.takeUnread(); }

    GameTime now() const override { return now_; }
    bool isLand(earth::Position place) const override;
    std::optional<Track> track(CraftId craft) const override;
    std::optional<Fix> locate(CraftId craft) const override;
    std::optional<CraftId> enemyNear(earth::Position place, Km within) const override;

    void serialize(auto& archive, unsigned version) {
        fields(archive, rules_, atlas_, setup_, now_, beliefs_, assets_, journal_, tasks_, taskIds_, random_);
        if (version >= 2) {
            fields(archive, start_, operations_);
        } else {
            start_ = journal_.snapshots().front().time;
        }
        if constexpr (isLoading<decltype(archive)>) {
            beliefs_.useRules(*rules_);
            indexUfos();
        }
    }

private:
    struct Ownership {
        CraftId ufo;
        InvasionTask* task = nullptr;
    };

    TaskContext context();
    void indexUfos();
    InvasionTask* ownerOf(CraftId ufo) const;
    void sweep();
    void passDay();
    void recordBeliefs();
    void plan();
    void startStages();
    int roomInTheAir() const;
    bool hasRelayNear(earth::Position place) const;

    Ref<rules::GeoRules> rules_;
    Ref<earth::Atlas> atlas_;
    Setup setup_;
    GameTime start_;
    GameTime now_;
    Beliefs beliefs_;
    Assets assets_;
    Journal journal_;
    std::vector<OwnedTask> tasks_;
    IdCounter<TaskId> taskIds_;
    Random random_;
    Agenda agenda_;
    Operations operations_;
    std::vector<StageNews> stageNews_;
    std::vector<Weighing> weighed_;
    std::vector<Ownership> owners_; ///< By UFO, since each escort looks for its ward on every tick. Not saved.
};

} // namespace lw::geoscape
