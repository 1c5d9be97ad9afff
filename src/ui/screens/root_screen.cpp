#include "ui/screens/root_screen.hpp"

#include "ui/screens/battle/battle_screen.hpp"
#include "ui/screens/battle_hosts.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/geoscape/geoscape_screen.hpp"
#include "ui/screens/title/ending_screen.hpp"
#include "ui/screens/title/title_screen.hpp"

namespace lw::ui {

void RootScreen::show(Ui& ui) {
    if (isOutOfDate()) {
        rebuild();
    }
    ui.setAmbience(Ambience::Room);
    ui.setMusic(Music::Title);
    (other_ ? other_ : geoscape_)->show(ui);
    if (isOutOfDate()) {
        ui.keepAnimating();
    }
}

Scope RootScreen::scope() const {
    constexpr std::array scopes{Scope::Everywhere, Scope::Globe, Scope::Battle, Scope::Everywhere};
    return scopes.at(static_cast<std::size_t>(mode_));
}

std::optional<Point> RootScreen::turnGlobeTo(earth::Position place) {
    return (other_ ? other_ : geoscape_)->turnGlobeTo(place);
}

RootScreen::Mode RootScreen::wantedMode() const {
    if (!session_.hasCampaign()) {
        return session_.hasScenario() ? Mode::Battle : Mode::Title;
    }
    if (session_.console().battle()) {
        return Mode::Battle;
    }
    return session_.view().standing == geoscape::Standing::Running ? Mode::Geoscape : Mode::Ending;
}

bool RootScreen::isOutOfDate() const {
    return gameNumber_ != session_.gameNumber() || mode_ != wantedMode() || battles_ != session_.view().battlesFought;
}

void RootScreen::rebuild() {
    session_.refreshView();
    other_.reset();
    if (std::exchange(gameNumber_, session_.gameNumber()) != session_.gameNumber()) {
        geoscape_.reset();
    }
    battles_ = session_.view().battlesFought;
    mode_ = wantedMode();
    switch (mode_) {
    case Mode::Title: other_ = std::make_unique<TitleScreen>(session_); break;
    case Mode::Ending: other_ = std::make_unique<EndingScreen>(session_); break;
    case Mode::Battle:
        session_.globe().forgetPictures();
        host_ = hostFor(session_);
        other_ = std::make_unique<BattleScreen>(*host_, session_.settings().battle);
        break;
    case Mode::Geoscape:
        if (!geoscape_) {
            geoscape_ = std::make_unique<GeoscapeScreen>(session_);
        }
        break;
    }
}

} // namespace lw::ui
