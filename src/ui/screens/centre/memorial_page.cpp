#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/centre/soldier_story.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"
#include "words/diary.hpp"
#include "words/figures.hpp"

#include <map>
#include <ranges>

namespace lw::ui {
namespace {

constexpr float plaqueHeight = 164;
constexpr float leastPlaqueWidth = 440;

Text rankOfFallen(const geoscape::Fallen& fallen, const rules::GeoRules& rules) {
    const auto rank = rules.ranks.find(fallen.rank);
    return rank ? shownName(*rank) : rankName(rules, fallen.experience);
}

Text deathOf(const geoscape::Fallen& fallen) {
    constexpr PerEnum<geoscape::Death, Phrase> deaths{
        {phrase("In battle, near {city}"), phrase("With a transport, near {city}"), phrase("With a base, near {city}"),
         phrase("A prisoner, taken near {city}")}};
    return translate(deaths[fallen.death],
                     {{"city", placeName(fallen.place)}, {"name", personName(fallen.name, fallen.persona.looks.sex)}});
}

void paintPlaque(Ui& ui, Rect area, const geoscape::Fallen& fallen, const Management& management) {
    Rect top = area.takeTop(largeFace, space::small);
    face(ui, top.takeLeft(largeFace, 12), sitterOf(fallen));
    label(ui, top.takeTop(lineHeight(Type::Heading)), fullNameOf(fallen.name, fallen.persona), {Type::Heading});
    for (const Text& line : {joined({rankOfFallen(fallen, management.rules()), roleName(fallen.role),
                                     originOf(fallen.persona, management.allRules())},
                                    " · "),
                             joined({trn("{count} battle", "{count} battles", fallen.battles),
                                     trn("{count} kill", "{count} kills", fallen.kills)},
                                    " · "),
                             showDate(fallen.time), deathOf(fallen)}) {
        label(ui, top.takeTop(lineHeight(Type::Small)), line, {Type::Small, palette::muted});
    }
    paragraph(ui, area,
              wordEntry(fallen.epitaph, personName(fallen.name, fallen.persona.looks.sex), management.allRules()));
}

class RemembranceDialog final : public Dialog {
public:
    RemembranceDialog(const Management& management, geoscape::Fallen fallen)
        : management_(management), fallen_(std::move(fallen)) {}

    void show(Ui& ui) override {
        Rect body = frame(ui, tr("They kept the watch"), 560, 480);
        paintPlaque(ui, body.takeTop(plaqueHeight - space::small), fallen_, management_);
        story_.show(ui, body, [&](Rect& rest) {
            takeParagraph(ui, rest, pastOf(fallen_.persona, management_.allRules()), {Type::Small, palette::muted});
            takeMedals(ui, rest, management_.rules(), fallen_.medals);
            for (const geoscape::DiaryEntry& entry : fallen_.diary) {
                rest.takeTop(space::tiny);
                takeParagraph(ui, rest, showDate(entry.time), {Type::Small, palette::muted}, 0);
                takeParagraph(
                    ui, rest,
                    wordEntry(entry, personName(fallen_.name, fallen_.persona.looks.sex), management_.allRules()),
                    {Type::Small}, space::tiny);
            }
        });
    }

private:
    const Management& management_;
    geoscape::Fallen fallen_;
    Scroller story_;
};

enum class WallOrder : std::uint8_t { Name, Rank, Role, Battles, Kills, Date, Death };
constexpr auto namesOf(WallOrder /*tag*/) {
    return names("name", "rank", "role", "battles", "kills", "date", "death");
}

/// Figures start with the largest, and words with A.
std::pair<double, std::string> placeOnWall(const geoscape::Fallen& fallen, WallOrder order) {
    switch (order) {
    case WallOrder::Name: return {0, fallen.name};
    case WallOrder::Rank: return {-fallen.experience, ""};
    case WallOrder::Role: return {0, roleName(fallen.role).shown()};
    case WallOrder::Battles: return {-fallen.battles, ""};
    case WallOrder::Kills: return {-fallen.kills, ""};
    case WallOrder::Death: return {0, deathOf(fallen).shown()};
    case WallOrder::Date: break;
    }
    return {-inDays(fallen.time.time_since_epoch()), ""};
}

class MemorialPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        const auto& memorial = management().people().memorial;
        Rect body = panel(ui, area);
        takeHeading(ui, body, tr("They kept the watch"), trn("{count} name", "{count} names", std::ssize(memorial)),
                    std::ssize(memorial) == management().people().soldiersLost
                        ? tr("Every soldier who has died in this campaign.")
                        : tr("More have died than the wall has room for. It keeps those who served longest."));
        takeOrders(ui, body);
        if (memorial.empty()) {
            paragraph(ui, body, tr("The wall is bare. Everyone has come home so far."), {Type::Body, palette::muted});
        }
        std::multimap<std::pair<double, std::string>, const geoscape::Fallen*> plaques;
        for (const geoscape::Fallen& fallen : memorial | std::views::reverse) {
            plaques.emplace(placeOnWall(fallen, order_), &fallen);
        }
        const int across = std::max(1, static_cast<int>(body.w / leastPlaqueWidth));
        wall_.show(ui, body, [&](Rect& rest) {
            Rect line;
            for (int i = 0; const auto& [place, fallen] : plaques) {
                line = i % across == 0 ? rest.takeTop(plaqueHeight, space::small) : line;
                showPlaque(ui, line.column(i++ % across, across, space::small), *fallen);
            }
        });
        body.takeTop(std::max(wall_.contentHeight(), factHeight));
        fillSpareRoom(ui, body, memorial.empty() ? "facility-quarters" : "memorial");
    }

private:
    void takeOrders(Ui& ui, Rect& area) {
        constexpr PerEnum<WallOrder, Phrase> columns{{phrase("Name"), phrase("Rank"), phrase("Role"), phrase("Battles"),
                                                      phraseIn("column", "Kills"), phrase("Fell on"),
                                                      phraseIn("column", "How")}};
        Rect line = area.takeTop(24, space::small);
        for (const WallOrder order : allOf<WallOrder>()) {
            const Text column = translate(columns[order]);
            const Text action = tr("Sort by {column}", {{"column", column}});
            const Rect place = line.takeLeft(textWidth(ui, column, Type::Caption) + 2 * space::small, space::tiny);
            order_ = row(ui, place, {action, asSentence(action)}) ? order : order_;
            label(ui, place, column,
                  {Type::Caption, order == order_ ? palette::accent : palette::muted, Align::Centre});
        }
    }

    void showPlaque(Ui& ui, Rect area, const geoscape::Fallen& fallen) {
        ui.canvas().fill(area, palette::raised.faded(0.5F), space::corner);
        if (row(ui, area, {verbatim(fallen.name), tr("Read the last pages of the diary.")})) {
            ui.screens().open<RemembranceDialog>(management(), fallen);
        }
        if (area.overlaps(ui.canvas().clip())) {
            paintPlaque(ui, area.inset(12, 10), fallen, management());
        }
    }

    WallOrder order_ = WallOrder::Date;
    Scroller wall_;
};

} // namespace

std::unique_ptr<Page> makeMemorialPage(Management& management) {
    return std::make_unique<MemorialPage>(management);
}

} // namespace lw::ui
