/// Maths that gives the same bits everywhere. glibc picks its sin, cos, atan2 and exp by processor, and the variants
/// differ in the last place; these use only +, -, *, / and sqrt, which IEEE 754 fixes. Angles are radians.
#pragma once

namespace lw::maths {

struct SinCos {
    double sin = 0;
    double cos = 1;
};

double sin(double angle);
double cos(double angle);

/// The same bits as the two above, in about the time of one.
SinCos sinCos(double angle);

double atan2(double y, double x);

/// A sine that rounding has pushed beyond 1 or -1 is taken as that limit.
double asin(double sine);
double acos(double cosine);

double exp(double power);

} // namespace lw::maths
