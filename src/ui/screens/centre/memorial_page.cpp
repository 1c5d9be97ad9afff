#include "ui/kit/widgets/table.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/figures.hpp"

#include <ranges>

namespace lw::ui {
namespace {

TableRow rowOfFallen(const geoscape::Fallen& fallen, const rules::GeoRules& rules) {
    constexpr PerEnum<geoscape::Death, Phrase> deaths{{phrase("In battle, near {city}"),
                                                       phrase("With a transport, near {city}"),
                                                       phrase("With a base, near {city}")}};
    const auto rank = rules.ranks.find(fallen.rank);
    return {.cells = {{verbatim(fallen.name)},
                      {rank ? shownName(*rank) : rankName(rules, fallen.experience), fallen.experience, palette::muted},
                      {.text = roleName(fallen.role), .colour = palette::muted},
                      {showDigits(fallen.battles), fallen.battles},
                      {showDigits(fallen.kills), fallen.kills},
                      {showDate(fallen.time), inDays(fallen.time.time_since_epoch())},
                      {translate(deaths[fallen.death], {{"city", verbatim(fallen.place)}})}}};
}

class MemorialPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const std::array<Column, 7> columns{
            {{tr("Name"), 200},
             {tr("Rank"), 84},
             {tr("Role"), 56},
             {tr("Battles"), 66, Align::Left, tr("How many the soldier fought in.")},
             {trc("column", "Kills"), 60, Align::Left, tr("Aliens that the soldier killed.")},
             {tr("Fell on"), 150, Align::Left, tr("The day that the soldier died.")},
             {trc("column", "How")}}};
        const auto& memorial = management().inventory().memorial;
        Rect body = panel(ui, area);
        takeHeading(ui, body, tr("They kept the watch"), trn("{count} name", "{count} names", std::ssize(memorial)),
                    std::ssize(memorial) == management().inventory().soldiersLost
                        ? tr("Every soldier who has died in this campaign.")
                        : tr("More have died than the wall has room for. It keeps those who served longest."));
        std::vector<TableRow> rows(memorial.size());
        std::ranges::transform(memorial | std::views::reverse, rows.begin(),
                               [&](const auto& fallen) { return rowOfFallen(fallen, management().rules()); });
        table_.show(ui, body, fitColumns(ui, body.w, columns, rows), rows,
                    tr("The wall is bare. Everyone has come home so far."));
    }

private:
    Table table_;
};

} // namespace

std::unique_ptr<Page> makeMemorialPage(Management& management) {
    return std::make_unique<MemorialPage>(management);
}

} // namespace lw::ui
