#include "geoscape/theatre/theatre.hpp"

#include "earth/atlas.hpp"

namespace lw::geoscape {
namespace {

template <class Range, class Key, class Projection>
auto* findOrNull(Range&& range, Key key, Projection projection) {
    const auto found = std::ranges::find(range, key, projection);
    return found == range.end() ? nullptr : &*found;
}

template <class Bases>
auto* findOwner(Bases& bases, CraftId aircraft) {
    return findOrNull(bases, true, [&](const HumanBase& base) {
        return findOrNull(base.aircraft(), aircraft, &Craft::id) != nullptr;
    });
}

template <class AnyTheatre>
auto* findCraft(AnyTheatre& theatre, CraftId id) {
    if (id.side == Side::Alien) {
        return theatre.overmind.find(id);
    }
    auto* owner = theatre.ownerOf(id);
    return owner ? findOrNull(owner->aircraft(), id, &Craft::id) : nullptr;
}

} // namespace

Theatre::Theatre(const rules::GeoRules& geoRules, const earth::Atlas& earthAtlas, const Setup& choices)
    : rules(geoRules), atlas(earthAtlas), setup(choices), news(geoRules.campaign.start), recruiter(choices.seed),
      contacts(choices.seed), overmind(geoRules, earthAtlas, choices), dogfights(choices.seed) {
    blocs.enrol(geoRules);
    ledger.enter(news.now(), Account::Funding, setup.difficulty->startingFunds);
}

const HumanBase* Theatre::base(BaseId id) const {
    return findOrNull(bases, id, &HumanBase::id);
}

HumanBase* Theatre::base(BaseId id) {
    return findOrNull(bases, id, &HumanBase::id);
}

const HumanBase* Theatre::ownerOf(CraftId aircraft) const {
    return findOwner(bases, aircraft);
}

HumanBase* Theatre::ownerOf(CraftId aircraft) {
    return findOwner(bases, aircraft);
}

const Craft* Theatre::find(CraftId id) const {
    return findCraft(*this, id);
}

Craft* Theatre::find(CraftId id) {
    return findCraft(*this, id);
}

const Site* Theatre::site(SiteId id) const {
    return findOrNull(sites, id, &Site::id);
}

Ref<rules::BlocRule> Theatre::blocAt(earth::Position place) const {
    const earth::Country* country = atlas->countryAt(place);
    return country ? rules->blocOf(country->code) : Ref<rules::BlocRule>();
}

Money Theatre::monthlyUpkeep() const {
    Money sum;
    for (const HumanBase& each : bases) {
        sum = sum + each.upkeep(rules->campaign);
    }
    return sum;
}

const rules::BasePlan& Theatre::nextBasePlan() const {
    return baseIds.issued() == 0 ? *rules->campaign.firstBase : *rules->campaign.laterBase;
}

HumanBase& Theatre::placeBase(std::string name, earth::Position position) {
    const rules::BasePlan& plan = nextBasePlan();
    HumanBase& placed = bases.emplace_back(baseIds.next(), std::move(name), position);
    ledger.enter(now(), Account::Construction, -plan.price);
    for (const rules::PlacedFacility& facility : plan.facilities) {
        placed.facilities().add({facility});
    }
    for (const auto& type : plan.aircraft) {
        placed.addAircraft(Flight::fresh({Side::Human, aircraftIds.next()}, *type, position), *this);
    }
    for (const rules::Role role : plan.soldiers) {
        placed.addSoldier(recruiter.recruit(*rules, role, now()));
    }
    return placed;
}

const Airspace& Theatre::skyOf(Side side) const {
    return side == Side::Human ? static_cast<const Airspace&>(*this) : overmind;
}

bool Theatre::isLand(earth::Position place) const {
    return atlas->isLand(place);
}

std::optional<Track> Theatre::track(CraftId craft) const {
    const Craft* found = craft.side == Side::Human || contacts.tracking(craft) ? find(craft) : nullptr;
    return found && !found->isIn(StateKind::InBase) ? std::optional(found->flight().track()) : std::nullopt;
}

std::optional<CraftId> Theatre::enemyNear(earth::Position place, Km within) const {
    std::optional<CraftId> nearest;
    forEachUfo([&](const Craft& ufo) {
        const Km gap = earth::distance(place, ufo.flight().position);
        if (gap <= within && ufo.flight().isAirborne() && contacts.tracking(ufo.id())) {
            within = gap;
            nearest = ufo.id();
        }
    });
    return nearest;
}

} // namespace lw::geoscape
