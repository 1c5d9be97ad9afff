/// What a base does without being asked.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/widgets/dialog.hpp"

namespace lw::ui {

class Session;

class StandingOrdersDialog final : public Dialog {
public:
    StandingOrdersDialog(Session& session, geoscape::BaseId base) : session_(session), base_(base) {}
    void show(Ui& ui) override;

private:
    Session& session_;
    geoscape::BaseId base_;
};

} // namespace lw::ui
