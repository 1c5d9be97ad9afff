#include "rules/xml/tag_checks.hpp"

#include "rules/xml/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace lw::rules {
namespace {

class TagChecker {
public:
    explicit TagChecker(std::string_view text) : text_(text), rest_(text) {}

    Result<> check() {
        Result<> result;
        while (result && skipTo(rest_.find('<'))) {
            result = skipCommentOrDeclaration() ? Result<>() : checkTag();
        }
        return result;
    }

private:
    /// False at the end of the text.
    bool skipTo(std::size_t offset) {
        rest_.remove_prefix(std::min(offset, rest_.size()));
        return !rest_.empty();
    }

    bool skipSpaces() { return skipTo(rest_.find_first_not_of(" \t\n")); }

    std::string_view nextName() const { return rest_.substr(0, rest_.find_first_of(" \t\n/<>=\"'")); }

    std::ptrdiff_t lineOf(std::string_view part) const {
        return std::count(text_.begin(), text_.begin() + (part.data() - text_.data()), '\n') + 1;
    }

    template <class... Value>
    Result<> failAt(std::string_view part, fmt::format_string<const Value&...> cause, const Value&... values) const {
        return fail(fmt::format(cause, values...), {}, static_cast<int>(lineOf(part)));
    }

    bool skipCommentOrDeclaration() {
        using Brackets = std::pair<std::string_view, std::string_view>;
        constexpr std::array<Brackets, 4> kinds{
            {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"<!DOCTYPE", ">"}}};
        const auto* kind =
            std::ranges::find_if(kinds, [&](const Brackets& each) { return rest_.starts_with(each.first); });
        if (kind == kinds.end() || (kind == &kinds.back() && rest_.find_first_of("[>") != rest_.find('>'))) {
            return false;
        }
        skipTo(rest_.find(kind->second, kind->first.size()));
        return true;
    }

    Result<> checkTag() {
        const bool closing = rest_.starts_with("</");
        skipTo(closing ? 2 : 1);
        const std::string_view tag = nextName();
        if (tag.starts_with('!')) {
            return failAt(tag, "<! may only start a comment, <!-- like this -->, or a plain DOCTYPE");
        }
        if (tag.empty() || tag.size() > limits::wordBytes) {
            return failAt(tag, "'<' must be followed by an element's name; in text, write it '&lt;'");
        }
        skipTo(tag.size());
        if (closing) {
            return skipSpaces() && rest_.front() == '>' ? close(tag)
                                                        : failAt(tag, "</{} lacks its >; is the file cut short?", tag);
        }
        return checkAttributes(tag).and_then([&] { return open(tag, rest_.starts_with("/>")); });
    }

    Result<> checkAttributes(std::string_view tag) {
        for (std::vector<std::string_view> names; skipSpaces() && rest_.front() != '<'; skipTo(1)) {
            if (rest_.starts_with('>') || rest_.starts_with("/>")) {
                return {};
            }
            const std::string_view name = nextName();
            if (name.empty() || !skipTo(name.size()) || !skipSpaces() || rest_.front() != '=') {
                return failAt(name, R"(in <{}>, '{:.20}' is not written name="value"; is a quote missing?)", tag,
                              name.empty() ? rest_.substr(0, rest_.find('\n')) : name);
            }
            if (std::ranges::count(names, name) > 0) {
                return failAt(name, "<{}> has the attribute '{:.64}' twice", tag, name);
            }
            names.push_back(name);
            if (names.size() > limits::attributes) {
                return failAt(name, "<{}> has more than the limit of {} attributes", tag, limits::attributes);
            }
            if (!skipTo(1) || !skipSpaces() || (rest_.front() != '"' && rest_.front() != '\'')) {
                return failAt(name, R"(the value of '{:.64}' needs plain quotes, "like this", not curly ones or none)",
                              name);
            }
            if (!skipTo(rest_.find_first_of(rest_.front() == '"' ? "\"<" : "'<", 1)) || rest_.front() == '<') {
                return failAt(name,
                              "the value of '{:.64}' lacks its closing quote, or has a '<' that must be written '&lt;'",
                              name);
            }
        }
        return failAt(tag, "<{} lacks its > or />; is the file cut short?", tag);
    }

    Result<> open(std::string_view tag, bool closesItself) {
        if (++elements_ > limits::elements) {
            return failAt(tag, "the file has more than the limit of {} elements", limits::elements);
        }
        if (open_.size() >= limits::depth) {
            return failAt(tag, "elements are nested deeper than the limit of {}", limits::depth);
        }
        if (!closesItself) {
            open_.push_back(tag);
        }
        return {};
    }

    Result<> close(std::string_view tag) {
        if (open_.empty()) {
            return failAt(tag, "</{}> closes nothing", tag);
        }
        if (tag != open_.back()) {
            return failAt(tag, "</{}> comes while the <{}> of line {} is still open; does that one lack the / of />?",
                          tag, open_.back(), lineOf(open_.back()));
        }
        open_.pop_back();
        return {};
    }

    std::string_view text_;
    std::string_view rest_;
    std::size_t elements_ = 0;
    std::vector<std::string_view> open_;
};

} // namespace

Result<> checkTags(std::string_view text) {
    return TagChecker(text).check();
}

} // namespace lw::rules
