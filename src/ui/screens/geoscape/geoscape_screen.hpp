/// The campaign's main screen: the globe, the clock, and the panels around them.
#pragma once

#include "ui/screens/geoscape/clock_control.hpp"
#include "ui/screens/geoscape/dogfight_panel.hpp"
#include "ui/screens/geoscape/globe_list.hpp"
#include "ui/screens/geoscape/globe_music.hpp"
#include "ui/screens/geoscape/news_feed.hpp"
#include "ui/screens/geoscape/panic_layer.hpp"
#include "ui/screens/geoscape/planning_panel.hpp"

namespace lw::ui {

class GeoscapeScreen final : public Screen {
public:
    explicit GeoscapeScreen(Session& session);

    void show(Ui& ui) override;
    std::optional<Point> turnGlobeTo(earth::Position place) override;

private:
    bool isHeld() const { return planning_ || news_.alert() != nullptr; }
    const campaign::DogfightView* watchedFight() const;

    void runClock(Ui& ui);
    void takeNotices(Ui& ui);
    void handleNotice(Ui& ui, const geoscape::Notice& notice);
    void announce(Ui& ui, const NewsItem& item, Urgency urgency);
    void actOn(Ui& ui, const NewsItem& item);
    void lookAt(const Selection& subject);
    void dropAlert();

    GlobeTouch showGlobe(Ui& ui, Rect frame);
    void showPlanning(Ui& ui, Rect column, const GlobeTouch& touch);
    void showNews(Ui& ui, Rect area);
    void showGuide(Ui& ui, Rect area);
    void showDetails(Ui& ui, Rect& column);
    void showDogfight(Ui& ui, Rect area);
    void takeBriefing(Ui& ui, Rect& column);
    void showTopBar(Ui& ui);
    void openWarRoom(Ui& ui, const WarDestination& destination);

    Session& session_;
    Management management_;
    Scroller briefing_;
    ClockControl clock_;
    Selection selection_;
    NewsFeed news_;
    GlobeList list_;
    PanicLayer panicLayer_;
    std::unique_ptr<PlanningPanel> planning_;
    DogfightPanel dogfight_;
    std::vector<geoscape::ContactId> leftToPilots_;
    bool wasGuided_ = false;
    geoscape::Acquaintance met_; ///< As of the last pass, so that a first sight can be told.
    bool opens_;
    GlobeMusic music_;
};

} // namespace lw::ui
