#include "ui/battlefield/crowd.hpp"

#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/figures/model.hpp"

namespace lw::ui::battlefield {
namespace {

using battle::Status;

constexpr float shoulderHeightM = 1.6F;

struct Extra {
    AgentView figure;
    Colour colour;
    Frame frame;
};

/// One that is rooted to the spot sways slowly.
float swingOf(const AgentView& figure, float seconds) {
    const bool rooted = figure.unit->runMps == 0;
    const bool stirs = isActive(figure) && (rooted || figure.position != figure.previous);
    return stirs ? std::sin(seconds * (rooted ? 2.0F : 10.0F) + static_cast<float>(figure.id.number)) : 0;
}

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

void paintShield(Brush& brush, const Extra& extra, float seconds) {
    constexpr Colour sheen{0x8CE8F0};
    const float radiusM = (1 + static_cast<float>(extra.figure.unit->radiusM)) * extra.frame.size;
    const Spot middle = spotOf(extra.frame.at) + Spot{0, 0, 0.7F * radiusM};
    brush.disc(middle, radiusM, sheen.faded(0.16F + 0.05F * std::sin(seconds * 3)));
    brush.ring(middle, radiusM, 0.1F, sheen.faded(0.8F));
}

void paintFooting(Brush& brush, const Extra& extra, bool selected) {
    const Frame& frame = extra.frame;
    const Spot feet = spotOf(frame.at);
    if (extra.figure.carried) {
        return;
    }
    if (extra.figure.status == Status::Dead || extra.figure.status == Status::Down) {
        const bool alien = extra.figure.side == battle::Faction::Aliens;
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

void paintExtra(Brush& brush, const Extra& extra, float seconds) {
    const AgentView& figure = extra.figure;
    Model model = modelOf(figure, swingOf(figure, seconds), extra.colour);
    for (Part& part : model) {
        part.from.z += figure.carried ? shoulderHeightM : 0;
        part.to.z += figure.carried ? shoulderHeightM : 0;
    }
    paintModel(brush, extra.frame, std::move(model), figure.status == Status::Dead ? 0.6F : 1.1F);
    if (figure.shielded) {
        paintShield(brush, extra, seconds);
    }
}

} // namespace

void paintCrowd(Brush& brush, const FieldScene& scene, float size) {
    std::vector<Extra> extras;
    const auto add = [&](const AgentView& figure, Colour colour) {
        const Point at = pointOf(scene.placeOf(figure));
        if (figure.status != Status::Escaped && brush.groundM().inset(-5 * size).contains(at)) {
            extras.push_back(
                {figure, colour, {at, figure.unit->runMps == 0 ? Point{0, 1} : pointOf(figure.facing), size}});
        }
    };
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        add(soldier.figure, colourOf(soldier.role));
    }
    for (const AgentView& other : scene.view.others) {
        add(other, other.side == battle::Faction::Aliens && isActive(other) ? palette::danger : palette::text);
    }
    std::ranges::sort(extras, {}, [](const Extra& extra) {
        return std::tuple(extra.figure.carried, isActive(extra.figure), extra.frame.at.y, extra.figure.id);
    });

    for (const Extra& extra : extras) {
        paintFooting(brush, extra, scene.isSelected(extra.figure.id));
    }
    for (const battle::GunView& gun : scene.view.guns) {
        paintModel(brush, {pointOf(gun.position), pointOf(gun.facing), size}, mountedGunModel(), 1);
    }
    for (const Extra& extra : extras) {
        paintExtra(brush, extra, scene.seconds());
    }
}

} // namespace lw::ui::battlefield
