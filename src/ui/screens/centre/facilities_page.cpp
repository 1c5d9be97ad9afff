#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/centre/base_plan.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/articles.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

/// Why a facility can go nowhere in the open base, or nothing if it can go somewhere.
std::string refusalAnywhere(const Management& management, const rules::FacilityType& type) {
    for (const rules::GridCell cell : everyCell) {
        if (management.console().check(campaign::BuildFacility{management.base().id, type, cell})) {
            return {};
        }
    }
    return type.price > management.view().funds ? "It costs more than you have."
                                                : "There is no room for it in this base.";
}

void takeBaseFigures(Ui& ui, Rect& area, const Management& management) {
    const campaign::BaseInventory& base = management.base();
    const Km radar = findById(management.view().bases, base.id)->radarRange;
    const auto fullness = [](campaign::Capacity room) { return formatOutOf(room.taken, room.capacity); };
    const auto benches = [&](rules::Staff staff) {
        return formatOutOf(base.staff[staff].present, base.staff[staff].benches);
    };
    takeHeading(ui, area, "In use");
    takeFigures(
        ui, area,
        std::array<Statistic, 8>{
            {{"Berths", fullness(base.berths), "Each aircraft needs one, in a hangar."},
             {"Beds", fullness(base.beds), "Every soldier, scientist and engineer needs one."},
             {"Laboratories", benches(rules::Staff::Scientist), "Scientists, and benches for them."},
             {"Workshops", benches(rules::Staff::Engineer), "Engineers, and benches for them."},
             {"Cells", fullness(base.cells), "Each captive needs one."},
             {"Storage", fmt::format("{:.0f} of {:.0f}", base.bulk, base.storage), "What does not fit costs rent."},
             {"Radar", radar > Km{} ? formatKm(radar) : "None", "The reach of its best working radar."},
             {"Upkeep a month", formatMoney(base.upkeep[geoscape::Expense::Facilities]), "Of its facilities."}}});
    divider(ui, area.takeTop(12, space::small));
    takeParagraph(ui, area, "Some facilities work better side by side. A green plus marks each wall where that is so.",
                  {Type::Small, palette::muted});
}

class FacilitiesPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        if (building_ && ui.takeKey(SDLK_ESCAPE)) {
            building_ = {};
        }
        showCatalogue(ui, area.takeLeft(228, panelGap));
        const Rect aside = area.takeRight(std::max(270.0F, area.w - area.h - 60), panelGap);
        Rect body = panel(ui, area, 10);
        showHint(ui, body.takeBottom(24));
        const BasePlan plan(ui, body);
        plan.paint(management().base(), management().view());
        if (building_) {
            showSites(ui, plan);
        } else {
            showRooms(ui, plan);
        }
        showAside(ui, panel(ui, aside));
    }

    void turnTo(const Destination& /*destination*/) override { inspected_.reset(); }

private:
    void showHint(Ui& ui, Rect line) const {
        if (!building_) {
            label(ui, line, "Choose a facility from the list to build it, or one on the plan to inspect it.",
                  {Type::Small, palette::muted, Align::Centre});
        } else if (const std::string refusal = refusalAnywhere(management(), *building_); !refusal.empty()) {
            label(ui, line, refusal, {Type::Small, palette::warning, Align::Centre});
        } else {
            label(ui, line, "Click a marked cell to build there, or press Escape.",
                  {Type::Small, palette::accent, Align::Centre});
        }
    }

    void showCatalogue(Ui& ui, Rect area) {
        Rect body = panel(ui, area);
        takeHeading(ui, body, "Build");
        catalogue_.show(ui, body.inset(-space::small, 0), [&](Rect& rest) {
            for (const rules::FacilityType& type : management().rules().facilities) {
                if (!management().science().knows(type.needs)) {
                    continue;
                }
                const Entry spec{.control = {type.name, type.description},
                                 .icon = pictureOf(type),
                                 .colour = colourOf(type).faded(type.price > management().view().funds ? 0.5F : 1),
                                 .detail = formatMoney(type.price) + " · " + formatDays(type.buildTime),
                                 .selected = building_ == Ref(type)};
                if (entry(ui, rest.takeTop(Entry::height, 2), spec)) {
                    building_ = spec.selected ? Ref<rules::FacilityType>() : type;
                    inspected_.reset();
                }
            }
        });
    }

    void showRooms(Ui& ui, const BasePlan& plan) {
        for (const campaign::FacilityView& facility : management().base().facilities) {
            const Rect room = plan.roomAt(facility.corner, facility.side);
            const Touch touch = ui.touch(room, {.label = cellName(facility.corner), .tip = facility.type->name});
            const bool inspected = inspected_ == facility.corner;
            if (inspected || touch.hovered || touch.focused) {
                ui.canvas().outline(room, palette::text, space::corner, inspected ? 2 : 1);
            }
            if (touch.clicked) {
                inspected_ = inspected ? std::nullopt : std::optional(facility.corner);
            }
        }
    }

    void showSites(Ui& ui, const BasePlan& plan) {
        const rules::FacilityType& type = *building_;
        std::optional<rules::GridCell> preview;
        for (const rules::GridCell cell : everyCell) {
            const campaign::BuildFacility command{management().base().id, type, cell};
            const std::string refusal = management().refusal(command);
            const Rect room = plan.roomAt(cell);
            const Touch touch = ui.touch(room, {.label = cellName(cell), .refusal = refusal});
            if (refusal.empty()) {
                const double boost = boostOfBuilding(management().base(), {type, cell});
                ui.canvas().outline(room, boost > 0 ? palette::good : palette::accent.faded(0.45F), space::corner);
                if (boost > 0) {
                    label(ui, room, "+" + formatShare(boost), {Type::Strong, palette::good, Align::Centre});
                } else {
                    icon(ui, icons::plus, room.centre(), 18, palette::accent.faded(0.7F));
                }
                preview = touch.hovered || touch.focused ? cell : preview;
            }
            if (touch.rightClicked || (touch.clicked && management().submit(command))) {
                building_ = {};
            }
        }
        if (preview) {
            plan.paintFacility({type, *preview}, formatMoney(type.price));
        }
    }

    void showAside(Ui& ui, Rect body) {
        const campaign::FacilityView* facility = inspected_ ? facilityAt(management().base(), *inspected_) : nullptr;
        if (!facility && !building_) {
            takeBaseFigures(ui, body, management());
            return;
        }
        Article article = articleOn(facility ? *facility->type : *building_, management());
        if (facility) {
            article.kind = facility->readyAt ? "Ready on " + formatDay(*facility->readyAt) : "Working";
            const campaign::Demolish command{management().base().id, facility->corner};
            const Money refund = -management().console().price(command);
            management().orderOnceSure(
                ui, body.takeBottom(space::control, panelGap),
                {.label = "Demolish facility", .emphasis = Emphasis::Danger, .key = ui.keyOf(Action::Demolish)},
                command,
                fmt::format("{} at {} will be cleared. You get {} back.", facility->type->name,
                            cellName(facility->corner), refund > Money{} ? formatMoney(refund) : "nothing"));
        }
        article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, article); });
    }

    Ref<rules::FacilityType> building_; ///< What the next click on the grid builds, if anything.
    std::optional<rules::GridCell> inspected_;
    Scroller catalogue_;
    Scroller article_;
};

} // namespace

std::unique_ptr<Page> makeFacilitiesPage(Management& management) {
    return std::make_unique<FacilitiesPage>(management);
}

} // namespace lw::ui
