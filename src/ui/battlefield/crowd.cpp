#include "ui/battlefield/crowd.hpp"

#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/figures/model.hpp"

namespace lw::ui::battlefield {
namespace {

using battle::Status;

struct Extra {
    Figure figure;
    Colour colour;
    Frame frame;
};

void paintModel(Brush& brush, const Frame& frame, Model model, float light) {
    for (Part& part : model) {
        part = {frame(part.from), frame(part.to), part.radiusM * frame.size, lit(part.colour, light)};
    }
    std::ranges::sort(model, {},
                      [](const Part& part) { return (part.from.y + part.to.y) * lean + part.from.z + part.to.z; });
    // A dark edge keeps a figure apart from any ground.
    for (const Part& part : model) {
        brush.limb(part.from, part.to, part.radiusM + 0.9F / brush.pixelsPerMetre(),
                   {0x080A10, 0.7F * part.colour.opacity * part.colour.opacity});
    }
    for (const Part& part : model) {
        brush.limb(part.from, part.to, part.radiusM, part.colour);
    }
}

void paintFooting(Brush& brush, const Extra& extra, bool selected) {
    const Frame& frame = extra.frame;
    const Spot feet = spotOf(frame.at);
    if (extra.figure.status == Status::Dead || extra.figure.status == Status::Down) {
        const bool alien = extra.figure.side == battle::Side::Aliens;
        brush.haze(feet, 0.9F * frame.size, {alien ? 0x3C6420U : 0x6A1414U, 0.8F});
        return;
    }
    const float reach = 0.3F + static_cast<float>(extra.figure.unit->radiusM);
    const float line = 1.3F / brush.pixelsPerMetre() + 0.02F;
    brush.haze(feet + Spot{0.3F, 0.18F} * frame.size, 1.3F * reach * frame.size, {0x060A14, 0.55F});
    brush.disc(feet, reach * frame.size + line, lit(extra.colour, 0.2F).faded(0.4F));
    brush.ring(feet, reach * frame.size, line, extra.colour);
    if (isActive(extra.figure)) {
        brush.face({frame({reach, -0.17F}), frame({reach + 0.3F}), frame({reach, 0.17F})}, extra.colour);
    }
    if (selected) {
        brush.disc(feet, (reach + 0.22F) * frame.size, extra.colour.faded(0.25F));
        brush.ring(feet, (reach + 0.22F) * frame.size, 1.4F * line, palette::text);
    }
}

} // namespace

void paintCrowd(Brush& brush, const Scene& scene, float size) {
    std::vector<Extra> extras;
    const auto add = [&](const Figure& figure, Colour colour) {
        const Point at = pointOf(scene.placeOf(figure));
        if (figure.status != Status::Escaped && brush.groundM().inset(-3 * size).contains(at)) {
            extras.push_back({figure, colour, {at, pointOf(figure.facing), size}});
        }
    };
    for (const SoldierView& soldier : scene.view.soldiers) {
        add(soldier.figure, colourOf(soldier.role));
    }
    for (const Figure& other : scene.view.others) {
        add(other, other.side == battle::Side::Aliens && isActive(other) ? palette::danger : palette::text);
    }
    std::ranges::sort(extras, {}, [](const Extra& extra) {
        return std::tuple(isActive(extra.figure), extra.frame.at.y, extra.figure.id);
    });

    for (const Extra& extra : extras) {
        paintFooting(brush, extra, scene.isSelected(extra.figure.id));
    }
    for (const battle::GunView& gun : scene.view.guns) {
        paintModel(brush, {pointOf(gun.position), pointOf(gun.facing), size}, mountedGunModel(), 1);
    }
    for (const Extra& extra : extras) {
        const Figure& figure = extra.figure;
        const bool walking = isActive(figure) && figure.position != figure.previous;
        const float swing = walking ? std::sin(scene.seconds() * 10 + static_cast<float>(figure.id.number)) : 0;
        paintModel(brush, extra.frame, modelOf(figure, swing, extra.colour),
                   figure.status == Status::Dead ? 0.6F : 1.1F);
    }
}

} // namespace lw::ui::battlefield
