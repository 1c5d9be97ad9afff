#include "ui/battlefield/figure_layer.hpp"

#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/figures/aliens.hpp"
#include "ui/battlefield/figures/objective_things.hpp"
#include "ui/battlefield/figures/people.hpp"
#include "ui/battlefield/figures/vehicles.hpp"

namespace lw::ui::battlefield {
namespace {

using battle::Status;

constexpr Colour figureEdge{0x080A10};

/// What lies this low, such as grass or a kerb, hides nobody.
constexpr float clutterM = 0.45F;

/// The pixels to a metre of a model from which its details are painted.
constexpr float detailedFrom = 26;

struct PlacedFigure {
    const AgentView* figure = nullptr;
    const SquadMemberView* soldier = nullptr;
    AnimatedFigure shown;
    Colour colour;
    bool cutAway = false; ///< The floor that it stands on is not in the picture.
    bool shadowy = false;
};

Model modelOf(const PlacedFigure& placed) {
    if (placed.soldier) {
        return soldierModel(*placed.soldier, placed.shown.motion, placed.colour);
    }
    return placed.figure->side != battle::Faction::Aliens ? civilianModel(placed.shown.motion)
                                                          : alienModel(*placed.figure->unit, placed.shown.motion);
}

class FigurePainter {
public:
    FigurePainter(const Brush& brush, const Relief& relief, float size)
        : brush_(brush), relief_(relief), size_(size), pixelM_(1 / brush.pixelsPerMetre()) {}

    /// A ring is no wider than the room that its owner takes, however large the figures are drawn.
    void paintMarker(const PlacedFigure& placed, bool selected) const {
        const AgentView& figure = *placed.figure;
        const Point3 feet = placed.shown.feet;
        Brush onFloor = brush_.behind(relief_, feet.z + clutterM, isActive(figure) ? 0.35F : 0);
        if (figure.unit->vehicle) {
            const auto reachM = static_cast<float>(figure.unit->vehicle->lengthM * 0.6);
            onFloor.band(feet, reachM, reachM + (selected ? 2.5F : 1.2F) * pixelM_,
                         (selected ? palette::text : placed.colour).faded(isActive(figure) ? 0.8F : 0));
            return;
        }
        if (figure.status == Status::Dead || figure.status == Status::Down) {
            const bool bleeds = !figure.carried && !placed.cutAway;
            const Colour blood{figure.side == battle::Faction::Aliens ? 0x3C6420U : 0x6A1414U, bleeds ? 0.8F : 0};
            onFloor.haze(feet, 0.75F * size_ * placed.shown.motion.fallen, blood);
            return;
        }
        const float lineM = 1.1F * pixelM_ + 0.015F;
        const float reachM = std::max(0.19F + static_cast<float>(figure.unit->radiusM), 4.5F * pixelM_);
        if (!placed.cutAway) {
            onFloor.haze(feet + point3Of(shadowFall) * (0.4F * size_), 1.5F * reachM, {0x060A14, 0.55F});
            onFloor.band(feet, 0, reachM + lineM, lit(placed.colour, 0.2F).faded(0.4F));
        }
        onFloor.band(feet, reachM - lineM, reachM, placed.colour);
        if (isActive(figure)) {
            const Point3 ahead = point3Of(placed.shown.ahead);
            onFloor.rod(feet + ahead * reachM, feet + ahead * (reachM + 2 * lineM), lineM, placed.colour);
        }
        if (selected) {
            onFloor.band(feet, reachM + lineM, reachM + 2.3F * lineM, palette::text);
        }
    }

    void paintFigure(const PlacedFigure& placed) const {
        const AgentView& figure = *placed.figure;
        if (figure.unit->vehicle) {
            const float clearM = static_cast<float>(figure.unit->vehicle->altitudeM) + 2 * clutterM;
            paintVehicle(brush_.standingAt(placed.shown.feet).behind(relief_, clearM, 0.3F), figure,
                         placed.shown.motion, placed.colour);
            return;
        }
        const bool dead = figure.status == Status::Dead;
        const Point ahead = figure.unit->runMps == 0 ? Point{0, 1} : placed.shown.ahead;
        const Motion& motion = placed.shown.motion;
        // The view does not foreshorten someone who lies, so they would look a giant beside those who stand.
        const float size = size_ * (1 - 0.15F * std::max(motion.prone, motion.fallen));
        const float light = placed.shadowy ? 0.12F : 1.1F - (dead ? 0.45F * motion.fallen : 0);
        const Model model = arranged(modelOf(placed), {{}, ahead, size}, light);
        const Brush upright = brush_.standingAt(placed.shown.feet);
        if (placed.cutAway) {
            paintOutline(upright, dead ? Model() : model, placed.colour);
            return;
        }
        const Brush hidden = upright.behind(relief_, placed.shown.feet.z + clutterM, 0);
        // Someone who is only up to the waist behind a car needs no help to be seen.
        const Point3 middle = (model.back().from + model[model.size() / 2].from) * 0.5F;
        if (!dead && (hidden.hides(middle) || hidden.hides(model.back().from))) {
            paintOutline(upright, model, placed.colour);
        }
        paintSolid(hidden, model);
    }

    void paintThing(const Model& model, Spot place, Vec2 facing) const {
        const Point3 foot = raised(place);
        paintSolid(brush_.standingAt(foot).behind(relief_, foot.z + clutterM, 0),
                   arranged(model, {{}, pointOf(facing), size_}, 1));
    }

    void paintShield(const PlacedFigure& placed, float seconds) const {
        constexpr Colour sheen{0x8CE8F0};
        const float radiusM = (1 + static_cast<float>(placed.figure->unit->radiusM)) * size_;
        const Point3 middle{0, 0, 0.7F * radiusM};
        Brush upright = brush_.standingAt(placed.shown.feet);
        upright.disc(middle, radiusM, sheen.faded(0.16F + 0.05F * std::sin(seconds * 3)));
        upright.ring(middle, radiusM, 0.1F, sheen.faded(0.8F));
    }

private:
    /// Turned, sized and lit, with the farthest part first.
    Model arranged(Model model, const ModelTransform& transform, float light) const {
        std::erase_if(model, [&](const ModelPart& part) { return part.detail && size_ < detailedFrom * pixelM_; });
        const auto placed = [&](Point3 point) { return transform({point.x, point.y, point.z * figureStretch}); };
        for (ModelPart& part : model) {
            part = {placed(part.from), placed(part.to), std::max(part.radiusM * transform.size, 0.55F * pixelM_),
                    lit(part.colour, light), part.detail};
        }
        std::ranges::sort(model, {}, [](const ModelPart& part) {
            return (part.from.y + part.to.y) * northPerHeight + part.from.z + part.to.z;
        });
        return model;
    }

    /// A dark edge keeps a figure apart from any ground, and from its neighbours.
    void paintSolid(Brush brush, const Model& model) const {
        for (const ModelPart& part : model) {
            if (!part.detail) {
                brush.rod(part.from, part.to, part.radiusM + 0.9F * pixelM_,
                          figureEdge.faded(0.7F * part.colour.opacity * part.colour.opacity));
            }
        }
        for (const ModelPart& part : model) {
            brush.limb(part.from, part.to, part.radiusM, part.colour);
        }
    }

    void paintOutline(Brush brush, const Model& model, Colour colour) const {
        const float lineM = 1.1F * pixelM_ + 0.012F;
        for (const auto& [ink, marginM] : {std::pair(colour, lineM), std::pair(lit(colour, 0.3F), 0.0F)}) {
            for (const ModelPart& part : model) {
                if (!part.detail) {
                    brush.rod(part.from, part.to, part.radiusM + marginM, ink);
                }
            }
        }
    }

    const Brush& brush_;
    const Relief& relief_;
    float size_;
    float pixelM_;
};

std::vector<PlacedFigure> figuresInView(const Brush& brush, const FieldScene& scene, const Animator& animator) {
    constexpr float marginM = 8;
    std::vector<PlacedFigure> figures;
    scene.forEachFigure([&](const AgentView& figure) {
        const AnimatedFigure& shown = animator[figure.id];
        if (figure.status == Status::Escaped || figure.aboard != AgentId{} ||
            !brush.groundM().inset(-marginM).contains(groundBehind(shown.feet))) {
            return;
        }
        const SquadMemberView* soldier = scene.soldier(figure.id);
        const bool hostile = figure.side == battle::Faction::Aliens && isActive(figure);
        const Colour other = hostile ? palette::danger : palette::text;
        figures.push_back({&figure, soldier, shown, soldier ? colourOf(*soldier) : other, !scene.shows(figure.position),
                           scene.isOnlyAShape(figure)});
    });
    std::ranges::sort(figures, {}, [](const PlacedFigure& placed) {
        return std::tuple(placed.figure->position.level, isActive(*placed.figure), placed.shown.feet.y,
                          placed.figure->id);
    });
    return figures;
}

} // namespace

void paintFigures(const Brush& brush, const FieldScene& scene, const Animator& animator, const Relief& relief,
                  float size) {
    const FigurePainter painter(brush, relief, size);
    const std::vector<PlacedFigure> figures = figuresInView(brush, scene, animator);
    for (const PlacedFigure& placed : figures) {
        painter.paintMarker(placed, scene.isSelected(placed.figure->id));
    }
    for (const battle::GunView& gun : scene.view.guns) {
        if (scene.shows(gun.position)) {
            painter.paintThing(mountedGunModel(), gun.position, gun.facing);
        }
    }
    for (const battle::ObjectiveView& objective : scene.objectives()) {
        for (const Spot spot : objective.spots) {
            if (scene.shows(spot)) {
                painter.paintThing(objectiveModel(objective), spot, {0, 1});
            }
        }
    }
    for (const PlacedFigure& placed : figures) {
        painter.paintFigure(placed);
        if (placed.figure->shielded) {
            painter.paintShield(placed, scene.seconds());
        }
    }
}

} // namespace lw::ui::battlefield
