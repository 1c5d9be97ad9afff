#include "ui/screens/centre/soldier_card.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/centre/loadout_editor.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/order_dialog.hpp"

#include <fmt/format.h>

#include <ranges>

namespace lw::ui {
namespace {

class RenameDialog final : public Dialog {
public:
    RenameDialog(Management& management, const campaign::SoldierView& soldier)
        : management_(management), soldier_(soldier.id), name_(soldier.name, campaign::longestName) {}

    void show(Ui& ui) override {
        Rect body = frame(ui, "Rename soldier", 380, 2 * space::control + space::medium);
        name_.show(ui, body.takeTop(space::control, space::medium), "Name");
        const Button go{.label = "Rename", .emphasis = Emphasis::Primary, .key = SDLK_RETURN};
        if (management_.order(ui, body.takeRight(96, space::small), go,
                              campaign::RenameSoldier{soldier_, name_.text()}) ||
            takeButton(ui, body, {.label = "Cancel"})) {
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
        Rect body = frame(ui, soldier.name, 380, loadoutHeight + 84);
        label(ui, body.takeTop(20, space::small),
              soldier.ownLoadout ? "This loadout is the soldier's own." : "A change here is for this soldier alone.",
              {Type::Body, palette::muted});
        showLoadout(ui, body.inset(-space::small, 0), management_, "Own",
                    soldier.ownLoadout.value_or(management_.inventory().loadouts[soldier.role]),
                    [&](rules::Loadout next) { return campaign::SetOwnLoadout{soldier_, std::move(next)}; });
        Rect foot = body.takeBottom(space::control);
        if (takeButton(ui, foot, {.label = "Done", .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
            ui.screens().close();
        }
        if (takeButton(ui, foot,
                       {.label = "Use the role's", .refusal = soldier.ownLoadout ? "" : "It is the role's already."})) {
            management_.submit(campaign::SetOwnLoadout{soldier_, std::nullopt});
        }
    }

private:
    Management& management_;
    geoscape::SoldierId soldier_;
};

void takeSoldierHead(Ui& ui, Rect& area, Management& management, const campaign::SoldierView& soldier) {
    Rect head = area.takeTop(44, 10);
    const Button rename{.label = "Rename",
                        .icon = emblems::pencil,
                        .emphasis = Emphasis::Quiet,
                        .iconOnly = true,
                        .key = ui.keyOf(Action::Rename)};
    if (button(ui, head.takeRight(28).takeTop(28), rename)) {
        ui.screens().open<RenameDialog>(management, soldier);
    }
    label(ui, head.takeTop(26), soldier.name,
          {textWidth(ui, soldier.name, Type::Heading) > head.w ? Type::Strong : Type::Heading});
    ui.touch(head, {.tip = fmt::format("{} experience. A battle brings two, and a kill one. Rank adds nerve.",
                                       soldier.experience)});
    label(ui, head,
          fmt::format("{} · {} · {}", rankName(management.rules(), soldier.experience),
                      counted(soldier.battles, "battle"), counted(soldier.kills, "kill")),
          {Type::Small, palette::muted});

    const Rect skills = area.takeTop(gaugeHeight, space::medium);
    const auto skill = [&](int place, std::string_view name, double value, const char* tip) {
        ui.touch(skills.column(place, 3, 12), {.tip = tip});
        gauge(ui, skills.column(place, 3, 12), name, fmt::format("{:.0f}", 100 * value), value, palette::accent);
    };
    skill(0, "Aim", soldier.aim, "How near the mark the shots fall.");
    skill(1, "Nerve", soldier.nerve, "How much it takes to cause panic.");
    skill(2, "Stealth", soldier.stealth, "How long the soldier goes unnoticed.");
}

void takeAssignment(Ui& ui, Rect& area, Management& management, const campaign::SoldierView& soldier) {
    const Rect roles = area.takeTop(30, 6);
    for (const rules::Role role : allOf<rules::Role>()) {
        management.order(ui, roles.column(static_cast<int>(role), countOf<rules::Role>, space::tiny),
                         {.label = capitalised(nameOf(role)), .selected = role == soldier.role, .tip = dutyOf(role)},
                         campaign::AssignSoldier{soldier.id, role, soldier.posting});
    }
    const Rect teams = area.takeTop(30, 6);
    constexpr PerEnum<geoscape::Posting, std::pair<const char*, const char*>> postings{
        {{{"First team", "Boards a transport whenever fit."},
          {"Reserve", "Boards only to stand in for someone."},
          {"Garrison", "Never boards, and is there if the base is attacked."}}}};
    for (const geoscape::Posting posting : allOf<geoscape::Posting>()) {
        const auto [name, tip] = postings[posting];
        management.order(ui, teams.column(static_cast<int>(posting), countOf<geoscape::Posting>, space::tiny),
                         {.label = name, .selected = posting == soldier.posting, .tip = tip},
                         campaign::AssignSoldier{soldier.id, soldier.role, posting});
    }
    if (button(ui, area.takeTop(30, space::medium),
               {.label = soldier.ownLoadout ? "Own loadout" : "Loadout",
                .icon = emblems::vest,
                .tip = "Change it for this soldier alone."})) {
        ui.screens().open<OwnLoadoutDialog>(management, soldier.id);
    }
}

void takeServiceRecord(Ui& ui, Rect& rest, const campaign::SoldierView& soldier) {
    constexpr PerEnum<rules::SiteKind, const char*> sites{
        {"Crash site", "Landing site", "City defence", "Outpost raid", "Base defence", "Final assault"}};
    if (soldier.record.empty()) {
        takeParagraph(ui, rest, "No battles yet.", {Type::Body, palette::muted});
    }
    for (const geoscape::ServiceEntry& tour : soldier.record | std::views::reverse) {
        takeParagraph(ui, rest, fmt::format("{} near {}", sites[tour.site], tour.place), {Type::SmallStrong}, 0);
        takeParagraph(ui, rest,
                      fmt::format("{} · {} · {}{}", formatDate(tour.time), tour.won ? "won" : "lost",
                                  counted(tour.kills, "kill"), tour.wounded ? " · wounded" : ""),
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
    const std::string away = management.refusal(dismissal);
    if (button(ui, foot.column(0, 2, 6),
               {.label = "Transfer", .refusal = away.empty() ? refusalToSend(management) : away})) {
        ui.screens().open<OrderDialog>(
            management,
            OrderForm{.title = "Transfer " + soldier.name,
                      .verb = "Send",
                      .command = [id = soldier.id](int /*count*/, auto to) { return campaign::SendSoldier{id, to}; },
                      .count = std::nullopt,
                      .sends = true});
    }
    management.orderOnceSure(ui, foot.column(1, 2, 6), {.label = "Discharge", .emphasis = Emphasis::Danger}, dismissal,
                             soldier.name + " will leave for good.");
    takeCaption(ui, body, "Service record");
    record.show(ui, body, [&](Rect& rest) { takeServiceRecord(ui, rest, soldier); });
}

std::pair<std::string, Colour> standingOf(const campaign::SoldierView& soldier, GameTime now) {
    if (soldier.fitAt) {
        return {"Wounded, " + formatDays(*soldier.fitAt - now), palette::warning};
    }
    if (soldier.aboard) {
        return {"Away", palette::accent};
    }
    if (soldier.picked) {
        return {"In the squad", palette::good};
    }
    return {soldier.posting == geoscape::Posting::Reserve ? "In reserve" : "Guards the base", palette::muted};
}

} // namespace lw::ui
