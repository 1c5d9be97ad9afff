/// Shows the gallery's pictures. A name that it lacks paints nothing.
#pragma once

#include "ui/kit/paint/compositing.hpp"
#include "ui/kit/paint/theme.hpp"
#include "words/text.hpp"

namespace lw::ui {

class Ui;

/// Covers `area`, and is cropped about its middle to do so.
void illustration(Ui& ui, Rect area, std::string_view name, float radius = space::corner, float opacity = 1);

/// One frame of it is as large as `area`.
void sprite(Ui& ui, Rect area, std::string_view name, const SpriteLook& look = {});

struct Headline {
    std::string picture;
    Text title;
    Text subtitle;
};

/// Takes a picture from the top of `area`, with a title across its foot.
void takeHeadline(Ui& ui, Rect& area, const Headline& headline, float mostHeight = 400);

/// For the room that a panel has left over, if that is enough to be worth a picture.
void fillSpareRoom(Ui& ui, Rect spare, std::string_view name);

} // namespace lw::ui
