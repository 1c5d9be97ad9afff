#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/article_list.hpp"
#include "ui/screens/management/knowledge.hpp"

#include <ranges>

namespace lw::ui {
namespace {

enum class Volume : std::uint8_t { Reports, Aliens, Craft, Gear, Finds, Buildings };
constexpr auto volumeNames = names("Reports", "Aliens", "Craft", "Gear", "Finds", "Buildings");

std::vector<Article> articlesIn(Volume volume, const Management& management) {
    std::vector<Article> articles;
    const auto add = [&](const auto& catalog, const auto& belongs, const auto&... context) {
        for (const auto& rule : catalog) {
            if (belongs(rule)) {
                articles.push_back(articleOn(rule, context...));
            }
        }
    };
    switch (volume) {
    case Volume::Reports:
        for (const geoscape::Discovery& discovery : management.science().discoveries | std::views::reverse) {
            articles.push_back(articleOn(discovery, management));
        }
        break;
    case Volume::Aliens:
        for (const Ref<rules::UnitRule> alien : aliensMet(management)) {
            articles.push_back(articleOn(*alien, isStudied(management, *alien)));
            if (const auto grade = management.science().gradeMet; grade && !edgeOf(*grade).empty()) {
                articles.back().paragraphs.push_back(edgeOf(*grade));
            }
        }
        break;
    case Volume::Craft:
        add(management.rules().craft, [&](const auto& craft) { return isKnown(management, craft); });
        break;
    case Volume::Gear:
    case Volume::Finds:
        add(management.rules().items, [&](const rules::ItemRule& item) {
            return (item.gear || item.airWeapon) == (volume == Volume::Gear) && isKnown(management, item);
        });
        break;
    case Volume::Buildings:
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
        : Page(shared), volume_(shared.science().discoveries.empty() ? Volume::Craft : Volume::Reports) {}

    void show(Ui& ui, Rect area) override {
        Rect line = area.takeTop(32, space::small);
        const auto chosen = static_cast<Volume>(takeTabs(ui, line, volumeNames, static_cast<std::size_t>(volume_)));
        // Nothing new becomes known while the command centre is open.
        if (std::exchange(volume_, chosen) != chosen || articles_.empty()) {
            articles_ = articlesIn(volume_, management());
            list_ = {};
        }
        if (articles_.empty()) {
            paragraph(ui, panel(ui, area), "Nothing yet. This fills as squads come home and research is finished.",
                      {Type::Body, palette::muted});
            return;
        }
        std::vector<Entry> entries(articles_.size());
        std::ranges::transform(articles_, entries.begin(),
                               [](const Article& article) { return entryFor(article, article.kind); });
        if (list_.show(ui, panel(ui, area.takeLeft(300, panelGap), space::small), entries)) {
            text_ = {};
        }
        showArticle(ui, panel(ui, area, space::large), articles_[list_.selected()]);
    }

private:
    void showArticle(Ui& ui, Rect body, const Article& article) {
        constexpr float longestLine = 680;
        body.w = std::min(body.w, longestLine + 2 * space::large);
        text_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, article, 128); });
    }

    Volume volume_;
    std::vector<Article> articles_;
    ArticleList list_;
    Scroller text_;
};

} // namespace

std::unique_ptr<Page> makeEncyclopediaPage(Management& management) {
    return std::make_unique<EncyclopediaPage>(management);
}

} // namespace lw::ui
