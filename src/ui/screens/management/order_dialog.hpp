/// The dialog in which anything is bought, sold, hired, sent or made: how many, to where, and at what price.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/number_field.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct OrderForm {
    Text title;
    Text verb;
    std::function<campaign::Command(int count, geoscape::BaseId to)> command;
    std::optional<int> count = 1; ///< To start from. Nothing if the order is for one thing.
    bool sends = false;           ///< From the open base to another, which the player chooses.
    std::function<std::vector<Statistic>(int count)> terms; ///< The figures to show above the price.
    std::function<Text(int count)> warning;                 ///< Of a cost that the price does not show. May be empty.
};

class OrderDialog final : public Dialog {
public:
    OrderDialog(Management& management, OrderForm form);
    void show(Ui& ui) override;

private:
    std::vector<Statistic> figuresFor(int count) const;
    int mostAllowed() const;
    void takeQuantity(Ui& ui, Rect& body);
    void takeBases(Ui& ui, Rect& body);

    Management& management_;
    OrderForm form_;
    NumberField count_;
    geoscape::BaseId to_;
};

/// Why nothing can be sent from the open base to another, or nothing.
Text refusalToSend(const Management& management);

} // namespace lw::ui
