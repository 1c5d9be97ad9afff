/// Switches the installed mods on and off, puts them in order, and shows what is wrong with the choice.
#pragma once

#include "rules/installed_mods.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/scroller.hpp"

namespace lw::ui {

class Session;

class ModsDialog final : public Dialog {
public:
    explicit ModsDialog(Session& session);
    void show(Ui& ui) override;

private:
    struct ModRow {
        rules::InstalledMod mod;
        bool on = false;
    };

    std::vector<std::string> chosenNames() const;
    void lookInFolder(const std::vector<std::string>& switchedOn);
    void check();
    void showRows(Ui& ui, Rect& rest);
    void showProblems(Ui& ui, Rect area);
    void apply(Ui& ui);

    Session& session_;
    std::vector<ModRow> rows_; ///< In the order in which they merge.
    std::vector<Error> problems_;
    bool loads_ = false; ///< Whether the chosen mods load. If they do, the problems are only warnings.
    Scroller rowScroller_;
    Scroller problemScroller_;
};

} // namespace lw::ui
