/// The field as the picture sees it: which cells are shown, and the art and the colours that each has.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/cutaway.hpp"
#include "ui/battlefield/terrain/scenery/biome_look.hpp"
#include "ui/battlefield/terrain/scenery/cell_map.hpp"
#include "ui/battlefield/terrain/solids/solid.hpp"

namespace lw::ui::battlefield {

using battle::Feature;
using battle::Field;
using battle::Ground;
using rules::FeatureArt;
using rules::GroundArt;

inline constexpr auto fourSides = std::span(battle::neighbours).first<4>();

/// The colours that were chosen for one thing.
struct Palette {
    const BiomeLook* biome = nullptr;
    Pixel paint = 0;
    std::optional<Pixel> trim;
    Pixel wall = 0;

    Pixel operator()(const rules::ArtColour& colour) const;
    Material materialOf(const rules::TerrainArt& art, Material::Use use) const;
};

class Survey {
public:
    explicit Survey(const battle::BattleView& view);

    /// Says whether the rooms that were seen or the cutaway have changed.
    bool follow(const battle::BattleView& view, const Cutaway& cutaway);

    const Field& field() const { return *field_; }
    const BiomeLook& biomeLook() const { return biomeLook_; }
    bool isUnderground() const { return underground_; }
    bool isSnowy() const;

    /// Off the field there is only air.
    const battle::Tile& operator[](Cell cell) const { return field_->contains(cell) ? (*field_)[cell] : air; }
    const battle::FeatureTraits& traitsAt(Cell cell) const { return field_->traitsOf((*this)[cell].feature); }
    bool hasFloor(Cell cell) const { return (*this)[cell].ground != Ground::Air; }

    bool isShown(Cell cell) const { return cell.level <= cutLevelAt(cell); }
    bool isCut(Cell cell) const { return cell.level == cutLevelAt(cell); }
    bool showsFloor(Cell cell) const { return hasFloor(cell) && isShown(cell); }
    /// In a room, or in the air of a tall one.
    battle::RoomNumber roomAt(Cell cell) const;
    bool isUnseen(Cell cell) const { return roomAt(cell) != 0 && !roomsSeen_[roomAt(cell) - 1U]; }
    /// Whether a wall of any height, a window or a door runs through it.
    bool isWalling(Cell cell) const { return walling_[static_cast<std::size_t>((*this)[cell].feature)] != 0; }
    bool isOpenAir(Cell cell) const { return roomAt(cell) == 0 && !traitsAt(cell).dividesRooms(); }

    /// A wall takes only the middle of its cell, so each quarter of that belongs with a neighbour. `corner` is
    /// diagonal.
    Cell ownerOfQuarter(Cell cell, Cell corner) const;

    const GroundArt& groundArt(Cell cell) const;
    const FeatureArt& featureArt(Cell cell) const;
    Palette paletteOf(const rules::TerrainArt& art, Cell cell, rules::PaintBy usually) const;

private:
    static constexpr battle::Tile air{.ground = Ground::Air};

    int cutLevelAt(Cell cell) const { return cutaway_.levelOf((*this)[cell].structure); }
    bool suits(const rules::ArtVariant& variant, Cell cell) const;
    template <class Rule>
    const auto& artOf(const rules::Catalog<Rule>& catalog, std::size_t number, Cell cell) const;

    Ref<Field> field_;
    earth::Biome biome_;
    bool underground_;
    BiomeLook biomeLook_;
    std::vector<std::uint8_t> walling_; ///< By feature.
    std::vector<bool> roomsSeen_;
    Cutaway cutaway_;
};

} // namespace lw::ui::battlefield
