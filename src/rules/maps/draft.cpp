#include "rules/maps/draft.hpp"

namespace lw::rules {

KeyNature natureOf(const Key& key, const TerrainTypes& types) {
    const auto isKind = [&](FeatureKind kind) {
        return [&types, kind](Feature feature) { return types[feature].kind == kind; };
    };
    const bool keeps = key.keep != Keep::Nothing;
    const bool hasFeature = key.feature.any([](Feature feature) { return feature != Feature::None; });
    const bool bears = hasFeature && key.chance == 1 && key.feature.all([&](Feature feature) {
        return types[feature].kind != FeatureKind::Thing || types[feature].solidM >= storeyM;
    });
    KeyNature nature{
        .hasGround = keeps || !key.ground.empty(),
        .keeps = keeps,
        .firm = key.ground.all([&](Ground ground) { return types[ground].walkable; }),
        .outdoors = key.outdoors || keeps || key.ground.any([&](Ground ground) { return !types[ground].built; }),
        .plainFloor = !key.outdoors && !hasFeature && !key.ground.empty() && key.ground.first() == Ground::Floor,
        .hasFeature = hasFeature,
        .blocks = key.feature.any([&](Feature feature) { return !types[feature].walkable; }),
        .divides = key.feature.any([&](Feature feature) { return types[feature].dividesRooms(); }),
        .door = hasFeature && key.feature.all(isKind(FeatureKind::Door)),
        .opening = key.feature.any([&](Feature feature) {
            return types[feature].kind == FeatureKind::Window ||
                   (types[feature].dividesRooms() && types[feature].walkable);
        }),
        .stairs = key.feature.any(isKind(FeatureKind::Stairs)),
        .bears = bears,
        .marksRoom = !key.room.empty(),
        .post = !key.post.empty()};
    for (const auto& option : key.feature.options) {
        nature.width = std::max(nature.width, types[option.value].width);
        nature.length = std::max(nature.length, types[option.value].length);
    }
    return nature;
}

Draft::Draft(int width, int depth, std::span<const std::span<const std::uint8_t>> storeys, bool cutShort,
             const DraftKeys& keys, Reject reject)
    : keys_(keys), reject_(std::move(reject)), storeys_(static_cast<int>(storeys.size())), south_(width + 2),
      up_(south_ * (depth + 2)), sides_{1, south_, -1, -south_} {
    blueprint_ = {.width = width, .depth = depth, .levels = std::min(storeys_ + 1, mostLevels), .keys = keys.keys};
    const int count = up_ * blueprint_.levels;
    squares_.assign(static_cast<std::size_t>(count), {.border = true});
    for (int level = 0; level < blueprint_.levels; ++level) {
        const std::uint8_t* drawn = level < storeys_ ? storeys[static_cast<std::size_t>(level)].data() : nullptr;
        forSquares(level, [&](SquareIndex index, const Square& square) {
            lay(index, drawn != nullptr ? *drawn++ : keys.air);
            if (square.is.stairs && cutShort && level == storeys_ - 1) {
                lay(index, keys.floor);
                at(index).is.hasGround = false;
                at(index).is.plainFloor = false;
            } else if (square.is.hasFeature || square.is.post) {
                standing_.push_back(index);
            }
        });
    }
}

void Draft::lay(SquareIndex index, std::uint8_t key) {
    Square& square = at(index);
    square = {.cell = {.key = key, .groundKey = key}, .is = keys_->natures[key]};
    if (square.is.keeps && index >= up_) {
        square.air = true;
        square.is.firm = false;
    }
}

void Draft::giveGround(SquareIndex index, std::uint8_t key) {
    Square& square = at(index);
    square.cell.groundKey = key;
    square.air = false;
    square.is.hasGround = true;
    square.is.keeps = keys_->natures[key].keeps;
    square.is.firm = keys_->natures[key].firm;
}

void Draft::forgetSeen() {
    for (Square& square : squares_) {
        square.seen = false;
    }
}

Blueprint Draft::finish(PrefabKind kind, const Choice<Ref<FurnishingRule>>& unmarked) && {
    for (int level = 0; level < storeys_; ++level) {
        findRooms(level, unmarked);
    }
    lendGrounds();
    for (int level = 0; level < storeys_ && keys_->roof; ++level) {
        addRoofs(level);
    }
    const bool stairsAreSound = addLandings();
    standFeatures();
    checkDoors();
    checkSupport();
    findWays();
    // Stairs to nowhere are the one mistake, and not every room above them.
    checkReach(stairsAreSound ? storeys_ : 1);
    keepWaysClear();
    findStructures(kind);
    blueprint_.cells.reserve(blueprint_.indexOf({0, 0, blueprint_.levels}));
    for (int level = 0; level < blueprint_.levels; ++level) {
        forSquares(level,
                   [&](SquareIndex /*index*/, const Square& square) { blueprint_.cells.push_back(square.cell); });
    }
    return std::move(blueprint_);
}

} // namespace lw::rules
