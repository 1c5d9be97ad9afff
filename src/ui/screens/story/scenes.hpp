/// Pictures that fill the window, one after another, each with a few words. They can be skipped.
#pragma once

#include "ui/kit/screen.hpp"
#include "ui/kit/sounds.hpp"
#include "ui/portraits/face.hpp"
#include "words/text.hpp"

namespace lw::ui {

struct ScenePerson {
    Sitter face;
    Text name;
    Text line;
};

struct Scene {
    std::string picture;
    Text heading;
    Text words;
    std::vector<ScenePerson> people; ///< Up to `mostPeople`.

    static constexpr std::size_t mostPeople = 8;
};

class ScenesScreen final : public Screen {
public:
    /// There must be at least one.
    ScenesScreen(std::vector<Scene> scenes, Music music) : scenes_(std::move(scenes)), music_(music) {}

    void show(Ui& ui) override;

private:
    void turn(Ui& ui);

    std::vector<Scene> scenes_;
    Music music_;
    std::size_t shown_ = 0;
    Duration shownFor_{};
};

} // namespace lw::ui
