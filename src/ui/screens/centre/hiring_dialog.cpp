#include "ui/screens/centre/hiring_dialog.hpp"

#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/diary.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

constexpr int candidatesAcross = 3;
constexpr float candidateHeight = 208;

} // namespace

void HiringDialog::takeRoles(Ui& ui, Rect& area) {
    Rect line = area.takeTop(32, 12);
    for (const rules::Role role : allOf<rules::Role>()) {
        const auto serving = std::ranges::count(management_.base().soldiers, role, &campaign::SoldierView::role);
        const Button spec{.label = roleName(role),
                          .selected = role == role_,
                          .tip = joined({asSentence(trn("{count} at this base", "{count} at this base", serving)),
                                         asSentence(listOf(management_.inventory().loadouts[role]))},
                                        " ")};
        if (button(ui, line.takeLeft(widthForButton(ui, spec, 88), space::tiny), spec)) {
            role_ = role;
        }
    }
    label(ui, line.inset(space::small, 0), dutyOf(role_), {Type::Small, palette::muted});
}

bool HiringDialog::showCandidate(Ui& ui, Rect area, const campaign::PersonView& candidate, bool chosen) const {
    ui.canvas().fill(area, palette::raised.faded(0.5F), space::corner);
    const bool clicked =
        row(ui, area, {.label = verbatim(candidate.name), .tip = describeQualities(candidate.qualities)}, chosen);
    area = area.inset(10);
    showSkills(ui, area.takeBottom(gaugeHeight, space::small), candidate, false);
    Rect top = area.takeTop(largeFace, 6);
    face(ui, top.takeLeft(largeFace, 10), sitterOf(candidate));
    label(ui, top.takeTop(lineHeight(Type::Strong)), verbatim(candidate.name), {Type::Strong});
    label(ui, top.takeTop(lineHeight(Type::Small), 6), originOf(candidate.persona, management_.allRules()),
          {Type::Small, palette::muted});
    for (const Ref<rules::TraitRule> trait : candidate.qualities.traits) {
        if (top.h >= lineHeight(Type::Small)) {
            label(ui, top.takeTop(lineHeight(Type::Small)), shownName(*trait), {Type::SmallStrong, colourOf(*trait)});
        }
    }
    paragraph(ui, area, pastOf(candidate.persona, management_.allRules()), {Type::Small, palette::muted});
    return clicked;
}

void HiringDialog::show(Ui& ui) {
    Rect body = frame(ui, tr("Hire a soldier"), 1020, 2 * candidateHeight + 112);
    Rect foot = body.takeBottom(space::control, 12);
    takeRoles(ui, body);
    const std::vector<campaign::PersonView>& all = management_.people().candidates;
    const auto best =
        std::ranges::max_element(all, {}, [&](const campaign::PersonView& each) { return each.promise[role_]; });
    const campaign::HireSoldier command{management_.base().id, role_,
                                        picked_ || best == all.end() ? picked_ : best->id};
    candidates_.show(ui, body, [&](Rect& rest) {
        Rect line;
        for (int i = 0; const campaign::PersonView& candidate : all) {
            line = i % candidatesAcross == 0 ? rest.takeTop(candidateHeight, space::small) : line;
            if (showCandidate(ui, line.column(i++ % candidatesAcross, candidatesAcross, space::small), candidate,
                              candidate.id == command.candidate)) {
                picked_ = candidate.id;
            }
        }
    });
    const Text refusal = management_.refusal(command);
    if ((takeButton(
             ui, foot,
             {.label = trc("verb", "Hire"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal}) &&
         management_.submit(command)) ||
        takeButton(ui, foot, {.label = tr("Cancel")})) {
        ui.screens().close();
    }
    const rules::CampaignRules& rules = management_.rules().campaign;
    const Text terms =
        tr("{price} now, and {wage} a month. Arrives in {days}. The white mark on a skill is as far as it can grow.",
           {{"price", showMoney(rules.soldierPrice)},
            {"wage", showMoney(rules.soldierUpkeep)},
            {"days", formatDays(rules.hiring)}});
    takeFootnote(ui, foot, refusal.empty() ? terms : refusal,
                 {Type::Small, refusal.empty() ? palette::muted : palette::warning}, foot.h);
}

} // namespace lw::ui
