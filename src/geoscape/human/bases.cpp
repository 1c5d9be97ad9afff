#include "geoscape/human/bases.hpp"

#include "core/find.hpp"

namespace lw::geoscape {
namespace {

auto* ownerAmong(auto& bases, CraftId aircraft) {
    return findOrNull(bases, true, [&](const HumanBase& base) {
        return findOrNull(base.aircraft(), aircraft, &Craft::id) != nullptr;
    });
}

auto* ownerAmong(auto& bases, SoldierId soldier) {
    return findOrNull(bases, true, [&](const HumanBase& base) {
        return findOrNull(base.soldiers(), soldier, &Soldier::id) != nullptr;
    });
}

auto* aircraftAmong(auto& bases, CraftId id) {
    auto* owner = ownerAmong(bases, id);
    return owner ? findOrNull(owner->aircraft(), id, &Craft::id) : nullptr;
}

} // namespace

const HumanBase* Bases::find(BaseId id) const {
    return findOrNull(bases_, id, &HumanBase::id);
}

HumanBase* Bases::find(BaseId id) {
    return findOrNull(bases_, id, &HumanBase::id);
}

const HumanBase* Bases::ownerOf(CraftId id) const {
    return ownerAmong(bases_, id);
}

HumanBase* Bases::ownerOf(CraftId id) {
    return ownerAmong(bases_, id);
}

const HumanBase* Bases::ownerOf(SoldierId id) const {
    return ownerAmong(bases_, id);
}

HumanBase* Bases::ownerOf(SoldierId id) {
    return ownerAmong(bases_, id);
}

const Craft* Bases::aircraft(CraftId id) const {
    return aircraftAmong(bases_, id);
}

Craft* Bases::aircraft(CraftId id) {
    return aircraftAmong(bases_, id);
}

Stores Bases::holdings() const {
    Stores all;
    for (const HumanBase& base : bases_) {
        all.add(base.stores().all());
    }
    return all;
}

int Bases::freeCells() const {
    int free = 0;
    for (const HumanBase& base : bases_) {
        free += std::max(0, base.facilities().total(&rules::FacilityType::cells) - base.taken().cells);
    }
    return free;
}

PerEnum<Expense, Money> Bases::upkeep(const rules::CampaignRules& rules, GameTime by) const {
    PerEnum<Expense, Money> sum;
    for (const HumanBase& base : bases_) {
        std::ranges::transform(sum.values, base.upkeep(rules, by).values, sum.values.begin(), std::plus());
    }
    return sum;
}

const rules::BasePlan& Bases::nextPlan(const rules::CampaignRules& rules) const {
    return ids_.issued() == 0 ? *rules.firstBase : *rules.laterBase;
}

HumanBase& Bases::found(std::string name, earth::Position position, const GeoContext& context) {
    const rules::BasePlan& plan = nextPlan(context.rules().campaign);
    HumanBase& base = bases_.emplace_back(ids_.next(), std::move(name), position);
    base.stores().add(plan.stores);
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        base.changeStaff(staff, plan.staff[staff]);
    }
    for (const rules::PlacedFacility& facility : plan.facilities) {
        base.facilities().add({facility});
    }
    for (const auto& type : plan.aircraft) {
        base.addAircraft(Flight::fresh(nextAircraftId(), *type, position), context.sky);
    }
    return base;
}

void Bases::erase(BaseId id) {
    std::erase_if(bases_, [&](const HumanBase& base) { return base.id() == id; });
}

void Bases::commission(HumanBase& base, const rules::CraftType& type, const Airspace& sky) {
    Flight flight = Flight::fresh(nextAircraftId(), type, base.position());
    flight.fuel = {};
    for (Mount& mount : flight.mounts) {
        mount.rounds = 0;
    }
    base.addAircraft(std::move(flight), sky);
}

} // namespace lw::geoscape
