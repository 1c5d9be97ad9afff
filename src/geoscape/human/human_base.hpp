/// One of the player's bases. It owns its facilities, people, stores and workshop, its aircraft wherever those are, and
/// what is on its way to it.
#pragma once

#include "geoscape/craft/craft.hpp"
#include "geoscape/human/armoury.hpp"
#include "geoscape/human/delivery.hpp"
#include "geoscape/human/facility_grid.hpp"
#include "geoscape/human/geo_context.hpp"
#include "geoscape/human/workshop.hpp"

#include <map>

namespace lw::geoscape {

inline AircraftLabel labelOf(const Flight& aircraft) {
    return {aircraft.id, aircraft.type};
}

using Vehicles = std::vector<Ref<rules::ItemRule>>;

/// Who boards a transport that is in its base.
struct Manifest {
    std::vector<SoldierId> chosen;         ///< They must be fit and at home. With none, the base picks.
    GameTime tiredAfter = GameTime::max(); ///< Whoever will not be rested by then is picked after the reserves.
};

/// For a squad that leaves now.
inline Manifest manifestOf(std::vector<SoldierId> chosen, GameTime now, const rules::GeoRules& rules) {
    return {std::move(chosen), now + scaled(rules.people.soldiering.mostFatigue, rules.people.soldiering.tiredAt)};
}

/// What has been done to hide a base, and what the player knows to have given it away.
struct Secrecy {
    double traces = 0; ///< Sorties that were seen and scouts that came near, fading.
    std::optional<GameTime> foundAt;
    GameTime silentUntil;
    double silentExposure = 1; ///< Multiplies a scout's chance meanwhile.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, traces, foundAt, silentUntil, silentExposure);
    }
};

class HumanBase {
public:
    /// Only for loading into.
    HumanBase() = default;
    HumanBase(BaseId id, std::string name, earth::Position position);

    /// The first tick after `now` on which it or one of its aircraft has work. Ticks that nobody asks for are skipped.
    GameTime nextWork(GameTime now) const;

    /// Called on each sweep and on the ticks that it asks for. Moves and services its aircraft, and returns whether one
    /// entered a state.
    bool update(const GeoContext& context);

    /// Raises its aircraft's events, and stands down those that have come home. Returns whether one entered a state.
    bool sense(const GeoContext& context);

    void finishBuilding(const GeoContext& context);

    BaseId id() const { return id_; }
    const std::string& name() const { return name_; }
    BaseLabel label() const { return {id_, name_}; }
    earth::Position position() const { return position_; }
    const FacilityGrid& facilities() const { return facilities_; }
    FacilityGrid& facilities() { return facilities_; }
    std::span<const Craft> aircraft() const { return aircraft_; }
    std::span<Craft> aircraft() { return aircraft_; }
    std::span<const Soldier> soldiers() const { return soldiers_; }
    std::span<Soldier> soldiers() { return soldiers_; }

    const Stores& stores() const { return stores_; }
    Stores& stores() { return stores_; }
    const Workshop& workshop() const { return workshop_; }
    Workshop& workshop() { return workshop_; }
    const std::vector<Delivery>& deliveries() const { return deliveries_; }
    std::vector<Delivery>& deliveries() { return deliveries_; }
    int staff(rules::Staff staff) const { return staff_[staff]; }
    void changeStaff(rules::Staff staff, int by) { staff_[staff] += by; }

    const StandingOrders& standingOrders() const { return standingOrders_; }
    void setStandingOrders(StandingOrders orders) { standingOrders_ = orders; }
    const Secrecy& secrecy() const { return secrecy_; }
    Secrecy& secrecy() { return secrecy_; }

    /// Zero while the radar is off.
    Km radarRange(GameTime now) const { return now < radarOffUntil_ ? Km{} : facilities_.radarRange(); }
    GameTime radarOffUntil() const { return radarOffUntil_; }
    void switchRadarOff(GameTime until) { radarOffUntil_ = std::max(radarOffUntil_, until); }

    /// The room that is in use, or has been promised to a delivery or a job.
    Footprint taken() const;

    tl::expected<void, NoRoom> checkRoomFor(Footprint more) const;

    /// A month's, counting what will have been built by then. Deliveries on their way count too, so that upkeep
    /// cannot be avoided by moving things between bases over the review.
    PerEnum<Expense, Money> upkeep(const rules::CampaignRules& rules, GameTime by) const;

    Craft& addAircraft(Flight flight, const Airspace& sky);
    void addSoldier(Soldier soldier) { soldiers_.push_back(std::move(soldier)); }
    void removeSoldier(SoldierId id);

    /// The aircraft is lost with everyone aboard.
    void removeAircraft(CraftId id);

    /// Hands an aircraft, and everyone aboard, to another base, which it returns to from then on.
    Craft& handOver(CraftId id, HumanBase& other);

    /// Those aboard a transport that is away, or those who would board it: the fit, with each role filled if it can be.
    /// Any `vehicles` that it would load take their seats.
    std::vector<const Soldier*> squadOf(const Craft& transport, GameTime now, const Vehicles& vehicles = {},
                                        const Manifest& manifest = {}) const;
    int squadSize(const Craft& transport, GameTime now) const;
    /// The vehicles must be in the stores. A transport that is away keeps those that it has.
    void board(const Craft& transport, GameTime now, const Armoury& armoury, const Vehicles& vehicles = {},
               const Manifest& manifest = {});
    Vehicles vehiclesAboard(std::optional<CraftId> transport) const;
    void loseVehicle(std::optional<CraftId> transport, Ref<rules::UnitRule> unit);

    /// Kits out the garrison, and takes the kit back from everyone who is at home.
    void armGarrison(GameTime now, const Armoury& armoury);
    void collectKit();

    /// Those at home and fit to fight.
    std::vector<const Soldier*> garrison(GameTime now) const;

    void serialize(auto& archive, unsigned version) {
        fields(archive, id_, name_, position_, facilities_, aircraft_, soldiers_, staff_, stores_, workshop_,
               deliveries_);
        if (version >= 2) {
            fields(archive, vehiclesOut_, standingOrders_, secrecy_, radarOffUntil_);
        }
    }

private:
    bool sense(Craft& craft, const GeoContext& context);
    void standDown(Craft& craft, const GeoContext& context);
    void post(NoticeKind kind, const Craft& craft, const GeoContext& context) const;

    BaseId id_;
    std::string name_;
    earth::Position position_;
    FacilityGrid facilities_;
    std::vector<Craft> aircraft_;
    std::vector<Soldier> soldiers_;
    PerEnum<rules::Staff, int> staff_;
    Stores stores_;
    Workshop workshop_;
    std::vector<Delivery> deliveries_;
    std::map<CraftId, Vehicles> vehiclesOut_; ///< By their transport.
    StandingOrders standingOrders_;
    Secrecy secrecy_;
    GameTime radarOffUntil_;
};

} // namespace lw::geoscape
