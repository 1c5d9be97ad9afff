/// A dialog that offers a list of commands, of which the player picks one, with the article on whichever is selected.
#pragma once

#include "ui/kit/widgets/dialog.hpp"
#include "ui/screens/management/article_list.hpp"

namespace lw::ui {

struct Pick {
    Article article;
    std::string detail;
    campaign::Command command;
};

class Picker final : public Dialog {
public:
    Picker(Management& management, std::string title, std::string verb, std::vector<Pick> picks,
           std::size_t selected = 0);
    void show(Ui& ui) override;

private:
    Management& management_;
    std::string title_;
    std::string verb_;
    std::vector<Pick> picks_;
    ArticleList list_;
    Scroller article_;
};

} // namespace lw::ui
