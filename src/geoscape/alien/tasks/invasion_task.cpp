#include "geoscape/alien/tasks/invasion_task.hpp"

#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {
namespace {

std::int64_t costOfWave(const rules::Wave& wave, int escorts, const TaskContext& context) {
    return std::int64_t{wave.count} * context.assets.best(*wave.craft).cost +
           std::int64_t{escorts} * context.assets.best(*context.rules.overmind.escort).cost;
}

/// Takes back resources that went into the design, if it holds so many.
void drawOnTheRing(std::int64_t resources, TaskContext& context) {
    const double undone = static_cast<double>(resources) * context.rules.plotting.designPerResource;
    if (undone > 0 && undone <= context.assets.design) {
        context.assets.changeDesign(-undone);
        context.assets.resources += resources;
    }
}

MissionKind missionFor(rules::Duty duty) {
    constexpr PerEnum<rules::Duty, MissionKind> missions{{MissionKind::Survey, MissionKind::Land, MissionKind::Hunt}};
    return missions[duty];
}

} // namespace

std::int64_t costOf(const rules::TaskRule& rule, const TaskContext& context, std::size_t firstWave) {
    std::int64_t cost = 0;
    for (const rules::Wave& wave : std::span(rule.waves).subspan(firstWave)) {
        cost += costOfWave(wave, wave.escorts, context);
    }
    return cost;
}

void InvasionTask::start(TaskId id, const rules::TaskRule& rule, const Objective& objective, TaskContext& context,
                         const std::optional<Commission>& commission) {
    id_ = id;
    commission_ = commission;
    rule_ = rule;
    objective_ = objective;
    onStarted(context);
    schedule(context);
}

void InvasionTask::migrateFromFormat1(int aircraftDowned) {
    for (const Craft& ufo : ufos_) {
        costs_[ufo.id()] = ufo.flight().type->cost;
    }
    if (aircraftDowned > 0) {
        onAircraftDowned();
    }
}

TaskBrief InvasionTask::brief() const {
    return {id_, kind(), objective_, isFinalWave() ? dueAt_ : std::nullopt, rule_->worth, commission_.has_value()};
}

std::int64_t InvasionTask::commitment(const TaskContext& context) const {
    return ended_ ? 0 : costOf(*rule_, context, dueAt_ ? wave_ : wave_ + 1);
}

AlienEvent InvasionTask::event(const TaskContext& context, AlienEventKind kind, Reason reason) const {
    return {kind,  context.sky.now(), objective_.place, id_,
            rule_, objective_.bloc,   reason,           context.beliefs.risk(objective_.place)};
}

void InvasionTask::schedule(TaskContext& context) {
    const rules::Wave& wave = rule_->waves[wave_];
    const Duration gap = wave.leastGap + scaled(wave.mostGap - wave.leastGap, context.random.fraction());
    dueAt_ =
        context.sky.now() + (commission_ && commission_->warden ? scaled(gap, 1 / commission_->warden->haste) : gap);
}

void InvasionTask::coordinate(TaskContext& context) {
    if (!isDue(context.sky.now())) {
        return;
    }
    if (!courtsDanger() && !commission_ &&
        context.heededRisk(objective_.place) > context.rules.temperament.callOffRisk) {
        callOff(context, Reason::Danger);
        return;
    }
    const Clearance clearance = clear(context, rule_->waves[wave_]);
    if (clearance == Clearance::Go) {
        launchWhenAffordable(context);
    } else if (clearance == Clearance::Skip && !isFinalWave()) {
        ++wave_;
    } else if (clearance == Clearance::Skip) {
        succeed(context);
    } else if (clearance != Clearance::Wait) {
        callOff(context, whyAbandoned());
    }
}

int InvasionTask::addedEscorts(const TaskContext& context) const {
    if (rule_->waves[wave_].duty != rules::Duty::Land) {
        return 0;
    }
    int added = commission_ && commission_->decisive && commission_->warden ? commission_->warden->escorts : 0;
    for (const Ref<rules::CountermeasureRule> measure : context.assets.countermeasures) {
        added += measure->escorts;
    }
    return std::min(added, mostAddedEscorts);
}

void InvasionTask::launchWhenAffordable(TaskContext& context) {
    const rules::Wave& wave = rule_->waves[wave_];
    const int added = addedEscorts(context);
    // A stage has the escorts that its operation planned for.
    const bool reinforced = !commission_ && wantsEscort(wave) &&
                            context.heededRisk(objective_.place) > context.rules.temperament.escortRisk;
    const int escorts = wave.escorts + added + (reinforced ? 1 : 0);
    const std::int64_t cost = costOfWave(wave, escorts, context);
    if (context.assets.resources < cost && commission_ && cannotWait(wave)) {
        drawOnTheRing(cost - context.assets.resources, context);
    }
    if (context.assets.resources < cost) {
        return;
    }
    context.assets.resources -= cost;
    if (reinforced) {
        context.journal.record(event(context, AlienEventKind::EscortsAdded, Reason::Danger));
    }
    launch(context, escorts);
}

earth::Position InvasionTask::workplace(TaskContext& context, const rules::Wave& /*wave*/) const {
    return pickGround(context, objective_.place, rule_->spread).value_or(objective_.place);
}

void InvasionTask::launch(TaskContext& context, int escorts) {
    const rules::Wave& wave = rule_->waves[wave_];
    const rules::CraftType& type = context.assets.best(*wave.craft);
    std::vector<FlightPlan> plans;
    for (int i = 0; i < wave.count; ++i) {
        FlightPlan& plan = plans.emplace_back(planApproach(context, workplace(context, wave)));
        plan.orders.stay = wave.stay;
        plan.orders.radius = rule_->spread;
    }
    arriveTogether(plans, type.cruise);

    std::vector<CraftId> wards;
    wards.reserve(plans.size());
    for (const FlightPlan& plan : plans) {
        wards.push_back(launchUfo(context, type, missionFor(wave.duty), plan, escorts > 0));
        ufos_.back().flight().loudness = wave.signature;
    }
    for (std::size_t i = 0; std::cmp_less(i, escorts); ++i) {
        const FlightPlan beside{plans[i % plans.size()].entry,
                                {.stay = context.rules.overmind.escortStays, .ward = wards[i % wards.size()]}};
        launchUfo(context, context.assets.best(*context.rules.overmind.escort), MissionKind::Guard, beside, true);
        ufos_.back().flight().loudness = wave.escortSignature;
    }
    if (commission_ && commission_->decisive && commission_->warden && wave.duty == rules::Duty::Land &&
        landingSite() != rules::SiteKind::Base && context.assets.canAppear(*commission_->warden, context.sky.now())) {
        flagship_ = wards.front();
    }
    dueAt_.reset();
    sent_ = wave.count;
    done_ = 0;
    lost_ = 0;
}

CraftId InvasionTask::launchUfo(TaskContext& context, const rules::CraftType& type, MissionKind mission,
                                const FlightPlan& plan, bool escorted) {
    const CraftId id{Side::Alien, context.assets.ufoIds.next()};
    ufos_.emplace_back(Flight::fresh(id, type, plan.entry), mission, plan.orders, context.sky);
    costs_[id] = type.cost;
    AlienEvent launched = event(context, AlienEventKind::UfoLaunched);
    launched.ufo = type;
    launched.escorted = escorted;
    context.journal.record(launched);
    return id;
}

void InvasionTask::release(CraftId ufo, TaskContext& context) {
    const auto craft = std::ranges::find(ufos_, ufo, &Craft::id);
    const Flight& flight = craft->flight();
    const bool lost = craft->isIn(StateKind::Crashed);
    const bool worker = craft->mission().kind() != MissionKind::Guard;
    const bool didItsWork = craft->mission().accomplished() && !(lost && mustGetAway());
    if (lost) {
        context.beliefs.noteLoss(flight.position);
        AlienEvent loss = event(context, AlienEventKind::UfoLost);
        loss.place = flight.position;
        loss.ufo = flight.type;
        context.journal.record(loss);
    } else {
        context.assets.resources +=
            static_cast<std::int64_t>(costs_[ufo] * context.rules.overmind.refund * flight.hullLeft());
        if (worker && didItsWork && flight.damage == 0) {
            context.beliefs.noteSafeFlight(objective_.place);
        }
    }
    done_ += worker && didItsWork ? 1 : 0;
    lost_ += worker && lost ? 1 : 0;
    ufos_.erase(craft);
    costs_.erase(ufo);
    if (!lost || testimony_.relayed) {
        bringTestimonyHome(context);
    } else if (ufos_.empty()) {
        testimony_ = {};
    }

    const bool anythingLeft = !isFinalWave() || lost_ < sent_;
    const bool heavyLosses = lost && lost_ * 2 >= sent_ && anythingLeft;
    if (!ended_ && heavyLosses && context.mind != OvermindKind::Scripted && !courtsDanger() && done_ == 0) {
        callOff(context, Reason::HeavyLosses);
    } else if (!ended_ && ufos_.empty()) {
        endWave(context);
    }
}

void InvasionTask::bringTestimonyHome(TaskContext& context) {
    if (const AirTestimony seen = std::exchange(testimony_, {}); seen.weight > 0) {
        context.beliefs.learn(rules::Front::Air, seen.shares(), context.rules.learning);
    }
}

void InvasionTask::endWave(TaskContext& context) {
    onWaveEnded(context, rule_->waves[wave_]);
    if (!isFinalWave()) {
        ++wave_;
        schedule(context);
    } else if (waveSucceeded()) {
        succeed(context);
    } else {
        end(context, AlienEventKind::TaskFailed, lost_ > 0 ? Reason::HeavyLosses : Reason::None);
    }
}

void InvasionTask::succeed(TaskContext& context) {
    if (ended_) {
        return;
    }
    succeeded_ = true;
    context.assets.resources += rule_->resources;
    context.assets.technology += rule_->technology;
    if (Foothold* foothold = context.beliefs.footholdIn(objective_.bloc)) {
        foothold->pressure += rule_->panic;
    }
    reward(context);
    end(context, AlienEventKind::TaskSucceeded, Reason::None);
}

void InvasionTask::callOff(TaskContext& context, Reason why) {
    if (!ended_) {
        end(context, AlienEventKind::TaskCalledOff, why);
    }
}

void InvasionTask::end(TaskContext& context, AlienEventKind how, Reason why) {
    ended_ = true;
    dueAt_.reset();
    context.journal.record(event(context, how, why));
    for (Craft& ufo : ufos_) {
        ufo.receive(&ICraftEvents::onSiteGone, context.sky);
    }
}

} // namespace lw::geoscape
