/// All the rules of one kind, in the order in which the mods first gave them. A rule is a struct with a string `id`,
/// and keeps its address for as long as its catalog lives.
#pragma once

#include "core/ref.hpp"

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace lw::rules {

template <class Rule>
class Catalog {
public:
    /// `kind` is the name of the XML element.
    explicit Catalog(std::string_view kind) : kind_(kind) {}
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog() = default;

    Rule& add(Rule rule) { return rules_.emplace_back(std::move(rule)); }

    /// Refers to nothing if there is no such rule.
    Ref<Rule> find(std::string_view id) const {
        for (const Rule& rule : rules_) {
            if (rule.id == id) {
                return rule;
            }
        }
        return {};
    }

    std::vector<std::string_view> ids() const {
        std::vector<std::string_view> all;
        all.reserve(rules_.size());
        for (const Rule& rule : rules_) {
            all.emplace_back(rule.id);
        }
        return all;
    }

    std::string_view kind() const { return kind_; }
    std::size_t size() const { return rules_.size(); }
    bool empty() const { return rules_.empty(); }
    const Rule& operator[](std::size_t index) const { return rules_[index]; }
    Rule& operator[](std::size_t index) { return rules_[index]; }
    auto begin() const { return rules_.begin(); }
    auto end() const { return rules_.end(); }

private:
    std::string_view kind_;
    std::deque<Rule> rules_;
};

} // namespace lw::rules
