#include "ui/screens/story/scenes.hpp"

#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {
namespace {

constexpr int peopleAcross = 4;
constexpr float personHeight = 72;
constexpr float sceneWordsWidth = 1000;

void showPeople(Ui& ui, Rect area, std::span<const ScenePerson> people) {
    Rect line;
    for (int place = 0; const ScenePerson& person : people) {
        line = place % peopleAcross == 0 ? area.takeTop(personHeight - space::small, space::small) : line;
        Rect card = line.column(place++ % peopleAcross, peopleAcross, space::small);
        face(ui, card.takeLeft(card.h, space::small), person.face);
        label(ui, card.takeTop(lineHeight(Type::Strong)), person.name, {Type::SmallStrong});
        paragraph(ui, card, person.line, {Type::Small, palette::muted});
    }
}

} // namespace

void ScenesScreen::turn(Ui& ui) {
    shownFor_ = {};
    ui.keepAnimating();
    if (shown_ + 1 < scenes_.size()) {
        ++shown_;
    } else {
        ui.screens().close();
    }
}

void ScenesScreen::show(Ui& ui) {
    constexpr Duration fade = 700ms;
    const Scene& scene = scenes_[shown_];
    ui.setMusic(music_);
    shownFor_ = ui.presentation().lessMotion ? fade : std::min(shownFor_ + ui.elapsed(), fade);
    if (shownFor_ < fade) {
        ui.keepAnimating();
    }
    const bool clicked = ui.touch(ui.area()).clicked;
    ui.canvas().fill(ui.area(), palette::night);
    illustration(ui, ui.area(), scene.picture, 0, static_cast<float>(inSeconds(shownFor_) / inSeconds(fade)));

    Rect area = ui.area().inset((ui.area().w - sceneWordsWidth) / 2, space::medium);
    Rect foot = area.takeBottom(space::control, space::small);
    const auto rows = (std::ssize(scene.people) + peopleAcross - 1) / peopleAcross;
    const Rect people = area.takeBottom(personHeight * static_cast<float>(rows), rows > 0 ? space::medium : 0);
    const Rect words = area.takeBottom(paragraphHeight(ui, area.w, scene.words, Type::Heading), space::tiny);
    const Rect heading = area.takeBottom(scene.heading.empty() ? 0 : lineHeight(Type::Title));
    const Colour shade = palette::night.faded(0.86F);
    paintFade(ui.canvas(), {0, heading.y - 110, ui.area().w, 110}, Side::Bottom, shade);
    ui.canvas().fill({0, heading.y, ui.area().w, ui.area().h - heading.y}, shade);
    label(ui, heading, scene.heading, {Type::Title});
    paragraph(ui, words, scene.words,
              {Type::Heading, scene.heading.empty() ? palette::text : palette::text.mixed(palette::muted, 0.4F)});
    showPeople(ui, people, scene.people);

    for (std::size_t i = 0; i < scenes_.size(); ++i) {
        ui.canvas().disc({foot.x + 4 + 14 * static_cast<float>(i), foot.centre().y}, 3,
                         i == shown_ ? palette::accent : palette::line);
    }
    const bool last = shown_ + 1 == scenes_.size();
    if (takeAction(ui, foot,
                   {.label = last ? tr("Continue") : trc("scene", "Next"),
                    .emphasis = Emphasis::Primary,
                    .key = SDLK_RETURN}) ||
        clicked || ui.takeKey(SDLK_SPACE)) {
        turn(ui);
    } else if (takeAction(ui, foot,
                          {.label = trc("scenes", "Skip"), .emphasis = Emphasis::Quiet, .key = SDLK_ESCAPE})) {
        ui.screens().close();
    }
}

} // namespace lw::ui
