/// An XML element as plain data. Each part remembers the file and line that gave it, through any merging.
#pragma once

#include "core/result.hpp"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace lw::rules {

/// Everything wrong with a set of mods, so that one run reports it all.
using Problems = std::vector<Error>;

struct Origin {
    std::string file;
    int line = 0;

    Error blame(std::string cause) const { return {std::move(cause), file, line}; }
};

struct Attribute {
    std::string name;
    std::string value;
    Origin origin;
};

struct Node {
    std::string tag;
    Origin origin; ///< Of the last mod to touch it, which is the likeliest cause of whatever is wrong with it.
    std::vector<Attribute> attributes;
    std::vector<Node> children;
    std::string text;

    /// The attributes and children that a reader has asked for. Any others are unknown to the game.
    std::vector<std::string> askedAttributes;
    std::vector<std::string> askedChildren;
    bool textAsked = false;

    /// Of the root: why a rule may not be there. A removed one has the origin of its removal, and an unread id stands
    /// in a file that could not be parsed.
    std::vector<Node> removed;
    std::set<std::string, std::less<>> unreadIds;

    /// Null if it is not there.
    const Attribute* attribute(std::string_view name) const;

    /// Empty if it has none.
    std::string_view id() const;

    /// `<craft id="interceptor">`, for messages.
    std::string label() const;
};

} // namespace lw::rules
