#include "ui/globe/country_map.hpp"

#include "ui/kit/paint/bands.hpp"

namespace lw::ui {

Mask mapCountries(const earth::Atlas& atlas, int columns, int rows) {
    // A row is mostly long runs of one country, so it is sampled finely only where two samples differ.
    constexpr int stride = 6;
    Mask map(columns, rows);
    const auto countryAt = [&](int x, int y) {
        const earth::Country* country =
            atlas.countryAt(earth::Position::at(90 - 180 * (y + 0.5) / rows, 360 * (x + 0.5) / columns - 180));
        const std::ptrdiff_t number = country ? 1 + (country - atlas.countries().data()) : 0;
        return static_cast<std::uint8_t>(number < 256 ? number : 0);
    };
    inBands(0, rows, [&](int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            std::uint8_t* row = map.row(y);
            row[0] = countryAt(0, y);
            for (int left = 0; left < columns - 1; left += stride) {
                const int right = std::min(left + stride, columns - 1);
                row[right] = countryAt(right, y);
                for (int x = left + 1; x < right; ++x) {
                    row[x] = row[left] == row[right] ? row[left] : countryAt(x, y);
                }
            }
        }
    });
    return map;
}

} // namespace lw::ui
