// Curves, evaluated as Ballast evaluates them.

using System;

namespace Ballast
{
    public partial class CurveData
    {
        const double Third = 1.0 / 3.0;

        /// <summary>The value at x. Outside its keys the curve holds, repeats or ping-pongs.</summary>
        /// <param name="slack">How early a key counts as reached, for a clock whose last bit is off.</param>
        public double At(double x, double slack = 0)
        {
            x = Folded(x);
            int passed = KeysUpTo(x + slack);
            if (passed == 0) return keys.Length > 0 ? keys[0].y : 0;

            KeyData left = keys[passed - 1];
            if (passed == keys.Length || x <= left.x) return left.y;

            KeyData right = keys[passed];
            double share = (x - left.x) / (right.x - left.x);
            switch (left.shape)
            {
                case KeyShape.Step:
                    return left.y;
                case KeyShape.Exponential:
                    return left.y * Math.Exp((Math.Log(right.y) - Math.Log(left.y)) * share);
                case KeyShape.Smooth:
                    return Cubic(left, right, SmoothSlope(passed - 1), SmoothSlope(passed), Third, Third, share);
                case KeyShape.Bezier:
                    double outWeight = left.has_out_weight ? left.out_weight : Third;
                    double inWeight = right.has_in_weight ? right.in_weight : Third;
                    return Cubic(left, right, left.out_slope, right.in_slope, outWeight, inWeight, share);
                default:
                    return left.y + (right.y - left.y) * share;
            }
        }

        // Whether a value is all that rounding leaves of zero, between keys on either side of it.
        internal bool IsNoise(double x, double value)
        {
            int passed = KeysUpTo(Folded(x));
            if (passed == 0 || passed == keys.Length) return false;
            double left = keys[passed - 1].y, right = keys[passed].y;
            return left * right < 0 && Math.Abs(value) <= 1e-14 * Math.Abs(right - left);
        }

        // The x among the keys at which a curve that wraps has the value that it has at x.
        double Folded(double x)
        {
            if (keys.Length < 2) return x;
            double first = keys[0].x, last = keys[keys.Length - 1].x;
            double lap = Math.Floor((x - first) / (last - first) + 1e-9);
            var wrap = lap < 0 ? (CurveWrapAfter)wrap_before : wrap_after;
            if (wrap == CurveWrapAfter.Hold) return x;

            x -= lap * (last - first);
            return wrap == CurveWrapAfter.PingPong && lap % 2 != 0 ? first + last - x : x;
        }

        int KeysUpTo(double x)
        {
            int passed = 0;
            for (int end = keys.Length; passed < end;)
            {
                int middle = (passed + end) / 2;
                if (keys[middle].x <= x) passed = middle + 1;
                else end = middle;
            }
            return passed;
        }

        static double Cubic(KeyData left, KeyData right,
            double outSlope, double inSlope, double outWeight, double inWeight, double share)
        {
            // With handles of a third, x moves evenly. Otherwise bisection finds the parameter at which it is `share`.
            double at = share;
            if (outWeight != Third || 1 - inWeight != 1 - Third)
            {
                at = 0;
                double high = 1;
                for (int step = 0; step < 52; step++)
                {
                    double middle = (at + high) / 2;
                    if (Bezier(0, outWeight, 1 - inWeight, 1, middle) <= share) at = middle;
                    else high = middle;
                }
            }
            double width = right.x - left.x;
            double outHandle = left.y + outWeight * width * outSlope, inHandle = right.y - inWeight * width * inSlope;
            return Bezier(left.y, outHandle, inHandle, right.y, at);
        }

        static double Bezier(double a, double b, double c, double d, double at)
        {
            double ab = a + (b - a) * at, bc = b + (c - b) * at, cd = c + (d - c) * at;
            double abc = ab + (bc - ab) * at, bcd = bc + (cd - bc) * at;
            return abc + (bcd - abc) * at;
        }

        // PCHIP: a weighted harmonic mean inside, and a limited three-point estimate at the ends.
        double SmoothSlope(int key)
        {
            int last = keys.Length - 1;
            if (last == 1) return Slope(0);
            if (key == 0) return EndSlope(0, 1);
            if (key == last) return EndSlope(last - 1, last - 2);

            double left = Slope(key - 1), right = Slope(key);
            double leftWeight = 2 * Width(key) + Width(key - 1), rightWeight = Width(key) + 2 * Width(key - 1);
            return left * right <= 0 ? 0 : (leftWeight + rightWeight) / (leftWeight / left + rightWeight / right);
        }

        double EndSlope(int nearSpan, int farSpan)
        {
            double near = Slope(nearSpan), nearWidth = Width(nearSpan), farWidth = Width(farSpan);
            double slope = ((2 * nearWidth + farWidth) * near - nearWidth * Slope(farSpan)) / (nearWidth + farWidth);
            return slope * near <= 0 ? 0 : Math.Min(Math.Abs(slope), 3 * Math.Abs(near)) * Math.Sign(near);
        }

        double Width(int span) => keys[span + 1].x - keys[span].x;

        double Slope(int span) => (keys[span + 1].y - keys[span].y) / Width(span);
    }

    public partial class NamedCurveData
    {
        /// <summary>The value at x, after the curve's rounding.</summary>
        public double At(double x)
        {
            double value = curve.At(x);
            if (rounding == NamedCurveRounding.None) return value;

            value = curve.IsNoise(x, value) ? 0 : WithoutNoise(value);
            switch (rounding)
            {
                case NamedCurveRounding.Down: return Math.Floor(value);
                case NamedCurveRounding.Up: return Math.Ceiling(value);
                case NamedCurveRounding.NearestEven: return Math.Round(value, MidpointRounding.ToEven);
                default: return Math.Round(value, MidpointRounding.AwayFromZero);
            }
        }

        // Arithmetic gives 26.999999999999996 for 27, which must not round down to 26. So a value counts as the
        // nearest whole or half number if it shares 12 digits with it, or 14 from ten billion up.
        static double WithoutNoise(double value)
        {
            double size = Math.Max(Math.Abs(value), 1), half = Math.Round(value * 2) / 2;
            double lastDigit = Math.Pow(10, Math.Floor(Math.Log10(size)) - (size < 1e10 ? 11 : 13));
            return Math.Abs(value - half) <= lastDigit / 2 ? half : value;
        }
    }

    public partial class Tuned
    {
        /// <summary>The first free-standing curve with this id, or null.</summary>
        public NamedCurveData Curve(string id) => curves == null ? null : Array.Find(curves, own => own.id == id);
    }
}
