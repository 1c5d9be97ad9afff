#include "ui/screens/story/opening.hpp"

#include "ui/kit/ui.hpp"
#include "ui/screens/story/scenes.hpp"

namespace lw::ui {

void showOpening(Ui& ui, const rules::Ruleset& rules) {
    std::vector<Scene> scenes;
    scenes.reserve(rules.pictures.opening.size());
    for (const rules::OpeningScene& scene : rules.pictures.opening) {
        scenes.push_back({.picture = scene.picture, .words = textOf(scene, scene.text)});
    }
    if (!scenes.empty()) {
        ui.screens().open<ScenesScreen>(std::move(scenes), Music::Title);
    }
}

} // namespace lw::ui
