/// The end of a campaign, lost or won, with its record.
#pragma once

#include "ui/kit/screen.hpp"

namespace lw::ui {

class Session;

class EndingScreen final : public Screen {
public:
    explicit EndingScreen(Session& session);
    void show(Ui& ui) override;

private:
    Session& session_;
    std::int64_t discoveries_;
    std::int64_t soldiersLost_;

    bool announced_ = false;
};

} // namespace lw::ui
