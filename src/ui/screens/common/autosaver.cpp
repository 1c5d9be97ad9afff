#include "ui/screens/common/autosaver.hpp"

#include "platform/browser.hpp"
#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/save_thumbnail.hpp"
#include "ui/screens/common/session.hpp"

namespace lw::ui {
namespace {

constexpr Duration picturePeriod = 2s;
/// Long enough for the screen after a milestone to be painted, so that the save has its picture.
constexpr Duration settlingTime = 250ms;

} // namespace

void Autosaver::update(Ui& ui) {
    if (session_.hasCampaign()) {
        if (std::exchange(gameNumber_, session_.gameNumber()) != session_.gameNumber()) {
            milestones_ = milestones();
            untilAutosave_ = autosavePeriod();
            untilPicture_ = settlingTime;
            if (session_.isOpenElsewhere()) {
                flash_.say(tr("This campaign is open in another window. Each keeps its own autosaves"),
                           palette::warning);
            }
        }
        if (std::exchange(milestones_, milestones()) != milestones()) {
            untilAutosave_ = settlingTime;
        }
        // Nothing changes under a dialog, so the countdown stops there, except for a milestone's save.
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

Autosaver::Milestones Autosaver::milestones() const {
    const campaign::PlayerView& view = session_.view();
    return {view.bases.size(), view.battlesFought, session_.console().battle() != nullptr, view.standing};
}

Duration Autosaver::autosavePeriod() const {
    return session_.autosavePolicy().ironman ? Duration(20s) : Duration(3min);
}

void Autosaver::takePicture(Ui& ui) {
    // The last frame before the program sleeps may stay on screen for long, so it is always taken.
    const bool due = untilPicture_ <= Duration{} || untilAutosave_ <= settlingTime || !ui.isAnimating();
    if (due && ui.canvas().isPainting() && !ui.screens().top().isDialog()) {
        session_.setThumbnail(thumbnailOf(ui.canvas().target()));
        untilPicture_ = picturePeriod;
    }
}

void Autosaver::autosaveIfDue(Ui& ui) {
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
        flash_.say(tr("The autosave failed again"), palette::danger);
    } else if (!saved) {
        explainFailedSave(ui, saved.error());
        ui.keepAnimating();
    }
    failing_ = !saved;
}

void Autosaver::quicksave(Ui& ui) {
    if (const Result<> saved = session_.saveNext(save::SaveKind::Quick); !saved) {
        explainFailedSave(ui, saved.error());
    } else if (platform::browser() && platform::browser()->isStorageFailing()) {
        flash_.say(tr("Saves are lost with this tab."), palette::danger);
    } else {
        flash_.say(session_.autosavePolicy().ironman ? tr("Campaign saved") : tr("Quicksave made"), palette::good);
    }
}

void Autosaver::quickload(Ui& ui) {
    if (session_.autosavePolicy().ironman) {
        flash_.say(tr("There is no going back in an ironman campaign"), palette::warning);
        return;
    }
    const auto quick = session_.saves().series(session_.autosavePolicy().campaign, save::SaveKind::Quick);
    if (quick.empty()) {
        flash_.say(tr("This campaign has no quicksave"), palette::warning);
        return;
    }
    SaveList saves(quick);
    SaveEntry& newest = *saves.find(quick.front().path);
    SaveEntry* readable = saves.firstReadable();
    const auto load = [this, file = (readable ? *readable : newest).file().path](Ui& shown) {
        saveThenLoad(shown, file);
    };
    if (readable && readable != &newest) {
        offerOlderSave(ui, newest, *readable, load);
    } else {
        load(ui);
    }
}

void Autosaver::saveThenLoad(Ui& ui, const std::filesystem::path& quicksave) {
    // The key asks no question, so save first in case it was pressed by mistake.
    const Result<> saved = session_.hasUnsavedProgress() ? session_.saveNext(save::SaveKind::Auto) : Result<>();
    onceSaved(ui, saved, tr("Load without saving"), [this, quicksave](Ui& shown) {
        if (loadOrExplain(shown, session_, quicksave)) {
            flash_.say(tr("Quicksave loaded"), palette::good);
        }
    });
}

} // namespace lw::ui
