#include "ui/screens/battle/message_feed.hpp"

#include "ui/battlefield/engagement_words.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr std::size_t mostMessages = 5;

Text nameIn(const FieldScene& scene, AgentId id) {
    if (const SquadMemberView* soldier = scene.soldier(id)) {
        return shownName(*soldier);
    }
    const auto other = std::ranges::find(scene.view.others, id, &AgentView::id);
    // TRANSLATORS: Stands for {name} in the messages of a battle, when the alien is out of sight.
    return other == scene.view.others.end() ? tr("An enemy") : nameOfFigure(*other, scene);
}

// TRANSLATORS: In the messages of a battle, {name} is a soldier's name or a kind of alien.
constexpr PerEnum<battle::Status, Phrase> statusMessages{
    {phrase("{name} is back on their feet"), phrase("{name} is down and bleeding"),
     // TRANSLATORS: {name} has been killed.
     phrase("{name} killed"),
     // TRANSLATORS: {name} has been stunned.
     phrase("{name} stunned"), phrase("{name} surrenders"), phrase("{name} has got away")}};

constexpr PerEnum<battle::Role, Phrase> roleTakenMessages{
    {phrase("{name} takes over as Leader"), phrase("{name} takes over as Scout"), phrase("{name} takes over as Cover"),
     phrase("{name} takes over as Breach")}};

Colour toneOf(const battle::StatusChanged& change) {
    const bool safe = change.status == battle::Status::Active || change.status == battle::Status::Escaped;
    if (change.side == battle::Faction::Aliens) {
        return safe ? palette::warning : palette::good;
    }
    return safe ? palette::text : palette::danger;
}

/// With no text, nothing is said.
struct EventReport {
    Text text;
    Colour colour = palette::text;
    AgentId about; ///< Whose face goes with it, if that is a soldier.
};

/// Words each kind of event that is worth a message.
class EventReporter {
public:
    explicit EventReporter(const FieldScene& scene) : scene_(scene) {}

    EventReport operator()(const battle::ContactMade& /*it*/) const {
        return {trc("the enemy has been found", "Contact"), palette::warning};
    }
    EventReport operator()(const battle::CallHeard& /*it*/) const {
        return {tr("Something calls out, not far off"), palette::warning};
    }
    EventReport operator()(const battle::GoImminent& /*it*/) const { return {tr("Ready for the go"), palette::accent}; }
    EventReport operator()(const battle::StatusChanged& it) const {
        const auto other = std::ranges::find(scene_.view.others, it.agent, &AgentView::id);
        const SquadMemberView* soldier = scene_.soldier(it.agent);
        const bool known = soldier != nullptr || other != scene_.view.others.end();
        if (!known && it.side != battle::Faction::Aliens) {
            return {};
        }
        const bool wrecked =
            known && it.status == battle::Status::Dead && (soldier ? soldier->figure : *other).unit->vehicle;
        return about(it.agent, wrecked ? phrase("{name} is wrecked") : statusMessages[it.status], toneOf(it));
    }
    EventReport operator()(const battle::Panicked& it) const {
        return about(it.agent, phrase("{name} panics"), palette::warning);
    }
    EventReport operator()(const battle::GunManned& it) const {
        return about(it.agent, phrase("{name} takes the mounted gun"), palette::warning);
    }
    EventReport operator()(const battle::Summoned& it) const {
        return about(it.by, phrase("{name} calls another to its side"), palette::warning);
    }
    EventReport operator()(const battle::FellThrough& it) const {
        return about(it.agent, phrase("{name} falls through the floor"), palette::warning);
    }
    EventReport operator()(const battle::RoleTaken& it) const {
        return aboutSoldier(it.agent, roleTakenMessages[it.role], palette::text);
    }
    EventReport operator()(const battle::SentAloft& it) const {
        const bool roof = scene_.view.field->at(it.to).room == 0;
        return aboutSoldier(it.agent,
                            roof ? phrase("{name} makes for a roof") : phrase("{name} makes for a high window"),
                            palette::text);
    }

    EventReport operator()(const battle::RescueOrdered& it) const {
        return aboutSoldier(it.agent, phrase("{name} goes to help {patient}"), palette::text, it.patient);
    }
    EventReport operator()(const battle::Dragged& it) const {
        return aboutSoldier(it.agent, phrase("{name} drags {patient} to cover"), palette::good, it.patient);
    }
    EventReport operator()(const battle::Lifted& it) const {
        return about(it.agent, phrase("{name} picks up {patient}"), palette::good, it.patient);
    }
    EventReport operator()(const battle::AidGiven& it) const {
        const bool own = it.agent == it.patient;
        return about(it.agent, own ? phrase("{name} binds their own wounds") : phrase("{name} patches up {patient}"),
                     palette::good, it.patient);
    }

    // A search goes through many empty rooms, so a door is news only if the enemy is thought to be behind it.
    EventReport operator()(const battle::Stacked& it) const {
        return {it.expectsEnemy ? trn("{count} stacked at the door", "{count} stacked at the door", it.members)
                                : Text()};
    }
    EventReport operator()(const battle::WentIn& it) const {
        const Text words = it.entries > 1 ? tr("Going in by two ways at once") : tr("Going in");
        return {it.expectsEnemy ? words : Text(), palette::accent};
    }
    EventReport operator()(const battle::WallBlown& /*it*/) const { return {tr("The wall is blown"), palette::accent}; }

    EventReport operator()(const battle::AlarmRaised& /*it*/) const {
        return {tr("The alarm is raised"), palette::warning};
    }
    EventReport operator()(const battle::ObjectiveSettled& it) const {
        const bool met = it.status == battle::ObjectiveStatus::Met;
        return aboutObjective(it.id, met ? phrase("Met: {objective}") : phrase("Failed: {objective}"),
                              met ? palette::good : palette::danger);
    }
    EventReport operator()(const battle::ObjectiveInHand& it) const {
        return aboutObjective(it.id, phrase("Under way: {objective}"), palette::accent);
    }
    EventReport operator()(const battle::ObjectiveThreatened& it) const {
        return aboutObjective(it.id, phrase("They are there first: {objective}"), palette::danger);
    }
    EventReport operator()(const battle::ReinforcementsSeen& it) const {
        return {tr("More are coming: {bearing}",
                   {{"bearing", labelOf(battle::bearingOf(it.at - scene_.view.plan.objective))}}),
                palette::danger};
    }
    EventReport operator()(const battle::FacilityDamaged& it) const {
        return {tr("Damaged: {facility}", {{"facility", shownName(scene_.view.field->rooms.at(it.room - 1U))}}),
                palette::danger};
    }
    EventReport operator()(const battle::StageBegan& it) const {
        const auto alien = std::ranges::find(scene_.view.others, it.agent, &AgentView::id);
        if (alien == scene_.view.others.end()) {
            return {};
        }
        const rules::FightingStage& stage = alien->unit->stages.at(it.stage);
        return {textOf(stage, stage.note), palette::danger};
    }
    EventReport operator()(const battle::FriendFell& it) const {
        return aboutSoldier(it.agent, phrase("{name} cries out for {patient}"), palette::danger, it.fallen);
    }
    EventReport operator()(const battle::QualityShown& it) const {
        const SquadMemberView* soldier = scene_.soldier(it.agent);
        const rules::Quality* quality =
            soldier ? soldier->qualities.first([&](const rules::Quality& each) { return each.id == it.quality; })
                    : nullptr;
        if (!quality || quality->says.empty()) {
            return {};
        }
        // TRANSLATORS: What a soldier calls out, and the trait or perk that is behind it.
        return {tr("{name}: “{words}” ({quality})", {{"name", shownName(*soldier)},
                                                     {"words", textOf(*quality, quality->says)},
                                                     {"quality", shownName(*quality)}}),
                palette::science, it.agent};
    }
    EventReport operator()(const auto& /*other*/) const { return {}; }

private:
    EventReport about(AgentId id, Phrase message, Colour colour, AgentId patient = {}) const {
        return {translate(message, {{"name", nameIn(scene_, id)}, {"patient", nameIn(scene_, patient)}}), colour, id};
    }
    EventReport aboutObjective(std::string_view id, Phrase message, Colour colour) const {
        return {translate(message, {{"objective", shownName(*scene_.view.engagement->rule->objective(id))}}), colour};
    }

    EventReport aboutSoldier(AgentId id, Phrase message, Colour colour, AgentId patient = {}) const {
        return scene_.soldier(id) ? about(id, message, colour, patient) : EventReport();
    }

    const FieldScene& scene_;
};

} // namespace

void MessageFeed::report(const battle::Event& event, const FieldScene& scene) {
    if (EventReport report = std::visit(EventReporter(scene), event.what); !report.text.empty()) {
        add(std::move(report.text), report.colour, scene);
        messages_.back().about = report.about;
    }
}

void MessageFeed::caption(Text words, const FieldScene& scene) {
    add(std::move(words), palette::muted, scene);
}

void MessageFeed::add(Text text, Colour colour, const FieldScene& scene) {
    // The same words again only move to the end.
    std::erase_if(messages_, [&](const FeedLine& message) { return message.text == text; });
    if (messages_.size() == mostMessages) {
        messages_.erase(messages_.begin());
    }
    messages_.push_back({scene.view.elapsed, std::move(text), colour});
}

void MessageFeed::setRefusal(Text refusal, const FieldScene& scene) {
    refusalLeft_ = refusal.empty() ? 0s : 4s;
    refusal_ = {scene.view.elapsed, std::move(refusal), palette::warning};
}

Rect MessageFeed::show(Ui& ui, Rect area, const FieldScene& scene) {
    constexpr float margin = 8;
    constexpr float clockWidth = 36;
    const float lifeSeconds = 8 + 4 * static_cast<float>(scene.speed);
    std::vector<const FeedLine*> shown;
    if (showsRefusal()) {
        refusalLeft_ -= ui.elapsed();
        ui.keepAnimating();
        shown.push_back(&refusal_);
    }
    for (auto message = messages_.rbegin(); message != messages_.rend() && scene.ageOf(message->at) < lifeSeconds;
         ++message) {
        shown.push_back(&*message);
    }
    Rect covered{area.x, area.bottom(), 0, 0};
    for (const FeedLine* message : shown) {
        constexpr float side = 24;
        const SquadMemberView* soldier = scene.soldier(message->about);
        const std::optional<Sitter> sitter = soldier ? scene.faceOf(*soldier) : std::nullopt;
        // What a soldier says can be long, and must keep clear of the bar at the other side.
        const float wordsWidth =
            std::min(textWidth(ui, message->text, Type::SmallStrong) + 1, sitter ? 270.0F : area.w);
        const float wordsHeight = paragraphHeight(ui, wordsWidth, message->text, Type::SmallStrong);
        Rect strip = area.takeBottom(std::max(side, wordsHeight + space::tiny), 2);
        strip.w = wordsWidth + clockWidth + 2 * margin + 0.5F + (sitter ? side + 6 : 0);
        covered = {area.x, strip.y, std::max(covered.w, strip.w), covered.bottom() - strip.y};
        ui.proofreader().cover(strip);
        ui.canvas().fill(strip, palette::night.faded(0.88F), 4);
        strip = strip.inset(margin, 0);
        label(ui, strip.takeLeft(clockWidth), minutesAndSeconds(message->at), {Type::Small, palette::muted});
        if (sitter) {
            face(ui, Rect::around(strip.takeLeft(side, 6).centre(), side, side), *sitter);
        }
        paragraph(ui, strip.inset(0, (strip.h - wordsHeight) / 2 - 0.5F), message->text,
                  {Type::SmallStrong, message->colour});
    }
    return covered;
}

} // namespace lw::ui::battlefield
