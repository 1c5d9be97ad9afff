/// The end of a campaign, lost or won, with its record.
#pragma once

#include "ui/kit/screen.hpp"
#include "ui/screens/title/turning_earth.hpp"

namespace lw::ui {

class Session;

class EndingScreen final : public Screen {
public:
    explicit EndingScreen(Session& session) : session_(session) {}
    void show(Ui& ui) override;

private:
    Session& session_;
    TurningEarth earth_;
};

} // namespace lw::ui
