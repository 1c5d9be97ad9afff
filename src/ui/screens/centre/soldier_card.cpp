#include "ui/screens/centre/soldier_card.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/centre/loadout_editor.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/order_dialog.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

#include <ranges>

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
        showLoadout(ui, body.inset(-space::small, 0), management_, std::nullopt,
                    soldier.ownLoadout.value_or(management_.inventory().loadouts[soldier.role]),
                    [&](rules::Loadout next) { return campaign::SetOwnLoadout{soldier_, std::move(next)}; });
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

void takeSoldierHead(Ui& ui, Rect& area, Management& management, const campaign::SoldierView& soldier) {
    Rect head = area.takeTop(44, 10);
    const Button rename{.label = trc("verb", "Rename"),
                        .icon = emblems::pencil,
                        .emphasis = Emphasis::Quiet,
                        .iconOnly = true,
                        .key = ui.keyOf(Action::Rename)};
    if (button(ui, head.takeRight(28).takeTop(28), rename)) {
        ui.screens().open<RenameDialog>(management, soldier);
    }
    const Text name = verbatim(soldier.name);
    label(ui, head.takeTop(26), name, {textWidth(ui, name, Type::Heading) > head.w ? Type::Strong : Type::Heading});
    ui.touch(head, {.tip = tr("{points} experience. A battle brings two, and a kill one. Rank adds nerve.",
                              {{"points", soldier.experience}})});
    label(ui, head,
          joined({rankName(management.rules(), soldier.experience),
                  trn("{count} battle", "{count} battles", soldier.battles),
                  trn("{count} kill", "{count} kills", soldier.kills)},
                 " · "),
          {Type::Small, palette::muted});

    const Rect skills = area.takeTop(gaugeHeight, space::medium);
    const auto skill = [&](int place, const Text& title, double value, const Text& tip) {
        ui.touch(skills.column(place, 3, 12), {.tip = tip});
        gauge(ui, skills.column(place, 3, 12), title, showDecimal(100 * value, 0), value, palette::accent);
    };
    skill(0, trc("figure", "Aim"), soldier.aim, tr("How near the mark the shots fall."));
    skill(1, trc("figure", "Nerve"), soldier.nerve, tr("How much it takes to cause panic."));
    skill(2, tr("Stealth"), soldier.stealth, tr("How long the soldier goes unnoticed."));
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
    if (button(ui, area.takeTop(30, space::medium),
               {.label = soldier.ownLoadout ? tr("Own loadout") : tr("Loadout"),
                .icon = emblems::vest,
                .tip = tr("Change it for this soldier alone.")})) {
        ui.screens().open<OwnLoadoutDialog>(management, soldier.id);
    }
}

void takeServiceRecord(Ui& ui, Rect& rest, const campaign::SoldierView& soldier) {
    constexpr PerEnum<rules::SiteKind, Phrase> sites{
        {phrase("Crash site near {city}"), phrase("Landing site near {city}"), phrase("City defence near {city}"),
         phrase("Outpost raid near {city}"), phrase("Base defence near {city}"), phrase("Final assault near {city}")}};
    if (soldier.record.empty()) {
        takeParagraph(ui, rest, tr("No battles yet."), {Type::Body, palette::muted});
    }
    for (const geoscape::ServiceEntry& fought : soldier.record | std::views::reverse) {
        takeParagraph(ui, rest, translate(sites[fought.site], {{"city", verbatim(fought.place)}}), {Type::SmallStrong},
                      0);
        takeParagraph(ui, rest,
                      joined({showDate(fought.time), fought.won ? trc("battle", "won") : trc("battle", "lost"),
                              trn("{count} kill", "{count} kills", fought.kills),
                              fought.wounded ? trc("soldier", "wounded") : Text()},
                             " · "),
                      {Type::Small, palette::muted}, 6);
    }
}

} // namespace

void showSoldierCard(Ui& ui, Rect area, Management& management, const campaign::SoldierView& soldier,
                     Scroller& record) {
    Rect body = panel(ui, area);
    takeSoldierHead(ui, body, management, soldier);
    takeAssignment(ui, body, management, soldier);

    const Rect foot = body.takeBottom(space::control, panelGap);
    const campaign::DismissSoldier dismissal{soldier.id};
    const Text away = management.refusal(dismissal);
    if (button(ui, foot.column(0, 2, 6),
               {.label = trc("verb", "Transfer"), .refusal = away.empty() ? refusalToSend(management) : away})) {
        ui.screens().open<OrderDialog>(
            management,
            OrderForm{.title = tr("Transfer {soldier}", {{"soldier", verbatim(soldier.name)}}),
                      .verb = trc("verb", "Send"),
                      .command = [id = soldier.id](int /*count*/, auto to) { return campaign::SendSoldier{id, to}; },
                      .count = std::nullopt,
                      .sends = true});
    }
    management.orderAfterConfirming(
        ui, foot.column(1, 2, 6), {.label = trc("verb", "Discharge"), .emphasis = Emphasis::Danger}, dismissal,
        tr("Discharge?"), tr("{soldier} will leave for good.", {{"soldier", verbatim(soldier.name)}}));
    takeCaption(ui, body, tr("Service record"));
    record.show(ui, body, [&](Rect& rest) { takeServiceRecord(ui, rest, soldier); });
}

std::pair<Text, Colour> statusOfSoldier(const campaign::SoldierView& soldier, GameTime now) {
    if (soldier.fitAt) {
        // TRANSLATORS: {days} is the time until the soldier is fit, such as "4 days".
        return {tr("Wounded, {days}", {{"days", formatDays(*soldier.fitAt - now)}}), palette::warning};
    }
    if (soldier.aboard) {
        return {trc("soldier", "Away"), palette::accent};
    }
    if (soldier.picked) {
        return {tr("In the squad"), palette::good};
    }
    return {soldier.posting == geoscape::Posting::Reserve ? tr("In reserve") : tr("Guards the base"), palette::muted};
}

} // namespace lw::ui
