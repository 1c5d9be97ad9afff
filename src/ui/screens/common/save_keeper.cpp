#include "ui/screens/common/save_keeper.hpp"

#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/save_thumbnail.hpp"
#include "ui/screens/common/session.hpp"

namespace lw::ui {
namespace {

constexpr Duration picturePeriod = 2s;
/// Long enough for the new chapter's screen to be painted, so that the save has its picture.
constexpr Duration settlingTime = 250ms;

} // namespace

void SaveKeeper::attend(Ui& ui) {
    if (session_.hasCampaign()) {
        if (std::exchange(edition_, session_.edition()) != session_.edition()) {
            chapter_ = chapter();
            untilAutosave_ = autosavePeriod();
            untilPicture_ = settlingTime;
        }
        if (std::exchange(chapter_, chapter()) != chapter()) {
            untilAutosave_ = settlingTime;
        }
        untilAutosave_ -= ui.elapsed();
        untilPicture_ -= ui.elapsed();
        takePicture(ui);
        autosaveIfDue(ui);
        if (ui.takeKey(SDLK_F5)) {
            quicksave(ui);
        } else if (ui.takeKey(SDLK_F9)) {
            quickload(ui);
        }
    }
    showMessage(ui);
}

SaveKeeper::Chapter SaveKeeper::chapter() const {
    const campaign::PlayerView& view = session_.view();
    return {view.bases.size(), view.battlesFought, session_.console().battle() != nullptr, view.standing};
}

Duration SaveKeeper::autosavePeriod() const {
    return session_.keeping().ironman ? Duration(20s) : Duration(3min);
}

void SaveKeeper::takePicture(Ui& ui) {
    // The last frame before the program sleeps may stand for any length of time.
    const bool due = untilPicture_ <= Duration{} || untilAutosave_ <= settlingTime || !ui.isAnimating();
    if (due && ui.canvas().isPainting() && !ui.screens().top().isDialog()) {
        session_.setThumbnail(thumbnailOf(ui.canvas().target()));
        untilPicture_ = picturePeriod;
    }
}

void SaveKeeper::autosaveIfDue(Ui& ui) {
    if (untilAutosave_ > Duration{}) {
        if (untilAutosave_ <= settlingTime) {
            ui.keepAnimating();
        }
        return;
    }
    untilAutosave_ = autosavePeriod();
    if (!session_.hasUnsavedProgress()) {
        return;
    }
    const Result<> saved = session_.saveNext(save::SaveKind::Auto);
    if (!saved && failing_) {
        say("The autosave failed again", palette::danger);
    } else if (!saved) {
        explainFailedSave(ui, saved.error());
        ui.keepAnimating();
    }
    failing_ = !saved;
}

void SaveKeeper::quicksave(Ui& ui) {
    if (const Result<> saved = session_.saveNext(save::SaveKind::Quick)) {
        say(session_.keeping().ironman ? "Campaign saved" : "Quicksave made", palette::good);
    } else {
        explainFailedSave(ui, saved.error());
    }
}

void SaveKeeper::quickload(Ui& ui) {
    if (session_.keeping().ironman) {
        say("There is no going back in an ironman campaign", palette::warning);
        return;
    }
    const auto quick = session_.saves().series(session_.keeping().campaign, save::SaveKind::Quick);
    if (quick.empty()) {
        say("This campaign has no quicksave; F5 makes one", palette::warning);
        return;
    }
    // The key asks no question, so a slip of the finger must cost nothing.
    const Result<> saved = session_.hasUnsavedProgress() ? session_.saveNext(save::SaveKind::Auto) : Result<>();
    onceSaved(ui, saved, "Load without saving", [this, file = quick.front().path](Ui& shown) {
        if (loadOrExplain(shown, session_, file)) {
            say("Quicksave loaded", palette::good);
        }
    });
}

void SaveKeeper::say(std::string words, Colour colour) {
    message_ = std::move(words);
    messageColour_ = colour;
    messageLeft_ = 2500ms;
}

void SaveKeeper::showMessage(Ui& ui) {
    if (messageLeft_ <= Duration{}) {
        return;
    }
    messageLeft_ -= ui.elapsed();
    ui.keepAnimating();
    const Rect box = Rect::around({ui.area().centre().x, 96}, textWidth(ui, message_, Type::Strong) + 2 * space::large,
                                  space::control);
    ui.canvas().shadow(box, space::corner);
    ui.canvas().fill(box, palette::raised, space::corner);
    ui.canvas().outline(box, messageColour_.faded(0.6F), space::corner);
    label(ui, box, message_, {Type::Strong, messageColour_, Align::Centre});
}

} // namespace lw::ui
