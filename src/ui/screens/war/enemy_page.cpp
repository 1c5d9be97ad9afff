#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/management.hpp"
#include "ui/screens/war/war_pages.hpp"
#include "ui/screens/war/war_words.hpp"

#include <ranges>

namespace lw::ui {
namespace {

void takeRing(Ui& ui, Rect& rest, double design) {
    illustration(ui, rest.takeTop(rest.w / 2.8F, space::small), "ring");
    const Rect line = rest.takeTop(gaugeHeight, space::small);
    ui.touch(line, {.tip = tr("How much of it is built.")});
    gauge(ui, line, tr("The ring"), formatShare(design / rules::finishedDesign), design / rules::finishedDesign,
          palette::danger);
    takeParagraph(ui, rest,
                  tr("They are building a ring round the Earth. When it is whole they will try to close it, and if "
                     "they do, the war is lost. It grows each day, and with each operation that succeeds. Foiled "
                     "operations, raided outposts, fallen Wardens and research set it back."),
                  {Type::Small, palette::muted}, space::medium);
}

void takeCountermeasures(Ui& ui, Rect& rest, std::span<const campaign::CountermeasureView> measures) {
    takeCaption(ui, rest, tr("What it has learnt"));
    for (const auto& [rule, overcome] : measures) {
        takeParagraph(ui, rest, shownName(*rule), {Type::Strong, overcome ? palette::muted : palette::warning}, 0);
        takeParagraph(ui, rest, textOf(*rule, rule->description), {Type::Small}, 2);
        takeParagraph(ui, rest, overcome ? tr("Our research has overcome it.") : textOf(*rule, rule->weakness),
                      {Type::Small, palette::good}, panelGap);
    }
    takeParagraph(ui, rest,
                  measures.empty() ? tr("Nothing yet. It learns how we fight from survivors, from UFOs that get away, "
                                        "and from outposts that are near enough to hear. Leave no witnesses.")
                                   : tr("Each lapses once we have fought in other ways for long enough."),
                  {Type::Small, palette::muted});
}

void takeWarden(Ui& ui, Rect& rest, const geoscape::WardenFile& file, std::span<const geoscape::Transmission> heard) {
    constexpr int mostQuoted = 2;
    constexpr float portraitWidth = 132;
    const rules::WardenRule& warden = *file.warden;
    const Rect portrait = rest.takeLeft(portraitWidth, panelGap).takeTop(portraitWidth);
    illustration(ui, portrait,
                 file.meetings > 0 || file.fallen ? firstOf(illustrationOf(*warden.unit), ui.gallery())
                                                  : "unknown-alien",
                 space::corner, file.fallen ? 0.5F : 1);
    Rect head = rest.takeTop(lineHeight(Type::Heading), 2);
    label(ui, head.takeLeft(textWidth(ui, shownName(warden), Type::Heading) + 1, space::small), shownName(warden),
          {Type::Heading, file.fallen ? palette::muted : palette::ember});
    label(ui, head, file.fallen ? trc("a Warden", "Fallen") : textOf(warden, warden.region),
          {Type::Small, file.fallen ? palette::good : palette::muted, Align::Right});
    takeParagraph(ui, rest, textOf(warden, warden.description), {Type::Small}, space::tiny);
    if (!file.fallen) {
        const Rect line = rest.takeTop(gaugeHeight, space::small);
        ui.touch(line, {.tip = tr("Foil its operations, beat it in person, and take captives in its region. Its lair "
                                  "is then put on the globe, and it cannot flee from there.")});
        gauge(ui, line, tr("The trail to its lair"), file.trail < 1 ? formatShare(file.trail) : trc("a lair", "Found"),
              file.trail, palette::accent);
    }
    int quoted = 0;
    for (const geoscape::Transmission& said : heard | std::views::reverse) {
        if (said.warden == file.warden && quoted++ < mostQuoted) {
            takeParagraph(ui, rest, quotationOf(said), {Type::Small, palette::muted}, space::tiny);
        }
    }
    rest.takeTop(std::max(0.0F, portrait.bottom() - rest.y) + panelGap);
    rest = {portrait.x, rest.y, rest.right() - portrait.x, rest.h};
}

class EnemyPage final : public WarPage {
public:
    void show(Ui& ui, Rect area, WarContext& context) override {
        const campaign::Outlook& outlook = context.management.outlook();
        learning_.show(ui, well(ui, area.column(0, 2, panelGap), space::medium), [&](Rect& rest) {
            takeRing(ui, rest, context.management.session().view().design);
            takeCountermeasures(ui, rest, outlook.countermeasures);
        });
        wardens_.show(ui, well(ui, area.column(1, 2, panelGap), space::medium), [&](Rect& rest) {
            takeCaption(ui, rest, tr("Its Wardens"));
            if (outlook.wardens.empty()) {
                takeParagraph(ui, rest,
                              tr("Someone is in charge in each part of the world. None of them has yet had anything to "
                                 "say to us."),
                              {Type::Small, palette::muted});
                illustration(ui, rest.takeTop(rest.w * 0.75F), "unknown-alien");
            }
            for (const geoscape::WardenFile& file : outlook.wardens) {
                takeWarden(ui, rest, file, outlook.transmissions);
            }
        });
    }

private:
    Scroller learning_;
    Scroller wardens_;
};

} // namespace

std::unique_ptr<WarPage> makeEnemyPage() {
    return std::make_unique<EnemyPage>();
}

} // namespace lw::ui
