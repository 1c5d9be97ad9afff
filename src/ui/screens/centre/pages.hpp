/// The pages of the command centre. Each is in a file of its own.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

std::unique_ptr<Page> makeOverviewPage(Management& management);
std::unique_ptr<Page> makeFacilitiesPage(Management& management);
std::unique_ptr<Page> makeHangarsPage(Management& management);
std::unique_ptr<Page> makeStaffPage(Management& management);
std::unique_ptr<Page> makeSoldiersPage(Management& management);
std::unique_ptr<Page> makeLoadoutsPage(Management& management);
std::unique_ptr<Page> makeSuppliesPage(Management& management);
std::unique_ptr<Page> makeManufacturePage(Management& management);
std::unique_ptr<Page> makeResearchPage(Management& management);
std::unique_ptr<Page> makeFundingPage(Management& management);
std::unique_ptr<Page> makeAccountsPage(Management& management);
std::unique_ptr<Page> makeEncyclopediaPage(Management& management);
std::unique_ptr<Page> makeMemorialPage(Management& management);

/// The panel at the right of a page, which describes what is selected.
inline constexpr float detailsWidth = 320;

} // namespace lw::ui
