#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/centre/floor_plan.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/articles.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

/// Why a facility can go nowhere in the open base, or nothing if it can go somewhere.
Text refusalAnywhere(const Management& management, const rules::FacilityType& type) {
    for (const rules::GridCell cell : everyCell) {
        if (management.console().check(campaign::BuildFacility{management.base().id, type, cell})) {
            return {};
        }
    }
    return type.price > management.view().funds ? tr("It costs more than you have.")
                                                : tr("There is no room for it in this base.");
}

Text warningOnDemolition(const campaign::FacilityView& facility, Money refund) {
    const Placeholders values{
        {"facility", shownName(*facility.type)}, {"cell", cellName(facility.corner)}, {"refund", showMoney(refund)}};
    return refund > Money{} ? tr("{facility} at {cell} will be cleared. You get {refund} back.", values)
                            : tr("{facility} at {cell} will be cleared. You get nothing back.", values);
}

void takeBaseFigures(Ui& ui, Rect& area, const Management& management) {
    const campaign::BaseInventory& base = management.base();
    const Km radar = findById(management.view().bases, base.id)->radarRange;
    const auto fullness = [](campaign::Capacity room) { return formatOutOf(room.taken, room.capacity); };
    const auto benches = [&](rules::Staff staff) {
        return formatOutOf(base.staff[staff].present, base.staff[staff].benches);
    };
    takeHeading(ui, area, tr("In use"));
    takeFigures(
        ui, area,
        std::array<Statistic, 8>{
            {{tr("Berths"), fullness(base.berths), tr("Each aircraft needs one, in a hangar.")},
             {tr("Beds"), fullness(base.beds), tr("Every soldier, scientist and engineer needs one.")},
             {tr("Laboratories"), benches(rules::Staff::Scientist), tr("Scientists, and benches for them.")},
             {tr("Workshops"), benches(rules::Staff::Engineer), tr("Engineers, and benches for them.")},
             {trc("for captives", "Cells"), fullness(base.cells), tr("Each captive needs one.")},
             {tr("Storage"), storageUsed(base), tr("What does not fit costs rent.")},
             {tr("Radar"), radar > Km{} ? formatKm(radar) : trc("radar", "None"),
              tr("The reach of its best working radar.")},
             {tr("Upkeep a month"), showMoney(base.upkeep[geoscape::Expense::Facilities]), tr("Of its facilities.")}}});
    divider(ui, area.takeTop(12, space::small));
    takeParagraph(ui, area,
                  tr("Some facilities work better side by side. A green plus marks each wall where that is so."),
                  {Type::Small, palette::muted});
    fillSpareRoom(ui, area, "facility-lift");
}

class FacilitiesPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        if (building_ && ui.takeKey(SDLK_ESCAPE)) {
            building_ = {};
        }
        takeCatalogue(ui, area);
        const Rect details = area.takeRight(262, panelGap);
        Rect body = panel(ui, area, space::small);
        takeHint(ui, body);
        std::optional<CloseUp> closeUp;
        if (const float spare = body.h - FloorPlan::heightFor(body.w); spare > 40) {
            const Rect surface = body.takeTop(spare);
            illustration(ui, surface, "opening-radar", 0);
            paintFade(ui.canvas(), Rect(surface).takeBottom(20), Side::Bottom, palette::night);
            if (const auto cell = hovered_ ? hovered_ : inspected_; cell && !building_ && spare > 140) {
                closeUp = {*cell, Rect::around(surface.centre(), (spare - space::small) / FloorPlan::heightFor(1),
                                               spare - space::small)};
            }
        }

        // The people come to rest when the player does, so that the program can sleep.
        constexpr Duration livelyFor = 10s;
        if (!ui.presentation().lessMotion && ui.idleFor() < livelyFor) {
            shownFor_ += ui.elapsed();
            ui.keepAnimating();
        }
        const FloorPlan plan(ui, body);
        plan.paint(management().base(), management().view(), static_cast<float>(inSeconds(shownFor_)), closeUp);
        if (building_) {
            showSites(ui, plan);
        } else {
            showRooms(ui, plan);
        }
        showDetails(ui, panel(ui, details));
    }

    void navigateTo(const Destination& /*destination*/) override { inspected_.reset(); }

private:
    void takeHint(Ui& ui, Rect& body) const {
        if (!building_) {
            takeFootnote(ui, body, tr("Choose a facility from the list to build it, or one on the plan to inspect it."),
                         {Type::Small, palette::muted, Align::Centre}, 24);
        } else if (const Text refusal = refusalAnywhere(management(), *building_); !refusal.empty()) {
            takeFootnote(ui, body, refusal, {Type::Small, palette::warning, Align::Centre}, 24);
        } else {
            takeFootnote(ui, body, tr("Click a marked cell to build there, or press Escape."),
                         {Type::Small, palette::accent, Align::Centre}, 24);
        }
    }

    void takeCatalogue(Ui& ui, Rect& area) {
        std::vector<Ref<rules::FacilityType>> types;
        std::vector<ListEntry> entries;
        for (const rules::FacilityType& type : management().rules().facilities) {
            if (management().science().knows(type.needs)) {
                types.emplace_back(type);
                entries.push_back({.control = {.label = shownName(type), .tip = textOf(type, type.description)},
                                   .icon = pictureOf(type),
                                   .colour = colourOf(type).faded(type.price > management().view().funds ? 0.5F : 1),
                                   .detail = joined({showMoney(type.price), formatDays(type.buildTime)}, " · "),
                                   .selected = building_ == Ref(type)});
            }
        }
        Rect body = panel(ui, area.takeLeft(widthForEntries(ui, entries, 212) + 2 * space::small, panelGap));
        takeHeading(ui, body, trc("verb", "Build"));
        catalogue_.show(ui, body.inset(-space::small, 0), [&](Rect& rest) {
            for (std::size_t i = 0; i < entries.size(); ++i) {
                if (entry(ui, rest.takeTop(ListEntry::height, 2), entries[i])) {
                    building_ = entries[i].selected ? Ref<rules::FacilityType>() : types[i];
                    inspected_.reset();
                }
            }
        });
    }

    void showRooms(Ui& ui, const FloorPlan& plan) {
        const std::optional<rules::GridCell> before = std::exchange(hovered_, std::nullopt);
        for (const campaign::FacilityView& facility : management().base().facilities) {
            const Rect room = plan.roomAt(facility.corner, facility.side);
            const Touch touch = ui.touch(room, {.label = cellName(facility.corner), .tip = shownName(*facility.type)});
            const bool inspected = inspected_ == facility.corner;
            hovered_ = touch.hovered || touch.focused ? facility.corner : hovered_;
            if (inspected || touch.hovered || touch.focused) {
                ui.canvas().outline(room, palette::text, space::corner, inspected ? 2 : 1);
            }
            if (touch.clicked) {
                inspected_ = inspected ? std::nullopt : std::optional(facility.corner);
            }
        }
        if (hovered_ != before) {
            ui.keepAnimating();
        }
    }

    void showSites(Ui& ui, const FloorPlan& plan) {
        const rules::FacilityType& type = *building_;
        std::optional<rules::GridCell> preview;
        for (const rules::GridCell cell : everyCell) {
            const campaign::BuildFacility command{management().base().id, type, cell};
            const Text refusal = management().refusal(command);
            const Rect room = plan.roomAt(cell);
            const Touch touch = ui.touch(room, {.label = cellName(cell), .refusal = refusal});
            if (refusal.empty()) {
                const double boost = boostOfBuilding(management().base(), {type, cell});
                ui.canvas().outline(room, boost > 0 ? palette::good : palette::accent.faded(0.45F), space::corner);
                if (boost > 0) {
                    label(ui, room, withSign(boost, formatShare(boost)), {Type::Strong, palette::good, Align::Centre});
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
            plan.paintPreview({type, *preview});
        }
    }

    void showDetails(Ui& ui, Rect body) {
        const campaign::FacilityView* facility = inspected_ ? facilityAt(management().base(), *inspected_) : nullptr;
        if (!facility && !building_) {
            takeBaseFigures(ui, body, management());
            return;
        }
        Article article = articleOn(facility ? *facility->type : *building_, management());
        if (facility) {
            article.kind = facility->readyAt ? tr("Ready on {day}", {{"day", showDay(*facility->readyAt)}})
                                             : trc("facility", "Working");
            if (facility->boost > 0) {
                article.figures.insert(article.figures.begin(),
                                       {tr("From its neighbours"),
                                        withSign(facility->boost, formatShare(facility->boost)),
                                        tr("What the facilities beside it add."), palette::good});
            }
            const campaign::Demolish command{management().base().id, facility->corner};
            const Money refund = -management().console().price(command);
            management().orderAfterConfirming(
                ui, body.takeBottom(space::control, panelGap),
                {.label = tr("Demolish facility"), .emphasis = Emphasis::Danger, .key = ui.keyOf(Action::Demolish)},
                command, tr("Demolish facility?"), warningOnDemolition(*facility, refund));
        }
        article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, article); });
    }

    Ref<rules::FacilityType> building_; ///< What the next click on the grid builds, if anything.
    std::optional<rules::GridCell> inspected_;
    std::optional<rules::GridCell> hovered_;
    Scroller catalogue_;
    Scroller article_;
    Duration shownFor_{};
};

} // namespace

std::unique_ptr<Page> makeFacilitiesPage(Management& management) {
    return std::make_unique<FacilitiesPage>(management);
}

} // namespace lw::ui
