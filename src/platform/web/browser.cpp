#include "platform/browser.hpp"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <emscripten/val.h>

#include <algorithm>
#include <vector>

namespace lw::platform {
namespace {

using emscripten::val;

class PageBrowser final : public Browser {
public:
    void run(Loop loop) override {
        loop_ = std::move(loop);
        emscripten_set_visibilitychange_callback(
            this, false, [](int /*type*/, const EmscriptenVisibilityChangeEvent* event, void* self) {
                if (event->hidden) {
                    static_cast<PageBrowser*>(self)->leave();
                }
                return false;
            });
        // This comes earlier, which gives the storage more time.
        emscripten_set_beforeunload_callback(this, [](int /*type*/, const void* /*unused*/, void* self) -> const char* {
            static_cast<PageBrowser*>(self)->leave();
            return nullptr;
        });
        emscripten_set_main_loop_arg([](void* self) { static_cast<PageBrowser*>(self)->frame(); }, this, 0, false);
    }

    void present(std::span<const std::uint32_t> pixels, int width) override {
        rgba_.resize(pixels.size());
        std::ranges::transform(pixels, rgba_.begin(), [](std::uint32_t pixel) {
            return 0xFF000000U | pixel << 16U | (pixel & 0xFF00U) | (pixel >> 16U & 0xFFU);
        });
        page_.call<void>("present", emscripten::typed_memory_view(rgba_.size(), rgba_.data()), width);
    }

    bool hasFetched(const std::filesystem::path& file) override {
        return page_.call<bool>("hasFetched", file.string());
    }

    void offerDownload(const std::filesystem::path& file) override { page_.call<void>("offerDownload", file.string()); }

    void askForUpload(const std::filesystem::path& folder, const std::string& extension) override {
        page_.call<void>("askForUpload", folder.string(), extension);
    }

    int filesUploaded() const override { return page_["filesUploaded"].as<int>(); }

    std::optional<std::string> takeStorageFailure() override {
        const val failure = page_.call<val>("takeStorageFailure");
        return failure.isString() ? std::optional(failure.as<std::string>()) : std::nullopt;
    }

    bool isStorageFailing() const override { return page_["isStorageFailing"].as<bool>(); }

private:
    void frame() { loop_.frame(page_.call<bool>("takeNews")); }

    void leave() {
        loop_.onHidden();
        page_.call<void>("keepFiles");
    }

    val page_ = val::module_property("page");
    Loop loop_;
    std::vector<std::uint32_t> rgba_;
};

} // namespace

Browser* browser() {
    static PageBrowser page;
    return &page;
}

} // namespace lw::platform
