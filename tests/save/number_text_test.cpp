#include "core/random.hpp"
#include "save/number_text.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <iomanip>
#include <limits>
#include <sstream>

namespace lw::save {
namespace {

std::string writtenIn(const std::locale& locale, double number) {
    std::ostringstream stream;
    stream.imbue(locale);
    stream << number << ' ' << std::scientific << std::setprecision(17) << number;
    return stream.str();
}

TEST(NumberText, IsWhatTheClassicLocaleWritesAndReadsBackToTheBit) {
    using Limits = std::numeric_limits<double>;
    std::vector<double> numbers{0.0, -0.0, 1, 0.1, Limits::max(), Limits::min(), Limits::denorm_min()};
    Random random(Seed{1}, "numbers");
    while (numbers.size() < 5000) {
        if (const auto any = std::bit_cast<double>(random.bits()); std::isfinite(any)) {
            numbers.insert(numbers.end(), {any, random.between(-1, 1)});
        }
    }
    for (const double number : numbers) {
        const std::string text = writtenIn(writingLocale(), number);
        ASSERT_EQ(text, writtenIn(std::locale::classic(), number));
        const std::string exact = text.substr(text.find(' '));
        ASSERT_EQ(std::bit_cast<std::uint64_t>(TextBuffer(exact).takeDouble().value()),
                  std::bit_cast<std::uint64_t>(number));
    }
}

TEST(NumberText, RefusesWhatIsNoFiniteNumber) {
    for (const std::string text : {"", " ", "x", "-", "nan", "inf", "1e999"}) {
        EXPECT_EQ(TextBuffer(text).takeDouble(), std::nullopt) << text;
    }
}

} // namespace
} // namespace lw::save
