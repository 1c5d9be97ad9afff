/// The saving that goes on whatever screen is up: autosaves, the quicksave keys, and the picture that saves carry.
#pragma once

#include "geoscape/common/setup.hpp"
#include "ui/kit/widgets/hints.hpp"

#include <filesystem>

namespace lw::ui {

class Session;

class Autosaver {
public:
    Autosaver(Session& session, Flash& flash) : session_(session), flash_(flash) {}

    /// After each pass over the screens.
    void update(Ui& ui);

private:
    /// A change in any of this is worth a save at once.
    struct Milestones {
        std::size_t bases = 0;
        int battlesFought = 0;
        bool inBattle = false;
        geoscape::Standing standing = geoscape::Standing::Running;

        friend bool operator==(const Milestones&, const Milestones&) = default;
    };

    Milestones milestones() const;
    Duration autosavePeriod() const;
    void takePicture(Ui& ui);
    void autosaveIfDue(Ui& ui);
    void quicksave(Ui& ui);
    void quickload(Ui& ui);
    void saveThenLoad(Ui& ui, const std::filesystem::path& quicksave);

    Session& session_;
    Flash& flash_;
    int gameNumber_ = -1;
    Milestones milestones_;
    Duration untilAutosave_{};
    Duration untilPicture_{};
    bool failing_ = false; ///< The player has been told, and is not stopped again for each later failure.
};

} // namespace lw::ui
