/// One of the player's bases. It owns its facilities, its soldiers and its aircraft, wherever those are.
#pragma once

#include "geoscape/common/notice.hpp"
#include "geoscape/craft/craft.hpp"
#include "geoscape/human/facility_grid.hpp"
#include "geoscape/human/soldier.hpp"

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

    int freeBerths() const;
    int freeBeds() const;
    Money upkeep(const rules::CampaignRules& rules) const;

    Craft& addAircraft(Flight flight, const Airspace& sky);
    void addSoldier(Soldier soldier) { soldiers_.push_back(std::move(soldier)); }
    void removeSoldier(SoldierId id);

    /// The aircraft is lost with everyone aboard.
    void removeAircraft(CraftId id);

    /// Hands an aircraft, and everyone aboard, to another base, which it returns to from then on.
    Craft& handOver(CraftId id, HumanBase& other);

    /// Those aboard a transport that is away, or those who would board it: the fit, with each role filled if it can be.
    std::vector<const Soldier*> squadOf(const Craft& transport, GameTime now) const;
    void board(const Craft& transport, GameTime now);

    /// Those at home and fit to fight.
    std::vector<const Soldier*> garrison(GameTime now) const;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id_, name_, position_, facilities_, aircraft_, soldiers_);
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
};

} // namespace lw::geoscape
