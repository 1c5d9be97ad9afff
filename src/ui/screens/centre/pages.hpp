/// The pages of the command centre. Each is in a file of its own.
#pragma once

#include "ui/screens/office/office.hpp"

namespace lw::ui {

std::unique_ptr<Page> makeOverviewPage(Office& office);
std::unique_ptr<Page> makeFacilitiesPage(Office& office);
std::unique_ptr<Page> makeHangarsPage(Office& office);
std::unique_ptr<Page> makeStaffPage(Office& office);
std::unique_ptr<Page> makeSoldiersPage(Office& office);
std::unique_ptr<Page> makeLoadoutsPage(Office& office);
std::unique_ptr<Page> makeSuppliesPage(Office& office);
std::unique_ptr<Page> makeManufacturePage(Office& office);
std::unique_ptr<Page> makeResearchPage(Office& office);
std::unique_ptr<Page> makeFundingPage(Office& office);
std::unique_ptr<Page> makeAccountsPage(Office& office);
std::unique_ptr<Page> makeEncyclopediaPage(Office& office);
std::unique_ptr<Page> makeMemorialPage(Office& office);

/// The panel at the right of a page, which tells of what is selected.
inline constexpr float asideWidth = 320;

} // namespace lw::ui
