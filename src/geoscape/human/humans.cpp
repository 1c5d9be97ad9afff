#include "geoscape/human/humans.hpp"

namespace lw::geoscape {

Humans::Humans(const Setting& setting)
    : recruiter(setting.setup.seed), ledger(setting.setup.difficulty->startingFunds), contacts(setting.setup.seed),
      rumourDraws(setting.setup.seed, "rumours") {
    log.diarist = Diarist(setting.setup.seed);
    for (const rules::Role role : allOf<rules::Role>()) {
        if (const auto rule = setting.rules->loadouts.find(nameOf(role))) {
            armoury.loadouts[role] = rule->loadout;
        }
    }
}

HumanBase& Humans::placeBase(std::string name, earth::Position position, const GeoContext& context) {
    const rules::BasePlan& plan = bases.nextPlan(context.rules().campaign);
    HumanBase& base = bases.found(std::move(name), position, context);
    for (const rules::Role role : plan.soldiers) {
        base.addSoldier(recruit(context.rules(), role));
    }
    findCandidates(context.rules());
    aircrew.crew(bases, research, context);
    return base;
}

Soldier Humans::recruit(const rules::GeoRules& rules, rules::Role role) {
    std::vector<std::string_view> taken;
    const auto note = [&](const auto& someone) {
        taken.emplace_back(someone.name);
        taken.emplace_back(someone.persona.past);
    };
    std::ranges::for_each(log.memorial, note);
    std::ranges::for_each(recruiter.candidates, note);
    forEachSoldier(*this, note);
    return recruiter.recruit(rules, role, std::move(taken));
}

void Humans::findCandidates(const rules::GeoRules& rules) {
    while (std::ssize(recruiter.candidates) < rules.people.soldiering.candidates) {
        recruiter.candidates.push_back(recruit(rules, rules::Role::Cover));
    }
}

Soldier Humans::hire(const rules::GeoRules& rules, rules::Role role, std::optional<SoldierId> candidate) {
    findCandidates(rules);
    std::vector<Soldier>& all = recruiter.candidates;
    // The next is found first, so as not to be given this one's name.
    Soldier next = recruit(rules, rules::Role::Cover);
    const auto chosen =
        candidate ? std::ranges::find(all, *candidate, &Soldier::id)
                  : std::ranges::max_element(all, {}, [&](const Soldier& each) { return promiseOf(each, role); });
    Soldier hired = std::move(*chosen);
    hired.role = role;
    all.erase(chosen);
    all.push_back(std::move(next));
    return hired;
}

const Soldier* Humans::findSoldier(SoldierId id) const {
    const Soldier* found = nullptr;
    forEachSoldier(*this, [&](const Soldier& soldier) { found = soldier.id == id ? &soldier : found; });
    return found;
}

Ref<rules::TopicRule> Humans::currentTopic() const {
    // The stores are added up only if they can matter.
    const bool settled = research.queue().empty() || research.isOpen(research.queue().front(), Stores());
    return research.next(settled ? Stores() : bases.holdings());
}

bool Humans::isGuardedAgainst(const rules::OperationRule& operation, GameTime now) const {
    const auto guard = council.guardedUntil.find(operation.id);
    return (guard != council.guardedUntil.end() && now < guard->second) ||
           research.hasTopicWith(&rules::TopicRule::guardsAgainst, Ref(operation));
}

bool Humans::giveUpCaptive() {
    std::vector<rules::Stock> held = bases.holdings().all();
    std::erase_if(held, [](const rules::Stock& stock) {
        return stock.item->kind != rules::ItemKind::Captive || stock.count == 0;
    });
    if (held.empty()) {
        return false;
    }
    const Ref<rules::ItemRule> commonest = std::ranges::max(held, {}, &rules::Stock::count).item;
    return std::ranges::any_of(bases, [&](HumanBase& base) { return base.stores().take({commonest}) > 0; });
}

bool Humans::isRevealed(Ref<rules::TopicRule> topic) const {
    const auto hasBeenSeen = [&](Ref<rules::ItemRule> item) {
        return log.findOf(item) || isForSale(*item) ||
               std::ranges::any_of(bases, [&](const HumanBase& base) { return base.stores().count(item) > 0; });
    };
    // Each topic is looked at once, however many ways lead to it.
    constexpr std::size_t usualDepth = 32;
    std::vector<Ref<rules::TopicRule>> line;
    line.reserve(usualDepth);
    line.push_back(topic);
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Ref<rules::TopicRule> step = line[i];
        if (research.knows(step)) {
            continue;
        }
        if (research.wantsSpecimen(step) && !hasBeenSeen(step->specimen->item)) {
            return false;
        }
        std::ranges::copy_if(step->needs, std::back_inserter(line),
                             [&](auto needed) { return std::ranges::count(line, needed) == 0; });
    }
    return true;
}

} // namespace lw::geoscape
