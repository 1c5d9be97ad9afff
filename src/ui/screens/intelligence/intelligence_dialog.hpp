/// What is known of the invasion: activity, panic and funding by bloc, and whatever signals have been decrypted.
#pragma once

#include "campaign/views/intelligence.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/table.hpp"

namespace lw::ui {

class Session;

class IntelligenceDialog final : public Dialog {
public:
    explicit IntelligenceDialog(Session& session);
    void show(Ui& ui) override;

private:
    void showBlocs(Ui& ui, Rect area);
    void showSignals(Ui& ui, Rect area);

    Session& session_;
    campaign::Intelligence known_;
    Table blocs_;
    Scroller signals_;
};

} // namespace lw::ui
