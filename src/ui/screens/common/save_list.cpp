#include "ui/screens/common/save_list.hpp"

#include "core/failures.hpp"
#include "core/text.hpp"
#include "platform/local_time.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/save_thumbnail.hpp"
#include "ui/screens/common/words.hpp"
#include "words/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace lw::ui {
namespace {

constexpr float saveRowHeight = 79;
constexpr float thumbnailWidth = 112;

Text inLocalTime(save::WallTime written) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(written).time_since_epoch().count();
    const std::optional<std::tm> local = platform::localTime(seconds);
    if (!local) {
        return {};
    }
    const auto padded = [](int number) { return verbatim(fmt::format("{:02}", number)); };
    // TRANSLATORS: When a save was written. The month and the day have two digits each.
    return tr("{year}-{month}-{day} {time}",
              {{"year", padded(local->tm_year + 1900)},
               {"month", padded(local->tm_mon + 1)},
               {"day", padded(local->tm_mday)},
               {"time", verbatim(fmt::format("{:02}:{:02}", local->tm_hour, local->tm_min))}});
}

/// A file may hold text of any length.
Text clippedName(std::string_view text) {
    return verbatim(printable(fmt::format("{:.60}", text)));
}

/// The base game's difficulties have their names in lower case as their ids, which is all that format 1 gives to go by.
Text difficultyOf(const save::Summary& summary) {
    return ruleText(summary.format == 1 ? inLowerCase(summary.difficulty) : summary.difficultyId,
                    clippedName(summary.difficulty).english());
}

Text circumstancesOf(const save::Summary& summary) {
    constexpr std::size_t mostMods = 8;
    std::vector<Text> mods;
    for (const std::string& mod : std::span(summary.mods).first(std::min(summary.mods.size(), mostMods))) {
        mods.push_back(clippedName(mod));
    }
    return joined({formatMoment(summary.time), summary.inBattle ? tr("In battle") : Text(),
                   mods.empty() ? Text() : tr("Mods: {mods}", {{"mods", joined(mods, ", ")}})},
                  " · ");
}

} // namespace

Text SaveEntry::name() const {
    switch (file_.kind) {
    case save::SaveKind::Named: return verbatim(file_.name);
    case save::SaveKind::Quick:
        return tr("Quicksave {number}", {{"number", showDigits(static_cast<std::int64_t>(file_.serial))}});
    case save::SaveKind::Auto:
        return tr("Autosave {number}", {{"number", showDigits(static_cast<std::int64_t>(file_.serial))}});
    case save::SaveKind::OnQuit: return tr("Saved on quitting");
    case save::SaveKind::Ironman: break;
    }
    return tr("Ironman campaign");
}

const Result<save::Summary>& SaveEntry::summary() {
    if (!summary_) {
        summary_ = save::readSummary(file_.path);
    }
    return *summary_;
}

Text SaveEntry::description() {
    const Result<save::Summary>& read = summary();
    if (!read) {
        return explainUnreadableSave(read.error());
    }
    return joined({tr("Day {day}", {{"day", dayNumber(read->time, read->elapsed)}}),
                   read->firstBase.empty() ? tr("No base") : clippedName(read->firstBase), difficultyOf(*read),
                   showMoney(read->funds)},
                  " · ");
}

void SaveEntry::paintThumbnail(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    if (!summary() || summary()->thumbnail.rgb.empty()) {
        canvas.fill(area, palette::night);
        const Icon where = summary() && summary()->inBattle ? icons::target : icons::load;
        icon(ui, summary() ? where : icons::warning, area.centre(), 28, summary() ? palette::muted : palette::danger);
    } else if (canvas.isPainting()) {
        const PixelBox box = canvas.toPixels(area);
        if (picture_.width() != box.right - box.left || picture_.height() != box.bottom - box.top) {
            picture_ = imageOf(summary()->thumbnail, box.right - box.left, box.bottom - box.top);
        }
        canvas.copy(picture_, area.corner());
    }
    canvas.outline(area, palette::line);
}

bool SaveEntry::show(Ui& ui, Rect area, bool selected) {
    const Result<save::Summary>& read = summary();
    const bool clicked = row(ui, area, {.label = name(), .tip = read ? Text() : description()}, selected);
    Rect inside = area.inset(space::small);
    paintThumbnail(ui, inside.takeLeft(thumbnailWidth, space::medium));

    const TextLook quiet{Type::Small, palette::muted};
    Rect top = inside.takeTop(lineHeight(Type::Strong) + 6);
    const Text written = inLocalTime(file_.written);
    label(ui, top.takeRight(textWidth(ui, written, Type::Small) + space::tiny, space::small), written, quiet);
    label(ui, top, name(), {Type::Strong, file_.kind == save::SaveKind::Named ? palette::text : palette::accent});
    const Rect middle = inside.takeTop(lineHeight(Type::Small) + 1);
    if (read) {
        label(ui, middle, description(), {Type::Small});
        label(ui, inside, circumstancesOf(*read), quiet);
    } else {
        const bool damaged = isDamage(read.error());
        label(ui, middle, damaged ? tr("Damaged") : tr("Unreadable"), {Type::SmallStrong, palette::danger});
        label(ui, inside, description(), quiet);
    }
    return clicked;
}

SaveEntry* SaveList::firstReadable() {
    for (SaveEntry& save : entries_) {
        if (save.summary()) {
            return &save;
        }
    }
    return nullptr;
}

SaveEntry* SaveList::find(const std::filesystem::path& path) {
    const auto found = std::ranges::find_if(entries_, [&](const SaveEntry& save) { return save.file().path == path; });
    return found == entries_.end() ? nullptr : &*found;
}

SaveEntry* SaveList::show(Ui& ui, Rect area, const std::filesystem::path& selected) {
    SaveEntry* clicked = nullptr;
    ui.canvas().fill(area, palette::night.faded(0.5F), space::corner);
    if (entries_.empty()) {
        label(ui, area, tr("There are no saved games yet."), {Type::Body, palette::muted, Align::Centre});
    }
    scroller_.show(ui, area.inset(space::tiny), [&](Rect& rest) {
        for (SaveEntry& save : entries_) {
            const Rect place = rest.takeTop(saveRowHeight);
            // Only the rows in view read their files. One more at each end lets the focus move on to it.
            if (place.overlaps(area.inset(0, -saveRowHeight)) && save.show(ui, place, save.file().path == selected)) {
                clicked = &save;
            }
        }
    });
    return clicked;
}

} // namespace lw::ui
