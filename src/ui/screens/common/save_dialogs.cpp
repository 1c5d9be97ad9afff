#include "ui/screens/common/save_dialogs.hpp"

#include "core/text.hpp"
#include "ui/screens/common/session.hpp"
#include "words/errors.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr float saveDialogWidth = 680;
constexpr float saveDialogHeight = 490;

std::vector<save::SavedFile> namedSavesIn(const save::SaveFolder& folder) {
    std::vector<save::SavedFile> files = folder.list();
    std::erase_if(files, [](const save::SavedFile& file) { return file.kind != save::SaveKind::Named; });
    return files;
}

std::string whyNotSaved(const Error& error) {
    return printable(error.describe()) + "\n\nEvery earlier save is untouched.";
}

} // namespace

SaveDialog::SaveDialog(Session& session)
    : session_(session), saves_(namedSavesIn(session.saves())),
      name_(session.suggestedSaveName(), save::longestSaveName) {}

void SaveDialog::show(Ui& ui) {
    Rect body = frame(ui, "Save game", saveDialogWidth, saveDialogHeight);
    Rect foot = body.takeBottom(space::control);
    const Rect complaint = body.takeBottom(28);
    if (const SaveEntry* clicked = saves_.show(ui, body, session_.saves().pathFor(name_.text()).value_or(""))) {
        name_ = TextField(clicked->name(), save::longestSaveName);
    }
    const auto path = session_.saves().pathFor(name_.text());
    const std::string refusal = path ? "" : path.error().cause;
    label(ui, complaint, refusal, {Type::Small, palette::warning});
    const bool wanted =
        takeButton(ui, foot, {.label = "Save", .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal});
    name_.show(ui, foot, "Name this save");
    if (!wanted) {
        return;
    }
    if (std::error_code ignored; std::filesystem::exists(*path, ignored)) {
        ui.screens().open<Confirmation>(
            "Overwrite this save?", fmt::format("“{}” will be replaced by the game as it is now.", trim(name_.text())),
            "Overwrite", [this](Ui& shown) { saveAndClose(shown); });
    } else {
        saveAndClose(ui);
    }
}

void SaveDialog::saveAndClose(Ui& ui) {
    if (const Result<> saved = session_.saveNamed(name_.text())) {
        ui.screens().close();
    } else {
        explainFailedSave(ui, saved.error());
    }
}

LoadDialog::LoadDialog(Session& session) : session_(session) {
    refresh();
}

void LoadDialog::refresh() {
    saves_ = SaveList(session_.saves().list());
    const SaveEntry* latest = saves_.firstSound();
    chosen_ = latest ? latest->file().path : "";
}

void LoadDialog::show(Ui& ui) {
    Rect body = frame(ui, "Load game", saveDialogWidth, saveDialogHeight);
    Rect foot = body.takeBottom(space::control, space::medium);
    if (const SaveEntry* clicked = saves_.show(ui, body, chosen_)) {
        chosen_ = clicked->file().path;
    }
    SaveEntry* save = saves_.find(chosen_);
    const std::string none = save ? "" : "No save is chosen.";
    if (takeButton(ui, foot,
                   {.label = "Load",
                    .emphasis = Emphasis::Primary,
                    .key = SDLK_RETURN,
                    .refusal = save && !save->summary() ? save->description() : none})) {
        askToLoad(ui);
    }
    if (takeButton(ui, foot, {.label = "Delete", .refusal = none})) {
        askToDelete(ui, *save);
    }
    label(ui, foot, shownPath(session_.saves().path()), {Type::Small, palette::muted});
}

void LoadDialog::askToLoad(Ui& ui) {
    const auto load = [this](Ui& shown) { loadOrExplain(shown, session_, chosen_); };
    if (session_.hasUnsavedProgress()) {
        ui.screens().open<Confirmation>("Lose unsaved progress?",
                                        "Whatever has happened in this campaign since it was last saved will be lost.",
                                        "Load without saving", load);
    } else {
        load(ui);
    }
}

void LoadDialog::askToDelete(Ui& ui, SaveEntry& save) {
    ui.screens().open<Confirmation>(
        "Delete this save?", fmt::format("“{}” will be gone for good.\n{}", save.name(), save.description()),
        "Delete for good", [this, file = save.file()](Ui& shown) {
            if (const Result<> removed = session_.saves().remove(file); !removed) {
                shown.screens().open<MessageDialog>("The save was not deleted", printable(removed.error().describe()));
            }
            session_.doubtLastSave();
            refresh();
        });
}

void onceSaved(Ui& ui, const Result<>& saved, Text verb, const std::function<void(Ui&)>& proceed) {
    if (saved) {
        proceed(ui);
    } else {
        ui.screens().open<Confirmation>("The game was not saved", whyNotSaved(saved.error()), std::move(verb), proceed);
    }
}

void explainFailedSave(Ui& ui, const Error& error) {
    ui.screens().open<MessageDialog>("The game was not saved", whyNotSaved(error));
}

void offerOlderSave(Ui& ui, SaveEntry& damaged, SaveEntry& sound, const std::function<void(Ui&)>& load) {
    ui.screens().open<Confirmation>("The newest save cannot be read",
                                    fmt::format("“{}”: {}\n\nThe newest that can is “{}”.\n{}", damaged.name(),
                                                damaged.description(), sound.name(), sound.description()),
                                    "Load that one", load);
}

bool loadOrExplain(Ui& ui, Session& session, const std::filesystem::path& path) {
    const Result<> loaded = session.load(path);
    if (loaded) {
        ui.screens().closeAllButFirst();
    } else {
        ui.screens().open<MessageDialog>("The game was not loaded", explainFailedLoad(loaded.error()));
    }
    return loaded.has_value();
}

} // namespace lw::ui
