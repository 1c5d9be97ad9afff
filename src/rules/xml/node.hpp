/// An XML element as plain data. Each part remembers the file and line that gave it, through any merging.
#pragma once

#include "core/result.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace lw::rules {

/// Everything wrong with a set of mods, so that one run reports it all.
using Problems = std::vector<Error>;

struct Origin {
    std::shared_ptr<const std::string> sharedFile; ///< One copy serves all that a file gives.
    int line = 0;

    std::string file() const { return sharedFile ? *sharedFile : std::string(); }
    Error blame(std::string cause) const { return {std::move(cause), file(), line}; }
};

struct Attribute {
    std::string name;
    std::string value;
    Origin origin;
    bool clears = false; ///< It is empty, and has taken the place of an earlier value.
};

struct Node {
    std::string tag;
    Origin origin; ///< In the last mod to change it, which is the likeliest cause of whatever is wrong with it.
    std::vector<Attribute> attributes;
    std::vector<Node> children;
    std::string text;
    Origin textOrigin;
    std::vector<int> textLines; ///< The line of the file for each line of the text that is not blank.
    /// Entries that a mod gave beside a list of another tag, with no `list`. They are either a second kind of entry or
    /// no entry at all, and only the readers can tell which.
    std::vector<Node> unplaced;

    /// The attributes and children that a reader has asked for. Any others are unknown to the game.
    std::vector<std::string> askedAttributes;
    std::vector<std::string> askedChildren;
    bool textAsked = false;

    /// Only in the root, to explain a missing rule: those that a mod removed, each with the origin of its removal,
    /// and the ids that appear in files that could not be parsed.
    std::vector<Node> removed;
    std::set<std::string, std::less<>> unreadIds;
    /// Only in the root: what the author should be told about files that load.
    std::vector<Error> warnings;

    /// Null if it is not there.
    const Attribute* attribute(std::string_view name) const;

    /// Empty if it has none.
    std::string_view id() const;

    /// `<craft id="interceptor">`, for messages.
    std::string label() const;
    /// The problem of a patch that gives entries to a list that has some, and does not say how.
    std::string needsListDirective() const;
    /// The same for any two trees with the same tags, attributes and text, wherever those were given.
    std::uint64_t fingerprint() const;
};

/// `true`, `yes`, `on` and `1` or their opposites, in capitals or not.
std::optional<bool> parseFlag(std::string_view text);

} // namespace lw::rules
