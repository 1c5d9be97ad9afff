/// All the player's bases, in the order of their founding, and the ways to find what is in them.
#pragma once

#include "geoscape/human/human_base.hpp"

namespace lw::geoscape {

class Bases {
public:
    /// Each of these look-ups gives null if there is no such thing.
    const HumanBase* find(BaseId id) const;
    HumanBase* find(BaseId id);
    const HumanBase* ownerOf(CraftId id) const;
    HumanBase* ownerOf(CraftId id);
    const HumanBase* ownerOf(SoldierId id) const;
    HumanBase* ownerOf(SoldierId id);
    const Craft* aircraft(CraftId id) const;
    Craft* aircraft(CraftId id);

    /// The stores of every base as one.
    Stores holdings() const;
    int freeCells() const;

    /// A month's, of every base, counting what will have been built or delivered by then.
    PerEnum<Expense, Money> upkeep(const rules::CampaignRules& rules, GameTime by) const;

    /// The plan of the next base that the player places.
    const rules::BasePlan& nextPlan(const rules::CampaignRules& rules) const;

    /// With all of the next plan but its soldiers.
    HumanBase& found(std::string name, earth::Position position, const GeoContext& context);

    /// Only for `removeBase`, which tells all that depends on it.
    void erase(BaseId id);

    /// A new aircraft, with no fuel or ammunition.
    void commission(HumanBase& base, const rules::CraftType& type, const Airspace& sky);
    CraftId nextAircraftId() { return {Side::Human, aircraftIds_.next()}; }

    /// With those that have been lost.
    std::uint32_t everFounded() const { return ids_.issued(); }
    std::uint32_t aircraftEverOwned() const { return aircraftIds_.issued(); }

    auto begin() const { return bases_.begin(); }
    auto begin() { return bases_.begin(); }
    auto end() const { return bases_.end(); }
    auto end() { return bases_.end(); }
    const HumanBase& front() const { return bases_.front(); }
    HumanBase& front() { return bases_.front(); }
    std::size_t size() const { return bases_.size(); }
    bool empty() const { return bases_.empty(); }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, bases_, ids_, aircraftIds_); }

private:
    std::vector<HumanBase> bases_;
    IdCounter<BaseId> ids_;
    CraftCounter aircraftIds_;
};

} // namespace lw::geoscape
