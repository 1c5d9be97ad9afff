#include "ui/screens/geoscape/sky_backdrop.hpp"

#include "earth/atlas.hpp"
#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/labels.hpp"
#include "ui/screens/common/session.hpp"

namespace lw::ui {
namespace {

constexpr Km groundPerUnit{0.8};
constexpr float groundUnitsPerSecond = 7;
constexpr float cloudUnitsPerSecond = 70;
constexpr float secondsOnOneMap = 60;

} // namespace

void SkyBackdrop::advance(earth::Position place, Degrees course, GameTime time, float seconds) {
    flownSeconds_ += seconds;
    if (!map_ || flownSeconds_ > secondsOnOneMap) {
        map_.emplace(earth::travel(place, course,
                                   groundPerUnit * static_cast<double>(secondsOnOneMap * groundUnitsPerSecond / 2)),
                     course, groundPerUnit);
        daylight_ = daylightAt(place, time);
        flownSeconds_ = 0;
        ground_ = {};
    }
}

void SkyBackdrop::paint(Ui& ui, Rect area, Session& session) {
    Canvas& canvas = ui.canvas();
    if (!canvas.isPainting() || !map_) {
        return;
    }
    const Rect whole{area.x - flownSeconds_ * groundUnitsPerSecond, area.y,
                     area.w + secondsOnOneMap * groundUnitsPerSecond, area.h};
    if (const PixelBox size = canvas.toPixels({0, 0, whole.w + 1, whole.h + 1});
        ground_.width() != size.right || ground_.height() != size.bottom) {
        ground_ = scaledToCover(paintGroundBelow(session.globe().surface(), *map_, daylight_, static_cast<int>(whole.w),
                                                 static_cast<int>(whole.h)),
                                size.right, size.bottom);
        clouds_ = cloudsOf(size.right, size.bottom);
    }
    shown_ = Rect{0, 0, area.w, area.h}.inset(24);
    centre_ = whole.centre() - area.corner();
    canvas.copy(ground_, whole.corner());
    paintCities(ui, area, session, whole.centre());
    const float first = area.x - std::fmod(flownSeconds_ * cloudUnitsPerSecond, whole.w);
    for (const float left : {first, first + whole.w}) {
        canvas.stamp(clouds_, {left + 12, area.y + 16}, palette::night.faded(0.35F * daylight_));
        canvas.stamp(clouds_, {left, area.y}, skylightOf(daylight_).faded(0.25F + 0.35F * daylight_));
    }
}

Point SkyBackdrop::pointOf(earth::Position place) const {
    const Point at = centre_ + (map_ ? map_->offsetOf(place) : Point{});
    return {std::clamp(at.x, shown_.x, shown_.right()), std::clamp(at.y, shown_.y, shown_.bottom())};
}

void SkyBackdrop::paintCities(Ui& ui, Rect area, const Session& session, Point centre) const {
    constexpr std::size_t mostNamed = 3;
    std::vector<Rect> named;
    for (const earth::City& city : session.atlas().cities()) {
        const Point at = centre + map_->offsetOf(city.position);
        if (!area.inset(24).contains(at) || !earth::isWithin(city.position, map_->placeAt({}), Km{1500})) {
            continue;
        }
        const Text name = placeName(city.name);
        const float width = textWidth(ui, name, Type::Small) + 8;
        const Rect plate{at.x + 6 + width < area.right() ? at.x + 6 : at.x - 6 - width, at.y - 8, width, 16};
        if (named.size() < mostNamed &&
            std::ranges::none_of(named, [&](Rect other) { return other.overlaps(plate); })) {
            named.push_back(plate);
            ui.canvas().disc(at, 2, palette::text);
            ui.canvas().fill(plate, palette::night.faded(0.4F), 3);
            // It is scenery, which craft and clouds pass over, and so is not proofread.
            const Mask& letters = ui.masks().text(name.shown(), Type::Small);
            ui.canvas().stamp(letters, {plate.x + 4, at.y - ui.masks().middle(name.shown(), Type::Small)},
                              palette::text.faded(0.85F));
        }
    }
}

} // namespace lw::ui
