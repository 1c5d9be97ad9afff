#include "rules/maps/drawing.hpp"

#include "core/utf8.hpp"
#include "rules/maps/prefab.hpp"
#include "rules/xml/limits.hpp"

#include <fmt/format.h>

namespace lw::rules {
namespace {

constexpr auto longestPlanSide = static_cast<std::size_t>(longestPrefabSide);

/// Rows copied from a web page or a document are often indented with these.
constexpr std::u32string_view oddSpaces = U" \t\u00A0\u2007\u202F\u3000\u200B\uFEFF";

struct PlanRow {
    std::u32string characters;
    int line = 0;
};

std::vector<PlanRow> rowsOfPlan(const Element& plan) {
    std::vector<PlanRow> rows;
    for (const auto& [text, line] : plan.bodyLines()) {
        const bool ascii = std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 128; });
        std::u32string characters = ascii ? std::u32string(text.begin(), text.end()) : codePointsOf(text);
        characters.erase(0, characters.find_first_not_of(oddSpaces));
        characters.erase(characters.find_last_not_of(oddSpaces) + 1);
        if (!characters.empty()) {
            rows.push_back({std::move(characters), line});
        }
    }
    return rows;
}

/// The commonest, so that a slip in the first row is not blamed on all the others. `expected` wins a tie.
std::size_t usualRowLength(const std::vector<PlanRow>& rows, std::size_t expected) {
    const auto count = [&](std::size_t length) {
        return std::ranges::count_if(rows, [&](const PlanRow& row) { return row.characters.size() == length; });
    };
    std::size_t usual = expected;
    for (std::ptrdiff_t most = count(usual); const PlanRow& row : rows) {
        if (row.characters.size() != usual && count(row.characters.size()) > most) {
            usual = row.characters.size();
            most = count(usual);
        }
    }
    return usual;
}

class DrawingReader {
public:
    explicit DrawingReader(Drawings& drawings) : drawings_(drawings) {}

    void read(const Element& element) {
        Drawing& plan = drawings_.plans.emplace_back(Drawing{.element = element});
        const std::vector<PlanRow> rows = rowsOfPlan(element);
        if (rows.empty() || rows.size() > longestPlanSide) {
            refuse(plan, fmt::format("has {} rows, and must have from 1 to {}", rows.size(), longestPlanSide));
            return;
        }
        const std::size_t length = usualRowLength(rows, static_cast<std::size_t>(drawings_.width));
        if (length > longestPlanSide) {
            refuse(plan, fmt::format("has rows of {} characters, and the limit is {}", length, longestPlanSide));
            return;
        }
        checkSize(plan, static_cast<int>(length), static_cast<int>(rows.size()));
        plan.cells.reserve(length * rows.size());
        for (const PlanRow& row : rows) {
            addRow(plan, row, length);
        }
    }

private:
    static void refuse(Drawing& plan, std::string_view cause) {
        plan.element.reject(cause);
        plan.isSound = false;
    }

    void checkSize(Drawing& plan, int width, int depth) {
        if (drawings_.width == 0) {
            drawings_.width = width;
            drawings_.depth = depth;
        } else if (width != drawings_.width || depth != drawings_.depth) {
            refuse(plan,
                   fmt::format("is {} wide and {} deep, but the first plan of {} is {} by {}; fill it out with '-'",
                               width, depth, drawings_.label, drawings_.width, drawings_.depth));
        }
    }

    void addRow(Drawing& plan, const PlanRow& row, std::size_t length) {
        plan.lines.push_back(row.line);
        if (row.characters.size() != length) {
            plan.element.rejectLine(row.line, drawings_.label,
                                    fmt::format("this row is ragged: it has {} characters, and the others have {}",
                                                row.characters.size(), length));
            plan.isSound = false;
        }
        for (std::size_t x = 0; x < length; ++x) {
            plan.cells.push_back(placeOf(row.characters[std::min(x, row.characters.size() - 1)], plan));
        }
    }

    std::uint8_t placeOf(char32_t character, Drawing& plan) {
        const bool ascii = character < placesOfAscii_.size();
        if (ascii && placesOfAscii_[character]) {
            return *placesOfAscii_[character];
        }
        std::u32string& alphabet = drawings_.alphabet;
        const std::size_t place = std::min(alphabet.find(character), alphabet.size());
        if (place == limits::prefabCharacters) {
            if (plan.isSound) {
                refuse(plan, fmt::format("takes {} past the limit of {} different characters", drawings_.label,
                                         limits::prefabCharacters));
            }
            return 0;
        }
        if (place == alphabet.size()) {
            alphabet += character;
        }
        if (ascii) {
            placesOfAscii_[character] = static_cast<std::uint8_t>(place);
        }
        return static_cast<std::uint8_t>(place);
    }

    Drawings& drawings_;
    std::array<std::optional<std::uint8_t>, 128> placesOfAscii_;
};

} // namespace

void Drawings::reject(const Drawing& plan, std::size_t row, std::size_t column, std::string_view cause) const {
    plan.element.rejectLine(plan.lines[row], label, fmt::format("character {} of this row: {}", column + 1, cause));
}

Drawings readDrawings(const Element& prefab) {
    Drawings drawings{.label = fmt::format(R"(<prefab id="{:.64}">)", prefab.text("id", ""))};
    DrawingReader reader(drawings);
    for (const Element& plan : prefab.children("plan")) {
        reader.read(plan);
    }
    if (drawings.plans.empty()) {
        prefab.reject("a <plan> element is missing");
    }
    return drawings;
}

std::string quotedCharacter(char32_t character) {
    if (oddSpaces.find(character) != std::u32string_view::npos) {
        return character == '\t' ? "a tab" : "a space";
    }
    const std::string shown = fmt::format("'{}'", printable(utf8Of(character)));
    return character < 127 ? shown : fmt::format("{} (U+{:04X})", shown, static_cast<std::uint32_t>(character));
}

} // namespace lw::rules
