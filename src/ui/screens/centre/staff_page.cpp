#include "ui/art/emblems.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/order_dialog.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

/// One mark for each bench and each person: lit if at work, amber if idle, and hollow if the bench is free.
void paintBenches(Ui& ui, Rect area, const campaign::StaffView& staff, Colour colour) {
    const float step = std::max(staff.benches, staff.present) > 48 ? 28 : std::floor(area.w / 12);
    const int across = static_cast<int>(area.w / step);
    const int marks = std::min(std::max(staff.benches, staff.present), across * static_cast<int>(area.h / step));
    for (int i = 0; i < marks; ++i) {
        const auto [line, place] = std::div(i, across);
        const Rect seat{area.x + step * static_cast<float>(place), area.y + step * static_cast<float>(line), step - 5,
                        step - 5};
        if (i < staff.benches) {
            ui.canvas().outline(seat, palette::line, 4);
        }
        if (i < staff.present) {
            icon(ui, icons::soldier, seat.centre(), step * 0.66F,
                 i < staff.present - staff.idle ? colour : palette::warning);
        }
    }
}

class StaffPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        takeDeliveries(ui, area, management(), deliveries_);
        for (const rules::Staff kind : allOf<rules::Staff>()) {
            showStaff(ui, panel(ui, area.column(static_cast<int>(kind), 2, panelGap)), kind);
        }
    }

private:
    void showStaff(Ui& ui, Rect body, rules::Staff kind) {
        const bool science = kind == rules::Staff::Scientist;
        const campaign::BaseInventory& base = management().base();
        const campaign::StaffView& staff = base.staff[kind];
        const rules::Wage& wage = management().rules().campaign.wages[kind];
        const Colour colour = science ? palette::science : palette::ember;
        takeCardHead(ui, body,
                     {science ? emblems::flask : emblems::spanner, colour, staffName(kind),
                      science ? tr("Those of every base work on one topic together.")
                              : tr("They work through this base's queue.")});
        const Rect stats = body.takeTop(statHeight, panelGap);
        stat(ui, stats.column(0, 4), {trc("figure", "Here"), showDigits(staff.present), tr("Those who have arrived.")});
        stat(ui, stats.column(1, 4),
             {tr("Benches"), showDigits(staff.benches), tr("In facilities that are finished.")});
        stat(ui, stats.column(2, 4),
             {trc("figure", "Idle"), showDigits(staff.idle), tr("With no bench, or nothing to work on."),
              staff.idle > 0 ? palette::warning : palette::text});
        stat(ui, stats.column(3, 4),
             {trc("figure", "Pace"), showDecimal(staff.pace, 1),
              tr("In people, after benches, neighbours and discoveries.")});
        showOrders(ui, body.takeTop(space::control, space::medium), kind);
        takeFigures(
            ui, body,
            std::array<Statistic, 4>{
                {{tr("On their way"), showDigits(staff.coming), tr("Hired or sent, and not yet here.")},
                 {tr("Free beds"), showDigits(base.beds.free()), tr("Everyone who lives at the base needs one.")},
                 {tr("To hire one"), showMoney(wage.price), tr("Paid at once.")},
                 {tr("Wages a month"), showMoney(wage.upkeep * staff.present),
                  tr("{wage} each.", {{"wage", showMoney(wage.upkeep)}})}}});
        divider(ui, body.takeTop(12, 12));
        const auto seats = static_cast<float>(std::max(staff.benches, staff.present));
        const Rect benches = body.takeTop(std::min(body.h, seats > 48 ? 28 * std::ceil(seats / std::floor(body.w / 28))
                                                                      : std::ceil(seats / 12) * body.w / 12));
        ui.touch(benches, {.tip = tr("Each square is a bench. Those in amber stand idle.")});
        paintBenches(ui, benches, staff, colour);
        fillSpareRoom(ui, body, science ? "facility-laboratory" : "facility-workshop");
    }

    void showOrders(Ui& ui, Rect line, rules::Staff kind) {
        const geoscape::BaseId here = management().base().id;
        const campaign::StaffView& staff = management().base().staff[kind];
        const rules::CampaignRules& rules = management().rules().campaign;
        const std::array titles =
            kind == rules::Staff::Scientist
                ? std::array{tr("Hire scientists"), tr("Send scientists"), tr("Dismiss scientists")}
                : std::array{tr("Hire engineers"), tr("Send engineers"), tr("Dismiss engineers")};
        const std::vector<Rect> areas = divideAmong(ui, line, titles, 6);
        const auto wages = [wage = rules.wages[kind].upkeep](int count) {
            return std::vector<Statistic>{
                {tr("Wages a month"), formatSigned(wage * count), tr("Paid on the first of the month.")}};
        };
        const auto offer = [&](std::size_t place, Text refusal, OrderForm form) {
            form.title = titles.at(place);
            if (button(ui, areas[place], {.label = form.title, .refusal = std::move(refusal)})) {
                ui.screens().open<OrderDialog>(management(), std::move(form));
            }
        };
        const int benches = staff.benches - staff.present - staff.coming;
        const int room = std::min(benches, management().base().beds.free());
        const auto hiring = [=](int count) {
            std::vector<Statistic> terms = wages(count);
            terms.push_back({tr("With a bench"), formatOutOf(std::clamp(benches, 0, count), count),
                             tr("The rest would stand idle."), count > benches ? palette::warning : palette::text});
            return terms;
        };
        offer(0, management().refusal(campaign::HireStaff{here, kind}),
              {.verb = trc("verb", "Hire"),
               .command = [=](int count, auto /*to*/) { return campaign::HireStaff{here, kind, count}; },
               .count = std::max(1, room),
               .terms = hiring});
        const Text nobody = management().refusal(campaign::DismissStaff{here, kind});
        offer(1, nobody.empty() ? refusalToSend(management()) : nobody,
              {.verb = trc("verb", "Send"),
               .command = [=](int count, auto to) { return campaign::SendStaff{here, to, kind, count}; },
               .sends = true});
        offer(2, nobody,
              {.verb = trc("staff", "Dismiss"),
               .command = [=](int count, auto /*to*/) { return campaign::DismissStaff{here, kind, count}; },
               .terms = [=](int count) { return wages(-count); }});
    }

    Scroller deliveries_;
};

} // namespace

std::unique_ptr<Page> makeStaffPage(Management& management) {
    return std::make_unique<StaffPage>(management);
}

} // namespace lw::ui
