#include "ui/kit/paint/gallery.hpp"

#include "platform/browser.hpp"

#include <fmt/format.h>

#include <numeric>

namespace lw::ui {
namespace {

std::int64_t pixelsIn(const Image& image) {
    return std::int64_t{image.width()} * image.height();
}

} // namespace

Gallery::Files Gallery::filesIn(const std::filesystem::path& folder) {
    Files files;
    std::error_code absent;
    for (const auto& file : std::filesystem::directory_iterator(folder, absent)) {
        files[file.path().stem().string()] = file.path();
    }
    return files;
}

void Gallery::use(Files files) {
    files_ = std::move(files);
    kept_.clear();
}

const Image* Gallery::find(std::string_view name, int width, int height) {
    const auto kept = std::ranges::find_if(kept_, [&](const KeptPicture& each) {
        return each.name == name && each.image.width() == width && each.image.height() == height;
    });
    if (kept != kept_.end()) {
        kept_.splice(kept_.begin(), kept_, kept);
        return &kept->image;
    }
    const auto file = files_.find(name);
    if (file == files_.end() || width <= 0 || height <= 0 || platform::isStillComing(file->second)) {
        return nullptr;
    }
    Result<Image> whole = loadImage(file->second);
    if (!whole) {
        fmt::print(stderr, "{}\n", whole.error().describe());
        files_.erase(file);
        return nullptr;
    }
    kept_.push_front({std::string(name), scaledToCover(std::move(*whole), width, height)});
    forgetOldest();
    return &kept_.front().image;
}

std::int64_t Gallery::pixelsKept() const {
    return std::transform_reduce(kept_.begin(), kept_.end(), std::int64_t{}, std::plus(),
                                 [](const KeptPicture& each) { return pixelsIn(each.image); });
}

void Gallery::forgetOldest() {
    // What one screen shows must fit, or it would all be read again for every frame.
    constexpr std::int64_t usualPixels = 2'200'000;
    const auto largest =
        std::ranges::max_element(kept_, {}, [](const KeptPicture& each) { return pixelsIn(each.image); });
    const std::int64_t most = std::max(usualPixels + pixelsIn(largest->image), 2 * pixelsIn(largest->image));
    while (pixelsKept() > most) {
        kept_.pop_back();
    }
}

} // namespace lw::ui
