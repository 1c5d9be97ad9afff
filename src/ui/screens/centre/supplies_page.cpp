#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/articles.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/item_needs.hpp"
#include "ui/screens/management/known_rules.hpp"
#include "ui/screens/management/order_dialog.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

enum class SuppliesTab : std::uint8_t { InStore, Market, Salvage, Captives };

bool isListedUnder(const Management& management, const rules::ItemRule& item, SuppliesTab tab) {
    const bool held = management.base().stockOf(item) > 0;
    switch (tab) {
    case SuppliesTab::InStore: return held && item.kind != rules::ItemKind::Captive;
    case SuppliesTab::Market: return isOnMarket(management, item);
    case SuppliesTab::Salvage:
        return held && (item.kind == rules::ItemKind::Material || item.kind == rules::ItemKind::Body);
    case SuppliesTab::Captives: break;
    }
    return held && item.kind == rules::ItemKind::Captive;
}

/// Adds the projects that use the item as a part, which is worth knowing before it is sold.
Article articleWithUses(const Management& management, const rules::ItemRule& item) {
    Article article = articleOn(item);
    if (const Text uses = projectsUsing(management, item); !uses.empty()) {
        article.figures.push_back({tr("Goes into"), uses, tr("The workshops need it for these.")});
    }
    return article;
}

TableRow rowOfItem(const Management& management, const rules::ItemRule& item) {
    const auto count = [](int number, Colour colour) {
        return TableCell{number > 0 ? showDigits(number) : Text(), number, colour};
    };
    const auto money = [](Money sum) {
        return TableCell{sum > Money{} ? showMoney(sum) : Text(), static_cast<double>(sum.dollars)};
    };
    return {.cells = {{.text = shownName(item), .icon = pictureOf(item), .tint = colourOf(item)},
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
        const std::array<Column, 6> columns{
            {{tr("Item")},
             {trc("column", "Kind"), 84},
             {trc("column", "Held"), 52, Align::Right,
              tr("In this base's stores, without what squads have taken with them.")},
             {tr("To study"), 72, Align::Right, tr("How many the research that is in sight will use up.")},
             {tr("Price"), 80, Align::Right, tr("What the market asks for one.")},
             {tr("Sells for"), 84, Align::Right, tr("What the market pays for one.")}}};
        const std::array whenEmpty{tr("The stores are empty."), tr("Nothing is for sale."),
                                   tr("None. Squads bring it home from the battles that they win."),
                                   tr("None. Soldiers with batons take aliens alive, if the base has a free cell.")};
        const Rect details = area.takeRight(detailsWidth, panelGap);
        takeDeliveries(ui, area, management(), deliveries_);
        Rect body = panel(ui, area);
        takeHead(ui, body);

        std::vector<Ref<rules::ItemRule>> items;
        for (const rules::ItemRule& item : management().rules().items) {
            if (isListedUnder(management(), item, tab_)) {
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
        const auto answer = table_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows,
                                        whenEmpty.at(static_cast<std::size_t>(tab_)));
        fillSpareRoom(ui, Table::spareRoom(body, rows.size()), "facility-stores");
        selected_ = answer.chosen ? items[*answer.chosen] : selected_;

        Rect about = panel(ui, details);
        if (!selected_) {
            paragraph(ui, about, tr("Nothing is selected."), {Type::Body, palette::muted});
        } else {
            showOrderButtons(ui, about.takeBottom(space::control, panelGap));
            article_.show(ui, about,
                          [&](Rect& rest) { takeArticle(ui, rest, articleWithUses(management(), *selected_)); });
        }
    }

    void navigateTo(const Destination& destination) override {
        if (destination.item) {
            tab_ = SuppliesTab::Market;
            selected_ = destination.item;
        }
    }

private:
    void takeHead(Ui& ui, Rect& body) {
        const campaign::BaseInventory& base = management().base();
        Rect line = body.takeTop(32, space::small);
        const std::array tabNames{tr("In store"), tr("Market"), trc("noun", "Salvage"), tr("Captives")};
        tab_ = static_cast<SuppliesTab>(takeTabs(ui, line, tabNames, static_cast<std::size_t>(tab_)));
        const Rect fullness = line.takeRight(190).inset(0, space::tiny);
        if (tab_ == SuppliesTab::Captives) {
            ui.touch(fullness, {.tip = tr("A captive for whom there is no cell is lost.")});
            gauge(ui, fullness, trc("for captives", "Cells"), formatOutOf(base.cells.taken, base.cells.capacity),
                  base.cells.taken / std::max(1.0, 1.0 * base.cells.capacity), palette::accent);
        } else {
            ui.touch(fullness, {.tip = tr("Each unit of bulk that does not fit costs {rent} a month.",
                                          {{"rent", showMoney(management().rules().campaign.rent)}})});
            gauge(ui, fullness, tr("Storage"), storageUsed(base), base.bulk / std::max(1.0, base.storage),
                  base.bulk > base.storage ? palette::warning : palette::accent);
        }
    }

    void showOrderButtons(Ui& ui, Rect line) {
        const geoscape::BaseId here = management().base().id;
        const Ref<rules::ItemRule> item = selected_;
        const int held = management().base().stockOf(item);
        const int wanted = wantedForResearch(management(), *item);
        const Statistic arrival{tr("Arrives in"), formatDays(management().rules().campaign.delivery),
                                tr("It is paid for at once.")};
        static constexpr std::array titles{phrase("Buy: {item}"), phrase("Sell: {item}"), phrase("Send: {item}")};
        const auto offer = [&](int place, Text refusal, OrderForm form) {
            form.title = translate(titles.at(static_cast<std::size_t>(place)), {{"item", shownName(*item)}});
            if (button(ui, line.column(place, 3, 6), {.label = form.verb, .refusal = std::move(refusal)})) {
                ui.screens().open<OrderDialog>(management(), std::move(form));
            }
        };
        const auto whatIsLeft = [&management = management(), item](int count) {
            return figuresOnRemoval(management, *item, count);
        };
        const auto shortageWarning = [&management = management(), item](int count) {
            return warningOnRemoval(management, *item, count);
        };
        offer(0, management().refusal(campaign::Buy{here, item}),
              {.verb = trc("verb", "Buy"),
               .command = [=](int count, auto /*to*/) { return campaign::Buy{here, item, count}; },
               .terms = [=](int /*count*/) { return std::vector{arrival}; }});
        const Text none = management().refusal(campaign::Sell{here, item});
        offer(1, none,
              {.verb = trc("verb", "Sell"),
               .command = [=](int count, auto /*to*/) { return campaign::Sell{here, item, count}; },
               .count = item->kind == rules::ItemKind::Body ? std::max(1, held - wanted) : 1,
               .terms = whatIsLeft,
               .warning = shortageWarning});
        offer(2, none.empty() ? refusalToSend(management()) : none,
              {.verb = trc("verb", "Send"),
               .command = [=](int count, auto to) { return campaign::SendItems{here, to, item, count}; },
               .sends = true,
               .terms = [=](int /*count*/) { return std::vector{arrival}; },
               .warning = shortageWarning});
    }

    SuppliesTab tab_ = SuppliesTab::InStore;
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
