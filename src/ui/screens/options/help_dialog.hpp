/// The keys and gestures of the screen below, at a glance.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/settings/settings.hpp"

namespace lw::ui {

class HelpDialog final : public Dialog {
public:
    explicit HelpDialog(Settings& settings) : settings_(settings) {}
    void show(Ui& ui) override;

private:
    Settings& settings_;
    std::optional<std::size_t> tab_; ///< That of the screen below, until another is chosen.
};

} // namespace lw::ui
