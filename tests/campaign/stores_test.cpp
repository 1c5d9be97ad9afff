#include "support/campaign/quiet_game.hpp"

namespace lw::campaign::stores {

using geoscape::Expense;
using rules::Role;
using namespace test;
using testing::HasSubstr;

constexpr geoscape::BaseId home = QuietGame::home;

TEST(Market, DeliversWhatIsBoughtAndPaysForWhatIsSold) {
    QuietGame game;
    const auto shotgun = game.item("shotgun");
    const Money before = game.funds();
    game.order(Buy{home, shotgun, 3});
    EXPECT_EQ(game.stockOf("shotgun"), 0);
    game.waitUntil(game.base().deliveries.at(0).arrives);
    EXPECT_EQ(game.refusalOf(Sell{home, shotgun, 4}), "Shotgun: it takes 4, and Berlin has 3.");
    game.order(Sell{home, shotgun, 3});
    EXPECT_EQ(game.stockOf("shotgun"), 0);
    EXPECT_EQ(game.funds(), before - (shotgun->price.value() - shotgun->value) * 3);
}

TEST(Market, RefusesCountsThatMakeNoSense) {
    const QuietGame game;
    for (const int count : {0, -1, 1000, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()}) {
        EXPECT_EQ(game.refusalOf(Buy{home, game.item("rifle"), count}), "Choose a number from 1 to 999.");
        EXPECT_EQ(game.refusalOf(Sell{home, game.item("rifle"), count}), "Choose a number from 1 to 999.");
    }
    EXPECT_EQ(game.refusalOf(Buy{home, game.item("ember")}), "That is not for sale.");
}

TEST(Stores, WhatDoesNotFitCostsRent) {
    QuietGame game;
    EXPECT_EQ(game.base().upkeep[Expense::Rent], Money{});
    game.order(Buy{home, game.item("cannon"), 100});
    game.wait(2 * oneDay);
    const BaseInventory base = game.base();
    EXPECT_EQ(base.upkeep[Expense::Rent],
              game.rules().campaign.rent * static_cast<std::int64_t>(base.bulk - base.storage));
}

TEST(Transfers, MoveItemsAndPeopleToABaseThatHasRoom) {
    QuietGame game;
    const geoscape::BaseId madrid = game.foundMadrid();
    const geoscape::SoldierId soldier = game.base().soldiers.at(0).id;
    EXPECT_THAT(game.refusalOf(SendSoldier{soldier, madrid}), HasSubstr("bed"));
    EXPECT_EQ(game.refusalOf(SendItems{home, home, game.item("rifle")}), "Choose another base.");
    game.order(BuildFacility{madrid, game.facility("quarters"), {2, 3}});
    game.wait(game.facility("quarters")->buildTime);
    game.order(SetRestocking{false});
    game.order(SendSoldier{soldier, madrid});
    game.order(SendStaff{home, madrid, rules::Staff::Scientist, 2});
    game.order(SendItems{home, madrid, game.item("rifle"), 3});
    EXPECT_EQ(game.base(1).beds.taken, 3);
    game.wait(game.rules().campaign.delivery);
    EXPECT_EQ(game.base(1).soldiers.at(0).id, soldier);
    EXPECT_EQ(game.base(1).staff[rules::Staff::Scientist].present, 2);
    EXPECT_EQ(game.base(1).stockOf(game.item("rifle")), 3);
}

TEST(Transfers, HideNobodyFromThePayroll) {
    QuietGame game(
        R"(<base-plan id="new-base" list="append"><built facility="quarters" column="2" row="3"/></base-plan>)");
    const geoscape::BaseId madrid = game.foundMadrid();
    game.waitUntil(game->accounts().forecast.time - 2h);
    const Money upkeep = game->view().monthlyUpkeep;
    game.order(SendStaff{home, madrid, rules::Staff::Scientist, 5});
    game.order(SendSoldier{game.base().soldiers.at(0).id, madrid});
    game.wait(2h);
    EXPECT_EQ(game->accounts().months.at(0).flows[geoscape::Account::Upkeep], -upkeep);
}

TEST(Loadouts, BelongToRolesAndRefillThemselves) {
    QuietGame game;
    EXPECT_THAT(game.base().shortages, testing::IsEmpty());
    game.order(SetRoleLoadout{Role::Cover, {{game.item("machine-gun")}}});
    const auto covers = std::ranges::count(game.base().soldiers, Role::Cover, &SoldierView::role);
    const Shortage lack = game.base().shortages.at(0);
    EXPECT_EQ(lack.item, game.item("machine-gun"));
    EXPECT_EQ(lack.count, covers);
    EXPECT_EQ(lack.instead, game.item("rifle"));
    game.wait(4 * oneDay);
    EXPECT_THAT(game.base().shortages, testing::IsEmpty());
    EXPECT_EQ(game.stockOf("machine-gun"), covers);
}

TEST(Loadouts, AFullIssueOfTheFallbackComesBeforePartOfOne) {
    QuietGame game(withStock("trauma-kit", 1));
    game.order(SetRoleLoadout{Role::Leader, {{game.item("rifle")}, {game.item("trauma-kit"), 2}}});
    const Shortage lack = game.base().shortages.at(0);
    EXPECT_EQ(lack.instead, game.item("medkit"));
    EXPECT_EQ(lack.count, 2);
}

TEST(Loadouts, WhatIsUsedUpAndCannotBeBoughtIsMadeUnasked) {
    QuietGame game(R"(<project id="kit" item="trauma-kit" cost="10" work-days="9"/>
                      <project id="gun" item="coil-rifle" cost="10" work-days="1"/>)");
    game.order(SetRoleLoadout{Role::Leader, {{game.item("coil-rifle")}, {game.item("trauma-kit"), 2}}});
    game.wait(8 * oneDay);
    EXPECT_EQ(game.stockOf("trauma-kit"), 2);
    EXPECT_EQ(game.stockOf("coil-rifle"), 0);
    EXPECT_THAT(game.base().jobs, testing::IsEmpty());
}

TEST(Loadouts, CanBeChangedForOneSoldierAndRestockingSwitchedOff) {
    QuietGame game;
    const geoscape::SoldierId soldier = game.base().soldiers.at(0).id;
    game.order(SetRestocking{false});
    game.order(SetOwnLoadout{soldier, rules::Loadout{{game.item("shotgun")}}});
    game.wait(4 * oneDay);
    EXPECT_EQ(game.base().shortages.at(0).count, 1);
    game.order(SetOwnLoadout{soldier, std::nullopt});
    EXPECT_THAT(game.base().shortages, testing::IsEmpty());
}

TEST(Loadouts, MustBeWhatOneSoldierCanCarry) {
    const QuietGame game;
    const auto rifle = game.item("rifle");
    for (const rules::Loadout& loadout :
         {rules::Loadout{{rifle}, {game.item("carbine")}}, rules::Loadout{{rifle, 2}},
          rules::Loadout{{rifle}, {game.item("lattice")}}, rules::Loadout{{rifle}, {game.item("grenade"), 7}}}) {
        EXPECT_NE(game.refusalOf(SetRoleLoadout{Role::Cover, loadout}), "(no error)");
    }
}

TEST(Refitting, SwapsAWeaponWithTheStoresAndTheGroundCrewLoadsIt) {
    QuietGame game(withStock("rocket-pod", 1));
    game.order(FitWeapon{game->view().aircraft[0].id, 0, game.item("rocket-pod")});
    EXPECT_EQ(game.stockOf("rocket-pod"), 0);
    EXPECT_EQ(game.stockOf("missile"), 1);
    EXPECT_EQ(game->view().aircraft[0].weapons[0].rounds, 0);
    game.wait(oneDay);
    EXPECT_EQ(game->view().aircraft[0].weapons[0].rounds, game.item("rocket-pod")->airWeapon->rounds);
}

TEST(Refitting, IsUndoneWhenTheAircraftIsSold) {
    QuietGame game(withStock("piercer", 1));
    const geoscape::CraftId aircraft = game->view().aircraft[0].id;
    game.order(FitWeapon{aircraft, 0, game.item("piercer")});
    game.order(SellAircraft{aircraft});
    EXPECT_EQ(game.stockOf("piercer"), 1);
    EXPECT_EQ(game.stockOf("missile"), 0) << "the rack that it came with goes with it";
}

TEST(Demolition, RefundsWhatIsUnfinishedAndKeepsTheBaseWhole) {
    QuietGame game;
    const Money before = game.funds();
    game.order(BuildFacility{home, game.facility("stores"), {2, 5}});
    EXPECT_THAT(game.refusalOf(Demolish{home, {2, 4}}), HasSubstr("cut part of the base off"));
    game.order(Demolish{home, {2, 5}});
    EXPECT_EQ(game.funds(), before);
    EXPECT_EQ(game.refusalOf(Demolish{home, {2, 3}}), "Its beds are needed.");
    EXPECT_EQ(game.refusalOf(Demolish{home, {5, 5}}), "There is nothing there.");
}

TEST(Demolition, IsAllowedInABaseThatAModBeginsInPieces) {
    QuietGame game(R"(<base-plan id="headquarters" list="append"><built facility="stores" column="5" row="5"/>
                      </base-plan>)");
    game.order(BuildFacility{home, game.facility("stores"), {2, 5}});
    EXPECT_THAT(game.refusalOf(Demolish{home, {2, 4}}), HasSubstr("cut part of the base off"));
    const auto before = game.base().facilities.size();
    game.order(Demolish{home, {2, 5}});
    game.order(Demolish{home, {5, 5}});
    EXPECT_EQ(game.base().facilities.size(), before - 2);
}

TEST(Demolition, SparesTheOnlyEntrance) {
    QuietGame game;
    EXPECT_THAT(game.refusalOf(Demolish{game.foundMadrid(), {2, 2}}), HasSubstr("the way in"));
}

TEST(Soldiers, ArriveSomeDaysAfterHiringAndCanBeRenamed) {
    QuietGame game;
    const auto before = game.base().soldiers.size();
    game.order(HireSoldier{home, Role::Scout});
    game.wait(game.rules().campaign.hiring);
    const SoldierView recruit = game.base().soldiers.at(before);
    EXPECT_EQ(recruit.role, Role::Scout);
    EXPECT_EQ(game.refusalOf(RenameSoldier{recruit.id, " "}), "A soldier needs a name.");
    game.order(RenameSoldier{recruit.id, " Zoë {0} "});
    EXPECT_EQ(game.base().soldiers.at(before).name, "Zoë {0}");
}

TEST(Soldiers, OfTheGarrisonNeverBoard) {
    QuietGame game;
    const std::vector<SoldierView> soldiers = game.base().soldiers;
    for (const SoldierView& soldier : std::span(soldiers).subspan(3)) {
        game.order(AssignSoldier{soldier.id, soldier.role, geoscape::Posting::Garrison});
    }
    EXPECT_EQ(game->view().aircraft.back().squad, 3);
}

TEST(Soldiers, ImproveAtHomeOnlyWithARange) {
    const auto gainWith = [](const std::string& mod) {
        QuietGame game(mod);
        const double before = game.base().soldiers.at(0).aim;
        game.wait(10 * oneDay);
        return game.base().soldiers.at(0).aim - before;
    };
    EXPECT_EQ(gainWith(""), 0);
    EXPECT_GT(
        gainWith(
            R"(<base-plan id="headquarters" list="append"><built facility="range" column="1" row="3"/></base-plan>)"),
        0);
}

TEST(Accounts, TheForecastCountsWhatWillBeBuiltAndDelivered) {
    QuietGame game;
    game.wait(3 * oneDay);
    game.order(BuildFacility{home, game.facility("radar"), {4, 3}});
    game.order(HireStaff{home, rules::Staff::Scientist, 2});
    const Accounts before = game->accounts();
    game.waitUntil(before.forecast.time);
    EXPECT_EQ(game.funds(), before.forecast.funds);
    const geoscape::MonthlyReport report = game->accounts().months.at(0);
    EXPECT_EQ(report.flows[geoscape::Account::Funding], before.funding);
    EXPECT_EQ(report.flows[geoscape::Account::Grants], Money{});
    EXPECT_EQ(report.upkeep.values, before.upkeep.values);
    EXPECT_EQ(report.flows[geoscape::Account::Construction], -game.facility("radar")->price);
}

} // namespace lw::campaign::stores
