/// No buying, stripping and selling makes money, and debt keeps nobody from what is free.

#include "support/campaign/quiet_game.hpp"

#include <gmock/gmock.h>

namespace lw::campaign {
namespace {

class SellingAnAircraft : public testing::Test {
protected:
    test::QuietGame game{test::withStock("rocket-pod", 1)};
    geoscape::CraftId aircraft = game->view().aircraft.at(0).id;
    Ref<rules::ItemRule> rack = game.rules().itemOf(game->view().aircraft.at(0).weapons.at(0).type);
    Money whole = -game->price(SellAircraft{aircraft});
};

TEST_F(SellingAnAircraft, TakesItsOwnWeaponBackFromTheStores) {
    const Money before = game.funds();
    game.order(FitWeapon{aircraft, 0, game.item("rocket-pod")});
    game.order(SellAircraft{aircraft});
    EXPECT_EQ(game.funds(), before + whole);
    EXPECT_EQ(game.stockOf("rocket-pod"), 1);
    EXPECT_EQ(game.stockOf(rack->id), 0);
}

TEST_F(SellingAnAircraft, ThatWasStrippedBringsNoMoreThanSellingItWhole) {
    const Money before = game.funds();
    game.order(FitWeapon{aircraft, 0, game.item("rocket-pod")});
    game.order(Sell{test::QuietGame::home, rack});
    game.order(SellAircraft{aircraft});
    EXPECT_EQ(game.funds(), before + whole + rack->value - *rack->price);
    EXPECT_EQ(game.stockOf("rocket-pod"), 1);
}

TEST(Resale, IsNeverRoundedUpPastThePrice) {
    test::QuietGame game(R"(<campaign resale="1"/><craft id="transport" price="1600"/>)");
    EXPECT_EQ(game->price(SellAircraft{game->view().aircraft.at(2).id}), Money{-1000});
}

TEST(Restocking, GetsWhatIsFreeInDebt) {
    test::QuietGame game(R"(<difficulty id="veteran" starting-funds="0"/><item id="rifle" price="0" value="0"/>
        <campaign start="2031-03-31T09:00:00Z" soldier-upkeep="500000"/>)");
    const int rifles = game.stockOf("rifle");
    game.wait(oneDay);
    game.order(Sell{test::QuietGame::home, game.item("rifle"), rifles});
    ASSERT_LT(game.funds(), Money{});
    game.wait(oneDay + game.rules().campaign.delivery);
    EXPECT_EQ(game.stockOf("rifle"), rifles);
}

} // namespace
} // namespace lw::campaign
