#include "support/campaign/quiet_game.hpp"
#include "words/diary.hpp"

namespace lw::campaign::people_commands {

using test::QuietGame;
using testing::HasSubstr;

TEST(Hiring, TakesTheChosenCandidateAndFindsAnother) {
    QuietGame game;
    const std::vector<PersonView> before = game->people().candidates;
    const HireSoldier hire{QuietGame::home, rules::Role::Scout, before.at(2).id};
    game.order(hire);
    EXPECT_EQ(game->people().candidates.size(), before.size());
    EXPECT_THAT(game.refusalOf(hire), HasSubstr("other work"));
    game.wait(4 * oneDay);
    EXPECT_EQ(game.base().soldiers.back().name, before.at(2).name);
    EXPECT_EQ(game.base().soldiers.back().role, rules::Role::Scout);
}

TEST(Hiring, WithNoChoiceTakesTheMostPromisingForTheRole) {
    QuietGame game;
    const PersonView best = std::ranges::max(game->people().candidates, {},
                                             [](const PersonView& each) { return each.promise[rules::Role::Scout]; });
    game.order(HireSoldier{QuietGame::home, rules::Role::Scout});
    EXPECT_EQ(game->people().serving.back().id, best.id);
}

TEST(Restyling, ChangesTheLooksAndTheNicknameAndRefusesTheImpossible) {
    QuietGame game;
    const PersonView before = game->people().serving.front();
    rules::SoldierLooks looks = before.persona.looks;
    looks.hair = rules::HairStyle::Braids;
    game.order(RenameSoldier{before.id, "Ada van Dijk"});
    game.order(RestyleSoldier{before.id, " {name} ", looks});
    const PersonView after = game->people().serving.front();
    EXPECT_EQ(after.persona.looks, looks);
    EXPECT_EQ(fullNameOf(after.name, after.persona).english(), "Ada van “{name}” Dijk");
    EXPECT_THAT(game.refusalOf(RestyleSoldier{before.id, std::string(25, 'x'), looks}), HasSubstr("24"));
    looks.skin = rules::skinTones;
    EXPECT_THAT(game.refusalOf(RestyleSoldier{before.id, "", looks}), HasSubstr("Nobody looks"));
}

TEST(AChosenSquad, BoardsIfItIsAtHomeAndFits) {
    const auto rules =
        test::mustLoad(test::loadWithMod("<facility id='radar' radar-km='9000'/><campaign fighting-crew='0'/>"));
    game::Game game = test::aGame(commander::CommanderKind::Person, {}, *rules);
    test::must(game.submit(Delegate{geoscape::Department::Interception}));
    Deploy sortie{game.view().aircraft.back().id};
    test::playUntil(
        game,
        [&](const game::Game& played) {
            return std::ranges::any_of(played.view().sites, [&](const SiteView& site) {
                sortie.site = site.id;
                return played.check(sortie).has_value();
            });
        },
        90 * oneDay);
    std::ranges::transform(game.people().serving, std::back_inserter(sortie.squad), &PersonView::id);
    EXPECT_THAT(test::errorOf(game.check(sortie)), HasSubstr("not enough seats"));
    const geoscape::SoldierId last = sortie.squad.back();
    for (const auto& wrong : {std::vector{last, last}, std::vector{geoscape::SoldierId{999}}}) {
        sortie.squad = wrong;
        EXPECT_THAT(test::errorOf(game.check(sortie)), HasSubstr("fit and at"));
    }
    sortie.squad = {last};
    test::must(game.submit(sortie));
    const BaseInventory base = game.inventory().bases.front();
    for (const SoldierView& soldier : base.soldiers) {
        EXPECT_EQ(soldier.aboard.has_value(), soldier.id == last);
    }
}

TEST(APerk, IsChosenOnClosingTheDebriefingOrLaterAndOnlyFromThoseOffered) {
    const auto rules = test::mustLoad(test::loadWithMod("<rank id='corporal' experience='1'/>"));
    game::Game game = test::aGame(commander::CommanderKind::Standard, {}, *rules);
    test::playUntil(game, test::inBattle, 120 * oneDay);
    game.setCommander(commander::CommanderKind::Person);
    while (!game.spoils()) {
        game.update(10s);
    }
    const geoscape::Spoils::Survivor promoted = game.spoils()->survivors.at(0);
    const Ref<rules::PerkRule> usual = promoted.gained.perks.at(0);
    std::vector<Ref<rules::PerkRule>> others = rules->geo.people.perksOffered(promoted.role, 1);
    std::erase(others, usual);
    const auto firstPerk = [&] { return findById(game.people().serving, promoted.soldier)->qualities.perks.at(0); };
    test::must(game.submit(ConcludeBattle{{{promoted.soldier, others.at(0)}}}));
    EXPECT_EQ(firstPerk(), others.at(0));
    test::must(game.submit(ChoosePerk{promoted.soldier, usual}));
    EXPECT_EQ(firstPerk(), usual);
    EXPECT_THAT(test::errorOf(game.check(ChoosePerk{promoted.soldier, rules->battle.perks.find("dead-eye")})),
                HasSubstr("perk"));
}

TEST(DiaryLines, ThatNameAFactTheirDeedLacksAreRefused) {
    EXPECT_THAT(
        test::problemsOf(test::loadWithMod("<diary-line id='x' of='first-battle' text='{name} met {other}.'/>")),
        HasSubstr("other"));
    EXPECT_THAT(test::problemsOf(test::loadWithMod("<diary-line id='x' of='habit' text='{name}.'/>")),
                HasSubstr("trait"));
    EXPECT_THAT(test::problemsOf(test::loadWithMod("<names id='x' given='Ann:w' family='Lee'/>")),
                HasSubstr(":f or :m"));
}

} // namespace lw::campaign::people_commands
