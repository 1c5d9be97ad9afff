/// The funding blocs: where the aliens have been seen, who is afraid, and who pays what.
#pragma once

#include "ui/kit/dialog.hpp"
#include "ui/kit/scroller.hpp"

namespace lw::ui {

class Session;

class IntelligenceDialog final : public Dialog {
public:
    explicit IntelligenceDialog(const Session& session) : session_(session) {}
    void show(Ui& ui) override;

private:
    const Session& session_;
    Scroller scroller_;
};

} // namespace lw::ui
