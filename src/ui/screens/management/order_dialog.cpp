#include "ui/screens/management/order_dialog.hpp"

#include "words/figures.hpp"

#include <ranges>

namespace lw::ui {
namespace {

constexpr int basesToALine = 3;
constexpr float baseLineHeight = 36;

} // namespace

OrderDialog::OrderDialog(Management& management, OrderForm form)
    : management_(management), form_(std::move(form)), count_(form_.count.value_or(1), rules::mostInOneOrder) {
    for (const campaign::BaseInventory& base : management.inventory().bases | std::views::reverse) {
        to_ = base.id == management.base().id ? to_ : base.id;
    }
}

void OrderDialog::show(Ui& ui) {
    constexpr float width = 420;
    constexpr float refusalHeight = 2 * lineHeight(Type::Small) + space::small;
    const std::vector<Statistic> figures = figuresFor(count_.value().value_or(1));
    const auto baseLines = (std::ssize(management_.inventory().bases) - 2) / basesToALine + 1;
    const float height = (form_.count ? space::control + space::medium : 0) +
                         (form_.sends ? 32 + baseLineHeight * static_cast<float>(baseLines) : 0) +
                         figuresHeight(ui, width, figures) + refusalHeight + space::control;
    Rect body = frame(ui, form_.title, width, height);
    if (form_.count) {
        takeQuantity(ui, body);
    }
    if (form_.sends) {
        takeBases(ui, body);
    }
    const std::optional<int> count = count_.value();
    for (Statistic figure : figures) {
        figure.value = count ? figure.value : verbatim("–");
        takeFigure(ui, body, figure);
    }

    const campaign::Command command = form_.command(count.value_or(1), to_);
    const Text refusal = count ? management_.refusal(command)
                               : tr("Type a whole number from 1 to {most}.", {{"most", rules::mostInOneOrder}});
    paragraph(ui, body, refusal.empty() && form_.warning ? form_.warning(*count) : refusal,
              {Type::Small, palette::warning});
    Rect foot = body.takeBottom(space::control);
    const Button go{.label = form_.verb, .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal};
    if ((takeButton(ui, foot, go) && management_.submit(command)) || takeButton(ui, foot, {.label = tr("Cancel")})) {
        ui.screens().close();
    }
}

std::vector<Statistic> OrderDialog::figuresFor(int count) const {
    std::vector<Statistic> figures = form_.terms ? form_.terms(count) : std::vector<Statistic>();
    const Money price = management_.console().price(form_.command(count, to_));
    if (price < Money{}) {
        figures.push_back({tr("Brings in"), showMoney(-price), tr("Paid at once."), palette::good});
    } else {
        figures.push_back({tr("Total"), showMoney(price), tr("Paid at once.")});
    }
    const Money left = management_.view().funds - price;
    figures.push_back({tr("Funds afterwards"), showMoney(left), tr("Upkeep falls due on the first of the month."),
                       left < Money{} ? palette::danger : palette::text});
    return figures;
}

int OrderDialog::mostAllowed() const {
    const auto counts = std::views::iota(1, rules::mostInOneOrder + 1);
    const auto isAllowed = [&](int count) {
        return static_cast<bool>(management_.console().check(form_.command(count, to_)));
    };
    return static_cast<int>(std::ranges::partition_point(counts, isAllowed) - counts.begin());
}

void OrderDialog::takeQuantity(Ui& ui, Rect& body) {
    Rect line = body.takeTop(space::control, space::medium);
    if (takeAction(ui, line, {.label = trc("quantity", "Most"), .key = SDLK_PAGEUP, .tip = tr("As many as can be.")})) {
        count_.set(mostAllowed());
    }
    count_.show(ui, line);
}

void OrderDialog::takeBases(Ui& ui, Rect& body) {
    takeCaption(ui, body, trc("destination", "To"));
    Rect line;
    int place = 0;
    for (const campaign::BaseInventory& base : management_.inventory().bases) {
        if (base.id == management_.base().id) {
            continue;
        }
        line = place % basesToALine == 0 ? body.takeTop(baseLineHeight - space::tiny, space::tiny) : line;
        const Rect area = line.column(place++ % basesToALine, basesToALine, space::tiny);
        to_ = button(ui, area, {.label = verbatim(base.name), .selected = base.id == to_}) ? base.id : to_;
    }
    body.takeTop(space::small);
}

Text refusalToSend(const Management& management) {
    return management.inventory().bases.size() > 1 ? Text() : tr("You have no other base.");
}

} // namespace lw::ui
