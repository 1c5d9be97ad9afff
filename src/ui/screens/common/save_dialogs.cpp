#include "ui/screens/common/save_dialogs.hpp"

#include "ui/screens/common/session.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

constexpr float saveDialogWidth = 580;
constexpr float saveDialogHeight = 400;

/// Returns the one that was clicked.
std::optional<std::size_t> listSaves(Ui& ui, Rect area, Scroller& scroller, std::span<const SaveEntry> saves,
                                     std::string_view selectedName) {
    std::optional<std::size_t> clicked;
    ui.canvas().fill(area, palette::night.faded(0.5F), space::corner);
    if (saves.empty()) {
        label(ui, area, "There are no saved games yet.", {Type::Body, palette::muted, Align::Centre});
    }
    scroller.show(ui, area.inset(space::tiny), [&](Rect& rest) {
        for (std::size_t i = 0; i < saves.size(); ++i) {
            const SaveEntry& save = saves[i];
            const Entry spec{.control = {.label = save.name, .tip = save.damaged ? save.description : ""},
                             .icon = save.damaged ? icons::warning : icons::load,
                             .colour = save.damaged ? palette::danger : palette::accent,
                             .detail = save.description,
                             .note = save.damaged ? "Damaged" : save.written,
                             .selected = save.name == selectedName};
            clicked = entry(ui, rest.takeTop(Entry::height + space::tiny), spec) ? i : clicked;
        }
    });
    return clicked;
}

} // namespace

SaveDialog::SaveDialog(Session& session)
    : session_(session), saves_(findSaves()), name_(session.suggestedSaveName(), longestSaveName) {}

void SaveDialog::show(Ui& ui) {
    Rect body = frame(ui, "Save game", saveDialogWidth, saveDialogHeight);
    Rect foot = body.takeBottom(space::control);
    const Rect complaint = body.takeBottom(28);
    if (const auto clicked = listSaves(ui, body, scroller_, saves_, name_.text())) {
        name_ = TextField(saves_[*clicked].name, longestSaveName);
    }
    const auto path = pathForSave(name_.text());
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
            "Overwrite this save?",
            fmt::format("“{}” will be replaced by the game as it is now.", path->stem().string()), "Overwrite",
            [this, path](Ui& shown) { saveAs(shown, *path); });
    } else {
        saveAs(ui, *path);
    }
}

void SaveDialog::saveAs(Ui& ui, const std::filesystem::path& path) {
    if (const Result<> saved = session_.save(path)) {
        ui.screens().close();
    } else {
        ui.screens().open<Notice>("The game was not saved",
                                  saved.error().describe() + "\nAny earlier save is untouched.");
    }
}

LoadDialog::LoadDialog(Session& session) : session_(session), saves_(findSaves()) {
    const auto sound = std::ranges::find(saves_, false, &SaveEntry::damaged);
    chosen_ = sound == saves_.end() ? 0 : static_cast<std::size_t>(sound - saves_.begin());
}

void LoadDialog::show(Ui& ui) {
    Rect body = frame(ui, "Load game", saveDialogWidth, saveDialogHeight);
    Rect foot = body.takeBottom(space::control, space::medium);
    chosen_ = listSaves(ui, body, scroller_, saves_, saves_.empty() ? "" : saves_[chosen_].name).value_or(chosen_);

    Button load{.label = "Load", .emphasis = Emphasis::Primary, .key = SDLK_RETURN};
    if (saves_.empty()) {
        load.refusal = "There are no saved games yet.";
    } else if (saves_[chosen_].damaged) {
        load.refusal = saves_[chosen_].description;
    }
    if (takeButton(ui, foot, load)) {
        unlessProgressIsLost(ui, session_, "Load without saving",
                             [this](Ui& shown) { loadOrExplain(shown, session_, saves_[chosen_].path); });
    }
    label(ui, foot, saveFolder().string(), {Type::Small, palette::muted});
}

void unlessProgressIsLost(Ui& ui, const Session& session, std::string verb, const std::function<void(Ui&)>& proceed) {
    if (session.hasUnsavedProgress()) {
        ui.screens().open<Confirmation>("Lose unsaved progress?",
                                        "Whatever has happened in this campaign since it was last saved will be lost.",
                                        std::move(verb), proceed);
    } else {
        proceed(ui);
    }
}

void loadOrExplain(Ui& ui, Session& session, const std::filesystem::path& path) {
    if (const Result<> loaded = session.load(path); !loaded) {
        ui.screens().open<Notice>("The game was not loaded", loaded.error().describe());
    } else {
        ui.screens().closeAllButFirst();
    }
}

} // namespace lw::ui
