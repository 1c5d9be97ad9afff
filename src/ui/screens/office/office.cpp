#include "ui/screens/office/office.hpp"

#include "ui/kit/dialog.hpp"
#include "ui/screens/common/session.hpp"

namespace lw::ui {

const campaign::Console& Office::console() const {
    return session_.console();
}

const campaign::PlayerView& Office::view() const {
    return session_.view();
}

const rules::GeoRules& Office::rules() const {
    return session_.rules().geo;
}

void Office::refresh() {
    const GameTime hour = std::chrono::floor<std::chrono::hours>(view().now);
    if (std::exchange(stale_, false) || hour != hourRead_) {
        hourRead_ = hour;
        session_.refreshView();
        estate_ = console().estate();
        science_ = console().science();
        accounts_ = console().accounts();
    }
}

bool Office::submit(const campaign::Command& command) {
    stale_ = true;
    return session_.submit(command).has_value();
}

std::string Office::refusal(const campaign::Command& command) const {
    return refusalOf(console().check(command));
}

bool Office::order(Ui& ui, Rect area, Button spec, const campaign::Command& command) {
    spec.refusal = refusal(command);
    return button(ui, area, spec) && submit(command);
}

void Office::orderAll(Ui& ui, Rect area, Button spec, const std::vector<campaign::Command>& commands) {
    Money total;
    for (const campaign::Command& command : commands) {
        total = total + console().price(command);
    }
    spec.tip += (spec.tip.empty() ? "It costs " : " It costs ") + formatMoney(total) + ".";
    spec.refusal = commands.empty() ? spec.refusal : refusal(commands.front());
    if (!button(ui, area, spec)) {
        return;
    }
    for (const campaign::Command& command : commands) {
        if (const std::string why = refusal(command); !submit(command)) {
            ui.screens().open<Notice>("Only part of it was done", why);
            return;
        }
    }
}

void Office::orderOnceSure(Ui& ui, Rect area, Button spec, const campaign::Command& command, std::string question) {
    spec.refusal = refusal(command);
    if (button(ui, area, spec)) {
        ui.screens().open<Confirmation>(spec.label + "?", std::move(question), spec.label,
                                        [this, command](Ui& /*ui*/) { submit(command); });
    }
}

const campaign::BaseEstate& Office::base() const {
    const campaign::BaseEstate* found = findById(estate_.bases, base_);
    return found ? *found : estate_.bases.front();
}

std::optional<Destination> Office::takeDestination() {
    return std::exchange(destination_, std::nullopt);
}

} // namespace lw::ui
