#include "ui/screens/management/management.hpp"

#include "ui/kit/widgets/dialog.hpp"
#include "ui/screens/common/session.hpp"
#include "words/figures.hpp"
#include "words/refusals.hpp"

namespace lw::ui {

const campaign::Console& Management::console() const {
    return session_.console();
}

const campaign::PlayerView& Management::view() const {
    return session_.view();
}

const rules::GeoRules& Management::rules() const {
    return session_.rules().geo;
}

const rules::Ruleset& Management::allRules() const {
    return session_.rules();
}

void Management::refresh() {
    const GameTime hour = std::chrono::floor<std::chrono::hours>(view().now);
    if (std::exchange(stale_, false) || hour != hourRead_) {
        hourRead_ = hour;
        session_.refreshView();
        inventory_ = console().inventory();
        people_ = console().people();
        science_ = console().science();
        accounts_ = console().accounts();
        outlook_ = console().outlook();
    }
}

bool Management::submit(const campaign::Command& command) {
    stale_ = true;
    return session_.submit(command).has_value();
}

Text Management::refusal(const campaign::Command& command) const {
    return refusalOf(console().check(command));
}

bool Management::order(Ui& ui, Rect area, Button spec, const campaign::Command& command) {
    spec.refusal = refusal(command);
    return button(ui, area, spec) && submit(command);
}

void Management::orderAll(Ui& ui, Rect area, Button spec, const std::vector<campaign::Command>& commands) {
    Money total;
    for (const campaign::Command& command : commands) {
        total = total + console().price(command);
    }
    spec.tip = joined({spec.tip, tr("It costs {price}.", {{"price", showMoney(total)}})}, " ");
    spec.refusal = commands.empty() ? spec.refusal : refusal(commands.front());
    if (!button(ui, area, spec)) {
        return;
    }
    for (const campaign::Command& command : commands) {
        if (const Text why = refusal(command); !submit(command)) {
            ui.screens().open<MessageDialog>(tr("Only part of it was done"), why);
            return;
        }
    }
}

void Management::orderAfterConfirming(Ui& ui, Rect area, Button spec, const campaign::Command& command, Text title,
                                      Text text) {
    spec.refusal = refusal(command);
    if (button(ui, area, spec)) {
        ui.screens().open<Confirmation>(std::move(title), std::move(text), spec.label,
                                        [this, command](Ui& /*ui*/) { submit(command); });
    }
}

const campaign::BaseInventory& Management::base() const {
    const campaign::BaseInventory* found = findById(inventory_.bases, base_);
    return found ? *found : inventory_.bases.front();
}

std::optional<Destination> Management::takeDestination() {
    return std::exchange(destination_, std::nullopt);
}

} // namespace lw::ui
