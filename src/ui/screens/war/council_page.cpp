#include "ui/art/emblems.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/management.hpp"
#include "ui/screens/war/war_pages.hpp"
#include "ui/screens/war/war_words.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

/// True if it was chosen.
bool showOption(Ui& ui, Rect area, const geoscape::Request& request, const rules::RequestOption& option,
                WarContext& context) {
    const campaign::AnswerRequest answer{request.rule, request.bloc, option.id};
    Rect body = well(ui, area, panelGap);
    const Rect foot = body.takeBottom(space::control, space::small);
    takeParagraph(ui, body, shownName(option), {Type::Strong});
    for (const auto& [words, welcome] : consequencesOf(option, request.bloc, context.management.outlook().persuasion)) {
        takeParagraph(ui, body, words, {Type::Small, welcome ? palette::good : palette::danger}, space::tiny);
    }
    if (!request.rule->petition && &option == &request.rule->options.back()) {
        takeParagraph(ui, body, tr("This follows if we do not answer."), {Type::Small, palette::muted}, space::tiny);
    }
    if (request.rule->petition) {
        takeParagraph(
            ui, body,
            tr("We cannot ask this again, for any bloc, for {days}.", {{"days", formatDays(request.rule->rest)}}),
            {Type::Small, palette::muted}, space::tiny);
    }
    paragraph(ui, body, refusalOf(context.management.session().console().check(answer)),
              {Type::Small, palette::warning});
    return context.management.order(
        ui, foot, {.label = tr("Choose"), .tip = shownName(option), .id = ControlId("option", option.id)}, answer);
}

class CouncilPage final : public WarPage {
public:
    void show(Ui& ui, Rect area, WarContext& context) override {
        const campaign::PlayerView& view = context.management.session().view();
        std::vector<geoscape::Request> all = view.requests;
        all.insert(all.end(), context.management.outlook().petitions.begin(),
                   context.management.outlook().petitions.end());
        selected_ = selected_ < all.size() ? selected_ : 0;
        list_.show(ui, well(ui, area.takeLeft(warListWidth, space::large)), [&](Rect& rest) {
            takeListCaption(ui, rest, tr("They ask"));
            if (view.requests.empty()) {
                label(ui, rest.takeTop(24, space::tiny).inset(space::small, 0), tr("Nothing, for now."),
                      {Type::Body, palette::muted});
            }
            for (std::size_t i = 0; i < all.size(); ++i) {
                if (i == view.requests.size()) {
                    takeListCaption(ui, rest, tr("We may ask"));
                }
                selected_ = entry(ui, rest.takeTop(ListEntry::height), entryOfRequest(all[i], view, i == selected_))
                                ? i
                                : selected_;
            }
        });
        if (!decided_.empty()) {
            takeParagraph(ui, area, decided_, {Type::Body, palette::good}, space::medium);
        }
        if (all.empty()) {
            takeParagraph(
                ui, area,
                tr("The council brings its requests here, and each has a price either way. When a bloc is frightened, "
                   "or has left, or the funds run low, we can bring petitions of our own, each once in a while."),
                {Type::Body, palette::muted});
            fillSpareRoom(ui, area, "council");
            return;
        }
        const geoscape::Request& request = all[selected_];
        label(ui, area.takeTop(space::control, space::small), shownName(*request.rule), {Type::Title});
        takeAccount(ui, area, {"request-" + request.rule->id, "council"}, textOfRequest(request, view));
        const Rect cards = area.takeTop(std::min(area.h, 290.0F));
        int place = 0;
        for (const rules::RequestOption& option : request.rule->options) {
            const Rect card =
                cards.column(place++, std::max(2, static_cast<int>(request.rule->options.size())), panelGap);
            if (showOption(ui, card, request, option, context)) {
                decided_ = tr("Decided. {request}: {option}.",
                              {{"request", shownName(*request.rule)}, {"option", shownName(option)}});
            }
        }
    }

private:
    static ListEntry entryOfRequest(const geoscape::Request& request, const campaign::PlayerView& view, bool selected) {
        const auto bloc = std::ranges::find(view.blocs, request.bloc, &campaign::BlocView::bloc);
        Text who = tr("The council");
        if (bloc != view.blocs.end()) {
            who = bloc->left ? shownName(*bloc->bloc)
                             : tr("{bloc} · panic {panic}",
                                  {{"bloc", shownName(*bloc->bloc)}, {"panic", showDecimal(bloc->panic, 0)}});
        }
        const bool waits = !request.rule->petition;
        return {.control = {.label = shownName(*request.rule),
                            .tip = waits ? tr("How long they will wait for an answer.") : Text()},
                .icon = emblems::world,
                .colour = waits ? palette::warning : palette::accent,
                .detail = who,
                .note = waits ? formatDays(request.until - view.now) : Text(),
                .selected = selected};
    }

    std::size_t selected_ = 0;
    Text decided_;
    Scroller list_;
};

} // namespace

std::unique_ptr<WarPage> makeCouncilPage() {
    return std::make_unique<CouncilPage>();
}

} // namespace lw::ui
