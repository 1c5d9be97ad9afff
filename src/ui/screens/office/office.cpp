#include "ui/screens/office/office.hpp"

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
    if (std::exchange(stale_, false)) {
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

const campaign::BaseEstate& Office::base() const {
    const campaign::BaseEstate* found = findById(estate_.bases, base_);
    return found ? *found : estate_.bases.front();
}

std::optional<Destination> Office::takeDestination() {
    return std::exchange(destination_, std::nullopt);
}

} // namespace lw::ui
