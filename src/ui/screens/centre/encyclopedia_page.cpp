#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/article_list.hpp"
#include "ui/screens/management/known_rules.hpp"

#include <ranges>

namespace lw::ui {
namespace {

enum class EncyclopediaSection : std::uint8_t { Reports, Aliens, Craft, Gear, Finds, Buildings };

std::vector<Article> articlesIn(EncyclopediaSection section, const Management& management) {
    std::vector<Article> articles;
    const auto add = [&](const auto& catalog, const auto& belongs, const auto&... context) {
        for (const auto& rule : catalog) {
            if (belongs(rule)) {
                articles.push_back(articleOn(rule, context...));
            }
        }
    };
    switch (section) {
    case EncyclopediaSection::Reports:
        for (const geoscape::Discovery& discovery : management.science().discoveries | std::views::reverse) {
            articles.push_back(articleOn(discovery, management));
        }
        break;
    case EncyclopediaSection::Aliens:
        for (const Ref<rules::UnitRule> alien : aliensMet(management)) {
            articles.push_back(articleOn(*alien, isStudied(management, *alien)));
            if (const auto grade = management.science().gradeMet; grade && !describeGrade(*grade).empty()) {
                articles.back().paragraphs.push_back(describeGrade(*grade));
            }
        }
        break;
    case EncyclopediaSection::Craft:
        for (const rules::CraftType& craft : management.rules().craft) {
            if (isKnown(management, craft)) {
                articles.push_back(craft.role == rules::CraftRole::Ufo ? articleOnUfo(craft, management)
                                                                       : articleOn(craft));
            }
        }
        break;
    case EncyclopediaSection::Gear:
    case EncyclopediaSection::Finds:
        add(management.rules().items, [&](const rules::ItemRule& item) {
            return (item.gear || item.airWeapon) == (section == EncyclopediaSection::Gear) && isKnown(management, item);
        });
        break;
    case EncyclopediaSection::Buildings:
        add(
            management.rules().facilities,
            [&](const auto& facility) { return management.science().knows(facility.needs); }, management);
        break;
    }
    return articles;
}

class EncyclopediaPage final : public Page {
public:
    explicit EncyclopediaPage(Management& shared)
        : Page(shared),
          section_(shared.science().discoveries.empty() ? EncyclopediaSection::Craft : EncyclopediaSection::Reports) {}

    void show(Ui& ui, Rect area) override {
        Rect line = area.takeTop(32, space::small);
        const std::array sectionNames{trc("encyclopedia", "Reports"), trc("encyclopedia", "Aliens"),
                                      trc("encyclopedia", "Craft"),   trc("encyclopedia", "Gear"),
                                      trc("encyclopedia", "Finds"),   trc("encyclopedia", "Buildings")};
        const auto chosen =
            static_cast<EncyclopediaSection>(takeTabs(ui, line, sectionNames, static_cast<std::size_t>(section_)));
        // Nothing new becomes known while the command centre is open.
        if (std::exchange(section_, chosen) != chosen || articles_.empty()) {
            articles_ = articlesIn(section_, management());
            list_ = {};
        }
        if (articles_.empty()) {
            Rect body = panel(ui, area);
            takeParagraph(ui, body, tr("Nothing yet. This fills as squads come home and research is finished."),
                          {Type::Body, palette::muted});
            fillSpareRoom(ui, body, section_ == EncyclopediaSection::Aliens ? "unknown-alien" : "facility-laboratory");
            return;
        }
        std::vector<ListEntry> entries(articles_.size());
        std::ranges::transform(articles_, entries.begin(),
                               [](const Article& article) { return entryFor(article, article.kind); });
        const float width = widthForEntries(ui, entries, 284) + 2 * space::small;
        if (list_.show(ui, panel(ui, area.takeLeft(width, panelGap), space::small), entries)) {
            text_ = {};
        }
        showArticle(ui, panel(ui, area, space::large), articles_[list_.selected()]);
    }

private:
    void showArticle(Ui& ui, Rect body, const Article& article) {
        text_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, article); });
    }

    EncyclopediaSection section_;
    std::vector<Article> articles_;
    ArticleList list_;
    Scroller text_;
};

} // namespace

std::unique_ptr<Page> makeEncyclopediaPage(Management& management) {
    return std::make_unique<EncyclopediaPage>(management);
}

} // namespace lw::ui
