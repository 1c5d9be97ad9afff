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

template <class Bases>
auto* findOwner(Bases& bases, SoldierId soldier) {
    return findOrNull(bases, true, [&](const HumanBase& base) {
        return findOrNull(base.soldiers(), soldier, &Soldier::id) != nullptr;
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

const Flight* onRadar(const Theatre& theatre, CraftId id) {
    const Craft* found = id.side == Side::Human || theatre.contacts.tracking(id) ? theatre.find(id) : nullptr;
    return found && !found->isIn(StateKind::InBase) ? &found->flight() : nullptr;
}

} // namespace

Theatre::Theatre(const rules::GeoRules& geoRules, const earth::Atlas& earthAtlas, const Setup& choices)
    : rules(geoRules), atlas(earthAtlas), setup(choices), news(geoRules.campaign.start), recruiter(choices.seed),
      contacts(choices.seed), gossip(choices.seed, "rumours"), overmind(geoRules, earthAtlas, choices),
      dogfights(choices.seed) {
    blocs.enrol(geoRules);
    ledger = Ledger(setup.difficulty->startingFunds);
    for (const rules::Role role : allOf<rules::Role>()) {
        if (const auto rule = geoRules.loadouts.find(nameOf(role))) {
            armoury.loadouts[role] = rule->loadout;
        }
    }
}

void Theatre::migrateFromFormat1(const LedgerOfFormat1& oldLedger) {
    ledger = balanceOf(oldLedger, campaignLog);
    for (HumanBase& each : bases) {
        recallPurchases(each, oldLedger);
    }
    recallRanks(campaignLog.memorial, *rules);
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

const HumanBase* Theatre::ownerOf(SoldierId soldier) const {
    return findOwner(bases, soldier);
}

HumanBase* Theatre::ownerOf(SoldierId soldier) {
    return findOwner(bases, soldier);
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

std::string Theatre::cityNear(earth::Position place) const {
    return atlas->nearestCity(place).name;
}

const rules::SeatRule& Theatre::seat() const {
    return Random(setup.seed, "seat").pick(rules->seats);
}

int Theatre::ufosShotDown() const {
    using enum rules::SiteKind;
    const auto& won = campaignLog.battles.won;
    return overmind.journal().tally().ufosLost - won[Landing] - won[Terror] - won[Base];
}

Stores Theatre::holdings() const {
    Stores all;
    for (const HumanBase& each : bases) {
        all.add(each.stores().all());
    }
    return all;
}

Ref<rules::TopicRule> Theatre::topicInHand() const {
    // The stores are added up only if they can matter.
    const bool settled = research.queue().empty() || research.isOpen(research.queue().front(), Stores());
    return research.next(settled ? Stores() : holdings());
}

void Theatre::lose(Defeat why) {
    if (standing == Standing::Running) {
        standing = Standing::Lost;
        defeat = why;
        news.post({.kind = NoticeKind::CampaignLost});
    }
}

void Theatre::commission(HumanBase& base, const rules::CraftType& type) {
    Flight flight = Flight::fresh({Side::Human, aircraftIds.next()}, type, base.position());
    flight.fuel = {};
    for (Mount& mount : flight.mounts) {
        mount.rounds = 0;
    }
    base.addAircraft(std::move(flight), *this);
}

const rules::BasePlan& Theatre::nextBasePlan() const {
    return baseIds.issued() == 0 ? *rules->campaign.firstBase : *rules->campaign.laterBase;
}

HumanBase& Theatre::placeBase(std::string name, earth::Position position) {
    const rules::BasePlan& plan = nextBasePlan();
    HumanBase& placed = bases.emplace_back(baseIds.next(), std::move(name), position);
    placed.stores().add(plan.stores);
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        placed.changeStaff(staff, plan.staff[staff]);
    }
    for (const rules::PlacedFacility& facility : plan.facilities) {
        placed.facilities().add({facility});
    }
    for (const auto& type : plan.aircraft) {
        placed.addAircraft(Flight::fresh({Side::Human, aircraftIds.next()}, *type, position), *this);
    }
    for (const rules::Role role : plan.soldiers) {
        placed.addSoldier(recruit(role));
    }
    return placed;
}

Soldier Theatre::recruit(rules::Role role) {
    std::vector<std::string_view> taken;
    std::ranges::transform(campaignLog.memorial, std::back_inserter(taken), &Fallen::name);
    for (const HumanBase& base : bases) {
        std::ranges::transform(base.soldiers(), std::back_inserter(taken), &Soldier::name);
        for (const Delivery& delivery : base.deliveries()) {
            if (const auto* soldier = std::get_if<Soldier>(&delivery.cargo)) {
                taken.emplace_back(soldier->name);
            }
        }
    }
    return recruiter.recruit(*rules, role, std::move(taken));
}

const Airspace& Theatre::skyOf(Side side) const {
    return side == Side::Human ? static_cast<const Airspace&>(*this) : overmind;
}

bool Theatre::isLand(earth::Position place) const {
    return atlas->isLand(place);
}

std::optional<Track> Theatre::track(CraftId craft) const {
    const Flight* flight = onRadar(*this, craft);
    return flight ? std::optional(flight->track()) : std::nullopt;
}

std::optional<Fix> Theatre::locate(CraftId craft) const {
    const Flight* flight = onRadar(*this, craft);
    return flight ? std::optional(Fix{flight->position, flight->isAirborne()}) : std::nullopt;
}

std::optional<CraftId> Theatre::enemyNear(earth::Position place, Km within) const {
    std::optional<CraftId> nearest;
    forEachUfo([&](const Craft& ufo) {
        const Flight& flight = ufo.flight();
        if (flight.isAirborne() && earth::isWithin(place, flight.position, within) && contacts.tracking(ufo.id())) {
            within = earth::distance(place, flight.position);
            nearest = ufo.id();
        }
    });
    return nearest;
}

} // namespace lw::geoscape
