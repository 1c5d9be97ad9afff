#include "geoscape/human/aircrew.hpp"

#include "core/find.hpp"
#include "geoscape/human/recruiter.hpp"

namespace lw::geoscape {
namespace {

bool isSpare(const Pilot& pilot) {
    return !pilot.aircraft && !pilot.downAt;
}

rules::Handling handlingOf(const Flight& flight, const Pilot& pilot, const Research& research,
                           const rules::PilotRules& rules) {
    const double hit = (1 - rules.evasion * pilot.skill) / research.factor(rules::Bonus::Evasion);
    return {.aim = (1 + rules.aim * pilot.skill) * research.factor(rules::Bonus::Gunnery),
            .damage = flight.cripples ? rules.cripplingDamage : 1,
            .hitByGuided = hit,
            .hitByGuns = hit};
}

} // namespace

Pilot& Aircrew::findPilotFor(CraftId aircraft, const GeoContext& context) {
    if (Pilot* own = findOrNull(pilots_, aircraft, &Pilot::aircraft)) {
        return *own;
    }
    const auto best = std::ranges::max_element(
        pilots_, {}, [](const Pilot& pilot) { return std::pair(isSpare(pilot), pilot.skill); });
    if (best != pilots_.end() && isSpare(*best)) {
        best->aircraft = aircraft;
        return *best;
    }
    std::vector<std::string_view> taken;
    std::ranges::transform(pilots_, std::back_inserter(taken),
                           [](const Pilot& pilot) { return std::string_view(pilot.name); });
    Recruiter names(context.luck("pilots", aircraft.serial.number).seed());
    return pilots_.emplace_back(
        Pilot{.name = names.recruit(context.rules(), rules::Role::Cover, taken).name, .aircraft = aircraft});
}

void Aircrew::crew(Bases& bases, const Research& research, const GeoContext& context) {
    crewed_ = bases.aircraftEverOwned();
    for (Pilot& pilot : pilots_) {
        pilot.aircraft = pilot.aircraft && bases.aircraft(*pilot.aircraft) ? pilot.aircraft : std::nullopt;
    }
    for (HumanBase& base : bases) {
        for (Craft& craft : base.aircraft()) {
            craft.flight().handling =
                handlingOf(craft.flight(), findPilotFor(craft.id(), context), research, context.rules().pilots);
        }
    }
    // One who has never fought is not kept waiting for an aircraft.
    std::erase_if(pilots_, [](const Pilot& pilot) { return isSpare(pilot) && pilot.fights == 0; });
}

void Aircrew::onFightEnded(CraftId aircraft, bool kill, double learning) {
    if (Pilot* pilot = findOrNull(pilots_, aircraft, &Pilot::aircraft)) {
        ++pilot->fights;
        pilot->kills += kill ? 1 : 0;
        pilot->skill += (1 - pilot->skill) * std::min(1.0, kill ? learning : learning / 3);
    }
}

void Aircrew::onAircraftLost(CraftId aircraft, std::optional<SiteId> downAt, const GeoContext& context) {
    const auto pilot = std::ranges::find(pilots_, aircraft, &Pilot::aircraft);
    if (pilot != pilots_.end() && downAt) {
        pilot->aircraft.reset();
        pilot->downAt = downAt;
    } else if (pilot != pilots_.end()) {
        context.post({.kind = NoticeKind::PilotLost, .subject = ProperName{pilot->name}});
        pilots_.erase(pilot);
    }
}

void Aircrew::onSiteEnded(SiteId site, bool rescued, const GeoContext& context) {
    const auto pilot = std::ranges::find(pilots_, site, &Pilot::downAt);
    if (pilot == pilots_.end()) {
        return;
    }
    context.post(
        {.kind = rescued ? NoticeKind::PilotRescued : NoticeKind::PilotLost, .subject = ProperName{pilot->name}});
    pilot->downAt.reset();
    if (!rescued) {
        pilots_.erase(pilot);
    }
}

const Pilot* Aircrew::flying(CraftId aircraft) const {
    return findOrNull(pilots_, aircraft, &Pilot::aircraft);
}

const Pilot* Aircrew::downAt(SiteId site) const {
    return findOrNull(pilots_, site, &Pilot::downAt);
}

} // namespace lw::geoscape
