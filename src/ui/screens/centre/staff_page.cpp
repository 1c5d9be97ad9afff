#include "ui/art/emblems.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/order_dialog.hpp"

#include <fmt/format.h>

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
        for (const rules::Staff trade : allOf<rules::Staff>()) {
            showTrade(ui, panel(ui, area.column(static_cast<int>(trade), 2, panelGap)), trade);
        }
    }

private:
    void showTrade(Ui& ui, Rect body, rules::Staff trade) {
        const bool science = trade == rules::Staff::Scientist;
        const campaign::BaseInventory& base = management().base();
        const campaign::StaffView& staff = base.staff[trade];
        const rules::Wage& wage = management().rules().campaign.wages[trade];
        const Colour colour = science ? palette::science : palette::ember;
        takeCardHead(
            ui, body,
            {science ? emblems::flask : emblems::spanner, colour, capitalised(nameOf(trade)) + "s",
             science ? "Those of every base work on one topic together." : "They work through this base's queue."});
        const Rect stats = body.takeTop(statHeight, panelGap);
        stat(ui, stats.column(0, 4), {"Here", std::to_string(staff.present), "Those who have arrived."});
        stat(ui, stats.column(1, 4), {"Benches", std::to_string(staff.benches), "In facilities that are finished."});
        stat(ui, stats.column(2, 4),
             {"Idle", std::to_string(staff.idle), "With no bench, or nothing to work on.",
              staff.idle > 0 ? palette::warning : palette::text});
        stat(ui, stats.column(3, 4),
             {"Pace", fmt::format("{:.1f}", staff.pace), "In people, after benches, neighbours and discoveries."});
        showOrders(ui, body.takeTop(space::control, space::medium), trade);
        takeFigures(
            ui, body,
            std::array<Statistic, 4>{
                {{"On their way", std::to_string(staff.coming), "Hired or sent, and not yet here."},
                 {"Free beds", std::to_string(base.beds.free()), "Everyone who lives at the base needs one."},
                 {"To hire one", formatMoney(wage.price), "Paid at once."},
                 {"Wages a month", formatMoney(wage.upkeep * staff.present), formatMoney(wage.upkeep) + " each."}}});
        divider(ui, body.takeTop(12, 12));
        ui.touch(body, {.tip = "Each square is a bench. Those in amber stand idle."});
        paintBenches(ui, body, staff, colour);
    }

    void showOrders(Ui& ui, Rect line, rules::Staff trade) {
        const geoscape::BaseId here = management().base().id;
        const campaign::StaffView& staff = management().base().staff[trade];
        const rules::CampaignRules& rules = management().rules().campaign;
        const std::string people = std::string(nameOf(trade)) + "s";
        const auto wages = [wage = rules.wages[trade].upkeep](int count) {
            return std::vector<Statistic>{
                {"Wages a month", formatSigned(wage * count), "Paid on the first of the month."}};
        };
        const auto offer = [&](int place, std::string refusal, OrderForm form) {
            form.title = form.verb + " " + people;
            if (button(ui, line.column(place, 3, 6), {.label = form.title, .refusal = std::move(refusal)})) {
                ui.screens().open<OrderDialog>(management(), std::move(form));
            }
        };
        const int benches = staff.benches - staff.present - staff.coming;
        const int room = std::min(benches, management().base().beds.free());
        const auto hiring = [=](int count) {
            std::vector<Statistic> terms = wages(count);
            terms.push_back({"With a bench", formatOutOf(std::clamp(benches, 0, count), count),
                             "The rest would stand idle.", count > benches ? palette::warning : palette::text});
            return terms;
        };
        offer(0, management().refusal(campaign::HireStaff{here, trade}),
              {.verb = "Hire",
               .command = [=](int count, auto /*to*/) { return campaign::HireStaff{here, trade, count}; },
               .count = std::max(1, room),
               .terms = hiring});
        const std::string nobody = management().refusal(campaign::DismissStaff{here, trade});
        offer(1, nobody.empty() ? refusalToSend(management()) : nobody,
              {.verb = "Send",
               .command = [=](int count, auto to) { return campaign::SendStaff{here, to, trade, count}; },
               .sends = true});
        offer(2, nobody,
              {.verb = "Dismiss",
               .command = [=](int count, auto /*to*/) { return campaign::DismissStaff{here, trade, count}; },
               .terms = [=](int count) { return wages(-count); }});
    }

    Scroller deliveries_;
};

} // namespace

std::unique_ptr<Page> makeStaffPage(Management& management) {
    return std::make_unique<StaffPage>(management);
}

} // namespace lw::ui
