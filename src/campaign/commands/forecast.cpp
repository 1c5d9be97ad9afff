#include "campaign/commands/forecast.hpp"

#include "campaign/views/air_picture.hpp"
#include "geoscape/craft/machine/interception.hpp"
#include "geoscape/craft/odds.hpp"
#include "geoscape/theatre/countermeasures.hpp"
#include "geoscape/theatre/encounters.hpp"

namespace lw::campaign {
namespace {

using geoscape::Flight;
using geoscape::routeLength;

class Forecaster {
public:
    explicit Forecaster(const geoscape::Theatre& theatre) : theatre_(theatre) {}

    std::optional<Forecast> operator()(const Intercept& command) const {
        std::optional<Forecast> forecast = chaseOf(command);
        if (forecast) {
            const geoscape::Contact& contact = *theatre_.humans.contacts.find(command.contact);
            const auto escorts = escortsOf(theatre_, contact);
            forecast->fighters = static_cast<int>(escorts.size());
            forecast->odds = oddsAgainst(flightsOf(command.wing), *contact.type, escorts, handlingOfUfos(theatre_));
            const auto isUnmet = [&](Ref<rules::CraftType> type) { return !theatre_.humans.log.met.knows(*type); };
            forecast->oddsAreGuessed = isUnmet(contact.type) || std::ranges::any_of(escorts, isUnmet);
        }
        return forecast;
    }

    std::optional<Forecast> chaseOf(const Intercept& command) const {
        const geoscape::Contact* contact = theatre_.humans.contacts.find(command.contact);
        const std::vector<const Flight*> wing = flightsOf(command.wing);
        if (!contact || wing.empty() || std::ranges::find(wing, nullptr) != wing.end()) {
            return std::nullopt;
        }
        // A lost contact is sought where it was last seen.
        const geoscape::Track prey = theatre_.track(contact->ufo).value_or(geoscape::Track{contact->last.position});
        const Kmh pace = paceOf(theatre_.humans.bases, command.wing);
        std::optional<Forecast> worst;
        for (const Flight* flight : wing) {
            const Forecast own = chase(*flight, pace, prey, command.via);
            worst = worst && worst->fuelMargin <= own.fuelMargin ? worst : own;
        }
        return worst;
    }

    std::optional<Forecast> operator()(const Deploy& command) const {
        const Flight* flight = flightOf(command.transport);
        const geoscape::Site* site = theatre_.sites.find(command.site);
        if (!flight || !site) {
            return std::nullopt;
        }
        Forecast forecast = roundTrip(*flight, command.via, site->position);
        const geoscape::HumanBase& base = *theatre_.humans.bases.ownerOf(command.transport);
        const geoscape::Craft& transport = *theatre_.find(command.transport);
        geoscape::Vehicles vehicles =
            transport.isIn(geoscape::StateKind::InBase) ? command.vehicles : base.vehiclesAboard(transport.id());
        std::erase(vehicles, Ref<rules::ItemRule>());
        for (const Ref<rules::ItemRule> vehicle : vehicles) {
            forecast.seatsOfVehicles += vehicle->seats;
        }
        const geoscape::Manifest manifest = manifestOf(command.squad, theatre_.now(), *theatre_.setting.rules);
        const auto squad = base.squadOf(transport, theatre_.now(), vehicles, manifest);
        std::ranges::transform(squad, std::back_inserter(forecast.squad), &geoscape::Soldier::id);
        forecast.garrison = static_cast<int>(base.garrison(theatre_.now()).size());
        forecast.tired = static_cast<int>(std::ranges::count_if(
            squad, [&](const geoscape::Soldier* soldier) { return soldier->restedAt > manifest.tiredAfter; }));
        if (transport.isIn(geoscape::StateKind::InBase)) {
            forecast.garrison -= static_cast<int>(squad.size());
            forecast.shortages = theatre_.humans.armoury.shortages(squad, base.stores());
        }
        forecast.baseIsThreatened =
            std::ranges::count(theatre_.humans.contacts.all(), base.id(), &geoscape::Contact::boundFor) > 0;
        forecast.fighters = static_cast<int>(fightersNear(theatre_, site->position).size());
        forecast.roomForCaptives = theatre_.humans.bases.freeCells() > 0;
        return forecast;
    }

    std::optional<Forecast> operator()(const Patrol& command) const {
        const Flight* flight = flightOf(command.aircraft);
        return flight ? std::optional(roundTrip(*flight, command.via, command.place)) : std::nullopt;
    }

    std::optional<Forecast> operator()(const Transfer& command) const {
        const Flight* flight = flightOf(command.aircraft);
        const geoscape::HumanBase* base = theatre_.humans.bases.find(command.base);
        if (!flight || !base) {
            return std::nullopt;
        }
        const Km way = earth::distance(flight->position, base->position());
        return Forecast{base->position(), way / flight->topSpeed(), flight->fuel - way};
    }

    template <class Other>
    std::optional<Forecast> operator()(const Other& /*command*/) const {
        return std::nullopt;
    }

private:
    const Flight* flightOf(geoscape::CraftId id) const {
        return theatre_.humans.bases.ownerOf(id) ? &theatre_.find(id)->flight() : nullptr;
    }

    std::vector<const Flight*> flightsOf(std::span<const geoscape::CraftId> wing) const {
        std::vector<const Flight*> flights;
        std::ranges::transform(wing, std::back_inserter(flights), [&](auto id) { return flightOf(id); });
        return flights;
    }

    static Forecast roundTrip(const Flight& flight, const Waypoints& via, earth::Position to) {
        const Km out = routeLength(flight.position, via, to);
        // The reserve is counted twice, so that the low-fuel warning cannot come on the very tick of arrival.
        const Km needed = out + earth::distance(to, *flight.home) + geoscape::fuelReserve(*flight.type) * 2;
        return {to, out / flight.topSpeed(), flight.fuel - needed};
    }

    static Forecast chase(const Flight& flight, Kmh pace, const geoscape::Track& prey, const Waypoints& via) {
        const earth::Position turn = via.empty() ? flight.position : via.back();
        const auto meeting = predictMeeting(turn, pace, prey, routeLength(flight.position, via, turn) / pace);
        Forecast forecast = roundTrip(flight, via, meeting ? meeting->place : prey.position);
        forecast.arrival = meeting ? std::optional(meeting->after) : std::nullopt;
        return forecast;
    }

    const geoscape::Theatre& theatre_;
};

} // namespace

std::optional<Forecast> forecastOf(const geoscape::Theatre& theatre, const Command& command) {
    return std::visit(Forecaster(theatre), command);
}

std::optional<Forecast> forecastOfChase(const geoscape::Theatre& theatre, const Intercept& command) {
    return Forecaster(theatre).chaseOf(command);
}

Kmh paceOf(const geoscape::Bases& bases, std::span<const geoscape::CraftId> wing) {
    Kmh slowest = bases.aircraft(wing.front())->flight().topSpeed();
    for (const geoscape::CraftId id : wing) {
        slowest = std::min(slowest, bases.aircraft(id)->flight().topSpeed());
    }
    return slowest;
}

} // namespace lw::campaign
