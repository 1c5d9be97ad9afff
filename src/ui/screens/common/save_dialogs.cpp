#include "ui/screens/common/save_dialogs.hpp"

#include "core/text.hpp"
#include "platform/browser.hpp"
#include "ui/screens/common/session.hpp"
#include "words/errors.hpp"

namespace lw::ui {
namespace {

constexpr float saveDialogWidth = 680;
constexpr float saveDialogHeight = 490;

std::vector<save::SavedFile> namedSavesIn(const save::SaveFolder& folder) {
    std::vector<save::SavedFile> files = folder.list();
    std::erase_if(files, [](const save::SavedFile& file) { return file.kind != save::SaveKind::Named; });
    return files;
}

Text whyNotSaved(const Error& error) {
    return joined({explain(error), tr("Every earlier save is untouched.")}, "\n\n");
}

} // namespace

SaveDialog::SaveDialog(Session& session)
    : session_(session), saves_(namedSavesIn(session.saves())),
      name_(session.suggestedSaveName(), save::longestSaveName) {}

void SaveDialog::show(Ui& ui) {
    Rect body = frame(ui, tr("Save game"), saveDialogWidth, saveDialogHeight);
    Rect foot = body.takeBottom(space::control);
    const Rect complaint = body.takeBottom(28);
    if (const SaveEntry* clicked = saves_.show(ui, body, session_.saves().pathFor(name_.text()).value_or(""))) {
        name_ = TextField(clicked->name().shown(), save::longestSaveName);
    }
    const auto path = session_.saves().pathFor(name_.text());
    const Text refusal = path ? Text() : explainCause(path.error());
    label(ui, complaint, refusal, {Type::Small, palette::warning});
    const bool wanted = takeButton(
        ui, foot,
        {.label = trc("verb", "Save"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal});
    name_.show(ui, foot, tr("Name this save"));
    if (!wanted) {
        return;
    }
    if (std::error_code ignored; std::filesystem::exists(*path, ignored)) {
        ui.screens().open<Confirmation>(
            tr("Overwrite this save?"),
            tr("“{save}” will be replaced by the game as it is now.", {{"save", verbatim(trim(name_.text()))}}),
            tr("Overwrite"), [this](Ui& shown) { saveAndClose(shown); });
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
    const SaveEntry* latest = saves_.firstReadable();
    chosen_ = latest ? latest->file().path : "";
}

void LoadDialog::showArrivals() {
    std::vector<save::SavedFile> arrivals;
    std::vector<save::SavedFile> known;
    for (const save::SavedFile& file : session_.saves().list()) {
        (saves_.find(file.path) ? known : arrivals).push_back(file);
    }
    chosen_ = arrivals.empty() ? chosen_ : arrivals.front().path;
    arrivals.insert(arrivals.end(), known.begin(), known.end());
    saves_ = SaveList(arrivals);
}

void LoadDialog::show(Ui& ui) {
    platform::Browser* browser = platform::browser();
    if (browser && std::exchange(filesUploaded_, browser->filesUploaded()) != browser->filesUploaded()) {
        showArrivals();
    }
    Rect body = frame(ui, tr("Load game"), saveDialogWidth, saveDialogHeight);
    Rect foot = body.takeBottom(space::control, space::medium);
    if (const SaveEntry* clicked = saves_.show(ui, body, chosen_)) {
        chosen_ = clicked->file().path;
    }
    SaveEntry* save = saves_.find(chosen_);
    const Text none = save ? Text() : tr("No save is chosen.");
    if (takeButton(ui, foot,
                   {.label = trc("verb", "Load"),
                    .emphasis = Emphasis::Primary,
                    .key = SDLK_RETURN,
                    .refusal = save && !save->summary() ? save->description() : none})) {
        askToLoad(ui);
    }
    if (takeButton(ui, foot, {.label = tr("Delete"), .refusal = none})) {
        askToDelete(ui, *save);
    }
    if (!browser) {
        label(ui, foot, shownPath(session_.saves().path()), {Type::Small, palette::muted});
        return;
    }
    if (takeButton(ui, foot,
                   {.label = tr("Download"), .tip = tr("As a file, which opens on any system."), .refusal = none})) {
        browser->offerDownload(chosen_);
    }
    if (takeButton(ui, foot, {.label = tr("Upload"), .tip = tr("Adds saves from files.")})) {
        browser->askForUpload(session_.saves().path(), std::string(save::saveExtension));
    }
}

void LoadDialog::askToLoad(Ui& ui) {
    const auto load = [this](Ui& shown) { loadOrExplain(shown, session_, chosen_); };
    if (session_.hasUnsavedProgress()) {
        ui.screens().open<Confirmation>(
            tr("Lose unsaved progress?"),
            tr("Whatever has happened in this campaign since it was last saved will be lost."),
            tr("Load without saving"), load);
    } else {
        load(ui);
    }
}

void LoadDialog::askToDelete(Ui& ui, SaveEntry& save) {
    ui.screens().open<Confirmation>(
        tr("Delete this save?"),
        joined({tr("“{save}” will be gone for good.", {{"save", save.name()}}), save.description()}, "\n"),
        tr("Delete for good"), [this, file = save.file()](Ui& shown) {
            if (const Result<> removed = session_.saves().remove(file); !removed) {
                shown.screens().open<MessageDialog>(tr("The save was not deleted"), explain(removed.error()));
            }
            session_.markUnsaved();
            refresh();
        });
}

void onceSaved(Ui& ui, const Result<>& saved, Text verb, const std::function<void(Ui&)>& proceed) {
    if (saved) {
        proceed(ui);
    } else {
        ui.screens().open<Confirmation>(tr("The game was not saved"), whyNotSaved(saved.error()), std::move(verb),
                                        proceed);
    }
}

void explainFailedSave(Ui& ui, const Error& error) {
    ui.screens().open<MessageDialog>(tr("The game was not saved"), whyNotSaved(error));
}

void offerOlderSave(Ui& ui, SaveEntry& damaged, SaveEntry& readable, const std::function<void(Ui&)>& load) {
    const Text text = tr("“{damaged}”: {problem}\n\nThe newest that can is “{readable}”.\n{description}",
                         {{"damaged", damaged.name()},
                          {"problem", damaged.description()},
                          {"readable", readable.name()},
                          {"description", readable.description()}});
    ui.screens().open<Confirmation>(tr("The newest save cannot be read"), text, tr("Load that one"), load);
}

bool loadOrExplain(Ui& ui, Session& session, const std::filesystem::path& path) {
    const Result<> loaded = session.load(path);
    if (loaded) {
        ui.screens().closeAllButFirst();
    } else {
        ui.screens().open<MessageDialog>(tr("The game was not loaded"), explainFailedLoad(loaded.error()));
    }
    return loaded.has_value();
}

} // namespace lw::ui
