#include "ui/screens/geoscape/news_feed.hpp"

#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"

namespace lw::ui {

void NewsFeed::add(const NewsItem& item, Urgency urgency) {
    constexpr std::size_t longestLog = 60;
    log_.push_front(item);
    log_.resize(std::min(log_.size(), longestLog));
    if (item.subject != Selection()) {
        std::erase_if(cards_, [&](const TimedCard& card) { return card.item.subject == item.subject; });
    }
    if (urgency == Urgency::Pause) {
        alerts_.push_back(item);
    } else if (urgency == Urgency::Notify) {
        constexpr std::size_t mostCards = 3;
        cards_.push_front({item});
        cards_.resize(std::min(cards_.size(), mostCards));
    }
}

bool NewsFeed::hasMentioned(const Selection& subject) const {
    return std::ranges::count(log_, subject, &NewsItem::subject) > 0;
}

void NewsFeed::dropRepeats() {
    const auto repeats = [&](const NewsItem& item) { return item.kind == alerts_.front().kind; };
    alerts_.erase(std::remove_if(std::next(alerts_.begin()), alerts_.end(), repeats), alerts_.end());
}

AlertAnswer NewsFeed::showAlert(Ui& ui, Rect area, const NewsAction& action,
                                const std::optional<Button>& otherwise) const {
    const NewsItem& item = alerts_.front();
    const std::string picture = firstOf(item.picture, ui.gallery());
    const float badge = picture.empty() ? 48 : 176;
    const bool canAct = !action.verb.empty();
    const Button primary{.label = action.verb, .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .id = action.id};
    const Button dismissal{
        .label = trc("an alert", "Dismiss"), .key = canAct ? SDLK_ESCAPE : SDLK_RETURN, .id = guided::dismissAlert};
    const auto behind = std::ssize(alerts_) - 1;
    // TRANSLATORS: The number of alerts that wait behind this one.
    const Text waiting = behind > 0 ? trn("{count} more", "{count} more", behind) : Text();

    const float primaryWidth = std::max(130.0F, buttonWidth(ui, primary));
    const float dismissalWidth = widthForButton(ui, dismissal, 100);
    const float waitingWidth = std::ceil(textWidth(ui, waiting, Type::Small)) + 1;
    const float otherWidth = otherwise ? buttonWidth(ui, *otherwise) + space::small : 0;
    const float width =
        std::max(picture.empty() ? 520.0F : 630.0F, 3 * space::medium + badge + waitingWidth + space::tiny +
                                                        dismissalWidth + otherWidth + space::small + primaryWidth);

    const Text text = joined({item.sentence, action.hindrance}, " ");
    const float textHeight = paragraphHeight(ui, width - badge - 3 * space::medium, text);
    const Rect box{area.centre().x - width / 2, area.y, width,
                   std::max(textHeight + 108, picture.empty() ? 0 : 132.0F)};
    ui.canvas().shadow(box, space::corner + 2);
    Rect body = panel(ui, box);
    ui.canvas().outline(box, item.colour.faded(0.8F), space::corner + 2);

    if (Rect side = body.takeLeft(badge, space::medium); picture.empty()) {
        const Point emblem = side.takeTop(badge).centre();
        ui.canvas().disc(emblem, badge / 2, item.colour.faded(0.14F));
        icon(ui, item.icon, emblem, 30, item.colour);
    } else {
        illustration(ui, side.inset(-space::small), picture);
    }

    Rect head = body.takeTop(lineHeight(Type::Heading), 2);
    const bool configure = button(ui, head.takeRight(head.h),
                                  {.label = tr("Alert settings"),
                                   .icon = icons::settings,
                                   .emphasis = Emphasis::Quiet,
                                   .iconOnly = true,
                                   .tip = tr("Choose which news stops the clock")});
    label(ui, head, item.headline, {Type::Heading, item.colour});
    takeParagraph(ui, body, text);

    Rect buttons = body.takeBottom(space::control);
    const bool act = canAct && button(ui, buttons.takeRight(primaryWidth, space::small), primary);
    if (otherwise && button(ui, buttons.takeRight(buttonWidth(ui, *otherwise), space::small), *otherwise)) {
        return AlertAnswer::ActOtherwise;
    }
    const bool dismiss = button(ui, buttons.takeRight(dismissalWidth, space::small), dismissal);
    if (!waiting.empty()) {
        label(ui, buttons, waiting, {Type::Small, palette::muted});
    }
    if (act || configure) {
        return act ? AlertAnswer::Act : AlertAnswer::OpenSettings;
    }
    return dismiss || ui.takeKey(SDLK_ESCAPE) ? AlertAnswer::Dismiss : AlertAnswer::None;
}

std::optional<NewsItem> NewsFeed::showCards(Ui& ui, Rect area, const campaign::Console& console,
                                            const campaign::PlayerView& view, bool running) {
    constexpr float width = 440;
    std::optional<NewsItem> clicked;
    area = area.inset((area.w - width) / 2, 0);
    for (TimedCard& card : cards_) {
        const NewsItem& item = card.item;
        const Text verb = actionOf(item, console, view).verb;
        const ListEntry spec{.control = {.label = item.headline},
                             .icon = item.icon,
                             .colour = item.colour,
                             .detail = item.sentence,
                             .note = verb.empty() ? Text() : tr("{action} ›", {{"action", verb}}),
                             .wraps = true};
        const Rect box = area.takeTop(entryHeight(ui, width - 2 * space::tiny, spec) + 2 * space::tiny, 6);
        const Rect inside = panel(ui, box, space::tiny);
        ui.canvas().outline(box, item.colour.faded(0.5F), space::corner + 2);
        // A card that is over six hours old times out three times as fast.
        card.left -= running ? ui.elapsed() * (view.now - item.time > 6h ? 3 : 1) : Duration{};
        if (entry(ui, inside, spec) || (!verb.empty() && ui.takeSpareReturn())) {
            clicked = item;
            card.left = {};
        }
    }
    std::erase_if(cards_, [](const TimedCard& card) { return card.left <= Duration{}; });
    return clicked;
}

void NewsFeed::showLog(Ui& ui, Rect& area, GameTime now, float spared) {
    constexpr float trim = 2 * space::medium + lineHeight(Type::Caption) + space::small;
    const float height = std::min({area.h - spared, 260.0F, scroller_.contentHeight() + trim});
    if (log_.empty() || area.h - spared < trim + 40) {
        return;
    }
    Rect body = panel(ui, area.takeBottom(height, space::medium));
    takeCaption(ui, body, tr("Log"));
    scroller_.show(ui, body, [&](Rect& rest) {
        constexpr float stampWidth = 54;
        for (const NewsItem& item : log_) {
            Rect line = rest.takeTop(paragraphHeight(ui, rest.w - stampWidth, item.sentence, Type::Small), 6);
            Rect stamp = line.takeLeft(stampWidth).takeTop(lineHeight(Type::Small));
            ui.canvas().disc(stamp.takeLeft(6, 5).centre(), 2.5F, item.colour);
            ui.touch(stamp, {.tip = formatMoment(item.time)});
            const Duration age = now - item.time;
            label(ui, stamp, age < oneDay ? showClock(item.time) : tr("{days} d", {{"days", age / oneDay}}),
                  {Type::Small, palette::muted});
            paragraph(ui, line, item.sentence, {Type::Small, &item == &log_.front() ? palette::text : palette::muted});
        }
    });
}

} // namespace lw::ui
