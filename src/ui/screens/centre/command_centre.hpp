/// The screen for managing the campaign: a menu, and the page that it has open. Time stands still while it is open.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

class CommandCentre final : public Screen {
public:
    CommandCentre(Management& management, const Destination& destination);
    void show(Ui& ui) override;
    Scope scope() const override { return Scope::Centre; }

private:
    void navigateTo(const Destination& destination);
    void showMenu(Ui& ui, Rect area);
    void showTopBar(Ui& ui);

    Management& management_;
    Tab tab_ = Tab::Overview;
    PerEnum<Tab, std::unique_ptr<Page>> pages_;
};

} // namespace lw::ui
