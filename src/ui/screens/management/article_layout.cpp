#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/labels.hpp"
#include "ui/screens/management/articles.hpp"

namespace lw::ui {
namespace {

void takeIconAndTitle(Ui& ui, Rect& area, const Article& article) {
    constexpr float side = 64;
    Rect head = area.takeTop(side, side / 5);
    const Rect plate = head.takeLeft(side, side / 5);
    ui.canvas().fill(plate, palette::panel.mixed(article.colour, 0.1F), space::corner);
    icon(ui, article.picture, plate.centre(), side * 0.78F, article.colour);
    const Type type = textWidth(ui, article.title, Type::Heading) > head.w ? Type::Strong : Type::Heading;
    head = Rect::around(head.centre(), head.w, paragraphHeight(ui, head.w, article.title, type) + 17);
    takeParagraph(ui, head, article.title, {type}, 0);
    label(ui, head, article.kind, {Type::Small, palette::muted});
}

} // namespace

void takeArticle(Ui& ui, Rect& area, const Article& article) {
    constexpr float figuresWidth = 240;
    constexpr float longestLine = 680;
    const bool beside = area.w > 2.8F * figuresWidth && !article.figures.empty();
    Rect text = area;
    text.w = std::min(longestLine, area.w - (beside ? figuresWidth + space::large : 0));
    if (const std::string picture = firstOf(article.illustration, ui.gallery()); picture.empty()) {
        takeIconAndTitle(ui, text, article);
    } else {
        takeHeadline(ui, text, {picture, article.title, article.kind});
    }
    for (const Text& words : article.paragraphs) {
        takeParagraph(ui, text, words, {}, words.empty() ? 0 : 12);
    }
    Rect figures{text.right() + space::large, area.y, area.w - text.w - space::large, area.h};
    if (beside) {
        takeFigures(ui, figures, article.figures);
    } else if (!article.figures.empty()) {
        divider(ui, text.takeTop(0, 12));
        takeFigures(ui, text, article.figures);
    }
    area.takeTop(std::max(text.y, figures.y) - area.y);
}

} // namespace lw::ui
