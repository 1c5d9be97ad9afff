#include "ui/screens/management/picker.hpp"

#include "ui/screens/common/fitting.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

Text tipOfOption(const Text& detail, Money price) {
    if (price == Money{}) {
        // TRANSLATORS: Ends a line of a list, such as "3 in store", with a full stop.
        return tr("{detail}.", {{"detail", detail}});
    }
    // TRANSLATORS: {detail} is a line of a list, such as "3 in store".
    return tr("{detail}. It costs {price} now.", {{"detail", detail}, {"price", showMoney(price)}});
}

} // namespace

Picker::Picker(Management& management, Text title, Text verb, std::vector<PickerOption> options, std::size_t selected)
    : management_(management), title_(std::move(title)), verb_(std::move(verb)), options_(std::move(options)),
      list_(selected) {}

void Picker::show(Ui& ui) {
    Rect body = frame(ui, title_, 740, 480);
    Rect foot = body.takeBottom(space::control, space::medium);
    if (options_.empty()) {
        paragraph(ui, body, tr("There is nothing to choose from."), {Type::Body, palette::muted});
        return;
    }
    std::vector<ListEntry> entries;
    for (const PickerOption& each : options_) {
        const Money price = management_.console().price(each.command);
        entries.push_back(entryFor(each.article, each.detail));
        entries.back().note = price == Money{} ? Text() : showMoney(price);
        entries.back().control.tip = tipOfOption(each.detail, price);
    }
    list_.show(ui, body.takeLeft(widthForEntries(ui, entries, 340), space::large), entries);
    const PickerOption& option = options_[list_.selected()];
    article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, option.article); });

    const Text refusal = management_.refusal(option.command);
    const Button go{.label = verb_, .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal};
    if ((takeButton(ui, foot, go) && management_.submit(option.command)) ||
        takeButton(ui, foot, {.label = tr("Cancel")})) {
        ui.screens().close();
    }
    const Type type = textWidth(ui, refusal, Type::Body) <= foot.w ? Type::Body : Type::Small;
    takeFootnote(ui, foot, refusal, {type, palette::warning}, foot.h);
}

} // namespace lw::ui
