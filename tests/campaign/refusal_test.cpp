/// A refusal is a value with the facts in it, and is worded only above the simulation.

#include "support/campaign/quiet_game.hpp"

namespace lw::campaign {
namespace {

using test::QuietGame;

TEST(Refusals, SayWhichBaseLacksWhichRoom) {
    QuietGame game;
    const Verdict verdict = game->check(HireStaff{QuietGame::home, rules::Staff::Scientist, 500});
    ASSERT_FALSE(verdict);
    const auto& lack = std::get<geoscape::NoRoom>(verdict.error());
    EXPECT_EQ(lack.base.id, QuietGame::home);
    EXPECT_EQ(lack.lacks, geoscape::Accommodation::Bed);
    EXPECT_EQ(lack.free, game.base().beds.free());
}

TEST(Refusals, NameAnAircraftByItsIdAndType) {
    QuietGame game;
    const AircraftView aircraft = game->view().aircraft.at(0);
    const Verdict verdict = game->check(Recall{aircraft.id});
    ASSERT_FALSE(verdict);
    const auto& refusal = std::get<AircraftRefusal>(verdict.error());
    EXPECT_EQ(refusal.aircraft.id, aircraft.id);
    EXPECT_EQ(refusal.why, AircraftRefusal::Why::InBase);
    EXPECT_EQ(test::errorOf(verdict), aircraft.type->name + "-1 is in its base.");
}

} // namespace
} // namespace lw::campaign
