/// A computer player plays a campaign of its own, while all three layers of the Overmind are shown as they are.
#pragma once

#include "game/game.hpp"
#include "ui/globe/scene.hpp"
#include "ui/kit/widgets/scroller.hpp"

namespace lw::ui {

class Session;

class ObserverScreen final : public Screen {
public:
    ObserverScreen(Session& session, const rules::Difficulty& difficulty);

    void show(Ui& ui) override;
    std::optional<Point> turnGlobeTo(earth::Position place) override;

private:
    void run(Ui& ui);
    /// The craft that was clicked, or else the first UFO that is out. Null if there is none.
    const campaign::MachineView* followed() const;
    GlobeScene scene() const;
    void showBar(Ui& ui, Rect bar);
    void showCraft(Ui& ui, Rect area) const;

    Session& session_;
    game::Game game_;
    campaign::PlayerView view_;
    campaign::MindView mind_;
    std::size_t pace_ = 1;
    std::size_t style_ = 0;
    std::optional<geoscape::CraftId> selected_;
    std::optional<geoscape::CraftId> lookedAt_;
    Scroller beliefs_;
    Scroller tasks_;
};

} // namespace lw::ui
