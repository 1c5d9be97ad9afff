/// The money and the blocs over time, and what the next review should bring.
#pragma once

#include "geoscape/common/records.hpp"

namespace lw::campaign {

struct Accounts {
    std::vector<geoscape::Reading> readings;     ///< Oldest first; the last is of this moment.
    std::vector<geoscape::MonthlyReport> months; ///< Oldest first.
    PerEnum<geoscape::Account, Money> flows;     ///< Since the last review.
    geoscape::Score score;                       ///< Since the last review.
    int monthsInDebt = 0;

    /// The next review, if nothing more is done by either side. It counts what will be built by then.
    geoscape::Reading forecast;
    Money funding;
    PerEnum<geoscape::Expense, Money> upkeep;
};

} // namespace lw::campaign
