/// The campaign's main screen: the globe, the clock, and the panels around them.
#pragma once

#include "ui/screens/geoscape/dogfight_panel.hpp"
#include "ui/screens/geoscape/errand.hpp"
#include "ui/screens/geoscape/news.hpp"
#include "ui/screens/geoscape/pace.hpp"
#include "ui/screens/geoscape/panic_layer.hpp"
#include "ui/screens/geoscape/roster.hpp"

namespace lw::ui {

class GeoscapeScreen final : public Screen {
public:
    explicit GeoscapeScreen(Session& session);

    void show(Ui& ui) override;
    std::optional<Point> turnGlobeTo(earth::Position place) override;

private:
    bool isHeld() const { return errand_ || news_.alert() != nullptr; }
    const campaign::DogfightView* watchedFight() const;

    void runClock(Ui& ui);
    void hearNotices(Ui& ui);
    void hear(Ui& ui, const geoscape::Notice& notice);
    void tell(Ui& ui, const Story& story, Urgency urgency);
    void actOn(Ui& ui, const Story& story);
    void lookAt(const Selection& subject);
    void dropAlert();

    GlobeTouch showGlobe(Ui& ui, Rect frame);
    void showErrand(Ui& ui, Rect column, const GlobeTouch& touch);
    void showNews(Ui& ui, Rect area);
    void showGuide(Ui& ui, Rect area);
    void showDetails(Ui& ui, Rect& column);
    void showDogfight(Ui& ui, Rect area);
    void takeBriefing(Ui& ui, Rect& column);
    void showTopBar(Ui& ui);

    Session& session_;
    Management management_;
    Scroller briefing_;
    Pace pace_;
    Selection selection_;
    News news_;
    Roster roster_;
    PanicLayer panicLayer_;
    std::unique_ptr<Errand> errand_;
    DogfightPanel dogfight_;
    std::vector<geoscape::ContactId> leftToPilots_;
    bool wasGuided_ = false;
};

} // namespace lw::ui
