/// The facts that a research report quotes, as they stood on the day of the discovery.
#pragma once

#include "rules/geo/science_rules.hpp"

#include <string>

namespace lw::rules {
struct GeoRules;
}

namespace lw::geoscape {

/// A rule that a later mod may remove. A save holds its id, and `name` is looked up again on loading.
struct RememberedRule {
    std::string id;
    std::string name; ///< Saved only if there is no id, as when format 1 named a rule that is no longer there.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id);
        if (id.empty()) {
            fields(archive, name);
        }
    }
};

struct ReportFacts {
    std::string base;
    std::string place;        ///< Where the specimen was first won, or else the base.
    std::string finder;       ///< Who did most there. Empty if nobody stood out.
    bool wonInBattle = false; ///< The specimen was not bought or made.
    std::int64_t days = 0;
    std::int64_t ufosDowned = 0;
    std::int64_t battles = 0;
    std::int64_t fallen = 0;
    std::string lastFallen;
    RememberedRule lostBloc;
    RememberedRule seat;

    void serialize(auto& archive, unsigned version) {
        if (version >= 2) {
            fields(archive, base, place, finder, wonInBattle, days, ufosDowned, battles, fallen, lastFallen, lostBloc,
                   seat);
        } else {
            PerEnum<rules::Fact, std::string> english;
            fields(archive, english);
            *this = fromFormat1(english);
        }
    }

    /// Format 1 held each fact as it was shown.
    static ReportFacts fromFormat1(const PerEnum<rules::Fact, std::string>& english);

    /// Matches the two rules' names and ids with today's rules.
    void relink(const rules::GeoRules& rules);
};

/// What format 1 wrote for a find that was no one soldier's.
inline constexpr std::string_view squadInFormat1 = "the squad";

} // namespace lw::geoscape
