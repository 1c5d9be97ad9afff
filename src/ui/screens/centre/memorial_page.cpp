#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

#include <ranges>

namespace lw::ui {
namespace {

TableRow rowOfFallen(const geoscape::Fallen& fallen, const rules::GeoRules& rules) {
    constexpr PerEnum<geoscape::Death, const char*> ends{{"In battle", "With a transport", "With a base"}};
    return {.cells = {{fallen.name},
                      {rules.ranks.find(fallen.rank) ? rules.ranks.find(fallen.rank)->name
                                                     : rankName(rules, fallen.experience),
                       fallen.experience, palette::muted},
                      {.text = capitalised(nameOf(fallen.role)), .colour = palette::muted},
                      {std::to_string(fallen.battles), fallen.battles},
                      {std::to_string(fallen.kills), fallen.kills},
                      {formatDate(fallen.time), inDays(fallen.time.time_since_epoch())},
                      {fmt::format("{}, near {}", ends[fallen.death], fallen.place)}}};
}

class MemorialPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        static constexpr std::array<Column, 7> columns{{{"Name", 200},
                                                        {"Rank", 84},
                                                        {"Role", 56},
                                                        {"Battles", 66, Align::Left, "How many the soldier fought in."},
                                                        {"Kills", 60, Align::Left, "Aliens that the soldier killed."},
                                                        {"Fell on", 150, Align::Left, "The day that the soldier died."},
                                                        {"How"}}};
        const auto& memorial = management().inventory().memorial;
        Rect body = panel(ui, area);
        takeHeading(ui, body, "They kept the watch", counted(static_cast<int>(memorial.size()), "name"),
                    std::ssize(memorial) == management().inventory().soldiersLost
                        ? "Every soldier who has died in this campaign."
                        : "More have died than the wall has room for. It keeps those who served longest.");
        std::vector<TableRow> rows(memorial.size());
        std::ranges::transform(memorial | std::views::reverse, rows.begin(),
                               [&](const auto& fallen) { return rowOfFallen(fallen, management().rules()); });
        table_.show(ui, body, columns, rows, "The wall is bare. Everyone has come home so far.");
    }

private:
    Table table_;
};

} // namespace

std::unique_ptr<Page> makeMemorialPage(Management& management) {
    return std::make_unique<MemorialPage>(management);
}

} // namespace lw::ui
