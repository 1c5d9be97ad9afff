#include "rules/xml/outline.hpp"

#include "rules/xml/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace lw::rules {
namespace {

class Outline {
public:
    explicit Outline(std::string_view text) : text_(text) {}

    Result<> check() {
        for (at_ = text_.find('<'); at_ < text_.size(); at_ = text_.find('<', at_)) {
            if (Result<> sound = markup(); !sound) {
                return sound;
            }
        }
        if (!open_.empty()) {
            return failAt(open_.back(), fmt::format("<{}> is never closed; is the file cut short?", open_.back()));
        }
        return {};
    }

private:
    std::string_view rest() const { return text_.substr(at_); }

    int lineOf(std::string_view part) const {
        const std::string_view before = text_.substr(0, static_cast<std::size_t>(part.data() - text_.data()));
        return static_cast<int>(std::ranges::count(before, '\n')) + 1;
    }

    Result<> failAt(std::string_view part, std::string cause) const { return fail(std::move(cause), {}, lineOf(part)); }

    bool take(std::string_view start) {
        const bool found = rest().starts_with(start);
        at_ += found ? start.size() : 0;
        return found;
    }

    void skipSpaces() { at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size()); }

    std::string_view takeWord() {
        const std::string_view word = rest().substr(0, rest().find_first_of(" \t\n/<>=\"'"));
        at_ += word.size();
        return word;
    }

    Result<> skipPast(std::string_view end, std::string_view what) {
        const std::size_t found = text_.find(end, at_);
        if (found == std::string_view::npos) {
            return failAt(rest(), fmt::format("{} is never closed with {}", what, end));
        }
        at_ = found + end.size();
        return {};
    }

    Result<> markup() {
        if (take("<!--")) {
            return skipPast("-->", "this comment");
        }
        if (take("<![CDATA[")) {
            return skipPast("]]>", "this CDATA section");
        }
        if (take("<?")) {
            return skipPast("?>", "this declaration");
        }
        if (take("<!")) {
            const bool plain = take("DOCTYPE") && rest().find_first_of("[>") == rest().find('>');
            return plain ? skipPast(">", "this DOCTYPE")
                         : failAt(rest(), "<! may only start a comment, <!-- like this -->, or a plain DOCTYPE");
        }
        return take("</") ? closingTag() : openingTag();
    }

    Result<> closingTag() {
        const std::string_view tag = takeWord();
        if (open_.empty()) {
            return failAt(tag, fmt::format("</{:.64}> closes nothing", tag));
        }
        if (tag != open_.back()) {
            return failAt(tag, fmt::format("</{:.64}> comes while the <{}> of line {} is still open; does that one "
                                           "lack the / of />?",
                                           tag, open_.back(), lineOf(open_.back())));
        }
        open_.pop_back();
        skipSpaces();
        return take(">") ? Result<>() : failAt(tag, fmt::format("</{} lacks its >; is the file cut short?", tag));
    }

    Result<> openingTag() {
        take("<");
        const std::string_view tag = takeWord();
        if (tag.empty() || tag.size() > limits::wordBytes) {
            return failAt(tag, "'<' must be followed by an element's name; in text, write it '&lt;'");
        }
        if (++elements_ > limits::elements) {
            return failAt(tag, fmt::format("the file has more than the limit of {} elements", limits::elements));
        }
        if (open_.size() >= limits::depth) {
            return failAt(tag, fmt::format("elements are nested deeper than the limit of {}", limits::depth));
        }
        std::vector<std::string_view> names;
        for (skipSpaces(); !take("/>"); skipSpaces()) {
            if (take(">")) {
                open_.push_back(tag);
                break;
            }
            if (Result<> sound = attribute(tag, names); !sound) {
                return sound;
            }
        }
        return {};
    }

    Result<> attribute(std::string_view tag, std::vector<std::string_view>& names) {
        if (rest().empty() || rest().starts_with('<')) {
            return failAt(tag, fmt::format("<{} lacks its > or />; is the file cut short?", tag));
        }
        const std::string_view name = takeWord();
        if (name.starts_with("\u00A0")) {
            return failAt(name, "a no-break space stands where a plain one belongs");
        }
        skipSpaces();
        if (name.empty() || name.size() > limits::wordBytes || !take("=")) {
            return failAt(name, fmt::format(R"(in <{}>, '{:.20}' is not written name="value"; is a quote missing?)",
                                            tag, name.empty() ? rest().substr(0, rest().find('\n')) : name));
        }
        if (std::ranges::find(names, name) != names.end()) {
            return failAt(name, fmt::format("<{}> has the attribute '{}' twice", tag, name));
        }
        names.push_back(name);
        if (names.size() > limits::attributes) {
            return failAt(name, fmt::format("<{}> has more than the limit of {} attributes", tag, limits::attributes));
        }
        skipSpaces();
        const std::string_view quote = rest().substr(0, 1);
        if (!take("\"") && !take("'")) {
            return failAt(
                name,
                fmt::format(R"(the value of '{}' needs plain quotes, "like this", not curly ones or none)", name));
        }
        const std::string_view value = rest().substr(0, rest().find(quote));
        if (value.size() == rest().size() || value.find('<') != std::string_view::npos) {
            return failAt(name, fmt::format("the value of '{}' lacks its closing quote, or has a '<' that must be "
                                            "written '&lt;'",
                                            name));
        }
        at_ += value.size() + 1;
        return {};
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t elements_ = 0;
    std::vector<std::string_view> open_;
};

} // namespace

Result<> checkOutline(std::string_view text) {
    return Outline(text).check();
}

} // namespace lw::rules
