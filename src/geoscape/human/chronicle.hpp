/// The campaign's own history: the fallen, the first of each find, the months and the points of the graphs.
#pragma once

#include "geoscape/common/records.hpp"

#include <algorithm>

namespace lw::geoscape {

struct BattleRecord {
    rules::SiteKind site{};
    bool won = false;
    MaybeRef<rules::GradeRule> grade; ///< Of the aliens.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, site, won, grade); }
};

/// Where an item was first won, and who did most in that battle.
struct Find {
    Ref<rules::ItemRule> item;
    std::string place;
    std::string finder;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, item, place, finder); }
};

struct Chronicle {
    std::vector<BattleRecord> battles;
    std::vector<Fallen> memorial;
    std::vector<Find> finds;
    std::vector<Reading> readings;
    std::vector<MonthlyReport> months;
    std::vector<Rumour> rumours; ///< Those that are still talked of.

    /// Null if none has been won.
    const Find* findOf(Ref<rules::ItemRule> item) const {
        const auto find = std::ranges::find(finds, item, &Find::item);
        return find == finds.end() ? nullptr : &*find;
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, battles, memorial, finds, readings, months, rumours);
    }
};

} // namespace lw::geoscape
