#include "ui/screens/centre/base_life.hpp"

#include "rules/battle/force_rules.hpp"
#include "ui/art/illustrations.hpp"
#include "ui/kit/paint/noise.hpp"
#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/illustration.hpp"

namespace lw::ui {
namespace {

// These agree with tools/generate/pictures, by which a room is 8 m wide and a strip of figures has 8 frames.
constexpr float roomM = 8;
constexpr float figureFrameM = 2.4F;
constexpr int placesInRoom = 4;
constexpr int walkingFrame = 0;
constexpr int workingFrame = 4;
constexpr int standingFrame = 6;

struct RoomPainter {
    Ui& ui;
    Rect room;
    float seconds = 0;
    int number = 0; ///< Of the room.
    float cells = 1;

    /// `floor` is in metres from the middle of the room, with y towards the back wall.
    Point pointAt(Point floor, float heightM) const {
        return room.centre() + Point{floor.x, 0.66F * (1.3F - heightM) - 0.75F * floor.y} * (room.w / roomM);
    }

    static Point placeAt(int place, float backM) { return {-2.7F + 1.8F * static_cast<float>(place), backM}; }

    /// A clock that differs from room to room, and from person to person.
    float clockOf(int person) const { return seconds + 40 * hashNoiseAt(person, number); }

    void figure(std::string_view name, Point floor, const SpriteLook& look) const {
        const float side = room.w * figureFrameM / roomM / cells;
        const Point feet = pointAt(floor, 0);
        paintSoftDisc(ui.canvas(), feet, side * 0.16F, palette::night.faded(0.5F));
        sprite(ui, Rect::around(feet - Point{0, side * 0.33F}, side, side), name, look);
    }

    void atPlaces(std::string_view strip, int count, int firstFrame, float framesPerSecond) const {
        for (int place = 0; place < std::min(count, placesInRoom); ++place) {
            figure(strip, placeAt(place, -0.2F),
                   {.frame = firstFrame + static_cast<int>(clockOf(place) * framesPerSecond) % 2, .frames = 8});
        }
    }

    void walking(std::string_view strip, int count) const {
        constexpr float reachM = 3.2F;
        constexpr float paceMps = 1.1F;
        for (int walker = 0; walker < std::min(count, 2); ++walker) {
            const float clock = clockOf(placesInRoom + walker);
            const float along = std::fmod(clock * paceMps / cells, 4 * reachM) - 2 * reachM;
            figure(strip, {reachM - std::abs(along), (cells > 1 ? -2.6F : -2) - 0.4F * static_cast<float>(walker)},
                   {.mirrored = along > 0, .frame = walkingFrame + static_cast<int>(clock * 6) % 4, .frames = 8});
        }
    }

    void flicker(int place, Colour colour) const {
        const float strength = ramp(noiseAt({std::fmod(clockOf(place) * 5, 400.0F), 0}), 0.45F, 0.9F);
        paintSoftDisc(ui.canvas(), pointAt(placeAt(place, 0.5F), 1.2F), room.w * 0.07F, colour.faded(strength));
    }

    void pulse(Colour colour) const {
        paintSoftDisc(ui.canvas(), room.centre(), room.h * 0.45F,
                      colour.faded(0.1F + 0.08F * std::sin(2 * clockOf(0))));
    }
};

int takeUpTo(int& waiting, int most) {
    const int taken = std::min(waiting, most);
    waiting -= taken;
    return taken;
}

} // namespace

BaseLife::BaseLife(const campaign::BaseInventory& base, float seconds) : seconds_(seconds) {
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        staff_[staff] = {base.staff[staff].present - base.staff[staff].idle, base.staff[staff].idle};
    }
    for (const campaign::SoldierView& soldier : base.soldiers) {
        (soldier.fitAt ? wounded_ : soldiers_) += soldier.aboard ? 0 : 1;
    }
    for (const campaign::FacilityView& facility : base.facilities) {
        hasInfirmary_ = hasInfirmary_ || (!facility.readyAt && facility.type->healing > 0);
        hasRange_ = hasRange_ || (!facility.readyAt && facility.type->training > 0);
    }
    for (const auto& [item, count] : base.stores) {
        captives_.insert(captives_.end(), item->kind == rules::ItemKind::Captive ? static_cast<std::size_t>(count) : 0,
                         item->unit);
    }
}

void BaseLife::paintStaff(Ui& ui, Rect room, rules::Staff staff, int benches) {
    const RoomPainter painter{ui, room, seconds_, rooms_};
    const bool science = staff == rules::Staff::Scientist;
    const std::string_view strip = science ? "figures-scientist" : "figures-engineer";
    const int working = takeUpTo(staff_[staff].working, benches);
    const int idle = takeUpTo(staff_[staff].idle, benches - working);

    // A figure stands for a quarter of the room's benches.
    const auto figuresFor = [&](int people) { return (people * placesInRoom + benches - 1) / benches; };
    for (int place = 0; place < figuresFor(working); ++place) {
        painter.flicker(place, science ? palette::accent.faded(0.6F) : Colour{0xFFE8B0});
    }
    painter.atPlaces(strip, figuresFor(working > 0 ? working : idle), working > 0 ? workingFrame : standingFrame,
                     working > 0 ? 2 : 0.3F);
    painter.walking(strip, working > benches / 2 ? 1 : 0);
}

void BaseLife::paintCaptives(Ui& ui, Rect room, int cells) {
    const RoomPainter painter{ui, room, seconds_, rooms_};
    for (int cell = 0; cell < cells && !captives_.empty(); ++cell, captives_.pop_back()) {
        if (cell < placesInRoom && captives_.back()) {
            painter.figure(firstOf({"figure-" + captives_.back()->id, "figure-ashen"}, ui.gallery()),
                           RoomPainter::placeAt(cell, 1) + Point{0.2F * std::sin(0.7F * painter.clockOf(cell)), 0}, {});
        }
    }
}

void BaseLife::paint(Ui& ui, Rect room, const campaign::FacilityView& facility) {
    const rules::FacilityType& type = *facility.type;
    const RoomPainter painter{ui, room, seconds_, ++rooms_, static_cast<float>(facility.side)};
    if (facility.readyAt) {
        painter.flicker(1, {0xFFE8B0});
        painter.walking("figures-engineer", 2);
        return;
    }
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        if (type.benches[staff] > 0) {
            paintStaff(ui, room, staff, type.benches[staff]);
        }
    }
    paintCaptives(ui, room, type.cells);
    if (type.healing > 0) {
        painter.atPlaces("figures-patient", takeUpTo(wounded_, placesInRoom), standingFrame, 0.3F);
    } else if (type.training > 0) {
        painter.atPlaces("figures-soldier", takeUpTo(soldiers_, placesInRoom), workingFrame, 1.5F);
    } else if (type.beds > 0) {
        int resting = std::max(0, soldiers_ - (hasRange_ ? placesInRoom : 0));
        painter.atPlaces("figures-soldier", takeUpTo(resting, placesInRoom), standingFrame, 0.3F);
        painter.walking("figures-patient", hasInfirmary_ ? 0 : takeUpTo(wounded_, 2));
    } else if (type.radarRange > Km{} || type.listeningRange > Km{}) {
        painter.pulse(palette::good);
    } else if (type.berths > 0) {
        painter.walking("figures-engineer", 1);
    }
}

} // namespace lw::ui
