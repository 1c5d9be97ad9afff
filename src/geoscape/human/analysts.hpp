/// The analysts' files. Only what the player has observed comes in.
#pragma once

#include "geoscape/human/geo_context.hpp"

#include <map>

namespace lw::geoscape {

class Analysts {
public:
    static constexpr std::size_t mostClues = 24;
    static constexpr std::size_t mostClosedLeads = 60;
    static constexpr std::size_t mostTransmissions = 60;
    /// An operation counts as foreseen if it was heard of this long before it ended.
    static constexpr Duration fairWarning = 3 * oneDay;

    /// Adds a clue to the lead of its cipher, or opens one.
    LeadId note(OperationId cipher, const Clue& clue, const GeoContext& context);
    bool hasLeadOn(OperationId cipher) const { return ciphers_.contains(cipher); }
    /// Tells the player what it was, whether or not they had a lead on it.
    void close(OperationId cipher, const Hindsight& hindsight, const GeoContext& context);

    /// Opens one if there is none.
    WardenFile& fileOn(const rules::WardenRule& warden);
    /// It says nothing once it has said all its lines for the cue.
    void hear(const rules::WardenRule& warden, rules::WardenCue cue, earth::Position place, const GeoContext& context,
              std::string soldier = {});

    /// Oldest first.
    const std::vector<Lead>& leads() const { return leads_; }
    const std::vector<WardenFile>& wardens() const { return wardens_; }
    const std::vector<Transmission>& transmissions() const { return transmissions_; }
    int foreseen() const { return foreseen_; }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, leads_, ciphers_, ids_, wardens_, transmissions_, foreseen_);
    }

private:
    Lead& leadOn(OperationId cipher);

    std::vector<Lead> leads_;
    std::map<OperationId, LeadId> ciphers_; ///< Of the open leads.
    IdCounter<LeadId> ids_;
    std::vector<WardenFile> wardens_;
    std::vector<Transmission> transmissions_;
    int foreseen_ = 0;
};

} // namespace lw::geoscape
