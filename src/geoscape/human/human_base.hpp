/// One of the player's bases. It owns its facilities, people, stores and workshop, its aircraft wherever those are, and
/// what is on its way to it.
#pragma once

#include "geoscape/common/notice.hpp"
#include "geoscape/craft/craft.hpp"
#include "geoscape/human/armoury.hpp"
#include "geoscape/human/delivery.hpp"
#include "geoscape/human/facility_grid.hpp"
#include "geoscape/human/workshop.hpp"

namespace lw::geoscape {

/// "Kestrel-2"
Named<CraftId> namedAircraft(const Flight& flight);

class HumanBase {
public:
    /// Only for loading into.
    HumanBase() = default;
    HumanBase(BaseId id, std::string name, earth::Position position);

    /// Moves and services its aircraft for one tick.
    void update(const Airspace& sky, Newsdesk& news);

    /// Raises its aircraft's events, and stands down those that have come home.
    void sense(const Airspace& sky, Newsdesk& news);

    /// The same for one of its aircraft that is in the air. Returns whether that entered a state.
    bool sense(Craft& craft, const Airspace& sky, Newsdesk& news);

    void finishBuilding(Newsdesk& news);

    BaseId id() const { return id_; }
    Named<BaseId> named() const { return {id_, name_}; }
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

    /// The room that is in use, or has been promised to a delivery or a job.
    Footprint taken() const;

    /// The refusal says what it lacks.
    Result<> checkRoomFor(Footprint more) const;

    /// A month's, counting what will have been built by then. What is on its way is paid for already, so that nothing
    /// can be hidden from a review on the road.
    PerEnum<Expense, Money> upkeep(const rules::CampaignRules& rules, GameTime by) const;

    Craft& addAircraft(Flight flight, const Airspace& sky);
    void addSoldier(Soldier soldier) { soldiers_.push_back(std::move(soldier)); }
    void removeSoldier(SoldierId id);

    /// The aircraft is lost with everyone aboard.
    void removeAircraft(CraftId id);

    /// Hands an aircraft, and everyone aboard, to another base, which it returns to from then on.
    Craft& handOver(CraftId id, HumanBase& other);

    /// Those aboard a transport that is away, or those who would board it: the fit, with each role filled if it can be.
    std::vector<const Soldier*> squadOf(const Craft& transport, GameTime now) const;
    int squadSize(const Craft& transport, GameTime now) const;
    void board(const Craft& transport, GameTime now, const Armoury& armoury);

    /// Kits out the garrison, and takes the kit back from everyone who is at home.
    void armGarrison(GameTime now, const Armoury& armoury);
    void collectKit();

    /// Those at home and fit to fight.
    std::vector<const Soldier*> garrison(GameTime now) const;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id_, name_, position_, facilities_, aircraft_, soldiers_, staff_, stores_, workshop_,
               deliveries_);
    }

private:
    void standDown(Craft& craft, const Airspace& sky, Newsdesk& news);
    void post(NoticeKind kind, const Craft& craft, Newsdesk& news) const;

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
};

} // namespace lw::geoscape
