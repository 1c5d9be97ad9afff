#include "ui/screens/story/first_sight.hpp"

#include "ui/art/illustrations.hpp"
#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {
namespace {

class FirstSight final : public Screen {
public:
    FirstSight(std::string picture, Text name, Text words)
        : picture_(std::move(picture)), name_(std::move(name)), words_(std::move(words)) {}

    bool isDialog() const override { return true; }

    void show(Ui& ui) override {
        constexpr Duration emerging = 1400ms;
        constexpr float width = 800;
        shownFor_ = ui.presentation().lessMotion ? emerging : std::min(shownFor_ + ui.elapsed(), emerging);
        if (shownFor_ < emerging) {
            ui.keepAnimating();
        }
        const float wordsWidth = width - 2 * space::large - 150;
        const float wordsHeight =
            lineHeight(Type::Caption) + lineHeight(Type::Title) + paragraphHeight(ui, wordsWidth, words_);
        Rect box =
            Rect::around(ui.area().centre(), width, width * 9 / 16 + wordsHeight + 2 * space::medium + space::tiny);
        ui.canvas().fill(ui.area(), palette::night.faded(0.8F));
        ui.canvas().shadow(box, space::corner);
        ui.canvas().fill(box, palette::night, space::corner);
        ui.canvas().outline(box, palette::line, space::corner);
        const auto share = static_cast<float>(inSeconds(shownFor_) / inSeconds(emerging));
        illustration(ui, box.takeTop(width * 9 / 16), picture_, space::corner, share * share);
        box = box.inset(space::large, space::medium);
        Rect foot = Rect(box).takeBottom(space::control);
        box.w = wordsWidth;
        label(ui, box.takeTop(lineHeight(Type::Caption)), tr("First sight"), {Type::Caption, palette::danger});
        label(ui, box.takeTop(lineHeight(Type::Title)), name_, {Type::Title});
        paragraph(ui, box, words_);
        if (takeAction(ui, foot, {.label = tr("Continue"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN}) ||
            ui.takeKey(SDLK_ESCAPE)) {
            ui.screens().close();
        }
    }

private:
    std::string picture_;
    Text name_;
    Text words_;
    Duration shownFor_{};
};

void openFirstSight(Ui& ui, const PictureChoice& picture, Text name, Text words) {
    ui.play({Cue::Reveal});
    ui.screens().open<FirstSight>(firstOf(picture, ui.gallery()), std::move(name), std::move(words));
}

} // namespace

void revealAlien(Ui& ui, const rules::UnitRule& alien) {
    openFirstSight(ui, illustrationOf(alien),
                   alien.sightedAs.empty() ? shownName(alien) : textOf(alien, alien.sightedAs),
                   textOf(alien, alien.firstSight));
}

void revealUfo(Ui& ui, const rules::CraftType& ufo) {
    openFirstSight(
        ui, illustrationOf(ufo), shownName(ufo),
        joined({tr("The pilot has it in sight, and has given it a name."), textOf(ufo, ufo.description)}, " "));
}

} // namespace lw::ui
