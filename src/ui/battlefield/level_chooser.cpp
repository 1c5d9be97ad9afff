#include "ui/battlefield/level_chooser.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

/// How much each figure counts towards opening its level.
constexpr float selectedWeight = 1000;
constexpr float soldierWeight = 10;
constexpr float enemyWeight = 6;
constexpr float firingFactor = 2;
constexpr float hiddenFactor = 0.02F;
/// The level that is open stays so until another clearly outweighs it.
constexpr float loyalty = 1.4F;

constexpr float changingSeconds = 0.7F;
constexpr float revealingSeconds = 1.2F;
constexpr float closingSeconds = 3;

struct Claims {
    std::array<float, battle::mostLevels> weights{};
    bool occupied = false;
    bool bySelected = false;
};

/// The structure that someone is in or on, or 0. A yard does not count.
std::uint8_t structureHolding(const battle::Field& field, Cell cell) {
    if (cell.level > 0 || field[cell].room != 0) {
        return field[cell].structure;
    }
    for (Cell above = cell + battle::oneLevel; field.contains(above); ++above.level) {
        if (field.hasFloor(above)) {
            return field[above].structure;
        }
    }
    return 0;
}

/// The structure whose higher floors lie between the eye and someone's chest, or 0.
std::uint8_t structureHiding(const battle::Field& field, battle::Spot place) {
    constexpr float chestM = 1.2F;
    for (int level = place.level + 1; level < battle::mostLevels; ++level) {
        const Point shift = FieldProjection().rise * (chestM - floorHeightM(level - place.level));
        const Cell cell = cellAt(onLevel(place + vectorOf(shift), level));
        if (field.contains(cell) && field.hasFloor(cell) && field[cell].structure != 0) {
            return field[cell].structure;
        }
    }
    return 0;
}

float claimOf(const AgentView& figure, const FieldScene& scene) {
    const bool soldier = figure.side == battle::Faction::Squad;
    const bool alive = isActive(figure) || figure.status == battle::Status::Down;
    const bool enemy = figure.side == battle::Faction::Aliens && isActive(figure);
    if (!enemy && (!soldier || !alive)) {
        return 0;
    }
    if (scene.isSelected(figure.id)) {
        return selectedWeight;
    }
    return (soldier ? soldierWeight : enemyWeight) * (figure.sinceFiring < 4s ? firingFactor : 1);
}

std::map<std::uint8_t, Claims> claimsIn(const FieldScene& scene) {
    const battle::Field& field = *scene.view.field;
    std::map<std::uint8_t, Claims> claims;
    scene.forEachFigure([&](const AgentView& figure) {
        const float weight = claimOf(figure, scene);
        if (weight == 0) {
            return;
        }
        const auto level = static_cast<std::size_t>(figure.position.level);
        Claims& around = claims[structureHolding(field, cellAt(figure.position))];
        around.weights[level] += weight;
        around.occupied = true;
        around.bySelected = around.bySelected || scene.isSelected(figure.id);
        claims[structureHiding(field, figure.position)].weights[level] +=
            hiddenFactor * std::min(weight, soldierWeight);
    });
    claims.erase(0);
    return claims;
}

int weightiestLevel(Claims claims, int open) {
    if (open != Cutaway::whole) {
        claims.weights[static_cast<std::size_t>(open)] *= loyalty;
    }
    const auto heaviest = static_cast<int>(std::ranges::max_element(claims.weights) - claims.weights.begin());
    return std::ranges::max(claims.weights) > 0 ? heaviest : Cutaway::whole;
}

float delaySeconds(const Claims& claims, int from, int to) {
    if (to == Cutaway::whole) {
        return closingSeconds;
    }
    if (!claims.occupied) {
        return revealingSeconds;
    }
    return claims.bySelected || from == Cutaway::whole ? 0 : changingSeconds;
}

} // namespace

Cutaway LevelChooser::choose(const FieldScene& scene) {
    // At first, and once time has stopped for good, there is nothing to wait for.
    const bool waits = choseAtSeconds_ && !scene.view.outcome;
    const float passed =
        waits ? (scene.seconds() - *choseAtSeconds_) / static_cast<float>(scene.speed) : closingSeconds;
    choseAtSeconds_ = scene.seconds();
    std::map<std::uint8_t, Claims> claims = claimsIn(scene);
    for (const auto& [structure, unused] : claims) {
        openings_.try_emplace(structure);
    }
    Cutaway cutaway;
    for (auto& [structure, opening] : openings_) {
        const Claims& made = claims[structure];
        const int wanted = weightiestLevel(made, opening.level);
        opening.wantedForSeconds =
            passed + (std::exchange(opening.wanted, wanted) == wanted ? opening.wantedForSeconds : 0);
        if (opening.wantedForSeconds >= delaySeconds(made, opening.level, wanted)) {
            opening.level = wanted;
        }
        cutaway.cut(structure, opening.level);
    }
    return cutaway;
}

int highestLevelOf(const battle::Field& field) {
    for (std::size_t index = field.cellCount(); index-- > field.cellsOnALevel();) {
        if (const Cell cell = field.cellOf(index); field.hasFloor(cell)) {
            return cell.level;
        }
    }
    return 0;
}

} // namespace lw::ui::battlefield
