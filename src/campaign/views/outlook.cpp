#include "campaign/views/viewing.hpp"
#include "geoscape/theatre/clues.hpp"
#include "geoscape/theatre/requests.hpp"

namespace lw::campaign {

Outlook outlookOf(const geoscape::Theatre& theatre) {
    const geoscape::Humans& humans = theatre.humans;
    Outlook outlook{.wardens = humans.analysts.wardens(),
                    .transmissions = humans.analysts.transmissions(),
                    .ruses = humans.ruses,
                    .petitions = petitionsIn(theatre),
                    .persuasion = humans.research.factor(rules::Bonus::Diplomacy)};
    for (const geoscape::Lead& lead : humans.analysts.leads()) {
        const geoscape::Assessment assessment = assess(lead, commonKnowledgeIn(theatre));
        const bool guarded = assessment.likeliest && humans.isGuardedAgainst(*assessment.likeliest, theatre.now());
        // A mod may have removed every operation since.
        if (lead.hindsight || assessment.likeliest) {
            (lead.hindsight ? outlook.closed : outlook.open)
                .push_back({lead.id, lead.clues, assessment, guarded, lead.hindsight});
        }
    }
    std::ranges::sort(outlook.open, {}, [](const LeadView& lead) { return std::pair(lead.assessment.due, lead.id); });
    std::ranges::sort(outlook.closed, std::greater(),
                      [](const LeadView& lead) { return std::pair(lead.hindsight->time, lead.id); });
    for (const Ref<rules::CountermeasureRule> measure : theatre.overmind.assets().countermeasures) {
        outlook.countermeasures.push_back(
            {measure, humans.research.hasTopicWith(&rules::TopicRule::overcomes, measure)});
    }
    return outlook;
}

} // namespace lw::campaign
