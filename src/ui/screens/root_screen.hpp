/// The bottom of the stack of screens. It shows the title, the geoscape, a battle or the ending, whichever the
/// session's state calls for, so that none of them needs to know of another.
#pragma once

#include "ui/kit/screen.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::ui {

class Session;

class RootScreen final : public Screen {
public:
    explicit RootScreen(Session& session) : session_(session) {}

    void show(Ui& ui) override;
    Scope scope() const override;
    std::optional<Point> turnGlobeTo(earth::Position place) override;

private:
    enum class Mode : std::uint8_t { Title, Geoscape, Battle, Ending };

    Mode wantedMode() const;
    bool isOutOfDate() const;
    void rebuild();

    Session& session_;
    int gameNumber_ = -1;
    int battles_ = 0; ///< How many have been fought. It shows when one battle follows straight on another.
    Mode mode_ = Mode::Title;
    std::unique_ptr<Screen> geoscape_; ///< Kept through battles, with its log.
    std::unique_ptr<BattleHost> host_;
    std::unique_ptr<Screen> other_;
};

} // namespace lw::ui
