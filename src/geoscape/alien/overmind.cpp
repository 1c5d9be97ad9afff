#include "geoscape/alien/overmind.hpp"

#include "core/maths.hpp"
#include "earth/atlas.hpp"
#include "geoscape/alien/countermeasures.hpp"
#include "geoscape/alien/operation_planner.hpp"
#include "geoscape/alien/planner.hpp"
#include "geoscape/common/clock.hpp"

namespace lw::geoscape {
namespace {

constexpr Duration snapshotPeriod = 3 * oneDay;

/// With the escorts that may be added.
int largestWaveOf(const rules::TaskRule& rule) {
    int largest = 0;
    for (const rules::Wave& wave : rule.waves) {
        largest = std::max(largest, wave.count + wave.escorts + 1 + InvasionTask::mostAddedEscorts);
    }
    return largest;
}

} // namespace

Overmind::Overmind(const rules::GeoRules& rules, const earth::Atlas& atlas, const Setup& setup)
    : rules_(rules), atlas_(atlas), setup_(setup), start_(rules.campaign.start), now_(start_),
      assets_{.resources = setup.difficulty->alienResources}, random_(setup.seed, "overmind") {
    beliefs_.useRules(rules);
    recordBeliefs();
}

TaskContext Overmind::context() {
    TaskContext context{*rules_, *atlas_, *this, setup_.overmind, beliefs_, assets_, journal_, random_};
    context.tasks.reserve(tasks_.size());
    for (const OwnedTask& task : tasks_) {
        context.tasks.push_back(task->brief());
    }
    return context;
}

bool Overmind::update(GameTime now) {
    now_ = now;
    const bool entered = agenda_.run(tasks_, now, [&](const OwnedTask& task) { return task->update(*this, now); });
    if (isOnBeat(now, sweepPeriod)) {
        sweep();
    }
    return entered;
}

void Overmind::sweep() {
    if (isOnBeat(now_, oneDay)) {
        passDay();
    }
    if (isOnBeat(now_, rules_->temperament.planningPeriod)) {
        plan();
    }
    if (std::ranges::none_of(tasks_, [&](const OwnedTask& task) { return task->isDue(now_); })) {
        return;
    }
    TaskContext shared = context();
    const std::uint32_t launched = assets_.ufoIds.issued();
    for (const OwnedTask& task : tasks_) {
        task->coordinate(shared);
    }
    if (assets_.ufoIds.issued() != launched) {
        indexUfos();
    }
}

bool Overmind::sense() {
    return agenda_.run(tasks_, now_, [&](const OwnedTask& task) { return task->sense(*this, now_); });
}

void Overmind::passDay() {
    const rules::OvermindRules& rules = rules_->overmind;
    beliefs_.fade(maths::exp(-std::numbers::ln2 / inDays(rules.memory)));
    // Income is paid as the difference of two running totals, so that its fractions are not lost.
    const auto earnedBy = [&](double day) {
        return setup_.difficulty->alienIncome * day + setup_.difficulty->alienGrowth / 30 * day * day / 2;
    };
    const rules::PlottingRules& plotting = rules_->plotting;
    const auto investedBy = [&](double day) {
        return std::max(0.0, earnedBy(day) - earnedBy(plotting.designFromDay)) * plotting.designShare;
    };
    const auto keptBy = [&](double day) { return static_cast<std::int64_t>(earnedBy(day) - investedBy(day)); };
    const double today = inDays(now_ - start_);
    assets_.resources += keptBy(today + 1) - keptBy(today);
    const double invested = investedBy(today + 1) - investedBy(today);
    assets_.changeDesign(invested * plotting.designPerResource);
    assets_.technology += invested * plotting.technologyPerResource;
    TaskContext shared = context();
    reviewCountermeasures(shared);
    std::vector<OutpostId> starved;
    for (Outpost& outpost : assets_.outposts) {
        if (now_ >= outpost.storesUntil) {
            outpost.storesUntil = now_ + rules.outpostStores / 2;
            --outpost.level;
        }
        if (outpost.level <= 0) {
            starved.push_back(outpost.id);
        } else {
            assets_.resources += std::int64_t{outpost.level} * rules.outpostIncome;
        }
    }
    for (const OutpostId id : starved) {
        loseOutpost(id, Reason::Starved);
    }
    if (isOnBeat(now_, snapshotPeriod)) {
        recordBeliefs();
    }
}

BeliefSnapshot Overmind::snapshot() const {
    BeliefSnapshot snapshot{.time = now_,
                            .resources = assets_.resources,
                            .technology = assets_.technology,
                            .losses = beliefs_.losses(),
                            .base = beliefs_.likeliestBase(*this),
                            .design = assets_.design};
    std::ranges::transform(assets_.outposts, std::back_inserter(snapshot.outposts), &Outpost::position);
    return snapshot;
}

void Overmind::recordBeliefs() {
    // With every loss in each of them, the snapshots of a very long war would be most of its save.
    constexpr std::ptrdiff_t mostLosses = 64;
    BeliefSnapshot kept = snapshot();
    kept.losses.erase(kept.losses.begin(), kept.losses.end() - std::min(std::ssize(kept.losses), mostLosses));
    journal_.record(std::move(kept));
}

int Overmind::roomInTheAir() const {
    int room = mostUfos;
    for (const OwnedTask& task : tasks_) {
        room -= largestWaveOf(task->rule());
    }
    return room;
}

void Overmind::startStages() {
    for (Operation& operation : operations_.all()) {
        const rules::TaskRule& rule = *operation.stageTask().task;
        if (operation.stageIsRunning || operation.outcome || largestWaveOf(rule) > roomInTheAir()) {
            continue;
        }
        TaskContext shared = context();
        if (const auto objective = aimStage(operation, shared)) {
            start(rule, *objective, Reason::Stage, operation.commission());
            operation.stageIsRunning = true;
            stageNews_.push_back({StageNews::Kind::Began, operation.id, rule.kind, objective->place});
        } else {
            operation.outcome = OperationOutcome::NothingThere;
        }
    }
}

OperationId Overmind::begin(const rules::OperationRule& rule, const Objective& aim) {
    TaskContext shared = context();
    const OperationId id = operations_.begin({.rule = rule, .warden = wardenAt(aim.place, shared), .aim = aim}, shared);
    startStages();
    return id;
}

void Overmind::conclude(OperationId id, OperationOutcome outcome) {
    TaskContext shared = context();
    operations_.conclude(id, outcome, shared);
}

void Overmind::plan() {
    TaskContext plotting = context();
    operations_.plan(plotting, now_ - start_);
    startStages();

    TaskContext shared = context();
    std::int64_t free = assets_.resources;
    for (const OwnedTask& task : tasks_) {
        free -= task->commitment(shared);
    }
    // What the running tasks will cost is reserved, so an expensive one delays the next. It does not wait until the new
    // task could be paid for, since the cheap ones would then take every turn.
    if (free <= 0) {
        return;
    }
    const int room = roomInTheAir();
    std::vector<Ref<rules::TaskRule>> open;
    for (const rules::TaskRule& rule : rules_->tasks) {
        const auto running =
            std::ranges::count_if(tasks_, [&](const OwnedTask& task) { return &task->rule() == &rule; });
        if (running < rule.atOnce && largestWaveOf(rule) <= room && now_ >= start_ + rule.fromDay * oneDay) {
            open.emplace_back(rule);
        }
    }
    if (const auto choice = setup_.overmind == OvermindKind::Scripted ? chooseByScript(open, shared)
                                                                      : chooseByScore(open, shared, weighed_)) {
        start(*choice->rule, choice->objective, choice->reason);
    }
}

InvasionTask& Overmind::start(const rules::TaskRule& rule, const Objective& objective, Reason reason,
                              const std::optional<Commission>& commission) {
    TaskContext shared = context();
    InvasionTask& task = *tasks_.emplace_back(makeTask(rule.kind)).task;
    task.start(taskIds_.next(), rule, objective, shared, commission);
    journal_.record({AlienEventKind::TaskStarted, now_, objective.place, task.id(), rule, objective.bloc, reason,
                     beliefs_.risk(objective.place)});
    return task;
}

void Overmind::observe(std::vector<Sighting> aircraft) {
    for (const OwnedTask& task : tasks_) {
        if (task->onAircraftSeen(aircraft)) {
            TaskContext shared = context();
            task->succeed(shared);
        }
    }
    beliefs_.see(std::move(aircraft));
}

bool Overmind::hasRelayNear(earth::Position place) const {
    return std::ranges::any_of(assets_.outposts, [&](const Outpost& outpost) {
        return earth::isWithin(outpost.position, place, rules_->learning.relayReach);
    });
}

void Overmind::onFiredAt(CraftId ufo, const rules::Habits& shown, double weight) {
    AirTestimony& testimony = ownerOf(ufo)->testimony();
    testimony.add(shown, weight);
    testimony.relayed = testimony.relayed || hasRelayNear(find(ufo)->flight().position);
}

void Overmind::onBattle(earth::Position place, const GroundTestimony& testimony) {
    if (testimony.survivors || hasRelayNear(place)) {
        beliefs_.learn(rules::Front::Ground, testimony.shown, rules_->learning);
        assets_.captivesLost += testimony.captives;
    }
}

void Overmind::loseWarden(const rules::WardenRule& warden) {
    assets_.wardensFallen.emplace_back(warden);
    assets_.changeDesign(-rules_->plotting.wardenSetback);
    journal_.record({.kind = AlienEventKind::WardenFell, .time = now_, .place = warden.lair, .warden = warden});
    for (Operation& operation : operations_.all()) {
        if (operation.warden == Ref(warden) && !operation.outcome) {
            operation.outcome = OperationOutcome::Leaderless;
        }
    }
    TaskContext shared = context();
    for (const OwnedTask& task : tasks_) {
        if (task->commission() && task->commission()->warden == Ref(warden)) {
            task->callOff(shared, Reason::ObjectiveGone);
        }
    }
}

void Overmind::onBlocChanged(Ref<rules::BlocRule> bloc, bool left) {
    Foothold& foothold = *beliefs_.footholdIn(bloc);
    foothold.pressure = foothold.infiltrated && !left ? 0 : foothold.pressure;
    foothold.infiltrated = left;
}

bool Overmind::observeBase(earth::Position place) {
    if (!beliefs_.noteBase(place)) {
        return false;
    }
    journal_.record({.kind = AlienEventKind::BaseFound, .time = now_, .place = place});
    recordBeliefs();
    return true;
}

void Overmind::onBaseDestroyed(earth::Position place) {
    beliefs_.noteBaseDestroyed(place);
    TaskContext shared = context();
    for (const OwnedTask& task : tasks_) {
        task->onBaseDestroyed(place, shared);
    }
}

void Overmind::onAircraftDowned(CraftId byUfo) {
    if (InvasionTask* task = ownerOf(byUfo)) {
        task->onAircraftDowned();
    }
}

void Overmind::loseOutpost(OutpostId id, Reason reason) {
    if (const Outpost* outpost = assets_.outpost(id)) {
        journal_.record(
            {.kind = AlienEventKind::OutpostLost, .time = now_, .place = outpost->position, .reason = reason});
        if (reason == Reason::Raided) {
            beliefs_.noteLoss(outpost->position);
            assets_.changeDesign(-rules_->plotting.outpostSetback);
        }
        std::erase_if(assets_.outposts, [&](const Outpost& other) { return other.id == id; });
        TaskContext shared = context();
        for (const OwnedTask& task : tasks_) {
            if (task->objective().outpost == id) {
                task->callOff(shared, Reason::ObjectiveGone);
            }
        }
    }
}

void Overmind::release(CraftId ufo) {
    if (InvasionTask* task = ownerOf(ufo)) {
        TaskContext shared = context();
        task->release(ufo, shared);
        owners_.erase(std::ranges::lower_bound(owners_, ufo, {}, &Ownership::ufo));
    }
}

std::vector<TaskSuccess> Overmind::retireTasks() {
    std::vector<TaskSuccess> successes;
    const auto isOver = [](const OwnedTask& task) { return task->isOver(); };
    if (std::ranges::none_of(tasks_, isOver)) {
        return successes;
    }
    TaskContext shared = context();
    for (const OwnedTask& task : tasks_) {
        if (!task->isOver()) {
            continue;
        }
        if (task->succeeded()) {
            successes.push_back({task->rule(), task->objective().bloc, task->takesBloc()});
        }
        if (const auto cipher = task->cipher()) {
            stageNews_.push_back({task->succeeded() ? StageNews::Kind::Succeeded : StageNews::Kind::Failed, *cipher,
                                  task->kind(), task->objective().place});
            operations_.onStageEnded(*cipher, task->succeeded(), shared);
        }
    }
    std::erase_if(tasks_, isOver);
    startStages();
    return successes;
}

void Overmind::indexUfos() {
    owners_.clear();
    for (const OwnedTask& task : tasks_) {
        for (const Craft& ufo : task->ufos()) {
            owners_.push_back({ufo.id(), task.task.get()});
        }
    }
    std::ranges::sort(owners_, {}, &Ownership::ufo);
}

InvasionTask* Overmind::ownerOf(CraftId ufo) const {
    const auto found = std::ranges::lower_bound(owners_, ufo, {}, &Ownership::ufo);
    return found != owners_.end() && found->ufo == ufo ? found->task : nullptr;
}

Craft* Overmind::find(CraftId ufo) {
    InvasionTask* task = ownerOf(ufo);
    return task ? &*std::ranges::find(task->ufos(), ufo, &Craft::id) : nullptr;
}

const Craft* Overmind::find(CraftId ufo) const {
    const InvasionTask* task = ownerOf(ufo);
    return task ? &*std::ranges::find(task->ufos(), ufo, &Craft::id) : nullptr;
}

bool Overmind::isLand(earth::Position place) const {
    return atlas_->isLand(place);
}

std::optional<Track> Overmind::track(CraftId craft) const {
    if (craft.side == Side::Alien) {
        const Craft* ufo = find(craft);
        return ufo ? std::optional(ufo->flight().track()) : std::nullopt;
    }
    const auto sighting = std::ranges::find(beliefs_.inSight(), craft, &Sighting::aircraft);
    return sighting == beliefs_.inSight().end() ? std::nullopt : std::optional(sighting->track);
}

std::optional<Fix> Overmind::locate(CraftId craft) const {
    if (craft.side != Side::Alien) {
        return Airspace::locate(craft);
    }
    const Craft* ufo = find(craft);
    return ufo ? std::optional(Fix{ufo->flight().position, ufo->flight().isAirborne()}) : std::nullopt;
}

std::optional<CraftId> Overmind::enemyNear(earth::Position place, Km within) const {
    std::optional<CraftId> nearest;
    for (const Sighting& sighting : beliefs_.inSight()) {
        if (earth::isWithin(place, sighting.track.position, within)) {
            within = earth::distance(place, sighting.track.position);
            nearest = sighting.aircraft;
        }
    }
    return nearest;
}

} // namespace lw::geoscape
