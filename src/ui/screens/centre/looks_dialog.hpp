/// Changes a soldier's looks and nickname.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/text_field.hpp"
#include "ui/portraits/face.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

class LooksDialog final : public Dialog {
public:
    LooksDialog(Management& management, const campaign::PersonView& person);
    void show(Ui& ui) override;

private:
    Management& management_;
    geoscape::SoldierId soldier_;
    Text name_;
    Sitter sitter_;
    TextField nickname_;
};

} // namespace lw::ui
