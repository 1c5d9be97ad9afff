#include "geoscape/human/analysts.hpp"

#include "core/find.hpp"
#include "core/history.hpp"

namespace lw::geoscape {

Lead& Analysts::leadOn(OperationId cipher) {
    if (Lead* known = findOrNull(leads_, ciphers_[cipher], &Lead::id)) {
        return *known;
    }
    return leads_.emplace_back(Lead{.id = ciphers_[cipher] = ids_.next()});
}

LeadId Analysts::note(OperationId cipher, const Clue& clue, const GeoContext& context) {
    Lead& lead = leadOn(cipher);
    if (lead.clues.size() >= mostClues) {
        // The first says since when it has been known.
        lead.clues.erase(lead.clues.begin() + 1);
    }
    lead.clues.push_back(clue);
    if (lead.clues.size() == 1) {
        context.post({.kind = NoticeKind::LeadOpened, .place = clue.place, .lead = lead.id});
    }
    return lead.id;
}

void Analysts::close(OperationId cipher, const Hindsight& hindsight, const GeoContext& context) {
    Lead& lead = leadOn(cipher);
    ciphers_.erase(cipher);
    lead.hindsight = hindsight;
    foreseen_ +=
        hindsight.operation && !lead.clues.empty() && lead.clues.front().time + fairWarning <= hindsight.time ? 1 : 0;
    context.post({.kind = hindsight.outcome == OperationOutcome::Succeeded ? NoticeKind::OperationSucceeded
                                                                           : NoticeKind::OperationFoiled,
                  .place = hindsight.place,
                  .lead = lead.id,
                  .hindsight = hindsight});
    const auto isClosed = [](const Lead& each) { return each.hindsight.has_value(); };
    if (std::cmp_greater(std::ranges::count_if(leads_, isClosed), mostClosedLeads)) {
        leads_.erase(std::ranges::find_if(leads_, isClosed));
    }
}

WardenFile& Analysts::fileOn(const rules::WardenRule& warden) {
    const auto file = std::ranges::find(wardens_, Ref(warden), &WardenFile::warden);
    return file != wardens_.end() ? *file : wardens_.emplace_back(WardenFile{.warden = warden});
}

void Analysts::hear(const rules::WardenRule& warden, rules::WardenCue cue, earth::Position place,
                    const GeoContext& context, std::string soldier) {
    std::vector<std::string> lines;
    for (const rules::WardenLine& line : warden.lines) {
        if (line.cue == cue) {
            lines.push_back(line.id);
        }
    }
    int& spoken = fileOn(warden).spoken[cue];
    if (spoken >= std::ssize(lines)) {
        return;
    }
    // Each campaign starts at another line.
    const std::size_t first = Random(context.setting.setup.seed, warden.id).index(lines.size());
    const Transmission said{context.now(), warden, lines[(first + static_cast<std::size_t>(spoken++)) % lines.size()],
                            context.setting.cityNear(place), std::move(soldier)};
    addDroppingOldest(transmissions_, said, mostTransmissions);
    context.post({.kind = NoticeKind::WardenSpoke, .place = place, .transmission = said});
}

} // namespace lw::geoscape
