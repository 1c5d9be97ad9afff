#include "ui/screens/centre/looks_dialog.hpp"

#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

constexpr float lookRowHeight = 30;

/// Takes a line with a value between two buttons. Returns -1 or 1 if one is clicked, and else 0.
int takeStepper(Ui& ui, Rect& area, const Text& name, const Text& value) {
    Rect line = area.takeTop(lookRowHeight, space::tiny);
    const auto step = [&](const Text& action, Icon sign) {
        return button(ui, line.takeRight(lookRowHeight), {.label = action, .icon = sign, .iconOnly = true}) ? 1 : 0;
    };
    const int on = step(tr("{look}: next", {{"look", name}}), icons::plus);
    const Rect shown = line.takeRight(150);
    ui.touch(shown, {.tip = tr("It changes only the picture.")});
    label(ui, shown, value, {Type::Strong, palette::text, Align::Centre});
    const int back = step(tr("{look}: previous", {{"look", name}}), icons::minus);
    label(ui, line, name, {Type::Body, palette::muted});
    return on - back;
}

int wrapped(int value, int least, int most) {
    const int count = most - least + 1;
    return least + (value - least + count) % count;
}

template <NamedEnum Look>
void takeLook(Ui& ui, Rect& area, const Text& name, Look& look, const Text& value) {
    look = static_cast<Look>(
        wrapped(static_cast<int>(look) + takeStepper(ui, area, name, value), 0, static_cast<int>(countOf<Look>) - 1));
}

void takeLooks(Ui& ui, Rect& area, rules::SoldierLooks& looks) {
    using namespace rules;
    constexpr PerEnum<Sex, Phrase> sexes{{phrase("Woman"), phrase("Man")}};
    constexpr PerEnum<Build, Phrase> builds{{phraseIn("build", "Slight"), phraseIn("build", "Lean"),
                                             phraseIn("build", "Middling"), phraseIn("build", "Sturdy"),
                                             phraseIn("build", "Heavy")}};
    constexpr PerEnum<HairStyle, Phrase> styles{
        {phraseIn("hair", "Bald"), phraseIn("hair", "Cropped"), phraseIn("hair", "Short"), phraseIn("hair", "Parted"),
         phraseIn("hair", "Curls"), phraseIn("hair", "Braids"), phraseIn("hair", "Bob"), phraseIn("hair", "Bun"),
         phraseIn("hair", "Ponytail"), phraseIn("hair", "Long"), phraseIn("hair", "Scarf")}};
    constexpr PerEnum<HairColour, Phrase> colours{{phraseIn("hair", "Black"), phraseIn("hair", "Dark brown"),
                                                   phraseIn("hair", "Brown"), phraseIn("hair", "Auburn"),
                                                   phraseIn("hair", "Red"), phraseIn("hair", "Fair"),
                                                   phraseIn("hair", "Grey"), phraseIn("hair", "White")}};
    constexpr PerEnum<Beard, Phrase> beards{{phraseIn("beard", "None"), phraseIn("beard", "Stubble"),
                                             phraseIn("beard", "Moustache"), phraseIn("beard", "Goatee"),
                                             phraseIn("beard", "Full")}};
    looks.face.value += static_cast<std::uint64_t>(
        takeStepper(ui, area, tr("Face"), showDigits(static_cast<int>(looks.face.value % 1000))));
    takeLook(ui, area, trc("of a face", "Features"), looks.ancestry,
             formatOutOf(static_cast<int>(looks.ancestry) + 1, static_cast<int>(countOf<Ancestry>)));
    takeLook(ui, area, trc("man or woman", "Figure"), looks.sex, translate(sexes[looks.sex]));
    looks.age =
        wrapped(looks.age + takeStepper(ui, area, tr("Age"), showDigits(looks.age)), youngestSoldier, oldestSoldier);
    takeLook(ui, area, trc("of a body", "Build"), looks.build, translate(builds[looks.build]));
    looks.skin = wrapped(looks.skin + takeStepper(ui, area, tr("Skin"), formatOutOf(looks.skin + 1, skinTones)), 0,
                         skinTones - 1);
    takeLook(ui, area, tr("Hair"), looks.hair, translate(styles[looks.hair]));
    takeLook(ui, area, tr("Hair colour"), looks.hairColour, translate(colours[looks.hairColour]));
    takeLook(ui, area, tr("Beard"), looks.beard, translate(beards[looks.beard]));
}

} // namespace

LooksDialog::LooksDialog(Management& management, const campaign::PersonView& person)
    : management_(management), soldier_(person.id), name_(verbatim(person.name)), sitter_(sitterOf(person)),
      nickname_(person.persona.nickname, campaign::longestName) {}

void LooksDialog::show(Ui& ui) {
    constexpr float side = 2 * largeFace;
    Rect body = frame(ui, name_, 600, 9 * (lookRowHeight + space::tiny) + space::control + space::medium);
    Rect foot = body.takeBottom(space::control, space::medium);
    Rect left = body.takeLeft(side, space::large);
    takeLooks(ui, body, sitter_.looks);
    face(ui, left.takeTop(side, space::medium), sitter_);
    nickname_.show(ui, left.takeTop(space::control, space::small), tr("Nickname"));
    paragraph(ui, left, tr("In a battle, the squad calls a soldier by it."), {Type::Small, palette::muted});
    const campaign::RestyleSoldier command{soldier_, nickname_.text(), sitter_.looks};
    if ((takeButton(ui, foot,
                    {.label = tr("Done"),
                     .emphasis = Emphasis::Primary,
                     .key = SDLK_RETURN,
                     .refusal = management_.refusal(command)}) &&
         management_.submit(command)) ||
        takeButton(ui, foot, {.label = tr("Cancel")})) {
        ui.screens().close();
    }
}

} // namespace lw::ui
