#include "support/campaign/verdicts.hpp"
#include "support/geoscape/shipped_atlas.hpp"
#include "support/scratch_folder.hpp"
#include "support/ui/bench.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/geoscape/base_placer.hpp"
#include "ui/screens/geoscape/geoscape_screen.hpp"
#include "ui/screens/geoscape/news_feed.hpp"
#include "ui/screens/geoscape/notice_wording.hpp"

namespace lw::ui {
namespace {

using test::must;

constexpr std::string_view emptySky = R"(<difficulty id="veteran" starting-funds="20000000" alien-resources="0"
    alien-income="0" alien-growth="0"/>)";

/// A campaign under a mod, with no base yet.
class SessionUnderMod {
public:
    explicit SessionUnderMod(const std::string& mod)
        : session_(test::shippedAtlas(),
                   loadContent({folder_.write("mod.xml", "<rules>" + mod + "</rules>")}, test::shippedAtlas()).value(),
                   {folder_ / "mods", folder_ / "mods.txt", {}}, save::SaveFolder(folder_ / "saves"), Seed{1}) {
        session_.settings().guide = false;
        session_.startCampaign(*session_.rules().geo.difficulties.find("veteran"));
    }

    Session& operator*() { return session_; }
    Session* operator->() { return &session_; }

private:
    test::ScratchFolder folder_;
    Session session_;
};

/// The same, with its first base in Paris.
class SessionInParis : public SessionUnderMod {
public:
    explicit SessionInParis(const std::string& mod) : SessionUnderMod(mod) {
        Session& session = **this;
        must(session.submit(campaign::PlaceBase{earth::Position::at(48.85, 2.35), "Paris"}));
        session.refreshView();
    }
};

TEST(BasePlacer, CallsTheFirstBaseFreeOnlyIfItIs) {
    for (const auto& [price, subtitle] :
         {std::pair("0", "Free, and fully equipped"), std::pair("250000", "It costs $250,000")}) {
        SessionUnderMod session(std::string(emptySky) + R"(<base-plan id="headquarters" price=")" + price + R"("/>)");
        BasePlacer placer(*session);
        test::UiBench bench([&](Ui& ui) { placer.show(ui, {0, 0, 316, 700}, {}); });
        must(bench.play(std::string("expect \"") + subtitle + "\""));
    }
}

TEST(BasePlacer, RingsASecondBaseWithTheRadarThatItCanBuild) {
    SessionInParis session(std::string(emptySky) + R"(<facility id="radar" radar-km="2345" price="1"/>)");
    BasePlacer placer(*session);
    GlobeTouch touch{.place = earth::Position::at(41.88, -87.63)};
    test::UiBench bench([&](Ui& ui) { placer.show(ui, {0, 0, 316, 700}, touch); });

    must(bench.play("expect \"once you have built its Radar\"\nexpect-fit"));
    GlobeScene pointing;
    placer.addTo(pointing);
    ASSERT_EQ(pointing.rings.size(), 1U);
    EXPECT_EQ(pointing.rings.front().circle, (GroundCircle{*touch.place, Km{2345}}));

    touch.clicked = true;
    must(bench.play("expect-fit"));
    GlobeScene chosen;
    placer.addTo(chosen);
    EXPECT_THAT(chosen.radarCover, testing::ElementsAre(GroundCircle{*touch.place, Km{2345}}));
}

TEST(NewsFeed, TellsRepeatsByTheirKindAndNotByTheirWords) {
    const auto itemOf = [](std::string_view headline, geoscape::NoticeKind kind) {
        return NewsItem{.headline = verbatim(headline), .kind = {kind}};
    };
    NewsFeed news;
    news.add(itemOf("A", geoscape::NoticeKind::Delivered), Urgency::Pause);
    news.add(itemOf("B", geoscape::NoticeKind::Delivered), Urgency::Pause);
    news.add(itemOf("A", geoscape::NoticeKind::BaseLost), Urgency::Pause);

    news.dropRepeats();
    news.dropAlert();
    ASSERT_NE(news.alert(), nullptr);
    EXPECT_EQ(news.alert()->kind.notice, geoscape::NoticeKind::BaseLost);
    news.dropAlert();
    EXPECT_EQ(news.alert(), nullptr);
}

TEST(NoticeWording, HasWholeSentencesForACountAndForAUfoWithNoName) {
    using enum geoscape::NoticeKind;
    const auto sentenceFor = [](const geoscape::Notice& notice) {
        return wordingOf(notice, {}, verbatim("near Lyon")).sentence.english();
    };
    EXPECT_EQ(sentenceFor({.kind = UfoSank}), "A UFO came down near Lyon, and sank.");
    EXPECT_EQ(sentenceFor({.kind = CouncilWarning, .count = 1}), "If one more bloc leaves, the campaign is lost.");
    EXPECT_EQ(sentenceFor({.kind = CouncilWarning, .count = 2}), "If 2 more blocs leave, the campaign is lost.");
}

/// Sends an aircraft out for a few minutes, and calls it back.
void flyOutAndTurnBack(Session& session) {
    const geoscape::CraftId aircraft = session.view().aircraft.front().id;
    must(session.submit(campaign::Patrol{aircraft, earth::Position::at(45, 15)}));
    session.advance(7min + 35s);
    must(session.submit(campaign::Recall{aircraft}));
    session.refreshView();
}

TEST(GeoscapeScreen, PausesOnTheVeryTickOfNewsThatTheCampaignDoesNotStopFor) {
    SessionInParis unwatched{std::string(emptySky)};
    flyOutAndTurnBack(*unwatched);
    unwatched->advance(1h);
    const std::vector<geoscape::Notice> notices = unwatched->takeNotices();
    const auto landing = std::ranges::find(notices, geoscape::NoticeKind::AircraftHome, &geoscape::Notice::kind);
    ASSERT_NE(landing, notices.end());

    for (const std::string control : {"15 min", "1 day", "Next event"}) {
        SessionInParis session{std::string(emptySky)};
        session->settings().alerts[geoscape::NoticeKind::AircraftHome] = Urgency::Pause;
        flyOutAndTurnBack(*session);
        GeoscapeScreen screen(*session);
        test::UiBench bench([&](Ui& ui) { screen.show(ui); });
        must(bench.play("click \"" + control + "\"\nwait-for Dismiss"));
        EXPECT_EQ(session->view().now, landing->time) << control;
    }
}

} // namespace
} // namespace lw::ui
