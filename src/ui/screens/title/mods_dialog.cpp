#include "ui/screens/title/mods_dialog.hpp"

#include "core/files.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/title/mod_warnings.hpp"
#include "words/errors.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr Icon modOff{"<rect x='4' y='4' width='16' height='16' rx='3'/>"};
constexpr Icon modOn{"<rect x='4' y='4' width='16' height='16' rx='3'/><path d='M8 12.5L11 15.5L16.5 9'/>"};
constexpr Icon modEarlier{"<path d='M6 15L12 9L18 15'/>"};

} // namespace

ModsDialog::ModsDialog(Session& session) : session_(session) {
    lookInFolder(session.mods().switchedOn());
}

void ModsDialog::lookInFolder(const std::vector<std::string>& switchedOn) {
    rows_.clear();
    std::vector<rules::InstalledMod> rest = session_.mods().installed();
    for (const std::string& name : switchedOn) {
        if (const auto found = std::ranges::find(rest, name, &rules::InstalledMod::name); found != rest.end()) {
            rows_.push_back({std::move(*found), true});
            rest.erase(found);
        }
    }
    for (rules::InstalledMod& mod : rest) {
        rows_.push_back({std::move(mod), false});
    }
    check();
}

std::vector<std::string> ModsDialog::chosenNames() const {
    std::vector<std::string> names;
    for (const ModRow& modRow : rows_) {
        if (modRow.on) {
            names.push_back(modRow.mod.name);
        }
    }
    return names;
}

void ModsDialog::check() {
    problems_.clear();
    loads_ = false;
    if (const auto paths = session_.mods().pathsOf(chosenNames()); !paths) {
        problems_.push_back(paths.error());
    } else if (auto rules = rules::loadRuleset(dataFolder(), *paths); !rules) {
        problems_ = std::move(rules.error());
    } else {
        loads_ = true;
        problems_ = warningsFor(*paths, session_.atlas());
    }
}

void ModsDialog::show(Ui& ui) {
    Rect body = frame(ui, tr("Mods"), 880, 440);
    Rect foot = body.takeBottom(space::control, space::medium);
    const Rect list = body.takeLeft(420, space::large);
    ui.canvas().fill(list, palette::night.faded(0.5F), space::corner);
    if (rows_.empty() && session_.mods().givenNames().empty()) {
        label(ui, list, tr("No mods are installed."), {Type::Body, palette::muted, Align::Centre});
    }
    rowScroller_.show(ui, list.inset(space::tiny), [&](Rect& rest) { showRows(ui, rest); });
    showProblems(ui, body);

    if (takeButton(ui, foot,
                   {.label = tr("Apply"),
                    .emphasis = Emphasis::Primary,
                    .key = SDLK_RETURN,
                    .refusal = loads_ ? Text() : tr("Mend the problems, or switch off the mods that have them.")})) {
        apply(ui);
    }
    if (takeButton(ui, foot, {.label = tr("Check again"), .tip = tr("Reads the folder and its files afresh.")})) {
        lookInFolder(chosenNames());
    }
    label(ui, foot, shownPath(session_.mods().folder()), {Type::Small, palette::muted});
}

void ModsDialog::showRows(Ui& ui, Rect& rest) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Rect area = rest.takeTop(ListEntry::height + space::tiny);
        const Rect arrow = area.takeRight(32, space::tiny).inset(0, 9);
        ModRow& modRow = rows_[i];
        const Text name = verbatim(modRow.mod.name);
        const std::string description = fmt::format("{:.400}", modRow.mod.description);
        if (entry(ui, area,
                  {.control = {.label = name, .tip = verbatim(description)},
                   .icon = modRow.on ? modOn : modOff,
                   .colour = modRow.on ? palette::accent : palette::muted,
                   .detail = verbatim(fmt::format("{:.80}", description)),
                   .note = modRow.on ? trc("state of a mod", "On") : trc("state of a mod", "Off")})) {
            modRow.on = !modRow.on;
            check();
        }
        if (i > 0 && button(ui, arrow,
                            {.label = tr("Load {mod} earlier", {{"mod", name}}),
                             .icon = modEarlier,
                             .emphasis = Emphasis::Quiet,
                             .iconOnly = true})) {
            std::swap(rows_[i - 1], rows_[i]);
            check();
        }
    }
    for (const std::string& name : session_.mods().givenNames()) {
        entry(ui, rest.takeTop(ListEntry::height + space::tiny),
              {.control = {.label = verbatim(name), .refusal = tr("It was given with --mod.")},
               .icon = modOn,
               .detail = tr("From the command line")});
    }
}

void ModsDialog::showProblems(Ui& ui, Rect area) {
    if (problems_.empty()) {
        takeCaption(ui, area, tr("No problems"));
        paragraph(ui, area,
                  tr("A mod is an XML file, or a folder of them, in the folder named below.\n\n"
                     "Mods load from the top down. Where two change the same thing, the lower one wins.\n\n"
                     "The choice applies to new campaigns and scenarios. A saved campaign keeps its own mods."),
                  {Type::Body, palette::muted});
        return;
    }
    const auto count = std::ssize(problems_);
    takeCaption(ui, area,
                loads_ ? trn("{count} warning", "{count} warnings", count)
                       : trn("{count} problem", "{count} problems", count));
    constexpr std::size_t mostShown = 50;
    problemScroller_.show(ui, area, [&](Rect& rest) {
        for (const Error& problem : std::span(problems_).first(std::min(problems_.size(), mostShown))) {
            takeParagraph(ui, rest, placeOfProblem(problem, session_.mods().folder()),
                          {Type::SmallStrong, loads_ ? palette::warning : palette::danger}, 0);
            takeParagraph(ui, rest, explainCause(problem), {Type::Body});
        }
        if (problems_.size() > mostShown) {
            takeParagraph(ui, rest, tr("longwatch-cli check lists the rest."), {Type::Small, palette::muted});
        }
    });
}

void ModsDialog::apply(Ui& ui) {
    if (auto switched = session_.switchMods(chosenNames())) {
        ui.screens().close();
    } else {
        loads_ = false;
        problems_ = std::move(switched.error());
    }
}

} // namespace lw::ui
