/// The review of a finished campaign: a timeline along which the globe shows what the Overmind believed, and why it
/// acted.
#pragma once

#include "campaign/views/intelligence.hpp"
#include "ui/globe/scene.hpp"
#include "ui/kit/widgets/scroller.hpp"

namespace lw::ui {

class Session;

class ReviewScreen final : public Screen {
public:
    explicit ReviewScreen(Session& session);

    void show(Ui& ui) override;
    Scope scope() const override { return Scope::Review; }
    std::optional<Point> turnGlobeTo(earth::Position place) override;

private:
    /// As of the moment shown. Before the first record it believed nothing.
    campaign::BeliefView belief() const;
    std::span<const campaign::DecodedSignal> signalsSoFar() const;
    void goTo(const campaign::DecodedSignal& signal);

    GlobeScene scene() const;
    void showBeliefs(Ui& ui, Rect column);
    void showDecisions(Ui& ui, Rect area);
    void showTimeline(Ui& ui, Rect area);

    Session& session_;
    campaign::Intelligence known_;
    GameTime start_;
    GameTime end_;
    GameTime shown_;
    bool playing_ = false;
    bool onlyPlans_ = false; ///< Operations, countermeasures and Wardens.
    Scroller decisions_;
};

} // namespace lw::ui
