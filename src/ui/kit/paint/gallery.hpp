/// The illustrations and sprites, by name. Each is read when it is first shown, and kept at the size that was asked
/// for.
#pragma once

#include "ui/kit/paint/image.hpp"

#include <list>
#include <map>
#include <string>

namespace lw::ui {

class Gallery {
public:
    using Files = std::map<std::string, std::filesystem::path, std::less<>>;

    /// Each file of a folder, under its name without the ending.
    static Files filesIn(const std::filesystem::path& folder);

    void use(Files files);
    bool has(std::string_view name) const { return files_.contains(name); }

    /// Null if there is none. A damaged file is named on standard error, and then counts as none. The picture stays
    /// valid until the next call.
    const Image* find(std::string_view name, int width, int height);

    std::int64_t pixelsKept() const;

private:
    struct KeptPicture {
        std::string name;
        Image image;
    };

    void forgetOldest();

    Files files_;
    std::list<KeptPicture> kept_; ///< The last that was asked for first.
};

} // namespace lw::ui
