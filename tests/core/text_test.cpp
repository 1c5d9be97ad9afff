#include "core/money.hpp"
#include "core/text.hpp"

#include <gmock/gmock.h>

#include <array>
#include <limits>

namespace lw {

TEST(Text, ReadsOnlyWholeFiniteNumbers) {
    EXPECT_EQ(parseNumber(" 4200.5 "), 4200.5);
    EXPECT_EQ(parseNumber("+3"), 3);
    EXPECT_EQ(parseNumber("-1e3"), -1000);
    for (const char* text : {"", "12abc", "1,5", "inf", "nan", "1e999", "+-1", "1 2", "0x10"}) {
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
    }
}

TEST(Text, SplitsIntoWordsAtAnyRunOfSpace) {
    EXPECT_EQ(wordsIn(" one\ttwo \r\n three"), (std::vector<std::string>{"one", "two", "three"}));
    EXPECT_TRUE(wordsIn(" \n").empty());
}

TEST(Text, KnowsValidUtf8) {
    EXPECT_TRUE(isUtf8("Zürich 東京 🌍"));
    EXPECT_EQ(countCharacters("東京 🌍"), 4U);
    for (const char* text : {"Z\xFCrich", "\xC0\xAF", "\xED\xA0\x80", "\xE6\x9D", "\x80"}) {
        EXPECT_FALSE(isUtf8(text));
    }
}

TEST(Text, StepsByWholeCharactersAndOverEachWrongByte) {
    constexpr std::string_view text = "aé東🌍\xE6\x9D!";
    constexpr std::array<std::size_t, 8> starts{0, 1, 3, 6, 10, 11, 12, 13};
    for (std::size_t i = 1; i < starts.size(); ++i) {
        EXPECT_EQ(characterAfter(text, starts[i - 1]), starts[i]);
        EXPECT_EQ(characterBefore(text, starts[i]), starts[i - 1]);
    }
    EXPECT_EQ(characterBefore(text, 0), 0U);
    EXPECT_EQ(characterAfter(text, text.size()), text.size());
    EXPECT_EQ(codePointsOf(text), U"aé東🌍\uFFFD\uFFFD!");
    EXPECT_EQ(printable("é\n\xE6\x9D!"), "é\uFFFD\uFFFD\uFFFD!");
}

TEST(Text, EncodesOnlyRealCharacters) {
    EXPECT_EQ(utf8Of(U'🌍'), "🌍");
    EXPECT_EQ(utf8Of(0xD800), "");
    EXPECT_EQ(utf8Of(0x110000), "");
}

TEST(Text, SuggestsOnlyNearMisses) {
    constexpr std::array<std::string_view, 2> known{"speed-kmh", "name"};
    EXPECT_EQ(didYouMean("sped-kmh", known), "; did you mean 'speed-kmh'?");
    EXPECT_EQ(didYouMean("speed", known), "; did you mean 'speed-kmh'?");
    EXPECT_EQ(didYouMean("colour", known), "");
}

TEST(Money, IsWrittenInGroupsOfThree) {
    EXPECT_EQ(formatMoney({1250000}), "$1,250,000");
    EXPECT_EQ(formatMoney({-300}), "-$300");
    EXPECT_EQ(formatMoney({-123456}), "-$123,456");
}

TEST(Money, RefusesToOverflow) {
    const Money most{std::numeric_limits<std::int64_t>::max()};
    EXPECT_EQ(Money{5} * 3 - Money{1} + Money{2}, Money{16});
    EXPECT_THROW(most + Money{1}, std::overflow_error);
    EXPECT_THROW(-most - Money{2}, std::overflow_error);
    EXPECT_THROW(most * 2, std::overflow_error);
}

} // namespace lw
