#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/management.hpp"
#include "ui/screens/war/war_pages.hpp"
#include "ui/screens/war/war_words.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

void takeDangers(Ui& ui, Rect& rest, const WarContext& context) {
    const campaign::PlayerView& view = context.management.session().view();
    takeCaption(ui, rest, tr("How near they may be to finding us"));
    for (const campaign::BaseView& base : view.bases) {
        const Rect line = rest.takeTop(gaugeHeight, panelGap);
        ui.touch(line, {.tip = tr("The analysts' guess, from our sorties that were seen and their scouts that came "
                                  "near. Flying by a waypoint gives less away.")});
        gauge(ui, line, verbatim(base.name), dangerInWords(base.danger), base.danger, colourOfDanger(base.danger));
    }
    if (!context.management.outlook().ruses.empty()) {
        takeCaption(ui, rest, tr("Being played"));
    }
    for (const geoscape::Ruse& ruse : context.management.outlook().ruses) {
        takeParagraph(ui, rest, shownName(*ruse.rule), {Type::Strong}, 0);
        takeParagraph(
            ui, rest,
            tr("{place}, until {day}.",
               {{"place", placeLabel(context.management.session().atlas(), ruse.place)}, {"day", showDay(ruse.until)}}),
            {Type::Small, palette::muted});
    }
}

void takeRuse(Ui& ui, Rect& rest, const rules::RuseRule& ruse, WarContext& context) {
    const Session& session = context.management.session();
    Rect head = rest.takeTop(space::control, 2);
    // A base stands on land, so whatever is refused there is refused everywhere.
    const campaign::Verdict anywhere =
        session.console().check(campaign::PlayRuse{ruse, session.view().bases.front().position});
    const Text refusal = ruse.silencesBase && session.view().bases.size() > 1 ? Text() : refusalOf(anywhere);
    if (takeAction(ui, head,
                   {.label = ruse.silencesBase ? tr("Choose a base") : tr("Choose a place"),
                    .icon = icons::target,
                    .tip = shownName(ruse),
                    .refusal = refusal,
                    .id = ControlId("ruse", ruse.id)})) {
        context.placeRuse(ui, ruse);
    }
    label(ui, head, shownName(ruse), {Type::Heading});
    takeParagraph(ui, rest, textOf(ruse, ruse.description), {Type::Small}, 2);
    const Text price = ruse.takesCaptive ? tr("Costs a captive.") : Text();
    takeParagraph(
        ui, rest,
        joined({tr("Lasts {days}.", {{"days", formatDays(ruse.lasts)}}), price,
                ruse.price > Money{} ? tr("Costs {price}.", {{"price", showMoney(ruse.price)}}) : Text(), refusal},
               " "),
        {Type::Small, refusal.empty() ? palette::muted : palette::warning}, panelGap);
}

class RusesPage final : public WarPage {
public:
    void show(Ui& ui, Rect area, WarContext& context) override {
        Rect column = well(ui, area.takeLeft(warListWidth, space::large), space::medium);
        bases_.show(ui, column, [&](Rect& rest) { takeDangers(ui, rest, context); });
        column.takeTop(bases_.contentHeight());
        fillSpareRoom(ui, column, "operation-housebreaking");
        ruses_.show(ui, area, [&](Rect& rest) {
            for (const rules::RuseRule& ruse : context.management.session().rules().geo.ruses) {
                takeRuse(ui, rest, ruse, context);
            }
        });
    }

private:
    Scroller bases_;
    Scroller ruses_;
};

} // namespace

std::unique_ptr<WarPage> makeRusesPage() {
    return std::make_unique<RusesPage>();
}

} // namespace lw::ui
