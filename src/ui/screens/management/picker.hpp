/// A dialog that offers a list of commands, of which the player picks one, with the article on whichever is selected.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/screens/management/article_list.hpp"

namespace lw::ui {

struct PickerOption {
    Article article;
    Text detail;
    campaign::Command command;
};

class Picker final : public Dialog {
public:
    Picker(Management& management, Text title, Text verb, std::vector<PickerOption> options, std::size_t selected = 0);
    void show(Ui& ui) override;

private:
    Management& management_;
    Text title_;
    Text verb_;
    std::vector<PickerOption> options_;
    ArticleList list_;
    Scroller article_;
};

} // namespace lw::ui
