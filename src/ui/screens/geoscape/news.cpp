#include "ui/screens/geoscape/news.hpp"

#include "ui/kit/widgets/widgets.hpp"

#include <fmt/format.h>

namespace lw::ui {

void News::add(const Story& story, Urgency urgency) {
    constexpr std::size_t longestLog = 60;
    log_.push_front(story);
    log_.resize(std::min(log_.size(), longestLog));
    if (story.subject != Selection()) {
        std::erase_if(cards_, [&](const Card& card) { return card.story.subject == story.subject; });
    }
    if (urgency == Urgency::Pause) {
        alerts_.push_back(story);
    } else if (urgency == Urgency::Notify) {
        constexpr std::size_t mostCards = 3;
        cards_.push_front({story});
        cards_.resize(std::min(cards_.size(), mostCards));
    }
}

bool News::hasToldOf(const Selection& subject) const {
    return std::ranges::count(log_, subject, &Story::subject) > 0;
}

void News::dropRepeats() {
    const auto repeats = [&](const Story& story) { return story.headline == alerts_.front().headline; };
    alerts_.erase(std::remove_if(std::next(alerts_.begin()), alerts_.end(), repeats), alerts_.end());
}

News::Answer News::showAlert(Ui& ui, Rect area, const Offer& offer, const std::optional<Button>& otherwise) const {
    constexpr float width = 520;
    constexpr float badge = 48;
    const Story& story = alerts_.front();
    const std::string_view verb = offer.verb;
    const std::string text = story.sentence + (offer.hindrance.empty() ? "" : " ") + std::string(offer.hindrance);
    const float textHeight = paragraphHeight(ui, width - badge - 3 * space::medium, text);
    const Rect box{area.centre().x - width / 2, area.y, width, textHeight + 108};
    ui.canvas().shadow(box, space::corner + 2);
    Rect body = panel(ui, box);
    ui.canvas().outline(box, story.colour.faded(0.8F), space::corner + 2);

    const Point emblem = body.takeLeft(badge, space::medium).takeTop(badge).centre();
    ui.canvas().disc(emblem, badge / 2, story.colour.faded(0.14F));
    icon(ui, story.icon, emblem, 30, story.colour);
    Rect head = body.takeTop(lineHeight(Type::Heading), 2);
    const bool configure = button(ui, head.takeRight(head.h),
                                  {.label = "Alert settings",
                                   .icon = icons::settings,
                                   .emphasis = Emphasis::Quiet,
                                   .iconOnly = true,
                                   .tip = "Choose which news stops the clock"});
    label(ui, head, story.headline, {Type::Heading, story.colour});
    takeParagraph(ui, body, text);

    Rect buttons = body.takeBottom(space::control);
    const bool act =
        !verb.empty() &&
        button(ui, buttons.takeRight(std::max(130.0F, textWidth(ui, verb, Type::Strong) + 32), space::small),
               {.label = std::string(verb), .emphasis = Emphasis::Primary, .key = SDLK_RETURN});
    if (otherwise && button(ui, buttons.takeRight(buttonWidth(ui, *otherwise), space::small), *otherwise)) {
        return Answer::ActOtherwise;
    }
    const bool dismiss = button(ui, buttons.takeRight(100, space::small),
                                {.label = "Dismiss", .key = verb.empty() ? SDLK_RETURN : SDLK_ESCAPE});
    if (alerts_.size() > 1) {
        label(ui, {box.x + space::medium, buttons.y, badge + 12, buttons.h}, fmt::format("{} more", alerts_.size() - 1),
              {Type::Small, palette::muted});
    }
    if (act || configure) {
        return act ? Answer::Act : Answer::OpenSettings;
    }
    return dismiss || ui.takeKey(SDLK_ESCAPE) ? Answer::Dismiss : Answer::None;
}

std::optional<Story> News::showCards(Ui& ui, Rect area, const campaign::Console& console,
                                     const campaign::PlayerView& view, bool running) {
    constexpr float width = 440;
    std::optional<Story> clicked;
    area = area.inset((area.w - width) / 2, 0);
    for (Card& card : cards_) {
        const Story& story = card.story;
        const std::string_view verb = offerOf(story, console, view).verb;
        const Entry spec{.control = {.label = story.headline},
                         .icon = story.icon,
                         .colour = story.colour,
                         .detail = story.sentence,
                         .note = verb.empty() ? "" : std::string(verb) + " ›",
                         .wraps = true};
        const Rect box = area.takeTop(entryHeight(ui, width - 2 * space::tiny, spec) + 2 * space::tiny, 6);
        const Rect inside = panel(ui, box, space::tiny);
        ui.canvas().outline(box, story.colour.faded(0.5F), space::corner + 2);
        // Yesterday's news gets just long enough to be read.
        card.left -= running ? ui.elapsed() * (view.now - story.time > 6h ? 3 : 1) : Duration{};
        if (entry(ui, inside, spec) || (!verb.empty() && ui.takeSpareReturn())) {
            clicked = story;
            card.left = {};
        }
    }
    std::erase_if(cards_, [](const Card& card) { return card.left <= Duration{}; });
    return clicked;
}

void News::showLog(Ui& ui, Rect area, GameTime now) {
    constexpr float trim = 2 * space::medium + lineHeight(Type::Caption) + space::small;
    const float height = std::min({area.h, 260.0F, scroller_.contentHeight() + trim});
    if (log_.empty() || area.h < trim + 40) {
        return;
    }
    Rect body = panel(ui, area.takeBottom(height));
    takeCaption(ui, body, "Log");
    scroller_.show(ui, body, [&](Rect& rest) {
        constexpr float stampWidth = 54;
        for (const Story& story : log_) {
            Rect line = rest.takeTop(paragraphHeight(ui, rest.w - stampWidth, story.sentence, Type::Small), 6);
            Rect stamp = line.takeLeft(stampWidth).takeTop(lineHeight(Type::Small));
            ui.canvas().disc(stamp.takeLeft(6, 5).centre(), 2.5F, story.colour);
            ui.touch(stamp, {.tip = formatDate(story.time) + ", " + formatClock(story.time)});
            const Duration age = now - story.time;
            label(ui, stamp, age < oneDay ? formatClock(story.time) : fmt::format("{} d", age / oneDay),
                  {Type::Small, palette::muted});
            paragraph(ui, line, story.sentence,
                      {Type::Small, &story == &log_.front() ? palette::text : palette::muted});
        }
    });
}

} // namespace lw::ui
