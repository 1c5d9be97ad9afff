/// The measurements and colours of one face, worked out from a soldier's looks. Lengths are in centimetres.
#pragma once

#include "rules/common/soldier_looks.hpp"
#include "ui/portraits/shapes.hpp"

namespace lw::ui::portraits {

/// Widths are from the middle of the face to one side.
struct Skull {
    float width = 0;
    float jawWidth = 0;
    float jawRise = 0; ///< From the chin up to the corner of the jaw.
    float chin = 0;
    float chinWidth = 0;
    float chinCleft = 0;
    float browRidge = 0;
    float cheekbones = 0;
    float plumpness = 0; ///< From -1, gaunt, to 1.
    float earLength = 0;
    float earFlare = 0;
    float neckWidth = 0;
    float shoulders = 0; ///< 1 is usual.
};

struct Eyes {
    float spacing = 0;
    float width = 0;
    float opening = 0;
    float slant = 0;
    float peak = 0;     ///< How far towards the nose the upper lid is highest.
    float lowerLid = 0; ///< Its share of the opening, which is less in a smile or a squint.
    float crease = 0;   ///< The height of the lid's fold above the lashes.
    float depth = 0;
    float lashes = 0;
    Rgb iris;
};

struct Brows {
    float height = 0;
    float arch = 0;
    float slant = 0;
    float thickness = 0;
    float gap = 0;
    float lift = 0; ///< Of one above the other.
};

struct Nose {
    float base = 0;
    float width = 0;
    float bridge = 0;
    float tip = 0;
    float hump = 0;
    float droop = 0;
};

struct Mouth {
    float line = 0;
    float width = 0;
    float upperLip = 0;
    float lowerLip = 0;
    float bow = 0;
    float smile = 0;
    float smirk = 0;
};

struct Complexion {
    Rgb skin;
    Rgb lips;
    float darkness = 0; ///< From 0 to 1.
    float flush = 0;
    float freckles = 0;
    Point mole; ///< Far off the face, for most.
};

struct Hair {
    Rgb colour;
    Rgb facial;
    float greying = 0;
    float line = 0; ///< Where it starts above the forehead.
    float recession = 0;
};

struct Features {
    rules::SoldierLooks looks;
    bool man = false;
    float wear = 0; ///< From 0 in youth to 1 in the oldest.
    Skull skull;
    Eyes eyes;
    Brows brows;
    Nose nose;
    Mouth mouth;
    Complexion complexion;
    Hair hair;
    bool earrings = false;
    float turn = 0; ///< In radians, to the viewer's right.
    float tilt = 0;
    Point grain; ///< Shifts the noises, so that no two skins are alike.
};

Features featuresOf(const rules::SoldierLooks& looks);

} // namespace lw::ui::portraits
