/// All that the analysts know, with the ruses and the council's business.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/screens/war/war_pages.hpp"

namespace lw::ui {

class WarRoom final : public Dialog {
public:
    WarRoom(Management& management, const WarDestination& destination,
            std::function<void(const rules::RuseRule&)> placeRuse);
    void show(Ui& ui) override;

private:
    WarContext context_;
    std::array<std::unique_ptr<WarPage>, 4> pages_;
    std::size_t tab_ = 0;
};

} // namespace lw::ui
