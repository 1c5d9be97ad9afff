#include "ui/screens/geoscape/threat_layer.hpp"

#include "ui/art/emblems.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/war/war_words.hpp"

namespace lw::ui {
namespace {

std::vector<std::pair<ListEntry, WarDestination>> threatRows(const campaign::Outlook& outlook, const Session& session) {
    const campaign::PlayerView& view = session.view();
    std::vector<std::pair<ListEntry, WarDestination>> rows;
    rows.reserve(view.requests.size() + outlook.open.size());
    for (const campaign::BaseView& base : view.bases) {
        if (base.danger >= 1) {
            rows.push_back({{.control = {.label = tr("{base} has been found", {{"base", verbatim(base.name)}})},
                             .icon = symbols::operation,
                             .colour = palette::danger,
                             .detail = tr("An assault may follow")},
                            {WarTab::Ruses}});
        }
    }
    for (const geoscape::Request& request : view.requests) {
        rows.push_back(
            {{.control = {.label = shownName(*request.rule), .tip = tr("How long they will wait for an answer.")},
              .icon = emblems::world,
              .colour = palette::warning,
              .detail = tr("The council asks"),
              .note = formatDays(request.until - view.now)},
             {WarTab::Council}});
    }
    for (const campaign::LeadView& lead : outlook.open) {
        const geoscape::Assessment& assessment = lead.assessment;
        rows.push_back(
            {{.control = {.label = guessOf(assessment),
                          .tip = joined({textOf(*assessment.likeliest, assessment.likeliest->description),
                                         tr("The figure is how sure the analysts are.")},
                                        " ")},
              .icon = symbols::operation,
              .colour = palette::ember,
              .detail = joined(
                  {placeName(session.atlas().nearestCity(assessment.place).name), dueOf(assessment, view.now)}, " · "),
              .note = formatShare(assessment.confidence)},
             {WarTab::Operations, lead.id}});
    }
    return rows;
}

std::optional<WarDestination> showThreatsHead(Ui& ui, Rect head, Session& session) {
    bool& layer = session.settings().threatLayer;
    const Button room{.label = tr("War room"),
                      .key = ui.keyOf(Action::WarRoom),
                      .tip = tr("The enemy's operations and Wardens, our ruses, and the council")};
    const bool opens = button(ui, head.takeLeft(buttonWidth(ui, room), space::small), room);
    layer =
        layer !=
        button(ui, head.takeRight(head.h, space::small),
               {.label = tr("Threat layer"),
                .icon = symbols::operation,
                .selected = layer,
                .iconOnly = true,
                .tip = tr("Threat layer: where operations are thought to be, and how closely each base is ringed")});
    const double built = session.view().design / rules::finishedDesign;
    const bool asksOfRing =
        row(ui, head,
            {.label = tr("The ring"), .tip = tr("Their final design. If it is finished and closed, the war is lost.")});
    gauge(ui, head.inset(space::tiny, (head.h - gaugeHeight) / 2), tr("The ring"), formatShare(built), built,
          palette::danger);
    if (opens || asksOfRing) {
        return WarDestination{opens ? WarTab::Operations : WarTab::Enemy};
    }
    return std::nullopt;
}

} // namespace

void addThreats(GlobeScene& scene, const campaign::Outlook& outlook, const campaign::PlayerView& view) {
    constexpr Km widestNoose{2600};
    constexpr Km tightestNoose{160};
    for (const campaign::LeadView& lead : outlook.open) {
        const geoscape::Assessment& assessment = lead.assessment;
        scene.markers.push_back({assessment.place, symbols::operation, palette::ember, guessOf(assessment)});
        scene.rings.push_back({{assessment.place, assessment.spread}, palette::ember, true});
    }
    for (const campaign::BaseView& base : view.bases) {
        if (base.danger >= 0.3) {
            scene.rings.push_back({{base.position, tightestNoose + widestNoose * (1 - base.danger)},
                                   colourOfDanger(base.danger).faded(0.8F)});
        }
    }
    for (const geoscape::Ruse& ruse : outlook.ruses) {
        scene.markers.push_back({ruse.place, symbols::ruse, palette::science, shownName(*ruse.rule)});
    }
}

std::optional<WarDestination> showThreats(Ui& ui, Rect area, const campaign::Outlook& outlook, Session& session) {
    auto rows = threatRows(outlook, session);
    const float room = std::max(0.0F, area.h - threatsHeadHeight);
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(room / ListEntry::height)));
    Rect body = panel(ui, area.takeTop(threatsHeadHeight + ListEntry::height * static_cast<float>(rows.size())), 6);
    std::optional<WarDestination> wanted = showThreatsHead(ui, body.takeTop(space::control), session);
    for (const auto& [spec, destination] : rows) {
        wanted = entry(ui, body.takeTop(ListEntry::height), spec) ? destination : wanted;
    }
    return wanted;
}

} // namespace lw::ui
