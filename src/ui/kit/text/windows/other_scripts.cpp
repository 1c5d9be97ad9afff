#include "ui/kit/text/other_scripts.hpp"

#include "core/text.hpp"

#include <windows.h>

#include <cmath>

namespace lw::ui {
namespace {

std::wstring inUtf16(std::string_view text) {
    return std::filesystem::path(printable(text)).native();
}

/// A font or a bitmap, which is the device's for as long as this lives.
class Selected {
public:
    Selected(HDC device, HGDIOBJ object) : device_(device), before_(::SelectObject(device, object)) {}
    Selected(const Selected&) = delete;
    Selected& operator=(const Selected&) = delete;
    ~Selected() { ::DeleteObject(::SelectObject(device_, before_)); }

private:
    HDC device_;
    HGDIOBJ before_;
};

HFONT fontFor(const OtherScripts::Face& face) {
    const LOGFONTW font{.lfHeight = -std::lround(face.pixels),
                        .lfWeight = face.weight,
                        .lfCharSet = DEFAULT_CHARSET,
                        .lfQuality = ANTIALIASED_QUALITY,
                        .lfFaceName = L"Segoe UI"};
    return ::CreateFontIndirectW(&font);
}

} // namespace

std::string inCapitals(std::string_view text) {
    std::wstring wide = inUtf16(text);
    ::CharUpperBuffW(wide.data(), static_cast<DWORD>(wide.size()));
    return std::filesystem::path(wide).string();
}

struct OtherScripts::Typesetter {
    std::unique_ptr<HDC__, decltype(&::DeleteDC)> device{::CreateCompatibleDC(nullptr), ::DeleteDC};
};

OtherScripts::OtherScripts(const std::filesystem::path& /*ownFonts*/) : typesetter_(std::make_shared<Typesetter>()) {}

int OtherScripts::width(std::string_view text, const Face& face) const {
    const Selected font(typesetter_->device.get(), fontFor(face));
    RECT extent{};
    ::DrawTextW(typesetter_->device.get(), inUtf16(text).c_str(), -1, &extent,
                DT_CALCRECT | DT_SINGLELINE | DT_NOPREFIX);
    return extent.right;
}

Mask OtherScripts::mask(std::string_view text, const Face& face) const {
    Mask mask(std::max(1, width(text, face)), face.height + 2 * headroomPixels);
    HDC device = typesetter_->device.get();
    // A negative height puts the first row at the top.
    const BITMAPINFO shape{{sizeof(BITMAPINFOHEADER), mask.width(), -mask.height(), 1, 32, BI_RGB}};
    void* pixels = nullptr;
    const Selected bitmap(device, ::CreateDIBSection(device, &shape, DIB_RGB_COLORS, &pixels, nullptr, 0));
    const Selected font(device, fontFor(face));
    const std::wstring wide = inUtf16(text);
    ::SetTextColor(device, 0xFFFFFF);
    ::SetBkMode(device, TRANSPARENT);
    ::SetTextAlign(device, TA_BASELINE);
    ::TextOutW(device, 0, headroomPixels + face.ascent, wide.c_str(), static_cast<int>(wide.size()));
    ::GdiFlush();
    const auto* first = static_cast<const RGBQUAD*>(pixels);
    std::transform(first, first + (first != nullptr ? mask.width() * mask.height() : 0), mask.row(0),
                   [](RGBQUAD pixel) { return pixel.rgbGreen; });
    return mask;
}

} // namespace lw::ui
