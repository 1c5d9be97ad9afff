#include "ui/kit/widgets/illustration.hpp"

#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {

void illustration(Ui& ui, Rect area, std::string_view name, float radius, float opacity) {
    ui.notePicture(name, area);
    if (!ui.canvas().isPainting() || !area.overlaps(ui.canvas().clip())) {
        return;
    }
    // The size is rounded by itself, so that it stays the same while the picture scrolls.
    const PixelBox size = ui.canvas().toPixels({0, 0, area.w, area.h});
    const PixelBox corner = ui.canvas().toPixels(area);
    if (const Image* picture = ui.gallery().find(name, size.right, size.bottom)) {
        paintPicture(ui.canvas(), *picture,
                     {corner.left, corner.top, corner.left + size.right, corner.top + size.bottom}, radius, opacity);
    }
}

void sprite(Ui& ui, Rect area, std::string_view name, const SpriteLook& look) {
    ui.notePicture(name, area);
    if (!ui.canvas().isPainting()) {
        return;
    }
    const PixelBox size = ui.canvas().toPixels({0, 0, area.w, area.h});
    if (const Image* picture = ui.gallery().find(name, size.right * look.frames, size.bottom)) {
        paintSprite(ui.canvas(), *picture, area.centre(), look);
    }
}

void takeHeadline(Ui& ui, Rect& area, const Headline& headline, float mostHeight) {
    const float width = area.w - 2 * 12;
    const Type type = textWidth(ui, headline.title, Type::Heading) > width ? Type::Strong : Type::Heading;
    const float wordsHeight = paragraphHeight(ui, width, headline.title, type) +
                              (headline.subtitle.empty() ? 0 : lineHeight(Type::Small)) + 6;
    // The words overlap only the foot of the picture, where it has faded out.
    constexpr float overlap = 14;
    const Rect plate = area.takeTop(std::min(area.w * 9 / 16, mostHeight) + wordsHeight - overlap, 12);
    const Rect picture{plate.x, plate.y, plate.w, plate.h - wordsHeight + overlap};
    ui.canvas().fill(plate, palette::night, space::corner);
    illustration(ui, picture, headline.picture);
    paintFade(ui.canvas(), {picture.x, picture.bottom() - 44, picture.w, 38}, Side::Bottom, palette::night);
    ui.canvas().fill({picture.x, picture.bottom() - 6, picture.w, 8}, palette::night);
    Rect words{plate.x + 12, plate.bottom() - wordsHeight, width, wordsHeight};
    takeParagraph(ui, words, headline.title, {type}, 0);
    label(ui, words.takeTop(lineHeight(Type::Small)), headline.subtitle, {Type::Small, palette::muted});
}

void fillSpareRoom(Ui& ui, Rect spare, std::string_view name) {
    constexpr float widestShape = 5;
    spare.takeTop(space::medium);
    spare = spare.takeBottom(std::min(spare.h, spare.w * 0.8F));
    if (spare.h >= std::max(110.0F, spare.w / widestShape)) {
        // It is dimmed, so that the figures above it are still read first.
        illustration(ui, spare, name, space::corner, 0.72F);
    }
}

} // namespace lw::ui
