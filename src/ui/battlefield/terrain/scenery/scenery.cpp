#include "ui/battlefield/terrain/scenery/scenery.hpp"

#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/art/relief.hpp"
#include "ui/battlefield/terrain/scenery/floors.hpp"
#include "ui/battlefield/terrain/scenery/models.hpp"
#include "ui/battlefield/terrain/scenery/pitched_roof.hpp"
#include "ui/battlefield/terrain/scenery/rounded_roof.hpp"
#include "ui/battlefield/terrain/scenery/wall_runs.hpp"
#include "ui/battlefield/terrain/scenery/walls.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

constexpr int blockSide = 8;

/// A cell's solids depend on no cell that is farther away.
constexpr int influenceCells = 5;

/// Past this many, each cell keeps only its first few, so that no mod can use up the memory.
constexpr std::size_t mostSolids = 600'000;
constexpr std::size_t fewSolids = 4;

CellBox widened(CellBox box, int cells) {
    return {box.west - cells, box.north - cells, box.east + cells, box.south + cells};
}

/// Whether a cell is so far in under a floor or a roof that no door, window or hole shows it.
bool isBuried(const Survey& survey, Cell cell) {
    constexpr int reach = 2;
    if (survey.isOpenAir(cell)) {
        return false;
    }
    for (int y = cell.y - reach; y <= cell.y + reach; ++y) {
        for (int x = cell.x - reach; x <= cell.x + reach; ++x) {
            const Cell near{x, y, cell.level};
            if (!survey.showsFloor(near + battle::oneLevel) || survey.isOpenAir(near) ||
                survey.traitsAt(near).kind == battle::FeatureKind::Stairs) {
                return false;
            }
        }
    }
    return true;
}

/// Where two lists of solids differ, leaving out what they start and end with alike.
Extent differenceOf(const Solids& before, const Solids& after) {
    const auto [firstBefore, firstAfter] = std::ranges::mismatch(before, after);
    const auto [lastBefore, lastAfter] = std::mismatch(before.rbegin(), std::reverse_iterator(firstBefore),
                                                       after.rbegin(), std::reverse_iterator(firstAfter));
    Extent extent;
    const auto add = [&](const Solid& solid) { extent.add(solid.extent); };
    std::for_each(firstBefore, lastBefore.base(), add);
    std::for_each(firstAfter, lastAfter.base(), add);
    return extent;
}

} // namespace

Scenery::Scenery(const battle::BattleView& view, const Cutaway& cutaway)
    : survey_(view), columns_(view.field->side(), view.field->side()), states_(view.field->cellCount()) {
    for (RoofPlan& plan : findRoofs(survey_)) {
        if (plan.art->roof >= rules::RoofShape::Dome) {
            roofs_.push_back(std::make_unique<RoundedRoof>(std::move(plan), survey_));
        } else {
            roofs_.push_back(std::make_unique<PitchedRoof>(std::move(plan)));
        }
    }
    const int side = view.field->side();
    for (int y = 0; y < side; y += blockSide) {
        for (int x = 0; x < side; x += blockSide) {
            Block& block =
                blocks_.emplace_back(CellBox{x, y, x + blockSide, y + blockSide}.within(CellBox::of(*view.field)));
            for (const auto& roof : roofs_) {
                const CellBox shared = widened(roof->plan().box, 3).within(block.cells);
                if (shared.west < shared.east && shared.north < shared.south) {
                    block.roofs.push_back(roof.get());
                }
            }
        }
    }
    moods_.fill({2 * side, 2 * side});
    survey_.follow(view, cutaway);
    Changes all;
    findChangedColumns(all);
    rebuild(Mask(side, side, 1), all);
}

Scenery::Changes Scenery::follow(const battle::BattleView& view, const Cutaway& cutaway) {
    const std::pair now(view.elapsed, view.field->revision());
    Changes changes;
    if (survey_.follow(view, cutaway) || followed_ != now) {
        followed_ = now;
        rebuild(findChangedColumns(changes), changes);
    }
    return changes;
}

/// The ground is in the lowest byte.
std::uint64_t Scenery::stateOf(Cell cell) const {
    const battle::Tile& tile = survey_.field()[cell];
    auto state = static_cast<std::uint64_t>(tile.ground);
    if (tile.ground == Ground::Air && tile.feature == Feature::None) {
        return state;
    }
    const bool built = tile.structure != 0 || tile.room != 0 || cell.level > 0 || survey_.isWalling(cell);
    state |= static_cast<std::uint64_t>(tile.feature) << 8U | static_cast<std::uint64_t>(tile.facing) << 24U |
             static_cast<std::uint64_t>(tile.sooty) << 26U;
    return !built ? state
                  : state | static_cast<std::uint64_t>(survey_.isShown(cell)) << 27U |
                        static_cast<std::uint64_t>(survey_.isCut(cell)) << 28U |
                        static_cast<std::uint64_t>(survey_.isUnseen(cell)) << 29U;
}

Mask Scenery::findChangedColumns(Changes& changes) {
    const Field& field = survey_.field();
    const bool first = solidCount_ == 0 && !followed_;
    Mask stale(field.side(), field.side());
    for (int level = 0; level < battle::mostLevels; ++level) {
        CellBox::of(field).forEach(level, [&](Cell cell) {
            const std::uint64_t now = stateOf(cell);
            const std::uint64_t before = std::exchange(states_[field.indexOf(cell)], now);
            if (before == now || first) {
                return;
            }
            widened({cell.x, cell.y, cell.x + 1, cell.y + 1}, influenceCells)
                .within(CellBox::of(field))
                .forEach(0, [&](Cell near) { stale.row(near.y)[near.x] = 1; });
            if (level == 0 && ((before ^ now) & 0xFFU) != 0) {
                changes.land.push_back(cell);
            }
            if (((before ^ now) >> 26U & 1U) != 0) {
                changes.places.push_back(
                    {point3Of(cell, floorHeightM(level) - 1) - Point3{1.6F, 1.6F, 0},
                     point3Of(cell, floorHeightM(level + 1) + highestRoofM) + Point3{1.6F, 1.6F, 0}});
            }
        });
    }
    return stale;
}

void Scenery::rebuild(const Mask& stale, Changes& changes) {
    for (Block& block : blocks_) {
        block.cells.forEach(0, [&](Cell cell) {
            if (stale.row(cell.y)[cell.x] == 0) {
                return;
            }
            Column& column = columns_.row(cell.y)[cell.x];
            solidCount_ -= column.solids.size();
            const Column before = std::exchange(column, build(block, cell));
            solidCount_ += column.solids.size();
            block.extent.add(column.extent);
            if (const Extent changed = differenceOf(before.solids, column.solids); !changed.empty()) {
                changes.places.push_back(changed);
            }
            updateMoods(cell, changes);
        });
    }
}

Scenery::Column Scenery::build(const Block& block, Cell foot) {
    scratch_.clear();
    for (Cell cell = foot; cell.level < battle::mostLevels; ++cell.level) {
        if ((survey_.hasFloor(cell) || survey_[cell].feature != Feature::None) && survey_.isShown(cell) &&
            !isBuried(survey_, cell)) {
            addCell(scratch_, block, cell);
        }
    }
    for (const Roof* roof : block.roofs) {
        roof->addOver(scratch_, survey_, foot);
    }
    if (solidCount_ > mostSolids) {
        scratch_.resize(std::min(scratch_.size(), fewSolids));
    }
    Column column{scratch_};
    for (const Solid& solid : column.solids) {
        column.extent.add(solid.extent);
    }
    return column;
}

void Scenery::addCell(Solids& solids, const Block& block, Cell cell) const {
    const auto roof = std::ranges::find_if(block.roofs, [&](const Roof* each) {
        return each->plan().first.level == cell.level && each->plan().has(cell.x, cell.y);
    });
    const battle::Tile& tile = survey_[cell];
    const auto footUnder = [&](Point at) {
        return roof == block.roofs.end() ? floorHeightM(cell.level) : (*roof)->heightAt(at) - 0.2F;
    };
    if (roof == block.roofs.end()) {
        addFloor(solids, survey_, cell);
    }
    if (survey_.isWalling(cell)) {
        addWalling(solids, survey_, cell);
        return;
    }
    if (survey_.isUnseen(cell)) {
        return;
    }
    addGroundParts(solids, survey_, cell, footUnder(middleOf(cell)));
    if (tile.feature != Feature::None && tile.fromWest == 0 && tile.fromNorth == 0) {
        const Point middle = pointOf(cell) + pointOf(survey_.field().footprintOf(tile.feature, tile.facing)) * 0.5F;
        addThing(solids, survey_, cell, footUnder(middle), wallColourNear(survey_, cell));
    }
}

void Scenery::updateMoods(Cell foot, Changes& changes) {
    for (Cell cell = foot; cell.level < battle::mostLevels; ++cell.level) {
        const bool nearSoot = survey_[cell].sooty || std::ranges::any_of(battle::neighbours, [&](Cell step) {
                                  return survey_[cell + step].sooty;
                              });
        const auto moodOf = [&](Cell owner) {
            return Mood{survey_.roomAt(owner) != 0, survey_.isUnseen(owner), nearSoot};
        };
        const Mood own = moodOf(cell);
        bool changed = false;
        for (const Cell corner : std::span(battle::neighbours).last<4>()) {
            const Mood now = survey_.isWalling(cell) ? moodOf(survey_.ownerOfQuarter(cell, corner)) : own;
            Mood& mood = moods_[static_cast<std::size_t>(cell.level)].row(
                2 * cell.y + (corner.y + 1) / 2)[2 * cell.x + (corner.x + 1) / 2];
            changed = std::exchange(mood, now).unseen != now.unseen || changed;
        }
        if (changed) {
            changes.places.push_back({point3Of(cell, floorHeightM(cell.level)) - Point3{1, 1, 0.5F},
                                      point3Of(cell, floorHeightM(cell.level + 1)) + Point3{1, 1, 0}});
        }
    }
}

} // namespace lw::ui::battlefield
