/// What a screen is handed on each pass: the canvas, the time and the input. It remembers where the last pass put its
/// controls, which decides what lies under the pointer and lets scripts find things by their labels.
#pragma once

#include "core/time.hpp"
#include "ui/kit/input/focus.hpp"
#include "ui/kit/input/keymap.hpp"
#include "ui/kit/instruments/proofreader.hpp"
#include "ui/kit/paint/canvas.hpp"
#include "ui/kit/paint/gallery.hpp"
#include "ui/kit/paint/picture_cache.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/sounds.hpp"
#include "ui/kit/text/mask_cache.hpp"

#include <string>
#include <vector>

namespace lw::ui {

struct Presentation {
    bool scenes = false; ///< The opening, the epilogue and first sights, which wait for the player.
    bool lessMotion = false;
    bool captions = true;
};

class Ui {
public:
    Ui(Canvas canvas, MaskCache masks);

    /// Shows the visible screens once. Only the top one gets the input and the time.
    void pass(const Input& input, Duration elapsed);

    Canvas& canvas() { return canvas_; }
    MaskCache& masks() { return masks_; }
    PictureCache& pictures() { return pictures_; }
    Gallery& gallery() { return gallery_; }
    Presentation& presentation() { return presentation_; }
    ScreenStack& screens() { return screens_; }
    Rect area() const { return canvas_.area(); }

    /// Real time since the last frame. It is zero on a pass that handles input, and under a dialog.
    Duration elapsed() const { return onTop_ ? elapsed_ : Duration{}; }
    bool isOnTop() const { return onTop_; }

    /// Since the player last moved the pointer or pressed anything, as far as frames were shown.
    Duration idleFor() const { return idleFor_; }

    /// Whether this pass ends something that the player did: a click, a drag or a key press.
    bool endsAnAct() const { return endsAnAct_; }

    /// Asks for another frame. Without this the program sleeps until the player does something.
    void keepAnimating() { animating_ = animating_ || onTop_; }
    bool isAnimating() const { return animating_; }

    Touch touch(Rect area, Control control = {});

    /// Gives a part of the control that was declared last a tip of its own. Clicks there still go to the control.
    void explain(Rect part, Text tip);

    /// A map, which the keyboard can point at too. The arrow keys bring up a crosshair, which stands in for the pointer
    /// until that moves, or Escape or a button is pressed. Return clicks there unless a button wants the key,
    /// Shift+Return always does, and Ctrl+Return is a right-click.
    Touch touchMap(Rect area, Point crosshair);
    std::optional<Point> crosshair() const { return crosshair_; }

    /// How far the arrows and the panning keys ask to move on this pass. A tap moves a little, and a held key faster.
    Point takeSteering();

    Point pointer() const { return crosshair_.value_or(input_.pointer); }
    bool shiftIsDown() const { return input_.shift; }

    /// Takes the wheel's turn if the pointer is in `area`, whatever control lies there.
    float takeWheel(Rect area);

    /// Takes a key press, so that nothing later in the pass sees it.
    bool takeKey(Key key);
    bool takeKey(Action action) { return takeKey(keys_[action]); }

    /// Takes a Return that neither a button nor the focus wants.
    bool takeSpareReturn();

    /// For a menu, after its controls: Up or Down begins the focus, as Tab does.
    void offerFocusToArrows();

    /// Whichever key is pressed, for binding it.
    std::optional<Key> takeAnyKey();

    /// -1 for PageUp and 1 for PageDown, if the key is meant for what scrolls in `area`: the pointer or the focus is
    /// there, or neither is on anything that scrolls.
    float takePageTurn(Rect area);

    void setKeys(const Keymap& keys) { keys_ = keys; }
    const Keymap& keys() const { return keys_; }
    void setLayout(const KeyboardLayout& layout) { keys_.setLayout(layout); }
    Key keyOf(Action action) const { return keys_[action]; }

    void play(Sound sound) { soundtrack_.sounds.push_back(sound); }
    void setAmbience(Ambience ambience) { soundtrack_.ambience = ambience; }
    void setMusic(Music music) { soundtrack_.music = music; }
    const Soundtrack& soundtrack() const { return soundtrack_; }

    /// Marks the first of these controls that is in view and enabled as the one to use next, which a spare Return
    /// presses.
    void spotlight(std::vector<ControlId> ids);
    const PlacedControl* spotlit() const;

    /// For a text field: the input itself, or null under a dialog. While one asks, letters are not shortcuts.
    const Input* takeTyping();

    /// For the same field: where it writes, so that an input method can show its candidates beside that.
    void setTypingArea(Rect area) { typingArea_ = onTop_ ? area : typingArea_; }

    /// Nothing unless a field took the typing on the last pass.
    std::optional<Rect> typingArea() const { return typing_ ? std::optional(typingArea_) : std::nullopt; }

    /// Asks whatever scrolls around `area` to show it. The control that the focus reaches does so by itself.
    void bringIntoView(Rect area) { wantedInView_ = area; }
    std::optional<Rect> takeWantedInView();

    /// Notes text for scripts to find. The kit's own text functions do this themselves.
    void noteText(const Text& text, Rect area);
    void notePicture(std::string_view name, Rect area);

    /// Holds the top screen's text, if the last pass painted.
    Proofreader& proofreader() { return proofreader_; }

    /// The top screen's controls, the parts of them that have their own tips, and all the text in view, as of the last
    /// pass.
    const std::vector<PlacedControl>& controls() const { return controls_; }
    const std::vector<PlacedControl>& explainedParts() const { return parts_; }
    const std::vector<Text>& notedTexts() const { return texts_; }
    const std::vector<std::string>& notedPictures() const { return pictureNames_; }

    /// The English of each of those.
    std::vector<std::string> texts() const;

    /// The control that lies uppermost at a point, or the part of it that has its own tip.
    const PlacedControl* explainerAt(Point point) const;

    /// The control whose tip is due, if any.
    const PlacedControl* tipOwner() const;
    bool hasFocus(const PlacedControl& placed) const { return placed.id == focus_.id(); }

private:
    void beginInput(const Input& input);
    bool isDown(Key key) const;
    bool writes(Key key) const;
    bool takeReturn();
    bool takeKeyFor(std::size_t id, Key shortcut);
    void changeScreens();
    const PlacedControl* withId(std::size_t id) const;
    std::size_t idFor(const Control& control) const;

    Canvas canvas_;
    MaskCache masks_;
    PictureCache pictures_;
    Gallery gallery_;
    Presentation presentation_;
    ScreenStack screens_;

    Input input_;
    Point moved_;
    Point pressedAt_;
    Duration elapsed_{};
    Duration hoveredFor_{};
    Duration idleFor_{};
    std::size_t hovered_ = 0;
    std::size_t held_ = 0;
    Focus focus_;
    std::vector<Focus> coveredFocus_; ///< Of each screen below the top one.
    bool focusMoved_ = false;
    std::optional<Rect> wantedInView_;
    bool dragged_ = false;
    bool onTop_ = false;
    bool animating_ = false;
    bool typing_ = false;
    bool wasTyping_ = false;
    Rect typingArea_;
    bool endsAnAct_ = false;

    // What the last pass's controls left for this one.
    bool returnIsWanted_ = false;
    std::size_t spotlit_ = 0;
    std::optional<Point> focusedAt_;
    float unclaimedPageTurn_ = 0;

    Keymap keys_;
    bool hasMap_ = false;
    bool aimsByKeys_ = false;
    std::optional<Point> crosshair_;
    Duration steeredFor_{};
    Soundtrack soundtrack_;
    std::vector<ControlId> spotlight_;

    std::vector<PlacedControl> controls_;
    std::vector<PlacedControl> parts_; ///< Each has the id of its control.
    std::vector<Text> texts_;
    std::vector<std::string> pictureNames_;
    Proofreader proofreader_;
};

} // namespace lw::ui
