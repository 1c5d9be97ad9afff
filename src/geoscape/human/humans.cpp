#include "geoscape/human/humans.hpp"

namespace lw::geoscape {

Humans::Humans(const Setting& setting)
    : recruiter(setting.setup.seed), ledger(setting.setup.difficulty->startingFunds), contacts(setting.setup.seed),
      rumourDraws(setting.setup.seed, "rumours") {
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
    return base;
}

Soldier Humans::recruit(const rules::GeoRules& rules, rules::Role role) {
    std::vector<std::string_view> taken;
    std::ranges::transform(log.memorial, std::back_inserter(taken), &Fallen::name);
    for (const HumanBase& base : bases) {
        std::ranges::transform(base.soldiers(), std::back_inserter(taken), &Soldier::name);
        for (const Delivery& delivery : base.deliveries()) {
            if (const auto* soldier = std::get_if<Soldier>(&delivery.cargo)) {
                taken.emplace_back(soldier->name);
            }
        }
    }
    return recruiter.recruit(rules, role, std::move(taken));
}

Ref<rules::TopicRule> Humans::currentTopic() const {
    // The stores are added up only if they can matter.
    const bool settled = research.queue().empty() || research.isOpen(research.queue().front(), Stores());
    return research.next(settled ? Stores() : bases.holdings());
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

void addToMemorial(CampaignLog& log, const Soldier& soldier, Death death, earth::Position place,
                   const GeoContext& context) {
    const auto rank = context.rules().rankAt(soldier.experience());
    log.remember({soldier.name, soldier.role, soldier.experience(), soldier.battles(), soldier.kills(), context.now(),
                  death, context.setting.cityNear(place), rank ? rank->id : ""});
}

} // namespace lw::geoscape
