/// Requests, petitions, ruses as commands, and the branches of research.
#include "support/campaign/quiet_game.hpp"

namespace lw::campaign::council_business {

using test::QuietGame;

double panicOf(QuietGame& game, std::string_view bloc) {
    const PlayerView view = game->view();
    return std::ranges::find(view.blocs, game.rules().blocs.find(bloc), &BlocView::bloc)->panic;
}

std::string petition(const std::string& id, const std::string& attributes, const std::string& option) {
    return "<request id='" + id + "' name='N' text='T' petition='true' rest-days='5' " + attributes +
           "><option id='ask' name='Ask' " + option + "/></request>";
}

AnswerRequest ask(QuietGame& game, std::string_view id) {
    const auto petitions = game->outlook().petitions;
    const auto found = std::ranges::find(petitions, game.rules().requests.find(id), &geoscape::Request::rule);
    return {game.rules().requests.find(id), found == petitions.end() ? MaybeRef<rules::BlocRule>() : found->bloc,
            "ask"};
}

TEST(Petition, DoesWhatItSaysAndThenRests) {
    QuietGame game(petition("loan", "about='host'",
                            "pays='7000' panic='30' panic-all='4' funding='0.5' scientists='-2' radar-off-days='3' "
                            "soldier-away-days='9' design='6'"));
    const Money before = game.funds();
    const Money funding = game->view().monthlyFunding;
    game.order(ask(game, "loan"));
    EXPECT_EQ(game.funds(), before + Money{7000});
    EXPECT_EQ(panicOf(game, "western-europe"), 34);
    EXPECT_EQ(panicOf(game, "oceania"), 4);
    EXPECT_GT(game->view().monthlyFunding, funding);
    EXPECT_EQ(game.base().staff[rules::Staff::Scientist].present, 8);
    EXPECT_EQ(game->view().bases.front().radarRange, Km{});
    EXPECT_EQ(game->view().design, 6);
    EXPECT_EQ(std::ranges::count_if(game.base().soldiers,
                                    [](const SoldierView& soldier) { return soldier.fitAt.has_value(); }),
              1);

    EXPECT_FALSE(game->check(ask(game, "loan")));
    game.wait(6 * oneDay);
    EXPECT_TRUE(game->check(ask(game, "loan")));
    EXPECT_GT(game->view().bases.front().radarRange, Km{});
}

TEST(Petition, IsRefusedWithoutWhatItAsksFor) {
    QuietGame game(petition("cell", "", "takes-captive='true'") + petition("dear", "", "costs='900000000'") +
                   petition("staff", "", "engineers='-50'"));
    EXPECT_EQ(game.refusalOf(ask(game, "cell")), "We hold no captive.");
    EXPECT_FALSE(game->check(ask(game, "dear")));
    EXPECT_FALSE(game->check(ask(game, "staff")));
    EXPECT_EQ(game.refusalOf(AnswerRequest{game.rules().requests.find("the-lost-ferry"),
                                           {},
                                           game.rules().requests.find("the-lost-ferry")->options.back().id}),
              "That is no longer before the council.");
}

TEST(Petition, WinsBackABlocThatHasLeft) {
    QuietGame game(petition("scare", "about='host'", "panic='100'") +
                   petition("woo", "about='left'", "returns-bloc='true'"));
    EXPECT_FALSE(game->check(ask(game, "woo")));
    game.order(ask(game, "scare"));
    game.wait(63 * oneDay);
    const auto left = [&] { return std::ranges::count(game->view().blocs, true, &BlocView::left); };
    ASSERT_EQ(left(), 1);
    game.order(ask(game, "woo"));
    EXPECT_EQ(left(), 0);
    EXPECT_EQ(panicOf(game, "western-europe"), game.rules().requestPacing.returningPanic);
}

TEST(Request, ArisesFromTheCampaignAndTakesItsLastOptionIfItIsIgnored) {
    const auto rules = test::mustLoad(test::loadWithMod(R"(<requests from-day="0" gap-days="1" most-at-once="10"/>
        <request id="never" name="N" text="T" weight="1000" about="left"><option id="a" name="A"/><option id="b" name="B"/></request>
        <request id="plea" name="N" text="T" weight="1000" once="true" answer-days="2"><option id="a" name="A" design="90"/><option id="b" name="B" design="50"/></request>)"));
    game::Game game = test::aGame(commander::CommanderKind::Standard, {}, *rules);
    ASSERT_TRUE(test::playUntil(game, [](const game::Game& played) { return played.view().battlesFought > 0; }));
    game.setCommander(commander::CommanderKind::Idle);
    const auto isAsked = [&](std::string_view id) {
        return std::ranges::count(game.view().requests, rules->geo.requests.find(id), &geoscape::Request::rule) > 0;
    };
    ASSERT_TRUE(test::playUntil(game, [&](const game::Game& /*played*/) { return isAsked("plea"); }, 3 * oneDay));
    const double before = game.view().design;
    test::play(game, 2 * oneDay);
    EXPECT_FALSE(isAsked("plea") || isAsked("never"));
    EXPECT_NEAR(game.view().design, before + 50, 6);
}

TEST(Requests, OfTheBaseGameEachHaveAPriceEitherWay) {
    int requests = 0;
    for (const rules::RequestRule& request : test::shippedRules().geo.requests) {
        requests += request.petition ? 0 : 1;
        for (const rules::RequestOption& option : request.options) {
            const bool hasPrice =
                option.funds < Money{} || option.panic > 0 || option.panicAll > 0 || option.funding < 0 ||
                std::ranges::min(option.staff.values) < 0 || !option.takes.empty() || option.soldierAway > Duration{} ||
                option.radarOff > Duration{} || option.takesCaptive || option.design > 0 || option.betraysBase;
            EXPECT_TRUE(hasPrice) << request.id << " " << option.id;
        }
    }
    EXPECT_GE(requests, 30);
}

TEST(Ruse, NeedsItsResearchAndItsPlaceAndIsPlayedOnceAtATime) {
    QuietGame game(R"(<ruse id="decoy-transmitter" needs=""/>)");
    const auto ruse = [&](std::string_view id, double latitude, double longitude) {
        return PlayRuse{game.rules().ruses.find(id), earth::Position::at(latitude, longitude)};
    };
    EXPECT_THAT(game.refusalOf(ruse("false-convoy", 40, 0)), testing::HasSubstr("research"));
    EXPECT_FALSE(game->check(ruse("silent-base", 40, 0)));
    EXPECT_FALSE(game->check(ruse("decoy-transmitter", 30, -40)));
    const Money before = game.funds();
    game.order(ruse("decoy-transmitter", 48, 66));
    EXPECT_EQ(game.funds(), before - game.rules().ruses.find("decoy-transmitter")->price);
    EXPECT_EQ(game.refusalOf(ruse("decoy-transmitter", 48, 60)), "That ruse is being played already.");
}

TEST(Branch, RulesOutItsRivalAndWhatNeedsThatEvenAfterASave) {
    QuietGame game(
        R"(<topic id="left" name="L" work-days="1" branch="fork"/><topic id="right" name="R" work-days="1" branch="fork"/>
        <topic id="beyond" name="B" work-days="1" needs="right"/>)");
    game.order(QueueResearch{game.topic("left")});
    game.order(QueueResearch{game.topic("beyond")});
    game.wait(oneDay);
    const test::ScratchFolder folder;
    const auto file = folder.write("branch.lwsave", "");
    test::must(save::saveGame(*game, file));
    const game::Game loaded = save::loadGame(game->staticData(), file).value();
    for (const Science& science : {game->science(), loaded.science()}) {
        EXPECT_EQ(science.statusOf(game.topic("left")), TopicStatus::Known);
        EXPECT_EQ(science.statusOf(game.topic("right")), TopicStatus::Forgone);
        EXPECT_EQ(science.statusOf(game.topic("beyond")), TopicStatus::Forgone);
        EXPECT_TRUE(science.queue.empty());
    }
    EXPECT_EQ(game.refusalOf(QueueResearch{game.topic("beyond")}), "Another branch has been chosen.");
}

TEST(Branch, MayNotLieOnTheWayToTheEnding) {
    EXPECT_THAT(test::problemsOf(test::loadWithMod(R"(<topic id="the-root" branch="eyes"/>)")),
                testing::HasSubstr("'the-root' is on a branch"));
}

} // namespace lw::campaign::council_business
