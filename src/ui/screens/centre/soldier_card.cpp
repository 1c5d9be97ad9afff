#include "ui/screens/centre/soldier_card.hpp"

#include "rules/ruleset.hpp"
#include "ui/art/emblems.hpp"
#include "ui/screens/centre/loadout_editor.hpp"
#include "ui/screens/centre/looks_dialog.hpp"
#include "ui/screens/centre/soldier_story.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/order_dialog.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/diary.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

class RenameDialog final : public Dialog {
public:
    RenameDialog(Management& management, const campaign::SoldierView& soldier)
        : management_(management), soldier_(soldier.id), name_(soldier.name, campaign::longestName) {}

    void show(Ui& ui) override {
        Rect body = frame(ui, tr("Rename soldier"), 380, 2 * space::control + space::medium);
        name_.show(ui, body.takeTop(space::control, space::medium), tr("Name"));
        const Button go{.label = trc("verb", "Rename"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN};
        if (management_.order(ui, body.takeRight(std::max(96.0F, buttonWidth(ui, go)), space::small), go,
                              campaign::RenameSoldier{soldier_, name_.text()}) ||
            takeButton(ui, body, {.label = tr("Cancel")})) {
            ui.screens().close();
        }
    }

private:
    Management& management_;
    geoscape::SoldierId soldier_;
    TextField name_;
};

class OwnLoadoutDialog final : public Dialog {
public:
    OwnLoadoutDialog(Management& management, geoscape::SoldierId soldier)
        : management_(management), soldier_(soldier) {}

    void show(Ui& ui) override {
        const campaign::SoldierView& soldier = *findById(management_.base().soldiers, soldier_);
        Rect body = frame(ui, verbatim(soldier.name), 380, loadoutHeight + 84);
        label(ui, body.takeTop(20, space::small),
              soldier.ownLoadout ? tr("This loadout is the soldier's own.")
                                 : tr("A change here is for this soldier alone."),
              {Type::Body, palette::muted});
        showLoadout(
            ui, body.inset(-space::small, 0), management_, std::nullopt,
            soldier.ownLoadout.value_or(management_.inventory().loadouts[soldier.role]),
            [&](rules::Loadout next) { return campaign::SetOwnLoadout{soldier_, std::move(next)}; },
            findById(management_.people().serving, soldier_)->qualities);
        Rect foot = body.takeBottom(space::control);
        if (takeButton(ui, foot, {.label = tr("Done"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
            ui.screens().close();
        }
        if (takeButton(ui, foot,
                       {.label = tr("Use the role's"),
                        .refusal = soldier.ownLoadout ? Text() : tr("It is the role's already.")})) {
            management_.submit(campaign::SetOwnLoadout{soldier_, std::nullopt});
        }
    }

private:
    Management& management_;
    geoscape::SoldierId soldier_;
};

void takeSoldierHead(Ui& ui, Rect& area, Management& management, const campaign::SoldierView& soldier,
                     const campaign::PersonView& person) {
    Rect head = area.takeTop(largeFace, 10);
    face(ui, head.takeLeft(largeFace, 12), sitterOf(person));
    Rect buttons = head.takeBottom(24);
    const Button rename{
        .label = trc("verb", "Rename"), .icon = emblems::pencil, .iconOnly = true, .key = ui.keyOf(Action::Rename)};
    if (button(ui, buttons.takeLeft(28, space::tiny), rename)) {
        ui.screens().open<RenameDialog>(management, soldier);
    }
    if (button(ui, buttons.takeLeft(28, space::small),
               {.label = tr("Looks and nickname"), .icon = emblems::staff, .iconOnly = true})) {
        ui.screens().open<LooksDialog>(management, person);
    }
    ui.touch(buttons, {.tip = describeLoad(person.kg, person.qualities, management.allRules().battle.load)});
    label(ui, buttons, showKg(person.kg),
          {Type::Small,
           management.allRules().battle.load.excessKg(person.kg, person.qualities) > 0 ? palette::warning
                                                                                       : palette::muted,
           Align::Right});
    label(ui, head.takeTop(20), fullNameOf(soldier.name, person.persona), {Type::Strong});
    label(ui, head.takeTop(16), originOf(person.persona, management.allRules()), {Type::Small, palette::muted});
    ui.touch(head, {.tip = tr("{points} experience. A battle brings two, and a kill one. Rank adds nerve.",
                              {{"points", soldier.experience}})});
    label(ui, head.takeTop(16), rankName(management.rules(), soldier.experience), {Type::SmallStrong});
    label(ui, head.takeTop(16),
          joined({trn("{count} battle", "{count} battles", soldier.battles),
                  trn("{count} kill", "{count} kills", soldier.kills)},
                 " · "),
          {Type::Small, palette::muted});
    showSkills(ui, area.takeTop(gaugeHeight, 12), person);
}

void takeAssignment(Ui& ui, Rect& area, Management& management, const campaign::SoldierView& soldier) {
    PerEnum<rules::Role, Text> roleNames;
    std::ranges::transform(allOf<rules::Role>(), roleNames.values.begin(), roleName);
    const std::vector<Rect> roles = divideAmong(ui, area.takeTop(30, 6), roleNames.values, space::tiny);
    for (const rules::Role role : allOf<rules::Role>()) {
        management.order(ui, roles[static_cast<std::size_t>(role)],
                         {.label = roleNames[role], .selected = role == soldier.role, .tip = dutyOf(role)},
                         campaign::AssignSoldier{soldier.id, role, soldier.posting});
    }
    const PerEnum<geoscape::Posting, Text> postings{
        {tr("First team"), trc("posting", "Reserve"), trc("posting", "Garrison")}};
    constexpr PerEnum<geoscape::Posting, Phrase> tips{{phrase("Boards a transport whenever fit."),
                                                       phrase("Boards only to stand in for someone."),
                                                       phrase("Never boards, and is there if the base is attacked.")}};
    const std::vector<Rect> teams = divideAmong(ui, area.takeTop(30, 6), postings.values, space::tiny);
    for (const geoscape::Posting posting : allOf<geoscape::Posting>()) {
        management.order(
            ui, teams[static_cast<std::size_t>(posting)],
            {.label = postings[posting], .selected = posting == soldier.posting, .tip = translate(tips[posting])},
            campaign::AssignSoldier{soldier.id, soldier.role, posting});
    }
}

} // namespace

void showSoldierCard(Ui& ui, Rect area, Management& management, const campaign::SoldierView& soldier,
                     SoldierCardState& state) {
    const campaign::PersonView& person = *findById(management.people().serving, soldier.id);
    Rect body = panel(ui, area);
    takeSoldierHead(ui, body, management, soldier, person);
    takeAssignment(ui, body, management, soldier);

    const Text loadout = soldier.ownLoadout ? tr("Own loadout") : tr("Loadout");
    const std::vector<Rect> foot =
        divideAmong(ui, body.takeBottom(30, space::small),
                    std::array{loadout, trc("verb", "Transfer"), trc("verb", "Discharge")}, space::tiny);
    if (button(ui, foot[0], {.label = loadout, .tip = tr("Change it for this soldier alone.")})) {
        ui.screens().open<OwnLoadoutDialog>(management, soldier.id);
    }
    const campaign::DismissSoldier dismissal{soldier.id};
    const Text away = management.refusal(dismissal);
    if (button(ui, foot[1],
               {.label = trc("verb", "Transfer"), .refusal = away.empty() ? refusalToSend(management) : away})) {
        ui.screens().open<OrderDialog>(
            management,
            OrderForm{.title = tr("Transfer {soldier}", {{"soldier", verbatim(soldier.name)}}),
                      .verb = trc("verb", "Send"),
                      .command = [id = soldier.id](int /*count*/, auto to) { return campaign::SendSoldier{id, to}; },
                      .count = std::nullopt,
                      .sends = true});
    }
    management.orderAfterConfirming(ui, foot[2], {.label = trc("verb", "Discharge"), .emphasis = Emphasis::Danger},
                                    dismissal, tr("Discharge?"),
                                    tr("{soldier} will leave for good.", {{"soldier", verbatim(soldier.name)}}));
    body.takeTop(space::tiny);
    Rect tabs = body.takeTop(28, space::small);
    state.tab = takeTabs(ui, tabs, std::array{trc("of a soldier", "Character"), tr("Service record")}, state.tab);
    state.texts.at(state.tab).show(ui, body, [&](Rect& rest) {
        state.tab == 0 ? takeCharacter(ui, rest, management, soldier, person)
                       : takeServiceRecord(ui, rest, management, soldier, person);
    });
}

std::pair<Text, Colour> statusOfSoldier(const campaign::SoldierView& soldier, GameTime now) {
    if (soldier.fitAt) {
        // TRANSLATORS: {days} is the time until the soldier is fit, such as "4 days".
        return {tr("Wounded, {days}", {{"days", formatDays(*soldier.fitAt - now)}}), palette::warning};
    }
    if (soldier.aboard) {
        return {trc("soldier", "Away"), palette::accent};
    }
    if (soldier.tired) {
        return {soldier.picked ? tr("In the squad, tired") : trc("soldier", "Resting"), palette::warning};
    }
    if (soldier.picked) {
        return {tr("In the squad"), palette::good};
    }
    return {soldier.posting == geoscape::Posting::Reserve ? tr("In reserve") : tr("Guards the base"), palette::muted};
}

} // namespace lw::ui
