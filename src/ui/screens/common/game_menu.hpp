/// The menu that can be opened at any moment of a campaign or a scenario.
#pragma once

#include "ui/kit/widgets/dialog.hpp"

namespace lw::ui {

class Session;

class GameMenu final : public Dialog {
public:
    explicit GameMenu(Session& session) : session_(session) {}
    void show(Ui& ui) override;

private:
    Session& session_;
};

/// Asks only if the campaign cannot be saved.
void saveAndQuit(Ui& ui, Session& session);

} // namespace lw::ui
