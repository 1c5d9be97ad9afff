#include "core/files.hpp"
#include "earth/atlas.hpp"
#include "earth/outlines.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace lw::earth {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Atlas& shippedAtlas() {
    static const Atlas atlas = test::must(Atlas::load(dataFolder() / "earth"));
    return atlas;
}

std::string codeAt(double latitude, double longitude) {
    const Country* country = shippedAtlas().countryAt(Position::at(latitude, longitude));
    return country ? country->code : "water";
}

std::string_view biomeNameAt(double latitude, double longitude) {
    return nameOf(shippedAtlas().biomeAt(Position::at(latitude, longitude)));
}

std::string errorForAtlas(std::string_view contents) {
    const test::ScratchFolder folder;
    folder.write("atlas.bin", contents);
    return test::errorOf(Atlas::load(folder.path()));
}

TEST(Atlas, NamesTheCountry) {
    EXPECT_EQ(codeAt(48.85, 2.35), "FR");
    EXPECT_EQ(shippedAtlas().countryAt(Position::at(55.75, 37.62))->name, "Russia");
}

TEST(Atlas, PutsHarbourTownsOnLand) {
    EXPECT_EQ(codeAt(45.44, 12.33), "IT");   // Venice
    EXPECT_EQ(codeAt(40.71, -74.01), "US");  // New York
    EXPECT_EQ(codeAt(-33.87, 151.21), "AU"); // Sydney
    EXPECT_EQ(codeAt(41.88, -87.63), "US");  // Chicago
}

TEST(Atlas, KnowsEnclavesAndOverseasTerritories) {
    EXPECT_EQ(codeAt(-29.5, 28.2), "LS");
    EXPECT_EQ(codeAt(4.9, -52.4), "GF");
    EXPECT_EQ(codeAt(78.22, 15.65), "SJ");
}

TEST(Atlas, HasWaterInOceansAndGreatLakes) {
    EXPECT_EQ(codeAt(30, -40), "water");
    EXPECT_EQ(codeAt(47.7, -87.5), "water");
    EXPECT_FALSE(shippedAtlas().isLand(Position::at(0, 0)));
}

TEST(Atlas, IsWholeAtThePolesAndTheDateLine) {
    EXPECT_EQ(codeAt(90, 0), "water");
    EXPECT_EQ(codeAt(-90, 0), "AQ");
    EXPECT_EQ(codeAt(67, 180), "RU");
    EXPECT_EQ(codeAt(67, -180), "RU");
    EXPECT_EQ(codeAt(0, 180), "water");
}

TEST(Atlas, ClassifiesBiomes) {
    EXPECT_EQ(biomeNameAt(30, -40), "ocean");
    EXPECT_EQ(biomeNameAt(72, -40), "ice");
    EXPECT_EQ(biomeNameAt(73, 100), "tundra");
    EXPECT_EQ(biomeNameAt(60, 100), "taiga");
    EXPECT_EQ(biomeNameAt(46, 136), "forest");
    EXPECT_EQ(biomeNameAt(48.5, 1.8), "farmland");
    EXPECT_EQ(biomeNameAt(49, 68), "steppe");
    EXPECT_EQ(biomeNameAt(24, 10), "desert");
    EXPECT_EQ(biomeNameAt(-3, 35), "savanna");
    EXPECT_EQ(biomeNameAt(-4, -63), "jungle");
}

TEST(Atlas, FindsTheNearestCity) {
    const City& city = shippedAtlas().nearestCity(Position::at(48.6, 2.5));
    EXPECT_EQ(city.name, "Paris");
    EXPECT_EQ(city.countryCode, "FR");
    EXPECT_TRUE(city.capital);
}

TEST(Atlas, ListsTheLargestCityFirst) {
    EXPECT_TRUE(std::ranges::is_sorted(shippedAtlas().cities(), std::greater(), &City::population));
}

TEST(Atlas, NamesAMissingFile) {
    const test::ScratchFolder folder;
    EXPECT_THAT(test::errorOf(Atlas::load(folder.path())), HasSubstr("atlas.bin: "));
    EXPECT_THAT(test::errorOf(loadOutlines(folder.path())), HasSubstr("outlines.bin: "));
}

TEST(Atlas, RefusesADamagedFile) {
    std::string bytes = test::must(readFile(dataFolder() / "earth" / "atlas.bin", 16 * mebibyte));
    const auto isDamaged = AllOf(HasSubstr("atlas.bin: "), HasSubstr("damaged"));
    EXPECT_THAT(errorForAtlas(bytes.substr(0, 9)), isDamaged);
    EXPECT_THAT(errorForAtlas(bytes.substr(0, bytes.size() / 2)), isDamaged);
    ++bytes[bytes.size() / 2];
    EXPECT_THAT(errorForAtlas(bytes), isDamaged);
    EXPECT_THAT(errorForAtlas(""), HasSubstr("not Earth data"));
}

TEST(Atlas, RefusesAFileThatIsWholeButEmpty) {
    // The checksum of nothing is zero.
    EXPECT_THAT(errorForAtlas(std::string("LWEARTH1") + std::string(4, '\0')), HasSubstr("damaged"));
}

TEST(Outlines, TellCoastsFromBorders) {
    const Outlines outlines = test::must(loadOutlines(dataFolder() / "earth"));
    const auto passNear = [](const std::vector<Outline>& lines, Position place) {
        return std::ranges::any_of(lines, [&](const Outline& line) {
            return std::ranges::any_of(line, [&](Position point) { return distance(point, place) < Km{30}; });
        });
    };
    const Position basel = Position::at(47.56, 7.59);
    const Position lisbon = Position::at(38.72, -9.14);
    EXPECT_TRUE(passNear(outlines.borders, basel));
    EXPECT_FALSE(passNear(outlines.coasts, basel));
    EXPECT_TRUE(passNear(outlines.coasts, lisbon));
    EXPECT_FALSE(passNear(outlines.borders, lisbon));
}

} // namespace
} // namespace lw::earth
