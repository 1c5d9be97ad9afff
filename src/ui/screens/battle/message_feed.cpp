#include "ui/screens/battle/message_feed.hpp"

#include "core/overloaded.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/labels.hpp"

#include <fmt/format.h>

namespace lw::ui::battlefield {
namespace {

constexpr std::size_t mostMessages = 5;

std::string nameIn(const FieldScene& scene, AgentId id) {
    if (const SquadMemberView* soldier = scene.soldier(id)) {
        return soldier->name;
    }
    const auto other = std::ranges::find(scene.view.others, id, &AgentView::id);
    return other == scene.view.others.end() ? "An enemy" : other->unit->name;
}

std::string_view predicateOf(battle::Status status) {
    constexpr PerEnum<battle::Status, std::string_view> predicates{
        {"is back on their feet", "is down and bleeding", "killed", "stunned", "surrenders", "has got away"}};
    return predicates[status];
}

Colour toneOf(const battle::StatusChanged& change) {
    const bool safe = change.status == battle::Status::Active || change.status == battle::Status::Escaped;
    if (change.side == battle::Faction::Aliens) {
        return safe ? palette::warning : palette::good;
    }
    return safe ? palette::text : palette::danger;
}

} // namespace

void MessageFeed::report(const battle::Event& event, const FieldScene& scene) {
    const auto about = [&](AgentId id, std::string_view predicate, Colour colour) {
        add(fmt::format("{} {}", nameIn(scene, id), predicate), colour, scene);
    };
    std::visit(
        Overloaded{
            [&](const battle::ContactMade&) { add("Contact", palette::warning, scene); },
            [&](const battle::GoImminent&) { add("Ready for the go", palette::accent, scene); },
            [&](const battle::StatusChanged& it) { about(it.agent, predicateOf(it.status), toneOf(it)); },
            [&](const battle::Panicked& it) { about(it.agent, "panics", palette::warning); },
            [&](const battle::GunManned& it) { about(it.agent, "takes the mounted gun", palette::warning); },
            [&](const battle::AidGiven& it) {
                const bool own = it.agent == it.patient;
                about(it.agent, own ? "binds their own wounds" : "patches up " + nameIn(scene, it.patient),
                      palette::good);
            },
            [&](const battle::Lifted& it) { about(it.agent, "picks up " + nameIn(scene, it.patient), palette::good); },
            [&](const battle::Summoned& it) { about(it.by, "calls another to its side", palette::warning); },
            [&](const battle::RoleTaken& it) {
                if (scene.soldier(it.agent)) {
                    about(it.agent, "takes over as " + inWords(it.role), palette::text);
                }
            },
            [](const auto&) {},
        },
        event.what);
}

void MessageFeed::add(std::string text, Colour colour, const FieldScene& scene) {
    // The same words again only move to the end.
    std::erase_if(messages_, [&](const Message& message) { return message.text == text; });
    if (messages_.size() == mostMessages) {
        messages_.erase(messages_.begin());
    }
    messages_.push_back({scene.view.elapsed, std::move(text), colour});
}

void MessageFeed::setRefusal(std::string refusal, const FieldScene& scene) {
    refusalLeft_ = refusal.empty() ? 0s : 4s;
    refusal_ = {scene.view.elapsed, std::move(refusal), palette::warning};
}

Rect MessageFeed::show(Ui& ui, Rect area, const FieldScene& scene) {
    constexpr float margin = 8;
    constexpr float clockWidth = 36;
    const float lifeSeconds = 8 + 4 * static_cast<float>(scene.speed);
    std::vector<const Message*> shown;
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
    for (const Message* message : shown) {
        Rect strip = area.takeBottom(22, 3);
        strip.w = textWidth(ui, message->text, Type::SmallStrong) + clockWidth + 2 * margin + 1;
        covered = {area.x, strip.y, std::max(covered.w, strip.w), covered.bottom() - strip.y};
        ui.proofreader().cover(strip);
        ui.canvas().fill(strip, palette::night.faded(0.88F), 4);
        strip = strip.inset(margin, 0);
        label(ui, strip.takeLeft(clockWidth), minutesAndSeconds(message->at), {Type::Small, palette::muted});
        label(ui, strip, message->text, {Type::SmallStrong, message->colour});
    }
    return covered;
}

} // namespace lw::ui::battlefield
