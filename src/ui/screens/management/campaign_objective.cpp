#include "ui/screens/management/campaign_objective.hpp"

#include "ui/screens/management/wording.hpp"

namespace lw::ui {
namespace {

Text howToGet(const rules::ItemRule& specimen, const rules::GeoRules& rules) {
    if (specimen.kind == rules::ItemKind::Captive) {
        return tr("Soldiers with batons take aliens alive, if their base has a free cell.");
    }
    const bool inWrecks = std::ranges::any_of(
        rules.craft, [&](const rules::CraftType& craft) { return rules::countIn(craft.salvage, specimen) > 0; });
    if (!inWrecks && rules::countIn(rules.overmind.outpostSalvage, specimen) > 0) {
        return tr("Raid an alien outpost. Rumours and listening posts help to find one.");
    }
    return tr("Send a squad to a wreck. It may not survive the crash, so a landed UFO is surer.");
}

} // namespace

CampaignObjective objectiveOf(const Management& management) {
    const Ref<rules::TopicRule> topic = management.science().objective;
    if (!topic) {
        return {tr("Assault the Overmind's seat"), tr("Select it under Sites, and send your best squad.")};
    }
    if (management.science().statusOf(topic) == campaign::TopicStatus::Open || !topic->specimen) {
        const Text how = topic->specimen ? tr("The specimen is in hand.") : textOf(*topic, topic->question);
        return {tr("Research: {topic}", {{"topic", shownName(*topic)}}), how, topic};
    }
    const auto [item, count] = *topic->specimen;
    const Text wanted = count > 1 ? withCount(shownName(*item), count) : shownName(*item);
    return {tr("Bring home: {item}", {{"item", wanted}}), howToGet(*item, management.rules())};
}

} // namespace lw::ui
