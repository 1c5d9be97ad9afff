#include "earth/outlines.hpp"

#include "earth/data_file.hpp"

#include <algorithm>

namespace lw::earth {
namespace {

std::vector<Outline> readLines(DataFile& file) {
    std::vector<Outline> lines(file.count());
    for (Outline& line : lines) {
        line.resize(file.count());
        file.require(line.size() >= 2);
        std::ranges::generate(line, [&] { return file.place(); });
    }
    return lines;
}

} // namespace

Result<Outlines> loadOutlines(const std::filesystem::path& folder) {
    auto file = DataFile::open(folder / "outlines.bin");
    if (!file) {
        return fail(file.error());
    }
    Outlines outlines;
    outlines.coasts = readLines(*file);
    outlines.borders = readLines(*file);
    return file->finish().map([&] { return std::move(outlines); });
}

} // namespace lw::earth
