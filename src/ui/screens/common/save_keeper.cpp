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
            if (session_.isOpenElsewhere()) {
                flash_.say("This campaign is open in another window. Each keeps its own autosaves", palette::warning);
            }
        }
        if (std::exchange(chapter_, chapter()) != chapter()) {
            untilAutosave_ = settlingTime;
        }
        // Nothing changes under a dialog, so only a new chapter's save does not wait for it to close.
        if (untilAutosave_ <= settlingTime || !ui.screens().top().isDialog()) {
            untilAutosave_ -= ui.elapsed();
        }
        untilPicture_ -= ui.elapsed();
        takePicture(ui);
        autosaveIfDue(ui);
        if (ui.screens().top().awaitsAnswer()) {
            return;
        }
        if (ui.takeKey(Action::Quicksave)) {
            quicksave(ui);
        } else if (ui.takeKey(Action::Quickload)) {
            quickload(ui);
        }
    }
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
        flash_.say("The autosave failed again", palette::danger);
    } else if (!saved) {
        explainFailedSave(ui, saved.error());
        ui.keepAnimating();
    }
    failing_ = !saved;
}

void SaveKeeper::quicksave(Ui& ui) {
    if (const Result<> saved = session_.saveNext(save::SaveKind::Quick)) {
        flash_.say(session_.keeping().ironman ? "Campaign saved" : "Quicksave made", palette::good);
    } else {
        explainFailedSave(ui, saved.error());
    }
}

void SaveKeeper::quickload(Ui& ui) {
    if (session_.keeping().ironman) {
        flash_.say("There is no going back in an ironman campaign", palette::warning);
        return;
    }
    const auto quick = session_.saves().series(session_.keeping().campaign, save::SaveKind::Quick);
    if (quick.empty()) {
        flash_.say("This campaign has no quicksave", palette::warning);
        return;
    }
    SaveList saves(quick);
    SaveEntry& newest = *saves.find(quick.front().path);
    SaveEntry* sound = saves.firstSound();
    const auto load = [this, file = (sound ? *sound : newest).file().path](Ui& shown) { leaveFor(shown, file); };
    if (sound && sound != &newest) {
        offerOlderSave(ui, newest, *sound, load);
    } else {
        load(ui);
    }
}

void SaveKeeper::leaveFor(Ui& ui, const std::filesystem::path& quicksave) {
    // The key asks no question, so a slip of the finger must cost nothing.
    const Result<> saved = session_.hasUnsavedProgress() ? session_.saveNext(save::SaveKind::Auto) : Result<>();
    onceSaved(ui, saved, "Load without saving", [this, quicksave](Ui& shown) {
        if (loadOrExplain(shown, session_, quicksave)) {
            flash_.say("Quicksave loaded", palette::good);
        }
    });
}

} // namespace lw::ui
