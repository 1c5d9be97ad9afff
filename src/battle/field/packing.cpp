/// A field's tiles as a save holds them.
#include "battle/field/field.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace lw::battle {
namespace {

constexpr const char* damagedField = "the battlefield is damaged";

/// The members that are saved as plain numbers. The ground and the feature, which come first, need a legend.
constexpr std::tuple plainMembers{&Tile::room,   &Tile::heightDm, &Tile::smoke,     &Tile::fire,  &Tile::structure,
                                  &Tile::facing, &Tile::fromWest, &Tile::fromNorth, &Tile::sooty, &Tile::outOfReach};

/// "value count value count ...", with each value passed through `numberFor`.
template <class Value, class NumberFor>
std::string runsOf(const std::vector<Tile>& tiles, Value Tile::* member, NumberFor numberFor) {
    std::string text;
    for (auto first = tiles.begin(); first != tiles.end();) {
        const Value value = (*first).*member;
        const auto end = std::find_if(first, tiles.end(), [&](const Tile& tile) { return tile.*member != value; });
        text.append(std::to_string(numberFor(value))).append(" ").append(std::to_string(end - first)).append(" ");
        first = end;
    }
    return text;
}

template <class Value, class ValueFor>
void readRuns(std::string_view text, std::vector<Tile>& tiles, Value Tile::* member, ValueFor valueFor) {
    const auto takeNumber = [&text] {
        std::size_t number = 0;
        const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
        const auto length = static_cast<std::size_t>(end - text.data());
        checkLoaded(fault == std::errc() && length < text.size(), damagedField);
        text.remove_prefix(length + 1);
        return number;
    };
    for (std::size_t filled = 0; filled < tiles.size();) {
        const Value value = valueFor(takeNumber());
        const std::size_t count = takeNumber();
        checkLoaded(count <= tiles.size() - filled, damagedField);
        for (const std::size_t end = filled + count; filled < end; ++filled) {
            tiles[filled].*member = value;
        }
    }
    checkLoaded(text.empty(), damagedField);
}

template <class Value>
void readPlainRuns(std::string_view text, std::vector<Tile>& tiles, Value Tile::* member) {
    readRuns(text, tiles, member, [](std::size_t number) {
        const auto value = static_cast<Value>(number);
        checkLoaded(static_cast<std::size_t>(value) == number, damagedField);
        return value;
    });
}

/// The rule's place in the legend, to which it is added if it is new.
template <class Rule>
std::ptrdiff_t placeInLegend(std::vector<Ref<Rule>>& legend, const Rule& rule) {
    const std::ptrdiff_t place = std::ranges::find(legend, Ref<Rule>(rule)) - legend.begin();
    if (place == std::ssize(legend)) {
        legend.emplace_back(rule);
    }
    return place;
}

template <class Rule>
auto numberInLegend(const std::vector<Ref<Rule>>& legend, std::size_t place) {
    checkLoaded(place < legend.size(), "the battlefield has unknown terrain");
    return legend[place]->number;
}

} // namespace

Field::Packed Field::pack() const {
    Packed packed;
    packed.planes.push_back(runsOf(
        tiles_, &Tile::ground, [&](Ground ground) { return placeInLegend(packed.grounds, types().ruleOf(ground)); }));
    packed.planes.push_back(runsOf(tiles_, &Tile::feature, [&](Feature feature) {
        return placeInLegend(packed.features, types().ruleOf(feature));
    }));
    const auto asNumber = [](auto value) { return static_cast<unsigned>(value); };
    std::apply([&](auto... member) { (packed.planes.push_back(runsOf(tiles_, member, asNumber)), ...); }, plainMembers);
    return packed;
}

void Field::unpack(const Packed& packed) {
    checkLoaded(side_ >= smallestField && side_ <= largestField &&
                    packed.planes.size() == 2 + std::tuple_size_v<decltype(plainMembers)>,
                damagedField);
    clearTiles();
    auto plane = packed.planes.begin();
    readRuns(*plane++, tiles_, &Tile::ground, [&](std::size_t place) { return numberInLegend(packed.grounds, place); });
    readRuns(*plane++, tiles_, &Tile::feature,
             [&](std::size_t place) { return numberInLegend(packed.features, place); });
    std::apply([&](auto... member) { (readPlainRuns(*plane++, tiles_, member), ...); }, plainMembers);
    checkTiles();
}

void Field::checkTiles() {
    checkLoaded(rooms.size() <= mostRooms && landmarks.size() <= mostLandmarks && lamps_.size() <= cellCount() &&
                    std::ranges::all_of(lamps_, [&](Cell lamp) { return contains(lamp); }),
                damagedField);
    checkLoaded(sky.sight > 0 && sky.sight <= 1 && sky.hearing > 0 && sky.hearing <= 2 && sky.fire >= 0,
                "the weather is absurd");
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        const Tile& tile = tiles_[i];
        checkLoaded(tile.room <= rooms.size(), "the battlefield has an unknown room");
        checkLoaded(tile.structure <= landmarks.size() && tile.facing <= Facing::North &&
                        (i >= cellsOnALevel() || tile.ground != Ground::Air),
                    damagedField);
        if (tile.smoke > 0 || tile.fire > 0) {
            smouldering_.push_back(i);
            noteIfAboutToExplode(cellOf(i));
        }
    }
}

} // namespace lw::battle
