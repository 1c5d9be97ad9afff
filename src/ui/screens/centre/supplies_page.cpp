#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/articles.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/item_needs.hpp"
#include "ui/screens/management/knowledge.hpp"
#include "ui/screens/management/order_dialog.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

enum class Shelf : std::uint8_t { InStore, Market, Salvage, Captives };
constexpr auto shelfNames = names("In store", "Market", "Salvage", "Captives");

bool isOnShelf(const Management& management, const rules::ItemRule& item, Shelf shelf) {
    const bool held = management.base().stockOf(item) > 0;
    switch (shelf) {
    case Shelf::InStore: return held && item.kind != rules::ItemKind::Captive;
    case Shelf::Market: return isOnMarket(management, item);
    case Shelf::Salvage: return held && (item.kind == rules::ItemKind::Material || item.kind == rules::ItemKind::Body);
    case Shelf::Captives: break;
    }
    return held && item.kind == rules::ItemKind::Captive;
}

/// With what the workshops could make of it, which is worth knowing before it is sold.
Article articleWithUses(const Management& management, const rules::ItemRule& item) {
    Article article = articleOn(item);
    if (const std::string uses = projectsUsing(management, item); !uses.empty()) {
        article.figures.push_back({"Goes into", uses, "The workshops need it for these."});
    }
    return article;
}

TableRow rowOfItem(const Management& management, const rules::ItemRule& item) {
    const auto count = [](int number, Colour colour) {
        return TableCell{number > 0 ? std::to_string(number) : "", number, colour};
    };
    const auto money = [](Money sum) {
        return TableCell{sum > Money{} ? formatMoney(sum) : "", static_cast<double>(sum.dollars)};
    };
    return {.cells = {{.text = item.name, .icon = pictureOf(item), .tint = colourOf(item)},
                      {.text = kindOf(item), .colour = palette::muted},
                      count(management.base().stockOf(item), palette::text),
                      count(wantedForResearch(management, item), palette::science),
                      money(isOnMarket(management, item) ? *item.price : Money{}),
                      money(item.value)}};
}

class SuppliesPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        static constexpr std::array<Column, 6> columns{
            {{"Item"},
             {"Kind", 84},
             {"Held", 52, Align::Right, "In this base's stores, without what squads have taken with them."},
             {"To study", 72, Align::Right, "How many the research that is in sight will use up."},
             {"Price", 80, Align::Right, "What the market asks for one."},
             {"Sells for", 84, Align::Right, "What the market pays for one."}}};
        constexpr std::array whenEmpty{"The stores are empty.", "Nothing is for sale.",
                                       "None. Squads bring it home from the battles that they win.",
                                       "None. Soldiers with batons take aliens alive, if the base has a free cell."};
        const Rect aside = area.takeRight(asideWidth, panelGap);
        takeDeliveries(ui, area, management(), deliveries_);
        Rect body = panel(ui, area);
        takeHead(ui, body);

        std::vector<Ref<rules::ItemRule>> items;
        for (const rules::ItemRule& item : management().rules().items) {
            if (isOnShelf(management(), item, shelf_)) {
                items.emplace_back(item);
            }
        }
        if (std::ranges::count(items, selected_) == 0) {
            selected_ = items.empty() ? Ref<rules::ItemRule>() : items.front();
        }
        std::vector<TableRow> rows;
        for (const Ref<rules::ItemRule> item : items) {
            rows.push_back(rowOfItem(management(), *item));
            rows.back().selected = item == selected_;
        }
        const auto answer = table_.show(ui, body, columns, rows, whenEmpty.at(static_cast<std::size_t>(shelf_)));
        selected_ = answer.chosen ? items[*answer.chosen] : selected_;

        Rect about = panel(ui, aside);
        if (!selected_) {
            paragraph(ui, about, "Nothing is selected.", {Type::Body, palette::muted});
        } else {
            showTrades(ui, about.takeBottom(space::control, panelGap));
            article_.show(ui, about,
                          [&](Rect& rest) { takeArticle(ui, rest, articleWithUses(management(), *selected_)); });
        }
    }

    void turnTo(const Destination& destination) override {
        if (destination.item) {
            shelf_ = Shelf::Market;
            selected_ = destination.item;
        }
    }

private:
    void takeHead(Ui& ui, Rect& body) {
        const campaign::BaseInventory& base = management().base();
        Rect line = body.takeTop(32, space::small);
        shelf_ = static_cast<Shelf>(takeTabs(ui, line, shelfNames, static_cast<std::size_t>(shelf_)));
        const Rect fullness = line.takeRight(190).inset(0, space::tiny);
        if (shelf_ == Shelf::Captives) {
            ui.touch(fullness, {.tip = "A captive for whom there is no cell is lost."});
            gauge(ui, fullness, "Cells", formatOutOf(base.cells.taken, base.cells.capacity),
                  base.cells.taken / std::max(1.0, 1.0 * base.cells.capacity), palette::accent);
        } else {
            ui.touch(fullness, {.tip = fmt::format("Each unit of bulk that does not fit costs {} a month.",
                                                   formatMoney(management().rules().campaign.rent))});
            gauge(ui, fullness, "Storage", fmt::format("{:.0f} of {:.0f}", base.bulk, base.storage),
                  base.bulk / std::max(1.0, base.storage),
                  base.bulk > base.storage ? palette::warning : palette::accent);
        }
    }

    void showTrades(Ui& ui, Rect line) {
        const geoscape::BaseId here = management().base().id;
        const Ref<rules::ItemRule> item = selected_;
        const int held = management().base().stockOf(item);
        const int wanted = wantedForResearch(management(), *item);
        const Statistic arrival{"Arrives in", formatDays(management().rules().campaign.delivery),
                                "It is paid for at once."};
        const auto offer = [&](int place, std::string refusal, OrderForm form) {
            form.title = form.verb + ": " + item->name;
            if (button(ui, line.column(place, 3, 6), {.label = form.verb, .refusal = std::move(refusal)})) {
                ui.screens().open<OrderDialog>(management(), std::move(form));
            }
        };
        const auto whatIsLeft = [&management = management(), item](int count) {
            return figuresOnParting(management, *item, count);
        };
        const auto whoGoesShort = [&management = management(), item](int count) {
            return warningOnParting(management, *item, count);
        };
        offer(0, management().refusal(campaign::Buy{here, item}),
              {.verb = "Buy",
               .command = [=](int count, auto /*to*/) { return campaign::Buy{here, item, count}; },
               .terms = [=](int /*count*/) { return std::vector{arrival}; }});
        const std::string none = management().refusal(campaign::Sell{here, item});
        offer(1, none,
              {.verb = "Sell",
               .command = [=](int count, auto /*to*/) { return campaign::Sell{here, item, count}; },
               .count = item->kind == rules::ItemKind::Body ? std::max(1, held - wanted) : 1,
               .terms = whatIsLeft,
               .warning = whoGoesShort});
        offer(2, none.empty() ? refusalToSend(management()) : none,
              {.verb = "Send",
               .command = [=](int count, auto to) { return campaign::SendItems{here, to, item, count}; },
               .sends = true,
               .terms = [=](int /*count*/) { return std::vector{arrival}; },
               .warning = whoGoesShort});
    }

    Shelf shelf_ = Shelf::InStore;
    Ref<rules::ItemRule> selected_;
    Table table_;
    Scroller article_;
    Scroller deliveries_;
};

} // namespace

std::unique_ptr<Page> makeSuppliesPage(Management& management) {
    return std::make_unique<SuppliesPage>(management);
}

} // namespace lw::ui
