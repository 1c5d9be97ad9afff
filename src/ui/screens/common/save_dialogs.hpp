/// Saving and loading by name, and the questions that guard unsaved progress.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/text_field.hpp"
#include "ui/screens/common/save_list.hpp"

namespace lw::ui {

class Session;

class SaveDialog final : public Dialog {
public:
    explicit SaveDialog(Session& session);
    void show(Ui& ui) override;

private:
    void saveAndClose(Ui& ui);

    Session& session_;
    SaveList saves_;
    TextField name_;
};

class LoadDialog final : public Dialog {
public:
    explicit LoadDialog(Session& session);
    void show(Ui& ui) override;

private:
    void refresh();
    /// Lists uploaded saves first, whatever their age, and chooses one.
    void showArrivals();
    void askToLoad(Ui& ui);
    void askToDelete(Ui& ui, SaveEntry& save);

    Session& session_;
    SaveList saves_{{}};
    std::filesystem::path chosen_;
    int filesUploaded_ = 0;
};

/// Calls `proceed`, which ends the running campaign, if the save succeeded. If it failed, says why and asks first.
void onceSaved(Ui& ui, const Result<>& saved, Text verb, const std::function<void(Ui&)>& proceed);

void explainFailedSave(Ui& ui, const Error& error);

/// Offers to load a `readable` save in place of the `damaged` one that was asked for.
void offerOlderSave(Ui& ui, SaveEntry& damaged, SaveEntry& readable, const std::function<void(Ui&)>& load);

/// Says why if it cannot, and the running campaign then goes on. True if it loaded.
bool loadOrExplain(Ui& ui, Session& session, const std::filesystem::path& path);

} // namespace lw::ui
