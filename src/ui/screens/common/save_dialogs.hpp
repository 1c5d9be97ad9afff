/// Saving and loading by name, and the question that guards unsaved progress.
#pragma once

#include "ui/kit/dialog.hpp"
#include "ui/kit/scroller.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/screens/common/save_list.hpp"

namespace lw::ui {

class Session;

class SaveDialog final : public Dialog {
public:
    explicit SaveDialog(Session& session);
    void show(Ui& ui) override;

private:
    void saveAs(Ui& ui, const std::filesystem::path& path);

    Session& session_;
    std::vector<SaveEntry> saves_;
    TextField name_;
    Scroller scroller_;
};

class LoadDialog final : public Dialog {
public:
    explicit LoadDialog(Session& session);
    void show(Ui& ui) override;

private:
    Session& session_;
    std::vector<SaveEntry> saves_;
    std::size_t chosen_ = 0;
    Scroller scroller_;
};

/// Does something that ends the running campaign, after asking if that would lose progress.
void unlessProgressIsLost(Ui& ui, const Session& session, std::string verb, const std::function<void(Ui&)>& proceed);

/// Says why if it cannot, and the running campaign then goes on.
void loadOrExplain(Ui& ui, Session& session, const std::filesystem::path& path);

} // namespace lw::ui
