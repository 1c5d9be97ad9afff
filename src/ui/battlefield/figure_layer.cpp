#include "ui/battlefield/figure_layer.hpp"

#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/figures/model.hpp"

namespace lw::ui::battlefield {
namespace {

using battle::Status;

constexpr float shoulderHeightM = 1.6F;

struct PlacedFigure {
    AgentView figure;
    Colour colour;
    ModelTransform transform;
};

/// The phase of the walk, from -1 to 1. A unit that cannot move sways slowly instead.
float swingOf(const AgentView& figure, float seconds) {
    const bool rooted = figure.unit->runMps == 0;
    const bool stirs = isActive(figure) && (rooted || figure.position != figure.previous);
    return stirs ? std::sin(seconds * (rooted ? 2.0F : 10.0F) + static_cast<float>(figure.id.number)) : 0;
}

void paintModel(Brush& brush, const ModelTransform& transform, Model model, float light) {
    for (ModelPart& part : model) {
        part = {transform(part.from), transform(part.to), part.radiusM * transform.size, lit(part.colour, light)};
    }
    std::ranges::sort(model, {}, [](const ModelPart& part) {
        return (part.from.y + part.to.y) * northPerHeight + part.from.z + part.to.z;
    });
    // A dark edge keeps a figure apart from any ground.
    for (const ModelPart& part : model) {
        brush.limb(part.from, part.to, part.radiusM + 0.9F / brush.pixelsPerMetre(),
                   {0x080A10, 0.7F * part.colour.opacity * part.colour.opacity});
    }
    for (const ModelPart& part : model) {
        brush.limb(part.from, part.to, part.radiusM, part.colour);
    }
}

void paintShield(Brush& brush, const PlacedFigure& placed, float seconds) {
    constexpr Colour sheen{0x8CE8F0};
    const float radiusM = (1 + static_cast<float>(placed.figure.unit->radiusM)) * placed.transform.size;
    const Point3 middle = point3Of(placed.transform.at) + Point3{0, 0, 0.7F * radiusM};
    brush.disc(middle, radiusM, sheen.faded(0.16F + 0.05F * std::sin(seconds * 3)));
    brush.ring(middle, radiusM, 0.1F, sheen.faded(0.8F));
}

void paintGroundMarker(Brush& brush, const PlacedFigure& placed, bool selected) {
    const ModelTransform& transform = placed.transform;
    const Point3 feet = point3Of(transform.at);
    if (placed.figure.carried) {
        return;
    }
    if (placed.figure.status == Status::Dead || placed.figure.status == Status::Down) {
        const bool alien = placed.figure.side == battle::Faction::Aliens;
        brush.haze(feet, 0.9F * transform.size, {alien ? 0x3C6420U : 0x6A1414U, 0.8F});
        return;
    }
    const float reach = 0.3F + static_cast<float>(placed.figure.unit->radiusM);
    const float line = 1.3F / brush.pixelsPerMetre() + 0.02F;
    brush.haze(feet + Point3{0.3F, 0.18F} * transform.size, 1.3F * reach * transform.size, {0x060A14, 0.55F});
    brush.disc(feet, reach * transform.size + line, lit(placed.colour, 0.2F).faded(0.4F));
    brush.ring(feet, reach * transform.size, line, placed.colour);
    if (isActive(placed.figure)) {
        brush.face({transform({reach, -0.17F}), transform({reach + 0.3F}), transform({reach, 0.17F})}, placed.colour);
    }
    if (selected) {
        brush.disc(feet, (reach + 0.22F) * transform.size, placed.colour.faded(0.25F));
        brush.ring(feet, (reach + 0.22F) * transform.size, 1.4F * line, palette::text);
    }
}

void paintFigure(Brush& brush, const PlacedFigure& placed, float seconds) {
    const AgentView& figure = placed.figure;
    Model model = modelOf(figure, swingOf(figure, seconds), placed.colour);
    for (ModelPart& part : model) {
        part.from.z += figure.carried ? shoulderHeightM : 0;
        part.to.z += figure.carried ? shoulderHeightM : 0;
    }
    paintModel(brush, placed.transform, std::move(model), figure.status == Status::Dead ? 0.6F : 1.1F);
    if (figure.shielded) {
        paintShield(brush, placed, seconds);
    }
}

} // namespace

void paintFigures(Brush& brush, const FieldScene& scene, float size) {
    std::vector<PlacedFigure> figures;
    const auto add = [&](const AgentView& figure, Colour colour) {
        const Point at = pointOf(scene.placeOf(figure));
        if (figure.status != Status::Escaped && brush.groundM().inset(-5 * size).contains(at)) {
            figures.push_back(
                {figure, colour, {at, figure.unit->runMps == 0 ? Point{0, 1} : pointOf(figure.facing), size}});
        }
    };
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        add(soldier.figure, colourOf(soldier.role));
    }
    for (const AgentView& other : scene.view.others) {
        add(other, other.side == battle::Faction::Aliens && isActive(other) ? palette::danger : palette::text);
    }
    std::ranges::sort(figures, {}, [](const PlacedFigure& placed) {
        return std::tuple(placed.figure.carried, isActive(placed.figure), placed.transform.at.y, placed.figure.id);
    });

    for (const PlacedFigure& placed : figures) {
        paintGroundMarker(brush, placed, scene.isSelected(placed.figure.id));
    }
    for (const battle::GunView& gun : scene.view.guns) {
        paintModel(brush, {pointOf(gun.position), pointOf(gun.facing), size}, mountedGunModel(), 1);
    }
    for (const PlacedFigure& placed : figures) {
        paintFigure(brush, placed, scene.seconds());
    }
}

} // namespace lw::ui::battlefield
